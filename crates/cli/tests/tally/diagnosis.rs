//! A failure is traced to the user's own line.

#[cfg(unix)]
use crate::desk::Desk;
use crate::desk::judge;
use crate::{TALLY, assert_says};
use std::fs;
use tally_testkit::{Program, Run, root};

/// The first finding is on the second line of `source`, and says `words`.
#[track_caller]
fn assert_blames_line_2(name: &str, source: &str, words: &str) {
    let run = judge(name, source, &["--time-limit", "2"]);
    let code = source.lines().nth(1).unwrap();
    assert_says(&run, 1, &format!("Likely cause:\n    {name}:2: {code}\n"));
    let sentence = run.stdout.lines().skip_while(|&line| line != "Likely cause:").nth(2).unwrap();
    assert!(sentence.contains(words), "{}", run.stdout);
}

#[test]
fn rust_gets_overflow_checks() {
    let source = "fn main() { let bytes = std::hint::black_box([200u8, 100]);\n\
        println!(\"{}\", bytes.iter().sum::<u8>()); }";
    assert_blames_line_2("我的 解.rs", source, "attempt to add with overflow");
}

#[test]
fn a_passing_solution_is_left_in_peace() {
    let source = r#"fn main() { println!("{}", std::hint::black_box(255u8) + 3) }"#;
    let run = judge("a.rs", source, &[]);
    assert_says(&run, 0, "MB  1\n\nScore: 100");
}

#[test]
#[cfg(unix)]
#[ignore = "needs gcc and g++ with their sanitizers: make test-slow"]
fn common_mistakes_in_c_and_cpp_are_explained() {
    for (name, body, words) in [
        (
            "a.cpp",
            r#"int main() { int n; scanf("%d", &n); printf("%d", n * 2000000000); }"#,
            "An `int` overflowed: 2 * 2000000000",
        ),
        (
            "a.cpp",
            r#"int load(int *n) { scanf("%d", n); } int main() { int n; load(&n); puts("3"); }"#,
            "without a `return`",
        ),
        ("a.cpp", r#"int main() { long long n = 3; printf("%I64d", n); }"#, "takes `%lld`"),
        ("a.c", r#"void main() { puts("3"); }"#, "`main` must return `int`"),
        (
            "a.c",
            r#"int clue[2]; int main() { for (int i = 0; i < 3; i++) scanf("%d", clue + i); }"#,
            "the array `clue`",
        ),
        (
            "a.c",
            r#"int main() { int n, a[2] = {0}; scanf("%d", &n); printf("x%d", a[n]); }"#,
            "Index 2 is outside",
        ),
        (
            "a.c",
            r#"int f(int n) { volatile int a[99] = {n}; return f(n + 1) ^ a[0]; } int main() { return f(0); }"#,
            "stack overflowed",
        ),
    ] {
        assert_blames_line_2(name, &format!("#include <stdio.h>\n{body}\n"), words);
    }
    let in_the_library =
        "#include <vector>\nint main() { std::vector<int> v(2); return v[2] | 1; }";
    assert_blames_line_2("a.cpp", in_the_library, "past the end");
}

#[test]
#[cfg(unix)]
#[ignore = "needs g++ with its sanitizers: make test-slow"]
fn a_fault_comes_before_a_warning_and_may_be_in_a_header() {
    let desk = Desk::new();
    desk.put("math.h", "int square(int n) {\n\treturn n * n;\n}");
    desk.put("a.cpp", "#include <cstdio>\n#include \"math.h\"\nint main() { printf(\"%d %s\", square(1 << 20)); }");
    let run = desk.judge(&["a.cpp"]);
    assert_says(&run, 1, "Likely cause:\n    math.h:2: return n * n;\n    An `int` overflowed");
    assert_says(&run, 1, "Also:\n    a.cpp:3: ");
}

#[test]
#[ignore = "needs g++: make test-slow"]
fn noise_and_leaks_are_not_findings() {
    let source = "#include <cstdio>\nint *leak;\n\
        int main() { int unused; for (int i = 0; i < sizeof i; i++) leak = new int; puts(\"3\"); }";
    assert_says(&judge("a.cpp", source, &[]), 1, "Actual:\n    3\n\nScore: 0");
}

#[test]
#[cfg(unix)]
#[ignore = "needs g++: make test-slow"]
fn without_sanitizers_the_warnings_serve() {
    use std::os::unix::fs::PermissionsExt;
    let desk = Desk::new();
    desk.put(
        "g++",
        "#!/bin/sh\ncase \"$*\" in *-fsanitize*) exit 1;; esac\nPATH=${PATH#*:} exec g++ \"$@\"",
    );
    fs::set_permissions(desk.path().join("g++"), fs::Permissions::from_mode(0o755)).unwrap();
    desk.put("a.cpp", "#include <cstdio>\nint main() { printf(\"%d\", 3LL); }");
    let path = format!("{}:{}", desk.path().display(), std::env::var("PATH").unwrap());
    assert_says(&desk.judge_in(&[("PATH", &path)], &["a.cpp"]), 1, "Likely cause:\n    a.cpp:2: ");
}

#[test]
#[ignore = "needs g++: make test-slow"]
fn the_readme_shows_a_real_run() {
    let readme = fs::read_to_string(root().join("README.md")).unwrap();
    let (_, example) = readme.split_once("\n$ tally stress ").unwrap();
    let (args, shown) = example.split_once("```").unwrap().0.split_once('\n').unwrap();
    let mut tally = Program(&[TALLY, "stress"]).command();
    tally.args(args.split(' ')).current_dir(root());
    let run = Run::of(tally, "");
    assert_eq!(run.stdout.replace(TALLY, "tally").replace('\\', "/"), shown);
}
