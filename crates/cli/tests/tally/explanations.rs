//! What the answers show, for each kind of mistake, and that no more is claimed.

use crate::desk::Desk;
use crate::few::{judged_on, judged_on_a_few};
use crate::{MISTAKES, assert_says, tally};
use tally_testkit::Run;

const HEADING: &str = "What the answers show:\n";

/// Runs `call` on `mistakes`. Both are split at spaces.
fn run(call: &str, solution: &str) -> Run {
    let call = [call.split(' ').collect(), vec!["--", &MISTAKES], solution.split(' ').collect()];
    tally(&call.concat())
}

/// Judges a solution that starts with its problem's name.
fn judged(solution: &str) -> Run {
    run(&format!("judge {}", solution.split(' ').next().unwrap()), solution)
}

/// The same for `stress`, which takes several times as many runs.
fn stressed(solution: &str) -> Run {
    run(&format!("stress {} --seed 1", solution.split(' ').next().unwrap()), solution)
}

/// Makes three tests of a function: a quick one on a few cases, and [`judged`] and [`stressed`].
macro_rules! under_both_commands {
    ($($check:ident),*) => {$(
        mod $check {
            #[test]
            fn on_a_few_cases() {
                super::$check(super::judged_on_a_few);
            }

            #[test]
            #[ignore = "slow: make test-slow"]
            fn judge() {
                super::$check(super::judged);
            }

            #[test]
            #[ignore = "slow: make test-slow"]
            fn stress() {
                super::$check(super::stressed);
            }
        }
    )*};
}

under_both_commands!(
    the_right_number_among_other_text,
    too_many_layouts,
    a_dead_end_that_it_rejects_is_not_drawn,
    only_boards_without_a_layout,
    each_dice_mistake_is_told_from_the_others,
    a_and_b_swapped,
    one_input_with_two_answers
);

/// The lines under the heading, unindented.
fn explanation(run: &Run) -> String {
    assert_eq!((run.code, run.stderr.as_str()), (Some(1), ""), "{run:?}");
    let rest = run.stdout.split_once(HEADING).unwrap_or_default().1;
    rest.split_inclusive('\n').map_while(|line| line.strip_prefix("    ")).collect()
}

#[track_caller]
fn assert_explains(run: Run, words: &str) {
    assert!(explanation(&run).contains(words), "no {words:?} in:\n{}", run.stdout);
}

/// Judges a solution on some cases, each an input and its answer, with a short time limit.
fn on_cases(problem: &str, cases: &[(&str, &str)], solution: &str) -> Run {
    judged_on(problem, cases, &["--time-limit", "0.1"], solution)
}

fn the_right_number_among_other_text(command: fn(&str) -> Run) {
    assert_explains(command("mines labelled"), "Print only the number");
    assert_explains(command("dice as-a-float"), "Print only the number");
}

#[test]
#[ignore = "slow: make test-slow"]
fn too_slow() {
    let cases = [("7 0", "586471396"), ("1000000000 0", "933979941")];
    let slow = explanation(&on_cases("dice", &cases, "dice linear-time"));
    assert!(
        slow.contains("up to 7 dice, but ran out of time at 1000000000 dice")
            && slow.contains("matrix power"),
        "{slow}"
    );
    assert!(slow.contains("any power of 4") && slow.contains("docs/dice.md"));
    let with_a_crash = [cases[0], ("30 0", "987178826"), cases[1]];
    assert!(explanation(&on_cases("dice", &with_a_crash, "dice too-deep")).contains("too slow"));
    // Where nothing ended, nothing is known to be right.
    assert_eq!(explanation(&on_cases("dice", &cases[1..], "dice linear-time")), "");

    let cases = [("3 3", "4"), ("116 115", "114408")];
    let slow = explanation(&on_cases("tower", &cases, "tower slow-at-width-21-and-once-before -"));
    assert!(slow.contains("too slow") && slow.contains("docs/tower.md"), "{slow}");
    assert!(slow.contains("`row ^ (row >> 1)`, less its top bit"), "{slow}");
}

