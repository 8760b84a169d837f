//! A solution, ready to run on cases: a compiled source file, or a command.

pub mod language;
mod source;
mod files;
mod verdict;
mod diagnosis;

use crate::args::RunArgs;
use crate::limiter::{Limiter, Limits};
use crate::suite::Case;
use anyhow::{Context, Result, ensure};
use files::Files;
use language::Language;
use source::Source;
use std::ffi::OsString;
use std::io::Write;
use std::path::{self, Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use tempfile::TempDir;
pub use verdict::{CompileError, Outcome, Verdict};

/// What a runtime with a heap of its own may take besides that heap and its stack.
const RUNTIME_MEMORY: u64 = 256 << 20;

/// A solution as the command line names it.
pub enum Entry {
    Source(Source),
    Command(Vec<OsString>),
}

impl Entry {
    /// Checks every source before any is compiled.
    pub fn list(sources: &[PathBuf], args: &RunArgs) -> Result<Vec<Self>> {
        let standard = args.std.as_deref();
        let sources = sources.iter().map(|path| Source::new(path, standard));
        let sources = sources.collect::<Result<Vec<_>>>()?;
        if let Some(standard) = standard {
            ensure!(
                sources.iter().any(|source| source.standard == standard),
                "--std {standard} is for a language that no source file here is in"
            );
        }
        let command = sources.is_empty().then(|| Entry::Command(args.command.clone()));
        Ok(sources.into_iter().map(Entry::Source).chain(command).collect())
    }

    pub fn name(&self) -> String {
        match self {
            Entry::Source(source) => source.path.to_string_lossy().into_owned(),
            Entry::Command(words) => words.join(" ".as_ref()).to_string_lossy().into_owned(),
        }
    }
}

/// Where one solution is built and run. Everything in it is deleted with it.
struct Workshop<'a> {
    limiter: &'a Limiter,
    folder: TempDir,
}

impl Workshop<'_> {
    fn new_folder(&self) -> Result<TempDir> {
        TempDir::new_in(path::absolute(self.folder.path())?)
            .context("cannot make a temporary folder")
    }
}

pub struct Solution<'a> {
    call: Vec<OsString>,
    source: Option<Source>,
    args: &'a RunArgs,
    workshop: Workshop<'a>,
}

impl<'a> Solution<'a> {
    pub fn prepare(
        entry: Entry,
        args: &'a RunArgs,
        limiter: &'a Limiter,
    ) -> Result<Result<Self, CompileError>> {
        let folder = TempDir::with_prefix("tally-").context("cannot make a temporary folder")?;
        let workshop = Workshop { limiter, folder };
        let (call, source) = match entry {
            Entry::Command(call) => (call, None),
            Entry::Source(source) => {
                match source.compile(&workshop, args.limits(Duration::ZERO))? {
                    Ok(program) => (program.call, Some(source)),
                    Err(error) => return Ok(Err(error)),
                }
            }
        };
        Ok(Ok(Solution { call, source, args, workshop }))
    }

    pub fn attempt(&self, case: &Case) -> Result<Outcome> {
        let attempt = Attempt {
            call: &self.call,
            limits: self.args.limits(case.time_limit),
            file_io: self.args.file_io.as_deref(),
            environment: &[],
        };
        self.run(case, attempt).map_err(|error| match Language::of(self.call[0].as_ref()) {
            Some(_) if self.source.is_none() => {
                error.context("to have a source file compiled, leave out the `--`")
            }
            _ => error,
        })
    }

    /// Writes what more can be found out about a failure, if anything.
    pub fn diagnose(&self, case: &Case, failure: &Outcome, out: &mut impl Write) -> Result<()> {
        diagnosis::write(self, case, failure, out)
    }

    fn run(&self, case: &Case, attempt: Attempt<'_>) -> Result<Outcome> {
        let scratch = self.workshop.new_folder()?;
        let files = Files::lay_out(case, attempt.file_io, scratch.path(), self.source.is_some())?;
        let mut command = command_of(attempt.call, scratch.path());
        command
            .envs(attempt.environment.iter().copied())
            .stdin(files.stdin()?)
            .current_dir(&files.folder);

        // Garbage must not count, so such a runtime is left to say when its memory is full.
        let out_of_heap = self.source.as_ref().and_then(|source| source.language.out_of_heap);
        let limits = attempt.limits;
        let allowance = out_of_heap.map_or(0, |_| limits.stack() + RUNTIME_MEMORY);
        let watched = Limits { memory: limits.memory + allowance, ..limits };
        let run = self.workshop.limiter.run(command, watched, files.output.as_deref())?;
        Ok(Outcome::new(run, files.collect(limits.output)?, limits, case, out_of_heap))
    }
}

/// What may differ between two runs of one solution on one case.
#[derive(Clone, Copy)]
struct Attempt<'a> {
    call: &'a [OsString],
    limits: Limits,
    file_io: Option<&'a str>,
    environment: &'a [(&'a str, &'a str)],
}

/// Temporary files go into `scratch`, so that even those of a killed program are deleted.
fn command_of(call: &[OsString], scratch: &Path) -> Command {
    let mut command = Command::new(&call[0]);
    command.args(&call[1..]).env("ONLINE_JUDGE", "1");
    command.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, scratch)));
    command
}
