//! A solution that never reads its input is told so, and then where it reads or where it crashed.

use crate::assert_says;
use crate::desk::Desk;
use tally_testkit::Run;

const NEVER_READ: &str = "It never read its input: both runs left it untouched.\n";
const MAY_BE_RIGHT: &str =
    "A line after the one that should read the input may be right, and fail only for lack of it.";

/// Holds the sample and a board of one row, whose answers are 2 and 1.
fn desk_with(files: &[(&str, &str)]) -> Desk {
    let desk = Desk::new();
    for (name, text) in [("data/2.in", "1\n0\n"), ("data/2.out", "1\n")].iter().chain(files) {
        desk.put(name, text);
    }
    desk
}

fn judge(files: &[(&str, &str)], args: &[&str]) -> Run {
    desk_with(files).judge(args)
}

#[track_caller]
fn assert_lacks(run: &Run, false_leads: &[&str]) {
    for words in false_leads {
        assert!(!run.stdout.contains(words), "{words:?} in:\n{}", run.stdout);
    }
}

/// It is told that it read nothing, and this cause alone.
#[track_caller]
fn assert_cause(run: &Run, cause: &str) {
    assert_says(run, 1, &format!("left it untouched.\nLikely cause:\n    {cause}\n"));
    assert_lacks(run, &["layout", "Look for", "Also", "The compiler warns", MAY_BE_RIGHT]);
}

#[track_caller]
fn assert_reads(run: &Run, file: &str) {
    assert_cause(run, &format!("It reads {file} instead of standard input."));
}

#[test]
fn an_input_typed_into_the_source() {
    let run = judge(&[("a.rs", r#"fn main() { println!("{}", [1, 1][0]) }"#)], &["a.rs"]);
    assert_says(&run, 1, NEVER_READ);
    assert!(!run.stdout.contains("layout") && !run.stdout.contains("Likely"), "{}", run.stdout);
}

#[test]
#[cfg(unix)]
fn a_command() {
    assert_says(&judge(&[], &["--", "echo", "1"]), 1, NEVER_READ);
}

/// With `echo $$`, each run has a number of its own.
#[cfg(unix)]
fn assert_never_read(script: &str) {
    let call = ["--time-limit", "0.1", "--", "sh", "-c", script];
    let run = judge(&[], &call);
    assert_says(&run, 1, NEVER_READ);
    assert_lacks(&run, &["loop", "Run again", "Likely cause"]);
    assert_says(&judge(&[], &[&["--json"], &call[..]].concat()), 1, "It never read its input");
    let stressed = crate::tally(&[&["stress", "dice"], &call[..]].concat());
    assert_says(&stressed, 1, "It never read its input");
}

#[test]
#[cfg(unix)]
fn it_is_said_however_the_runs_ended() {
    assert_never_read("echo $$");
    assert_never_read("echo $$; exit 1");
}

#[test]
#[cfg(unix)]
#[ignore = "slow: make test-slow"]
fn it_is_said_of_runs_that_never_end() {
    assert_never_read("echo $$; while :; do :; done");
}

#[test]
#[cfg(unix)]
fn under_file_io_the_standard_streams_are_named() {
    let with = |script| judge(&[], &["--file-io", "rows", "--", "sh", "-c", script]);
    let reads = "It reads standard input instead of rows.in.";
    assert_cause(&with("read -r n && echo $n >rows.out"), reads);
    assert_cause(&with("read -r n && echo $n"), reads);
    assert_cause(&with("read -r n; echo $n"), reads);
    for (script, fact) in
        [("head -1 rows.in", "no"), (": >rows.out; head -1 rows.in", "nothing in")]
    {
        let run = with(script);
        let said = format!("(it wrote {fact} rows.out, and printed on standard output instead)");
        assert_says(&run, 1, &said);
        assert_lacks(&run, &["never read", "Likely cause"]);
    }
    // A pause at the end is no mistake.
    assert_lacks(&with("cat rows.in >rows.out; read -r key; true"), &["standard input"]);
}

#[test]
#[cfg(unix)]
#[ignore = "needs g++ with its sanitizers, Java and Python: make test-slow"]
fn a_line_that_only_lacks_its_input_is_not_called_the_cause() {
    let cpp = r#"#include <cstdio>
        int n, rows[9]; int main() { freopen("/no/such/in.txt", "r", stdin); scanf("%d", &n);
        printf("%d", rows[6 / n]); }"#;
    let java = r#"class Main { public static void main(String[] args) { java.io.Reader file = null;
        try { file = new java.io.FileReader("/no/such/in.txt"); } catch (Exception missing) {}
        System.out.println(new java.util.Scanner(file).nextInt()); } }"#;
    let python = "try: text = open('/no/such/in.txt').read()\nexcept OSError: text = ''\nint(text)";
    for (name, source, place) in [
        ("a.cpp", cpp, "Where it went wrong:\n    a.cpp:3: "),
        ("a.java", java, "Where it went wrong:\n    a.java:3: "),
        ("a.py", python, "a.py\", line 3"),
    ] {
        let desk = desk_with(&[(name, source)]);
        let run = desk.judge(&[name]);
        for said in [NEVER_READ, "by a full path", place, MAY_BE_RIGHT] {
            assert_says(&run, 1, said);
        }
        assert_lacks(&run, &["Likely cause"]);
        let in_one_line = match name {
            "a.cpp" => "It never read its input: ",
            _ => "It never read its input, and ended with: ",
        };
        assert_says(&desk.judge(&[name, "--json"]), 1, in_one_line);
    }
}

#[test]
#[ignore = "needs g++ and Python: make test-slow"]
fn a_file_that_it_needs_before_the_input_is_one_more_line_and_no_cause() {
    let first = r#"#include <cstdio>
        int main() { int n; fscanf(fopen("table.txt", "r"), "%d", &n); scanf("%d", &n); }"#;
    // The input is no table, so in the trial this one does not get as far as its own.
    let parsed = "table = [int(line) for line in open('table.txt')]\nprint(table[int(input())])";
    let fact = "It reads table.txt, which a judge does not have.";
    for (name, source, explanation) in
        [("a.cpp", first, "Where it went wrong:\n    a.cpp:2: "), ("a.py", parsed, NEVER_READ)]
    {
        let desk = desk_with(&[(name, source)]);
        let run = desk.judge(&[name]);
        assert_says(&run, 1, &format!("\n{fact}\n"));
        assert_says(&run, 1, explanation);
        assert_lacks(&run, &["Likely cause", "never set"]);
        assert_says(&desk.judge(&[name, "--json"]), 1, &format!(". {fact}\"}}"));
    }
    let on_stdin = [("a.py", "open('table.txt').read()\nopen('rows.out', 'w').write(input())")];
    let run = judge(&on_stdin, &["a.py", "--file-io", "rows"]);
    assert_says(&run, 1, "have.\nLikely cause:\n    It reads standard input instead of rows.in.\n");

    let its_own = "open('t.txt', 'w').write('5')\nprint(open('t.txt').read())";
    assert_lacks(&judge(&[("a.py", its_own)], &["a.py"]), &["reads"]);
}

#[test]
#[ignore = "slow: make test-slow"]
fn one_that_read_its_input_hears_nothing_of_a_file_that_it_would_have_taken() {
    let source = r#"fn main() {
        let at_home = std::fs::read_to_string("input.txt");
        let text = at_home.or_else(|_| std::io::read_to_string(std::io::stdin())).unwrap();
        println!("{}", text.as_bytes()[99]) }"#;
    let desk = desk_with(&[("a.rs", source)]);
    for args in [&["a.rs"][..], &["a.rs", "--json"]] {
        let run = desk.judge(args);
        assert_says(&run, 1, "It panicked: index out of bounds");
        assert_lacks(&run, &["input.txt", "reads"]);
    }
}

