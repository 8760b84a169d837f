//! Runs a real executable, and asserts what the input rules promise of it.

use crate::{PATIENCE, Sample, output_within, spellings, utf16};
use std::env::consts::EXE_SUFFIX;
use std::io::{self, Read};
use std::path::PathBuf;
use std::process::{Command, Output, Stdio};
use std::time::Duration;
use std::{env, thread};
use tally_cases::testdata::LONG_PATIENCE;

/// A path and its arguments.
#[derive(Clone, Copy, Debug)]
pub struct Program<'a>(pub &'a [&'a str]);

/// How a program ended.
#[derive(Debug, PartialEq, Eq)]
pub struct Run {
    /// The exit code, or `None` for a signal.
    pub code: Option<i32>,
    /// Standard output.
    pub stdout: String,
    /// Standard error.
    pub stderr: String,
}

/// The path of one of this package's bins, which cargo builds into a folder above its tests. It is
/// looked for at run time, for the reason given at [`root`](crate::root).
pub fn executable(name: &str) -> &'static str {
    let test = env::current_exe().expect("a test has a path");
    let above = test.ancestors().map(|folder| folder.join(format!("{name}{EXE_SUFFIX}")));
    // Only cargo knows the place if its `build-dir` keeps the tests apart from the bins.
    let variable = format!("CARGO_BIN_EXE_{name}");
    let named = env::var_os(&variable).map(PathBuf::from);
    let Some(path) = named.into_iter().chain(above).find(|path| path.is_file()) else {
        panic!(
            "cannot find {name} above this test. Build it with `cargo test --no-run`. If cargo's \
             `build-dir` is set, also set {variable} to its full path, under target/debug"
        )
    };
    path.into_os_string().into_string().expect("the path is Unicode").leak()
}

impl Program<'_> {
    /// One of this package's bins.
    pub fn built(name: &str) -> Self {
        Program(vec![executable(name)].leak())
    }

    /// The call that starts it.
    pub fn command(self) -> Command {
        let mut command = Command::new(self.0[0]);
        command.args(&self.0[1..]);
        command
    }

    /// Runs on an input that ends.
    pub fn run(self, input: impl AsRef<[u8]>) -> Run {
        Run::of(self.command(), input)
    }

    /// Runs on an input that is never closed.
    pub fn run_without_end(self, input: impl Read + Send + 'static) -> Run {
        Run::fed(self.command(), input, true)
    }

    /// Asserts this answer, and silence on standard error.
    #[track_caller]
    pub fn answers(self, input: impl AsRef<[u8]>, answer: u64) {
        let start = input.as_ref().iter().take(60).copied().collect::<Vec<_>>();
        assert_eq!(self.run(input), Run::answer(answer, ""), "on {}", start.escape_ascii());
    }

    /// Asserts this answer, with this one warning.
    #[track_caller]
    pub fn warns(self, input: impl AsRef<[u8]>, answer: u64, warning: &str) {
        assert_eq!(self.run(input), Run::answer(answer, &format!("warning: {warning}\n")));
    }

    /// Asserts a refusal whose one line contains `cause`.
    #[track_caller]
    pub fn refuses(self, input: impl AsRef<[u8]>, cause: &str) {
        self.run(input).assert_refusal(cause);
    }

    /// Asserts the answer to each sample that is not slow, and silence on standard error.
    #[track_caller]
    pub fn passes(self, samples: &[Sample]) {
        for sample in samples.iter().filter(|sample| !sample.is_slow()) {
            assert_eq!(
                self.run(&sample.input),
                Run::answer(sample.answer(), ""),
                "{}",
                sample.name
            );
        }
    }

    /// Asserts what a submission does with UTF-16, which `tally solve` reads.
    pub fn refuses_utf16(self, sample: &Sample) {
        for order in [u16::to_le_bytes, u16::to_be_bytes] {
            self.refuses(utf16(&sample.text(), order), "line 1: ");
            self.refuses(utf16(&sample.text(), order), "save it as UTF-8");
        }
    }

    /// Asserts that an input without end is refused. It reads 64 MB, so this is for slow tests.
    pub fn refuses_an_endless_stream(self) {
        self.run_without_end(io::repeat(b'0')).assert_refusal("the input is over 64 MB");
    }

    /// Asserts the rules that all three formats share, by varying a sample of one-digit numbers.
    pub fn keeps_the_shared_input_rules(self, sample: &Sample) {
        let (clean, answer) = (&sample.text(), sample.answer());
        for spelling in spellings(clean) {
            self.answers(spelling, answer);
        }
        let left_open = self.run_without_end(io::Cursor::new(clean.to_string()));
        assert_eq!(left_open, Run::answer(answer, ""));

        let lines = clean.lines().count();
        for more in [&b"7 more\n"[..], b"\n\nmore", b"\xc9\xa8\xc0\xd7"] {
            for before in [clean.to_string(), format!("{} ", clean.trim_end())] {
                let input = [before.as_bytes(), more].concat();
                self.warns(input, answer, "ignored the text after the last number");
            }
        }

        let all_but_last = &clean[..clean.len() - 2];
        for cut_short in ["", " \r\n", "\u{feff}", all_but_last] {
            self.refuses(cut_short, "found the end of the input");
        }
        for token in ["one", "1.5", "1e9", "1,2", "-", "+-1", "0x1", "一"] {
            let input = format!("{all_but_last}{token}\n");
            self.refuses(&input, &format!("line {lines}: expected "));
            self.refuses(&input, &format!("found \"{token}\": invalid digit"));
        }
        self.refuses(format!("{all_but_last}18446744073709551616"), "which is not from");
        self.refuses(format!("{all_but_last}{}", "9".repeat(50)), "too large");
        self.refuses([all_but_last.as_bytes(), b"1\xe3\x80"].concat(), "that is not UTF-8");
        let gbk_left_open = [all_but_last.as_bytes(), b"\xa3\xb1\n"].concat();
        self.run_without_end(io::Cursor::new(gbk_left_open)).assert_refusal("that is not UTF-8");
        self.refuses("\x1b[2J\n", r#"found "\u{1b}[2J""#);
    }
}

