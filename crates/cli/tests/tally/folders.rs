//! `tally cases` and `tally judge --cases`.

use crate::desk::Desk;
use crate::{MISTAKES, assert_says, tally, write};
use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use tally_testkit::{PROBLEMS, Run, utf16};

fn judge(folder: &Path) -> Run {
    tally(&["judge", "dice", "--cases", folder.to_str().unwrap(), "--", &MISTAKES, "dice", "none"])
}

/// The names of the cases that were run, in order.
fn names(run: &Run) -> Vec<&str> {
    run.stdout.lines().filter_map(|row| Some(row.split_once(" MB  ")?.1)).collect()
}

/// Every file of an exported suite, by name.
fn exported(args: &str) -> BTreeMap<String, String> {
    let folder = tempfile::tempdir().unwrap();
    let call =
        [&["cases"], &Vec::from_iter(args.split(' '))[..], &[folder.path().to_str().unwrap()]];
    assert_says(&tally(&call.concat()), 0, "Wrote");
    let entries = fs::read_dir(folder.path()).unwrap().map(Result::unwrap);
    entries
        .map(|file| {
            (file.file_name().into_string().unwrap(), fs::read_to_string(file.path()).unwrap())
        })
        .collect()
}

#[test]
fn a_seed_gives_fresh_cases_and_the_same_ones_again() {
    for problem in PROBLEMS {
        let seeded = exported(&format!("{problem} --seed 7"));
        assert_eq!(seeded, exported(&format!("{problem} --seed 7")));
        assert_ne!(seeded, exported(problem));
    }
}

#[test]
fn the_wide_towers_come_with_their_time_limit() {
    for (flags, is_told) in [(&["--full"][..], true), (&[], false)] {
        let folder = tempfile::tempdir().unwrap();
        let run = tally(&[&["cases", "tower", folder.path().to_str().unwrap()], flags].concat());
        assert_says(&run, 0, "Wrote");
        assert_eq!(run.stdout.contains("`--time-limit 60`"), is_told, "{run:?}");
    }
}

#[test]
fn boards_with_a_layout_come_first() {
    let files = exported("mines");
    let answers = files.iter().filter(|(name, _)| name.ends_with(".out"));
    assert!(answers.map(|(_, answer)| answer == "0\n").is_sorted());
    assert!(files.values().any(|text| text == "4\n1 1 0 1\n"));
}

#[test]
fn every_layout_is_read_in_natural_order() {
    let scratch = tempfile::tempdir().unwrap();
    let folder = scratch.path();
    for subfolder in ["secret/group 10", "secret/group 9", "sample", "__MACOSX"] {
        fs::create_dir_all(folder.join(subfolder)).unwrap();
    }
    for (input, answer) in [
        ("1.in", "1.ans"),
        ("Case2b.In", "case2B.Out"),
        ("case10a.in", "case10a.out"),
        ("in10.txt", "out10.txt"),
        ("IN9.TXT", "Out9.txt"),
        ("input1.txt", "output1.txt"),
        ("mine.in.txt", "mine.out.txt"),
        ("sample/1.in", "sample/1.ans"),
        ("secret/group 10/1.in", "secret/group 10/1.ans"),
        ("secret/group 9/1.in", "secret/group 9/1.ans"),
    ] {
        write(folder, input, "1 0\n");
        write(folder, answer, "24\n");
    }
    for other in ["._1.in", "._1.ans", ".#1.in", "__MACOSX/1.in", "info.txt", "outline.txt"] {
        write(folder, other, b"\0\x05\x16\x07");
    }
    let run = judge(folder);
    assert_says(&run, 0, "Accepted on 10 of 10");
    let expected =
        "1,Case2b,case10a,IN9,in10,input1,mine,sample/1,secret/group 9/1,secret/group 10/1";
    assert_eq!(names(&run).join(","), expected);
}

