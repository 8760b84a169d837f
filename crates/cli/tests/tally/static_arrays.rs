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
