//! A solution, ready to run on cases: a compiled source file, or a command.

mod source;
mod build;
mod compile;
mod files;
mod verdict;
mod checked;
mod diagnosis;

use crate::args::RunArgs;
use crate::language::{Call, Language};
use crate::limiter::{Environment, Job, Limiter, Limits};
use crate::suite::Case;
use crate::terminal::{Name, excerpt, name};
use anyhow::{Result, ensure};
use build::{Build, Program};
pub use checked::{Checked, Finding};
pub use compile::CompileError;
use files::WorkFolder;
use source::Source;
use std::ffi::OsString;
use std::io::Write;
use std::path::PathBuf;
use std::time::Duration;
pub use verdict::{Outcome, Verdict};

/// What a JVM may take besides its heap and its stack.
const JVM_MEMORY: u64 = 256 << 20;

/// A solution as the command line names it.
pub enum Entry {
    Source(Source),
    Command(Call),
    /// One of several files that is no source, and why.
    NotASource(PathBuf, String),
}

impl Entry {
    /// Checks every source before any is compiled.
    pub fn list(paths: &[PathBuf], args: &RunArgs) -> Result<Vec<Self>> {
        let standard = args.std.as_deref();
        let entry = |path: &PathBuf| match Source::new(path, standard) {
            // A wildcard may catch anything, but a name that is not there was mistyped.
            Err(cause) if paths.len() > 1 && path.symlink_metadata().is_ok() => {
                Ok(Entry::NotASource(path.clone(), format!("{cause:#}")))
            }
            source => source.map(Entry::Source),
        };
        let mut entries = paths.iter().map(entry).collect::<Result<Vec<_>>>()?;
        if let Some(standard) = standard {
            let takes_it = |entry: &Entry| matches!(entry, Entry::Source(source) if source.chosen_standard.is_some());
            ensure!(
                entries.iter().any(takes_it),
                "--std {standard} is for a language that no source file here is in"
            );
        }
        entries.extend(paths.is_empty().then(|| Entry::Command(args.command.clone())));
        Ok(entries)
    }

    pub fn name(&self) -> Name {
        match self {
            Entry::Source(Source { path, .. }) | Entry::NotASource(path, _) => name(path),
            Entry::Command(call) => name(call.join(" ".as_ref())),
        }
    }
}

pub struct Solution<'a> {
    /// `None` for a command.
    compiled: Option<(Source, Program)>,
    call: Call,
    args: &'a RunArgs,
    limiter: &'a Limiter,
}

/// What may differ between two runs of one solution on one case.
#[derive(Clone, Copy)]
struct RunSettings<'a> {
    call: &'a [OsString],
    limits: Limits,
    /// Whether it is stopped only a quarter past its time and memory. The verdict is the same.
    has_margin: bool,
    file_io: Option<&'a str>,
    environment: Environment,
}

impl<'a> Solution<'a> {
    pub fn prepare(
        entry: Entry,
        args: &'a RunArgs,
        limiter: &'a Limiter,
    ) -> Result<Result<Self, CompileError>> {
        let ready = |call, compiled| Solution { compiled, call, args, limiter };
        Ok(match entry {
            Entry::Command(call) => Ok(ready(call, None)),
            Entry::NotASource(_, cause) => Err(CompileError::not_a_source(cause)),
            Entry::Source(source) => {
                let build = Build { limiter, limits: args.limits(Duration::ZERO), checks: None };
                let compiled = compile::compile(source, build)?;
                compiled
                    .map(|(source, program)| ready(program.call.clone(), Some((source, program))))
            }
        })
    }

    pub fn judge(&self, case: &Case) -> Result<Outcome> {
        self.judge_with(case, self.settings(case))
    }

    /// Lets it run a little past its limits, to tell whether a failure is [`Outcome::is_marginal`].
    pub fn judge_with_margin(&self, case: &Case) -> Result<Outcome> {
        self.judge_with(case, RunSettings { has_margin: true, ..self.settings(case) })
    }

    fn judge_with(&self, case: &Case, settings: RunSettings<'_>) -> Result<Outcome> {
        self.run(case, settings).map_err(|error| match Language::of(self.call[0].as_ref()) {
            Some(_) if self.compiled.is_none() => {
                error.context("to have a source file compiled, leave out the `--`")
            }
            _ => error,
        })
    }

    /// Writes the input, the answer, and what the solution printed.
    pub fn show(&self, case: &Case, outcome: &Outcome, out: &mut impl Write) -> Result<()> {
        excerpt::write(out, "Input", case.input()?)?;
        excerpt::write(out, "Expected", &case.answer[..])?;
        excerpt::write(out, "Actual", outcome.output())?;
        let stderr = &outcome.run.stderr;
        if !stderr.is_empty() {
            let with_real_name = self.source().map(|source| source.with_real_name(stderr));
            excerpt::write_end(out, "Standard error", with_real_name.as_ref().unwrap_or(stderr))?;
        }
        Ok(())
    }

    /// Writes what its compiler can find out about a failure, if anything.
    pub fn diagnose(&self, case: &Case, failure: &Outcome, out: &mut impl Write) -> Result<()> {
        diagnosis::write(self, case, failure, out)
    }

    fn source(&self) -> Option<&Source> {
        self.compiled.as_ref().map(|(source, _)| source)
    }

    fn settings(&self, case: &Case) -> RunSettings<'_> {
        RunSettings {
            call: &self.call,
            limits: self.args.limits(case.time_limit),
            has_margin: false,
            file_io: self.args.file_io.as_deref(),
            environment: self.compiled.as_ref().map_or(&[], |(_, program)| program.environment),
        }
    }

    fn run(&self, case: &Case, settings: RunSettings<'_>) -> Result<Outcome> {
        let RunSettings { call, limits, has_margin, file_io, environment } = settings;
        let scratch = self.limiter.temporary.subfolder()?;
        let files = WorkFolder::lay_out(case, file_io, scratch.path(), self.compiled.is_some())?;

        // A JVM's resident memory includes garbage. So its heap gets the limit, through `-Xmx`,
        // and the process may be larger by its stack and the JVM itself.
        let is_java = self.source().is_some_and(|source| source.language.is_java);
        let allowance = if is_java { limits.stack() + JVM_MEMORY } else { 0 };
        let enforced = Limits { memory: limits.memory + allowance, ..limits };
        let widened =
            Limits { time: enforced.time * 5 / 4, memory: enforced.memory * 5 / 4, ..limits };
        let mut run = self.limiter.run(Job {
            call,
            folder: &files.folder,
            scratch: scratch.path(),
            environment,
            stdin: files.stdin()?,
            output_file: files.output.as_deref(),
            limits: if has_margin { widened } else { enforced },
        })?;
        let is_marginal = run.breach.is_none() && enforced.breach(run.usage).is_some();
        run.breach = run.breach.or(enforced.breach(run.usage));
        let outcome = Outcome::new(run, files.collect(limits.output)?, limits, case, is_java);
        // A full disk would have cut its output file short.
        if file_io.is_some() && outcome.verdict == Verdict::WrongAnswer {
            self.limiter.temporary.ensure_room(limits.output)?;
        }
        Ok(Outcome { is_marginal, ..outcome })
    }
}
