//! The command line and its help.

use crate::language::{self, LANGUAGES};
use crate::problem::MethodName;
use crate::solution::{Files, Options};
use clap::builder::PossibleValuesParser;
use clap::{ArgGroup, Args, Parser, Subcommand, ValueEnum, value_parser};
use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;
use tally_core::tower::census;

/// Judge a solution, find its smallest failing input, and see why an answer is right
#[derive(Parser)]
#[command(
    name = "tally",
    version,
    after_help = "\
Examples:
  tally judge mines my.cpp
  tally stress dice my.py
  echo 3 3 | tally solve tower --show
  tally census 12

Exit code: 0 if all is well, 1 if the solution fails, 2 for a wrong call or bad input.
Solutions run with your rights: tally is a limiter for your own code, not a sandbox."
)]
pub enum Command {
    #[command(flatten)]
    Task(Box<Task>),
    /// Count the towers of one width for every number of B's
    #[command(after_help = "Examples:\n  tally census 12\n  tally census 32 > towers.csv")]
    Census {
        /// The length of the bottom row, from 1 to 40
        #[arg(allow_negative_numbers = true, value_parser = value_parser!(u32).range(1..=i64::from(census::MAX_WIDTH)))]
        width: u32,
        #[command(flatten)]
        threads: Threads,
    },
}

