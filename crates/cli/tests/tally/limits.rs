//! Unruly solutions get their verdicts, and leave nothing behind.

use crate::{MISTAKES, TALLY, assert_says, write};
use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use std::fs;
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::Command;
use std::thread::sleep;
use std::time::Duration;
use tally_testkit::{Program, Run};
use tempfile::TempDir;

/// One case, whose input is far more than a pipe holds, and an empty folder for temporary files.
struct Arena(TempDir);

impl Arena {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        write(folder.path(), "big.in", "1 ".repeat(15 << 20));
        write(folder.path(), "big.out", "2\n");
        fs::create_dir(folder.path().join("tmp")).unwrap();
        Arena(folder)
    }

    fn call(&self, flags: &str, habit: &str) -> Vec<String> {
        let folder = self.0.path().to_str().unwrap();
        let (tmp, pids) = (format!("TMPDIR={folder}/tmp"), format!("{folder}/pids"));
        let judge = ["env", &tmp, TALLY, "judge", "mines", "--cases", folder];
        let solution = ["--", &MISTAKES, "unruly", habit, &pids];
        judge
            .into_iter()
            .chain(flags.split_whitespace())
            .chain(solution)
            .map(String::from)
            .collect()
    }

    fn judge(&self, flags: &str, habit: &str) -> Run {
        let call = self.call(flags, habit);
        Program(&call.iter().map(String::as_str).collect::<Vec<_>>()).run("")
    }

    fn pids(&self) -> String {
        fs::read_to_string(self.0.path().join("pids")).unwrap_or_default()
    }

    fn assert_clean(&self) {
        assert_eq!(self.pids().split_whitespace().count(), 2);
        for pid in self.pids().split_whitespace() {
            assert!(!Path::new("/proc").join(pid).exists(), "process {pid} is left");
        }
        assert_eq!(fs::read_dir(self.0.path().join("tmp")).unwrap().count(), 0);
    }
}

#[test]
fn only_trailing_blanks_are_forgiven() {
    let arena = Arena::new();
    for habit in ["answer", "trailing-blanks", "no-newline", "chatty", "recurse"] {
        assert_says(&arena.judge("--time-limit 20", habit), 0, "Accepted on 1 of 1");
    }
    for habit in ["leading-blank", "extra-line", "silent"] {
        assert_says(&arena.judge("", habit), 1, "WA on big");
    }
}

#[test]
fn a_failure_is_shown_short_and_escaped() {
    let run = Arena::new().judge("", "escapes");
    assert_says(
        &run,
        1,
        "1 1  [cut short]\nExpected:\n    2\nActual:\n    \\u{1b}[2J\\u{7}\\xff\\u{feff}2\n",
    );
    assert!(run.stdout.len() < 1000);
}

#[test]
fn each_bad_habit_gets_its_verdict() {
    let arena = Arena::new();
    for (flags, habit, verdict) in [
        ("", "exit-3", "RE on big (exit status: 3)"),
        ("--time-limit 20", "chatty-crash", "    debug\n    the cause\n"),
        ("", "abort", "RE on big (signal: 6 (SIGABRT)"),
        ("--time-limit 0.2", "loop", "TLE on big"),
        ("--time-limit 0.1", "sleep", "TLE on big (still waiting after 2.2s)"),
        ("", "flood", "OLE on big (over 1 MB of output)"),
        ("--time-limit 20", "eat-memory", "MLE on big (over 256 MB of memory)"),
        ("--time-limit 20 --memory-limit 30", "hold-40-mb", "MLE on big"),
    ] {
        assert_says(&arena.judge(flags, habit), 1, verdict);
    }
}

#[test]
fn a_solution_is_charged_for_its_own_memory_alone() {
    let arena = Arena::new();
    assert_says(&arena.judge("--memory-limit 8", "answer"), 0, "AC");
    assert_says(&arena.judge("--time-limit 20 --memory-limit 50", "hold-40-mb"), 0, "AC");
}

#[test]
fn children_are_charged_and_stopped() {
    for (flags, habit, code, verdict) in [
        ("", "leave-a-child", 0, "AC"),
        ("--time-limit 0.2", "wait-for-loop", 1, "TLE on big (over 200ms of CPU time)"),
        ("--time-limit 20", "wait-for-eat-memory", 1, "MLE on big"),
    ] {
        let arena = Arena::new();
        assert_says(&arena.judge(flags, habit), code, verdict);
        arena.assert_clean();
    }
}

#[test]
fn a_signal_stops_everything() {
    for signal in [Signal::SIGINT, Signal::SIGTERM] {
        let arena = Arena::new();
        let call = arena.call("--time-limit 100", "wait-for-sleep");
        let mut tally = Command::new(&call[0]).args(&call[1..]).spawn().unwrap();
        while !arena.pids().ends_with('\n') {
            assert_eq!(tally.try_wait().unwrap(), None);
            sleep(Duration::from_millis(10));
        }
        kill(Pid::from_raw(tally.id() as i32), signal).unwrap();
        assert_eq!(tally.wait().unwrap().signal(), Some(signal as i32));
        arena.assert_clean();
    }
}
