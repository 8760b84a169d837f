//! Each kind of source file compiles, runs, and shows its compiler's words.

use crate::assert_says;
use crate::desk::{Desk, GBK, judge};
use tally_testkit::utf16;

const ACCEPTED: &str = "Accepted on 1 of 1";

/// `prints_2` is a whole program, and `complaint` is what its compiler says of rubbish.
pub fn check(extension: &str, prints_2: &str, complaint: &str) {
    let name = format!("扫雷 $(a); 'b'.{extension}");
    assert_says(&judge(&name, format!("\u{feff}{prints_2}\r\n"), &[]), 0, ACCEPTED);
    let broken = judge(&name, "this is ? rubbish\n", &[]);
    assert_says(&broken, 1, "Compile error\n");
    assert_says(&broken, 1, complaint);
    assert_asks_for_utf8(&name, utf16(prints_2, u16::to_le_bytes));
}

fn assert_asks_for_utf8(name: &str, source: Vec<u8>) {
    let line = format!("Compile error: {name} is not UTF-8 text; save it as UTF-8\n");
    let run = judge(name, source, &[]);
    assert_eq!((run.code, run.stdout), (Some(1), line));
}

#[test]
fn rust() {
    let source = r#"fn main() { std::env::var("ONLINE_JUDGE").unwrap(); println!("2") }"#;
    check("rs", source, "error: expected");
    assert_asks_for_utf8("a.rs", [b"fn main() {} // ", GBK].concat());
}

#[test]
fn a_source_gets_a_stack_as_large_as_the_memory() {
    let source = r#"use std::hint::black_box;
        fn depth(n: u32) -> u32 {
            let frame = black_box([1u8; 100]);
            if n == 0 { 0 } else { black_box(depth(n - 1)) + u32::from(black_box(&frame)[0]) }
        }
        fn main() { println!("{}", depth(500_000) / 250_000) }"#;
    if crate::allows_a_large_stack() {
        assert_says(&judge("a.rs", source, &[]), 0, ACCEPTED);
    }
}

#[test]
fn warnings_do_not_hide_an_error() {
    let unused: String = (0..20).map(|i| format!("use std::fmt as unused{i};\n")).collect();
    assert_says(
        &judge("a.rs", unused + "fn main() { let _: u8 = \"\"; }", &[]),
        1,
        "mismatched types",
    );
}

#[test]
fn a_missing_compiler_is_named() {
    let desk = Desk::new();
    desk.put("a.java", "");
    desk.judge_in(&[("PATH", "")], &["a.java"])
        .assert_refusal("needs Java to be installed: cannot run javac");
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
    let source = "#include <iostream>\nint main() { std::cout << 2; }";
    for extension in ["cpp", "C"] {
        check(extension, source, "error: expected");
    }
    assert_says(&judge("a.cpp", [source.as_bytes(), b" // ", GBK].concat(), &[]), 0, ACCEPTED);
    let typo = judge("a.cpp", [b"int main() { return 0 } // ", GBK].concat(), &[]);
    assert_says(&typo, 1, "error: expected");
    assert_asks_for_utf8("a.cpp", utf16(source, u16::to_le_bytes).split_off(2));
}

#[test]
#[ignore = "needs gcc and g++: make test-slow"]
fn another_standard_is_suggested_and_can_be_chosen() {
    let clash =
        "#include <iostream>\nusing namespace std;\nint data = 2;\nint main() { cout << data; }";
    let modern =
        "#include <bit>\n#include <cstdio>\nint main() { printf(\"%d\", std::popcount(3u)); }";
    let ancient =
        "#include <stdio.h>\nint restrict = 2;\nint main() { printf(\"%d\", restrict); return 0; }";
    let old = clash.replace("data", "next");
    let let_chain = r#"fn main() { if let Some(n) = Some(2) && n > 1 { println!("{n}") } }"#;
    for (name, source, standard) in [
        ("a.cpp", clash, "c++14"),
        ("a.cpp", modern, "c++20"),
        ("a.cpp", &old, "c++98"),
        ("a.c", ancient, "c89"),
        ("a.rs", let_chain, "2024"),
    ] {
        let refused = judge(name, source, &[]);
        assert_says(&refused, 1, &format!("\nHint: it compiles with `--std {standard}`\n"));
        assert!(refused.stdout.starts_with("Compile error\n") && refused.stdout.ends_with("`\n"));
        assert_says(&judge(name, source, &["--std", standard]), 0, ACCEPTED);
    }
}

