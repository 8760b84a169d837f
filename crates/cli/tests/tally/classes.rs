//! Several solutions at once, and `--json`.

use crate::assert_says;
use crate::desk::Desk;
use serde_json::{Value, json};

const CLASS: [&str; 3] = ["张三.rs", "broken.rs", "wrong.rs"];

/// A program that reads its input, so that it is told of something else.
fn reading_then(body: &str) -> String {
    format!("fn main() {{ std::io::stdin().lines().count();\n{body} }}")
}

fn desk() -> Desk {
    let desk = Desk::new();
    for (name, body) in CLASS.into_iter().zip([r#"println!("2")"#, "missing()", r#"println!("3")"#])
    {
        desk.put(name, reading_then(body));
    }
    desk
}

#[test]
fn each_solution_gets_one_row() {
    let run = desk().judge(&CLASS);
    let table = "\
Solution   Score      Passed  First failure
张三.rs      100      1 of 1  none
broken.rs      0      0 of 1  Compile error
wrong.rs       0      0 of 1  WA on 1

broken.rs: broken.rs:2: error[E0425]: cannot find function `missing` in this scope
wrong.rs: expected `2`, got `3`.
";
    assert_eq!((run.code, run.stdout.as_str()), (Some(1), table));
    assert_eq!(desk().judge(&[CLASS[0], CLASS[0]]).code, Some(0));
}

#[test]
fn json_is_one_line_for_each_solution_and_nothing_else() {
    let run = desk().judge(&[&CLASS[..], &["--json"]].concat());
    assert_eq!(run.code, Some(1));
    let mut lines: Vec<Value> =
        run.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    for line in [0, 2] {
        let case = &mut lines[line]["cases"][0];
        assert!(case["cpu_ms"].take().is_u64() && case["memory_mb"].take().as_f64().unwrap() > 0.0);
    }
    assert!(
        lines[1]["compile_error"]
            .take()
            .as_str()
            .unwrap()
            .contains("cannot find function `missing`")
    );
    let cases =
        |verdict| json!([{"name": "1", "verdict": verdict, "cpu_ms": null, "memory_mb": null}]);
    let expected = [
        json!({"solution": "张三.rs", "score": 100, "cases": cases("AC")}),
        json!({"solution": "broken.rs", "score": 0, "cases": [], "compile_error": null, "reason": "broken.rs:2: error[E0425]: cannot find function `missing` in this scope"}),
        json!({"solution": "wrong.rs", "score": 0, "cases": cases("WA"), "reason": "expected `2`, got `3`."}),
    ];
    assert_eq!(lines, expected);
}

#[test]
fn a_reason_names_the_cause_that_one_run_shows() {
    let desk = Desk::new();
    desk.put("files.rs", r#"fn main() { std::fs::copy("rows.in", "rows.out").ok(); }"#);
    desk.put("panics.rs", reading_then(r#"panic!("no rows")"#));
    desk.put("chatty.rs", reading_then(r#"println!("ans\n2")"#));
    let run = desk.judge(&["files.rs", "panics.rs", "chatty.rs"]);
    assert_says(&run, 1, "got nothing. It never read its input. It uses files: `--file-io rows`");
    assert_says(&run, 1, ": 101. panics.rs:2: It panicked: no rows.\n");
    assert_says(&run, 1, r"chatty.rs: expected `2`, got `ans\n2`. The right number is there.");
}

#[test]
fn a_file_that_is_no_source_gets_a_row() {
    let desk = desk();
    desk.put("mines.exe", "MZ");
    let run = desk.judge(&["mines.exe", CLASS[0]]);
    assert_says(&run, 1, "0 of 1  Compile error\n");
    assert_says(&run, 1, "\nmines.exe: mines.exe is not a file of C (.c)");
    assert_says(&run, 1, "\n张三.rs      100      1 of 1  none\n");
}

#[test]
#[ignore = "slow: make test-slow"]
fn a_folder_is_passed_over() {
    let desk = desk();
    let run = desk.judge(&["data", CLASS[0]]);
    let table = "Solution  Score      Passed  First failure\n张三.rs     100      1 of 1  none\n";
    let warning = "warning: data is a folder, so it is left out\n";
    assert_eq!((run.code, &*run.stdout, &*run.stderr), (Some(0), table, warning));
    for other in [".", "data/1.in"] {
        let run = desk.judge(&["data", other]);
        assert_eq!((run.code, &*run.stdout), (Some(2), ""));
        assert!(run.stderr.contains("\nerror: no source is left"), "{run:?}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn names_in_gbk_stay_apart() {
    use std::ffi::OsStr;
    use std::os::unix::ffi::OsStrExt;
    let desk = Desk::new();
    let [first, second] = [b"\xd5\xc5.rs", b"\xc0\xee.rs"].map(|name| OsStr::from_bytes(name));
    desk.put(first, r#"fn main() { println!("2") }"#);
    desk.put(second, "?");
    desk.put(OsStr::from_bytes(b"data/\xd2\xbb.in"), "2 1 1");
    desk.put(OsStr::from_bytes(b"data/\xd2\xbb.out"), "2");
    let table = desk.judge_in(&[], &[first, second]);
    assert_says(&table, 1, "\n\\xd5\\xc5.rs    100      2 of 2  none\n\\xc0\\xee.rs      0 ");
    let json = desk.judge_in(&[], &[second, "--json".as_ref()]);
    assert_says(&json, 1, r#"{"solution":"\\xc0\\xee.rs","#);
}
