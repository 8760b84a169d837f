//! The real executable, on testdata and on each input rule.

use tally_testkit::{Case, Program};

const TOWER: Program = Program(&[env!("CARGO_BIN_EXE_tower")]);

#[test]
fn passes_testdata() {
    TOWER.passes(&Case::quick("tower"));
}

#[test]
#[ignore = "slow: make test-slow"]
fn passes_slow_testdata() {
    TOWER.passes(&Case::slow("tower"));
}

#[test]
fn keeps_the_shared_input_rules() {
    let sample = Case::named("tower", "sample-1");
    TOWER.keeps_the_shared_input_rules(&sample);
    TOWER.refuses_utf16(&sample);
}

#[test]
fn either_count_may_be_zero_or_past_499() {
    TOWER.answers("990 0\n", 1);
    TOWER.answers("0 990\n", 0);
    TOWER.answers("0 1\n", 1);
    TOWER.answers("560 35\n", 0);
    TOWER.answers("561 34\n", 3);
}

#[test]
fn a_total_that_fills_no_triangle_gives_zero_and_a_warning() {
    let warning = "500 robots fill no triangle; the nearest totals that do are 496 and 528";
    TOWER.warns("250 250\n", 0, warning);
}

#[test]
fn impossible_counts_are_refused() {
    TOWER.refuses("-1 4\n", "line 1: expected the number of A's, found -1");
    TOWER.refuses("4\n-1\n", "line 2: expected the number of B's, found -1");
    TOWER.refuses("0 0\n", "line 1: expected 1 to 990 robots in all, found 0");
    TOWER.refuses("496 495\n", "line 1: expected 1 to 990 robots in all, found 991");
    TOWER.refuses("4294967297 2\n", "which is not from 0 to 990");
}
