//! A source built again with its compiler's checks, which see faults that a plain run hides.

mod causes;
mod findings;
#[cfg(test)]
mod tests;

use super::build::{Build, Program};
use super::source::Source;
use super::{RunSettings, Solution};
use crate::language::{GREETING, Language};
use crate::limiter::{Environment, Limits};
use crate::suite::Case;
use anyhow::Result;
pub use findings::{Finding, faults_in};
use std::time::Duration;

/// Checks slow a program down, but a failure by time should not be waited for much longer.
const CHECKED_TIME: Duration = Duration::from_secs(5);

/// Leaks are no fault in a contest. Each report should come with the calls that led to it.
const ENVIRONMENT: Environment = &[
    ("ASAN_OPTIONS", Some("detect_leaks=0:handle_abort=1:alloc_dealloc_mismatch=0:color=never")),
    ("UBSAN_OPTIONS", Some("print_stacktrace=1:color=never")),
    ("RUST_BACKTRACE", Some("1")),
];

pub struct Checked<'a> {
    solution: &'a Solution<'a>,
    source: &'a Source,
    limits: Limits,
    /// The sets of checks that have not been tried.
    untried: std::slice::Iter<'static, &'static str>,
    /// `None` once there are no checks to run.
    program: Option<Program>,
}

/// What the checks saw of one run.
pub struct Inspection {
    /// In the order in which they happened.
    pub faults: Vec<Finding>,
    /// Whether it ran to its end, rather than into a limit or a crash.
    pub is_whole: bool,
}

impl<'a> Checked<'a> {
    /// `None` for a command.
    pub fn build(solution: &'a Solution<'a>) -> Result<Option<Self>> {
        let Some(source) = solution.source() else { return Ok(None) };
        // Checks also make the stack's frames and the memory several times as large.
        let plain = solution.options.limits(CHECKED_TIME);
        let limits = Limits { time: CHECKED_TIME, memory: 4 * plain.memory + (512 << 20), ..plain };
        let untried = source.language.checks.iter();
        let mut checked = Checked { solution, source, limits, untried, program: None };
        checked.build_the_next()?;
        Ok(Some(checked))
    }

    /// Why there are no checks to run, once that is so.
    pub fn why_unavailable(&self) -> String {
        match self.source.language {
            Language { name, checks: [], .. } => format!("{name} has none"),
            _ => "this compiler has no sanitizers that work here".to_string(),
        }
    }

    /// `None` if there are no checks to run.
    pub fn inspect(&mut self, case: &Case) -> Result<Option<Inspection>> {
        while let Some(Program { call, greets, .. }) = &self.program {
            let (limits, environment) = (self.limits, ENVIRONMENT);
            let settings =
                RunSettings { call, limits, environment, ..self.solution.settings(case) };
            let run = self.solution.run(case, settings)?.run;
            let stderr = String::from_utf8_lossy(&run.stderr);
            let faults = faults_in(self.source, &stderr)?;
            // On some systems the address sanitizer hangs or dies before the program has begun.
            if !greets || stderr.contains(GREETING) || faults.iter().any(Finding::has_a_place) {
                return Ok(Some(Inspection { faults, is_whole: run.succeeded() }));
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

    fn with(&self, checks: &'static str) -> Build<'a> {
        Build { limiter: self.solution.limiter, limits: self.limits, checks: Some(checks) }
    }
}
