//! Folders as people keep them. The tests of `tally judge --cases` have the usual layouts.

use std::fs;
use tally_cases::testdata::Samples;
use tally_cases::{Gravity, load};
use tempfile::TempDir;

/// Each file but a README holds "1", which is as good an input as an answer here.
fn folder_of(files: &str) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for file in files.split_whitespace().map(|file| folder.path().join(file)) {
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(&file, if file.ends_with("README.md") { "# 1" } else { "1" }).unwrap();
    }
    folder
}

/// The names of the cases, and of what is left out.
#[track_caller]
fn assert_gives(files: &str, cases: &str, left_out: &[(&str, Gravity)]) {
    let folder = folder_of(files);
    let found = load(folder.path()).unwrap();
    assert_eq!(Vec::from_iter(found.cases.iter().map(|it| it.name.as_str())).join(" "), cases);
    let expected = left_out.iter().map(|&(file, gravity)| (folder.path().join(file), gravity));
    let actual = found.left_out.into_iter().map(|it| (it.file, it.gravity));
    assert_eq!(Vec::from_iter(actual), Vec::from_iter(expected));
}

#[test]
fn notepads_extension_is_seen_through() {
    assert_gives("mine.in.txt mine.out.txt README.md", "mine", &[]);
    assert_gives("a.IN.TXT a.ans b.in b.out.txt input.in.txt input.out.txt", "a b input", &[]);
    assert_gives("input1.in.txt output1.in.txt", "input1", &[]);
}

#[test]
fn a_file_from_notepad_spoils_no_other_case() {
    let copies = [("1.in.txt", Gravity::Stray), ("1.out.txt", Gravity::Stray)];
    assert_gives("1.in 1.out 1.in.txt 1.out.txt", "1", &copies);
    assert_gives("in1.txt out1.txt 4.in.txt", "in1", &[("4.in.txt", Gravity::Half)]);
    assert_gives("in.txt out.txt 4.in.txt", "in", &[("4.in.txt", Gravity::Half)]);
}

#[test]
fn half_a_case_is_always_named() {
    let halves =
        [("2.in", Gravity::Essential), ("3.out", Gravity::Half), ("old/4.in", Gravity::Half)];
    assert_gives("1.in 1.out 2.in 3.out old/4.in", "1", &halves);
    assert_gives("1.in 1.out output.txt", "1", &[("output.txt", Gravity::Stray)]);
}

#[test]
fn hidden_files_are_passed_over_unless_they_make_a_whole_case() {
    assert_gives("1.in 1.out .#1.in .#1.out .2.in .1.in.swp .git/3.out", "1", &[]);
    assert_gives("in.txt out.txt .2.in", "in", &[]);
    assert_gives(".secret/1.in .secret/1.out in.txt", ".secret/1", &[("in.txt", Gravity::Stray)]);
}

#[test]
fn an_editors_copies_are_no_cases() {
    let jupyter = ".ipynb_checkpoints/1-checkpoint.in .ipynb_checkpoints/1-checkpoint.out";
    assert_gives(
        &format!("1.in 1.out {jupyter} old/.history/1_7.in old/.history/1_7.out"),
        "1",
        &[],
    );
}

#[test]
fn cases_that_are_split_between_folders_are_named() {
    let split = ["Input/2", "in/easy/3.txt", "out/3.txt"].map(|file| (file, Gravity::Stray));
    assert_gives("1.in 1.out Input/2 in/easy/3.txt in/README.md out/3.txt", "1", &split);
}

#[test]
fn numbers_are_named_under_any_name() {
    for file in
        ["sample_input.txt", "输入1.txt", "4.input", "3_in.txt", "test1_ans.txt", "1.in.bak"]
    {
        assert_gives(&format!("1.in 1.out {file}"), "1", &[(file, Gravity::Stray)]);
    }
}

#[test]
fn the_first_word_decides_whether_a_file_is_named() {
    let utf16 = Vec::from_iter("\u{feff}2 1\r\n".encode_utf16().flat_map(u16::to_be_bytes));
    let (pasted, long) = ("\u{feff}\r\n\u{3000}\u{200b}＋２\u{a0}１", "9".repeat(5000));
    let numbers =
        [&b"544"[..], b"-1\x1a", b"2 \xc9\xa8", &utf16, pasted.as_bytes(), long.as_bytes()];
    let others = [&b""[..], b"time: 1s", b"#include", b"\x7fELF 1", b"1. Run it", b"- 1", b"1e9"];
    for (texts, named) in [(&numbers[..], 1), (&others, 0)] {
        for text in texts {
            let folder = folder_of("1.in 1.out");
            fs::write(folder.path().join("notes"), text).unwrap();
            let found = load(folder.path()).unwrap();
            assert_eq!(found.left_out.len(), named, "{}", text.escape_ascii());
        }
    }
}

