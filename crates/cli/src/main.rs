//! `tally`: judge a solution, find its smallest failing input, and see why an answer is right.

#[cfg(not(target_os = "linux"))]
compile_error!("tally runs on Linux only; on Windows, use WSL");

mod args;
mod cases;
mod census;
mod excerpt;
mod judge;
mod limiter;
mod parallel;
mod problem;
mod progress;
mod shrink;
mod solution;
mod solve;
mod stress;
mod verdict;

use anyhow::Result;
use args::{Command, ProblemName};
use clap::Parser;
use limiter::Interrupted;
use problem::{Dice, Mines, Problem, Tower};
use signal_hook::consts::SIGPIPE;
use signal_hook::low_level::emulate_default_handler;
use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

/// How a command ended, if it could be carried out.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Status {
    Fine = 0,
    SolutionFailed = 1,
}

fn main() -> ExitCode {
    let error = match run(Command::parse()) {
        Ok(status) => return ExitCode::from(status as u8),
        Err(error) => error,
    };
    // Everything is cleaned up by now, so end the way that the signal would have.
    let is_closed_pipe = |cause: &io::Error| cause.kind() == ErrorKind::BrokenPipe;
    let _ = match error.downcast_ref() {
        Some(&Interrupted(signal)) => emulate_default_handler(signal),
        None if error.downcast_ref().is_some_and(is_closed_pipe) => {
            emulate_default_handler(SIGPIPE)
        }
        None => {
            writeln!(io::stderr(), "error: {}", excerpt::one_line(format!("{error:#}").as_bytes()))
        }
    };
    ExitCode::from(2)
}

fn run(command: Command) -> Result<Status> {
    match command {
        Command::Census { width, threads } => census::run(width, threads),
        Command::Task(task) => match task.problem() {
            ProblemName::Mines => run_task::<Mines>(task),
            ProblemName::Tower => run_task::<Tower>(task),
            ProblemName::Dice => run_task::<Dice>(task),
        },
    }
}

fn run_task<P: Problem>(task: args::Task) -> Result<Status> {
    match task {
        args::Task::Judge(args) => judge::run::<P>(&args),
        args::Task::Stress(args) => stress::run::<P>(&args),
        args::Task::Solve(args) => solve::run::<P>(&args),
        args::Task::Cases(args) => cases::export::<P>(&args),
    }
}
