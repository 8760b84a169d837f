//! What a submission holds, and what `tally` makes of it. Both are here, to bundle only once.

use crate::{CHINESE_NAMES, assert_says, tally, write};
use rayon::prelude::*;
use std::sync::LazyLock;
use tally_bundle::{Rustc, bundle, bytes_on_a_judge};
use tally_testkit::{PROBLEMS, Program, Run, own_samples, root, statement_sample};

/// Bundled side by side, since every test here waits for all three.
static SUBMISSIONS: LazyLock<Vec<(&str, String)>> = LazyLock::new(|| {
    PROBLEMS.par_iter().map(|&problem| (problem, bundle(root(), problem).unwrap())).collect()
});

fn submission(name: &str) -> &'static str {
    &SUBMISSIONS.iter().find(|(problem, _)| *problem == name).unwrap().1
}

#[track_caller]
fn assert_in_order(source: &str, pieces: &[&str]) {
    let place = |piece: &&str| source.find(piece).unwrap_or_else(|| panic!("no {piece}"));
    assert!(pieces.iter().map(place).is_sorted(), "{pieces:?}");
}

#[test]
fn a_submission_holds_its_own_problem_and_nothing_else() {
    for ((problem, source), chinese) in SUBMISSIONS.iter().zip(CHINESE_NAMES) {
        assert!(source.lines().next().unwrap().contains(chinese));
        let (heading, code) = source.split_once("\n\n").unwrap();
        assert!(heading.contains(&format!("docs/{problem}.md explains")), "{heading}");
        for comment in ["```", "//!", "// Unlike `eprintln!`", "// The method, from the top"] {
            assert!(!code.contains(comment), "{problem}.rs has {comment}");
        }
        assert_eq!(code.matches("unsafe {").count(), code.matches("// SAFETY: ").count());
        for other in PROBLEMS {
            assert_eq!(source.contains(&format!("mod {other} ")), other == *problem);
        }
        let unused = ["mod layouts", "mod census", "mod examples", "mod scan", "mod parts"];
        let local = root().to_str().unwrap();
        for unwanted in
            ["cfg(test)", "assert", "#![allow", "dead_code", "thread::", "avx512", "asm!", local]
                .iter()
                .chain(&unused)
        {
            assert!(!source.contains(unwanted), "{problem}.rs has {unwanted}");
        }
    }
}

#[test]
fn the_method_is_explained_beside_its_code() {
    for (problem, lines) in [
        ("mines", "\n\t// The row below the board is empty.\n\there == 0\n"),
        ("dice", "`opposite(top)`, upside down.\nfn column("),
        ("mines", "so it is rejected as a cell of 2 is.\n\t\t(above, here) = "),
        ("tower", "called only on a CPU with AVX2.\n"),
    ] {
        assert!(submission(problem).contains(lines), "{problem}.rs has no {lines:?}");
    }
}

/// rustfmt would break a line that its module's indentation has made too long. It would also join
/// the odd lines that only comments had kept apart.
#[test]
#[ignore = "needs rustfmt: make test-slow"]
fn the_layout_is_rustfmts() {
    for (problem, source) in SUBMISSIONS.iter() {
        let mut rustfmt = Program(&["rustfmt", "--config", "hard_tabs=true"]).command();
        rustfmt.current_dir(root());
        let formatted = Run::of(rustfmt, source).stdout;
        let mut rest = formatted.lines();
        let fits = |line: &&str| line.replace('\t', "    ").chars().count() <= 100;
        let is_changed = |line: &&str| {
            let place = rest.clone().take(10).position(|other| other == *line);
            place.and_then(|place| rest.nth(place)).is_none()
        };
        let changed = Vec::from_iter(source.lines().filter(fits).filter(is_changed));
        assert!(changed.len() <= source.lines().count() / 100, "{problem}.rs: {changed:#?}");
    }
}

#[test]
fn each_submission_stays_small() {
    for (name, most) in [("mines", 5_600), ("dice", 8_500), ("tower", 40_000)] {
        let bytes = bytes_on_a_judge(submission(name));
        assert!(bytes <= most, "{name}.rs has grown to {bytes} bytes with CRLF");
    }
}

#[test]
#[ignore = "slow: make test-slow"]
fn the_same_sources_give_the_same_bytes() {
    assert_eq!(submission("mines"), bundle(root(), "mines").unwrap());
}

#[test]
fn unused_functions_and_methods_are_left_out() {
    for unused in ["fn clues(", "fn thicknesses(", "fn with(", "Debug"] {
        assert!(SUBMISSIONS.iter().all(|(_, source)| !source.contains(unused)), "{unused}");
    }
}

#[test]
fn a_submission_reads_from_the_top_down() {
    for (_, source) in SUBMISSIONS.iter() {
        assert_in_order(source, &["fn main(", "\nfn count(", "mod input", "fn run<", "mod reader"]);
    }
    let tower = [
        "\nfn count(",
        "mod method",
        "mod strips",
        "mod kernel",
        "mod counter",
        "mod panel",
        "mod planes",
        "mod tape",
        "mod avx2",
        "mod input",
    ];
    assert_in_order(submission("tower"), &tower);
}

fn compile_alone_and_keep_every_rule(is_wanted: fn(&str) -> bool) {
    for (problem, source) in SUBMISSIONS.iter().filter(|(problem, _)| is_wanted(problem)) {
        let executable = Rustc::with("-O -D warnings").compile(source).unwrap();
        let program = Program(&[executable.path.to_str().unwrap()]);
        program.passes(&own_samples(problem));
        program.keeps_the_shared_input_rules(&statement_sample(problem));
        program.refuses_utf16(&statement_sample(problem));
    }
}

#[test]
fn a_submission_compiles_alone_without_a_warning_and_keeps_every_rule() {
    compile_alone_and_keep_every_rule(|name| name == "dice");
}

#[test]
#[ignore = "slow: make test-slow"]
fn so_do_the_other_submissions() {
    compile_alone_and_keep_every_rule(|name| name != "dice");
}

#[test]
#[ignore = "slow: make test-slow"]
fn each_submission_refuses_an_endless_stream() {
    for (_, source) in SUBMISSIONS.iter() {
        let executable = Rustc::with("-O").compile(source).unwrap();
        Program(&[executable.path.to_str().unwrap()]).refuses_an_endless_stream();
    }
}

fn judge_submission(problem: &str, flags: &[&str]) {
    let folder = tempfile::tempdir().unwrap();
    let source = write(folder.path(), "我的 解答.v2.rs", submission(problem));
    assert_says(&tally(&[&["judge", problem, &source], flags].concat()), 0, "Accepted on");
}

#[test]
#[ignore = "slow: make test-slow"]
fn our_submissions_are_accepted() {
    for problem in PROBLEMS {
        judge_submission(problem, &["--time-limit", "20"]);
    }
}

#[test]
#[ignore = "slow: make test-slow"]
fn our_tower_is_accepted_on_the_full_suite() {
    judge_submission("tower", &["--full", "--time-limit", "600"]);
}
