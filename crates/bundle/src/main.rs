//! `cargo submit`, `make portability`, and the submissions' share of `make systems`.

mod setup;

use anyhow::{Context, Result, bail, ensure};
use setup::Setup;
use std::{env, fs, thread};
use tally_bundle::MOST_BYTES;
use tally_testkit::{Case, PROBLEMS, Problem, root};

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
    let write = |name: &str| -> Result<String> {
        let (file, source) = (format!("{name}.rs"), submission(name)?);
        let cases = Setup::plain().check(&file, &source, &Case::quick(name))?.len();
        fs::write(folder.join(&file), &source)?;
        Ok(format!("target/submit/{file}\t{:>6} bytes, passed {cases} cases", source.len()))
    };
    thread::scope(|scope| {
        let writers: Vec<_> =
            PROBLEMS.iter().map(|problem| scope.spawn(|| write(problem.name))).collect();
        for writer in writers {
            println!("{}", writer.join().expect("a writer does not panic")?);
        }
        Ok(())
    })
}

/// Builds and runs each submission and each short program in each of these ways.
fn check(setups: &[Setup]) -> Result<()> {
    for problem @ Problem { name, .. } in PROBLEMS {
        let programs = [
            (name.to_string(), submission(name)?, Case::quick(name)),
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

fn submission(name: &str) -> Result<String> {
    let source = tally_bundle::bundle(name).with_context(|| format!("cannot make {name}.rs"))?;
    let bytes = source.len();
    ensure!(bytes <= MOST_BYTES, "{name}.rs has {bytes} bytes, over Luogu's {MOST_BYTES}");
    Ok(source)
}
