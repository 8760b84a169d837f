//! The readings, on answers that are written out here.

mod claims;

use super::evidence::Answer::{self, Late, Other, OutOfMemory, Right, StillWorking};
use super::*;
use crate::limiter::Breach;
use crate::problem::{Dice, Mines, Tower};
use crate::solution::{Reading, Verdict};
#[cfg(unix)]
use std::os::unix::process::ExitStatusExt;
#[cfg(windows)]
use std::os::windows::process::ExitStatusExt;
use std::time::Duration;

fn wrong(output: &str) -> Answer {
    Answer::Wrong(output.to_string())
}

fn output(expected: u64, answer: &Answer) -> String {
    match answer {
        Right | Late => expected.to_string(),
        Answer::Wrong(text) => text.clone(),
        _ => String::new(),
    }
}

/// A run that gives this answer.
fn outcome(expected: u64, answer: &Answer, has_read: bool) -> Outcome {
    let mut run = Outcome::default();
    (run.verdict, run.execution.breach) = match answer {
        Right => (Verdict::Accepted, None),
        Answer::Wrong(_) => (Verdict::WrongAnswer, None),
        Late | StillWorking => (Verdict::TimeLimit, Some(Breach::Time)),
        OutOfMemory => (Verdict::MemoryLimit, Some(Breach::Memory)),
        _ => (Verdict::RuntimeError, None),
    };
    if matches!(answer, StillWorking | Other) {
        run.execution.status = ExitStatusExt::from_raw(9);
    }
    run.execution.usage.cpu = Duration::from_secs(1);
    run.execution.stdout = output(expected, answer).into();
    run.traces.reading = if has_read { Reading::Yes } else { Reading::No };
    run
}

/// The text for the first failure.
fn explained<P: Explain>(runs: &[(ParsedCase<P>, Outcome)]) -> String {
    let mut observations = Observations::new();
    runs.iter().for_each(|(case, outcome)| observations.record(case, outcome));
    let failure = runs.iter().find(|(_, outcome)| !outcome.passed());
    let Some((case, outcome)) = failure else { return String::new() };
    let trials = Trials { reading: observations.habits.reading, ..Trials::default() };
    Vec::from_iter(observations.explain(case, outcome, &trials).lines()).join("\n")
}

