//! The readings, on answers that are written out here.

use super::evidence::Answer::{self, Late, Other, OutOfMemory, Right, StillPrinting, StillWorking};
use super::*;
use crate::problem::{Dice, Mines, Tower};

fn wrong(output: &str) -> Answer {
    Answer::Wrong(output.to_string())
}

/// The text for the first failure among some runs, each an input, its answer and what came of it.
fn text<P: Explain>(runs: impl IntoIterator<Item = (&'static str, u64, Answer)>) -> String {
    let all = Vec::from_iter(runs.into_iter().map(|(input, expected, answer)| Observation::<P> {
        input: P::read_exactly(input.as_bytes()).unwrap(),
        expected,
        is_silent: answer == wrong(""),
        answer,
    }));
    let failure = all.iter().find(|run| !run.passed()).unwrap();
    explain(&Evidence { failure, all: &all, further_passes: &[], has_every_failure: true })
        .map(|found| found.text)
        .unwrap_or_default()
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

/// What is said of the sizes ends in one of these ways, and advice would follow that.
#[track_caller]
fn assert_sizes_alone(text: &str) {
    assert!([" runs.", " run.", " larger case."].iter().any(|end| text.ends_with(end)), "{text}");
}

#[test]
fn a_slow_solution_is_told_how_far_it_got() {
    let expected = "It is too slow: it passed every case up to 2 dice, and first ran out of time at 6 dice.\n\
        From there on, it ran out of time in 2 of 3 runs, and failed in another way in 1.\nA matrix";
    assert!(on_stacks([Right, Right, Late, StillWorking, Other]).starts_with(expected));
    // A wrong answer, or a pass on the largest input, shows that time is not the trouble.
    let facts = "It passed every case up to 2 dice, and first ran out of time at 6 dice.\n\
        From there on, it ran out of time in";
    assert_eq!(
        on_stacks([Right, Right, StillWorking, wrong("5"), StillWorking]),
        format!("{facts} 2 of 3 runs, and failed in another way in 1.")
    );
    assert_eq!(
        on_stacks([Right, Right, StillWorking, Right, Right]),
        format!("{facts} 1 of 3 runs.")
    );
}

#[test]
fn any_failure_is_placed_among_the_sizes() {
    assert_eq!(
        on_stacks([Right, wrong("5"), Right, Other, StillWorking]),
        "It passed every case up to 1 die, and first failed at 2 dice.\n\
         From there on, it failed in 3 of 4 runs."
    );
    assert_eq!(
        on_stacks([Other, Other, Right, Right, Right]),
        "It failed only up to 2 dice, and passed every larger case."
    );
    assert_eq!(
        on_stacks([Other, Right, Right, Right, Other]),
        "From 1 die to 30 dice, it failed in 2 of 5 runs."
    );
    assert_eq!(
        on_stacks([Right, Right, Right, OutOfMemory, OutOfMemory]),
        "It passed every case up to 6 dice, and first ran out of memory at 7 dice.\n\
         From there on, it ran out of memory in every run.\n\
         A matrix power keeps no table, and needs only 30 squarings for 10^9 dice. See docs/dice.md."
    );
    // One size has nothing to be compared with.
    assert_eq!(text::<Dice>([("7 0", 586_471_396, Other)]), "");
}

#[test]
fn the_passes_that_a_long_search_did_not_keep_still_count() {
    let failure = Observation::<Dice> {
        input: Dice::read_exactly(&b"9 0"[..]).unwrap(),
        expected: 807_521_737,
        answer: Other,
        is_silent: true,
    };
    let all = std::slice::from_ref(&failure);
    let evidence =
        Evidence { failure: &failure, all, further_passes: &[8, 20], has_every_failure: true };
    assert_eq!(
        explain(&evidence).unwrap().text,
        "It passed every case up to 8 dice, and first failed at 9 dice.\n\
         From there on, it failed in 1 of 2 runs."
    );
    // A failure of unknown size could make any of that untrue.
    assert!(explain(&Evidence { has_every_failure: false, ..evidence }).is_none());
}

#[test]
fn a_time_out_on_a_tiny_input_may_be_a_table_only_if_no_run_passed() {
    assert_eq!(
        text::<Mines>([("1 0", 1, StillWorking), ("2 1 1", 2, Right)]),
        "It ran out of time only at 1 row, and passed every larger case.\n\
         It ran out of time even on a tiny input.\n\
         Look for an endless loop, or a wait for more input."
    );
    assert!(text::<Dice>([("1 0", 24, StillWorking)]).ends_with("such as building a table."));
}

#[test]
fn silence_is_named_only_if_it_is_total() {
    assert!(on_stacks([""; 5].map(wrong)).starts_with("It printed nothing on any case."));
    assert_sizes_alone(&on_stacks([wrong(""), Right, Right, Right, Right]));
}

#[test]
fn endless_output_is_named() {
    assert!(text::<Mines>([("1 0", 1, StillPrinting)]).starts_with("It prints without end"));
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
fn arithmetic_is_suspected_only_where_the_counts_are_large_enough() {
    let short_modulus = on_stacks([Right, Right, wrong("91102969"), wrong("86471109"), wrong("3")]);
    assert!(
        short_modulus.contains("run.\nLook for floating point such as `pow`, or a mistyped"),
        "{short_modulus}"
    );
    let all_banned = "1000000000 21 1 1 1 2 1 3 1 4 1 5 1 6 2 2 2 3 2 4 2 5 2 6 \
        3 3 3 4 3 5 3 6 4 4 4 5 4 6 5 5 5 6 6 6";
    let doubles = text::<Dice>([
        ("2 0", 576, Right),
        ("5 0", 7_962_624, wrong("7.96262e+06")),
        ("7 0", 586_471_396, wrong("5.86471e+08")),
        (all_banned, 0, wrong("-nan")),
    ]);
    assert!(doubles.contains("floating point"), "{doubles}");
    assert!(on_stacks([Right, Right, Right, Right, wrong("3")]).starts_with(
        "It passed every case up to 7 dice, and first failed at 30 dice.\n\
         From there on, it failed in every run.\nLook for an overflow"
    ));
    assert_sizes_alone(&on_stacks([Right, wrong("5"), wrong("7"), wrong("9"), wrong("3")]));
    assert_sizes_alone(&on_stacks([Right, Right, wrong("5"), Right, Right]));
    // A small count that is right but for its format is no wrong count.
    let with_a_float =
        text::<Dice>([("30 0", 987_178_826, wrong("3")), ("1 0", 24, wrong("24.0"))]);
    assert!(with_a_float.contains("Look for an overflow"), "{with_a_float}");
    assert_sizes_alone(&on_stacks([Right, Right, Right, wrong("-1"), wrong("-1")]));
}

#[test]
fn a_dead_end_is_left_out_once_its_check_is_seen() {
    // An empty row 1 forces 2 mines in row 2 of both boards.
    let with = |answer| text::<Mines>([("2 2 2", 1, wrong("2")), ("4 2 2 2 0", 0, answer)]);
    assert_eq!(with(Right), "On this board, it counts too many layouts.\n");
    assert!(with(wrong("1")).contains("An empty row 1 forces 2 mines in row 2"));
    let one_row = text::<Mines>([("1 1", 1, wrong("2")), ("3 0 0 1", 0, Right)]);
    assert!(one_row.contains("An empty row 1 forces a mine below the last row"));
    let rejects_one_row = text::<Mines>([("1 0", 1, wrong("2")), ("1 2", 0, Right)]);
    assert_eq!(rejects_one_row, "On this board, it counts too many layouts.\n");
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
