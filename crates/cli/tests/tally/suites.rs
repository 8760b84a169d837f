//! The built-in suites catch each mistake, and pass what is right.

use crate::few::judged_on_a_few;
use crate::{MISTAKES, assert_says, tally, with_mistake, write};
use tally_testkit::{PROBLEMS, Run};
use tempfile::TempDir;

fn assert_caught(problem: &str, verdict: &str, mistakes: &str) {
    for mistake in mistakes.split_whitespace() {
        println!("{mistake}");
        let run = with_mistake(&format!("judge {problem} --time-limit 20"), mistake);
        assert_says(&run, 1, &format!("First failure: {verdict} "));
    }
}

/// So the mistake alone earns the verdict.
#[test]
fn a_solution_with_no_mistake_passes() {
    for problem in PROBLEMS {
        let judge = format!("judge {problem} --time-limit 20");
        assert_says(&with_mistake(&judge, "none"), 0, "Accepted on");
    }
}

#[test]
#[ignore = "slow: make test-slow"]
fn each_suite_catches_a_mistake() {
    assert_caught("mines", "RE", "no-room-for-the-border");
    assert_caught("tower", "WA", "count-in-16-bits");
    assert_caught("dice", "WA", "total-in-32-bits");
    let linear = with_mistake("judge dice --time-limit 0.05", "linear-time");
    assert_says(&linear, 1, "First failure: TLE ");
}

#[test]
#[ignore = "slow: make test-slow"]
fn the_suites_catch_every_other_mistake() {
    let wrong = "one-row two-mines-in-a-cell negative-mines last-clue-unchecked first-cell-empty
        first-cell-a-mine stops-at-one-layout assumes-a-layout minus-two-unchecked";
    assert_caught("mines", "WA", wrong);
    assert_caught("mines", "RE", "array-of-1000");

    let wrong = "a-and-b-swapped last-row-missed flipping-keeps-the-count assumes-a-tower
        memo-forgets-the-row";
    assert_caught("tower", "WA", wrong);
    assert_caught("tower", "RE", "widths-up-to-20");

    let wrong = "modulus-10e9 opposites-ignored opposite-is-7-minus one-way products-in-32-bits
        first-die-unturned at-least-two-dice total-unreduced at-most-21-pairs same-face-skipped
        repeats-cancel";
    assert_caught("dice", "WA", wrong);
}

/// A mistake in dice, its score, and what a higher one needs.
const TIERS: [(&str, u32, &str); 4] = [
    ("none", 100, ""),
    ("up-to-100-dice", 60, "every case to pass."),
    ("up-to-5-dice", 30, "every case up to 100 dice to pass."),
    ("one-way", 0, "every case up to 5 dice to pass."),
];

#[track_caller]
fn assert_scores(run: Run, score: u32, next: &str) {
    assert_says(&run, i32::from(score < 100), &format!("\nScore: {score} of 100.\nAccepted on"));
    let said = run.stdout.lines().find_map(|line| line.strip_prefix("A higher score needs "));
    assert_eq!(said.unwrap_or_default(), next);
}

#[test]
fn dice_scores_follow_the_tiers_and_the_rest_are_all_or_nothing() {
    for (mistake, score, next) in TIERS {
        assert_scores(judged_on_a_few(&format!("dice {mistake}")), score, next);
    }
    assert_scores(judged_on_a_few("mines one-row"), 0, "every case to pass.");
}

#[test]
#[ignore = "slow: make test-slow"]
fn so_do_the_scores_of_the_whole_suites() {
    for (mistake, score, next) in TIERS {
        assert_scores(with_mistake("judge dice --time-limit 20", mistake), score, next);
    }
    let mines = with_mistake("judge mines --time-limit 20", "wrong-at-the-limit");
    assert_scores(mines, 0, "every case to pass.");
}

const NOT_RUN: &str = "Cases not run: 109, since 10 hit a limit and the score was settled.\n";

#[test]
#[ignore = "slow: make test-slow"]
fn a_solution_that_is_stuck_is_stopped_after_ten_cases() {
    for (flags, habit, verdict) in [
        ("--time-limit=0.001", "loop", "TLE"),
        ("--memory-limit=8", "hold-40-mb", "MLE"),
        ("--output-limit=1", "flood", "OLE"),
    ] {
        let run = tally(&["judge", "mines", flags, "--", &MISTAKES, "unruly", habit]);
        assert_eq!(run.stdout.lines().filter(|line| line.starts_with(verdict)).count(), 10);
        assert_says(
            &run,
            1,
            &format!("\n{NOT_RUN}\nScore: 0 of 100.\nAccepted on 0 of 10 cases.\n"),
        );
    }
}

