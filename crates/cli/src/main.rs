//! `tally`: judge a solution, find its smallest failing input, and see why an answer is right.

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
use problem::{Dice, Mines, Problem, Tower};
use std::io::{self, Write};
use std::process::ExitCode;

/// How a command ended, if it could be carried out.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Status {
    Fine = 0,
    SolutionFailed = 1,
}

fn main() -> ExitCode {
    // Shells on Windows leave `*.cpp` for the program to expand.
    let error = match run(Command::parse_from(wild::args_os())) {
        Ok(status) => return ExitCode::from(status as u8),
        Err(error) => error,
    };
    // Everything is cleaned up by now, so end the way that the signal would have.
    limiter::end_quietly_if_told_to(&error);
    // If standard error fails too, there is nowhere left to say so.
    let _ = writeln!(io::stderr(), "error: {}", excerpt::one_line(format!("{error:#}").as_bytes()));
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
