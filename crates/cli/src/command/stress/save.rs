//! `--save`, which must never cost the user a file.

use crate::args;
use crate::problem::Problem;
use crate::solution::Files;
use crate::terminal::name;
use anyhow::{Context, Result, ensure};
use same_file::is_same_file;
use std::fs;
use std::path::{self, Path, PathBuf};

/// Refuses, before the search, a place that cannot take the input or holds something.
pub fn check(args: &args::Stress) -> Result<()> {
    let Some(path) = &args.save else { return Ok(()) };
    let (shown, folder) = (name(path), Path::new(".").join(path).with_file_name("."));
    ensure!(
        folder.is_dir() && !path.is_dir(),
        "cannot write {shown}: expected a file in a folder that exists"
    );
    let Files { input, output } = args.run.options().files;
    let is_it = |file: &String| path::absolute(file).ok() == path::absolute(path).ok();
    ensure!(
        args.run.command.is_empty() || !input.iter().chain(&output).any(is_it),
        "--file-io needs {shown} for every run of a command; give --save another name"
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
    spare(path, args.force)
}

/// Looks again first, since the file may have been written during the search.
pub fn write(path: &Path, force: bool, input: &impl Problem) -> Result<()> {
    spare(path, force)?;
    fs::write(path, input.to_string()).with_context(|| format!("cannot write {}", name(path)))
}

fn spare(path: &Path, force: bool) -> Result<()> {
    let holds_something = path.metadata().is_ok_and(|file| file.is_file() && file.len() > 0);
    ensure!(
        force || !holds_something,
        "--save would overwrite {}; pass --force to replace it",
        name(path)
    );
    Ok(())
}
