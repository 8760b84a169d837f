//! Compiles a source as a judge would. If that fails, finds out whose fault it is, and what helps.

mod messages;

use super::build::{Build, COMPILER_LIMITS, FailedBuild, Program};
use super::source::Source;
use crate::limiter::{Limiter, Limits};
use crate::terminal::name;
use anyhow::{Result, anyhow};

pub struct CompileError {
    /// The compiler's own output.
    pub output: Vec<u8>,
    /// The cause, where that is known at once.
    pub advice: Option<String>,
    /// What [`CompileError::find_a_hint`] found.
    pub hint: Option<String>,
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
        CompileError { output: Vec::new(), advice: Some(cause), hint: None, retry: None }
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
            return Ok(CompileError {
                output,
                advice: None,
                hint: None,
                retry: Some((source, limits)),
            });
        };
        Ok(CompileError { output, advice: Some(advice), hint: None, retry: None })
    }

    /// Builds it under the other usual standards, which takes time.
    pub fn find_a_hint(&mut self, limiter: &Limiter) -> Result<()> {
        let Some((source, limits)) = self.retry.take() else { return Ok(()) };
        let build = Build { limiter, limits, checks: None };
        for &other in source.language.usual_standards {
            if other != source.standard() && build.source(&source.under(other))?.is_ok() {
                self.hint = Some(format!("it compiles with `--std {other}`"));
                return Ok(());
            }
        }
        self.hint = str::from_utf8(&source.bytes()?)
            .is_err()
            .then(|| not_utf8(&source) + " if the error is in text that is not ASCII");
        Ok(())
    }

    pub fn headline(&self) -> String {
        let remark = self.remark().map(|remark| format!(": {remark}")).unwrap_or_default();
        format!("Compile error{remark}")
    }

    /// The advice, or else the compiler's first error.
    pub fn cause(&self) -> String {
        let first_error = || messages::errors(&self.output).into_iter().next();
        let first_line = || String::from_utf8_lossy(&self.output).lines().next().map(String::from);
        self.advice
            .clone()
            .or_else(first_error)
            .or_else(first_line)
            .unwrap_or_else(|| self.headline())
    }

    fn remark(&self) -> Option<&String> {
        self.advice.as_ref().or(self.hint.as_ref())
    }
}

/// The advice or the hint, and then the compiler's output.
impl serde::Serialize for CompileError {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let remark = self.remark().map(|remark| format!("{remark}\n")).unwrap_or_default();
        serializer.serialize_str(&(remark + &String::from_utf8_lossy(&self.output)))
    }
}

fn not_utf8(source: &Source) -> String {
    format!("{} is not UTF-8 text; save it as UTF-8", name(&source.path))
}
