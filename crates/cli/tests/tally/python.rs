//! Python runs a copy of the source, and finds the modules that the original would.

use crate::assert_says;
use crate::desk::Desk;

const ACCEPTED: &str = "Accepted on 1 of 1";

#[test]
#[ignore = "needs Python: make test-slow"]
fn it_runs_a_copy_and_the_standard_library_comes_first() {
    let desk = Desk::new();
    let beside = desk.path().join("alice.py");
    let source =
        format!("import copy, mine\nassert __file__ != {beside:?}\nprint(copy.copy(mine.two))");
    desk.put(&beside, source);
    desk.put("copy.py", "print(input())");
    desk.put("sitecustomize.py", "print('a classmate')");
    desk.put("mine.py", "two = 2");
    assert_says(&desk.judge(&["alice.py", "copy.py"]), 0, "alice.py    100");
}

#[test]
#[ignore = "needs Python: make test-slow"]
fn the_users_path_and_sitecustomize_are_kept() {
    let desk = Desk::new();
    desk.put("a.py", "import sitecustomize, first, second\nprint(one * first.one + second.one)");
    desk.put("near/sitecustomize.py", "import builtins\nbuiltins.one = 1");
    desk.put("near/first.py", "one = 1");
    desk.put("far/first.py", "one = 7");
    desk.put("far/second.py", "one = 1");
    let path = format!("near:{}", desk.path().join("far").to_str().unwrap());
    for args in [&["a.py"][..], &["--", "python3", "-B", "a.py"]] {
        assert_says(&desk.judge_in(&[("PYTHONPATH", &path)], args), 0, ACCEPTED);
    }
}

#[test]
#[ignore = "needs Python: make test-slow"]
fn a_link_has_the_modules_of_its_target() {
    let desk = Desk::new();
    desk.put("real/a.py", "from mine import two\nprint(two)");
    desk.put("real/mine.py", "two = 2");
    std::os::unix::fs::symlink("real/a.py", desk.path().join("link.py")).unwrap();
    assert_says(&desk.judge(&["link.py"]), 0, ACCEPTED);
}

#[test]
#[ignore = "needs Python: make test-slow"]
fn a_new_interpreter_finds_them_too() {
    let desk = Desk::new();
    desk.put(
        "a.py",
        "import mine, multiprocessing, subprocess, sys\nif __name__ == '__main__':\n  \
         subprocess.check_call([sys.executable, '-c', 'import mine'], cwd='/')\n  \
         print(multiprocessing.get_context('spawn').Pool(1).apply(mine.two))",
    );
    desk.put("mine.py", "def two(): return 2");
    assert_says(&desk.judge(&["a.py"]), 0, ACCEPTED);
}

#[test]
#[ignore = "needs Python 3.13 from .ci/install: make test-slow"]
fn a_traceback_is_never_coloured() {
    let desk = Desk::new();
    let python = r#"FORCE_COLOR=1 exec "$HOME/.cache/tally-ci/python-3.13/bin/python3" "$@""#;
    for (source, words) in [
        ("input()\nbytes(1 << 50)", "First failure: MLE"),
        ("input()\n1 / 0", "\n    ZeroDivisionError: division by zero\n"),
        ("print 2", "SyntaxError: Missing parentheses"),
    ] {
        desk.put("a.py", source);
        let run = desk.judge_with("python3", python, &["a.py"]);
        assert_says(&run, 1, words);
        assert!(!run.stdout.contains("\\u{1b}"), "{run:?}");
    }
}
