//! A source built again with its compiler's checks, which see faults that a plain run hides.

mod causes;
mod findings;
#[cfg(test)]
mod tests;

use super::build::{Artifact, Build};
use super::source::Source;
use super::{Outcome, RunSettings, Solution};
use crate::language::{Checks, Language};
use crate::limiter::{Limits, is_segmentation_fault};
use crate::suite::Case;
use anyhow::Result;
pub use findings::{Finding, faults_in};
use std::fs::{self, File};
use std::io::Read;
use std::path::Path;
use std::time::Duration;

/// Checks slow a program down, but a failure by time should not be waited for much longer.
const CHECKED_TIME: Duration = Duration::from_secs(5);

/// Leaks are no fault in a contest. Each report should come with the calls that led to it.
const ADDRESS_OPTIONS: &str = "detect_leaks=0:handle_abort=1:alloc_dealloc_mismatch=0:color=never";
const UNDEFINED_OPTIONS: &str = "print_stacktrace=1:color=never";

/// With `vm.mmap_rnd_bits=32`, an old address sanitizer fails on about one start in four.
const MOST_STARTS: u32 = 10;

const LONGEST_REPORT: u64 = 1 << 20;

pub struct Checked<'a> {
    solution: &'a Solution<'a>,
    source: &'a Source,
    limits: Limits,
    /// The sets of checks that have not been tried.
    untried: std::slice::Iter<'static, Checks>,
    /// It is built for the first run, and again if it cannot start.
    program: Option<(Artifact, &'static Checks)>,
    /// Whether any run has got as far as `main`.
    has_begun_once: bool,
}

/// What the checks saw of one run.
pub struct Inspection {
    /// In the order in which they happened.
    pub faults: Vec<Finding>,
    /// Whether a limit stopped it, so that it was checked only so far.
    pub was_stopped: bool,
    /// That it crashed, if it did.
    pub death: Option<Finding>,
    pub covers_memory: bool,
}

impl<'a> Checked<'a> {
    pub fn new(solution: &'a Solution<'a>, source: &'a Source) -> Self {
        // Checks also make the stack's frames and the memory several times as large.
        let plain = solution.options.limits(CHECKED_TIME);
        let limits = Limits { time: CHECKED_TIME, memory: 4 * plain.memory + (512 << 20), ..plain };
        let untried = source.language.checks.iter();
        Checked { solution, source, limits, untried, program: None, has_begun_once: false }
    }

    /// Why there are no checks to run, once that is so.
    pub fn why_unavailable(&self) -> String {
        match self.source.language {
            Language { name, checks: [], .. } => format!("{name} has none"),
            _ => "this compiler made no working build with them".to_string(),
        }
    }

    /// The faults on a case that failed.
    pub fn faults_behind(&mut self, case: &Case, failure: &Outcome) -> Result<Vec<Finding>> {
        // A local array that was too large for the judged stack may fit the larger one.
        let as_judged = Limits { memory: self.solution.options.memory_limit, ..self.limits };
        if is_segmentation_fault(failure.execution.status)
            && let Some(inspection) = self.run(case, as_judged, false)?
            && !inspection.was_stopped
        {
            return Ok(inspection.faults);
        }
        Ok(self.run(case, self.limits, false)?.map(|it| it.faults).unwrap_or_default())
    }

    /// Runs a case up to its first fault. `None` if there are no checks to run.
    pub fn inspect(&mut self, case: &Case) -> Result<Option<Inspection>> {
        self.run(case, self.limits, true)
    }

    /// On some systems the address sanitizer hangs or dies before the program has begun: always,
    /// or now and then. Such a start is no evidence, so it is tried again, and then the next checks.
    fn run(&mut self, case: &Case, limits: Limits, halts: bool) -> Result<Option<Inspection>> {
        while self.build_if_missing()? {
            for start in 1..=MOST_STARTS {
                let (inspection, has_begun) = self.run_once(case, limits, halts)?;
                self.has_begun_once |= has_begun;
                let is_cramped = inspection.was_stopped && limits.memory < self.limits.memory;
                // What fails on every start, at a line of the user's, is a global's constructor.
                let is_own =
                    start == MOST_STARTS && inspection.faults.iter().any(Finding::has_a_place);
                if has_begun || is_cramped || is_own {
                    return Ok(Some(inspection));
                }
                // Hangs are slow to wait for.
                if inspection.was_stopped && !self.has_begun_once {
                    break;
                }
            }
            self.program = None;
        }
        Ok(None)
    }

