//! A failure is traced to the user's own line.

use crate::desk::{Desk, judge};
use crate::{TALLY, assert_says};
use std::fs;
use tally_testkit::{Program, Run, root};

pub const FAULT: &str = "Likely cause:";
pub const WARNING: &str = "The compiler warns, perhaps of something else:";

/// The first finding under `heading` is on the second line of `source`, and says `words`.
#[track_caller]
pub fn assert_finds(run: &Run, heading: &str, name: &str, source: &str, words: &str) {
    let code = source.lines().nth(1).unwrap();
    assert_says(run, 1, &format!("{heading}\n    {name}:2: {code}\n"));
    let sentence = run.stdout.lines().skip_while(|&line| line != heading).nth(2).unwrap();
    assert!(sentence.contains(words), "{}", run.stdout);
    assert_eq!(run.stdout.contains(FAULT), heading == FAULT, "{}", run.stdout);
}

#[track_caller]
fn assert_blames_line_2(name: &str, source: &str, words: &str) {
    assert_finds(&judge(name, source, &[]), FAULT, name, source, words);
}

#[test]
fn rust_gets_overflow_checks() {
    let source = "fn main() { let bytes = std::io::read_to_string(std::io::stdin()).unwrap().repeat(2);\n\
        println!(\"{}\", bytes.bytes().sum::<u8>()); }";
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
            r#"int f(int n) { volatile int a[99] = {n}; return f(n + 1) ^ a[0]; } int main() { return f(getchar()); }"#,
            "stack overflowed",
        ),
        (
            "a.c",
            r#"void *malloc(size_t); int main() { volatile char *a = malloc(1L << 50); a[0] = getchar(); }"#,
            "This asks for 1048576 GB of memory, which was refused.",
        ),
        (
            "a.c",
            r#"void *malloc(size_t); int main() { volatile char *a = malloc(getchar() - 51); a[0] = 1; }"#,
            "a size that is negative, or has overflowed.",
        ),
        (
            "a.c",
            r#"void *calloc(size_t, size_t); int main() { volatile int *a = calloc(getchar() - 51, 4); a[0] = 1; }"#,
            "a size that is negative, or has overflowed.",
        ),
        (
            "a.c",
            r#"void *malloc(size_t); int main() { volatile char *a = malloc(getchar() - 51UL >> 1); a[0] = 1; }"#,
            "This asks for 8589934592 GB of memory",
        ),
    ] {
        assert_blames_line_2(name, &format!("#include <stdio.h>\n{body}\n"), words);
    }
    let in_the_library = "#include <bits/stdc++.h>\nint main() { std::vector<int> v(2); return v[getchar() - 48] | 1; }";
    assert_blames_line_2("a.cpp", in_the_library, "outside its container");
}

