//! A case whose lines are not the statement's.

use crate::desk::Desk;
use crate::few::judged_on;
use crate::{MISTAKES, assert_says};
use std::fs;

const CAUSE: &str = "This input's lines differ from the statement's. \
    It passes when the same numbers are on the statement's lines.";

#[test]
fn its_lines_are_named_in_place_of_the_answers_and_the_verdict_stands() {
    for (problem, input, answer, verdict, line) in [
        ("mines", "2\n\n1 1\n", "2", "WA", r#"Line 2 is "\n", not "1 1\n"."#),
        ("mines", "2\r\n\r\n1 1\r\n", "2", "WA", r#"Line 1 is "2\r\n", not "2\n"."#),
        ("mines", "2\r\n1 1\r\n", "2", "WA", r#"Line 1 is "2\r\n", not "2\n"."#),
        ("mines", "2\n1 1", "2", "WA", r#"Line 2 is "1 1", not "1 1\n"."#),
        ("mines", "2\n1 1 \n", "2", "WA", r#"Line 2 is "1 1 \n", not "1 1\n"."#),
        ("mines", "3 1 2 1\n", "1", "WA", r#"Line 1 is "3 1 2 1\n", not "3\n"."#),
        ("mines", "1\r1\r", "1", "RE", r#"Line 1 is "1\r1\r", not "1\n"."#),
        ("tower", "3\n3\n", "4", "WA", r#"Line 1 is "3\n", not "3 3\n"."#),
        ("dice", "2 3\n1 2 2 1 1 2\n", "544", "WA", r#"Line 2 is "1 2 2 1 1 2\n", not "1 2\n"."#),
    ] {
        let solution = format!("{problem} by-lines");
        let judged = |flags| judged_on(problem, &[(input, answer)], flags, &solution);
        let alone = judged(&[]);
        assert_says(&alone, 1, &format!("First failure: {verdict} "));
        assert_says(
            &alone,
            1,
            &format!("What the answers show:\n    {CAUSE}\n    {line}\n    A judge's"),
        );
        assert_says(&alone, 1, "after the last.\n\nScore: 0 ");
        let in_json = line.replace('\\', r"\\").replace('"', r#"\""#);
        assert_says(&judged(&["--json"]), 1, &format!(". {CAUSE} {in_json}\"}}"));
    }
}

#[test]
fn a_solution_that_passes_gets_no_further_run() {
    let desk = Desk::new();
    desk.put("data/1.in", "2\r\n1 1");
    desk.put("log", "");
    assert_says(&desk.judge(&["--", &MISTAKES, "mines", "logs-its-input", "log"]), 0, "Accepted");
    assert_eq!(fs::read_to_string(desk.path().join("log")).unwrap(), "[2, 1, 1]\n");
}

#[test]
fn only_other_lines_cost_a_run_and_nothing_is_said_if_it_fails_too() {
    // Any wrong answer is run a second time as it is.
    for (input, runs) in [("2\n1 1\n", 2), ("2\r\n1 1", 3), ("2 1 1\n", 3)] {
        let desk = Desk::new();
        desk.put("data/1.in", input);
        desk.put("runs", "");
        let run = desk.judge(&["--", &MISTAKES, "mines", "fails-at-first", "runs", "9", "1"]);
        assert_says(&run, 1, "That is too few layouts.");
        assert_eq!(fs::read(desk.path().join("runs")).unwrap().len(), runs, "{input:?}");
    }
}

#[test]
fn the_lines_are_not_blamed_for_a_failure_that_does_not_repeat() {
    // Either way, a run on tidy lines would pass.
    for (failures, second_answer) in [("1", 2), ("2", 0)] {
        let desk = Desk::new();
        desk.put("data/1.in", "2 1 1\n");
        desk.put("runs", "");
        let solution = ["--", &MISTAKES, "mines", "fails-at-first", "runs", failures, "1", "0"];
        let said = format!("Run again on the same input, it printed `{second_answer}`.");
        assert_says(&desk.judge(&solution), 1, &said);
    }
}
