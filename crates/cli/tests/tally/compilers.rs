//! The compilers that students have. Most are played by a script around the real one.

use crate::assert_says;
use crate::desk::Desk;
use crate::diagnosis::{FAULT, WARNING, assert_finds};
use std::fs;
use tally_testkit::Run;

const ACCEPTED: &str = "Accepted on 1 of 1";
const PRINTS_2: &str = "#include <cstdio>\nint main() { puts(\"2\"); }";
const OVERFLOWS: &str = "#include <cstdio>\nint main() { printf(\"%d\", getchar() * 2000000000); }";

/// Judges `a.cpp` with a script as `g++`.
fn judge_with(script: &str, source: &str, flags: &[&str]) -> Run {
    let desk = Desk::new();
    desk.put("a.cpp", source);
    desk.judge_with("g++", script, &[&["a.cpp"], flags].concat())
}

/// A `g++` that does `instead` if its arguments match `pattern`.
fn unless(pattern: &str, instead: &str) -> String {
    format!("case \"$*\" in {pattern}) {instead};; esac\nexec g++ \"$@\"")
}

#[test]
fn a_tool_that_only_advertises_is_named() {
    for (tool, source) in
        [("python3", "a.py"), ("javac", "a.java"), ("gcc", "a.c"), ("g++", "a.cpp")]
    {
        let desk = Desk::new();
        desk.put(source, "");
        let run = desk.judge_with(tool, "echo Get it from the Store; exit 9", &[source]);
        run.assert_refusal(&format!("this `{tool}` fails even on an empty program"));
        run.assert_refusal("Get it from the Store");
    }
}

#[test]
#[ignore = "needs g++: make test-slow"]
fn an_old_compiler_gets_an_old_standard_unless_another_was_asked_for() {
    let old = unless("*++17*|*++20*", "echo unrecognized option; exit 1");
    assert_says(&judge_with(&old, PRINTS_2, &[]), 0, ACCEPTED);
    assert_finds(&judge_with(&old, OVERFLOWS, &[]), FAULT, "a.cpp", OVERFLOWS, "overflowed");
    assert_says(&judge_with(&old, "rubbish", &[]), 1, "Compile error\n    a.cpp:1:1: error");
    judge_with(&old, PRINTS_2, &["--std", "gnu++17"])
        .assert_refusal("`g++` fails even on an empty program in C++ (gnu++17)");
}

#[test]
#[ignore = "needs g++: make test-slow"]
fn a_syntax_error_costs_an_empty_program_and_three_other_standards() {
    let desk = Desk::new();
    desk.put("a.cpp", "rubbish");
    let log = desk.path().join("log");
    let script = format!("echo \"$4\" >> '{}'\nexec g++ \"$@\"", log.to_str().unwrap());
    assert_says(&desk.judge_with("g++", &script, &["a.cpp"]), 1, "Compile error\n");
    let calls = fs::read_to_string(log).unwrap();
    assert_eq!(calls, "-std=gnu++17\n-std=gnu++17\n-std=c++14\n-std=c++20\n-std=c++98\n");
}

/// Four processes spin, so that a minute of CPU time passes sooner where there are cores for it.
#[test]
#[ignore = "waits for the compiler's limit: make test-slow"]
fn a_compile_gets_a_minute_once() {
    let log = tempfile::NamedTempFile::new().unwrap();
    let spin = "for i in 1 2 3 4; do while :; do :; done & done; wait";
    let run = judge_with(&format!("echo call >> {:?}; {spin}", log.path()), PRINTS_2, &[]);
    assert_says(&run, 1, "(over 60s of CPU time); huge static arrays are the usual cause");
    assert_eq!(fs::read_to_string(log).unwrap(), "call\n");
}

#[test]
#[ignore = "needs g++ and its translations: make test-slow"]
fn advice_comes_from_the_compilers_own_lines_in_any_locale() {
    let desk = Desk::new();
    let french = [("LC_ALL", "C.UTF-8"), ("LANGUAGE", "fr")];
    desk.put("a.cpp", "#include <compare>\nint main() { return 1 <=> 2 > 0; } // a\u{a0}b");
    let run = desk.judge_in(&french, &["a.cpp"]);
    assert_says(&run, 1, "Compile error\n    a.cpp: In function 'int main()':\n");
    assert_says(&run, 1, "Hint: it compiles with `--std c++20`");
    desk.put("a.cpp", "int\u{a0}main() {}");
    assert_says(&desk.judge_in(&french, &["a.cpp"]), 1, "Hint: line 1 has a no-break");
}