#[test]
fn out_of_time_on_a_tiny_input() {
    let run = Desk::new().judge(&["--time-limit", "0.1", "--", &MISTAKES, "unruly", "loop"]);
    assert_says(&run, 1, "It ran out of time even on a tiny input.");
}

fn too_many_layouts(command: fn(&str) -> Run) {
    let drawing = "That is too many layouts.\n\
        A mine in row 1 forces -1 mines in row 2, which cannot be:\n    \
        row    1  2\n    clue   0  0\n    mines  1 -1\n";
    assert_eq!(explanation(&command("mines cells-unchecked")), drawing);
    assert_explains(command("mines two-mines-in-a-cell"), "An empty row 1 forces 2 mines in row 2");
    let below = "A mine in row 1 forces -1 mines below the last row";
    assert_explains(command("mines last-clue-unchecked"), "below the last row");
    assert!(explanation(&on_cases("mines", &[("1 0", "1")], "mines prints 2")).contains(below));
}

fn a_dead_end_that_it_rejects_is_not_drawn(command: fn(&str) -> Run) {
    let text = explanation(&command("mines counted-twice"));
    assert!(text.contains("too many layouts") && !text.contains("forces"), "{text}");
    assert_explains(command("mines one-row-unchecked"), "below the last row, which cannot be");
}

#[test]
#[ignore = "slow: make test-slow"]
fn a_picture_is_shown_once_at_any_length() {
    let stressed = stressed("mines none-from-14-rows");
    assert_says(&stressed, 1, "Input:\n    14\n");
    assert_eq!(stressed.stdout.matches("Each layout beside its clues").count(), 1);
}

#[test]
fn no_output_and_endless_output() {
    for (habit, words) in [("silent", "It printed nothing on any case"), ("flood", "without end")] {
        assert_says(&Desk::new().judge(&["--", &MISTAKES, "unruly", habit]), 1, words);
    }
}

#[test]
fn a_long_board_is_drawn_only_where_it_goes_wrong() {
    let board = format!("30 {}1", "0 ".repeat(29));
    let expected = "An empty row 1 forces a mine below the last row, which cannot be:\n    \
        row    20  21  22  23  24  25  26  27  28  29  30\n    \
        clue    0   0   0   0   0   0   0   0   0   0   1\n    \
        mines   0   0   0   0   0   0   0   0   0   0   0   1\nA mine in row 1 ";
    let drawn = explanation(&on_cases("mines", &[(&board, "0")], "mines last-clue-unchecked"));
    assert!(drawn.contains(expected), "{drawn}");
}

const LAYOUTS: &str =
    "Each layout beside its clues (* is a mine):\n    . 1    * 1\n    * 1    . 1\n";

#[test]
fn too_few_layouts() {
    let judged = judged_on_a_few("mines stops-at-one-layout");
    assert_eq!(explanation(&judged), format!("That is too few layouts.\n{LAYOUTS}"));
}

#[test]
#[ignore = "slow: make test-slow"]
fn stress_draws_the_layouts_before_it_says_too_few() {
    let stressed = stressed("mines stops-at-one-layout");
    assert_says(&stressed, 1, &format!("{LAYOUTS}{HEADING}    That is too few layouts.\nRepeat"));
}

fn only_boards_without_a_layout(command: fn(&str) -> Run) {
    assert_explains(command("mines assumes-a-layout"), "only those without a layout fail");
    assert!(!explanation(&command("mines negative-mines")).contains("without a layout"));
}

