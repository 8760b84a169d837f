//! Searching, shrinking and repeating.

use crate::{MISTAKES, TALLY, assert_says, tally, with_mistake, write};
use tally_testkit::{PROBLEMS, Program, Run};

/// A problem, a mistake, and the smallest input that shows it. The first is run quickly.
const SMALLEST: [(&str, &str, &str); 9] = [
    ("dice", "one-way", "2 1\n1 2"),
    ("mines", "stops-at-one-layout", "2\n1 1"),
    ("tower", "last-row-missed", "1 2"),
    ("mines", "one-row", "1\n0"),
    // The first cell is 0, and the clues force a second cell of 2 and a third of 0.
    ("mines", "two-mines-in-a-cell", "2\n2 2"),
    // The cells 1 1 -2 1 1. With a mine less, some clue would be negative.
    ("mines", "minus-two-unchecked", "5\n2 0 0 0 2"),
    ("tower", "a-and-b-swapped", "2 1"),
    ("dice", "opposites-ignored", "3 1\n1 1"),
    // 24^7 is the first power above the modulus.
    ("dice", "modulus-10e9", "7 0"),
];

fn assert_shrinks(seed: u32, mistakes: &[(&str, &str, &str)]) {
    for (problem, mistake, smallest) in mistakes {
        let run = with_mistake(&format!("stress {problem} --seed {seed}"), mistake);
        let input = smallest.replace('\n', "\n    ");
        assert_says(&run, 1, &format!("a smallest input.\nInput:\n    {input}\nExpected:"));
    }
}

#[test]
fn a_failure_shrinks() {
    assert_shrinks(1, &SMALLEST[..1]);
}

#[test]
#[ignore = "slow: make test-slow"]
fn every_failure_shrinks_to_the_same_input_whatever_the_seed() {
    assert_shrinks(1, &SMALLEST[1..]);
    assert_shrinks(2, &SMALLEST);
    assert_shrinks(3, &SMALLEST);
}

#[test]
#[ignore = "slow: make test-slow"]
fn a_failure_that_needs_length_shrinks_to_just_that_length() {
    let folder = tempfile::tempdir().unwrap();
    let saved = folder.path().join("失败 1.in");
    let call = ["stress", "mines", "--seed", "1", "--save", saved.to_str().unwrap()];
    let run = tally(&[&call[..], &["--", &MISTAKES, "mines", "array-of-100"]].concat());
    assert_says(&run, 1, ": 101) on run");
    assert_eq!(std::fs::read_to_string(saved).unwrap(), format!("99\n{}\n", ["0"; 99].join(" ")));
}

#[test]
#[ignore = "slow: make test-slow"]
fn a_small_failure_comes_with_its_picture() {
    let run = with_mistake("stress mines --seed 1", "stops-at-one-layout");
    assert_says(&run, 1, "Expected:\n    2\nActual:\n    1\nEach layout beside its clues");
}