#[test]
#[ignore = "needs gcc and g++: make test-slow"]
fn a_warning_is_not_called_the_cause() {
    for (name, body, words) in [
        ("a.cpp", r#"int main() { long long n = 3; printf("%I64d", n); }"#, "takes `%lld`"),
        // No `&` would mend these two.
        ("a.c", r#"int main() { printf("%s", 0); }"#, "does not fit its arguments"),
        ("a.c", r#"int main() { double x; scanf("%d", &x); }"#, "does not fit its arguments"),
        ("a.c", r#"void main() { puts("3"); }"#, "`main` must return `int`"),
        ("a.c", r#"int main() { if (getchar()); puts("3"); }"#, "guards nothing"),
    ] {
        let source = format!("#include <stdio.h>\n{body}\n");
        assert_finds(&judge(name, &source, &[]), WARNING, name, &source, words);
    }
}

#[test]
#[cfg(unix)]
#[ignore = "needs gcc, g++ and clang 19 with their sanitizers: make test-slow"]
fn a_warning_on_the_faulty_line_comes_first_unless_it_says_the_same() {
    let desk = Desk::new();
    let missing = "The compiler warns: This format needs a variable's address, but gets a value. \
        Most likely `&` is missing.\n    This uses an address that is not valid";
    for (name, line, said) in [
        ("a.c", r#"int main() { scanf("%d", a[0]); }"#, missing),
        ("a.cpp", r#"int main() { long long n = a[0]; scanf("%d", n); }"#, missing),
        // The line before earns the same warning, but never runs.
        ("a.c", "void f() { scanf(\"%d\", a[1]); }\nint main() { scanf(\"%d\", a[0]); }", missing),
        // The constant does not fit, which is another mistake than the index.
        (
            "a.c",
            "int main() { return a[getchar() - 48] = 10000000000; }",
            "The compiler warns: In its words",
        ),
        ("a.c", "int main() { return getchar() / 0; }", "This is undefined behaviour: division"),
        ("a.c", "int main() { return getchar() << 40; }", "This is undefined behaviour: shift"),
        ("a.c", "int main() { return a[2] = getchar(); }", "Index 2 is outside"),
        ("a.cpp", "int f() { getchar(); } int main() { f(); }", "This function can end without"),
    ] {
        desk.put(name, format!("#include <stdio.h>\nint a[2];\n{line}\n"));
        let (gcc, code) = (if name == "a.c" { "gcc" } else { "g++" }, line.lines().last().unwrap());
        for compiler in [gcc, "clang++-19"] {
            let run = desk.judge_with(gcc, &format!("exec {compiler} \"$@\""), &[name]);
            assert_says(&run, 1, &format!(": {code}\n    {said}"));
            assert!(!run.stdout.contains(WARNING), "{run:?}");
        }
    }
}

#[test]
#[cfg(unix)]
#[ignore = "needs gcc and clang 19: make test-slow"]
fn the_size_of_an_array_parameter_earns_a_warning() {
    let desk = Desk::new();
    let source = "#include <stdio.h>\nint bytes(int a[3]) { return sizeof(a); }\n\
        int main() { printf(\"%d\", bytes(0)); }";
    desk.put("a.c", source);
    for compiler in ["gcc", "clang-19"] {
        let run = desk.judge_with("gcc", &format!("exec {compiler} \"$@\""), &["a.c"]);
        assert_finds(&run, WARNING, "a.c", source, "is the size of a pointer, not of the array");
    }
}

#[test]
#[cfg(unix)]
#[ignore = "needs gcc and clang 19: make test-slow"]
fn the_size_of_a_pointer_earns_a_warning() {
    let desk = Desk::new();
    for (name, compilers) in [("a.c", ["gcc", "clang-19"]), ("a.cpp", ["g++", "clang++-19"])] {
        let source = "#include <string.h>\n\
            int main() { int a[9], *p = a; memset(p, 0, sizeof(p)); return 0; }";
        desk.put(name, source);
        for compiler in compilers {
            let run = desk.judge_with(compilers[0], &format!("exec {compiler} \"$@\""), &[name]);
            assert_finds(&run, WARNING, name, source, "a pointer, not of what it points to");
        }
    }
    // gcc gives the same warning here, where no pointer's size is taken.
    let source = "#include <string.h>\n\
        char to[9], from[5]; int main() { strncpy(to, from, sizeof from); return 0; }";
    desk.put("a.c", source);
    assert_finds(&desk.judge(&["a.c"]), WARNING, "a.c", source, "In its words: ");
}

#[test]
fn rust_may_have_modules_beside_it() {
    let desk = Desk::new();
    desk.put(
        "a.rs",
        "mod sum;\nfn main() { std::io::stdin().lines().count(); println!(\"{}\", sum::of(200)) }",
    );
    desk.put("sum.rs", "pub fn of(n: u8) -> u8 {\n    std::hint::black_box(n) + 100\n}");
    assert_says(&desk.judge(&["a.rs"]), 1, "Likely cause:\n    sum.rs:2: ");
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs gcc with its sanitizers: make test-slow"]
fn no_name_hides_a_finding() {
    use std::ffi::OsStr;
    use std::os::unix::ffi::OsStrExt;
    let desk = Desk::new();
    for (folder, shown) in
        [(&b"a 12:30"[..], "a 12:30"), (b"\xd5\xc5\xc8\xfd", r"\xd5\xc5\xc8\xfd")]
    {
        let file = |name: &[u8]| OsStr::from_bytes(&[folder, b"/", name].concat()).to_owned();
        let source = file(&[folder, b".c"].concat());
        desk.put(
            file(b"lib/m.h"),
            "int getchar(), square(int n);\nint square(int n) { return n * n; }",
        );
        desk.put(
            &source,
            "#include \"lib/m.h\"\nvolatile int n; void main() { n = square(getchar() << 20); }",
        );
        let run = desk.judge_in(&[], &[source]);
        assert_says(&run, 1, &format!("{FAULT}\n    {shown}/lib/m.h:2: "));
        assert_says(&run, 1, &format!("{WARNING}\n    {shown}/{shown}.c:2: "));
    }
}

/// A diagnosis in quadratic time would outlast the patience of `Run`.
#[test]
#[ignore = "needs gcc and Python: make test-slow"]
fn output_that_looks_like_a_report_is_no_finding() {
    let in_c = r#"#include <stdio.h>
        int main() { for (int i = 0; i < 99999; i++) fprintf(stderr, "step 1: runtime error: %d\n", i); }"#;
    let in_python =
        "import sys\nfor i in range(99999): print('runtime error:', i, file=sys.stderr)";
    for (name, source) in [("a.c", in_c), ("a.py", in_python)] {
        let run = judge(name, source, &[]);
        assert_says(&run, 1, "runtime error: 99998\nWhat the answers show:");
        assert_says(&run, 1, "in its only run.\n\nScore: 0");
    }
}

#[test]
#[cfg(unix)]
#[ignore = "needs g++ with its sanitizers: make test-slow"]
fn a_fault_comes_before_a_warning_and_may_be_in_a_header() {
    let desk = Desk::new();
    desk.put("math.h", "int square(int n) {\n\treturn n * n;\n}");
    desk.put(
        "a.cpp",
        "#include <cstdio>\n#include \"math.h\"\nint main() { printf(\"%lld\", square(getchar() << 20)); }",
    );
    let run = desk.judge(&["a.cpp"]);
    assert_says(&run, 1, "Likely cause:\n    math.h:2: return n * n;\n    An `int` overflowed");
    assert_says(&run, 1, &format!("{WARNING}\n    a.cpp:3: "));
}

#[test]
#[ignore = "needs g++: make test-slow"]
fn noise_and_leaks_are_not_findings() {
    let source = "#include <cstdio>\nint *leak;\n\
        int main() { int unused; for (int i = 0; i < sizeof i; i++) leak = new int(getchar()); puts(\"3\"); }";
    assert_says(&judge("a.cpp", source, &[]), 1, "Actual:\n    3\n\nScore: 0");
}

#[test]
#[ignore = "needs g++: make test-slow"]
fn the_readme_shows_a_real_run() {
    let readme = fs::read_to_string(root().join("README.md")).unwrap();
    let (_, example) = readme.split_once("\n$ tally stress ").unwrap();
    let (args, shown) = example.split_once("```").unwrap().0.split_once('\n').unwrap();
    let mut tally = Program(&[*TALLY, "stress"]).command();
    tally.args(args.split(' ')).current_dir(root());
    let run = Run::of(tally, "");
    assert_eq!(run.stdout.replace(*TALLY, "tally").replace('\\', "/"), shown);
}
