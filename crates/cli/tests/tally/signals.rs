//! Signals that reach `tally`, and signals that it or a solution ignores.

use crate::desk::Desk;
use crate::limits::{Arena, status};
use crate::{MISTAKES, TALLY, assert_says};
use nix::fcntl::{FcntlArg::F_SETFL, OFlag, fcntl};
use nix::sys::signal::{Signal, kill, killpg};
use nix::sys::wait::{WaitPidFlag, WaitStatus, waitpid};
use nix::unistd::Pid;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use std::fs;
use std::io::{self, PipeReader, Write};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::{Child, Output, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};
use sysinfo::ProcessStatus;
use tally_testkit::{PATIENCE, Program, Run, output_within};

fn send(child: &Child, signal: Signal) {
    kill(Pid::from_raw(child.id() as i32), signal).unwrap();
}

#[track_caller]
fn wait_until(what: &str, is_so: impl Fn() -> bool) {
    let start = Instant::now();
    while !is_so() {
        assert!(start.elapsed() < PATIENCE, "waited {PATIENCE:?} until {what}");
        sleep(Duration::from_millis(2));
    }
}

#[track_caller]
fn wait_for_the_solution(arena: &Arena) {
    wait_until("the solution has started", || !arena.pids().is_empty());
}

#[track_caller]
fn output_of(tally: Child) -> Output {
    output_within(PATIENCE, tally, "tally").unwrap()
}

#[test]
fn a_signal_stops_everything() {
    for signal in [Signal::SIGINT, Signal::SIGTERM] {
        let arena = Arena::new();
        let tally = arena.command("--time-limit 100", "wait-for-sleep").spawn().unwrap();
        wait_for_the_solution(&arena);
        send(&tally, signal);
        assert_eq!(output_of(tally).status.signal(), Some(signal as i32));
        arena.assert_clean();
    }
}

#[test]
fn ctrl_c_while_shrinking_keeps_the_failure_and_the_seed() {
    let arena = Arena::new();
    let saved = arena.pid_file().with_file_name("saved");
    let mut command =
        Program(&[*TALLY, "stress", "dice", "--time-limit", "100", "--save"]).command();
    command
        .arg(&saved)
        .args(["--", &MISTAKES, "unruly", "hang-on-the-third-run"])
        .arg(arena.pid_file());
    let tally = command.stdout(Stdio::piped()).spawn().unwrap();
    wait_for_the_solution(&arena);
    send(&tally, Signal::SIGINT);
    let output = output_of(tally);
    assert_eq!(output.status.signal(), Some(Signal::SIGINT as i32));
    let report = String::from_utf8(output.stdout).unwrap();
    for words in ["when it was interrupted.\nInput:\n    1 ", "Saved the input", " --seed "] {
        assert!(report.contains(words), "{report}");
    }
    assert!(fs::read_to_string(saved).unwrap().starts_with("1 "));
}

#[test]
fn ctrl_c_while_explaining_still_saves_the_input() {
    let folder = tempfile::tempdir().unwrap();
    let [output, saved] = ["output", "saved"].map(|name| folder.path().join(name));
    let mut command = Program(&[*TALLY, "stress", "dice", "--time-limit", "100"]).command();
    // It is wrong until its failure has been shown, and then hangs.
    let solution = "read -r line; grep -q Expected output && touch hangs && sleep 600; echo 5";
    command.args(["--save", "saved", "--", "sh", "-c", solution]).current_dir(&folder);
    let tally = command.stdout(fs::File::create(output).unwrap()).spawn().unwrap();
    wait_until("the solution hangs", || folder.path().join("hangs").exists());
    send(&tally, Signal::SIGINT);
    assert_eq!(output_of(tally).status.signal(), Some(Signal::SIGINT as i32));
    assert_eq!(fs::read_to_string(saved).unwrap(), "1 0\n");
}

