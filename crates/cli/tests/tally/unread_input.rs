//! A solution that never reads its input is told so, and nothing about its logic.

use crate::assert_says;
use crate::desk::Desk;
use tally_testkit::Run;

const NEVER_READ: &str = "It never read its input, and ended the same way in both runs.";

/// Judges the sample and a board of one row, whose answers are 2 and 1.
fn judge(files: &[(&str, &str)], args: &[&str]) -> Run {
    let desk = Desk::new();
    for (name, text) in [("data/2.in", "1\n0\n"), ("data/2.out", "1\n")].iter().chain(files) {
        desk.put(name, text);
    }
    desk.judge(args)
}

#[track_caller]
fn assert_never_read(name: &str, source: &str) {
    let run = judge(&[(name, source)], &[name]);
    assert_says(&run, 1, NEVER_READ);
    for false_lead in ["layout", "Likely cause", "The compiler warns"] {
        assert!(!run.stdout.contains(false_lead), "{}", run.stdout);
    }
}

#[test]
fn an_input_typed_into_the_source() {
    assert_never_read("a.rs", r#"fn main() { println!("{}", [1, 1][0]) }"#);
}

#[test]
#[cfg(unix)]
fn a_command() {
    assert_says(&judge(&[], &["--", "echo", "1"]), 1, NEVER_READ);
}

#[test]
#[ignore = "needs g++, Java and Python: make test-slow"]
fn a_missing_file_in_any_language() {
    let reopened = r#"#include <cstdio>
        int main() { int n = 0; freopen("in.txt", "r", stdin); scanf("%d", &n); printf("%d", 6 / n); }"#;
    let stream = r#"#include <fstream>
        #include <iostream>
        int main() { int n = 0; std::ifstream("in.txt") >> n; std::cout << n; }"#;
    let java = r#"class Main { public static void main(String[] args) throws Exception {
        System.out.println(new java.io.FileReader("in.txt").read()); } }"#;
    let python = "print(open('in.txt').read())";
    for (name, source) in
        [("a.cpp", reopened), ("a.cpp", stream), ("a.java", java), ("a.py", python)]
    {
        assert_never_read(name, source);
    }
}

#[test]
#[cfg(unix)]
fn an_input_that_is_opened_again_is_read() {
    let run = judge(&[], &["--", "sh", "-c", "tail -c 2 /dev/stdin"]);
    assert_says(&run, 1, "it counts too few layouts");
}

#[test]
#[ignore = "needs g++: make test-slow"]
fn a_log_file_is_no_cause() {
    let source = r#"#include <cstdio>
        int main() { int n; freopen("log.txt", "w", stderr); scanf("%d", &n); puts("1"); }"#;
    let run = judge(&[("a.cpp", source)], &["a.cpp"]);
    assert_says(&run, 1, "What the answers show:\n    On this board, it counts too few layouts.");
    assert!(!run.stdout.contains("file"), "{}", run.stdout);
}

#[test]
#[ignore = "slow: make test-slow"]
fn a_file_that_took_the_output_is_named() {
    let source = r#"fn main() {
        std::fs::write("out.txt", std::io::stdin().lines().next().unwrap().unwrap()).unwrap() }"#;
    let said = "It printed nothing on any case, in both runs. It made the file out.txt.";
    for flags in [&["a.rs"][..], &["a.rs", "--json"]] {
        assert_says(&judge(&[("a.rs", source)], flags), 1, said);
    }
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "slow: make test-slow"]
fn a_named_input_has_to_be_read_too() {
    let files = [("a.rs", r#"fn main() { std::fs::write("rows.out", "1").unwrap() }"#)];
    for flags in [&["a.rs"][..], &["a.rs", "--file-io", "rows"]] {
        let run = judge(&files, flags);
        assert!(!run.stdout.contains("--file-io") && !run.stdout.contains("layout"), "{run:?}");
        assert_says(&run, 1, NEVER_READ);
    }
}
