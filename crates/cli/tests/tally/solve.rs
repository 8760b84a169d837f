//! `tally solve` and `tally census`.

use crate::{CHINESE_NAMES, TALLY, assert_says, tally, tally_on, write};
use std::io::Cursor;
use tally_testkit::{PROBLEMS, Program, own_samples, statement_sample, utf16};

#[test]
fn solve_reads_and_answers_as_the_submissions_do() {
    for problem in PROBLEMS {
        let sample = statement_sample(problem);
        let solve = Program(&[*TALLY, "solve", problem]);
        solve.keeps_the_shared_input_rules(&sample);
        assert_says(&tally(&["solve", problem, sample.path.to_str().unwrap()]), 0, &sample.output);
    }
}

#[test]
#[ignore = "slow: make test-slow"]
fn solve_answers_every_sample() {
    for problem in PROBLEMS {
        Program(&[*TALLY, "solve", problem]).passes(&own_samples(problem));
    }
}

#[test]
fn solve_reads_utf16_too() {
    let folder = tempfile::tempdir().unwrap();
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        let input = utf16("２ 1\r\n1 2\r\n", order);
        let solve = Program(&[*TALLY, "solve", "dice"]);
        solve.answers(&input, 544);
        assert_says(&solve.run_without_end(Cursor::new(input.clone())), 0, "544\n");
        assert_says(&tally(&["solve", "dice", &write(folder.path(), "1.in", input)]), 0, "544\n");
    }
}

#[test]
fn a_problem_may_be_named_in_chinese() {
    for (problem, chinese) in PROBLEMS.into_iter().zip(CHINESE_NAMES) {
        Program(&[*TALLY, "solve", chinese]).passes(&[statement_sample(problem)]);
    }
}

#[test]
fn any_number_of_threads_gives_the_same_answer() {
    for threads in ["1", "3", "64"] {
        Program(&[*TALLY, "solve", "tower", "--threads", threads]).answers("264 264", 156_940_360);
    }
}

#[test]
fn each_method_answers_or_refuses_at_once() {
    let by = |problem, method| [*TALLY, "solve", problem, "--method", method];
    Program(&by("mines", "recurrence")).answers("2 1 1", 2);
    Program(&by("tower", "search")).answers("105 105", 59_984);
    Program(&by("tower", "search")).answers("946 44", 3);
    for method in ["search", "recurrence"] {
        Program(&by("dice", method)).answers("7 3 5 4 3 3 6 5", 733_918_713);
    }
    Program(&by("tower", "search")).refuses("495 495", "too long at width 44");
    Program(&by("dice", "search")).refuses("14 0", "too long for 14 dice");
    Program(&by("dice", "recurrence")).refuses("1000000001 0", "too long");
    Program(&by("mines", "search")).refuses("2 1 1", "mines has no such method");
    Program(&by("tower", "recurrence")).refuses("1 2", "tower has no such method");
    Program(&by("dice", "quarters")).refuses("1 0", "dice has no such method");
    Program(&by("tower", "quarters")).answers("264 264", 156_940_360);
    Program(&by("tower", "quarters")).answers("0 1", 1);
}

#[test]
fn show_draws_what_was_counted() {
    let shows = |problem, input, picture| {
        assert_says(&tally_on(&["solve", problem, "--show"], input), 0, picture)
    };
    shows(
        "mines",
        "2 1 1",
        "2\nEach layout beside its clues (* is a mine):\n    . 1    * 1\n    * 1    . 1\n",
    );
    shows("mines", "1 3", "0\nNo layout fits");
    shows(
        "tower",
        "1 2",
        "3\nEvery tower:\n\n     B\n    B A\n\n     B\n    A B\n\n     A\n    B B\n",
    );
    shows("tower", "5 5", "6\nThe first 4 towers:\n");
    shows("tower", "2 1", "0\nNo tower");
    shows("dice", "2 1 1 2", "    1 o x o o o o\n    2 x o o o o o\n");
    // With 4 on top the upper die stands on its 1, which rules out one of six faces below.
    shows(
        "dice",
        "2 1 1 2",
        "    3         96\n    4         80\n    5         80\n    6         96\n",
    );
}

#[test]
fn census_prints_csv_to_a_pipe() {
    for width in [1, 2, 13] {
        let rows = tally_reference::tower::brute_force(width).into_iter().enumerate();
        let csv: String = rows.map(|(b, towers)| format!("{b},{towers}\n")).collect();
        assert_eq!(tally(&["census", &width.to_string()]).stdout, format!("b,towers\n{csv}"));
    }
}

#[test]
#[ignore = "slow: make test-slow"]
fn a_wide_census_has_the_known_count() {
    assert_says(&tally(&["census", "32"]), 0, "\n264,156940360\n");
}

#[test]
#[ignore = "slow: make test-slow"]
fn an_endless_stream_is_refused() {
    for problem in PROBLEMS {
        Program(&[*TALLY, "solve", problem]).refuses_an_endless_stream();
    }
}
