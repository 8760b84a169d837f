//! Java, as people write it and as judges run it.

use crate::desk::{Desk, GBK, judge};
use crate::{assert_says, languages};

const ACCEPTED: &str = "Accepted on 1 of 1";

/// A program whose `main` has this body, on its second line.
fn main_with(body: &str) -> String {
    format!(
        "public class Main {{ static Object kept; public static void main(String[] args) {{\n\
         {body}\nSystem.out.println(2); }}\n\
         static int depth(int n) {{ return n == 0 ? 0 : 1 + depth(n - 1); }} }}"
    )
}

#[test]
#[ignore = "needs Java: make test-slow"]
fn it_compiles_however_it_is_saved() {
    let source = main_with(r#"System.getProperty("ONLINE_JUDGE").length();"#);
    languages::check("java", &source, "error: class, interface");
    assert_says(
        &judge("a.java", [b"// ", GBK, b"\r\n", source.as_bytes()].concat(), &[]),
        0,
        ACCEPTED,
    );
}

#[test]
#[ignore = "needs Java: make test-slow"]
fn the_main_class_is_found_under_any_name_and_locale() {
    let desk = Desk::new();
    desk.put(
        "第 1 题.java",
        "// public class Old\npackage 蓝桥.省赛;\n\
         class Draft { public static void main(String[] args) { 扫雷.main(args); 扫雷.main(args); } }\n\
         public class 扫雷 { public static void main(String... args) { System.out.println(2); } }",
    );
    for locale in ["C.UTF-8", "C"] {
        assert_says(&desk.judge_in(&[("LC_ALL", locale)], &["第 1 题.java"]), 0, ACCEPTED);
    }
    assert_eq!(desk.files(), 2);
    assert_says(&judge("a.java", "class Main {}", &[]), 1, "no class has a main method");
}

#[test]
#[ignore = "needs Java: make test-slow"]
fn the_temporary_folder_may_have_a_chinese_name_under_any_locale() {
    let desk = Desk::new();
    desk.put("a.java", main_with(""));
    let environment = [("LC_ALL", "C"), ("TMPDIR", desk.path().to_str().unwrap())];
    assert_says(&desk.judge_in(&environment, &["a.java"]), 0, ACCEPTED);
}

#[test]
#[ignore = "needs Java: make test-slow"]
fn only_live_data_counts_as_memory() {
    let garbage = main_with("for (int i = 0; i < 2000; i++) kept = new byte[1 << 20];");
    assert_says(&judge("a.java", garbage, &["--memory-limit", "16"]), 0, ACCEPTED);
    assert_says(
        &judge("a.java", main_with("kept = new byte[200 << 20]; depth(1000000);"), &[]),
        0,
        ACCEPTED,
    );
    let hoard = "System.err.print(1); kept = new byte[300 << 20];";
    let refused = "MLE on 1 (an allocation was refused)";
    assert_says(&judge("a.java", main_with(hoard), &[]), 1, refused);
    // The heap is then too full for the JVM to print its usual report.
    let endless = main_with("for (int i = 0; i >= 0; ) kept = new Object[] { kept };");
    assert_says(&judge("a.java", endless, &["--memory-limit", "16"]), 1, refused);
}

#[test]
#[ignore = "needs Java: make test-slow"]
fn an_exception_is_traced_to_its_line() {
    let run = judge("题.java", main_with("args[3].length();"), &[]);
    assert_says(&run, 1, "    题.java:2: args[3].length();\n    It threw ArrayIndexOutOfBounds");
    let endless = judge("a.java", main_with("depth(-1);"), &["--memory-limit", "64"]);
    assert_says(&endless, 1, "    a.java:4: static int depth(");
    assert_says(&endless, 1, "It threw StackOverflowError.");
}

#[test]
#[ignore = "needs Java: make test-slow"]
fn the_exception_inside_a_wrapper_is_named() {
    let (main, table) = ("public static void main(String[] args)", "static int[] a = new int[-1];");
    for source in [
        format!("class Main {{ {main} {{}}\n{table}\n}}"),
        format!("class Main {{ {main} {{ Table.a.clone(); }} }} class Table {{\n{table}\n}}"),
        format!(
            "class Main {{ {main} {{ try {{\nint[] a = new int[-1];\n\
             }} catch (Exception cause) {{ throw new RuntimeException(cause); }} }} }}"
        ),
    ] {
        let said = "int[] a = new int[-1];\n    It threw NegativeArraySizeException";
        assert_says(&judge("a.java", source, &[]), 1, said);
    }
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs a JDK, and the Java 8 of .ci/install: make test-slow"]
fn it_is_built_for_an_older_java_whether_or_not_that_has_a_compiler() {
    let old = std::env::home_dir().unwrap().join(".cache/tally-ci/java8");
    let (desk, jre) = (Desk::new(), tempfile::tempdir().unwrap());
    // Away from its JDK, the runtime finds no compiler.
    let copied =
        std::process::Command::new("cp").arg("-rL").arg(old.join("jre/.")).arg(jre.path()).status();
    assert!(copied.unwrap().success(), "Java 8 is missing; run .ci/install");
    desk.put(
        "a.java",
        main_with(r#"if (!System.getProperty("java.version").startsWith("1.8")) return;"#),
    );
    desk.put("new.java", main_with("java.util.List.of();"));
    for home in [&old, jre.path()] {
        let java = format!("exec '{}' \"$@\"", home.join("bin/java").to_str().unwrap());
        assert_says(&desk.judge_with("java", &java, &["a.java"]), 0, ACCEPTED);
        assert_says(
            &desk.judge_with("java", &java, &["new.java"]),
            1,
            "new.java:2: error: cannot find",
        );
    }
}

#[test]
#[ignore = "needs Java: make test-slow"]
fn the_users_own_options_neither_clash_with_ours_nor_override_them() {
    let desk = Desk::new();
    desk.put("a.java", main_with("kept = new byte[200 << 20];"));
    for variable in ["JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"] {
        let run = desk.judge_in(&[(variable, "-XX:+UseG1GC -Xmx64m")], &["a.java"]);
        assert_says(&run, 0, ACCEPTED);
    }
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs Java: make test-slow"]
fn a_jvm_with_little_address_space_still_gives_main_its_stack() {
    let desk = Desk::new();
    desk.put("a.java", main_with("depth(1000000);"));
    // 2 GB is all that a 32-bit program has on Windows. The flags drop what only 64 bits reserve.
    let java = "ulimit -v 2000000; export MALLOC_ARENA_MAX=1\n\
        exec java -Xmx64m -XX:CompressedClassSpaceSize=32m -XX:ReservedCodeCacheSize=32m \"$@\"";
    assert_says(&desk.judge_with("java", java, &["a.java"]), 0, ACCEPTED);
    desk.judge_with("java", java, &["a.java", "--memory-limit", "4000"])
        .assert_refusal("/java cannot start with --memory-limit 4000: ");
}

#[test]
#[ignore = "needs Java: make test-slow"]
fn main_may_inherit_its_main_method() {
    let source = "class Draft { public static void main(String[] args) {} }\n\
        class Solver { public static void main(String[] args) { System.out.println(2); } }\n\
        class Main extends Solver {}";
    assert_says(&judge("a.java", source, &[]), 0, ACCEPTED);
}

#[test]
#[cfg(unix)]
#[ignore = "needs Java: make test-slow"]
fn a_tle_is_run_again_for_longer_than_any_limit() {
    let desk = Desk::new();
    desk.put("a.java", main_with(""));
    // A run's backstop is 2 s past its limit. The first run spins, and the second tells its own.
    let java = r#"case "$*" in *-jar*) ;; *) exec java "$@";; esac
        [ "$(ulimit -t)" = 3 ] && while :; do :; done
        echo "Exception in thread \"main\" Limit$(ulimit -t)" >&2"#;
    assert_says(
        &desk.judge_with("java", java, &["a.java", "--time-limit", "1"]),
        1,
        "It threw Limit8.",
    );
}

#[test]
#[ignore = "needs Java: make test-slow"]
fn one_line_says_what_a_judge_would_not_take() {
    let main = "public static void main(String[] args) { System.out.println(2); }";
    let desk = Desk::new();
    desk.put("a.java", format!("package lanqiao; public class Solver {{ {main} }}"));
    desk.put("b.java", format!("public class Solver {{ {main} }} class Main extends Solver {{}}"));
    desk.put("c.java", format!("class Outer {{ static class Main {{ {main} }} }}"));
    desk.put("d.java", format!("public class Main {{ {main} public static class Pair {{}} }}"));
    let paste = "Before you paste it into a judge,";
    let rename =
        format!("{paste} delete the `package` line, and rename the class `Solver` to `Main`.");
    let notes = format!(
        "\n\na.java: {rename}\nb.java: {paste} take `public` off the class `Solver`.\n\
         c.java: {paste} move `main` to a top-level class `Main`.\n"
    );
    let class = desk.judge(&["a.java", "b.java", "c.java", "d.java"]);
    assert!(class.code == Some(0) && class.stdout.ends_with(&notes), "{class:?}");
    assert_says(&desk.judge(&["a.java"]), 0, &format!("\n{rename}\n\nScore: 100"));
}