fn each_dice_mistake_is_told_from_the_others(command: fn(&str) -> Run) {
    for (mistake, words) in [
        ("total-unreduced", "the modulus is missing at the end"),
        ("negative-remainder", "right answer modulo 10^9 + 7, but `%` keeps a negative sign"),
        ("turned-once-more", " is 4 × "),
        ("first-die-unturned", "the turns are miscounted"),
        ("turns-of-two-dice", "96 is 4 × 24: the turns are miscounted"),
        (
            "opposites-ignored",
            "count with opposite faces ignored: a die stands on the opposite of its top.",
        ),
        ("opposite-is-7-minus", "count with the opposite of x taken as 7 - x"),
        ("one-way", "count with pairs banned one way only"),
        ("products-in-32-bits", "Look for a missing modulus, an overflow, or a negative sign"),
        ("squares-in-32-bits", "Look for a missing modulus, an overflow, or a negative sign"),
        ("modulus-10e9", "The modulus is 1000000007"),
        ("one-step-more", "144 is 6 × 24: one matrix step too many"),
        ("debugging-and-unreduced", "Print only the number"),
    ] {
        assert_explains(command(&format!("dice {mistake}")), words);
    }
}

fn a_and_b_swapped(command: fn(&str) -> Run) {
    assert_explains(command("tower a-and-b-swapped"), "A and B are swapped");
    for solution in ["tower prints 0", "tower adds 1"] {
        assert_explains(
            command(solution),
            "M + N is 3, which makes a tower of width 2.\nEvery tower",
        );
    }
}

#[test]
#[ignore = "slow: make test-slow"]
fn an_answer_that_fits_nothing_gets_the_sizes_alone() {
    // The first of each fits a reading on the first case that it fails.
    for solution in [
        "dice prints 96",
        "dice prints 2176",
        "dice adds 1",
        "dice up-to-5-dice",
        "dice same-face-skipped",
        "dice modulus-10e7",
        "mines prints 2,1,0",
        "mines prints 7",
    ] {
        for text in [judged, stressed].map(|command| explanation(&command(solution))) {
            let is_of_sizes =
                |line: &str| line.starts_with("It passed") || line.starts_with("It failed");
            assert!(!text.is_empty() && text.lines().all(is_of_sizes), "{solution}: {text}");
        }
    }
}

#[test]
fn a_constant_on_tall_stacks_is_no_overflow() {
    // Of the suite's stacks, 7 are taller than 100.
    assert_eq!(
        explanation(&judged("dice up-to-100-dice")),
        "It passed all 36 runs up to 100 dice, but failed at 1025 dice.\n\
         It failed in all 7 runs from 1025 dice to 1000000000 dice.\n"
    );
}

#[test]
#[ignore = "slow: make test-slow"]
fn judge_and_stress_place_an_overflow_alike() {
    // One face's count is 24^n / 6, which first passes 2^31 at 8 dice. The suite has no stack of 8.
    let [judged, stressed] =
        [judged, stressed].map(|run| explanation(&run("dice products-in-32-bits")));
    assert!(judged.contains("runs up to 7 dice, but failed at 9 dice."));
    assert!(stressed.contains("runs up to 7 dice, but failed at 8 dice."));
}

#[test]
fn a_negative_count_has_to_be_the_right_one_less_the_modulus() {
    let with = |count| on_cases("dice", &[("7 0", "586471396")], &format!("dice prints {count}"));
    assert_explains(with("-413528611"), "It equals the right answer modulo 10^9 + 7, but `%`");
    assert_explains(with("-586471396"), "an overflow, or a negative sign that `%` kept");
    // Neither is a number, so neither is 0.
    for count in ["-", ""] {
        let cases = [(
            "2 21 1 1 1 2 1 3 1 4 1 5 1 6 2 2 2 3 2 4 2 5 2 6 3 3 3 4 3 5 3 6 4 4 4 5 4 6 5 5 5 6 6 6",
            "0",
        )];
        let text = explanation(&on_cases("dice", &cases, &format!("dice prints {count}")));
        assert!(!text.contains("modul"), "{text}");
    }
}

#[test]
fn only_the_first_failure_in_the_suite_is_called_first() {
    // It fails from 30 dice on, and the suite has a taller stack before that one.
    let run = judged("dice up-to-29-dice");
    assert_says(&run, 1, "Input:\n    47 1\n");
    assert_says(&run, 1, "but failed at 30 dice.");
    assert_eq!(run.stdout.to_lowercase().matches("first fail").count(), 1, "{run:?}");
}

