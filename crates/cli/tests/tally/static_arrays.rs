//! Arrays that are declared count as memory, touched or not.

use crate::desk::{Desk, judge};
use crate::{assert_says, tally, write};

/// 40 MB, of which one byte is touched.
const UNTOUCHED: &str = "static mut TABLE: [u8; 40 << 20] = [0; 40 << 20];
    fn main() { std::hint::black_box(&raw mut TABLE); println!(\"2\") }";

#[test]
fn a_program_that_declares_too_much_gets_mle() {
    let cause =
        "its static arrays take 41 MB, over the limit of 32 MB. Luogu counts only what is touched";
    let run = judge("a.rs", UNTOUCHED, &["--memory-limit", "32"]);
    assert!(run.stdout.starts_with("MLE without a run: "), "{run:?}");
    assert_says(&run, 1, cause);
    assert_says(&run, 1, "\nScore: 0 of 100.\nAccepted on 0 of 1 cases.\n");

    let folder = tempfile::tempdir().unwrap();
    let source = write(folder.path(), "a.rs", UNTOUCHED);
    assert_says(&tally(&["stress", "mines", &source, "--memory-limit", "32"]), 1, cause);
}

#[test]
#[ignore = "needs gcc and g++: make test-slow"]
fn the_size_is_given_whether_or_not_the_linker_can_place_the_arrays() {
    let desk = Desk::new();
    let with = |arrays: &str| {
        format!(
            "#include <stdio.h>\n{arrays};\nint main() {{ int i = getchar(); printf(\"%d\", 2 + (int) (a[i] + b[i])); }}"
        )
    };
    desk.put("fits.cpp", with("int a[30000000], b[30000000]"));
    desk.put("large.cpp", with("int a[100000000], b[100000000]"));
    desk.put("huge.cpp", with("long long a[7000000000]; char *b = (char *) a"));
    desk.put("twice.c", with("long long a[3500000000], b[3500000000]"));
    let run = desk.judge(&["fits.cpp", "large.cpp", "huge.cpp", "twice.c"]);
    assert_says(&run, 1, "fits.cpp     100");
    assert_says(&run, 1, "large.cpp      0      0 of 1  MLE on 1\n");
    for (source, size) in [("large.cpp", "763 MB"), ("huge.cpp", "52 GB"), ("twice.c", "52 GB")] {
        assert_says(&run, 1, &format!("\n{source}: its static arrays take {size}, "));
    }
    assert_says(&run, 1, "GB, which is more than the linker can place");
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs g++ and unshare: make test-slow"]
fn an_initialiser_fills_no_disk_and_changes_no_verdict() {
    let desk = Desk::new();
    for (name, rows) in [
        ("fits", 250_000),
        ("within", 3_000_000),
        ("over", 6_000_000),
        ("large", 20_000_000),
        ("huge", 1_000_000_001),
    ] {
        let main = r#"int main() { printf("%lld", 2 + t[getchar()][1]++); }"#;
        let source = format!("#include <cstdio>\nlong long t[{rows}][7] = {{{{0, 4}}}};\n{main}");
        desk.put(format!("{name}.cpp"), source);
    }
    // So that no failure here fills a real one.
    let on_a_small_disk =
        |args: &str| desk.judge_on_a_tmpfs("size=200m", &format!("--time-limit 20 {args}"));
    let run = on_a_small_disk("fits.cpp large.cpp huge.cpp --memory-limit 16");
    assert_says(&run, 1, "fits.cpp     100");
    assert_says(&run, 1, "large.cpp      0      0 of 1  MLE on 1\n");
    assert_says(&run, 1, "\nlarge.cpp: its static arrays take 1069 MB, over the limit of 16 MB");
    let huge = "its static arrays take 52 GB, which is more than the linker can place\n";
    let run = on_a_small_disk("huge.cpp --memory-limit 16");
    assert_eq!(run.stdout, format!("Compile error: {huge}"));
    // Under the usual limit, this disk is full first.
    let run = on_a_small_disk("over.cpp");
    assert_says(&run, 1, "MLE without a run: its static arrays take 321 MB");
    on_a_small_disk("within.cpp").assert_refusal("MB of free space are needed");
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs g++ with its sanitizers, and unshare: make test-slow"]
fn the_assembly_of_structs_with_initialisers_stays_off_the_disk() {
    let desk = Desk::new();
    // A line of assembly for each byte: 14 MB of these take over 100 MB there.
    let source = r#"#include <cstdio>
        struct { char least = -100, most = 100; } tree[7000000];
        static int unused[1 << 30];
        int main() { printf("%d", tree[getchar()].most - 98); }"#;
    desk.put("a.cpp", source);
    let run = desk.judge_on_a_tmpfs("size=200m", "a.cpp --memory-limit 16 --check");
    assert_says(&run, 0, "no fault on the 1 case that passed");
}

#[test]
#[cfg(unix)]
#[ignore = "needs g++: make test-slow"]
fn the_size_is_given_whatever_the_linker_says() {
    let desk = Desk::new();
    desk.put("huge.cpp", "long long a[7000000000]; int main(int n, char **) { return a[n]; }");
    let apple = r#"case "$*" in *-S*) ;; *) grep -q 7000 TallySource.cpp &&
        echo "ld: ARM64 ADRP out of range" >&2 && exit 1;; esac; exec g++ "$@""#;
    let said = "ADRP out of range\nHint: its static arrays take 52 GB";
    assert_says(&desk.judge_with("g++", apple, &["huge.cpp"]), 1, said);
}

#[test]
#[ignore = "needs g++: make test-slow"]
fn another_error_of_the_linker_is_not_put_down_to_the_arrays() {
    let source = "char a[300 << 20]; int f(char *); int main() { return f(a); }";
    let run = judge("a.cpp", source, &[]);
    assert_says(&run, 1, "undefined reference");
    assert!(!run.stdout.contains("static arrays"), "{run:?}");
}

#[test]
#[ignore = "slow: make test-slow"]
fn arrays_that_are_too_large_for_rustc_are_named_as_the_usual_cause() {
    let source = UNTOUCHED.replace("40 <<", "3000 <<");
    for (flags, megabytes) in [(&[][..], 2048), (&["--memory-limit", "300"], 2400)] {
        let said = format!("(over {megabytes} MB of memory); huge static arrays are the usual");
        let run = judge("a.rs", &source, flags);
        assert_says(&run, 1, &said);
        assert_says(&run, 1, "a `--memory-limit` above 256 raises its limit too");
    }
}

#[test]
#[ignore = "needs g++: make test-slow"]
fn large_arrays_compile_within_the_default_limits() {
    let desk = Desk::new();
    for (name, table) in [
        ("plain.cpp", "struct { int left; } t[50 << 20] = {{1}}"),
        ("structs.cpp", "struct { int left = 1, right = -1; } t[6 << 20]"),
    ] {
        let main = r#"int main() { printf("%d", 1 + t[getchar() - '2'].left++); }"#;
        desk.put(name, format!("#include <cstdio>\n{table};\n{main}"));
    }
    desk.put("plain.rs", UNTOUCHED.replace("40 <<", "200 <<"));
    assert_says(&desk.judge(&["plain.cpp", "structs.cpp", "plain.rs"]), 0, "structs.cpp    100");
}
