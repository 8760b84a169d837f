//! `tally cases`.

use super::Status;
use crate::args;
use crate::problem::Problem;
use crate::suite::{self, ParsedCase};
use crate::terminal::{self, name};
use anyhow::{Context, Result, bail};
use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;

pub fn run<P: Problem>(args: &args::Cases) -> Result<Status> {
    let cases = suite::built_in::<P>(args.seed.unwrap_or(suite::FIXED_SEED), args.full)?;
    let mut files = Vec::new();
    for ParsedCase { case, .. } in &cases {
        let path = |extension| args.dir.join(format!("{}.{extension}", case.name));
        files.push((path("in"), io::read_to_string(case.input()?)?));
        files.push((path("out"), case.answer.clone()));
    }
    if let Some((path, _)) =
        files.iter().find(|(path, _)| !args.force && path.symlink_metadata().is_ok())
    {
        bail!("{} exists, so nothing was written; pass --force to replace it", name(path));
    }
    fs::create_dir_all(&args.dir).with_context(|| format!("cannot make {}", name(&args.dir)))?;
    for (path, bytes) in &files {
        fs::write(path, bytes).with_context(|| format!("cannot write {}", name(path)))?;
    }
    let is_another_input = |path: &PathBuf| {
        path.extension().is_some_and(|end| end == "in")
            && files.iter().all(|(ours, _)| ours != path)
    };
    let paths = fs::read_dir(&args.dir)?.flatten().map(|entry| entry.path());
    let (folder, others) = (name(&args.dir), paths.filter(is_another_input).count());
    if others > 0 {
        let warning = format!("{folder} holds {others} more cases, which were left as they are");
        terminal::report("warning", &warning);
    }
    writeln!(io::stdout(), "Wrote {} cases to {folder}", cases.len())?;
    if args.full {
        let seconds = suite::FULL_TIME_LIMIT.as_secs();
        writeln!(io::stdout(), "With `--cases`, the wide towers need `--time-limit {seconds}`.")?;
    }
    Ok(Status::Fine)
}
