//! Runs a real executable, and asserts what the input rules promise of it.

use crate::{Case, spellings};
use std::io::{self, Read};
use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

/// Not a speed test: this only turns a hang into a failure.
const PATIENCE: Duration = Duration::from_secs(600);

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

impl Program<'_> {
    /// Runs on an input that ends.
    pub fn run(self, input: impl AsRef<[u8]>) -> Run {
        self.feed(io::Cursor::new(input.as_ref().to_vec()), false)
    }

    fn feed(self, mut input: impl Read + Send + 'static, keep_open: bool) -> Run {
        let mut child = Command::new(self.0[0])
            .args(&self.0[1..])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .expect("the program starts");
        let mut stdin = child.stdin.take().expect("standard input is a pipe");
        let _writer = thread::spawn(move || {
            // A program that refuses its input stops reading it.
            let _ = io::copy(&mut input, &mut stdin);
            keep_open.then_some(stdin)
        });
        let (sender, receiver) = mpsc::channel();
        thread::spawn(move || sender.send(child.wait_with_output()));
        let output = receiver.recv_timeout(PATIENCE).expect("the program ends");
        let output = output.expect("the program's output is readable");
        let text = |bytes| String::from_utf8(bytes).expect("the output is UTF-8");
        Run { code: output.status.code(), stdout: text(output.stdout), stderr: text(output.stderr) }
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

    /// Asserts each case's answer.
    pub fn passes(self, cases: &[Case]) {
        for case in cases {
            self.answers(&case.input, case.answer());
        }
    }

    /// Asserts the rules that all three formats share, by varying a sample of one-digit numbers.
    pub fn keeps_the_shared_input_rules(self, sample: &Case) {
        let (clean, answer) = (sample.input.as_str(), sample.answer());
        for spelling in spellings(clean) {
            self.answers(spelling, answer);
        }
        let left_open = self.feed(io::Cursor::new(clean.to_string()), true);
        assert_eq!(left_open, Run::answer(answer, ""));

        let lines = clean.lines().count();
        let warning = format!("line {}: ignored the text after the last number", lines + 1);
        self.warns(format!("{clean}7 more\n"), answer, &warning);

        let all_but_last = &clean[..clean.len() - 2];
        for cut_short in ["", " \r\n", "\u{feff}", all_but_last] {
            self.refuses(cut_short, "found the end of the input");
        }
        for token in ["one", "1.5", "1e9", "1,2", "-", "+-1", "0x1", "一"] {
            let input = format!("{all_but_last}{token}\n");
            self.refuses(&input, &format!("line {lines}: expected "));
            self.refuses(&input, &format!("found \"{token}\", which is not a whole number"));
        }
        self.refuses(format!("{all_but_last}18446744073709551616"), "which is too large");
        self.refuses([all_but_last.as_bytes(), b"1\xe3\x80"].concat(), "which is not UTF-8");
        self.refuses("\x1b[2J\n", r#"found "\u{1b}[2J""#);

        for byte in [b'0', b'x', 0] {
            let endless = self.feed(io::repeat(byte), false);
            endless.assert_refusal("over 1000 characters without a blank");
        }
        let endless = self.feed(io::repeat(b'\n'), false);
        endless.assert_refusal("over 1000000 blanks in a row");
    }
}

impl Run {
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
