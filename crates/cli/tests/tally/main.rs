//! The real `tally` executable, used as people use it.

#[cfg(target_os = "linux")]
mod busy;
mod check;
mod classes;
#[cfg(unix)]
mod compilers;
mod confinement;
mod desk;
mod diagnosis;
mod explanations;
mod few;
mod files;
mod folders;
mod java;
mod languages;
mod limits;
mod lines;
mod lookalikes;
#[cfg(target_os = "linux")]
mod machine;
mod mutants;
#[cfg(unix)]
mod signals;
mod sizes;
mod solve;
mod static_arrays;
mod stress;
mod submissions;
mod suites;
mod unread_input;
#[cfg(unix)]
mod python;

use std::collections::BTreeSet;
use std::env::{self, consts::EXE_SUFFIX};
use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::LazyLock;
use tally_bundle::Rustc;
use tally_testkit::{PATIENCE, Program, Run, executable, output_within, root};

static TALLY: LazyLock<&str> = LazyLock::new(|| executable("tally"));

/// In the order of `PROBLEMS`.
const CHINESE_NAMES: [&str; 3] = ["扫雷", "机器人塔", "垒骰子"];

/// The path of `examples/mistakes`, compiled beside this test, since cargo does not always build
/// examples. Tests in other processes may be running it, so each version has a name of its own.
static MISTAKES: LazyLock<String> = LazyLock::new(|| {
    let (sources, mut hasher) = (root().join("crates/cli/examples/mistakes"), DefaultHasher::new());
    let files = sources.read_dir().unwrap().map(|entry| entry.unwrap().path());
    BTreeSet::from_iter(files.flat_map(fs::read)).hash(&mut hasher);
    // The checkout may have come from a machine with another CPU.
    Program(&["rustc", "--print=cfg", "-Ctarget-cpu=native"]).run("").stdout.hash(&mut hasher);
    let name = format!("mistakes-{:x}{EXE_SUFFIX}", hasher.finish());
    let program = env::current_exe().unwrap().with_file_name(name);

    let turn = File::create(program.with_file_name("mistakes.lock")).unwrap();
    turn.lock().unwrap();
    if !program.exists() {
        // A test that is killed must not leave half a program under that name.
        let folder = tempfile::tempdir_in(program.with_file_name("")).unwrap();
        let built = folder.path().join(format!("mistakes{EXE_SUFFIX}"));
        let rustc = Rustc::with("-O -Ctarget-cpu=native --edition 2024");
        rustc.compile_file(&sources.join("main.rs"), &built).unwrap();
        fs::rename(built, &program).unwrap();
    }
    program.to_str().unwrap().into()
});

fn tally(args: &[&str]) -> Run {
    tally_on(args, "")
}

/// Runs in this package's folder, wherever the test was started.
fn tally_on(args: &[&str], input: &str) -> Run {
    let mut tally = Command::new(*TALLY);
    tally.args(args).current_dir(root().join("crates/cli"));
    Run::of(tally, input)
}

/// Runs `tally` with `args`, split at spaces, on the solution that makes `mistake`.
fn with_mistake(args: &str, mistake: &str) -> Run {
    let words: Vec<&str> = args.split(' ').collect();
    tally(&[&words[..], &["--", &MISTAKES, words[1], mistake]].concat())
}

/// Whether the system lets a stack grow to the memory limit, as WSL 1 does not.
fn allows_a_large_stack() -> bool {
    #[cfg(target_os = "linux")]
    if nix::sys::resource::getrlimit(nix::sys::resource::Resource::RLIMIT_STACK).unwrap().1
        < 1 << 28
    {
        tally_testkit::not_run("deep recursion, as `ulimit -Hs` allows too small a stack");
        return false;
    }
    true
}

/// Writes a file, and returns its path.
fn write(folder: &Path, name: &str, contents: impl AsRef<[u8]>) -> String {
    fs::write(folder.join(name), contents).unwrap();
    folder.join(name).to_str().unwrap().to_string()
}

#[track_caller]
fn assert_says(run: &Run, code: i32, words: &str) {
    assert!(run.stdout.contains(words), "no {words:?} in:\n{}{}", run.stdout, run.stderr);
    assert_eq!((run.code, run.stderr.as_str()), (Some(code), ""), "{}", run.stdout);
}

