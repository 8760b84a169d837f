//! Where a solution runs, and `--file-io`.

use crate::desk::{Desk, judge};
use crate::{MISTAKES, assert_says};
use std::fs;
use tally_bundle::Rustc;

const ACCEPTED: &str = "Accepted on 1 of 1";

const ON_FILES: &str = r#"fn main() {
    let input = std::fs::read_to_string("rows.in").unwrap();
    std::fs::write("rows.out", &input[..1]).unwrap();
}"#;

#[test]
fn a_source_leaves_the_users_files_alone() {
    let desk = Desk::new();
    desk.put("a.rs", ON_FILES);
    for name in ["rows.in", "rows.out"] {
        desk.put(name, "mine");
    }
    assert_says(&desk.judge(&["a.rs"]), 1, "`--file-io rows`");
    assert_says(&desk.judge(&["a.rs", "--file-io", "cols"]), 1, "`--file-io rows`");
    assert_says(&desk.judge(&["a.rs", "--file-io", "rows"]), 0, ACCEPTED);
    assert_eq!(fs::read(desk.path().join("rows.out")).unwrap(), b"mine");
}

#[test]
fn a_command_runs_in_the_current_folder_and_overwrites_nothing() {
    let (desk, program) = (Desk::new(), Rustc::with("").compile(ON_FILES).unwrap());
    let with_files = ["--file-io", "rows", "--", program.path.to_str().unwrap()];
    assert_says(&desk.judge(&with_files), 0, ACCEPTED);
    assert_eq!(desk.files(), 1);

    desk.put("rows.in", "mine");
    desk.judge(&with_files).assert_refusal("would overwrite");
    assert_says(&desk.judge(&with_files[2..]), 1, "WA");
    assert_eq!(fs::read(desk.path().join("rows.out")).unwrap(), b"m");
}

#[test]
#[ignore = "slow: make test-slow"]
fn the_output_file_is_judged_and_limited() {
    let file_io = ["--file-io", "rows"];
    assert_says(&judge("a.rs", "fn main() {}", &file_io), 1, "(it wrote no rows.out)");
    let flood = r#"use std::io::Write;
        fn main() {
            let mut file = std::fs::File::create("rows.out").unwrap();
            loop { file.write_all(&[b'2'; 4096]).unwrap() }
        }"#;
    assert_says(&judge("a.rs", flood, &file_io), 1, "OLE on 1");
}

/// The length counts, so this file need take no room.
#[test]
fn a_run_may_write_128_mb_of_files_or_as_much_as_its_output() {
    let with = |flags: &[&str], megabytes| {
        let solution = ["--", &MISTAKES, "unruly", "claim-the-disk", megabytes];
        Desk::new().judge(&[flags, &solution].concat())
    };
    assert_says(&with(&[], "127"), 0, ACCEPTED);
    assert_says(&with(&[], "129"), 1, "OLE on 1 (over 128 MB of files; the largest is log.txt)");
    assert_says(&with(&["--output-limit", "130"], "129"), 0, ACCEPTED);
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs gcc and unshare: make test-slow"]
fn no_endless_loop_fills_the_disk() {
    let desk = Desk::new();
    for (body, file) in [
        (r#"FILE *log = fopen("out.txt", "w"); for (;;) put(log, 1 << 16);"#, "out.txt)"),
        (
            r#"mkdir("../a", 0700); FILE *log = fopen("../a/b", "w"); for (;;) put(log, 1 << 16);"#,
            "b)",
        ),
        (r#"for (int i = 0;; i++) sprintf(text, "t%d", i), put(fopen(text, "w"), 0);"#, "t"),
    ] {
        let put = "void put(FILE *file, int bytes) {
            if (!file || fwrite(text, 1, bytes, file) < bytes) fputs(\"full\", stderr), exit(1);
            if (!bytes) fclose(file); }";
        let headers = "#include <stdio.h>\n#include <stdlib.h>\n#include <sys/stat.h>";
        desk.put("a.c", format!("{headers}\nchar text[1 << 16];\n{put}\nint main() {{ {body} }}"));
        let run = desk.judge_on_a_tmpfs("size=1g", "a.c --time-limit 20");
        assert_says(&run, 1, &format!("OLE on 1 (over 128 MB of files; the largest is {file}"));
        assert!(
            !run.stdout.contains("Standard error") && !run.stdout.contains("prints"),
            "{run:?}"
        );
    }
}

#[test]
#[ignore = "needs g++: make test-slow"]
fn freopen_earns_the_advice_only_where_it_is_in_force() {
    let with = |lines: &str| {
        format!(
            "#include <cstdio>\nint main() {{\n{lines}\nint n = 0; scanf(\"%d\", &n); printf(\"%d\", n); }}"
        )
    };
    let both = with(
        "#define TASK \"rows\"\nfreopen(TASK \".in\", \"r\", stdin); freopen(TASK \".out\", \"w\", stdout);",
    );
    assert_says(&judge("a.cpp", &both, &[]), 1, "`--file-io rows`");
    assert_says(&judge("a.cpp", &both, &["--file-io", "rows"]), 0, ACCEPTED);
    let if_there = with(
        "if (fopen(\"rows.in\", \"r\")) { freopen(\"rows.in\", \"r\", stdin); freopen(\"rows.out\", \"w\", stdout); }\nprintf(\"%d\", 3LL);",
    );
    let run = judge("a.cpp", if_there, &[]);
    assert_says(&run, 1, &format!("Actual:\n    32\n{}\n    a.cpp:4: ", crate::diagnosis::WARNING));

    let if_any = with(r#"if (fopen("in.txt", "r")) freopen("in.txt", "r", stdin); puts("wrong");"#);
    let run = judge("a.cpp", if_any, &[]);
    assert_says(&run, 1, "WA");
    assert!(!run.stdout.contains("--file-io"), "{}", run.stdout);

    let guarded =
        with("#ifndef ONLINE_JUDGE\nfreopen(\"rows.in\", \"r\", stdin);\n#endif\nputs(\"wrong\");");
    let run = judge("a.cpp", guarded, &[]);
    assert_says(&run, 1, "WA");
    assert!(!run.stdout.contains("--file-io"), "{}", run.stdout);
}

#[test]
#[ignore = "needs g++ and Python: make test-slow"]
fn headers_and_modules_beside_the_source_are_found() {
    let desk = Desk::new();
    desk.put("two.h", "const int two = 2;");
    desk.put("a.cpp", "#include <cstdio>\n#include \"two.h\"\nint main() { printf(\"%d\", two); }");
    desk.put("two.py", "two = 2");
    desk.put("a.py", "from two import two\nprint(two)");
    for source in ["a.cpp", "a.py"] {
        assert_says(&desk.judge(&[source]), 0, ACCEPTED);
    }
    assert_eq!(desk.files(), 5);
}
