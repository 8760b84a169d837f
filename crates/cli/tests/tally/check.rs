//! `judge --check`.

use crate::desk::{Desk, judge};
use crate::{MISTAKES, assert_says};

/// Right, but only because 255 + 3 wraps.
const LUCKY: &str = "fn main() {\nprintln!(\"{}\", std::hint::black_box(255u8) + 3) }";

#[test]
fn a_fault_on_a_passing_case_is_shown_and_the_score_stands() {
    let run = judge("a.rs", LUCKY, &["--check"]);
    assert_says(
        &run,
        1,
        "fault on 1, although it passed.\nInput:\n    2\n    1 1\nFault:\n    a.rs:2: ",
    );
    assert_says(&run, 1, "overflow.\n\nScore: 100 of 100.\nAccepted on 1 of 1");
}

#[test]
#[cfg(unix)]
fn a_class_that_an_error_ends_keeps_the_lines_of_its_rows() {
    let desk = Desk::new();
    desk.put("a.rs", LUCKY);
    desk.put("b.c", "");
    let run = desk.judge_with("gcc", "exit 9", &["a.rs", "b.c", "--check"]);
    assert!(run.stdout.contains("none\n\na.rs: The checks found a fault on 1: "), "{run:?}");
    assert!(run.code == Some(2) && run.stderr.contains("this `gcc` fails"), "{run:?}");
}

#[test]
fn a_command_has_no_checks() {
    let run = Desk::new().judge(&["--check", "--", &MISTAKES, "mines", "none"]);
    assert_says(&run, 0, "\nThere are no checks to run: a command");
}

