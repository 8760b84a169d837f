//! Runs tests that are found at run time, under the words that Rust's own harness takes.

use clap::builder::Resettable::Reset;
use clap::{ArgAction, CommandFactory, FromArgMatches};
use libtest_mimic::{Arguments, Trial};
use std::process::ExitCode;

/// `cargo test` gives every target the same words, so one that is refused here fails the whole call.
pub fn run(tests: Vec<Trial>) -> ExitCode {
    // What libtest-mimic alone would refuse.
    let words = Arguments::command()
        .mut_arg("filter", |filter| filter.action(ArgAction::Append))
        .mut_arg("nocapture", |flag| flag.visible_alias("no-capture"))
        .mut_args(|flag| flag.conflicts_with(Reset))
        .args_override_self(true)
        .get_matches();
    let mut arguments = Arguments::from_arg_matches(&words).expect("clap has checked the words");
    arguments.bench &= !arguments.test;

    // It knows of the first filter only. So the unwanted tests are skipped by their exact names.
    let filters = Vec::from_iter(words.get_many::<String>("filter").into_iter().flatten().cloned());
    let under = |filter: &String| Arguments { filter: Some(filter.clone()), ..arguments.clone() };
    let is_unwanted = |test: &&Trial| {
        arguments.is_filtered_out(test) && filters.iter().all(|it| under(it).is_filtered_out(test))
    };
    let skip = tests.iter().filter(is_unwanted).map(|test| test.name().into()).collect();
    let arguments = Arguments { filter: None, exact: true, skip, ..arguments };
    libtest_mimic::run(&arguments, tests).exit_code()
}
