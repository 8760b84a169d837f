//! `make submit` and `make portability`.

mod setup;

use anyhow::{Context, Result, bail, ensure};
use setup::Setup;
use std::path::{Path, PathBuf};
use std::{env, fs};
use tally_testkit::{PROBLEMS, root};

fn main() -> Result<()> {
    match env::args().nth(1).as_deref() {
        Some("submit") => submit(),
        Some("portability") => portability(),
        _ => bail!("expected `submit` or `portability`"),
    }
}

/// Writes the three files, and leaves none behind that has not passed its tests.
fn submit() -> Result<()> {
    let folder = root().join("target/submit");
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    fs::create_dir_all(&folder)?;
    for problem in PROBLEMS {
        let scratch = tempfile::tempdir()?;
        let source = write(problem, scratch.path())?;
        let cases = Setup::plain().check(problem, &source)?.len();
        let bytes = fs::copy(&source, folder.join(format!("{problem}.rs")))?;
        println!("target/submit/{problem}.rs\t{bytes:>6} bytes, passed {cases} cases");
    }
    Ok(())
}

fn portability() -> Result<()> {
    let setups = Setup::all()?;
    let scratch = tempfile::tempdir()?;
    for problem in PROBLEMS {
        let source = write(problem, scratch.path())?;
        for setup in &setups {
            let name = format!("{problem}: {}", setup.name);
            let times = setup.check(problem, &source).with_context(|| name.clone())?;
            let width_21 = times.iter().find(|(case, _)| case.starts_with("width-21"));
            let time = width_21.map(|(_, time)| format!("; width 21 took {time:.0?}"));
            println!(
                "{name}: no warning, passed {} cases{}",
                times.len(),
                time.unwrap_or_default()
            );
        }
    }
    Ok(())
}

fn write(problem: &str, folder: &Path) -> Result<PathBuf> {
    let source = tally_bundle::bundle(problem)?;
    let most = if problem == "tower" { 40_000 } else { 16_000 };
    ensure!(
        source.len() <= most,
        "{problem}.rs has {} bytes, over its limit of {most}",
        source.len()
    );
    let path = folder.join(format!("{problem}.rs"));
    fs::write(&path, source)?;
    Ok(path)
}
