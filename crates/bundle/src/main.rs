//! `cargo submit`, `make portability`, and the submissions' share of `make systems`.

mod submit;
mod setup;

use anyhow::{Context, Result, bail};
use setup::Setup;
use std::process::ExitCode;
use std::{env, io};
use tally_bundle::short;
use tally_cases::testdata::{PROBLEMS, Sample, root};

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
    for name in PROBLEMS {
        let submission = submit::source(name).with_context(|| format!("cannot make {name}.rs"))?;
        let samples = submit::quick_samples(name)?;
        let in_range =
            samples.iter().filter(|sample| short::takes(name, sample)).cloned().collect();
        let programs = [
            (name.to_string(), submission, samples),
            (format!("short_{name}"), short::source(name)?, in_range),
        ];
        for (program, source, samples) in programs {
            let is_width_21 = |sample: &Sample| sample.name.as_str().starts_with("tower/width-21");
            let width_21 = samples.iter().position(is_width_21);
            for setup in setups {
                let times = setup.check(&format!("{program}.rs"), &source, &samples)?;
                let time = width_21.map(|at| format!("; width 21 took {:.0?}", times[at]));
                let (cases, time) = (times.len(), time.unwrap_or_default());
                println!("{program}: {}: no warning, passed {cases} cases{time}", setup.name);
            }
        }
    }
    Ok(())
}
