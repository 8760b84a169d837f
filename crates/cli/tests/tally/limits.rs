//! Unruly solutions get their verdicts, and leave nothing behind.

use crate::desk::Desk;
use crate::{MISTAKES, TALLY, assert_says, write};
use std::fs;
use std::path::PathBuf;
use std::process::Command;
use sysinfo::{Pid, ProcessStatus, ProcessesToUpdate, System};
use tally_testkit::Run;
use tempfile::TempDir;

/// One case, whose input is far more than a pipe holds, and an empty folder for temporary files.
pub struct Arena(TempDir);

impl Arena {
    pub fn new() -> Self {
        Arena::padded_by(400_000)
    }

    fn padded_by(blanks: usize) -> Self {
        let folder = tempfile::tempdir().unwrap();
        // Clues of 1 have two layouts when their number leaves 2 on division by 3.
        // Blanks make the input long, since more rows than the statement's would earn a warning.
        write(
            folder.path(),
            "big.in",
            ["9998\n", &"1 ".repeat(9998), &" ".repeat(blanks)].concat(),
        );
        write(folder.path(), "big.out", "2\n");
        fs::create_dir(folder.path().join("tmp")).unwrap();
        Arena(folder)
    }

    pub fn command(&self, flags: &str, habit: &str) -> Command {
        let mut tally = Command::new(*TALLY);
        tally.envs(["TMPDIR", "TMP"].map(|name| (name, self.0.path().join("tmp"))));
        tally.args(["judge", "mines", "--cases"]).arg(self.0.path()).args(flags.split_whitespace());
        tally.args(["--", &MISTAKES, "unruly", habit]).arg(self.pid_file());
        tally
    }

    fn judge(&self, flags: &str, habit: &str) -> Run {
        Run::of(self.command(flags, habit), "")
    }

    pub fn pid_file(&self) -> PathBuf {
        self.0.path().join("pids")
    }

    /// The solution and its child, or nothing until both have started.
    pub fn pids(&self) -> Vec<u32> {
        let text = fs::read_to_string(self.pid_file()).unwrap_or_default();
        let pids = text.strip_suffix('\n').unwrap_or_default().split_whitespace();
        pids.map(|pid| pid.parse().unwrap()).collect()
    }

    pub fn assert_clean(&self) {
        assert_eq!(Vec::from_iter(self.pids().into_iter().map(status)), [None, None]);
        assert_eq!(fs::read_dir(self.0.path().join("tmp")).unwrap().count(), 0);
    }
}

pub fn status(pid: u32) -> Option<ProcessStatus> {
    let (mut system, pid) = (System::new().unwrap(), Pid::from_u32(pid));
    system.refresh_processes(ProcessesToUpdate::Some(&[pid]), true);
    system.process(pid).map(|process| process.status())
}

#[test]
fn only_trailing_blanks_are_forgiven() {
    let arena = Arena::new();
    for habit in ["answer", "trailing-blanks", "no-newline", "chatty"] {
        assert_says(&arena.judge("--time-limit 20", habit), 0, "Accepted on 1 of 1");
    }
    for habit in ["leading-blank", "extra-line", "silent", "trailing-form-feed"] {
        assert_says(&arena.judge("", habit), 1, "WA on big (wrong answer)");
    }
    let tab = "in this output only a tab is wrong, which Luogu does not forgive";
    assert_says(&arena.judge("", "trailing-tab"), 1, &format!("WA on big ({tab})"));
    assert_says(&arena.judge("--json", "trailing-tab"), 1, &format!("\"reason\":\"{tab}"));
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
        ("", "exit-3", ": 3)\nInput"),
        ("--time-limit 20", "chatty-crash", "    debug\n    the cause\n"),
        ("", "abort", if cfg!(unix) { "RE on big (signal: 6 (SIGABRT)" } else { "RE on big" }),
        ("--time-limit 0.1", "loop", "TLE on big"),
        ("", "flood", "OLE on big (over 1 MB of output)"),
        ("--time-limit 20", "eat-memory", "MLE on big (over 256 MB of memory)"),
        ("", "ask-for-a-petabyte", "MLE on big (an allocation was refused)"),
        ("", "log-and-ask-for-a-petabyte", "MLE on big (an allocation was refused)"),
        ("--time-limit 20 --memory-limit 30", "hold-40-mb", "MLE on big"),
    ] {
        assert_says(&arena.judge(flags, habit), 1, verdict);
    }
}