/// The same for some runs, each an input, its answer and what came of it.
fn text<P: Explain>(runs: impl IntoIterator<Item = (&'static str, u64, Answer)>) -> String {
    explained(&Vec::from_iter(runs.into_iter().map(|(input, expected, answer)| {
        let parsed = P::read_exactly(input.as_bytes()).unwrap();
        (ParsedCase::<P>::new("", input.into(), parsed, expected), outcome(expected, &answer, true))
    })))
}

/// The same for stacks of 1, 2, 6, 7 and 30 dice without pairs, which number 24^n.
fn on_stacks(answers: [Answer; 5]) -> String {
    let cases = [
        ("1 0", 24),
        ("2 0", 576),
        ("6 0", 191_102_976),
        ("7 0", 586_471_396),
        ("30 0", 987_178_826),
    ];
    text::<Dice>(
        cases.into_iter().zip(answers).map(|((input, right), answer)| (input, right, answer)),
    )
}

#[track_caller]
fn assert_sizes_alone(text: &str) {
    let is_of_sizes = |line: &str| line.starts_with("It passed") || line.starts_with("It failed");
    assert!(!text.is_empty() && text.lines().all(is_of_sizes), "{text}");
}

#[test]
fn only_larger_runs_can_show_that_it_is_too_slow() {
    let expected = "It is too slow: it passed both runs up to 2 dice, but ran out of time at 6 dice.\n\
        It ran out of time in 2 of 3 runs from 6 dice to 30 dice, and failed in another way in 1. \
        Nothing larger was run.\nA matrix power";
    assert!(on_stacks([Right, Right, Late, StillWorking, Other]).starts_with(expected));
    for [seven, thirty] in [[wrong("5"), StillWorking], [Right, Right]] {
        let text = on_stacks([Right, Right, StillWorking, seven, thirty]);
        assert!(text.starts_with("It passed both runs") && !text.contains("matrix"), "{text}");
    }
    assert!(!on_stacks([Right, Right, Right, Right, StillWorking]).contains("matrix"));
    assert!(on_stacks([Right, Right, Right, OutOfMemory, OutOfMemory]).contains("keeps no table"));
}

#[test]
fn only_a_tiny_input_puts_a_shortage_of_memory_down_to_a_bug() {
    let expected = "It ran out of memory even on a tiny input.\n\
        Look for an endless loop that allocates, endless recursion, a bad size or index, or a table that is too large.\n\
        It ran out of memory in its only run at 1 die.";
    assert!(on_stacks([OutOfMemory, Right, Right, Right, Right]).starts_with(expected));
    assert!(!on_stacks([Right, Right, OutOfMemory, Right, Right]).contains("Look for"));
}

#[test]
fn any_failure_is_placed_among_the_sizes() {
    assert_eq!(
        on_stacks([Right, Other, Other, Right, Right]),
        "It passed its only run up to 1 die, but failed at 2 dice.\n\
         It failed in both runs from 2 dice to 6 dice. It passed both runs from 7 dice to 30 dice."
    );
    // One size has nothing to be compared with.
    assert_eq!(text::<Dice>([("7 0", 586_471_396, Other)]), "");
}

#[test]
fn silence_is_named_only_if_it_is_total() {
    assert_eq!(
        on_stacks([""; 5].map(wrong)),
        "It printed nothing on any case, in all 5 runs. \
         Look for a missing flush, a caught exception, or output sent elsewhere."
    );
    assert_sizes_alone(&on_stacks([wrong(""), Right, Right, Right, Right]));
}

#[test]
fn a_debugging_print_is_seen_past_a_second_mistake() {
    let outputs = ["n=1 24", "n=2 576", "n=6 191102976", "n=7 4586471424", "n=30 5"];
    let expected = "The right number is there. Print only the number, as `24`.\n\
        On some other cases, the right number is not there at all.";
    assert_eq!(on_stacks(outputs.map(wrong)), expected);
    assert_sizes_alone(&on_stacks(["n 24"; 5].map(wrong)));
}

#[test]
fn only_a_right_number_that_is_a_float_earns_the_advice_on_integers() {
    let only = "The right number is there. Print only the number, as `24`.";
    let said = |output| text::<Dice>([("1 0", 24, wrong(output))]);
    for float in ["24.0", "24.000000", "2.4e+01", "Case 1: 2.4E1"] {
        assert_eq!(
            said(float),
            format!("{only}\nCount in integers too, since a float loses digits.")
        );
    }
    for whole in ["It is 24.", "0.5 s: 24", "24 in 0.5 s"] {
        assert_eq!(said(whole), only);
    }
}

#[test]
fn a_factor_has_to_be_the_same_on_several_stacks() {
    let with =
        |first, second| text::<Dice>([("1 0", 24, wrong(first)), ("2 0", 576, wrong(second))]);
    assert!(
        with("144", "3456")
            .starts_with("On `1 0`, 144 is 6 × 24: one matrix step too many would do that.")
    );
    assert!(with("4", "96").starts_with("On `1 0`, 24 is 6 × 4: a sum over one face, or "));
    assert!(with("48", "1152").starts_with("On `1 0`, 48 is 2 × 24.\n"));
    assert_sizes_alone(&with("144", "1152"));
    assert_eq!(text::<Dice>([("1 0", 24, wrong("144"))]), "");
}

#[test]
fn arithmetic_is_suspected_only_of_a_count_that_is_no_remainder() {
    let with = |count| on_stacks([Right, Right, Right, wrong("291504128"), wrong(count)]);
    for count in ["-2", "1000000007", "2.54881e+41", "inf"] {
        let lead = "which is not from 0 to 1000000006.\nLook for a missing modulus, an overflow, or a negative sign";
        assert!(with(count).contains(&format!("printed `{count}`, {lead}")), "{count}");
    }
    for count in ["-1", "0", "1000000006", "nan", "no way"] {
        assert_sizes_alone(&with(count));
    }
}

#[test]
fn a_dead_end_is_left_out_once_its_check_is_seen() {
    // An empty row 1 forces 2 mines in row 2 of both boards.
    let with = |answer| text::<Mines>([("2 2 2", 1, wrong("2")), ("4 2 2 2 0", 0, answer)]);
    assert!(with(Right).starts_with("That is too many layouts.\nEach layout"));
    assert!(with(wrong("1")).contains("An empty row 1 forces 2 mines in row 2"));
    let one_row = text::<Mines>([("1 1", 1, wrong("2")), ("3 0 0 1", 0, Right)]);
    assert!(one_row.contains("An empty row 1 forces a mine below the last row"));
    let rejects_one_row = text::<Mines>([("1 0", 1, wrong("2")), ("1 2", 0, Right)]);
    assert!(rejects_one_row.starts_with("That is too many layouts.\nEach layout"));
}

#[test]
fn a_wrong_count_of_towers_gets_the_width_and_no_guess() {
    let expected = "M + N is 3, which makes a tower of width 2.\n\
        Every tower of that width, over its count of B's:\n";
    let narrow = text::<Tower>([("2 1", 0, wrong("1"))]);
    let lines = Vec::from_iter(narrow.strip_prefix(expected).unwrap().lines());
    assert_eq!(
        lines,
        [
            "     A       B       B       A",
            "    A A     B A     A B     B B",
            "    N=0     N=2     N=2     N=2"
        ]
    );
    assert_eq!(
        text::<Tower>([("5 5", 6, wrong("1"))]),
        "M + N is 10, which makes a tower of width 4."
    );
    assert_eq!(text::<Tower>([("2 1", 0, Other)]), "");
}
