//! A source built again with its compiler's checks, which see faults that a plain run hides.

mod causes;
mod findings;
#[cfg(test)]
mod tests;

use super::build::{Artifact, Build};
use super::source::Source;
use super::{RunSettings, Solution};
use crate::language::Language;
use crate::limiter::Limits;
use crate::suite::Case;
use anyhow::Result;
pub use findings::{Finding, faults_in};
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::Read;
use std::path::Path;
use std::time::Duration;

/// Checks slow a program down, but a failure by time should not be waited for much longer.
const CHECKED_TIME: Duration = Duration::from_secs(5);

/// Leaks are no fault in a contest. Each report should come with the calls that led to it.
const ADDRESS_OPTIONS: &str = "detect_leaks=0:handle_abort=1:alloc_dealloc_mismatch=0:color=never";
const UNDEFINED_OPTIONS: &str = "print_stacktrace=1:color=never";

const LONGEST_REPORT: u64 = 1 << 20;

pub struct Checked<'a> {
    solution: &'a Solution<'a>,
    source: &'a Source,
    limits: Limits,
    /// The sets of checks that have not been tried.
    untried: std::slice::Iter<'static, &'static str>,
    /// `None` once there are no checks to run.
    program: Option<Artifact>,
}

/// What the checks saw of one run.
pub struct Inspection {
    /// In the order in which they happened.
    pub faults: Vec<Finding>,
    /// Whether a limit stopped it, so that it was checked only so far.
    pub was_stopped: bool,
    /// That it crashed, if it did.
    pub death: Option<Finding>,
}

impl<'a> Checked<'a> {
    pub fn build(solution: &'a Solution<'a>, source: &'a Source) -> Result<Self> {
        // Checks also make the stack's frames and the memory several times as large.
        let plain = solution.options.limits(CHECKED_TIME);
        let limits = Limits { time: CHECKED_TIME, memory: 4 * plain.memory + (512 << 20), ..plain };
        let untried = source.language.checks.iter();
        let mut checked = Checked { solution, source, limits, untried, program: None };
        checked.build_the_next()?;
        Ok(checked)
    }

    /// Why there are no checks to run, once that is so.
    pub fn why_unavailable(&self) -> String {
        match self.source.language {
            Language { name, checks: [], .. } => format!("{name} has none"),
            _ => "this compiler has no sanitizers that work here".to_string(),
        }
    }

    /// `None` if there are no checks to run. With `halts`, the first fault ends the run.
    pub fn inspect(&mut self, case: &Case, halts: bool) -> Result<Option<Inspection>> {
        while let Some(Artifact { call, greets, .. }) = &self.program {
            // The reports go to files, since a solution may reopen its standard error.
            let scratch = self.solution.limiter.temporary.subfolder()?;
            let (reports, greeting) =
                (scratch.path().join("reports"), scratch.path().join("greeting"));
            fs::create_dir(&reports)?;
            let options = |options: &str| {
                let mut all = OsString::from(format!("{options}:log_path=\""));
                all.extend([reports.join("log").as_os_str(), "\"".as_ref()]);
                Some(all)
            };
            let environment = &[
                ("ASAN_OPTIONS", options(ADDRESS_OPTIONS)),
                ("UBSAN_OPTIONS", options(&format!("{UNDEFINED_OPTIONS}:halt_on_error={halts}"))),
                ("TALLY_GREETING", Some(greeting.clone().into())),
                ("RUST_BACKTRACE", Some("1".into())),
            ];
            let settings = RunSettings {
                call,
                limits: self.limits,
                environment,
                ..self.solution.settings(case)
            };
            let run = self.solution.run_in(scratch.path(), case, settings)?.execution;
            let faults = faults_in(self.source, &all_reports(&reports, &run.stderr)?)?;
            // On some systems the address sanitizer hangs or dies before the program has begun.
            if !greets || greeting.exists() || faults.iter().any(Finding::has_a_place) {
                let was_stopped = run.breach.is_some();
                let death =
                    (!was_stopped && !run.status.success()).then(|| Finding::of_death(&run));
                return Ok(Some(Inspection { faults, was_stopped, death }));
            }
            self.build_the_next()?;
        }
        Ok(None)
    }

    /// The compiler's warnings that often mean a bug, the likeliest first.
    pub fn warnings(self) -> Result<Vec<Finding>> {
        let program = match self.source.language.warnings {
            Some(flags) if self.program.is_none() => self.with(flags).source(self.source)?.ok(),
            _ => self.program,
        };
        let output = program.map(|program| program.warnings).unwrap_or_default();
        findings::warnings_in(self.source, &String::from_utf8_lossy(&output))
    }

    /// Builds it with the next set of checks that the compiler has.
    fn build_the_next(&mut self) -> Result<()> {
        self.program = None;
        while self.program.is_none()
            && let Some(&checks) = self.untried.next()
        {
            // An empty program tells in a moment what a real one would take seconds to.
            if self.with(checks).trivial(self.source)?.is_ok() {
                self.program = self.with(checks).source(self.source)?.ok();
            }
        }
        Ok(())
    }

    fn with(&self, flags: &'static str) -> Build<'a> {
        Build { limiter: self.solution.limiter, limits: self.limits, flags }
    }
}

/// What the sanitizers logged, with standard error just before the error that ended the run. That
/// is where a library's failed assertion, or a panic, belongs.
fn all_reports(folder: &Path, stderr: &[u8]) -> Result<String> {
    let mut log = Vec::new();
    for entry in folder.read_dir()? {
        File::open(entry?.path())?.take(LONGEST_REPORT - log.len() as u64).read_to_end(&mut log)?;
    }
    let [log, stderr] = [&log[..], stderr].map(String::from_utf8_lossy);
    let (before, last) = log.split_at(log.find("==ERROR: ").unwrap_or(log.len()));
    Ok(format!("{before}\n{}\n{last}", stderr.trim_end()))
}
