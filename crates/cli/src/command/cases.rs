//! `tally cases`.

use super::Status;
use crate::problem::Problem;
use crate::{args, suite};
use anyhow::{Context, Result, bail};
use std::fs;
use std::io::{self, Write};

pub fn run<P: Problem>(args: &args::Cases) -> Result<Status> {
    let cases = suite::built_in::<P>(args.seed.unwrap_or(suite::FIXED_SEED), args.full)?;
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
