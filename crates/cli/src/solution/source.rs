//! Compiles a source file as a judge would, and says why if it cannot.

use super::language::{self, Language};
use super::{CompileError, Workshop, command_of};
use crate::limiter::{Limits, customs};
use anyhow::{Context, Result, ensure};
use std::ffi::OsString;
use std::fs::{self, File};
use std::path::{self, Path, PathBuf};
use std::time::Duration;

const COMPILER_LIMITS: Limits =
    Limits { time: Duration::from_secs(60), memory: 2 << 30, output: 1 << 20 };

/// Far more than any judge takes.
const LONGEST_SOURCE: u64 = 64 << 20;

#[derive(Clone)]
pub struct Source {
    /// As the user gave it.
    pub path: PathBuf,
    pub language: &'static Language,
    pub standard: &'static str,
}

/// One way to build a source.
#[derive(Clone, Copy)]
pub struct Build {
    /// What the program will run under, which decides its stack.
    pub limits: Limits,
    /// One of the language's sets of checks.
    pub checks: Option<&'static str>,
}

/// A program, and what the compiler said as it made it.
pub struct Program {
    pub call: Vec<OsString>,
    pub warnings: Vec<u8>,
}

impl Source {
    /// Checks that this is a file in a known language. A `standard` for another one is passed over.
    pub fn new(path: &Path, standard: Option<&str>) -> Result<Self> {
        let (shown, known) = (path.display(), language::listing());
        let language = Language::of(path).with_context(|| {
            format!("{shown} is not a file of {known}; to run a program, put it after `--`")
        })?;
        let metadata = path.metadata().with_context(|| format!("cannot read {shown}"))?;
        ensure!(metadata.is_file(), "{shown} is not a file");
        ensure!(metadata.len() <= LONGEST_SOURCE, "{shown} is over 64 MB, too long for a source");
        let chosen = language.standards().find(|&known| Some(known) == standard);
        let standard = chosen.or(language.standards().next()).unwrap_or_default();
        Ok(Source { path: path.to_path_buf(), language, standard })
    }

    pub fn bytes(&self) -> Result<Vec<u8>> {
        fs::read(&self.path).with_context(|| format!("cannot read {}", self.path.display()))
    }

    /// Builds it as a judge would. If that fails, looks for what would help.
    pub(super) fn compile(
        &self,
        workshop: &Workshop,
        limits: Limits,
    ) -> Result<Result<Program, CompileError>> {
        let build = Build { limits, checks: None };
        let mut error = match self.build(workshop, build)? {
            Err(error) if error.advice.is_none() => error,
            built_or_stopped => return Ok(built_or_stopped),
        };
        for &standard in
            self.language.usual_standards.iter().filter(|&&other| other != self.standard)
        {
            if (Source { standard, ..self.clone() }).build(workshop, build)?.is_ok() {
                error.advice = Some(format!("it compiles with `--std {standard}`"));
                return Ok(Err(error));
            }
        }
        let bytes = self.bytes()?;
        let is_utf16 = bytes.contains(&0);
        if is_utf16 || str::from_utf8(&bytes).is_err() {
            error.advice =
                Some(format!("{} is not UTF-8 text; save it as UTF-8", self.path.display()));
            // The compiler's words are kept only where they may be about something else.
            let are_useful = self.language.takes_any_comment && !is_utf16;
            let words = String::from_utf8_lossy(&error.words);
            error.words = if are_useful { words.as_bytes().to_vec() } else { Vec::new() };
        } else if String::from_utf8_lossy(&error.words).contains('\u{a0}') {
            let advice = "it has no-break spaces, as text from a web page does; use plain ones";
            error.advice = Some(advice.to_string());
        }
        Ok(Err(error))
    }

    pub(super) fn build(
        &self,
        workshop: &Workshop,
        build: Build,
    ) -> Result<Result<Program, CompileError>> {
        let folder = workshop.new_folder()?.keep();
        if let Some((name, text)) = self.language.helper {
            fs::write(folder.join(name), text)?;
        }
        let mut said = Vec::new();
        for call in self.language.compile {
            let mut command = command_of(&self.call(call, &folder, build)?, &folder);
            command.stdin(File::open(&self.path)?);
            // The findings of the checks are known by their English.
            command.envs(build.checks.map(|_| ("LC_ALL", "C")));
            let run = workshop.limiter.run(command, COMPILER_LIMITS, None).with_context(|| {
                format!("{} needs {} to be installed", self.path.display(), self.language.name)
            })?;
            said = [&run.stderr[..], &run.stdout].concat();
            if !run.succeeded() {
                let stopped = |breach| {
                    format!("the compiler hit a limit ({})", COMPILER_LIMITS.describe(breach))
                };
                return Ok(Err(CompileError { words: said, advice: run.breach.map(stopped) }));
            }
        }
        Ok(Ok(Program { call: self.call(self.language.run, &folder, build)?, warnings: said }))
    }

    /// Fills in a call from the table of languages.
    fn call(&self, template: &str, folder: &Path, build: Build) -> Result<Vec<OsString>> {
        let (stack, memory) = (build.limits.stack(), build.limits.memory);
        let mut words: Vec<OsString> = Vec::new();
        for word in template.split(' ') {
            match word {
                // A full path marks the user's own lines among the findings of the checks.
                "SOURCE" if build.checks.is_some() => {
                    words.push(path::absolute(&self.path)?.into())
                }
                // Starting with `./` keeps a name from being taken for a flag.
                "SOURCE" => words.push(Path::new(".").join(&self.path).into()),
                "ABSOLUTE_SOURCE" => words.push(path::absolute(&self.path)?.into()),
                "ESCAPED_NAME" => words.push(
                    self.name()
                        .bytes()
                        .map(|byte| format!("%{byte:02x}"))
                        .collect::<String>()
                        .into(),
                ),
                "FOLDER" => words.push(folder.into()),
                "PROGRAM" => words.push(folder.join(customs::program_name("program")).into()),
                "HELPER" => {
                    words.extend(self.language.helper.map(|(name, _)| folder.join(name).into()))
                }
                "PYTHON" => words.push(customs::python().into()),
                "GCC_STACK" => words.extend(customs::gcc_stack_flag(stack).map(OsString::from)),
                "RUSTC_STACK" => words.extend(customs::rustc_stack_flag(stack).map(OsString::from)),
                _ => match word.strip_prefix("QUIET=") {
                    Some(quiet) => {
                        words.extend(build.checks.unwrap_or(quiet).split(' ').map(OsString::from))
                    }
                    None => {
                        let sized = word
                            .replace("{stack}", &stack.to_string())
                            .replace("{memory}", &memory.to_string());
                        words.push(sized.replace("{std}", self.standard).into());
                    }
                },
            }
        }
        Ok(words)
    }

    pub fn name(&self) -> String {
        self.path.file_name().unwrap_or_default().to_string_lossy().into_owned()
    }
}
