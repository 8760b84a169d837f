//! One build of a source: runs its language's recipe in a temporary folder.

use super::Options;
use super::source::{Source, edit_text};
use super::static_size::{LINKER_REACH, StaticSize};
use crate::language::{BuildRequest, Call, Recipe};
use crate::limiter::{Environment, Execution, Launch, Limiter, Limits};
use crate::terminal::{excerpt, name};
use anyhow::{Context, Result, bail};
use regex_lite::{Captures, Regex};
use std::fs;
use std::path::{self, Path};
use std::process::Stdio;
use std::time::Duration;
use tempfile::TempDir;

/// A build that fails with less free space than this may have failed for that reason.
const ROOM_TO_BUILD: u64 = 32 << 20;

/// One way to build a source.
#[derive(Clone, Copy)]
pub struct Build<'a> {
    pub limiter: &'a Limiter,
    /// The memory limit that it is judged by, in bytes.
    pub memory: u64,
    /// The bytes of stack that the program is to have.
    pub stack: u64,
    /// More flags, if this is not the build that is judged.
    pub flags: &'a str,
}

/// A program, which is deleted with this.
pub struct Artifact {
    pub call: Call,
    pub environment: Box<Environment>,
    pub static_size: StaticSize,
    /// What to change before it goes to a judge.
    pub note: Option<String>,
    /// What the compiler said as it made it.
    pub warnings: Vec<u8>,
    pub folder: TempDir,
}

/// The step of a build that failed.
pub struct FailedBuild {
    pub call: Call,
    pub execution: Execution,
}

impl<'a> Build<'a> {
    /// The build that is judged.
    pub fn judged(limiter: &'a Limiter, options: &Options) -> Self {
        let limits = options.limits(Duration::ZERO);
        Build { limiter, memory: limits.memory, stack: limits.stack(), flags: "" }
    }

    pub fn source(self, source: &Source) -> Result<Result<Artifact, FailedBuild>> {
        self.text(source, &source.text)
    }

    /// Builds an empty program, to try the tools.
    pub fn trivial(self, source: &Source) -> Result<Result<Artifact, FailedBuild>> {
        self.text(source, source.language.trivial.as_bytes())
    }

    /// A build that stops before its static arrays can be written out, refused or cut. It tells
    /// their size, but cannot be run.
    pub fn unlinked(self, source: &Source) -> Result<Option<Artifact>> {
        let Some(flags) = source.language.unlinked else { return Ok(None) };
        Ok(Build { flags, ..self }.source(source)?.ok())
    }

    /// What each of its tools runs under. Only a raised memory limit gives more than a judge's 2 GB.
    pub fn tool_limits(self) -> Limits {
        // An array with an initialiser is written out whole: in an object file, and in the program.
        let arrays = self.memory.min(LINKER_REACH);
        let (memory, files) = ((8 * arrays).max(2 << 30), 3 * arrays + (64 << 20));
        Limits { time: Duration::from_secs(60), memory, output: 16 << 20, files }
    }

    /// Fails unless the disk has room to build a program with so many bytes of arrays.
    pub fn ensure_room_for(self, arrays: u64) -> Result<()> {
        self.limiter.temporary.ensure_room(ROOM_TO_BUILD + 2 * arrays.min(LINKER_REACH))
    }

    /// Builds another text with the calls that would build this source.
    pub fn text(self, source: &Source, text: &[u8]) -> Result<Result<Artifact, FailedBuild>> {
        let built = self.follow_recipe(source, text);
        if !matches!(built, Ok(Ok(_))) {
            self.ensure_room_for(0)?;
        }
        built
    }

    fn follow_recipe(self, source: &Source, text: &[u8]) -> Result<Result<Artifact, FailedBuild>> {
        let (folder, copy) = (self.limiter.temporary.subfolder()?, source.language.alias());
        let request = BuildRequest {
            original: &path::absolute(&source.path)?,
            text,
            copy: &copy,
            folder: folder.path(),
            way_back: &Path::new("../..").join(folder.path().file_name().unwrap_or_default()),
            standard: source.standard(),
            memory: self.memory,
            stack: self.stack,
            flags: self.flags,
        };
        let recipe = (source.language.recipe)(&request);
        fs::write(folder.path().join(&copy), text)?;
        for (helper, text) in recipe.helpers {
            let path = folder.path().join(helper);
            fs::create_dir_all(path.with_file_name(""))?;
            fs::write(path, text)?;
        }
        let mut warnings = Vec::new();
        for call in recipe.steps {
            let run = self.run_tool(&call, folder.path(), &recipe.build_environment);
            let mut run = run.with_context(|| {
                format!("{} needs {} to be installed", name(&source.path), source.language.name)
            })?;
            run.stderr = as_typed(&run.stderr, &String::from_utf8_lossy(text));
            if !run.succeeded() {
                return Ok(Err(FailedBuild { call, execution: run }));
            }
            warnings = run.stderr;
        }
        let Recipe { run_environment: environment, executable, .. } = recipe;
        let machine = self.first_to_start(recipe.virtual_machines, folder.path(), &environment)?;
        let call = [machine, recipe.run].concat();
        let static_size = executable.and_then(|file| StaticSize::of(&file)).unwrap_or_default();
        let note = fs::read_to_string(folder.path().join("note.txt")).ok();
        Ok(Ok(Artifact { call, environment, static_size, note, warnings, folder }))
    }

    /// The first of these calls that starts its virtual machine. Empty, if there are none to try.
    fn first_to_start(
        self,
        calls: Vec<Call>,
        folder: &Path,
        environment: &Environment,
    ) -> Result<Call> {
        let mut last_failure = None;
        for call in calls {
            let probe = [&call[..], &["-version".into()]].concat();
            let run = self.run_tool(&probe, folder, environment)?;
            if run.succeeded() {
                return Ok(call);
            }
            last_failure = Some(FailedBuild { call, execution: run });
        }
        let Some(failed) = last_failure else { return Ok(Call::new()) };
        let machine = which::which(&failed.call[0]).map_or(name(&failed.call[0]), name);
        let (megabytes, cause) = (self.memory >> 20, failed.summary());
        bail!("the JVM {machine} cannot start with --memory-limit {megabytes}: {cause}")
    }

    fn run_tool(self, call: &Call, folder: &Path, environment: &Environment) -> Result<Execution> {
        self.limiter.run(Launch {
            call,
            folder,
            scratch: Path::new("."),
            is_confined: false,
            environment,
            stdin: Stdio::null(),
            output_file: None,
            limits: self.tool_limits(),
        })
    }
}

/// In the C locale gcc writes `；` as `\U0000ff1b`. This undoes that, unless the source has the escape.
fn as_typed(output: &[u8], source: &str) -> Vec<u8> {
    let escape = Regex::new(r"\\U([0-9a-f]{8})").expect("the pattern is well formed");
    let typed = |found: &Captures<'_>| {
        let character = u32::from_str_radix(&found[1], 16).ok().and_then(char::from_u32);
        character.filter(|_| !source.contains(&found[0])).map_or(found[0].to_string(), String::from)
    };
    edit_text(output, |text| escape.replace_all(text, &typed).into_owned())
}

impl FailedBuild {
    /// All that the tool printed.
    pub fn output(&self) -> Vec<u8> {
        [&self.execution.stderr[..], &self.execution.stdout].concat()
    }

    /// The start of that on one line, or else how the tool ended.
    pub fn summary(&self) -> String {
        let output = self.output();
        let words = output.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty());
        match Vec::from_iter(words).join(&b' ') {
            line if line.is_empty() => self.execution.ending(),
            line => excerpt::short_line(&line),
        }
    }
}