#[test]
fn ctrl_c_in_a_class_keeps_the_lines_of_its_rows() {
    let desk = Desk::new();
    desk.put("a.txt", "");
    desk.put("b.rs", "fn main() { loop { std::thread::park() } }");
    let mut command = Program(&[*TALLY, "judge", "mines", "a.txt", "b.rs"]).command();
    let output = desk.path().join("output");
    command.current_dir(desk.path()).stdout(fs::File::create(&output).unwrap());
    let (tally, shown) = (command.spawn().unwrap(), || fs::read_to_string(&output).unwrap());
    wait_until("the first row is shown", || shown().contains("Compile error\n"));
    send(&tally, Signal::SIGINT);
    assert_eq!(output_of(tally).status.signal(), Some(Signal::SIGINT as i32));
    assert!(shown().contains("Compile error\n\na.txt: a.txt is not a file of C"), "{}", shown());
}

#[test]
fn ctrl_z_suspends_the_solution_too() {
    suspend_for(Duration::ZERO);
}

#[test]
#[ignore = "slow: make test-slow"]
fn ctrl_z_suspends_the_clock() {
    // This is longer than the wall clock allows.
    suspend_for(Duration::from_millis(3500));
}

fn suspend_for(pause: Duration) {
    let arena = Arena::new();
    let mut command = arena.command("--time-limit 0.5", "answer-once-deleted");
    let tally = command.stdout(Stdio::piped()).spawn().unwrap();
    wait_for_the_solution(&arena);
    send(&tally, Signal::SIGTSTP);
    let everyone = [arena.pids(), vec![tally.id()]].concat();
    wait_until("all are suspended", || {
        everyone.iter().all(|&pid| status(pid) == Some(ProcessStatus::Stop))
    });
    sleep(pause);
    send(&tally, Signal::SIGCONT);
    sleep(Duration::from_millis(100));
    fs::remove_file(arena.pid_file()).unwrap();
    assert_says(&Run::from(output_of(tally)), 0, "Accepted on 1 of 1");
}

#[test]
fn tally_may_inherit_an_ignored_sigchld() {
    let ignoring = ["bash", "-c", "trap '' CHLD; exec \"$@\"", "bash"];
    let judge = [*TALLY, "judge", "dice", "--", &MISTAKES, "dice", "none"];
    assert_says(&Program(&[&ignoring[..], &judge].concat()).run(""), 0, "Accepted on");
}

/// Starts `tally` on a pipe that is full, and waits until it has nothing to do but write.
fn blocked_on_its_output(arena: &Arena) -> (Child, PipeReader) {
    let (reader, mut writer) = io::pipe().unwrap();
    fcntl(&writer, F_SETFL(OFlag::O_NONBLOCK)).unwrap();
    while writer.write(b".").is_ok() {}
    fcntl(&writer, F_SETFL(OFlag::empty())).unwrap();
    let mut command = arena.command("--time-limit 100", "answer-once-deleted");
    let tally = command.stdout(writer).spawn().unwrap();
    wait_for_the_solution(arena);
    let pids = arena.pids();
    let text = fs::read(arena.pid_file()).unwrap();
    fs::remove_file(arena.pid_file()).unwrap();
    wait_until("the solution has ended", || pids.iter().all(|&pid| status(pid).is_none()));
    fs::write(arena.pid_file(), text).unwrap();
    sleep(Duration::from_millis(100));
    (tally, reader)
}

#[test]
#[ignore = "slow: make test-slow"]
fn signals_are_answered_while_the_output_is_blocked() {
    let arena = Arena::new();
    let (tally, _unread) = blocked_on_its_output(&arena);
    send(&tally, Signal::SIGTSTP);
    wait_until("tally is suspended", || status(tally.id()) == Some(ProcessStatus::Stop));
    send(&tally, Signal::SIGCONT);
    send(&tally, Signal::SIGTERM);
    wait_until("tally has ended", || status(tally.id()) == Some(ProcessStatus::Zombie));
    assert_eq!(output_of(tally).status.signal(), Some(Signal::SIGTERM as i32));
    arena.assert_clean();
}