#[test]
#[cfg(unix)]
#[ignore = "slow: make test-slow"]
fn a_time_out_before_the_read_may_be_a_table() {
    let call = ["--time-limit", "0.1", "--", "sh", "-c", "while :; do :; done; read -r n"];
    let said = "The time may have gone on work before the read, such as building a table.";
    for flags in [&[][..], &["--json"]] {
        let run = judge(&[], &[flags, &call].concat());
        assert_says(&run, 1, said);
        assert_lacks(&run, &["fault", "full path"]);
    }
}

#[test]
#[ignore = "needs Python: make test-slow"]
fn a_file_is_offered_last_and_only_if_the_input_was_not_read() {
    let logs = "import os; print(5)\nopen(LOG, 'a').write(str(os.path.exists('in.txt')))";
    // A confined program may write in /dev/shm.
    let shared = if cfg!(target_os = "linux") { "/dev/shm".into() } else { std::env::temp_dir() };
    // The two cases, the first of them again, and any trial.
    for (start, runs) in [("", "FalseFalseFalseTrue"), ("input(); ", "FalseFalseFalse")] {
        let log = tempfile::NamedTempFile::new_in(&shared).unwrap();
        let source = start.to_string() + &logs.replace("LOG", &format!("{:?}", log.path()));
        assert_says(&judge(&[("a.py", &source)], &["a.py"]), 1, "First failure: WA");
        assert_eq!(std::fs::read_to_string(log.path()).unwrap(), runs);
    }
}

