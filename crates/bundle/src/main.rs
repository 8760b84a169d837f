//! `cargo submit`, `make portability`, and the submissions' share of `make systems`.

mod submit;
mod setup;

use anyhow::{Context, Result, bail};
use setup::Setup;
use std::process::ExitCode;
use std::{env, io};
use tally_testkit::{Case, PROBLEMS, Problem, root};

fn main() -> Result<ExitCode> {
    match env::args().nth(1).as_deref() {
        Some("submit") => {
            let (folder, make) = (root().join("target/submit"), submit::tested_source);
            if !submit::write_all(&folder, make, &mut io::stdout(), &mut io::stderr())? {
                return Ok(ExitCode::FAILURE);
            }
        }
        Some("portability") => check(&Setup::all()?)?,
        Some("wine") => check(&[Setup::wine()?])?,
        _ => bail!("expected `submit`, `portability` or `wine`"),
    }
    Ok(ExitCode::SUCCESS)
}

/// Builds and runs each submission and each short program in each of these ways.
fn check(setups: &[Setup]) -> Result<()> {
    for problem @ Problem { name, .. } in PROBLEMS {
        let submission = submit::source(name).with_context(|| format!("cannot make {name}.rs"))?;
        let programs = [
            (name.to_string(), submission, Case::try_quick(name)?),
            (format!("short_{name}"), problem.short_program(), problem.short_cases()),
        ];
        for (program, source, cases) in programs {
            for setup in setups {
                let times = setup.check(&format!("{program}.rs"), &source, &cases)?;
                let width_21 = times.iter().find(|(case, _)| case.starts_with("width-21"));
                let time = width_21.map(|(_, time)| format!("; width 21 took {time:.0?}"));
                let (cases, time) = (times.len(), time.unwrap_or_default());
                println!("{program}: {}: no warning, passed {cases} cases{time}", setup.name);
            }
        }
    }
    Ok(())
}