#[test]
#[ignore = "needs g++: make test-slow"]
fn warnings_neither_excuse_an_error_nor_bury_it() {
    let noise: String = (0..30).map(|i| format!("int unreturned{i}() {{}}\n")).collect();
    let run = judge("a.cpp", noise + "int limits[] = {1e9, 2};\nint main() {}", &[]);
    assert_says(&run, 1, "\n    a.cpp:31:17: error: narrowing");
    assert!(!run.stdout.contains("unreturned"), "{}", run.stdout);
}

#[test]
#[ignore = "needs Python: make test-slow"]
fn python() {
    check("py", "print(input())", "SyntaxError");
    assert_asks_for_utf8("a.py", [b"print(2)\n\n\n# ", GBK].concat());
    assert_says(&judge("a.py", [b"# coding: gbk\nprint(2) # ", GBK].concat(), &[]), 0, ACCEPTED);
    let declared_but_broken = [b"# coding: gbk\nprint 2 # ", GBK].concat();
    assert_says(&judge("a.py", declared_but_broken, &[]), 1, "SyntaxError: Missing parentheses");
    assert_says(&judge("a.py", "\nprint([][2])", &[]), 1, "a.py\", line 2");
    assert_says(&judge("a.py", "\nprint 2", &[]), 1, "File \"a.py\", line 2");
    let in_one_line = judge("a.py", "\nprint 2", &["--json"]);
    assert_says(&in_one_line, 1, r#""reason":"a.py:2: SyntaxError: Missing parentheses"#);
}

#[test]
#[cfg(unix)]
#[ignore = "needs Python: make test-slow"]
fn python_is_refused_only_what_it_refuses_itself() {
    let desk = Desk::new();
    for heading in ["# coding: utf-8\n# ", "# coding: gbk ", "# coding: gbk\n# ", "# "] {
        desk.put("a.py", [heading.as_bytes(), GBK, b"\nprint(2)"].concat());
        let runs = desk.judge(&["--", "python3", "a.py"]).code == Some(0);
        assert_says(
            &desk.judge(&["a.py"]),
            i32::from(!runs),
            if runs { ACCEPTED } else { "Compile error" },
        );
    }
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs Python: make test-slow"]
fn forks_and_threads_are_not_charged_for_memory_that_they_do_not_use() {
    let forks = "import os, time\nheld = b'x' * (100 << 20)\n\
        is_first = os.fork() and os.fork() and os.fork()\ntime.sleep(0.3)\nif is_first: print(2)";
    let thread = "import threading\nthreading.Thread(target=print, args=[2]).start()";
    for (text, megabytes) in [(forks, "256"), (thread, "100000000")] {
        assert_says(&judge("a.py", text, &["--memory-limit", megabytes]), 0, ACCEPTED);
    }
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs gcc: make test-slow"]
fn a_thread_that_outlives_main_is_stopped_for_its_memory() {
    let source = r#"#include <pthread.h>
        #include <stdio.h>
        #include <stdlib.h>
        #include <string.h>
        #include <unistd.h>
        char *held;
        void *eat(void *unused) {
            usleep(100000);
            memset(held = malloc(200 << 20), 1, 200 << 20);
            sleep(8);
            fputs("not stopped", stderr);
            return 0;
        }
        int main() { pthread_t thread; pthread_create(&thread, 0, eat, 0); pthread_exit(0); }"#;
    let run = judge("a.c", source, &["--memory-limit", "64"]);
    assert_says(&run, 1, "First failure: MLE");
    assert!(!run.stdout.contains("not stopped"));
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs gcc: make test-slow"]
fn memory_that_a_vfork_child_borrows_counts_once_and_a_forks_own_counts_too() {
    let source = r#"#include <stdio.h>
        #include <string.h>
        #include <sys/wait.h>
        #include <unistd.h>
        char table[20 << 20];
        int main() {
            memset(table, 1, sizeof table);
            if (!FORK()) { memset(table, 2, sizeof table); sleep(1); _exit(0); }
            wait(0);
            puts("2");
        }"#;
    let with = |fork| judge("a.c", source.replace("FORK", fork), &["--memory-limit", "32"]);
    assert_says(&with("vfork"), 0, ACCEPTED);
    assert_says(&with("fork"), 1, "First failure: MLE");
}

#[test]
#[cfg(unix)]
#[ignore = "needs gcc: make test-slow"]
fn children_count_even_if_nobody_waits_for_them() {
    let source = r#"#include <signal.h>
        #include <stdio.h>
        #include <sys/wait.h>
        #include <time.h>
        #include <unistd.h>
        int main() {
            signal(SIGCHLD, SIG_IGN);
            for (int child = 0; child < 6; child++) {
                if (!fork()) { while (clock() < CLOCKS_PER_SEC * 3 / 10); _exit(0); }
                wait(0);
            }
            puts("2");
        }"#;
    assert_says(&judge("a.c", source, &["--time-limit", "1"]), 1, "First failure: TLE");
}
