//! Runs tests that are found at run time, under the words that Rust's own harness takes.

use clap::{ArgAction, CommandFactory, FromArgMatches};
use libtest_mimic::{Arguments, Trial};
use std::process::ExitCode;

/// `cargo test` gives every target the same words, so one that is refused here fails the whole call.
/// libtest-mimic alone would refuse a second filter, and `--no-capture`.
pub fn run(tests: Vec<Trial>) -> ExitCode {
    let words = Arguments::command()
        .mut_arg("filter", |filter| filter.action(ArgAction::Append))
        .mut_arg("nocapture", |flag| flag.visible_alias("no-capture"))
        .args_override_self(true)
        .get_matches();
    let arguments = Arguments::from_arg_matches(&words).expect("clap has checked the words");
    let filters = Vec::from_iter(words.get_many::<String>("filter").into_iter().flatten());
    let under =
        |filter: &&String| Arguments { filter: Some(filter.to_string()), ..arguments.clone() };
    let is_filtered_out = |test: &&Trial| {
        arguments.is_filtered_out(test) && filters.iter().all(|it| under(it).is_filtered_out(test))
    };
    // Skipped by name, they are still counted as filtered out.
    let skip = tests.iter().filter(is_filtered_out).map(|test| test.name().into()).collect();
    libtest_mimic::run(&Arguments { filter: None, exact: true, skip, ..arguments }, tests)
        .exit_code()
}