/// The commands that work on any of the problems.
#[derive(Subcommand)]
pub enum Task {
    /// Run a solution on a suite of cases, as an online judge would
    #[command(after_help = "\
Examples:
  tally judge mines my.cpp
  tally judge mines my.cpp --check
  tally judge tower my.rs --full
  tally judge dice Main.java --cases data --time-limit 4
  tally judge dice class/*.cpp --std c++14
  tally judge mines -- node my.js")]
    #[command(override_usage = usage("judge", "..."))]
    Judge(Judge),
    /// Look for the smallest input on which a solution fails
    #[command(after_help = "\
Examples:
  tally stress mines my.cpp
  tally stress dice my.py --seed 7 --save failing.in")]
    #[command(override_usage = usage("stress", ""))]
    Stress(Stress),
    /// Print the answer to an input
    #[command(after_help = "\
Examples:
  echo 495 495 | tally solve tower
  tally solve mines failing.in --show
  tally solve dice failing.in --method recurrence")]
    Solve(Solve),
    /// Write the built-in suite as NAME.in and NAME.out
    #[command(
        after_help = "Examples:\n  tally cases dice data\n  tally cases mines exam --seed 48151623\n  tally cases tower data --full --force"
    )]
    Cases(Cases),
}

impl Task {
    pub fn problem(&self) -> ProblemName {
        match self {
            Task::Judge(Judge { problem, .. })
            | Task::Stress(Stress { problem, .. })
            | Task::Solve(Solve { problem, .. })
            | Task::Cases(Cases { problem, .. }) => *problem,
        }
    }
}

#[derive(Clone, Copy, ValueEnum)]
pub enum ProblemName {
    /// Minesweeper layouts (扫雷)
    #[value(alias = "扫雷")]
    Mines,
    /// Robot towers (机器人塔)
    #[value(alias = "机器人塔")]
    Tower,
    /// Dice stacks (垒骰子)
    #[value(alias = "垒骰子")]
    Dice,
}

#[derive(Args)]
#[command(group = solution_or_command())]
pub struct Judge {
    problem: ProblemName,
    #[arg(help = format!("A file of {}. Several get a row each", language::listing()))]
    pub solution: Vec<PathBuf>,
    /// Add towers up to width 44, with a limit of 60 s
    #[arg(long)]
    pub full: bool,
    /// Use the cases in this folder and below, such as NAME.in with NAME.out
    #[arg(long, value_name = "DIR", conflicts_with = "full")]
    pub cases: Option<PathBuf>,
    /// Also run the passing cases with the compiler's checks, and fail at the first fault
    #[arg(long)]
    pub check: bool,
    /// Print one line of JSON for each solution, and nothing else
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub run: RunArgs,
}

#[derive(Args)]
#[command(group = solution_or_command())]
pub struct Stress {
    problem: ProblemName,
    #[arg(help = format!("A file of {}", language::listing()))]
    pub solution: Option<PathBuf>,
    /// Repeat an earlier run's inputs [default: random]
    #[arg(long)]
    pub seed: Option<u64>,
    /// Stop after this many inputs
    #[arg(long, default_value_t = 1000, value_parser = value_parser!(u32).range(1..))]
    pub runs: u32,
    /// Stop searching after this long
    ///
    /// If a failure is found, two more steps follow, and each gets this long too.
    /// One makes the failing input smaller. The other runs the built-in suite, to explain the failure.
    #[arg(long, value_name = "SECONDS", default_value = "30", value_parser = seconds)]
    #[arg(verbatim_doc_comment)]
    pub max_time: Duration,
    /// Write the failing input to this file
    #[arg(long, value_name = "FILE")]
    pub save: Option<PathBuf>,
    /// Let --save replace a file that is not empty
    #[arg(long, requires = "save")]
    pub force: bool,
    #[command(flatten)]
    pub run: RunArgs,
}

#[derive(Args)]
pub struct Solve {
    problem: ProblemName,
    /// The input [default: standard input]
    pub file: Option<PathBuf>,
    /// How to count
    #[arg(long, default_value = "fast")]
    pub method: MethodName,
    /// Draw what was counted, below the answer
    #[arg(long)]
    pub show: bool,
    #[command(flatten)]
    pub threads: Threads,
}

#[derive(Args)]
pub struct Cases {
    problem: ProblemName,
    /// The folder, which is made if it is missing
    pub dir: PathBuf,
    /// Add towers up to width 44; judge those with --time-limit 60
    #[arg(long)]
    pub full: bool,
    /// Draw fresh random cases [default: those of `tally judge`]
    #[arg(long)]
    pub seed: Option<u64>,
    /// Replace files of the same names
    #[arg(long)]
    pub force: bool,
}

#[derive(Args, Clone, Copy)]
pub struct Threads {
    /// Threads for counting towers [default: one for each core]
    #[arg(long = "threads", value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    pub count: Option<u16>,
}

/// How a solution is built and run.
#[derive(Args)]
pub struct RunArgs {
    /// A program to run instead, with its arguments
    #[arg(last = true)]
    pub command: Vec<OsString>,
    #[arg(long, value_name = "STANDARD", value_parser = standards(), hide_possible_values = true)]
    #[arg(help = format!("The dialect or edition, such as c++14 or 2024 [default: {}]", language::default_standards()))]
    pub std: Option<String>,
    /// Give the input as NAME.in, and read the output from NAME.out
    #[arg(long, value_name = "NAME", value_parser = Files::named)]
    file_io: Option<Files>,
    /// CPU time for each case [default: 1, or 2 for dice]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
    /// Peak memory for each case
    #[arg(long, value_name = "MB", default_value_t = 256, value_parser = value_parser!(u32).range(1..))]
    memory_limit: u32,
    /// Output for each case
    ///
    /// This is the most that a solution may print, or write to NAME.out with --file-io.
    /// All its files together may take 128 MB, or this much if that is more.
    #[arg(long, value_name = "MB", default_value_t = 1, value_parser = value_parser!(u32).range(1..=1024))]
    #[arg(verbatim_doc_comment)]
    output_limit: u32,
}

impl RunArgs {
    pub fn options(&self) -> Options {
        Options {
            files: self.file_io.clone().unwrap_or_default(),
            time_limit: self.time_limit,
            memory_limit: u64::from(self.memory_limit) << 20,
            output_limit: u64::from(self.output_limit) << 20,
        }
    }
}

fn solution_or_command() -> ArgGroup {
    ArgGroup::new("what").args(["solution", "command"]).required(true)
}

fn standards() -> PossibleValuesParser {
    PossibleValuesParser::new(LANGUAGES.iter().flat_map(|language| language.standards()))
}

/// Left alone, clap would list the solution before the problem.
fn usage(command: &str, more: &str) -> String {
    let call = format!("tally {command} [OPTIONS] <PROBLEM>");
    format!("{call} <SOLUTION>{more}\n       {call} -- <COMMAND>...")
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let number = text.parse().ok().filter(|seconds| (0.001..=86_400.0).contains(seconds));
    number.map(Duration::from_secs_f64).ok_or("expected seconds from 0.001 to 86400")
}