#[test]
fn a_row_that_is_never_cleared_fails_from_the_third_die() {
    let text = explanation(&judged("dice stale-row"));
    assert!(text.starts_with("It passed all 13 runs up to 2 dice, but failed at 3 dice.\n"));
    assert!(!text.contains("Look for"), "{text}");
}

#[test]
fn a_pair_that_is_passed_over_is_not_taken_for_a_mistyped_modulus() {
    let text = explanation(&judged("dice larger-face-first-skipped"));
    assert!(text.contains("but failed at 2 dice") && !text.contains("modulus"), "{text}");
}

fn one_input_with_two_answers(command: fn(&str) -> Run) {
    let text = explanation(&command("dice never-set"));
    assert!(text.starts_with("Run again on the same input, it printed `"), "{text}");
    assert!(text.ends_with("`. The usual cause is a value that is never set.\n"), "{text}");
    assert_eq!(text.lines().count(), 1, "{text}");
}

#[test]
fn a_time_that_it_prints_is_no_second_answer() {
    let text = explanation(&judged_on_a_few("dice prints-its-time"));
    assert_eq!(text, "It failed in all 9 runs from 1 die to 1000000000 dice.\n");
}

#[test]
fn two_answers_are_the_reason_in_one_line_too() {
    let run = Desk::new().judge(&["--json", "--", &MISTAKES, "mines", "never-set"]);
    assert_says(&run, 1, "a value that is never set.\"");
}

#[test]
#[ignore = "slow: make test-slow"]
fn a_table_that_outgrows_the_memory() {
    let text = explanation(&run("judge dice --memory-limit 16", "dice keeps-every-row"));
    let facts = "It passed all 37 runs up to 1025 dice, but ran out of memory at 1000000 dice.";
    assert!(text.starts_with(facts) && text.contains("keeps no table"), "{text}");
}

#[test]
fn no_size_is_said_to_pass_if_a_failed_case_was_left_out() {
    let cases = [("1 0", "1"), ("2 1 1", "2"), ("3 0 0 0", "5")];
    let run = on_cases("mines", &cases, "mines hangs-on-one-row");
    assert!(run.stderr.contains("says 5, but the right answer is 1"), "{run:?}");
    assert!(run.stdout.contains(&format!("{HEADING}    It ran out of time even on")), "{run:?}");
}

#[test]
fn nothing_is_said_of_all_boards_if_one_was_left_out() {
    let cases = [("1 3", "0"), ("2 1 1", "2"), ("3 0 0 0", "5")];
    let run = on_cases("mines", &cases, "mines assumes-a-layout");
    assert!(run.stdout.contains("too many layouts"), "{run:?}");
    assert!(!run.stdout.contains("without a layout"), "{run:?}");
}

#[test]
fn a_hang_on_one_size_is_placed_among_the_sizes() {
    let run = on_cases("mines", &[("1 0", "1"), ("2 1 1", "2")], "mines hangs-on-one-row");
    assert_eq!(
        explanation(&run),
        "It ran out of time even on a tiny input.\n\
         Look for an endless loop, a wait for more input, or a table that takes too long to build.\n\
         It ran out of time in its only run at 1 row. It passed its only run at 2 rows.\n"
    );
}

#[test]
fn a_refused_allocation_is_the_reason_in_one_line_too() {
    let reason = "\"reason\":\"an allocation was refused. It ran out of memory even on a tiny input. \
        Look for an endless loop that allocates, endless recursion, a bad size or index, or a table that is too large.\"";
    assert_says(&run("judge mines --json", "mines out-of-memory-from 1"), 1, reason);
}

#[test]
fn a_right_solution_gets_nothing_even_if_the_folder_is_wrong() {
    assert_says(&run("judge dice", "dice none"), 0, "max-random\n\nScore: 100 of 100.");
    let run = on_cases("dice", &[("1 0", "96")], "dice none");
    assert!(run.stderr.contains("says 96, but the right answer is 24"), "{run:?}");
    assert!(run.code == Some(1) && run.stdout.contains("Actual:\n    24\n\nScore: 0"), "{run:?}");
}