#[test]
#[ignore = "slow: make test-slow"]
fn the_printed_command_repeats_the_run() {
    let folder = tempfile::tempdir().unwrap();
    let saved = write(folder.path(), "1.in", "");
    let mut first =
        tally(&["stress", "dice", "--save", &saved, "--", &MISTAKES, "dice", "repeats-cancel"]);
    assert_says(&first, 1, " --seed ");
    // The file now holds the input, so the repeat does not save it again.
    first.stdout = first.stdout.replace(&format!("Saved the input to {saved}\n"), "");
    // To a shell on Windows, a backslash is a character like any other.
    let backslash = if cfg!(windows) { r"\\" } else { r"\" };
    let line = first.stdout.lines().last().unwrap().replace('\\', backslash);
    let mut words = shlex::split(&line).unwrap();
    words[0] = TALLY.to_string();
    assert_eq!(Program(&words.iter().map(String::as_str).collect::<Vec<_>>()).run(""), first);
}

#[test]
#[cfg(unix)]
fn the_printed_command_escapes_what_a_terminal_would_not_show() {
    let run = tally(&["stress", "dice", "--", "true", "a\n'\u{3000}", "我 的"]);
    assert_says(&run, 1, r" -- true $'a\n\'\xe3\x80\x80' '我 的'");
}

#[test]
fn a_bad_place_to_save_is_refused_before_the_search() {
    let folder = tempfile::tempdir().unwrap();
    let source = write(folder.path(), "a.rs", "fn main() {}");
    let same = source.replace("a.rs", "./a.rs");
    tally(&["stress", "dice", &source, "--save", &same]).assert_refusal("overwrite the solution");
    tally(&["stress", "dice", "--save", &same, "--", "cat", &source]).assert_refusal("overwrite");
    let nowhere = source.replace("a.rs", "missing/a.in");
    tally(&["stress", "dice", &source, "--save", &nowhere]).assert_refusal("a folder that exists");
}

#[test]
fn force_spares_the_solution_under_any_name() {
    let folder = tempfile::tempdir().unwrap();
    let (source, link) = (write(folder.path(), "a.rs", "fn main() {}"), folder.path().join("b"));
    std::fs::hard_link(&source, &link).unwrap();
    tally(&["stress", "dice", &source, "--force", "--save", link.to_str().unwrap()])
        .assert_refusal("overwrite the solution");

    let program = folder.path().join("mine").with_extension(std::env::consts::EXE_EXTENSION);
    std::fs::copy(&*MISTAKES, &program).unwrap();
    let mut stress = Program(&[*TALLY, "stress", "dice", "--force", "--save"]).command();
    stress.arg(program).args(["--", "mine", "dice", "one-way"]).env("PATH", folder.path());
    Run::of(stress, "").assert_refusal("overwrite the solution");
}

#[test]
fn only_an_empty_file_is_replaced_unasked() {
    let folder = tempfile::tempdir().unwrap();
    let save_over = |text: &str, flags: &[&str]| {
        let file = write(folder.path(), "my.cpp", text);
        let call = ["stress", "dice", "--seed", "1", "--save", &file];
        let run = tally(&[&call[..], flags, &["--", &MISTAKES, "unruly", "silent"]].concat());
        (run, std::fs::read_to_string(file).unwrap())
    };
    for precious in ["int main() {}", "7 0\n"] {
        let (run, text) = save_over(precious, &[]);
        run.assert_refusal("pass --force");
        assert_eq!(text, precious);
    }
    for (text, flags) in [("", &[][..]), ("7 0\n", &["--force"])] {
        let (run, text) = save_over(text, flags);
        assert_says(&run, 1, "Saved the input to ");
        assert_eq!(text, "1 0\n");
    }
}

#[test]
#[cfg(unix)]
fn a_file_that_is_written_during_the_search_is_spared_too() {
    let folder = tempfile::tempdir().unwrap();
    let file = write(folder.path(), "1.in", "");
    let save = format!("--save={file}");
    let run = tally(&["stress", "dice", &save, "--", "sh", "-c", &format!("echo mine >'{file}'")]);
    assert!(run.code == Some(2) && run.stderr.contains("pass --force"), "{run:?}");
    assert!(run.stdout.contains("Input:\n    1 0\n") && !run.stdout.contains("--save"), "{run:?}");
    assert_eq!(std::fs::read_to_string(file).unwrap(), "mine\n");
}

#[test]
#[ignore = "slow: make test-slow"]
fn a_failure_by_chance_is_not_called_a_smallest_input() {
    let folder = tempfile::tempdir().unwrap();
    let runs = write(folder.path(), "runs", "");
    let two_answers = "What the answers show:\n    Run again on the same input, it printed `24`. \
        The usual cause is a value that is never set.\nRepeat with";
    for (failures, output) in [("1", "5"), ("2", "5"), ("1", "no number")] {
        std::fs::write(&runs, "").unwrap();
        let solution = [&MISTAKES, "dice", "fails-at-first", &runs, failures, output];
        let run = tally(&[&["stress", "dice", "--"][..], &solution].concat());
        assert_says(&run, 1, "on run 1, but the failure does not repeat");
        assert_eq!(run.stdout.contains(two_answers), output == "5", "{run:?}");
    }
}

#[test]
#[ignore = "slow: make test-slow"]
fn a_tle_that_comes_and_goes_gives_way_to_a_firm_one() {
    let folder = tempfile::tempdir().unwrap();
    let token = write(folder.path(), "token", "");
    let call = ["stress", "tower", "--seed", "1", "--time-limit", "0.2", "--", &MISTAKES];
    let run = tally(&[&call[..], &["tower", "slow-at-width-21-and-once-before", &token]].concat());
    assert_says(
        &run,
        1,
        "shrunk to this input; smaller ones fail too, but only just or not always.",
    );
}

fn assert_wrong_before_slow(flags: &str) {
    let run = with_mistake(&format!("stress dice {flags}"), "linear-and-unreduced");
    assert_says(&run, 1, "WA (wrong answer) on run ");
    assert_says(&run, 1, "a smallest input.\nInput:\n    7 0\n");
}

#[test]
#[ignore = "slow: make test-slow"]
fn a_slow_solution_that_is_also_wrong_gets_the_wrong_answer() {
    assert_wrong_before_slow("--seed 1 --time-limit 0.1");
}

#[test]
#[ignore = "slow: make test-slow"]
fn it_does_so_under_the_statements_limit_whatever_the_seed() {
    (1..=3).for_each(|seed| assert_wrong_before_slow(&format!("--seed {seed}")));
}

#[test]
#[ignore = "slow: make test-slow"]
fn a_saved_mle_is_one_every_time() {
    let folder = tempfile::tempdir().unwrap();
    let saved = write(folder.path(), "1.in", "");
    let solution = ["--memory-limit", "16", "--", &MISTAKES, "dice", "keeps-every-row"];
    let run =
        tally(&[&["stress", "dice", "--seed", "1", "--save", &saved][..], &solution].concat());
    assert_says(&run, 1, "MLE (over 16 MB of memory) on run ");
    write(folder.path(), "1.out", tally(&["solve", "dice", &saved]).stdout);
    let judge = ["judge", "dice", "--cases", folder.path().to_str().unwrap()];
    for _ in 0..20 {
        assert_says(&tally(&[&judge[..], &solution].concat()), 1, "First failure: MLE");
    }
}

#[test]
#[ignore = "slow: make test-slow"]
fn a_right_solution_runs_to_the_bound() {
    for problem in PROBLEMS {
        let run =
            with_mistake(&format!("stress {problem} --seed 5 --runs 40 --time-limit 20"), "none");
        assert_says(&run, 0, "No failure in 40 runs with seed 5.");
    }
}

#[test]
fn the_time_is_a_bound_too() {
    let run = with_mistake("stress dice --seed 5 --runs 4000000000 --max-time 0.1", "none");
    assert_says(&run, 0, "when --max-time ran out");
    let run = with_mistake("stress dice --seed 5 --max-time 0.001", "none");
    assert_says(&run, 0, "The largest inputs were not reached");
}

#[test]
fn a_command_cannot_save_under_a_name_that_file_io_uses() {
    let folder = tempfile::tempdir().unwrap();
    let save_as = |name: &str| {
        let call = [*TALLY, "stress", "dice", "--file-io", "a", "--save", name];
        let mut stress = Program(&call).command();
        stress.args(["--", &MISTAKES, "unruly", "silent"]).current_dir(&folder);
        Run::of(stress, "")
    };
    for name in ["a.in", "./a.out", folder.path().join("a.in").to_str().unwrap()] {
        save_as(name).assert_refusal("give --save another name");
        assert_eq!(folder.path().read_dir().unwrap().count(), 0);
    }
    assert_says(&save_as("b.in"), 1, "Saved the input to b.in");
}

#[test]
#[cfg(unix)]
#[ignore = "slow: make test-slow"]
fn saving_changes_no_run_and_no_explanation() {
    let folder = tempfile::tempdir().unwrap();
    let solution = r#"[ -e in.txt ] && exec <in.txt; exec "$0" dice one-way"#;
    let [plain, saving] = [&[][..], &["--save", "in.txt"]].map(|flags| {
        let mut stress = Program(&[*TALLY, "stress", "dice", "--seed", "1"]).command();
        stress.args(flags).args(["--", "sh", "-c", solution, &MISTAKES]).current_dir(&folder);
        Run::of(stress, "")
    });
    assert_says(&saving, 1, "pairs banned one way only");
    assert_eq!(saving.stdout.replace("Saved the input to in.txt\n", ""), plain.stdout);
    assert_eq!(std::fs::read_to_string(folder.path().join("in.txt")).unwrap(), "2 1\n1 2\n");
}
