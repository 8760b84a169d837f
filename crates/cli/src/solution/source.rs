//! A source file, and one build of it.

use crate::language::{self, BuildRequest, Call, Language};
use crate::limiter::{Job, Limiter, Limits, Run};
use crate::terminal::name;
use anyhow::{Context, Result, ensure};
use std::fs;
use std::path::{self, Path, PathBuf};
use std::process::Stdio;
use std::time::Duration;
use tempfile::TempDir;

pub const COMPILER_LIMITS: Limits =
    Limits { time: Duration::from_secs(60), memory: 2 << 30, output: 1 << 20 };

/// Far more than any judge takes.
const LONGEST_SOURCE: u64 = 64 << 20;

#[derive(Clone)]
pub struct Source {
    /// As the user gave it.
    pub path: PathBuf,
    pub language: &'static Language,
    /// `None` is the language's default.
    pub chosen_standard: Option<&'static str>,
}

/// One way to build a source.
#[derive(Clone, Copy)]
pub struct Build<'a> {
    pub limiter: &'a Limiter,
    /// What the program will run under, which decides its stack.
    pub limits: Limits,
    /// The flags of some checks or warnings.
    pub checks: Option<&'static str>,
}

/// A program, which is deleted with this.
pub struct Program {
    pub call: Call,
    /// What the compiler said as it made it.
    pub warnings: Vec<u8>,
    /// Whether it says so when it gets as far as `main`.
    pub greets: bool,
    _folder: TempDir,
}

/// The step of a build that failed.
pub struct FailedBuild {
    pub call: Call,
    pub run: Run,
}

impl Source {
    /// Checks that this is a file in a known language. A `standard` for another one is passed over.
    pub fn new(path: &Path, standard: Option<&str>) -> Result<Self> {
        let (shown, known) = (name(path), language::listing());
        let language = Language::of(path).with_context(|| {
            format!("{shown} is not a file of {known}; to run a program, put it after `--`")
        })?;
        let metadata = path.metadata().with_context(|| format!("cannot read {shown}"))?;
        ensure!(metadata.is_file(), "{shown} is not a file");
        ensure!(metadata.len() <= LONGEST_SOURCE, "{shown} is over 64 MB, too long for a source");
        fs::File::open(path).with_context(|| format!("cannot read {shown}"))?;
        let chosen_standard = language.standards().find(|&known| Some(known) == standard);
        Ok(Source { path: path.to_path_buf(), language, chosen_standard })
    }

    pub fn standard(&self) -> &'static str {
        self.chosen_standard.or(self.language.standards().next()).unwrap_or_default()
    }

    pub fn under(&self, standard: &'static str) -> Source {
        Source { chosen_standard: Some(standard), ..self.clone() }
    }

    pub fn bytes(&self) -> Result<Vec<u8>> {
        fs::read(&self.path).with_context(|| format!("cannot read {}", name(&self.path)))
    }

    /// Puts its real name back into what its compiler or its program said.
    pub fn with_real_name(&self, output: &[u8]) -> Vec<u8> {
        let (alias, real) = (self.language.alias(), name(&self.path).to_string());
        let restored = output.utf8_chunks().map(|chunk| {
            [chunk.valid().replace(&alias, &real).as_bytes(), chunk.invalid()].concat()
        });
        restored.flatten().collect()
    }

    pub fn build(&self, build: Build<'_>) -> Result<Result<Program, FailedBuild>> {
        self.build_text(&self.bytes()?, build)
    }

    /// Builds an empty program with the calls that would build this source, to try the tools.
    pub fn build_trivial(&self, build: Build<'_>) -> Result<Result<Program, FailedBuild>> {
        self.build_text(self.language.trivial.as_bytes(), build)
    }

    fn build_text(&self, text: &[u8], build: Build<'_>) -> Result<Result<Program, FailedBuild>> {
        let (folder, copy) = (build.limiter.new_folder()?, self.language.alias());
        let recipe = (self.language.recipe)(&BuildRequest {
            original: &path::absolute(&self.path)?,
            text: &String::from_utf8_lossy(text),
            copy: &copy,
            folder: folder.path(),
            standard: self.standard(),
            limits: build.limits,
            checks: build.checks,
        });
        fs::write(folder.path().join(copy), text)?;
        for (helper, text) in recipe.helpers {
            let path = folder.path().join(helper);
            fs::create_dir_all(path.with_file_name(""))?;
            fs::write(path, text)?;
        }
        let mut warnings = Vec::new();
        for call in recipe.steps {
            let job = Job {
                call: &call,
                folder: folder.path(),
                scratch: Path::new("."),
                // Warnings are known by their English.
                environment: if build.checks.is_some() { &[("LC_ALL", "C")] } else { &[] },
                stdin: Stdio::null(),
                output_file: None,
                limits: COMPILER_LIMITS,
            };
            let run = build.limiter.run(job).with_context(|| {
                format!("{} needs {} to be installed", name(&self.path), self.language.name)
            })?;
            if !run.succeeded() {
                return Ok(Err(FailedBuild { call, run }));
            }
            warnings = run.stderr;
        }
        Ok(Ok(Program { call: recipe.run, warnings, greets: recipe.greets, _folder: folder }))
    }
}

impl FailedBuild {
    pub fn output(&self) -> Vec<u8> {
        [&self.run.stderr[..], &self.run.stdout].concat()
    }
}