impl From<Output> for Run {
    fn from(output: Output) -> Self {
        let text = |bytes| String::from_utf8(bytes).expect("the output is UTF-8");
        Run { code: output.status.code(), stdout: text(output.stdout), stderr: text(output.stderr) }
    }
}

impl Run {
    /// Runs `command` on an input that ends. One that hangs is killed.
    pub fn of(command: Command, input: impl AsRef<[u8]>) -> Self {
        Run::fed(command, io::Cursor::new(input.as_ref().to_vec()), false)
    }

    fn fed(mut command: Command, mut input: impl Read + Send + 'static, stays_open: bool) -> Self {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().expect("the program starts");
        let mut stdin = child.stdin.take().expect("standard input is a pipe");
        // A program that refuses its input stops reading it. The pipe may stay open in this handle.
        let _writer =
            thread::spawn(move || (io::copy(&mut input, &mut stdin), stays_open.then_some(stdin)));
        Run::from(output_within(time_to_run(), child, &format!("{command:?}")).unwrap())
    }

    fn answer(answer: u64, stderr: &str) -> Self {
        Run { code: Some(0), stdout: format!("{answer}\n"), stderr: stderr.to_string() }
    }

    /// Asserts exit code 2, nothing on standard output, and one line that contains `cause`.
    #[track_caller]
    pub fn assert_refusal(&self, cause: &str) {
        assert_eq!((self.code, self.stdout.as_str()), (Some(2), ""), "{self:?}");
        assert_eq!(self.stderr.lines().count(), 1, "{self:?}");
        assert!(self.stderr.starts_with("error: "), "{self:?}");
        assert!(self.stderr.contains(cause), "no {cause:?} in {self:?}");
    }
}

/// How long a test lets a program run. Only the slow tests give one much work.
fn time_to_run() -> Duration {
    let runs_slow_tests = env::args().any(|arg| arg == "--ignored" || arg == "--include-ignored");
    if runs_slow_tests { LONG_PATIENCE } else { PATIENCE }
}
