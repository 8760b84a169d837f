//! Suites of cases: the built-in one, a folder's, and `tally cases`, which turns one into the other.

use crate::Status;
use crate::args;
use crate::problem::{Problem, Rng};
use crate::verdict::trimmed;
use anyhow::{Context, Result, bail, ensure};
use encoding_rs_io::DecodeReaderBytesBuilder;
use rand::SeedableRng;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

const SUITE_SEED: u64 = 2015;
const FULL_TIME_LIMIT: Duration = Duration::from_secs(60);
const LONGEST_ANSWER: u64 = 1 << 20;

pub struct Case {
    pub name: String,
    pub answer: Vec<u8>,
    pub time_limit: Duration,
    source: Source,
}

enum Source {
    Text(String),
    File(PathBuf),
}

impl Case {
    pub fn of<P: Problem>(name: &str, input: &P) -> Self {
        Case::new(name, input.to_string(), input.answer(), P::TIME_LIMIT)
    }

    fn new(name: &str, input: String, answer: u64, time_limit: Duration) -> Self {
        let answer = format!("{answer}\n").into_bytes();
        Case { name: name.to_string(), answer, time_limit, source: Source::Text(input) }
    }

    /// The input as a stream, so that a large one never swells this process.
    pub fn input(&self) -> Result<Box<dyn Read + '_>> {
        Ok(match &self.source {
            Source::Text(text) => Box::new(text.as_bytes()),
            Source::File(path) => Box::new(open_text(path)?),
        })
    }
}

pub fn built_in<P: Problem>(full: bool) -> Result<Vec<Case>> {
    let suite = P::suite(&mut Rng::seed_from_u64(SUITE_SEED));
    let mut cases: Vec<Case> = suite.iter().map(|(name, input)| Case::of(name, input)).collect();
    if full {
        ensure!(
            !P::FULL.is_empty(),
            "--full is for tower; this suite already has the largest inputs"
        );
        let wide =
            |&(input, answer): &_| Case::new("wide", format!("{input}\n"), answer, FULL_TIME_LIMIT);
        cases.extend(P::FULL.iter().map(wide));
    }
    for (case, number) in cases.iter_mut().zip(1..) {
        case.name = format!("{number:02}-{}", case.name);
    }
    Ok(cases)
}

/// Every `NAME.in` in the folder, with `case2` before `case10`.
pub fn from_folder(folder: &Path, time_limit: Duration) -> Result<Vec<Case>> {
    let entries =
        fs::read_dir(folder).with_context(|| format!("cannot read {}", folder.display()))?;
    let mut cases = Vec::new();
    for entry in entries {
        let path = entry?.path();
        if path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("in")) {
            open_text(&path)?;
            let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
            cases.push(Case {
                name,
                answer: answer_for(&path)?,
                time_limit,
                source: Source::File(path),
            });
        }
    }
    ensure!(!cases.is_empty(), "{} has no NAME.in files", folder.display());
    cases.sort_by_cached_key(|Case { name, .. }| {
        let stem = name.trim_end_matches(|last: char| last.is_ascii_digit());
        (stem.to_string(), name.len(), name.clone())
    });
    Ok(cases)
}

fn answer_for(input: &Path) -> Result<Vec<u8>> {
    let mut answers = Vec::new();
    let paths = ["out", "ans", "OUT", "ANS"].map(|extension| input.with_extension(extension));
    for path in paths.iter().filter(|path| path.exists()) {
        let mut answer = Vec::new();
        open_text(path)?.take(LONGEST_ANSWER + 1).read_to_end(&mut answer)?;
        ensure!(
            answer.len() as u64 <= LONGEST_ANSWER,
            "{} is over 1 MB, too long for an answer",
            path.display()
        );
        // Old editors end a file with Ctrl-Z.
        answer.pop_if(|last| *last == 0x1a);
        ensure!(!answer.trim_ascii().is_empty(), "{} holds no answer", path.display());
        answers.push(answer);
    }
    let Some(answer) = answers.pop() else {
        bail!("{} has no answer: expected a .out or .ans file of the same name", input.display());
    };
    let agree = answers.iter().all(|other| trimmed(other).eq(trimmed(&answer)));
    ensure!(agree, "{} has a .out and a .ans that differ", input.display());
    Ok(answer)
}

/// Drops a byte-order mark and decodes UTF-16, as no judge would hand those to a solution.
fn open_text(path: &Path) -> Result<impl Read + use<>> {
    ensure!(path.is_file(), "{} is not a file", path.display());
    let file = File::open(path).with_context(|| format!("cannot read {}", path.display()))?;
    Ok(DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(file))
}

/// `tally cases`.
pub fn export<P: Problem>(args: &args::Cases) -> Result<Status> {
    let cases = built_in::<P>(args.full)?;
    let mut files = Vec::new();
    for case in &cases {
        let path = |extension| args.dir.join(format!("{}.{extension}", case.name));
        files.push((path("in"), io::read_to_string(case.input()?)?.into_bytes()));
        files.push((path("out"), case.answer.clone()));
    }
    if let Some((path, _)) =
        files.iter().find(|(path, _)| !args.force && path.symlink_metadata().is_ok())
    {
        bail!("{} exists, so nothing was written; pass --force to replace it", path.display());
    }
    fs::create_dir_all(&args.dir).with_context(|| format!("cannot make {}", args.dir.display()))?;
    for (path, bytes) in files {
        fs::write(&path, bytes).with_context(|| format!("cannot write {}", path.display()))?;
    }
    writeln!(io::stdout(), "Wrote {} cases to {}", cases.len(), args.dir.display())?;
    Ok(Status::Fine)
}
