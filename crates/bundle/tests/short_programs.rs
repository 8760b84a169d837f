//! The programs of one screen, each compiled alone as a judge would.

use std::io::{self, Cursor};
use tally_bundle::{Rustc, short};
use tally_testkit::{Program, Run, own_samples, spellings, statement_sample};

#[track_caller]
fn assert_refusal(run: Run) {
    assert_eq!((run.code, run.stdout.as_str()), (Some(1), ""), "{run:?}");
    assert_eq!(run.stderr.lines().count(), 1, "{run:?}");
    assert!(run.stderr.contains("expected "), "{run:?}");
}

/// `answers` and `refusals` are inputs at the edges of its range, beyond those of testdata.
fn check(name: &str, answers: &[(&str, u64)], refusals: &[&str]) {
    let source = short::source(name).unwrap();
    assert!(source.lines().count() <= 50 && source.replace('\r', "").len() <= 2000);
    let executable = Rustc::with("-O -C overflow-checks -D warnings").compile(&source).unwrap();
    let program = Program(&[executable.path.to_str().unwrap()]);

    let (in_range, beyond): (Vec<_>, _) =
        own_samples(name).into_iter().partition(|sample| short::takes(name, sample));
    assert!(in_range.len() >= 9);
    program.passes(&in_range);
    beyond.into_iter().for_each(|sample| assert_refusal(program.run(sample.input)));
    answers.iter().for_each(|&(input, answer)| program.answers(input, answer));

    let sample = statement_sample(name);
    for spelling in spellings(&sample.text()) {
        let run = program.run(&spelling);
        let is_plain = spelling.iter().all(|b| b.is_ascii_graphic() || b.is_ascii_whitespace());
        if is_plain || run.code == Some(0) {
            assert_eq!(run.stdout, sample.output, "{}", spelling.escape_ascii());
        } else {
            assert_refusal(run);
        }
    }
    assert_eq!(program.run_without_end(Cursor::new(sample.input)).stdout, sample.output);
    for input in [refusals, &["", "2", "2 x", "-1 1", "1.5 1", "２ 1 1 1"]].concat() {
        assert_refusal(program.run(input));
    }
    for byte in [b'0', b' ', 0xff] {
        assert_refusal(program.run_without_end(io::repeat(byte)));
    }
}

#[test]
fn mines() {
    check("mines", &[("2 1 4", 0)], &["0", "10001 0", "2 1 10"]);
}

#[test]
fn tower() {
    check("tower", &[("0 1", 1), ("100 100", 0), ("210 21", 3)], &["0 0", "126 127", "495 495"]);
}

#[test]
fn dice() {
    check("dice", &[], &["0 0", "1000000001 0", "2 37", "2 1 1 7", "2 1 0 1"]);
}
