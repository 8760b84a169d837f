//! After a failure: builds the source again with its compiler's checks, and runs that one case.

mod causes;
mod file_io;

use super::source::{Build, Source};
use super::{Attempt, Outcome, Solution, Verdict};
use crate::limiter::{Interrupted, Limits};
use crate::suite::Case;
use crate::terminal::excerpt::{short_line, untabbed};
use anyhow::Result;
use causes::Finding;
use std::ffi::OsString;
use std::fs;
use std::io::Write;
use std::time::Duration;

const MOST_FINDINGS: usize = 3;

/// Checks slow a program down, but a failure by time should not be waited for much longer.
const CHECKED_TIME: Duration = Duration::from_secs(5);

/// Leaks are no fault in a contest. Each report should come with the calls that led to it.
const CHECKED_ENVIRONMENT: &[(&str, &str)] = &[
    ("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1:alloc_dealloc_mismatch=0:color=never"),
    ("UBSAN_OPTIONS", "print_stacktrace=1:color=never"),
    ("RUST_BACKTRACE", "1"),
];

pub fn write(
    solution: &Solution<'_>,
    case: &Case,
    failure: &Outcome,
    out: &mut impl Write,
) -> Result<()> {
    let Some(source) = &solution.source else { return Ok(()) };
    if let Some(advice) = at_best(file_io::advice(solution, source, case, failure))? {
        writeln!(out, "{}", short_line(advice.text.as_bytes()))?;
        if advice.is_enough {
            return Ok(());
        }
    }
    let findings = at_best(findings(solution, source, case, failure))?;
    for (rank, Finding { file, line, sentence }) in findings.iter().take(MOST_FINDINGS).enumerate()
    {
        let text = fs::read(file).unwrap_or_default();
        let code =
            text.split(|&byte| byte == b'\n').nth(line.saturating_sub(1)).unwrap_or_default();
        let code = untabbed(code.trim_ascii());
        let code = String::from_utf8_lossy(&code);
        writeln!(out, "{}:", if rank == 0 { "Likely cause" } else { "Also" })?;
        for text in [&format!("{}:{line}: {code}", file.display()), sentence] {
            writeln!(out, "    {}", short_line(text.as_bytes()))?;
        }
    }
    Ok(())
}

/// A diagnosis that goes wrong has found nothing. Only Ctrl-C may change how `tally` ends.
fn at_best<T: Default>(result: Result<T>) -> Result<T> {
    result.or_else(|error| if error.is::<Interrupted>() { Err(error) } else { Ok(T::default()) })
}

fn findings(
    solution: &Solution<'_>,
    source: &Source,
    case: &Case,
    failure: &Outcome,
) -> Result<Vec<Finding>> {
    let limits = Limits { time: CHECKED_TIME, ..solution.args.limits(case.time_limit) };
    let stderr_of = |call: &[OsString], limits| -> Result<Vec<u8>> {
        let file_io = solution.args.file_io.as_deref();
        let attempt = Attempt { call, limits, file_io, environment: CHECKED_ENVIRONMENT };
        Ok(solution.run(case, attempt)?.run.stderr)
    };
    for &checks in source.language.checks {
        // Checks also make the stack's frames and the memory several times as large.
        let limits = Limits { memory: 4 * limits.memory + (512 << 20), ..limits };
        let build = Build { limits, checks: Some(checks) };
        if let Ok(program) = source.build(&solution.workshop, build)? {
            return causes::find(source, &stderr_of(&program.call, limits)?, &program.warnings);
        }
    }
    // A runtime names the line by itself, but may need longer to fill its stack or its heap.
    if failure.verdict == Verdict::TimeLimit && source.language.out_of_heap.is_some() {
        return causes::find(source, &stderr_of(&solution.call, limits)?, &[]);
    }
    causes::find(source, &failure.run.stderr, &[])
}