#[test]
#[cfg(unix)]
#[ignore = "needs Python: make test-slow"]
fn advice_to_use_file_io_can_be_pasted() {
    let with = |stem: &str| {
        let answer = format!("open('{stem}.in').read()[0]");
        desk_with(&[("a.py", &format!("open('{stem}.out', 'w').write({answer})"))])
    };
    let crashes = "open('rows.in').read(); open('rows.out', 'w'); [][0]";
    assert_says(&judge(&[("a.py", crashes)], &["a.py"]), 1, "`--file-io rows`");
    assert_reads(&with("").judge(&["a.py"]), ".in");
    for stem in ["my rows", "-rows", "rows (1)"] {
        let desk = with(stem);
        let advice = desk.judge(&["a.py"]).stdout;
        let words = shlex::split(advice.split('`').nth(1).unwrap()).unwrap();
        let call = Vec::from_iter(words.iter().map(String::as_str).chain(["a.py"]));
        assert_says(&desk.judge(&call), 0, "Accepted on 2 of 2");
    }
}

#[test]
#[ignore = "needs g++, Java and Python: make test-slow"]
fn a_missing_file_is_named_in_any_language() {
    let reopened = r#"#include <cstdio>
        int main() { int n = 0; freopen("FILE", "r", stdin); scanf("%d", &n); printf("%d", 6 / n); }"#;
    let stream = r#"#include <fstream>
        #include <iostream>
        int main() { int n = 0; std::ifstream("FILE") >> n; std::cout << n; }"#;
    let java = r#"class Main { public static void main(String[] args) throws Exception {
        System.out.println(new java.io.FileReader("FILE").read()); } }"#;
    let python = "print(open('FILE').read())";
    let rust = r#"fn main() { print!("{}", std::fs::read_to_string("FILE").unwrap()) }"#;
    for (name, source, file) in [
        ("a.cpp", reopened, "in.txt"),
        ("a.cpp", stream, "../input"),
        ("a.java", java, "src/data.txt"),
        ("a.py", python, "我的 输入.txt"),
        ("a.py", "import os; os.path.exists('FILE') and open('FILE').read(); print(5)", "1.in"),
        ("a.py", python, "data/1.in"),
        ("a.rs", rust, "P2327_1 (1).in"),
        #[cfg(unix)]
        ("a.cpp", reopened, r"D:\oj\in.txt"),
    ] {
        let source = source.replace("FILE", &file.replace('\\', r"\\"));
        assert_reads(&judge(&[(name, &source)], &[name]), file);
    }
}

/// Without its file, it goes on with a number that differs from run to run.
const UNSTEADY: &str = "import os, random
n = int(open('in.txt').read()[0]) if os.path.exists('in.txt') else random.getrandbits(60)
print(n)
[0, 1, 2][n % 6]";

