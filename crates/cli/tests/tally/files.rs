//! Where a solution runs, and `--file-io`.

use crate::assert_says;
use crate::desk::{Desk, judge};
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
