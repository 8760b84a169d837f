//! Each kind of source file compiles, runs, and shows its compiler's words.

use crate::{assert_says, tally, write};
use std::fs;

/// `prints_2` is a whole program, and `complaint` is what its compiler says of rubbish.
fn check(extension: &str, prints_2: &str, complaint: &str) {
    let scratch = tempfile::tempdir().unwrap();
    let folder = scratch.path();
    write(folder, "1.in", "2\n1 1\n");
    write(folder, "1.out", "2\n");
    let judge = |text: &str| {
        let source = write(folder, &format!("扫雷 $(a); 'b'.{extension}"), text);
        tally(&[
            "judge",
            "mines",
            &source,
            "--time-limit",
            "20",
            "--cases",
            folder.to_str().unwrap(),
        ])
    };
    assert_says(&judge(prints_2), 0, "Accepted on 1 of 1");
    let broken = judge("this is ? rubbish\n");
    assert_says(&broken, 1, "Compile error\n");
    assert_says(&broken, 1, complaint);
    assert_eq!(fs::read_dir(folder).unwrap().count(), 3, "nothing is left beside the source");
}

#[test]
fn rust() {
    check("rs", "fn main() { println!(\"2\") }", "error: expected");
}

#[test]
fn warnings_do_not_hide_an_error() {
    let folder = tempfile::tempdir().unwrap();
    let unused: String = (0..20).map(|i| format!("use std::fmt as unused{i};\n")).collect();
    let source = write(folder.path(), "a.rs", unused + "fn main() { let _: u8 = \"\"; }");
    assert_says(&tally(&["judge", "mines", &source]), 1, "mismatched types");
}

#[test]
#[ignore = "needs python3: make test-slow"]
fn forks_and_threads_are_not_charged_for_memory_that_they_do_not_use() {
    let folder = tempfile::tempdir().unwrap();
    write(folder.path(), "1.in", "2\n1 1\n");
    write(folder.path(), "1.out", "2\n");
    let forks = "import os, time\nheld = b'x' * (100 << 20)\n\
        is_first = os.fork() and os.fork() and os.fork()\ntime.sleep(0.3)\nif is_first: print(2)";
    let thread = "import threading\nthreading.Thread(target=print, args=[2]).start()";
    for (text, megabytes) in [(forks, "256"), (thread, "100000000")] {
        let source = write(folder.path(), "a.py", text);
        let flags = ["--time-limit", "20", "--memory-limit", megabytes];
        let judge = ["judge", "mines", &source, "--cases", folder.path().to_str().unwrap()];
        assert_says(&tally(&[&judge[..], &flags].concat()), 0, "Accepted on 1 of 1");
    }
}

#[test]
#[ignore = "needs gcc: make test-slow"]
fn c() {
    let source = "#include <math.h>\n#include <stdio.h>\n\
        int main() { int n; scanf(\"%d\", &n); printf(\"%.0f\", cbrt(4 * n)); }";
    check("c", source, "error: unknown type name");
}

#[test]
#[ignore = "needs g++: make test-slow"]
fn cpp() {
    for extension in ["cpp", "C"] {
        check(extension, "#include <iostream>\nint main() { std::cout << 2; }", "error: expected");
    }
}

#[test]
#[ignore = "needs python3: make test-slow"]
fn python() {
    check("py", "print(input())", "SyntaxError");
}

#[test]
#[ignore = "needs g++: make test-slow"]
fn the_readme_shows_a_real_stress_run() {
    let root = tally_testkit::root();
    let example = root.join("crates/cli/examples/my_mines.cpp");
    let run = tally(&["stress", "mines", example.to_str().unwrap(), "--seed", "1"]);
    let (report, _) = run.stdout.split_once("Repeat with:").unwrap();
    assert!(fs::read_to_string(root.join("README.md")).unwrap().contains(report), "{report}");
}
