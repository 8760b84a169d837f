//! Compiles a source as a judge would. If that fails, finds out whose fault it is, and what helps.

mod lookalikes;
mod messages;

use super::build::{Build, COMPILER_LIMITS, FailedBuild, Program};
use super::source::Source;
use crate::limiter::{Limiter, Limits};
use crate::terminal::name;
use anyhow::{Result, anyhow};
use std::fmt::{self, Display};

/// Machine code reaches its data by a signed 32-bit distance.
const LINKER_REACH: u64 = 1 << 31;

const HEADING: &str = "Compile error";

pub struct CompileError {
    /// The compiler's own output.
    pub output: Vec<u8>,
    /// One line: the advice if that was known at once, or else the compiler's first error.
    pub summary: String,
    /// What to do about it, as far as that is known yet.
    pub advice: Option<String>,
    /// The source and its limits, if another standard is worth a try.
    retry: Option<(Source, Limits)>,
}

/// The program, and the source with the standard that built it. A tool that does not work is an
/// error, not a [`CompileError`].
pub fn compile(
    source: Source,
    build: Build<'_>,
) -> Result<Result<(Source, Program), CompileError>> {
    let failed = match build.source(&source)? {
        Ok(program) => return Ok(Ok((source, program))),
        Err(failed) => failed,
    };
    if failed.run.breach.is_none()
        && let Err(fault) = build.trivial(&source)?
    {
        let older = source.language.old_standard.filter(|_| source.chosen_standard.is_none());
        return match older.map(|old| source.under(old)) {
            Some(older) if build.trivial(&older)?.is_ok() => compile(older, build),
            _ => Err(broken_tool(&source, &fault)),
        };
    }
    Ok(Err(CompileError::of(source, &failed, build)?))
}

fn broken_tool(source: &Source, failed: &FailedBuild) -> anyhow::Error {
    let (tool, language, said) = (name(&failed.call[0]), source.language.name, failed.summary());
    let dialect = source.chosen_standard.map(|chosen| format!(" ({chosen})")).unwrap_or_default();
    anyhow!("this `{tool}` fails even on an empty program in {language}{dialect}: {said}")
}

impl CompileError {
    pub fn with_advice(advice: String, output: Vec<u8>) -> Self {
        CompileError { output, summary: advice.clone(), advice: Some(advice), retry: None }
    }

    fn of(source: Source, failed: &FailedBuild, build: Build<'_>) -> Result<Self> {
        let output = source.with_real_name(&messages::without_warnings(&failed.output()));
        if let Some(breach) = failed.run.breach {
            let advice = format!("the compiler hit a limit ({})", COMPILER_LIMITS.describe(breach));
            return Ok(CompileError::with_advice(advice, output));
        }
        let (text, errors) = (source.text.to_vec(), messages::errors(&output));
        let is_utf16 = text.contains(&0);
        let blames_the_encoding = errors.iter().any(|error| error.to_lowercase().contains("utf-8"));
        if is_utf16 || str::from_utf8(&text).is_err() && blames_the_encoding {
            // The compiler's output can be about nothing else.
            return Ok(CompileError::with_advice(not_utf8(&source), Vec::new()));
        }
        let (text, said) = (String::from_utf8_lossy(&text), String::from_utf8_lossy(&output));
        if said.contains("relocation")
            && let Some(flags) = source.language.unlinked
            && let Ok(Program { static_size, .. }) = (Build { flags, ..build }).source(&source)?
            && static_size.0 > LINKER_REACH
        {
            let advice = format!("{static_size}, which is more than the linker can place");
            return Ok(CompileError::with_advice(advice, output));
        }
        if let Some(advice) = lookalikes::advice(&text, source.language, &said) {
            return Ok(CompileError::with_advice(advice, output));
        }
        let first_line = || said.lines().next().map(String::from);
        let summary = errors.into_iter().next().or_else(first_line).unwrap_or(HEADING.into());
        Ok(CompileError { output, summary, advice: None, retry: Some((source, build.limits)) })
    }

    /// Builds it under the other usual standards, which takes time. Returns any new advice.
    pub fn look_for_advice(&mut self, limiter: &Limiter) -> Result<Option<&str>> {
        let Some((source, limits)) = self.retry.take() else { return Ok(None) };
        let build = Build { limiter, limits, flags: "" };
        for &other in source.language.usual_standards {
            if other != source.standard() && build.source(&source.under(other))?.is_ok() {
                return Ok(Some(self.advice.insert(format!("it compiles with `--std {other}`"))));
            }
        }
        if str::from_utf8(&source.text).is_err() {
            self.advice = Some(not_utf8(&source) + " if the error is in text that is not ASCII");
        }
        Ok(self.advice.as_deref())
    }
}

/// The heading, and any advice.
impl Display for CompileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.advice {
            Some(advice) => write!(f, "{HEADING}: {advice}"),
            None => f.write_str(HEADING),
        }
    }
}

/// Any advice, and then the compiler's output.
impl serde::Serialize for CompileError {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let advice = self.advice.as_ref().map(|advice| format!("{advice}\n")).unwrap_or_default();
        serializer.serialize_str(&(advice + &String::from_utf8_lossy(&self.output)))
    }
}

fn not_utf8(source: &Source) -> String {
    format!("{} is not UTF-8 text; save it as UTF-8", name(&source.path))
}
