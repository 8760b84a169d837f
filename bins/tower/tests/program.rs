//! The real executable, on each input rule.

use tally_testkit::{Program, Sample, statement_sample};

fn tower() -> Program<'static> {
    Program::built("tower")
}

#[test]
fn keeps_the_shared_input_rules() {
    let sample = statement_sample("tower");
    tower().keeps_the_shared_input_rules(&sample);
    tower().refuses_utf16(&sample);
}

#[test]
fn either_count_may_be_zero_or_past_499() {
    tower().answers("990 0\n", 1);
    tower().answers("0 990\n", 0);
    tower().answers("0 1\n", 1);
    tower().answers("560 35\n", 0);
    tower().answers("561 34\n", 3);
}

#[test]
fn a_total_that_fills_no_triangle_gives_zero_and_a_warning() {
    let warning = "500 robots fill no triangle; the nearest totals that do are 496 and 528";
    tower().warns("250 250\n", 0, warning);
}

#[test]
fn a_sample_is_judged_by_its_output_and_exit_code_alone() {
    let check = |input: &str, output: &str| {
        let sample =
            Sample { input: input.into(), output: output.into(), ..statement_sample("tower") };
        sample.check(tower().command()).map_err(|cause| cause.to_string())
    };
    assert_eq!(check("250 250", "0\n"), Ok(()));
    assert!(check("3 3", "5\n").unwrap_err().ends_with(r#".in: expected "5\n", but got "4\n""#));
    assert!(check("3", "").unwrap_err().contains("error: line 1: expected the number of B's"));
}

#[test]
fn impossible_counts_are_refused() {
    tower().refuses("-1 4\n", "line 1: expected the number of A's, found -1");
    tower().refuses("4\n-1\n", "line 2: expected the number of B's, found -1");
    tower().refuses("0 0\n", "line 1: expected 1 to 990 robots in all, found 0");
    tower().refuses("496 495\n", "line 1: expected 1 to 990 robots in all, found 991");
    tower().refuses("4294967297 2\n", "which is not from 0 to 990");
}

#[test]
#[ignore = "slow: make test-slow"]
fn an_endless_stream_is_refused() {
    tower().refuses_an_endless_stream();
}
