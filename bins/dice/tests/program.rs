//! The real executable, on each input rule.

use tally_testkit::{Program, statement_sample};

fn dice() -> Program<'static> {
    Program::built("dice")
}

#[test]
fn keeps_the_shared_input_rules() {
    let sample = statement_sample("dice");
    dice().keeps_the_shared_input_rules(&sample);
    dice().refuses_utf16(&sample);
}

#[test]
fn pairs_may_repeat_up_to_a_million() {
    dice().answers(format!("2 1000000\n{}", "1 2\n2 1\n".repeat(500_000)), 544);
    dice().refuses("2 1000001\n", "found 1000001, which is not from 0 to 1000000");
    dice().refuses("2 -1\n", "expected the number of pairs, found -1");
}

#[test]
fn a_pair_may_name_one_face_twice() {
    dice().answers("2 1\n3 3\n", 35 * 16);
}

#[test]
fn a_stack_needs_a_die() {
    dice().refuses("0 0\n", "line 1: expected the number of dice, found 0");
    dice().refuses("-1 0\n", "line 1: expected the number of dice, found -1");
}

#[test]
fn faces_run_from_one_to_six() {
    for face in [0, 7, -1, 257] {
        let cause = format!(
            "line 3: expected a face in pair 2 of 2, found {face}, which is not from 1 to 6"
        );
        dice().refuses(format!("2 2\n1 2\n3 {face}\n"), &cause);
    }
}

#[test]
#[ignore = "slow: make test-slow"]
fn an_endless_stream_is_refused() {
    dice().refuses_an_endless_stream();
}
