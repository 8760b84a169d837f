//! `--save`, which must never cost the user a file.

use crate::args;
use crate::problem::Problem;
use crate::terminal::name;
use anyhow::{Context, Result, ensure};
use same_file::is_same_file;
use std::fs::{self, File};
use std::path::{Path, PathBuf};

/// Refuses, before the search, a place that cannot take the input or holds something else.
pub fn check<P: Problem>(args: &args::Stress) -> Result<()> {
    let Some(path) = &args.save else { return Ok(()) };
    let (shown, folder) = (name(path), Path::new(".").join(path).with_file_name("."));
    ensure!(
        folder.is_dir() && !path.is_dir(),
        "cannot write {shown}: expected a file in a folder that exists"
    );
    // A device, such as a terminal, has nothing to lose.
    if !path.is_file() {
        return Ok(());
    }
    // A link is the same file under another name, and a bare command is looked for on the PATH.
    let arguments = args.run.command.iter().map(PathBuf::from);
    let found = args.run.command.iter().flat_map(which::which_all).flatten();
    let mut named = args.solution.clone().into_iter().chain(arguments).chain(found);
    let is_solution = named.any(|file| file.is_file() && is_same_file(file, path).unwrap_or(false));
    ensure!(!is_solution, "--save would overwrite the solution, {shown}");

    let is_input = || File::open(path).is_ok_and(|file| P::read_exactly(file).is_ok());
    ensure!(
        args.force || path.metadata()?.len() == 0 || is_input(),
        "--save would overwrite {shown}, which is not an input of this problem; pass --force to replace it"
    );
    Ok(())
}

pub fn write(path: &Path, input: &impl Problem) -> Result<()> {
    fs::write(path, input.to_string()).with_context(|| format!("cannot write {}", name(path)))
}
