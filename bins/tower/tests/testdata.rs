//! Each sample in `testdata/tower`, as a test of the real executable.

fn main() -> std::process::ExitCode {
    tally_testkit::test_each_sample("tower")
}
