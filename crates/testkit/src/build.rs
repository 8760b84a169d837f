//! Compiles one Rust file as a judge would, and runs the result on test data.

use crate::{Case, LONG_PATIENCE, output_within};
use anyhow::{Context, Result, ensure};
use std::env::consts::EXE_EXTENSION;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use tempfile::TempDir;

/// A compiler call, and what runs its result.
#[derive(Clone, Debug)]
pub struct Build {
    /// The compiler.
    pub rustc: String,
    /// Its flags, apart by spaces.
    pub flags: String,
    /// An emulator and its flags, or nothing for a program that runs as it is.
    pub emulator: String,
}

/// A compiled program, which is deleted when this is dropped.
#[derive(Debug)]
pub struct Executable {
    /// Where it is.
    pub path: PathBuf,
    emulator: String,
    _folder: TempDir,
}

impl Build {
    /// The current `rustc` with these flags, for this machine.
    pub fn with(flags: &str) -> Self {
        Build { rustc: "rustc".into(), flags: flags.into(), emulator: String::new() }
    }

    /// Compiles the text of a program.
    pub fn compile(&self, source: &str) -> Result<Executable> {
        let folder = tempfile::tempdir()?;
        let file = folder.path().join("main.rs");
        fs::write(&file, source)?;
        let is_for_windows = self.flags.contains("-windows-");
        let path = file.with_extension(if is_for_windows { "exe" } else { EXE_EXTENSION });
        self.compile_file(&file, &path)?;
        Ok(Executable { path, emulator: self.emulator.clone(), _folder: folder })
    }

    /// Compiles the program whose root is `source` into the file `program`.
    pub fn compile_file(&self, source: &Path, program: &Path) -> Result<()> {
        let mut rustc = Command::new(&self.rustc);
        rustc.args(self.flags.split_whitespace()).arg(source).arg("-o").arg(program);
        let output = rustc.output().with_context(|| format!("cannot run {}", self.rustc))?;
        let complaints = String::from_utf8_lossy(&output.stderr);
        ensure!(output.status.success(), "it does not compile:\n{complaints}");
        Ok(())
    }
}

impl Executable {
    /// The call that starts it.
    pub fn command(&self) -> Command {
        let mut words = self.emulator.split_whitespace().map(Path::new).chain([&*self.path]);
        let mut command = Command::new(words.next().expect("the program is one of the words"));
        command.args(words);
        command
    }

    /// Checks its answer to a case. Returns how long that took, a millisecond or so too high.
    pub fn check(&self, case: &Case) -> Result<Duration> {
        // The case's own file may be in an encoding that a short program does not read.
        let mut input = tempfile::NamedTempFile::new()?;
        input.write_all(case.input.as_bytes())?;
        let start = Instant::now();
        let mut command = self.command();
        command.stdin(input.reopen()?).stdout(Stdio::piped()).stderr(Stdio::piped());
        let file = case.path.display();
        let run = output_within(LONG_PATIENCE, command.spawn()?, &format!("the run on {file}"))?;
        let stderr = String::from_utf8_lossy(&run.stderr);
        ensure!(run.status.success(), "{file}: {}: {}", run.status, stderr.trim_end());
        case.compare(&String::from_utf8_lossy(&run.stdout))?;
        Ok(start.elapsed())
    }
}