#[test]
fn a_folder_without_cases_says_what_it_holds() {
    let scratch = tempfile::tempdir().unwrap();
    judge(scratch.path()).assert_refusal("it holds no files");
    write(scratch.path(), "1.dat", "");
    let zip = write(scratch.path(), "data.zip", "PK");
    judge(scratch.path()).assert_refusal("it holds 1.dat, data.zip; unpack the zip first");
    judge(zip.as_ref()).assert_refusal("is not a folder; unpack the zip first");
    fs::remove_file(zip).unwrap();
    write(scratch.path(), "in1.txt", "1 0");
    judge(scratch.path()).assert_refusal("in1.txt has no answer");
}

#[test]
fn a_stored_folder_opens_whatever_stands_beside_its_cases() {
    let scratch = tempfile::tempdir().unwrap();
    let folder = scratch.path();
    fs::create_dir(folder.join("old")).unwrap();
    for input in ["11-past-32-bits.in", "input.txt", "old/2.in"] {
        write(folder, input, "7 0\n");
    }
    write(folder, "11-past-32-bits.out", "586471396\n");
    for other in ["3.out", "output.txt", "4.in.txt", "secret.zip", "test1_ans.txt"] {
        write(folder, other, "24\n");
    }
    let run = judge(folder);
    assert_eq!((run.code, names(&run)), (Some(0), vec!["11-past-32-bits"]));
    for warning in [
        "input.txt is not named",
        "test1_ans.txt is not named",
        "4.in.txt has no answer",
        "unpack the zip",
        "2.in has no answer",
        "3.out has no input",
    ] {
        assert!(run.stderr.contains(warning), "{}", run.stderr);
    }
}

#[test]
fn a_wrong_file_earns_a_warning_and_still_decides() {
    for (problem, input, warning) in [
        ("dice", "1 0\n", "1.out says 2, but the right answer is 24\n"),
        ("tower", "495 495\n", "1.out says 2, but the right answer is 463654301738\n"),
        ("tower", "946 44\n", "1.out says 2, but the right answer is 3\n"),
        ("dice", "3 3\n", "1.in is not an input of this problem: line 1: expected a face"),
        ("tower", "2 1\n1 2\n", "1.in is not an input of this problem: ignored the text"),
        ("dice", "10⁹ 0\n", "1.in is not an input of this problem: line 1: expected"),
        // This would take seconds to count.
        ("tower", "494 496\n", ""),
    ] {
        let folder = tempfile::tempdir().unwrap();
        write(folder.path(), "1.in", input);
        write(folder.path(), "1.out", "2\n");
        let cases = folder.path().to_str().unwrap();
        let run = tally(&["judge", problem, "--cases", cases, "--", &MISTAKES, "unruly", "answer"]);
        assert_eq!((run.code, run.stderr.is_empty()), (Some(0), warning.is_empty()), "{run:?}");
        assert!(run.stderr.contains(warning), "{run:?}");
    }
}

#[test]
fn a_tier_without_a_case_earns_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let cases = folder.path().to_str().unwrap();
    let judge =
        || tally(&["judge", "dice", "--cases", cases, "--", &MISTAKES, "dice", "up-to-5-dice"]);
    write(folder.path(), "1.in", "7 0\n");
    write(folder.path(), "1.out", "586471396\n");
    assert_says(&judge(), 1, "Score: 0 ");
    write(folder.path(), "2.in", "1 0\n");
    write(folder.path(), "2.out", "24\n");
    assert_says(&judge(), 1, "Score: 30 ");

    // With no case of up to 5 dice left, 30 is not the next score.
    write(folder.path(), "2.in", "30 0\n");
    write(folder.path(), "2.out", "987178826\n");
    let run =
        tally(&["judge", "dice", "--cases", cases, "--", &MISTAKES, "dice", "products-in-32-bits"]);
    assert_says(&run, 1, "score needs every case up to 100 dice to pass.\n\nScore: 0 ");
}

