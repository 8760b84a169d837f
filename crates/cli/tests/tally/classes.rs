//! Several solutions at once, and `--json`.

use crate::desk::Desk;
use serde_json::{Value, json};

const CLASS: [&str; 3] = ["张三.rs", "broken.rs", "wrong.rs"];

fn desk() -> Desk {
    let desk = Desk::new();
    for (name, body) in CLASS.into_iter().zip([r#"println!("2")"#, "missing()", r#"println!("3")"#])
    {
        desk.put(name, format!("fn main() {{ {body} }}"));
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
        json!({"solution": "broken.rs", "score": 0, "cases": [], "compile_error": null}),
        json!({"solution": "wrong.rs", "score": 0, "cases": cases("WA")}),
    ];
    assert_eq!(lines, expected);
}