#[test]
fn every_help_has_examples() {
    assert_says(&tally(&["--help"]), 0, "not a sandbox");
    for command in ["judge", "stress", "solve", "cases", "census"] {
        assert_says(&tally(&[command, "--help"]), 0, &format!("tally {command} "));
        assert_says(&tally(&[command, "--help"]), 0, "Examples:");
    }
}

#[test]
fn the_help_and_the_messages_list_the_languages() {
    let languages = "C (.c), C++ (.cpp), Java (.java), Python (.py) or Rust (.rs)";
    for command in ["judge", "stress"] {
        assert_says(&tally(&[command, "--help"]), 0, languages);
        tally(&[command, "mines", "a.pas"]).assert_refusal(languages);
    }
}

#[test]
fn a_wrong_call_exits_with_2_and_names_its_cause() {
    let calls = [
        ("judge", "required arguments were not provided"),
        ("judge chess a.c", "invalid value 'chess'"),
        ("judge mines", "required arguments were not provided"),
        ("judge mines a.c -- true", "cannot be used with"),
        ("judge mines missing.c", "cannot read missing.c"),
        ("judge mines Cargo.toml", "Cargo.toml is not a file of C"),
        ("judge mines examples", "examples is a folder; to judge the files in it, name them"),
        ("stress mines examples", "as cases, call `tally judge` with `--cases FOLDER`"),
        ("judge mines -- ./no-such-program", "cannot run ./no-such-program"),
        ("judge mines --full -- true", "--full is for tower"),
        ("judge mines --std c++15 examples/my_mines.cpp", "invalid value 'c++15'"),
        ("judge mines --std c99 examples/my_mines.cpp", "--std c99 is for a language that no"),
        ("judge mines --file-io ../rows examples/my_mines.cpp", "a name without a folder"),
        ("judge mines --file-io rows.in examples/my_mines.cpp", "a name without a folder, .in"),
        ("judge mines examples/my_mines.cpp missing.c", "cannot read missing.c"),
        ("stress mines examples/my_mines.cpp examples/my_mines.cpp", "unexpected argument"),
        ("judge mines --time-limit 0 -- true", "expected seconds from 0.001"),
        ("judge mines --time-limit NaN -- true", "expected seconds from 0.001"),
        ("stress mines --runs 0 -- true", "invalid value '0' for '--runs"),
        ("solve mines missing.in", "cannot read missing.in"),
        ("solve tower --threads 0", "0 is not in 1..=1024"),
        ("census 0", "0 is not in 1..=40"),
        ("census 41", "41 is not in 1..=40"),
    ];
    for (call, cause) in calls {
        let run = tally(&call.split(' ').collect::<Vec<_>>());
        assert_eq!((run.code, run.stdout.as_str()), (Some(2), ""), "{call}");
        assert!(run.stderr.starts_with("error: ") && run.stderr.contains(cause), "{call}: {run:?}");
    }
}

#[test]
fn only_a_source_that_exists_is_told_to_leave_out_the_dashes() {
    for (word, is_a_source) in [("examples/my_mines.cpp", true), ("python3 my.py", false)] {
        let run = tally(&["judge", "mines", "--", word]);
        run.assert_refusal(&format!("cannot run {word}"));
        assert_eq!(run.stderr.contains("leave out the `--`"), is_a_source, "{run:?}");
    }
}

#[test]
fn colour_honours_no_color() {
    let has_colour = |no_color: &str| {
        let environment = [("CLICOLOR_FORCE", "1"), ("NO_COLOR", no_color)];
        let run = desk::Desk::new().judge_in(&environment, &["--", &MISTAKES, "unruly", "silent"]);
        run.stdout.contains('\x1b')
    };
    assert!(has_colour("") && !has_colour("1"));
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let on_silence = |command| [command, "dice", "--", &MISTAKES, "unruly", "silent"];
    for args in [&["census", "12"][..], &on_silence("judge"), &on_silence("stress")] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let tally = Command::new(*TALLY).args(args).stdout(writer).stderr(Stdio::piped()).spawn();
        let output = output_within(PATIENCE, tally.unwrap(), "tally").unwrap();
        let ending = if cfg!(unix) { "signal: 13 (SIGPIPE)" } else { "exit code: 2" };
        assert_eq!(output.status.to_string(), ending);
        assert_eq!(output.stderr, b"");
    }
}