#[test]
#[cfg(unix)]
#[ignore = "needs gcc with its sanitizers, and Python: make test-slow"]
fn a_class_is_checked_too() {
    let desk = Desk::new();
    let reading = |index| {
        format!(
            "#include <stdio.h>\nint n, a[2]; int main() {{ scanf(\"%d\", &n); printf(\"%d\", n + (a[{index}] == 12345)); }}"
        )
    };
    desk.put("a.c", reading("n - 3"));
    desk.put("b.c", reading("n - 1"));
    desk.put("c.py", "print(2)");
    let run = desk.judge(&["a.c", "b.c", "c.py", "--check"]);
    let (table, below) = run.stdout.split_once("\n\n").unwrap();
    assert!(table.lines().skip(1).all(|row| row.ends_with("100      1 of 1  none")), "{table}");
    let starts = [
        "a.c: The checks found a fault on 1: a.c:2: Index -1 ",
        "b.c: The checks found no fault on the 1 case that passed.",
        "c.py: There are no checks to run: Python has none.",
    ];
    assert_eq!((run.code, below.lines().count()), (Some(1), starts.len()), "{below}");
    assert!(below.lines().zip(starts).all(|(line, start)| line.starts_with(start)), "{below}");
    let json = |source| desk.judge(&[source, "--check", "--json"]);
    assert_says(
        &json("a.c"),
        1,
        r#""check":{"result":"fault","case":"1","fault":"a.c:2: Index -1 "#,
    );
    assert_says(&json("b.c"), 0, r#""check":{"result":"clean","cases":1,"stopped":0}}"#);
}

#[test]
fn a_checked_run_that_dies_without_a_report_is_not_clean() {
    let silent = "fn main() { std::panic::set_hook(Box::new(|_| ()));\n\
        println!(\"{}\", std::hint::black_box(255u8) + 3) }";
    assert_says(&judge("a.rs", silent, &["--check"]), 1, "Fault:\n    With the checks it died");
}

#[test]
#[cfg(unix)]
#[ignore = "needs g++ and clang 19, with their sanitizers: make test-slow"]
fn a_solution_cannot_move_the_report() {
    let desk = Desk::new();
    let with = |fault: &str| {
        format!(
            "#include <cstdio>\n#include <unistd.h>\nint a[2], *volatile p = a;\n\
             bool moved = freopen(\"log.txt\", \"w\", stderr);\n\
             int main() {{ volatile int n = getchar() - 48; close(2); chdir(\"/\"); {fault}; puts(\"2\"); }}"
        )
    };
    desk.put("index.cpp", with("a[n] = 0"));
    desk.put("pointer.cpp", with("p[n] = 0"));
    desk.put("overflow.cpp", with("n = n * 2000000000"));
    let args = ["index.cpp", "pointer.cpp", "overflow.cpp", "--check"];
    for compiler in ["g++", "clang++-19"] {
        let run = desk.judge_with("g++", &format!("exec {compiler} \"$@\""), &args);
        assert_says(&run, 1, "index.cpp:5: Index 2 is outside");
        assert_says(&run, 1, "pointer.cpp:5: This goes out of bounds");
        assert_says(&run, 1, "overflow.cpp:5: An `int` overflowed");
    }
    // Without gcc's static libraries, the report is lost but the fault is not.
    let shared = "case \"$*\" in *-static-lib*) exit 1;; esac; exec g++ \"$@\"";
    assert_says(&desk.judge_with("g++", shared, &args[2..]), 1, "With the checks it died");
}

#[test]
#[cfg(unix)]
#[ignore = "needs g++ and clang 19, with their sanitizers: make test-slow"]
fn an_allocator_of_its_own_is_no_fault() {
    let desk = Desk::new();
    desk.put(
        "a.cpp",
        r#"#include <cstdio>
        #include <string>
        #include <utility>
        #include <vector>
        alignas(16) char arena[1 << 20], *next = arena;
        void *operator new(std::size_t bytes) { return std::exchange(next, next + (bytes | 15) + 1); }
        void operator delete(void *) noexcept {}
        int main() {
            std::vector<std::string> rows(3, std::string(99, 'x'));
            delete new int;
            printf("%zu", rows.size() - 1);
        }"#,
    );
    for compiler in ["g++", "clang++-19"] {
        let run = desk.judge_with("g++", &format!("exec {compiler} \"$@\""), &["a.cpp", "--check"]);
        assert_says(&run, 0, "no fault on the 1 case that passed.\n\nScore");
    }
}

#[test]
#[cfg(unix)]
#[ignore = "needs g++ with its sanitizers: make test-slow"]
fn a_warning_is_shown_and_changes_neither_score_nor_exit_code() {
    let desk = Desk::new();
    let line =
        "int main() { int sum, c; while ((c = getchar()) > 0) sum += c; kept = sum; puts(\"2\"); }";
    desk.put("a.cpp", format!("#include <cstdio>\nvolatile int kept;\n{line}"));
    let warning = "`sum` may be used before it is given a value.";
    let alone = format!("The compiler warns:\n    a.cpp:3: {line}\n    {warning}\n\nScore: 100");
    assert_says(&desk.judge(&["a.cpp", "--check"]), 0, &alone);
    let without_sanitizers = r#"case "$*" in *-fsanitize*) exit 1;; esac; exec g++ "$@""#;
    assert_says(&desk.judge_with("g++", without_sanitizers, &["a.cpp", "--check"]), 0, &alone);
    desk.put(
        "wrong.cpp",
        format!("#include <cstdio>\nvolatile int kept;\n{}", line.replace('2', "3")),
    );
    assert_eq!(desk.judge(&["wrong.cpp", "--check"]).stdout.matches(warning).count(), 1);
    let row = format!("\na.cpp: The compiler warns: a.cpp:3: {warning}\n");
    assert_says(&desk.judge(&["a.cpp", "a.cpp", "--check"]), 0, &row);
    let json = format!(r#""stopped":0}},"warnings":["a.cpp:3: {warning}"]}}"#);
    assert_says(&desk.judge(&["a.cpp", "--check", "--json"]), 0, &json);
}

#[test]
#[cfg(unix)]
#[ignore = "needs gcc with its sanitizers: make test-slow"]
fn the_warning_on_a_faulty_line_is_shown_once_and_the_others_still_are() {
    let desk = Desk::new();
    desk.put(
        "a.c",
        "#include <stdio.h>\nint a[2]; void f() { if (getchar()); }\nint main() { scanf(\"%d\", a[0]); }",
    );
    let [alone, json] =
        [&["a.c", "--check"][..], &["a.c", "--check", "--json"]].map(|args| desk.judge(args));
    assert_says(&alone, 1, "a[0]); }\n    The compiler warns: This format needs");
    for run in [alone, json] {
        for warning in ["`&` is missing", "guards nothing"] {
            assert_eq!(run.stdout.matches(warning).count(), 1, "{run:?}");
        }
    }
}
