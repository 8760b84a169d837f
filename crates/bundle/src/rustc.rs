//! Compiles one Rust file as a judge would.

use anyhow::{Context, Result, ensure};
use std::env::consts::EXE_EXTENSION;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use tempfile::TempDir;

/// A compiler call, and what runs its result.
#[derive(Clone, Debug)]
pub struct Rustc {
    /// The compiler.
    pub compiler: String,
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

impl Rustc {
    /// The current `rustc` with these flags, for this machine.
    pub fn with(flags: &str) -> Self {
        Rustc { compiler: "rustc".into(), flags: flags.into(), emulator: String::new() }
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
        let mut rustc = Command::new(&self.compiler);
        rustc.args(self.flags.split_whitespace()).arg(source).arg("-o").arg(program);
        let output = rustc.output().with_context(|| format!("cannot run {}", self.compiler))?;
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
}
