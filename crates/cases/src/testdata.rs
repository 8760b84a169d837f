//! The samples in the checkout's `testdata`, which may be a user's own, and a program's run on one.

use crate::{Folder, Gravity, Name, SavedCase, Warnings, accepts, load, name, open_text};
use anyhow::{Context, Result, bail, ensure};
use std::env;
use std::io::{self, Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Output, Stdio};
use std::sync::LazyLock;
use std::thread::{self, JoinHandle};
use std::time::Duration;
use wait_timeout::ChildExt;

/// Each names a bin, its modules and its folder of samples.
pub const PROBLEMS: [&str; 3] = ["mines", "tower", "dice"];

/// How long a program may compute, as under an emulator. This only turns a hang into a failure.
pub const LONG_PATIENCE: Duration = Duration::from_secs(600);

/// The root of the checkout that holds the current folder. Cargo and debuggers both start a test
/// in its package's folder or in the workspace's.
///
/// Cargo rebuilds nothing after a copy or a move, so a path from `env!` would name the old folder.
pub fn root() -> &'static Path {
    static START: LazyLock<PathBuf> =
        LazyLock::new(|| env::current_dir().expect("the current folder exists"));
    let root = START.ancestors().find(|folder| folder.join("crates/core").is_dir());
    root.expect("this program is started in a folder of Tally's checkout")
}

/// A case of one problem.
#[derive(Clone, Debug)]
pub struct Sample {
    /// Its name within `testdata`, such as `dice/sample`.
    pub name: Name,
    /// Where the input is.
    pub path: PathBuf,
    /// The input, as a judge would hand it over.
    pub input: Vec<u8>,
    /// The expected output, with one newline at its end.
    pub output: String,
}

/// What there is for one problem.
#[derive(Default)]
pub struct Samples {
    /// The whole cases.
    pub all: Vec<Sample>,
    /// Each file that was meant to be tested and cannot be, by its name in `testdata`, and why.
    pub errors: Vec<(Name, String)>,
    /// About the files that may not have been meant to be.
    pub warnings: Warnings,
}

impl Samples {
    /// Those in the checkout.
    pub fn of(problem: &str) -> Result<Self> {
        Samples::under(&root().join("testdata"), problem)
    }

    /// Those in a problem's folder under `testdata`. What is in no problem's is told to all.
    pub fn under(testdata: &Path, problem: &str) -> Result<Self> {
        let Folder { cases, left_out } = load(testdata)?;
        let is_in = |file: &Path, problem: &str| file.starts_with(testdata.join(problem));
        let is_misplaced = |file: &Path| !PROBLEMS.iter().any(|any| is_in(file, any));
        let short_name = |file: &Path| name(file.strip_prefix(testdata).unwrap_or(file));

        let mut samples = Samples::default();
        let (strays, halves): (Vec<_>, Vec<_>) =
            left_out.into_iter().partition(|it| it.gravity == Gravity::Stray);
        let files = cases.iter().map(|case| &case.input).chain(halves.iter().map(|it| &it.file));
        for file in files.filter(|file| is_misplaced(file)) {
            let folders = PROBLEMS.map(|any| format!("testdata/{any}")).join(", ");
            let why = format!("{} belongs in its problem's folder: one of {folders}", name(file));
            samples.errors.push((short_name(file), why));
        }
        let halves = halves.into_iter().filter(|it| is_in(&it.file, problem));
        samples.errors.extend(halves.map(|it| (short_name(&it.file), it.why)));
        let strays = strays.iter().filter(|it| is_in(&it.file, problem) || is_misplaced(&it.file));
        strays.for_each(|it| it.warn(&mut samples.warnings));
        let own = cases.into_iter().filter(|case| is_in(&case.input, problem));
        samples.all = own.map(Sample::read).collect::<Result<_>>()?;
        ensure!(!samples.all.is_empty(), "{} holds no case", name(testdata.join(problem)));
        Ok(samples)
    }

    /// Those that take well under a second. Fails if there is any error.
    pub fn quick(self) -> Result<Vec<Sample>> {
        if let Some((_, why)) = self.errors.first() {
            bail!("{why}");
        }
        Ok(self.all.into_iter().filter(|sample| !sample.is_slow()).collect())
    }
}

impl Sample {
    fn read(SavedCase { name, input: path, answer, .. }: SavedCase) -> Result<Self> {
        let mut input = Vec::new();
        open_text(&path)?.read_to_end(&mut input)?;
        Ok(Sample { name, path, input, output: answer })
    }

    /// The input as text.
    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.input).into_owned()
    }

    /// The expected output as a number. Panics if it is none.
    pub fn answer(&self) -> u64 {
        self.output.trim().parse().expect("an answer is a number")
    }

    /// Only a tower takes long, so `slow-*` means nothing in another folder.
    pub fn is_slow(&self) -> bool {
        let name = self.name.as_str();
        name.starts_with("tower/") && name.contains("/slow-")
    }

    /// Runs a program on it. As on a judge, only the output and the exit code count.
    pub fn check(&self, mut program: Command) -> Result<()> {
        let (mut input, file) = (tempfile::tempfile()?, name(&self.path));
        input.write_all(&self.input)?;
        input.rewind()?;
        let child = program.stdin(input).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn();
        let child = child.with_context(|| format!("cannot run {}", name(program.get_program())))?;
        let run = output_within(LONG_PATIENCE, child, &format!("the run on {file}"))?;
        let [actual, stderr] = [&run.stdout, &run.stderr].map(|it| String::from_utf8_lossy(it));
        ensure!(run.status.success(), "{file}: {}: {}", run.status, stderr.trim_end());
        let expected = &self.output;
        ensure!(
            accepts(expected, &run.stdout),
            "{file}: expected {expected:?}, but got {actual:?}"
        );
        Ok(())
    }
}

/// What a program has printed to its pipes. One that hangs is killed, and named as `what`.
pub fn output_within(patience: Duration, mut child: Child, what: &str) -> Result<Output> {
    let [stdout, stderr] = [drain(child.stdout.take()), drain(child.stderr.take())];
    let Some(status) = child.wait_timeout(patience)? else {
        child.kill()?;
        bail!("waited {patience:?} for {what} to end");
    };
    let [stdout, stderr] = [stdout, stderr].map(|it| it.join().expect("reading does not panic"));
    Ok(Output { status, stdout: stdout?, stderr: stderr? })
}

fn drain(pipe: Option<impl Read + Send + 'static>) -> JoinHandle<io::Result<Vec<u8>>> {
    thread::spawn(|| {
        let mut bytes = Vec::new();
        pipe.map_or(Ok(0), |mut pipe| pipe.read_to_end(&mut bytes)).map(|_| bytes)
    })
}
