//! `tally solve`.

use super::Status;
use crate::args;
use crate::problem::{Problem, parallel};
use crate::terminal::{self, name};
use anyhow::{Context, Result};
use std::fs::File;
use std::io::{self, BufWriter, Write};
use tally_cases::decoded;

pub fn run<P: Problem>(args: &args::Solve) -> Result<Status> {
    parallel::use_threads(args.threads.count)?;
    let input = match args.file.as_ref().filter(|path| path.as_os_str() != "-") {
        Some(path) => {
            let file = File::open(path).with_context(|| format!("cannot read {}", name(path)))?;
            P::read(decoded(file)).with_context(|| name(path).to_string())?
        }
        None => P::read(decoded(io::stdin()))?,
    };
    if let Some(warning) = &input.warning {
        terminal::report("warning", warning);
    }
    let answer = P::count_by(args.method, &input.value)?;
    writeln!(io::stdout(), "{answer}")?;
    if args.show {
        let mut out = BufWriter::new(io::stdout().lock());
        P::draw(&input.value, &mut out)?;
        out.flush()?;
    }
    Ok(Status::Fine)
}
