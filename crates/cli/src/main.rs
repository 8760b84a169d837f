//! `tally`: judge a solution, find its smallest failing input, and see why an answer is right.

mod args;
mod command;
mod problem;
mod explanation;
mod suite;
mod solution;
mod language;
mod limiter;
mod terminal;

use anyhow::Result;
use args::{Command, ProblemName, Task};
use clap::Parser;
use command::{Status, cases, census, judge, solve, stress};
use explanation::Explain;
use problem::{Dice, Mines, Tower};
use std::process::ExitCode;

fn main() -> ExitCode {
    limiter::launch_if_asked_to();
    // Shells on Windows leave `*.cpp` for the program to expand.
    let error = match run(Command::parse_from(wild::args_os())) {
        Ok(status) => return ExitCode::from(status as u8),
        Err(error) => error,
    };
    // Everything is cleaned up by now, so a signal may take its course.
    limiter::end_quietly_if_told_to(&error);
    terminal::report("error", &format!("{error:#}"));
    ExitCode::from(2)
}

fn run(command: Command) -> Result<Status> {
    match command {
        Command::Census { width, threads } => census::run(width, threads),
        Command::Task(task) => match task.problem() {
            ProblemName::Mines => run_task::<Mines>(*task),
            ProblemName::Tower => run_task::<Tower>(*task),
            ProblemName::Dice => run_task::<Dice>(*task),
        },
    }
}

fn run_task<P: Explain>(task: Task) -> Result<Status> {
    match task {
        Task::Judge(args) => judge::run::<P>(&args),
        Task::Stress(args) => stress::run::<P>(&args),
        Task::Solve(args) => solve::run::<P>(&args),
        Task::Cases(args) => cases::run::<P>(&args),
    }
}
