//! A case that is past the statement's sizes.

use crate::few::judged_on;
use crate::{MISTAKES, assert_says, tally};

/// The input of mines with no mine in so many rows, which has one layout.
fn empty_board(rows: usize) -> String {
    format!("{rows}\n{}\n", vec!["0"; rows].join(" "))
}

#[test]
fn only_an_input_past_a_limit_earns_a_warning() {
    let pairs = |count| format!("2 {count}\n{}", "1 2\n".repeat(count));
    for (problem, input, limit) in [
        ("mines", empty_board(10_000), None),
        ("mines", empty_board(10_001), Some("n ≤ 10,000")),
        // Too long to be kept in memory.
        ("mines", empty_board(40_000), Some("n ≤ 10,000")),
        ("dice", "1000000000 0".into(), None),
        ("dice", "\r\n＋１000000001\r\n0".into(), Some("n ≤ 10^9")),
        ("dice", pairs(36), None),
        ("dice", pairs(37), Some("m ≤ 36")),
        ("tower", "499 29".into(), None),
        ("tower", "29 499".into(), None),
        ("tower", "500 28".into(), Some("M, N < 500")),
        ("tower", "28 500".into(), Some("M, N < 500")),
    ] {
        // The answer file earns a warning of its own, and still decides.
        let run = judged_on(problem, &[(&input, "2")], &[], "unruly answer");
        let said = run.stderr.lines().find_map(|it| it.split_once("0.in is past the statement's "));
        assert_eq!((run.code, said.map(|(_, limit)| limit)), (Some(0), limit), "{run:?}");
    }
}

#[test]
fn many_such_cases_give_a_few_lines() {
    let board = empty_board(10_001);
    let run = judged_on("mines", &[(board.as_str(), "1"); 7], &[], "mines prints 1");
    assert_eq!(run.stderr.lines().count(), 4, "{run:?}");
    assert!(run.stderr.ends_with("n ≤ 10,000; the same goes for 3 more\n"), "{run:?}");
}

#[test]
fn the_limit_is_the_explanation_unless_a_case_within_it_fails_too() {
    let (past, within) = (empty_board(10_001), empty_board(10_000));
    let cause =
        "This input is past the statement's n ≤ 10,000, so a right solution may fail on it.";
    for flags in [&[][..], &["--json"]] {
        // One crashes past the end of its array, and the other has a wrong answer at any size.
        for (solution, is_told) in [("mines none", true), ("mines adds 1", false)] {
            let run = judged_on("mines", &[(&past, "1"), (&within, "1")], flags, solution);
            assert_eq!((run.code, run.stdout.contains(cause)), (Some(1), is_told), "{run:?}");
        }
    }
}

#[test]
#[ignore = "slow: make test-slow"]
fn no_folder_that_tally_writes_earns_a_warning() {
    for call in [&["mines"][..], &["dice"], &["tower"], &["tower", "--full"]] {
        let folder = tempfile::tempdir().unwrap();
        let cases = folder.path().to_str().unwrap();
        assert_says(&tally(&[&["cases"], call, &[cases]].concat()), 0, "Wrote");
        let run = tally(&["judge", call[0], "--cases", cases, "--", &MISTAKES, "unruly", "answer"]);
        assert_says(&run, 1, "Score: 0 ");
    }
}
