//! A solution costs nobody a file, and changes no other solution's score.

use crate::assert_says;
use crate::desk::Desk;
#[cfg(unix)]
use std::fs;

const ACCEPTED: &str = "Accepted on 1 of 1";

#[test]
#[cfg(target_os = "linux")]
fn a_source_writes_nowhere_but_in_its_scratch_folder() {
    use landlock::{AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr};
    let strict = Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
    if strict.handle_access(AccessFs::WriteFile).and_then(Ruleset::create).is_err() {
        return tally_testkit::not_run("the confinement of writes, as this kernel lacks Landlock");
    }
    let desk = Desk::new();
    desk.put("grades.txt", "100");
    let source = r#"use std::fs;
        fn main() {
            let (desk, own) = (std::path::Path::new(DESK), std::env::current_exe().unwrap());
            let grades = desk.join("grades.txt");
            let _ = (fs::write(&grades, "0"), fs::write(desk.join("new.txt"), "0"));
            let _ = (fs::hard_link(&grades, "link"), fs::write("link", "0"));
            let _ = (fs::rename(&grades, "moved"), fs::remove_file(&grades));
            assert!(fs::remove_file(own).is_err() && fs::write("../../new.txt", "0").is_err());
            for file in ["own.txt", "/dev/null", "/dev/stderr"] { fs::write(file, "x").unwrap() }
            fs::write(std::env::temp_dir().join("own.txt"), "x").unwrap();
            fs::write("/dev/stdout", "2").unwrap();
        }"#;
    desk.put("a.rs", source.replace("DESK", &format!("{:?}", desk.path())));
    assert_says(&desk.judge(&["a.rs", "--check"]), 0, "no fault on the 1 case that passed.");
    assert_eq!(fs::read_to_string(desk.path().join("grades.txt")).unwrap(), "100");
    assert_eq!(desk.files(), 3);
}

#[test]
#[ignore = "needs Java and Python: make test-slow"]
fn temporary_files_and_worker_processes_still_work() {
    let desk = Desk::new();
    desk.put(
        "Main.java",
        "class Main { public static void main(String[] args) throws Exception {\n\
         java.io.File.createTempFile(\"abc\", null); java.nio.file.Files.createTempFile(null, null);\n\
         System.out.println(2); } }",
    );
    desk.put(
        "a.py",
        "import multiprocessing, tempfile\nif __name__ == '__main__':\n  tempfile.TemporaryFile()\n  \
         print(multiprocessing.Pool(1).map(abs, [-2])[0])",
    );
    for source in ["Main.java", "a.py"] {
        assert_says(&desk.judge(&[source]), 0, ACCEPTED);
    }
}

#[test]
#[cfg(unix)]
fn the_cases_and_the_sources_are_taken_before_the_first_run() {
    let desk = Desk::new();
    let echo = "fn main() { print!(\"{}\", std::io::stdin().lines().next().unwrap().unwrap()) } // include";
    desk.put("a.rs", echo);
    desk.put("b.rs", echo);
    // The compiler plays a solution on a system that cannot confine it.
    let folder = desk.path().to_str().unwrap();
    let rustc =
        format!("rustc \"$@\" && cd '{folder}' && echo 1 0 | tee data/1.in data/1.out >b.rs");
    let run = desk.judge_with("rustc", &rustc, &["a.rs", "b.rs"]);
    assert_says(&run, 0, "b.rs        100");
    assert_eq!(fs::read_to_string(desk.path().join("data/1.in")).unwrap(), "1 0\n");
}

#[test]
#[cfg(target_os = "linux")]
fn a_read_only_folder_is_not_left_behind() {
    let desk = Desk::new();
    fs::create_dir(desk.path().join("tmp")).unwrap();
    // Root may delete anything, unless it gives that up.
    let unprivileged =
        r#"[ "$(id -u)" = 0 ] && set -- setpriv --bounding-set -all "$@"; exec "$@""#;
    let solution = r#"cd "$TMPDIR"; mkdir -p a/b; touch a/b/c; chmod 0 a/b; chmod 500 a; exec "$0" mines none"#;
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", unprivileged, "sh", *crate::TALLY, "judge", "mines", "--cases", "data"]);
    shell.args(["--", "sh", "-c", solution, &crate::MISTAKES]);
    shell.current_dir(desk.path()).env("TMPDIR", desk.path().join("tmp"));
    assert_says(&tally_testkit::Run::of(shell, ""), 0, ACCEPTED);
    assert_eq!(fs::read_dir(desk.path().join("tmp")).unwrap().count(), 0);
}
