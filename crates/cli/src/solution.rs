//! Compiles a solution as a judge would, and runs it on a case.

use crate::args::{LimitArgs, SolutionArgs};
use crate::cases::Case;
use crate::excerpt;
use crate::limiter::{Limiter, Limits, Run, customs};
use crate::verdict::Outcome;
use anyhow::{Context, Result, bail, ensure};
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;
use tempfile::TempDir;

const COMPILER_LIMITS: Limits =
    Limits { time: Duration::from_secs(60), memory: 2 << 30, output: 1 << 20 };

/// Unlike `py_compile`, this leaves no `__pycache__` beside the source.
const PYTHON_SYNTAX_CHECK: &str = "import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";

/// The calls that compile and run a source. Words in capitals are filled in later.
/// Warnings are off, or those of a contest template would crowd the errors out of view.
fn calls_for(source: &Path) -> Option<(&'static str, &'static str)> {
    let extension = source.extension()?.to_str()?;
    // By custom, `.C` is C++.
    let extension = if extension == "C" { "cpp".into() } else { extension.to_lowercase() };
    Some(match extension.as_str() {
        "c" => {
            ("gcc -w -O2 -std=gnu11 -DONLINE_JUDGE GCC_STACK -x c SOURCE -o PROGRAM -lm", "PROGRAM")
        }
        "cpp" | "cc" | "cxx" => {
            ("g++ -w -O2 -std=gnu++17 -DONLINE_JUDGE GCC_STACK -x c++ SOURCE -o PROGRAM", "PROGRAM")
        }
        "rs" => (
            "rustc -A warnings -O --edition 2021 RUSTC_STACK --crate-name main SOURCE -o PROGRAM",
            "PROGRAM",
        ),
        "py" => ("PYTHON -I -c SYNTAX_CHECK SOURCE", "PYTHON -B SOURCE"),
        _ => return None,
    })
}

pub struct Solution {
    words: Vec<OsString>,
    limiter: Limiter,
    scratch: TempDir,
}

impl Solution {
    /// If the source does not compile, writes the compiler's words to `out` and returns `None`.
    pub fn prepare(
        args: &SolutionArgs,
        limits: &LimitArgs,
        out: &mut impl Write,
    ) -> Result<Option<Self>> {
        let limiter = Limiter::new()?;
        let scratch = TempDir::with_prefix("tally-").context("cannot make a temporary folder")?;
        let mut solution = Solution { words: args.command.clone(), limiter, scratch };
        let Some(source) = &args.source else { return Ok(Some(solution)) };
        let compiler = solution.compile(source, limits.with_default(Duration::ZERO).stack())?;
        if compiler.succeeded() {
            return Ok(Some(solution));
        }
        let stopped = |breach| format!(": the compiler was {}", COMPILER_LIMITS.describe(breach));
        let cause = compiler.breach.map(stopped).unwrap_or_default();
        writeln!(out, "Compile error{cause}")?;
        excerpt::write_lines(out, &[compiler.stderr, compiler.stdout].concat())?;
        Ok(None)
    }

    pub fn attempt(&self, case: &Case, limits: &LimitArgs) -> Result<Outcome> {
        // A file, unlike a pipe, lets a solution read as little of its input as it likes.
        let input = self.scratch.path().join("input");
        io::copy(&mut case.input()?, &mut File::create(&input)?)?;
        let limits = limits.with_default(case.time_limit);
        let program = Path::new(&self.words[0]);
        let run = self.run(&self.words, File::open(&input)?.into(), limits).map_err(|error| {
            match calls_for(program) {
                Some(_) => error.context("to have a source file compiled, leave out the `--`"),
                None => error,
            }
        })?;
        Ok(Outcome::new(run, limits, &case.answer))
    }

    fn compile(&mut self, source: &Path, stack: u64) -> Result<Run> {
        let shown = source.display();
        let Some((compile, run)) = calls_for(source) else {
            bail!(
                "{shown} is not a .c, .cpp, .rs or .py file; to run a program, put it after `--`"
            );
        };
        let metadata = source.metadata().with_context(|| format!("cannot read {shown}"))?;
        ensure!(metadata.is_file(), "{shown} is not a file");
        let fill_in = |word: &str| match word {
            // Starting with `./` keeps a name from being taken for a flag.
            "SOURCE" => Some(Path::new(".").join(source).into()),
            "PROGRAM" => Some(self.scratch.path().join(customs::program_name("program")).into()),
            "SYNTAX_CHECK" => Some(PYTHON_SYNTAX_CHECK.into()),
            "PYTHON" => Some(customs::python().into()),
            "GCC_STACK" => customs::gcc_stack_flag(stack).map(OsString::from),
            "RUSTC_STACK" => customs::rustc_stack_flag(stack).map(OsString::from),
            word => Some(OsString::from(word)),
        };
        let [compile, run] =
            [compile, run].map(|call| call.split(' ').filter_map(fill_in).collect::<Vec<_>>());
        self.words = run;
        self.run(&compile, Stdio::null(), COMPILER_LIMITS)
    }

    fn run(&self, words: &[OsString], input: Stdio, limits: Limits) -> Result<Run> {
        let mut command = Command::new(&words[0]);
        // Temporary files then go with the scratch folder, even those of a killed compiler.
        command.args(&words[1..]).stdin(input).env("TMPDIR", self.scratch.path());
        self.limiter.run(command, limits, None)
    }
}