#[test]
#[ignore = "needs Python: make test-slow"]
fn the_file_is_named_although_the_runs_end_differently() {
    let desk = desk_with(&[("a.py", UNSTEADY)]);
    assert_reads(&desk.judge(&["a.py"]), "in.txt");
    assert_says(
        &desk.judge(&["a.py", "--json"]),
        1,
        ". It never read its input. It reads in.txt instead of standard input.",
    );
    assert_says(&desk.judge(&["a.py", "--file-io", "rows"]), 1, "in.txt instead of rows.in.");
    let source = desk.path().join("a.py");
    assert_reads(&crate::tally(&["stress", "mines", source.to_str().unwrap()]), "in.txt");
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs Python and unshare: make test-slow"]
fn where_no_read_leaves_a_trace_nothing_is_said_of_one() {
    let desk = desk_with(&[
        ("unsteady.py", UNSTEADY),
        ("constant.py", "print(5) # Not from 'rows.in' or 'in.txt'."),
        ("mapped.py", "import mmap; print(chr(mmap.mmap(0, 0, prot=mmap.PROT_READ)[-2]))"),
        ("again.py", "print(open('/dev/stdin').read()[-2])"),
        ("crash.py", "n = 1 // (int(open('rows.in').read()[0]) - 2)\nopen('rows.out', 'w')"),
        ("debug.py", "open('debug.out', 'w'); open('rows.out', 'w').write('5') # 'debug.in'"),
        ("typo.py", "open('rows.out', 'w').write(open('row.in').read()[0])"),
        ("both.py", "open('rows.out', 'w').write(open('rows.in').read()[0])"),
        ("joined.py", "a = 'rows'; open(a + '.out', 'w').write(open(a + '.in').read()[0])"),
    ]);
    let judge = |args: &str| desk.judge_on_a_tmpfs("noatime", args);
    for (args, words) in [
        ("unsteady.py", "First failure"),
        ("constant.py", "First failure"),
        ("mapped.py", "too few layouts"),
        ("again.py", "too few layouts"),
        ("crash.py --file-io rows", "ZeroDivision"),
        ("debug.py --file-io rows", "First failure"),
        ("typo.py", "FileNotFoundError"),
    ] {
        let run = judge(args);
        assert_says(&run, 1, words);
        assert_lacks(&run, &["never read", "reads", "Likely cause"]);
    }
    // What it writes can be seen anywhere.
    for run in ["both.py", "joined.py"].map(judge) {
        assert_says(&run, 1, "Likely cause:\n    It uses files: `--file-io rows`");
        assert_lacks(&run, &["never read"]);
    }
}

#[test]
#[cfg(unix)]
#[ignore = "needs g++ with its sanitizers, Java and Python: make test-slow"]
fn a_crash_before_the_read_keeps_its_line() {
    // Larger than the judged stack, and smaller than the one that the checks get.
    let local = r#"#include <cstdio> // It was "in.txt" once.
        int main() { volatile int n, rows[100000000]; scanf("%d", &n); rows[n] = 1; puts("2"); }"#;
    let index = r#"#include <vector>
        int main() { std::vector<int> rows; rows[3] = 1; return __builtin_printf("in.txt"); }"#;
    let java = r#"class Main { public static void main(String[] args) throws Exception {
        int[] rows = {}; rows[3] = 1; new java.io.FileReader("in.txt").read(); } }"#;
    let optional = "import os; os.path.exists('in.txt') and open('in.txt').read()\n[][3]";
    let rust = "fn main() {\nvec![0][std::hint::black_box(3)]; }";
    for (name, source, place, words) in [
        ("a.cpp", local, "a.cpp:2: ", "The stack overflowed"),
        ("a.cpp", index, "a.cpp:2: ", "outside its container"),
        ("a.java", java, "a.java:2: ", "It threw ArrayIndexOutOfBounds"),
        ("a.py", optional, "a.py\", line 2", "IndexError"),
        ("a.rs", rust, "a.rs:2: ", "It panicked: index out of bounds"),
        ("a.py", "\n[][3]\nopen('in.txt').read()", "a.py\", line 2", "IndexError"),
    ] {
        let run = judge(&[(name, source)], &[name]);
        for said in [NEVER_READ, place, words, MAY_BE_RIGHT] {
            assert_says(&run, 1, said);
        }
        assert_lacks(&run, &["instead of", "Likely cause"]);
    }
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs g++ with its sanitizers: make test-slow"]
fn a_recursion_that_fits_the_judged_stack_is_not_blamed() {
    let source = r#"int *volatile nowhere;
        __attribute__((noinline)) int down(int n) { volatile int a[1] = {n}, b[1] = {n};
            return n ? down(n - 1) ^ a[0] ^ b[0] : 0; }
        int main() { return down(1200000) + *nowhere; }"#;
    let run = judge(&[("a.cpp", source)], &["a.cpp", "--memory-limit", "64"]);
    assert_says(&run, 1, "Where it went wrong:\n    a.cpp:4: ");
    assert!(!run.stdout.contains("stack"), "{}", run.stdout);
}

#[test]
#[cfg(unix)]
fn an_input_that_is_opened_again_is_read() {
    let run = judge(&[], &["--", "sh", "-c", "tail -c 2 /dev/stdin"]);
    assert_says(&run, 1, "That is too few layouts");
}

#[test]
#[ignore = "needs g++: make test-slow"]
fn a_log_file_is_no_cause() {
    let source = r#"#include <cstdio>
        int main() { int n; freopen("log.txt", "w", stderr); scanf("%d", &n); puts("1"); }"#;
    let run = judge(&[("a.cpp", source)], &["a.cpp"]);
    assert_says(&run, 1, "What the answers show:\n    That is too few layouts.");
    assert!(!run.stdout.contains("file"), "{}", run.stdout);
}

#[test]
#[ignore = "slow: make test-slow"]
fn a_file_that_took_the_output_is_named() {
    let source = r#"fn main() {
        std::fs::write("out.txt", std::io::stdin().lines().next().unwrap().unwrap()).unwrap() }"#;
    let said = "It printed nothing on any case, in both runs. It made the file out.txt.";
    for flags in [&["a.rs"][..], &["a.rs", "--json"]] {
        assert_says(&judge(&[("a.rs", source)], flags), 1, said);
    }
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "slow: make test-slow"]
fn a_named_input_has_to_be_read_too() {
    let files = [("a.rs", r#"fn main() { std::fs::write("rows.out", "1").unwrap() }"#)];
    for flags in [&["a.rs"][..], &["a.rs", "--file-io", "rows"]] {
        let run = judge(&files, flags);
        assert!(!run.stdout.contains("--file-io") && !run.stdout.contains("layout"), "{run:?}");
        assert_says(&run, 1, NEVER_READ);
    }
}
