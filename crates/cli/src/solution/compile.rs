//! Compiles a source as a judge would. If that fails, finds out whose fault it is, and what helps.

mod messages;

use super::build::{Build, COMPILER_LIMITS, FailedBuild, Program};
use super::source::Source;
use crate::limiter::{Limiter, Limits};
use crate::terminal::{excerpt, name};
use anyhow::{Result, anyhow};
use std::io::Write;

pub struct CompileError {
    /// The compiler's own output.
    output: Vec<u8>,
    /// One line of ours.
    advice: Option<String>,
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
    Ok(Err(CompileError::of(source, &failed, build.limits)?))
}

fn broken_tool(source: &Source, failed: &FailedBuild) -> anyhow::Error {
    let (tool, language, said) = (name(&failed.call[0]), source.language.name, failed.summary());
    let dialect = source.chosen_standard.map(|chosen| format!(" ({chosen})")).unwrap_or_default();
    anyhow!("this `{tool}` fails even on an empty program in {language}{dialect}: {said}")
}

impl CompileError {
    /// For a file that no compiler was given.
    pub fn not_a_source(cause: String) -> Self {
        CompileError { output: Vec::new(), advice: Some(cause), retry: None }
    }

    fn of(source: Source, failed: &FailedBuild, limits: Limits) -> Result<Self> {
        let mut output = source.with_real_name(&messages::without_warnings(&failed.output()));
        let (text, errors) = (source.bytes()?, messages::errors(&output));
        let any_error = |test: fn(&str) -> bool| errors.iter().any(|error| test(error));
        let is_utf16 = text.contains(&0);
        let has_no_break_space = String::from_utf8_lossy(&text).contains('\u{a0}');
        let advice = if let Some(breach) = failed.run.breach {
            format!("the compiler hit a limit ({})", COMPILER_LIMITS.describe(breach))
        } else if is_utf16
            || str::from_utf8(&text).is_err() && any_error(messages::blames_the_encoding)
        {
            // The compiler's output can be about nothing else.
            output.clear();
            not_utf8(&source)
        } else if has_no_break_space && any_error(messages::blames_a_no_break_space) {
            "it has no-break spaces, as text from a web page does; use plain ones".to_string()
        } else {
            return Ok(CompileError { output, advice: None, retry: Some((source, limits)) });
        };
        Ok(CompileError { output, advice: Some(advice), retry: None })
    }

    /// Looks for the advice that takes time to find, and returns it.
    pub fn look_further(&mut self, limiter: &Limiter) -> Result<Option<&str>> {
        let Some((source, limits)) = self.retry.take() else { return Ok(None) };
        let others =
            source.language.usual_standards.iter().filter(|&&other| other != source.standard());
        for &other in others {
            if (Build { limiter, limits, checks: None }).source(&source.under(other))?.is_ok() {
                return Ok(Some(self.advice.insert(format!("it compiles with `--std {other}`"))));
            }
        }
        self.advice = str::from_utf8(&source.bytes()?)
            .is_err()
            .then(|| not_utf8(&source) + " if the error is in text that is not ASCII");
        Ok(self.advice.as_deref())
    }

    /// Shows the error at once, and further advice when that is found.
    pub fn write(mut self, limiter: &Limiter, out: &mut impl Write) -> Result<()> {
        writeln!(out, "{}", self.headline())?;
        // Under the advice, a screenful of errors would push it out of view.
        let most_lines = if self.advice.is_some() { 5 } else { excerpt::MOST_LINES };
        excerpt::write_lines(out, &excerpt::untabbed(&self.output), most_lines)?;
        if let Some(advice) = self.look_further(limiter)? {
            writeln!(out, "Hint: {advice}")?;
        }
        Ok(())
    }

    pub fn headline(&self) -> String {
        let advice = self.advice.as_ref().map(|advice| format!(": {advice}")).unwrap_or_default();
        format!("Compile error{advice}")
    }
}

/// The advice, and then the compiler's output.
impl serde::Serialize for CompileError {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let advice = self.advice.as_ref().map(|advice| format!("{advice}\n")).unwrap_or_default();
        serializer.serialize_str(&(advice + &String::from_utf8_lossy(&self.output)))
    }
}

fn not_utf8(source: &Source) -> String {
    format!("{} is not UTF-8 text; save it as UTF-8", name(&source.path))
}