#[test]
#[ignore = "needs g++: make test-slow"]
fn characters_are_shown_as_they_were_typed() {
    let judge = |body: &str| {
        crate::desk::judge("a.cpp", format!("#include <cstdio>\nint main() {{ {body} }}"), &[])
    };
    let wide = judge("int n = 0；");
    assert_says(&wide, 1, "Hint: line 2 has `；` (U+FF1B), which is not the ASCII `;`");
    assert_says(&wide, 1, "operator\"\"；");
    // gcc takes this comma for a letter, and complains of `b` alone.
    assert_says(&judge("int a，b; return b;"), 1, "line 2 has `，` (U+FF0C)");
    assert_says(&judge("return 行数;"), 1, "error: '行数' was not declared");
    assert_says(&judge(r#"int 行数; printf("x%d", 行数);"#), 1, "`行数` is used before");
    assert_says(&judge(r#"return f("\U0000ff1b");"#), 1, r#"f("\U0000ff1b")"#);
}

#[test]
#[ignore = "needs g++: make test-slow"]
fn the_compiler_sees_no_path_of_the_users() {
    let desk = Desk::new();
    desk.put("题 1/解.cpp", PRINTS_2);
    let script = "case \"$* $TMPDIR $TMP $TEMP\" in */*|*解*) exit 1;; esac\nexec g++ \"$@\"";
    assert_says(&desk.judge_with("g++", script, &["题 1/解.cpp"]), 0, ACCEPTED);
}

#[test]
#[ignore = "needs g++: make test-slow"]
fn without_sanitizers_the_warnings_serve_and_there_is_nothing_to_check() {
    let plain = unless("*-fsanitize*", "exit 1");
    let source = "#include <cstdio>\nint main() { printf(\"%d\", 3LL); }";
    assert_finds(&judge_with(&plain, source, &[]), WARNING, "a.cpp", source, "`%lld`");
    assert_says(&judge_with(&plain, PRINTS_2, &["--check"]), 0, "There are no checks to run");
}

#[test]
#[ignore = "needs g++ with its sanitizers: make test-slow"]
fn an_address_sanitizer_that_is_missing_is_done_without() {
    let run = judge_with(&unless("*-fsanitize=address*", "exit 1"), OVERFLOWS, &[]);
    assert_finds(&run, FAULT, "a.cpp", OVERFLOWS, "overflowed");
}

#[test]
#[ignore = "needs g++ with its sanitizers: make test-slow"]
fn an_address_sanitizer_that_does_not_reach_main_is_done_without() {
    for fate in ["for (;;);", "*(volatile int *)0 = 0;"] {
        let broken = format!(
            "echo '__attribute__((constructor(101))) void fate() {{ {fate} }}' > fate.c; exec g++ \"$@\" fate.c"
        );
        let script = unless("*-fsanitize=address*", &broken);
        assert_finds(&judge_with(&script, OVERFLOWS, &[]), FAULT, "a.cpp", OVERFLOWS, "overflowed");
    }
}

/// Judges with an address sanitizer that meets `fate` before `main` on some starts, which are
/// counted from 0 as `start`.
#[cfg(target_os = "linux")]
fn judge_on_unsteady_starts(fails_if: &str, fate: &str, source: &str, flags: &[&str]) -> Run {
    // A confined program may write there.
    let starts = tempfile::NamedTempFile::new_in("/dev/shm").unwrap();
    let desk = Desk::new();
    desk.put("a.cpp", source);
    for (case, clues) in ["1 1 1 1 1", "1 1 1 1 1 1 1 1"].into_iter().enumerate() {
        desk.put(format!("data/{}.in", case + 2), format!("{}\n{clues}\n", 5 + 3 * case));
        desk.put(format!("data/{}.out", case + 2), "2");
    }
    // Beside the source, this passes for a line of the user's, as a global's set-up code does.
    desk.put(
        "fate.c",
        format!(
            r#"#include <stdio.h>
            __attribute__((constructor(101))) void fate() {{
                FILE *starts = fopen({:?}, "a");
                long start = ftell(starts);
                fputc('.', starts), fclose(starts);
                if ({fails_if}) {fate}
            }}"#,
            starts.path()
        ),
    );
    let linked = format!("exec g++ \"$@\" '{}/fate.c'", desk.path().to_str().unwrap());
    desk.judge_with("g++", &unless("*-fsanitize=address*", &linked), &[&["a.cpp"], flags].concat())
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs g++ with its sanitizers: make test-slow"]
fn a_start_that_fails_now_and_then_is_tried_again() {
    let (crash, check) = ("*(volatile int *)0 = 0;", &["--check"][..]);
    let clean = "\nThe checks found no fault on the 3 cases that passed.\n";
    for (fails_if, fate) in [("start % 4 != 3", crash), ("start == 1", "for (;;);")] {
        assert_says(&judge_on_unsteady_starts(fails_if, fate, PRINTS_2, check), 0, clean);
    }
    // Only the address sanitizer sees this, and only on the last case.
    let strays = "#include <cstdio>\nint *volatile a = new int[8];\n\
        int main() { volatile int cell = a[getchar() - 48]; puts(\"2\"); }";
    let run = judge_on_unsteady_starts("start % 2 == 0", crash, strays, check);
    assert_says(&run, 1, "a fault on 3, although it passed.");
    assert_says(&run, 1, "Fault:\n    a.cpp:3: ");
    let run = judge_on_unsteady_starts("start % 2 == 0", crash, OVERFLOWS, &[]);
    assert_finds(&run, FAULT, "a.cpp", OVERFLOWS, "overflowed");
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs g++ with its sanitizers: make test-slow"]
fn a_case_on_which_the_address_sanitizer_never_starts_is_not_called_checked() {
    let run = judge_on_unsteady_starts("start > 0", "__builtin__exit(1);", PRINTS_2, &["--check"]);
    assert_says(&run, 0, "\nMemory accesses were not checked");
}

#[test]
#[ignore = "needs g++ with its sanitizers: make test-slow"]
fn a_fault_before_main_that_comes_on_every_start_is_the_solutions() {
    let source = "#include <cstdio>\nint *volatile a = new int[2], cell = a[getchar() - 48];\n\
        int main() { puts(\"2\"); }";
    assert_says(&crate::desk::judge("a.cpp", source, &["--check"]), 1, "Fault:\n    a.cpp:2: ");
    let ends_early =
        "#include <cstdlib>\n#include <cstdio>\nint n = (puts(\"2\"), exit(0), 0); int main() {}";
    assert_says(&crate::desk::judge("a.cpp", ends_early, &["--check"]), 0, "\nThe checks found no");
}

#[test]
#[ignore = "needs clang 19 with libc++ and its sanitizers: make test-slow"]
fn clang_with_libcxx_takes_bits_stdcxx_and_is_understood() {
    let as_on_a_mac = "exec clang++-19 -stdlib=libc++ \"$@\"";
    let with = |body: &str| format!("#include <bits/stdc++.h>\nint main() {{ {body} }}");
    let right = with("std::map<int, std::vector<int> > none; std::cout << none.size() + 2;");
    for standard in ["gnu++17", "c++98", "c++20"] {
        assert_says(&judge_with(as_on_a_mac, &right, &["--std", standard]), 0, ACCEPTED);
    }
    let spare =
        with("getchar(); std::vector<int> v(2); v.reserve(9); std::cout << v[5] * 0 + v[4];");
    assert_finds(
        &judge_with(as_on_a_mac, &spare, &[]),
        FAULT,
        "a.cpp",
        &spare,
        "out of an array's bounds",
    );

    for (body, words) in [
        (r#"long long n; scanf("%d", &n);"#, "takes `%lld`"),
        (r#"int n; printf("x%d", n);"#, "`n` is used before"),
        (r#"int n; if (getchar() == 9) n = 1; printf("x%d", n);"#, "`n` may be used before"),
        (r#"int n; if (n = getchar()) puts("x");"#, "where `==` may be meant"),
        (r#"if (getchar() & 1 == 0) puts("x");"#, "before the bitwise operator"),
        (r#"if (getchar() == 9) printf("%d", 100000 * 100000);"#, "overflow"),
        (r#"if (getchar()); puts("x");"#, "guards nothing"),
    ] {
        let source = format!("#include <cstdio>\nint main() {{ {body} }}");
        assert_finds(&judge_with(as_on_a_mac, &source, &[]), WARNING, "a.cpp", &source, words);
    }
}
