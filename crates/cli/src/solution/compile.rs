//! Compiles a source as a judge would. If that fails, finds out whose fault it is.

mod advice;
mod lookalikes;
mod messages;

use super::Options;
use super::build::{Artifact, Build, FailedBuild};
use super::source::Source;
use crate::limiter::{Breach, Execution, Limiter};
use crate::terminal::name;
use anyhow::{Result, anyhow};
use std::fmt::{self, Display};

pub struct CompileError {
    /// The compiler's own output.
    pub output: Vec<u8>,
    /// What to do about it, as far as that is known yet.
    pub advice: Option<String>,
    /// The source, if further compiles may find advice.
    retry: Option<Source>,
}

/// The program, and the source with the standard that built it. A tool that does not work is an
/// error, not a [`CompileError`].
pub fn compile(
    source: Source,
    build: Build<'_>,
) -> Result<Result<(Source, Artifact), CompileError>> {
    let says = |output: &[u8], words| String::from_utf8_lossy(output).contains(words);
    let failed = match build.source(&source)? {
        Ok(mut program) => {
            // A file for Windows cuts each size to 32 bits, so only gcc's warning shows a huge one.
            if cfg!(windows)
                && says(&program.warnings, "[-Wlarger-than=")
                && let Some(unlinked) = build.unlinked(&source)?
            {
                program.static_size = program.static_size.max(unlinked.static_size);
            }
            return Ok(Ok((source, program)));
        }
        Err(failed) => failed,
    };
    let Execution { breach, stderr, .. } = &failed.execution;
    let is_disk_full = says(stderr, "No space left on device");
    if is_disk_full || *breach == Some(Breach::Files) {
        // Arrays that were too large to write end as they would have without their initialisers.
        let mut arrays = build.memory;
        if let Some(unlinked) = build.unlinked(&source)? {
            arrays = unlinked.static_size.0;
            if let Some(advice) = unlinked.static_size.beyond_the_linker() {
                return Ok(Err(CompileError::with_advice(advice, Vec::new())));
            }
            if arrays > build.memory {
                return Ok(Ok((source, unlinked)));
            }
        }
        // Arrays that fit the memory are not at fault if the disk cannot hold them.
        if is_disk_full {
            build.ensure_room_for(arrays)?;
        }
    }
    if breach.is_none()
        && let Err(fault) = build.trivial(&source)?
    {
        let older = source.language.old_standard.filter(|_| source.chosen_standard.is_none());
        return match older.map(|old| source.under(old)) {
            Some(older) if build.trivial(&older)?.is_ok() => compile(older, build),
            _ => Err(broken_tool(&source, &fault)),
        };
    }
    Ok(Err(CompileError::of(source, &failed, build)))
}

fn broken_tool(source: &Source, failed: &FailedBuild) -> anyhow::Error {
    let (tool, language, said) = (name(&failed.call[0]), source.language.name, failed.summary());
    let dialect = source.chosen_standard.map(|chosen| format!(" ({chosen})")).unwrap_or_default();
    anyhow!("this `{tool}` fails even on an empty program in {language}{dialect}: {said}")
}

impl CompileError {
    pub const HEADING: &str = "Compile error";

    pub fn with_advice(advice: String, output: Vec<u8>) -> Self {
        CompileError { output, advice: Some(advice), retry: None }
    }

    fn of(source: Source, failed: &FailedBuild, build: Build<'_>) -> Self {
        let output = source.with_real_name(&messages::without_warnings(&failed.output()));
        if let Some(breach) = failed.execution.breach {
            let limit = build.tool_limits().describe(breach);
            let mut advice = format!("the compiler hit a limit ({limit})");
            let is_of_size = matches!(breach, Breach::Time | Breach::Memory | Breach::Files);
            if is_of_size && source.language.unlinked.is_some() {
                advice += "; huge static arrays are the usual cause";
            }
            if breach == Breach::Memory {
                advice += "; a `--memory-limit` above 256 raises its limit too, up to 16 GB";
            }
            return CompileError::with_advice(advice, output);
        }
        // UTF-16 has zeros, and starts with one or with a mark that is not UTF-8.
        let text = &source.text[..];
        let is_not_utf8 = str::from_utf8(text).is_err() || matches!(text, [0, ..] | [_, 0, ..]);
        let is_blamed = |error: &String| error.to_lowercase().contains("utf-8");
        if is_not_utf8 && (text.contains(&0) || messages::errors(&output).iter().any(is_blamed)) {
            // The compiler's output can be about nothing else.
            return CompileError::with_advice(not_utf8(&source), Vec::new());
        }
        CompileError { output, advice: None, retry: Some(source) }
    }

    /// Compiles it in other ways, which takes time. Returns any new advice.
    pub fn look_for_advice(
        &mut self,
        options: &Options,
        limiter: &Limiter,
    ) -> Result<Option<&str>> {
        let Some(source) = self.retry.take() else { return Ok(None) };
        self.advice = advice::find(&source, Build::judged(limiter, options), &self.output)?;
        Ok(self.advice.as_deref())
    }

    /// One line: the advice, or else the compiler's first error.
    pub fn summary(&self) -> String {
        let first_line = || String::from_utf8_lossy(&self.output).lines().next().map(String::from);
        let error = || messages::first_error(&self.output).or_else(first_line);
        self.advice.clone().or_else(error).unwrap_or(Self::HEADING.into())
    }
}

/// The heading, and any advice.
impl Display for CompileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.advice {
            Some(advice) => write!(f, "{}: {advice}", Self::HEADING),
            None => f.write_str(Self::HEADING),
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
