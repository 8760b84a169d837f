//! A character that looks like ASCII is named if it is a fault, and only then.

use crate::assert_says;
use crate::desk::{Desk, judge};

#[test]
fn invisible_spaces_from_a_web_page_are_named() {
    let run = judge("a.rs", "fn\u{a0}main() {}", &[]);
    assert_says(&run, 1, "\nHint: line 1 has a no-break or wide space (U+00A0)");
}

#[test]
#[ignore = "needs g++, Java and Python: make test-slow"]
fn a_fault_is_found_wherever_the_compiler_puts_the_blame() {
    let java =
        "// 你好，世界。\nclass Main { public static void main(String[] a) { int n； m++; } }";
    for (name, source, found) in [
        ("a.cpp", "// 行数，\nint n；\nint main() { return n; }", "`；` (U+FF1B)"),
        ("a.cpp", "auto s = \"，\";\nint n，m;\nint main() { return m; }", "`，` (U+FF0C)"),
        ("a.java", java, "`；` (U+FF1B)"),
        ("a.py", "# 好。\nn = 1；\nprint(n n)", "`；` (U+FF1B)"),
        ("a.py", "# 好。\nprint(\u{a0}2)", "a no-break or wide space (U+00A0)"),
    ] {
        assert_says(&judge(name, source, &[]), 1, &format!("\nHint: line 2 has {found}"));
    }
}

#[test]
#[ignore = "needs g++: make test-slow"]
fn harmless_text_is_not_blamed_for_another_error() {
    let desk = Desk::new();
    desk.put("broken.h", "\nrubbish");
    for source in [
        "#if 0\nint n；\n#endif\nint main() { return n; }",
        "auto s = R\"(\n；)\"; int main() { return n; }",
        "#include \"broken.h\"\n#define UNUSED ；\nint main() {}",
        "/* ，＊／ */ static_assert(false, \"，\"); int main() { return n; }",
        &"/* ，".repeat(2000),
    ] {
        desk.put("a.cpp", source);
        let run = desk.judge(&["a.cpp"]);
        assert_says(&run, 1, "Compile error\n");
        assert!(!run.stdout.contains("Hint"), "{}", run.stdout);
    }
}