#[test]
#[cfg(unix)]
#[ignore = "needs g++ with its sanitizers, clang 19 with libc++, and Python: make test-slow"]
fn a_run_that_ends_on_a_refused_allocation_gets_mle() {
    let (desk, mle) = (Desk::new(), "MLE on 1 (an allocation was refused)");
    let table = "std::vector<char> table((getchar() - 48LL) << 49); printf(\"%p\", &table[0]);";
    desk.put("a.cpp", format!("#include <cstdio>\n#include <vector>\nint main() {{ {table} }}"));
    for compiler in ["g++", "clang++-19 -stdlib=libc++"] {
        let run = desk.judge_with("g++", &format!("exec {compiler} \"$@\""), &["a.cpp"]);
        assert_says(&run, 1, mle);
        assert_says(&run, 1, ":\n    a.cpp:3: ");
        assert_says(&run, 1, "\n    This asks for 1048576 GB of memory, which was refused.\n");
    }
    for (source, verdict) in [
        ("[0] * 10**14", mle),
        // Its exit code is 0.
        ("import threading; threading.Thread(target=lambda: [0] * 10**14).start()", mle),
        ("try: [0] * 10**14\nexcept MemoryError: [][0]", "RE on 1"),
        ("try: [][0]\nexcept OutOfMemoryError: pass", "RE on 1"),
        (
            "[][0] # no java.lang.OutOfMemoryError, or memory allocation of 8 bytes failed",
            "RE on 1",
        ),
    ] {
        desk.put("a.py", source);
        assert_says(&desk.judge(&["a.py"]), 1, verdict);
    }
}

#[test]
#[ignore = "slow: make test-slow"]
fn the_row_of_a_run_that_the_wall_clock_stopped_says_so() {
    let run = Arena::new().judge("--time-limit 0.1", "sleep");
    assert_says(&run, 1, "MB  big (stopped by the wall clock after 2.2s)\n");
    assert_says(&run, 1, "TLE on big (stopped by the wall clock after 2.2s)");
}

#[test]
fn a_long_line_does_not_hide_the_cause_at_its_end() {
    let run = Arena::new().judge("", "long-line-crash");
    assert_says(&run, 1, "debug the cause\n");
    assert!(run.stdout.len() < 1500);
}

#[test]
#[ignore = "slow: make test-slow"]
fn a_solution_is_charged_for_its_own_memory_alone() {
    let arena = Arena::padded_by(16_000_000);
    assert_says(&arena.judge("--memory-limit 8", "answer"), 0, "AC");
    assert_says(&arena.judge("--time-limit 20 --memory-limit 50", "hold-40-mb"), 0, "AC");
}

#[test]
fn no_figure_depends_on_an_earlier_case() {
    let desk = Desk::new();
    desk.put("data/0.in", "1\n1\n");
    desk.put("data/0.out", "1\n");
    let flags = ["--output-limit", "40", "--memory-limit", "16", "--", &MISTAKES];
    let run = desk.judge(&[&flags[..], &["unruly", "flood-on-one-row"]].concat());
    assert!(run.stdout.starts_with("OLE "), "{run:?}");
    assert_says(&run, 1, "Accepted on 1 of 2");
}

#[test]
fn children_are_charged_and_stopped() {
    for (flags, habit, code, verdict) in [
        // macOS cannot find a child that leaves its group and its parent at once.
        #[cfg(not(target_os = "macos"))]
        ("", "leave-a-child", 0, "AC"),
        ("--time-limit 0.2", "wait-for-loop", 1, "TLE on big (over 200ms of CPU time)"),
        ("--time-limit 20", "wait-for-eat-memory", 1, "MLE on big"),
    ] {
        let arena = Arena::new();
        assert_says(&arena.judge(flags, habit), code, verdict);
        arena.assert_clean();
    }
}

/// Elsewhere the stack is the linker's business, so only a source file gets a large one.
#[test]
#[cfg(target_os = "linux")]
fn a_command_gets_a_stack_as_large_as_the_memory() {
    if crate::allows_a_large_stack() {
        assert_says(&Arena::new().judge("--time-limit 20", "recurse"), 0, "Accepted on 1 of 1");
    }
}

#[test]
#[ignore = "slow: make test-slow"]
fn one_that_keeps_waking_up_is_still_stopped_by_the_wall_clock() {
    let run = Desk::new().judge(&["--time-limit", "1", "--", &MISTAKES, "unruly", "doze"]);
    assert_says(&run, 1, "TLE on 1 (stopped by the wall clock");
}
