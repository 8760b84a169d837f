//! The findings in what real compilers printed, which tests/captured/capture recorded.

use super::findings::{faults_in, warnings_in};
use crate::solution::source::Source;
use std::fs;
use std::path::PathBuf;

const CPP_COMPILERS: [&str; 3] = ["gcc-9", "gcc-12", "clang-19"];

fn captured(file: &str) -> PathBuf {
    tally_testkit::root().join("crates/cli/tests/captured").join(file)
}

/// One section of a compiler's file.
fn output(compiler: &str, section: &str) -> String {
    let text = fs::read_to_string(captured(&format!("{compiler}.txt"))).unwrap();
    let (_, rest) = text.split_once(&format!("--- {section}\n")).unwrap();
    rest.split("\n--- ").next().unwrap().to_string() + "\n"
}

/// The findings of one section, each as "line: sentence".
fn findings(compiler: &str, file: &str, section: &str) -> Vec<String> {
    let source = Source::new(&captured(file), None).unwrap();
    let text = output(compiler, section);
    let found = match section {
        "warnings" => warnings_in(&source, &text, &[]).unwrap(),
        _ => faults_in(&source, &text).unwrap(),
    };
    let without_the_file = |text: String| text.split_once(&format!("{file}:")).unwrap().1.into();
    found.iter().map(ToString::to_string).map(without_the_file).collect()
}

#[test]
fn every_cpp_compiler_gives_the_same_sentence_for_a_fault() {
    let expected = [
        ("int", "18: An `int` overflowed: 2 * 2000000000 does not fit."),
        ("before", "12: This goes out of bounds, just before the start of the array `b`."),
        ("after", "12: This goes out of bounds, just past the end of the array `b`."),
        ("between", "12: This reads or writes out of an array's bounds."),
        ("vector", "24: This index is outside its container."),
        ("empty", "25: This takes from a container that is empty."),
        ("divide", "26: This is undefined behaviour: division by zero."),
        ("recursion", "13: The stack overflowed. Recursion and local arrays are what fill it."),
        ("free", "28: The sanitizer reports: attempting double-free."),
        ("huge", "29: This asks for 4000000000 GB of memory, which was refused."),
        ("refused", "30: This asks for 1000 GB of memory, which was refused."),
    ];
    for compiler in CPP_COMPILERS {
        for (mistake, sentence) in expected {
            assert_eq!(findings(compiler, "faults.cpp", mistake), [sentence], "{compiler}");
        }
    }
}

#[test]
fn a_typedef_is_given_as_its_whole_type() {
    for (compiler, scalar, array) in [
        ("gcc-9", "long long int", "long long int [10]"),
        ("gcc-12", "long long int", "long long int [10]"),
        ("clang-19", "long long", "long long[10]"),
    ] {
        assert_eq!(
            findings(compiler, "faults.cpp", "typedef"),
            [format!("19: A `{scalar}` overflowed: 4000000000 * 4000000000 does not fit.")]
        );
        assert_eq!(
            findings(compiler, "faults.cpp", "index"),
            [format!("20: Index 10 is outside this array of type `{array}`.")]
        );
    }
}

/// Line 8 says the same as line 6, and line 12, a `main` without a type, is no fault.
#[test]
fn warnings_are_reworded_where_exact_and_otherwise_quoted() {
    let expected = [
        "5: This function can end without a `return`",
        "7: This format needs a variable's address, but gets a value. Most likely `&` is missing.",
        "6: This format does not fit a `long long`",
        "9: `n` is used before it is given a value.",
        "10: This assigns with `=`",
        "11: The comparison is done before the bitwise operator",
    ];
    for compiler in CPP_COMPILERS {
        let found = findings(compiler, "warnings.cpp", "warnings");
        assert_eq!(found.len(), expected.len(), "{compiler}: {found:#?}");
        for (found, start) in found.iter().zip(expected) {
            assert!(found.starts_with(start), "{compiler}: {found}");
        }
    }
}

#[test]
fn a_main_without_a_type_is_not_said_to_lack_a_return() {
    let source = Source::new(&captured("warnings.cpp"), None).unwrap();
    for compiler in ["gcc-9", "gcc-12"] {
        let output = output(compiler, "warnings");
        let warning = output.lines().find(|line| line.contains("'main' with no type")).unwrap();
        assert!(warnings_in(&source, warning, &[]).unwrap().is_empty());
    }
}

#[test]
fn a_panic_is_quoted_in_the_old_layout_and_the_new() {
    let parse = "called `Result::unwrap()` on an `Err` value: ParseIntError { kind: InvalidDigit }";
    for (compiler, assertion) in [
        ("rustc-1.63", "assertion failed: `(left == right)`"),
        ("rustc-1.95", "assertion `left == right` failed"),
    ] {
        for (mistake, line, message) in [
            ("index", 7, "index out of bounds: the len is 2 but the index is 5"),
            ("parse", 8, parse),
            ("assert", 9, assertion),
            ("quotes", 10, "it's 'odd', this"),
        ] {
            let expected = format!("{line}: It panicked: {message}.");
            assert_eq!(findings(compiler, "panics.rs", mistake), [expected], "{compiler}");
        }
    }
}