    /// What the checks saw, and whether the program got as far as `main`, or answered before that.
    fn run_once(&self, case: &Case, limits: Limits, halts: bool) -> Result<(Inspection, bool)> {
        let (Artifact { call, .. }, checks) = self.program.as_ref().expect("it has been built");
        // The reports go to files, since a solution may reopen its standard error.
        let temporary = &self.solution.limiter.temporary;
        let scratch = temporary.subfolder()?;
        let [reports, greeting] = ["reports", "greeting"].map(|it| scratch.path().join(it));
        fs::create_dir(&reports)?;
        // The options cannot quote a `"`, which the path from the run's folder never has.
        let path = reports.to_str().filter(|path| !path.contains('"')).unwrap_or("../reports");
        let options = |own| format!(r#"{own}:log_path="{path}/log""#).into();
        let undefined = format!("{UNDEFINED_OPTIONS}:halt_on_error={halts}");
        let environment = &[
            ("ASAN_OPTIONS", Some(options(ADDRESS_OPTIONS))),
            ("UBSAN_OPTIONS", Some(options(&undefined))),
            ("TALLY_GREETING", Some(greeting.clone().into())),
            ("RUST_BACKTRACE", Some("1".into())),
        ];
        let settings = RunSettings { call, limits, environment, ..self.solution.settings(case) };
        let outcome = self.solution.run_in(scratch.path(), case, settings)?;
        let (run, was_stopped) = (&outcome.execution, outcome.execution.breach.is_some());
        let has_died = !was_stopped && !run.status.success();
        if has_died {
            // The checked program may have taken the room that its files or its report needed.
            temporary.ensure_room(LONGEST_REPORT)?;
        }
        let faults = faults_in(self.source, &all_reports(&reports, &run.stderr)?)?;
        let ending = || format!("With the checks it died, and left no report ({}).", run.ending());
        let death = has_died.then(|| ending().into());
        let inspection =
            Inspection { faults, was_stopped, death, covers_memory: checks.cover_memory };
        Ok((inspection, !self.source.language.greets || greeting.exists() || outcome.passed()))
    }

    /// The compiler's warnings that often mean a bug and add to the `faults`, the likeliest first.
    pub fn warnings(self, faults: &[Finding]) -> Result<Vec<Finding>> {
        let program = match self.source.language.warnings {
            Some(flags) if self.program.is_none() => self.with(flags).source(self.source)?.ok(),
            _ => self.program.map(|(program, _)| program),
        };
        let output = program.map(|program| program.warnings).unwrap_or_default();
        findings::warnings_in(self.source, &String::from_utf8_lossy(&output), faults)
    }

    /// Builds it with the next set of checks that the compiler has. False if none is left.
    fn build_if_missing(&mut self) -> Result<bool> {
        while self.program.is_none()
            && let Some(checks) = self.untried.next()
        {
            let flags = &format!("{} {}", self.source.language.check_flags, checks.flags);
            // An empty program tells in a moment what a real one would take seconds to.
            if self.with(flags).trivial(self.source)?.is_ok() {
                self.program = self.with(flags).source(self.source)?.ok().zip(Some(checks));
                if self.program.is_none() {
                    self.with(flags).ensure_room_for(self.solution.static_size().0)?;
                }
            }
        }
        Ok(self.program.is_some())
    }

    fn with<'b>(&'b self, flags: &'b str) -> Build<'b> {
        let Solution { limiter, options, .. } = self.solution;
        Build { stack: self.limits.stack(), flags, ..Build::judged(limiter, options) }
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
