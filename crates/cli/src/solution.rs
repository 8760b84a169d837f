//! A solution, ready to run on cases: a compiled source file, or a command.

mod entry;
mod source;
mod build;
mod static_size;
mod compile;
mod input_file;
mod files;
mod refusal;
mod verdict;
mod checked;
mod other_input;
mod trials;
mod diagnosis;

use crate::language::{Call, Language};
use crate::limiter::{Environment, Launch, Limiter, Limits};
use crate::suite::Case;
use anyhow::{Context, Result};
use build::{Artifact, Build};
pub use checked::{Checked, Finding};
pub use compile::CompileError;
pub use diagnosis::Diagnosis;
pub use entry::Entry;
pub use files::Files;
use files::{Place, WorkFolder};
pub use input_file::Reading;
use source::{Source, edit_text};
pub use static_size::StaticSize;
use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;
pub use trials::Trials;
pub use verdict::{Outcome, Verdict};

/// What a JVM may take besides its heap and its stack.
const JVM_MEMORY: u64 = 256 << 20;

/// What a run may write to files, unless its output may be longer. A log takes a few megabytes.
const FILES_LIMIT: u64 = 128 << 20;

/// How the user wants solutions to be run.
pub struct Options {
    pub files: Files,
    /// `None` leaves it to each case.
    pub time_limit: Option<Duration>,
    /// In bytes.
    pub memory_limit: u64,
    /// In bytes.
    pub output_limit: u64,
}

impl Options {
    /// The limits for a case that is allowed `time` unless the user says otherwise.
    fn limits(&self, time: Duration) -> Limits {
        Limits {
            time: self.time_limit.unwrap_or(time),
            memory: self.memory_limit,
            output: self.output_limit,
            files: self.output_limit.max(FILES_LIMIT),
        }
    }
}

pub struct Solution<'a> {
    /// `None` for a command.
    compiled: Option<(Source, Artifact)>,
    call: Call,
    options: &'a Options,
    limiter: &'a Limiter,
}

/// A run whose cause is looked for.
#[derive(Clone, Copy)]
pub struct FailedRun<'a> {
    pub solution: &'a Solution<'a>,
    pub case: &'a Case,
    pub outcome: &'a Outcome,
}

/// What may differ between two runs of one solution on one case.
#[derive(Clone, Copy)]
struct RunSettings<'a> {
    call: &'a [OsString],
    limits: Limits,
    /// Whether it is stopped only a quarter past its time and memory. The verdict is the same.
    has_margin: bool,
    files: &'a Files,
    /// More places that hold the input.
    spares: &'a [Place],
    environment: &'a Environment,
}

impl<'a> Solution<'a> {
    pub fn prepare(
        entry: Entry,
        options: &'a Options,
        limiter: &'a Limiter,
    ) -> Result<Result<Self, CompileError>> {
        let ready = |call, compiled| Solution { compiled, call, options, limiter };
        let built = |(source, made): (_, Artifact)| ready(made.call.clone(), Some((source, made)));
        let build = Build::judged(limiter, options);
        Ok(match entry {
            Entry::Command(call) => Ok(ready(call, None)),
            Entry::NotASource(_, cause) => Err(CompileError::with_advice(cause, Vec::new())),
            Entry::Source(source) => compile::compile(source, build)?.map(built),
        })
    }

    /// The size of its static arrays, if they alone are over the memory limit. Do not run it then.
    pub fn oversize(&self) -> Option<StaticSize> {
        Some(self.static_size()).filter(|size| size.0 > self.options.memory_limit)
    }

    fn static_size(&self) -> StaticSize {
        self.compiled.as_ref().map_or(StaticSize(0), |(_, program)| program.static_size)
    }

    /// What to change before it goes to a judge.
    pub fn note(&self) -> Option<String> {
        self.compiled.as_ref()?.1.note.clone()
    }

    pub fn judge(&self, case: &Case) -> Result<Outcome> {
        self.run(case, self.settings(case))
    }

    /// Lets it run a little past its limits, to tell whether a failure is [`Outcome::is_marginal`].
    pub fn judge_with_margin(&self, case: &Case) -> Result<Outcome> {
        self.run(case, RunSettings { has_margin: true, ..self.settings(case) })
    }

    /// What it wrote to standard error, with its source under the name that the user knows.
    pub fn stderr(&self, outcome: &Outcome) -> Vec<u8> {
        let stderr = &outcome.execution.stderr;
        let Some((source, program)) = &self.compiled else { return stderr.clone() };
        let folder = program.folder.path().join("");
        let without_folder = |text: &str| text.replace(&*folder.to_string_lossy(), "");
        source.with_real_name(&edit_text(stderr, without_folder))
    }

    /// `None` for a command.
    pub fn source(&self) -> Option<&Source> {
        self.compiled.as_ref().map(|(source, _)| source)
    }

    fn settings(&self, case: &Case) -> RunSettings<'_> {
        RunSettings {
            call: &self.call,
            limits: self.options.limits(case.time_limit),
            has_margin: false,
            files: &self.options.files,
            spares: &[],
            environment: self.compiled.as_ref().map_or(&[], |(_, program)| &program.environment),
        }
    }

    fn run(&self, case: &Case, settings: RunSettings<'_>) -> Result<Outcome> {
        let outcome = self.run_in(self.limiter.temporary.subfolder()?.path(), case, settings);
        let program = Path::new(&self.call[0]);
        match self.compiled.is_none() && Language::of(program).is_some() && program.is_file() {
            true => outcome.context("to have a source file compiled, leave out the `--`"),
            false => outcome,
        }
    }

    fn run_in(&self, scratch: &Path, case: &Case, settings: RunSettings<'_>) -> Result<Outcome> {
        let RunSettings { call, limits, has_margin, files, spares, environment } = settings;
        let files = WorkFolder::lay_out(case, files, spares, scratch, self.compiled.is_some())?;

        // A JVM's resident memory includes garbage. So its heap gets the limit, through `-Xmx`,
        // and the process may be larger by its stack and the JVM itself.
        let is_java = self.source().is_some_and(|source| source.language.is_java);
        let allowance = if is_java { limits.stack() + JVM_MEMORY } else { 0 };
        let enforced = Limits { memory: limits.memory + allowance, ..limits };
        let widened =
            Limits { time: enforced.time * 5 / 4, memory: enforced.memory * 5 / 4, ..limits };
        let mut run = self.limiter.run(Launch {
            call,
            folder: &files.folder,
            scratch,
            is_confined: self.compiled.is_some(),
            environment,
            stdin: files.stdin()?,
            output_file: files.output.as_deref(),
            limits: if has_margin { widened } else { enforced },
        })?;
        let is_marginal = run.breach.is_none() && enforced.breach(run.usage).is_some();
        run.breach = run.breach.or(enforced.breach(run.usage));
        let outcome = Outcome::new(run, files.traces(limits.output), limits, case);
        // A full disk would have cut its output file short.
        if outcome.traces.output.is_some() && outcome.verdict == Verdict::WrongAnswer {
            self.limiter.temporary.ensure_room(limits.output)?;
        }
        Ok(Outcome { is_marginal, ..outcome })
    }
}
