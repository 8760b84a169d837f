//! `cargo submit`, `make portability`, and the submissions' share of `make systems`.

mod setup;

use anyhow::{Context, Result, bail, ensure};
use setup::Setup;
use std::{env, fs};
use tally_testkit::{PROBLEMS, Problem, root};

fn main() -> Result<()> {
    match env::args().nth(1).as_deref() {
        Some("submit") => submit(),
        Some("portability") => check(&Setup::all()?),
        Some("wine") => check(&[Setup::wine()?]),
        _ => bail!("expected `submit`, `portability` or `wine`"),
    }
}

/// Writes the three files, and leaves none behind that has not passed its tests.
fn submit() -> Result<()> {
    let folder = root().join("target/submit");
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    fs::create_dir_all(&folder)?;
    for problem @ Problem { name, .. } in PROBLEMS {
        let source = submission(problem)?;
        let cases = Setup::plain().check(name, &source)?.len();
        fs::write(folder.join(format!("{name}.rs")), &source)?;
        println!("target/submit/{name}.rs\t{:>6} bytes, passed {cases} cases", source.len());
    }
    Ok(())
}

fn check(setups: &[Setup]) -> Result<()> {
    for problem in PROBLEMS {
        let source = submission(problem)?;
        for setup in setups {
            let times = setup.check(problem.name, &source)?;
            let width_21 = times.iter().find(|(case, _)| case.starts_with("width-21"));
            let time = width_21.map(|(_, time)| format!("; width 21 took {time:.0?}"));
            let (cases, time) = (times.len(), time.unwrap_or_default());
            println!("{}: {}: no warning, passed {cases} cases{time}", problem.name, setup.name);
        }
    }
    Ok(())
}

fn submission(&Problem { name, most_bytes, .. }: &Problem) -> Result<String> {
    let source = tally_bundle::bundle(name).with_context(|| format!("cannot make {name}.rs"))?;
    let bytes = source.len();
    ensure!(bytes <= most_bytes, "{name}.rs has {bytes} bytes, over its limit of {most_bytes}");
    Ok(source)
}
