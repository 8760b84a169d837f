//! `--save`, which must never cost the user a file.

use crate::args;
use crate::problem::Problem;
use anyhow::{Context, Result, ensure};
use std::fs::{self, File};
use std::path::Path;

/// Refuses, before the search, a place that cannot take the input or holds something else.
pub fn check<P: Problem>(args: &args::Stress) -> Result<()> {
    let Some(path) = &args.save else { return Ok(()) };
    let (shown, folder) = (path.display(), Path::new(".").join(path).with_file_name("."));
    ensure!(
        folder.is_dir() && !path.is_dir(),
        "cannot write {shown}: expected a file in a folder that exists"
    );
    // A device, such as a terminal, has nothing to lose.
    if !path.is_file() {
        return Ok(());
    }
    let existing = path.canonicalize()?;
    let mut named =
        args.solution.as_deref().into_iter().chain(args.run.command.iter().map(Path::new));
    let is_solution = named.any(|word| word.canonicalize().is_ok_and(|word| word == existing));
    ensure!(!is_solution, "--save would overwrite the solution, {shown}");

    let is_input = || File::open(path).is_ok_and(|file| P::read_exactly(file).is_ok());
    ensure!(
        args.force || path.metadata()?.len() == 0 || is_input(),
        "--save would overwrite {shown}, which is not an input of this problem; pass --force to replace it"
    );
    Ok(())
}

pub fn write(path: &Path, input: &impl Problem) -> Result<()> {
    fs::write(path, input.to_string()).with_context(|| format!("cannot write {}", path.display()))
}