#[test]
fn the_suite_is_written_the_same_each_time_and_overwrites_nothing_unasked() {
    let scratch = tempfile::tempdir().unwrap();
    let folder = scratch.path().join("测试 数据");
    let export =
        |flags: &[&str]| tally(&[&["cases", "dice", folder.to_str().unwrap()], flags].concat());
    assert_says(&export(&[]), 0, "Wrote 43 cases");
    assert_says(&judge(&folder), 0, "Accepted on 43 of 43");

    let last = folder.join("43-max-random.in");
    let first_time = fs::read(&last).unwrap();
    fs::write(&last, "mine").unwrap();
    fs::remove_file(folder.join("01-sample.in")).unwrap();
    export(&[]).assert_refusal("--force");
    assert_eq!(fs::read(&last).unwrap(), b"mine");
    assert!(!folder.join("01-sample.in").exists());

    assert_says(&export(&["--force"]), 0, "Wrote 43 cases");
    assert_eq!(fs::read(&last).unwrap(), first_time);

    write(&folder, "11-past-32-bits.in", "7 0\n");
    assert!(export(&["--force"]).stderr.contains("holds 1 more"));
}

#[test]
fn files_may_be_saved_as_windows_saves_them() {
    let folder = tempfile::tempdir().unwrap();
    write(folder.path(), "t10.in", utf16("2 1\r\n1 2\r\n", u16::to_le_bytes));
    write(folder.path(), "t10.ans", utf16("544\r\n", u16::to_le_bytes));
    write(folder.path(), "t2.IN", "\u{feff}1 0");
    write(folder.path(), "t2.OUT", "\u{feff}24\r\n\x1a");
    let run = judge(folder.path());
    assert_says(&run, 0, "Accepted on 2 of 2");
    assert!(run.stdout.find("t2") < run.stdout.find("t10"));
}

#[test]
fn a_pasted_sample_is_handed_over_as_ascii() {
    let folder = tempfile::tempdir().unwrap();
    // The solution takes no full-width digit, and splits at ASCII's blanks alone.
    for (name, input, answer) in [
        ("no-break", "2\u{a0}1\n1\u{a0}2\n".into(), "544\u{a0}\n"),
        ("full-width", "２\u{3000}１\n１\u{3000}２\n".into(), "５４４\n"),
        ("zero-width", "\u{200b}2\u{200b} 1\n1 2\n".into(), "5\u{200b}44\u{200b}\n"),
        ("utf-16", utf16("２\u{3000}１\r\n1\u{a0}2", u16::to_le_bytes), "544"),
    ] {
        write(folder.path(), &format!("{name}.in"), input);
        write(folder.path(), &format!("{name}.out"), answer);
    }
    assert_says(&judge(folder.path()), 0, "Accepted on 4 of 4");
}

#[test]
fn a_superscript_stays_one_in_an_input_and_in_an_answer() {
    let desk = Desk::new();
    desk.put("data/1.in", "10⁹ 0\n");
    desk.put("data/1.out", "24²\n");
    let run = desk.judge(&["--", &MISTAKES, "mines", "none"]);
    assert!(run.stdout.contains("Input:\n    10⁹ 0\nExpected:\n    24²\n"), "{run:?}");
    // The solution's own complaint.
    assert!(run.stdout.contains("InvalidDigit"), "{run:?}");
}

#[test]
fn an_answer_that_is_no_number_stays_as_it_is() {
    let desk = Desk::new();
    desk.put("data/1.out", "答案：2\n");
    let run = desk.judge(&["--", &MISTAKES, "mines", "prints", "答案：2"]);
    assert!(run.stdout.ends_with("Accepted on 1 of 1 cases.\n"), "{run:?}");
}

#[test]
fn a_folder_without_clear_answers_is_an_error() {
    let scratch = tempfile::tempdir().unwrap();
    let folder = scratch.path();
    judge(&folder.join("missing")).assert_refusal("cannot read");
    judge(folder).assert_refusal("has no NAME.in files");
    write(folder, "a.in", "1 0\n");
    judge(folder).assert_refusal("a.in has no answer");
    write(folder, "a.out", "\n");
    judge(folder).assert_refusal("a.out holds no answer");
    write(folder, "a.out", "24\n");
    write(folder, "a.ans", "25\n");
    judge(folder).assert_refusal("that differ");
}

#[test]
#[cfg(unix)]
fn a_folders_name_is_escaped() {
    let scratch = tempfile::tempdir().unwrap();
    let run = tally(&["cases", "dice", scratch.path().join("\x1b[2J").to_str().unwrap()]);
    assert_says(&run, 0, "/\\u{1b}[2J\n");
}