#[test]
#[cfg(target_os = "linux")]
fn the_solution_dies_with_a_tally_that_is_killed_outright() {
    let arena = Arena::new();
    let mut tally = arena.command("--time-limit 100", "wait-for-sleep").spawn().unwrap();
    wait_for_the_solution(&arena);
    tally.kill().and_then(|()| tally.wait()).unwrap();
    wait_until("the solution has died", || {
        matches!(status(arena.pids()[0]), None | Some(ProcessStatus::Zombie))
    });
    kill(Pid::from_raw(arena.pids()[1] as i32), Signal::SIGKILL).unwrap();
}

/// Starts a search as a shell starts a job: in a process group of its own. Returns once it has
/// begun to start programs, which it then does without pause.
fn endless_search(temporary_folder: &Path) -> Child {
    let mut command = Program(&[*TALLY, "stress", "dice", "--runs", "4000000000"]).command();
    command.args(["--max-time", "600", "--time-limit", "60", "--", &MISTAKES, "dice", "none"]);
    command.env("TMPDIR", temporary_folder).stdout(Stdio::piped()).stderr(Stdio::piped());
    let tally = command.process_group(0).spawn().unwrap();
    wait_until("tally has made its folder", || temporary_folder.read_dir().unwrap().count() > 0);
    tally
}

fn send_to_group(leader: &Child, signal: Signal) {
    killpg(Pid::from_raw(leader.id() as i32), signal).unwrap();
}

/// Sends a signal to the whole group, as a terminal does, at some moment in the next few runs.
fn press_a_key(tally: &Child, signal: Signal, rng: &mut Xoshiro256PlusPlus) {
    sleep(Duration::from_micros(rng.random_range(0..10_000)));
    send_to_group(tally, signal);
}

#[test]
fn ctrl_z_and_ctrl_c_work_in_the_middle_of_a_search() {
    ctrl_z_suspends_it(5);
    ctrl_c_ends_it_quietly(5);
}

#[test]
#[ignore = "slow: make test-slow"]
fn ctrl_z_suspends_it_at_any_moment() {
    ctrl_z_suspends_it(400);
}

#[test]
#[ignore = "slow: make test-slow"]
fn ctrl_c_ends_it_quietly_at_any_moment() {
    ctrl_c_ends_it_quietly(300);
}

fn ctrl_z_suspends_it(times: u32) {
    let (folder, rng) = (tempfile::tempdir().unwrap(), &mut Xoshiro256PlusPlus::seed_from_u64(1));
    let tally = endless_search(folder.path());
    let has_stopped = |tally: &Child| {
        let flags = WaitPidFlag::WUNTRACED | WaitPidFlag::WNOHANG;
        waitpid(Pid::from_raw(tally.id() as i32), Some(flags)) != Ok(WaitStatus::StillAlive)
    };
    for _ in 0..times {
        press_a_key(&tally, Signal::SIGTSTP, rng);
        wait_until("tally is suspended", || has_stopped(&tally));
        send_to_group(&tally, Signal::SIGCONT);
    }
    send_to_group(&tally, Signal::SIGTERM);
    assert_eq!(output_of(tally).status.signal(), Some(Signal::SIGTERM as i32));
}

fn ctrl_c_ends_it_quietly(times: u32) {
    let (folder, rng) = (tempfile::tempdir().unwrap(), &mut Xoshiro256PlusPlus::seed_from_u64(1));
    for _ in 0..times {
        let tally = endless_search(folder.path());
        press_a_key(&tally, Signal::SIGINT, rng);
        let output = output_of(tally);
        assert_eq!(output.status.signal(), Some(Signal::SIGINT as i32), "{output:?}");
        assert_eq!((output.stdout, output.stderr), (vec![], vec![]));
        assert_eq!(folder.path().read_dir().unwrap().count(), 0);
    }
}

#[test]
fn a_solution_starts_with_no_signal_blocked() {
    let run = Desk::new().judge(&["--", "sh", "-c", "kill -TERM $$; echo 2"]);
    assert_says(&run, 1, "RE on 1 (signal: 15 (SIGTERM))");
}
