//! What a submission holds, and what it must not.

use std::fs;
use std::process::Command;
use tally_bundle::bundle;
use tally_testkit::{Case, PROBLEMS, Program, root};

#[test]
fn a_submission_holds_its_own_problem_and_nothing_else() {
    for (problem, chinese) in PROBLEMS.into_iter().zip(["扫雷", "机器人塔", "垒骰子"]) {
        let source = bundle(problem).unwrap();
        assert!(source.lines().next().unwrap().contains(chinese));
        assert!(source.contains("// If standard error fails too"), "comments are kept");
        for other in PROBLEMS {
            assert_eq!(source.contains(&format!("mod {other} ")), other == problem);
        }
        let unused = ["mod layouts", "mod census", "mod examples", "mod parts", "mod scan"];
        let local = root().to_str().unwrap();
        for unwanted in ["cfg(test)", "assert", "#![allow", "thread::", local].iter().chain(&unused)
        {
            assert!(!source.contains(unwanted), "{problem}.rs has {unwanted}");
        }
        assert_eq!(source, bundle(problem).unwrap());
    }
}

#[test]
fn a_submission_compiles_alone_without_a_warning_and_passes_testdata() {
    let scratch = tempfile::tempdir().unwrap();
    for problem in PROBLEMS {
        let program = scratch.path().join(problem);
        let source = program.with_extension("rs");
        fs::write(&source, bundle(problem).unwrap()).unwrap();
        let mut rustc = Command::new("rustc");
        rustc.args(["-O", "-D", "warnings", "-o"]).args([&program, &source]);
        assert!(rustc.status().unwrap().success());
        Program(&[program.to_str().unwrap()]).passes(&Case::quick(problem));
    }
}