#[test]
fn a_class_and_json_count_the_cases_that_were_not_run() {
    let folder = tempfile::tempdir().unwrap();
    let flood = write(folder.path(), "a.rs", r#"fn main() { loop { print!("{:4096}", 2) } }"#);
    let class = tally(&["judge", "mines", &flood, "Cargo.toml"]);
    assert_says(&class, 1, "  0 of 10  OLE on 001-sample\n");
    assert_says(&class, 1, &format!("a.rs: {NOT_RUN}"));
    let json = tally(&["judge", "mines", "--json", "--", &MISTAKES, "unruly", "flood"]);
    let report: serde_json::Value = serde_json::from_str(&json.stdout).unwrap();
    assert_eq!(report["cases"].as_array().unwrap().len(), 10);
    assert_eq!([&report["not_run"], &report["score"]], [109, 0]);
}

/// A folder with the built-in suite in it.
fn copy_of_the_suite(problem: &str) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    assert_says(&tally(&["cases", problem, folder.path().to_str().unwrap()]), 0, "Wrote");
    folder
}

/// Judges a solution that runs out of memory from some size on: on the built-in suite, and on its
/// `copy`, which is run whole.
fn stopped_and_whole(problem: &str, copy: &TempDir, size: u64) -> [Run; 2] {
    let (cases, size) = (copy.path().to_str().unwrap(), size.to_string());
    let solution = ["--time-limit=20", "--", &MISTAKES, problem, "out-of-memory-from", &size];
    [&["judge", problem][..], &["judge", problem, "--cases", cases]]
        .map(|call| tally(&[call, &solution].concat()))
}

#[test]
#[ignore = "slow: make test-slow"]
fn a_suite_stops_once_its_score_is_that_of_the_whole() {
    let copy = copy_of_the_suite("dice");
    for (dice, score, stopped, whole) in [
        (2, 0, "2 of 12", "2 of 43"),
        // The tenth failure is case 30, but the last stack of up to 5 dice is case 33.
        (6, 30, "21 of 33", "21 of 43"),
        // Only 7 stacks are taller than 100.
        (101, 60, "36 of 43", "36 of 43"),
    ] {
        for (run, passed) in stopped_and_whole("dice", &copy, dice).iter().zip([stopped, whole]) {
            assert_says(run, 1, &format!("Score: {score} of 100.\nAccepted on {passed} cases."));
        }
    }
}

#[test]
#[ignore = "slow: make test-slow"]
fn stopping_changes_neither_the_score_nor_the_advice_on_a_better_method() {
    for (problem, sizes) in [
        ("mines", Vec::from_iter((1..=32).chain([100, 1000, 9998, 10_000]))),
        ("tower", Vec::from_iter((2..=21).map(|width| width * (width + 1) / 2))),
        ("dice", Vec::from_iter((1..=10).chain([30, 47, 48, 50, 54, 55, 77, 81, 83, 100, 1025]))),
    ] {
        let (advice, mut stopped_with_advice) = (format!("See docs/{problem}.md"), 0);
        let copy = copy_of_the_suite(problem);
        for size in sizes {
            let [stopped, whole] = stopped_and_whole(problem, &copy, size).map(|run| run.stdout);
            let score = whole.lines().nth_back(1).unwrap();
            assert!(score.starts_with("Score: ") && stopped.contains(score), "{stopped}{whole}");
            assert_eq!(stopped.contains(&advice), whole.contains(&advice), "{stopped}{whole}");
            stopped_with_advice +=
                u32::from(stopped.contains(&advice) && stopped.contains("not run"));
        }
        assert!(stopped_with_advice > 0, "{problem}");
    }
}

#[test]
fn crashes_stop_no_suite() {
    let run = tally(&["judge", "dice", "--", &MISTAKES, "unruly", "exit-3"]);
    assert_says(&run, 1, "Accepted on 0 of 43 cases.");
}

#[test]
#[ignore = "slow: make test-slow"]
fn a_32_bit_shift_is_caught_by_the_full_suite() {
    let run = with_mistake("judge tower --full --time-limit 60", "shift-in-32-bits");
    assert_says(&run, 1, "Input:\n    465 31\nExpected:\n    3\nActual:\n    0\n");
}
