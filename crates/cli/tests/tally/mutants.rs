//! Tests the suites themselves. A *mutant* is a usual solution with one small edit, and each that
//! is wrong on some small input has to fail the suite.
//!
//! It has to fail on a case that is small too, since a score for small inputs would otherwise be
//! unearned, and that is not random, since `tally cases --seed` would otherwise let it through.

mod edits;
mod mines;
mod lax_cells;
mod tower;
mod dice;
mod integer;
mod arithmetic;

use crate::{assert_says, tally};
use edits::Edit;
use std::collections::BTreeSet;
use std::fs;
use tally_testkit::PROBLEMS;

/// A solution's name, and its answer to the numbers of an input.
type Shape = (&'static str, fn(&[i64]) -> i64);

/// The numbers of an input, and the right answer.
type Case = (Vec<i64>, i64);

/// The cases that `tally cases` writes.
fn suite(problem: &str, flags: &[&str]) -> Vec<Case> {
    let folder = tempfile::tempdir().unwrap();
    let call = [&["cases", problem, folder.path().to_str().unwrap()], flags].concat();
    assert_says(&tally(&call), 0, "Wrote");
    let files = fs::read_dir(&folder).unwrap().map(|entry| entry.unwrap().path());
    let inputs = files.filter(|file| file.extension().unwrap() == "in");
    let numbers = |file| -> Vec<i64> {
        let text = fs::read_to_string(file).unwrap();
        text.split_whitespace().map(|number| number.parse().unwrap()).collect()
    };
    inputs.map(|file| (numbers(file.clone()), numbers(file.with_extension("out"))[0])).collect()
}

/// The small cases of a suite that no seed changes.
fn planned(problem: &str, is_small: fn(&[i64]) -> bool) -> Vec<Case> {
    let [one, other] =
        ["1", "2"].map(|seed| BTreeSet::from_iter(suite(problem, &["--seed", seed])));
    let shared = &one & &other;
    shared.into_iter().filter(|(input, _)| is_small(input)).collect()
}

/// Asserts that every mutant which passes `cases` is right on all of `inputs`.
fn assert_no_wrong_mutant_passes(shapes: &[Shape], cases: &[Case], inputs: &[Case]) {
    let mut escapes = String::new();
    for &(name, solve) in shapes {
        let edits = Edit::all_in(|| {
            for (input, answer) in inputs {
                assert_eq!(solve(input), *answer, "{name} is itself wrong on {input:?}");
            }
        });
        let mut caught = 0;
        for edit in &edits {
            let fails = |(input, answer): &&Case| edit.run(|| solve(input)) != Some(*answer);
            if cases.iter().any(|case| fails(&case)) {
                caught += 1;
            } else if let Some((input, _)) = inputs.iter().find(fails) {
                escapes += &format!("{name}, with {edit}, is wrong on {input:?}\n");
            }
        }
        println!("{name}: {caught} of {} mutants fail the suite", edits.len());
        assert!(2 * caught > edits.len(), "most edits of {name} do no harm");
    }
    assert!(escapes.is_empty(), "these pass the suite:\n{escapes}");
}

#[test]
fn no_suite_has_over_128_cases_or_an_input_twice() {
    for problem in PROBLEMS {
        let full = if problem == "tower" { &["--full"][..] } else { &[] };
        // Seed 12 draws a tower that the suite has already.
        for seed in [&[][..], &["--seed", "12"]] {
            let cases = suite(problem, &[full, seed].concat());
            assert!(cases.len() <= 128, "{problem}");
            assert_eq!(BTreeSet::from_iter(&cases).len(), cases.len(), "{problem} {seed:?}");
        }
    }
}
