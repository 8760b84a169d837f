//! The real executable, on each input rule.

use tally_testkit::{Program, statement_sample};

fn mines() -> Program<'static> {
    Program::built("mines")
}

#[test]
fn keeps_the_shared_input_rules() {
    let sample = statement_sample("mines");
    mines().keeps_the_shared_input_rules(&sample);
    mines().refuses_utf16(&sample);
}

#[test]
fn one_row_is_a_board() {
    for (clue, layouts) in [(0, 1), (1, 1), (2, 0), (3, 0)] {
        mines().answers(format!("1\n{clue}\n"), layouts);
    }
}

#[test]
fn a_clue_out_of_range_fits_no_layout() {
    // Some of these are 1 once cut down to a byte or a word.
    for clue in ["4", "-1", "257", "-255", "4294967297", "18446744073709551615"] {
        mines().answers(format!("2\n1 {clue}\n"), 0);
    }
    mines().refuses("3\n9 1\n", "line 2: expected clue 3 of 3, found the end of the input");
}

#[test]
fn rows_run_from_one_to_ten_million() {
    mines().answers(format!("10000000\n{}", "0 ".repeat(10_000_000)), 1);
    for rows in ["0", "-1", "10000001", "18446744073709551615"] {
        mines().refuses(
            format!("{rows}\n1\n"),
            &format!("found {rows}, which is not from 1 to 10000000"),
        );
    }
}

#[test]
#[ignore = "slow: make test-slow"]
fn an_endless_stream_is_refused() {
    mines().refuses_an_endless_stream();
}
