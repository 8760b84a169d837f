//! `tally cases` and `tally judge --cases`.

use crate::{MISTAKES, assert_says, tally, write};
use std::fs;
use std::path::Path;
use tally_testkit::{Run, utf16};

fn judge(folder: &Path) -> Run {
    tally(&["judge", "dice", "--cases", folder.to_str().unwrap(), "--", &MISTAKES, "dice", "none"])
}

#[test]
fn the_suite_is_written_the_same_each_time_and_overwrites_nothing_unasked() {
    let scratch = tempfile::tempdir().unwrap();
    let folder = scratch.path().join("测试 数据");
    let export =
        |flags: &[&str]| tally(&[&["cases", "dice", folder.to_str().unwrap()], flags].concat());
    assert_says(&export(&[]), 0, "Wrote 23 cases");
    assert_says(&judge(&folder), 0, "Accepted on 23 of 23");

    let last = folder.join("23-max-random.in");
    let first_time = fs::read(&last).unwrap();
    fs::write(&last, "mine").unwrap();
    fs::remove_file(folder.join("01-sample.in")).unwrap();
    export(&[]).assert_refusal("--force");
    assert_eq!(fs::read(&last).unwrap(), b"mine");
    assert!(!folder.join("01-sample.in").exists());

    assert_says(&export(&["--force"]), 0, "Wrote 23 cases");
    assert_eq!(fs::read(&last).unwrap(), first_time);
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
