//! A machine that is short of something is named, and the solution is not blamed.

use crate::desk::Desk;
use crate::{MISTAKES, TALLY, assert_says};
use tally_testkit::{Program, Run};

/// Judges the sample under a `ulimit`, with the desk as the temporary folder.
fn judge_under(limit: &str, desk: &Desk, args: &[&str]) -> Run {
    let script = format!("ulimit {limit}; exec \"$@\"");
    let mut shell = Program(&["bash", "-c", &script, "bash", *TALLY, "judge", "mines"]).command();
    shell.args(["--cases", "data", "--time-limit", "20"]).args(args);
    shell.current_dir(desk.path()).env("TMPDIR", desk.path());
    Run::of(shell, "")
}

fn complaint(desk: &Desk) -> String {
    format!("cannot write in the temporary folder {}: ", desk.path().to_str().unwrap())
}

#[test]
fn a_full_temporary_folder_is_no_compile_error() {
    let desk = Desk::new();
    desk.put("a.rs", r#"fn main() { println!("2") }"#);
    for limit in ["-f 0", "-f 100"] {
        judge_under(limit, &desk, &["a.rs"]).assert_refusal(&complaint(&desk));
    }
}

#[test]
#[ignore = "needs g++ with its sanitizers: make test-slow"]
fn a_nearly_full_temporary_folder_is_no_lack_of_sanitizers() {
    let desk = Desk::new();
    let source = "#include <iostream>\n#include <map>\n\
        int main() { std::map<int, int> m; std::cin >> m[0]; std::cout << m[0]; }";
    desk.put("a.cpp", source);
    assert_says(&judge_under("-f 50", &desk, &["a.cpp"]), 0, "Accepted on 1 of 1");
    let run = judge_under("-f 50", &desk, &["a.cpp", "--check"]);
    assert!(run.code == Some(2) && run.stderr.contains(&complaint(&desk)), "{run:?}");
}

#[test]
#[ignore = "needs g++ with its sanitizers, and unshare: make test-slow"]
fn nor_is_one_that_has_no_room_for_a_second_copy_of_a_table() {
    let desk = Desk::new();
    let main = r#"int main() { printf("%lld", 2 + table[getchar()]++); }"#;
    desk.put("a.cpp", format!("#include <cstdio>\nlong long table[5000000] = {{1}};\n{main}"));
    assert_says(&desk.judge_on_a_tmpfs("size=100m", "a.cpp"), 0, "Accepted on 1 of 1");
    let run = desk.judge_on_a_tmpfs("size=100m", "a.cpp --check");
    assert!(run.code == Some(2) && run.stderr.contains("MB of free space are needed"), "{run:?}");
    assert!(!run.stdout.contains("checks"), "{run:?}");
}

#[test]
#[ignore = "slow: make test-slow"]
fn folders_that_nest_deeper_than_files_may_be_open_are_measured_and_removed() {
    let desk = Desk::new();
    for (megabytes, code, verdict) in [("1", 0, "AC "), ("129", 1, "the largest is log.txt")] {
        let solution = ["--", &MISTAKES, "unruly", "nest-1500-folders", megabytes];
        assert_says(&judge_under("-n 256", &desk, &solution), code, verdict);
        assert_eq!(desk.files(), 1);
    }
}

#[test]
fn a_small_stack_is_named_beside_a_crash() {
    let run = judge_under("-s 8192", &Desk::new(), &["--", &MISTAKES, "unruly", "recurse"]);
    assert_says(&run, 1, "; `ulimit -Hs` allows only 8 MB of stack)");
    let other_crash = judge_under("-s 8192", &Desk::new(), &["--", "sh", "-c", "kill -FPE $$"]);
    assert_says(&other_crash, 1, "(SIGFPE)");
    assert!(!other_crash.stdout.contains("ulimit"), "{other_crash:?}");
}

#[test]
#[ignore = "needs g++ with its sanitizers, Java and Python: make test-slow"]
fn the_temporary_folder_may_have_any_name() {
    let (desk, name) = (Desk::new(), r#"12:30 Tom's "tmp""#);
    desk.put(format!("{name}/kept"), "");
    desk.put("a.py", "from mine import two\nprint(two)");
    desk.put("mine.py", "two = 2");
    desk.put(
        "a.java",
        "class Main { public static void main(String[] a) { System.out.print(2); } }",
    );
    desk.put(
        "a.cpp",
        "#include <cstdio>\nint a[2];\nint main() { a[getchar() - 48] = 0; puts(\"2\"); }",
    );
    let folder = desk.path().join(name);
    let judge = |args| desk.judge_in(&[("TMPDIR", folder.to_str().unwrap())], args);
    assert_says(&judge(&["a.py", "a.java"][..]), 0, "a.java      100");
    assert_says(&judge(&["a.cpp", "--check"]), 1, "Index 2 is outside this array");
}

#[test]
#[ignore = "needs g++ with its sanitizers: make test-slow"]
fn checks_that_cannot_start_are_not_claimed() {
    let desk = Desk::new();
    let main = r#"int main() { volatile int *volatile a = new int[2]; a[getchar() - 48] = 0; puts("2"); }"#;
    desk.put("a.cpp", format!("#include <cstdio>\n{main}"));
    assert_says(&desk.judge(&["a.cpp", "--check"]), 1, "out of an array's bounds");
    let run = judge_under("-v 4000000", &desk, &["a.cpp", "--check"]);
    assert_says(&run, 0, "\nMemory accesses were not checked: the address sanitizer does not");
    assert_says(&run, 0, "The other checks found no fault on the 1 case");
    let json = judge_under("-v 4000000", &desk, &["a.cpp", "--check", "--json"]);
    assert_says(&json, 0, r#""result":"clean","cases":1,"stopped":0,"memory_unchecked":true}"#);
}
