//! Each sample in `testdata/dice`, as a test of the real executable.

fn main() -> std::process::ExitCode {
    tally_testkit::test_each_sample("dice")
}