#[test]
#[cfg(unix)]
fn a_pipe_is_not_opened() {
    let folder = folder_of("1.in 1.out");
    let made = std::process::Command::new("mkfifo").arg(folder.path().join("pipe")).status();
    assert!(made.unwrap().success());
    let (sender, loaded) = std::sync::mpsc::channel();
    std::thread::spawn(move || sender.send(load(folder.path()).unwrap().left_out.len()));
    assert_eq!(loaded.recv_timeout(std::time::Duration::from_secs(60)), Ok(0));
}

#[test]
fn many_files_of_one_kind_give_a_few_lines_and_hide_no_other_kind() {
    let many = String::from_iter((10..50).map(|number| format!("dice/{number}.txt ")));
    let testdata = folder_of(&format!("dice/1.in dice/1.out {many} dice/z.zip"));
    let lines = Vec::from_iter(Samples::under(testdata.path(), "dice").unwrap().warnings.lines());
    let [first, _, _, fourth, zip] = &lines[..] else { panic!("{lines:#?}") };
    let advice = "10.txt is not named like a case \
        (name an input NAME.in, and its answer NAME.out beside it), so it is not run";
    assert!(first.ends_with(advice), "{first}");
    assert!(fourth.ends_with("so it is not run; the same goes for 36 more"), "{fourth}");
    assert!(zip.contains("z.zip is packed"), "{zip}");
}

#[test]
#[cfg(unix)]
fn a_dangling_link_is_named_unless_it_is_hidden() {
    for (link, left_out) in [(".#1.in", 0), ("2.in", 2)] {
        let folder = folder_of("1.in 1.out");
        std::os::unix::fs::symlink("me@host.1", folder.path().join(link)).unwrap();
        let found = load(folder.path()).unwrap();
        assert_eq!((found.cases.len(), found.left_out.len()), (1, left_out));
    }
}

#[test]
fn an_answer_may_be_saved_by_any_editor() {
    let utf16 = Vec::from_iter("\u{feff}544\r\n".encode_utf16().flat_map(u16::to_le_bytes));
    for saved in [&b"544"[..], b"544\r", b"\n 544\t\n\n", b"\xef\xbb\xbf544\r\n\x1a", &utf16] {
        let folder = folder_of("1.in");
        fs::write(folder.path().join("1.out"), saved).unwrap();
        assert_eq!(load(folder.path()).unwrap().cases[0].answer, "544\n");
    }
}

#[test]
fn a_problems_samples_are_those_in_its_folder() {
    let testdata = folder_of(
        "README.md dice/README.md dice/P8624_1.in dice/P8624_1.ans dice/lan/in1.txt dice/lan/out1.txt
        dice/slow-1.in dice/slow-1.out data.zip tower/slow-1.in tower/slow-1.out tower/half.in",
    );
    let dice = Samples::under(testdata.path(), "dice").unwrap();
    assert!(
        matches!(&Vec::from_iter(dice.warnings.lines())[..], [zip] if zip.contains("data.zip"))
    );
    let names = Vec::from_iter(dice.quick().unwrap().iter().map(|it| it.name.to_string()));
    assert_eq!(names, ["dice/lan/in1", "dice/P8624_1", "dice/slow-1"]);

    let tower = Samples::under(testdata.path(), "tower").unwrap();
    assert!(tower.all[0].is_slow());
    assert!(tower.quick().unwrap_err().to_string().contains("half.in has no answer"));
}

#[test]
fn a_pasted_sample_reaches_the_three_programs_unchanged() {
    let (testdata, pasted) = (folder_of("dice/1.in dice/1.out"), "２\u{3000}１\n1\u{a0}2\n");
    fs::write(testdata.path().join("dice/1.in"), pasted).unwrap();
    assert_eq!(Samples::under(testdata.path(), "dice").unwrap().all[0].text(), pasted);
}

#[test]
fn a_case_in_no_problems_folder_is_told_where_it_belongs() {
    for misplaced in ["my.in my.out", "dices/my.in dices/my.out", "my.in"] {
        let testdata = folder_of(&format!("dice/1.in dice/1.out {misplaced}"));
        let error = Samples::under(testdata.path(), "dice").unwrap().quick().unwrap_err();
        let place = "my.in belongs in its problem's folder: one of testdata/mines, testdata/tower";
        assert!(error.to_string().contains(place), "{error}");
    }
}

#[test]
fn a_samples_answer_is_folded_to_ascii_and_its_input_is_not() {
    let (folder, pasted) = (folder_of("dice/1.in dice/1.out"), "\u{3000}５\u{200b}４4\u{200b}\r\n");
    for file in ["dice/1.in", "dice/1.out"] {
        fs::write(folder.path().join(file), pasted).unwrap();
    }
    let sample = &Samples::under(folder.path(), "dice").unwrap().all[0];
    assert_eq!([sample.text().as_str(), &sample.output], [pasted, "544\n"]);
}
