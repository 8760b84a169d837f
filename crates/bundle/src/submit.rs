//! `cargo submit`: writes each problem's file, or says why it cannot.

use crate::setup::{Setup, with_the_rules};
use anyhow::{Context, Result, ensure};
use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;
use std::sync::Mutex;
use std::thread;
use tally_bundle::{MOST_BYTES, bundle, bytes_on_a_judge};
use tally_cases::testdata::{PROBLEMS, Sample, Samples, root};

/// A submission's source, if it is short enough for every judge.
pub fn source(name: &str) -> Result<String> {
    let source = bundle(root(), name).context("it cannot be cut from the sources");
    let source = source.map_err(with_the_rules)?;
    let bytes = bytes_on_a_judge(&source);
    ensure!(
        bytes <= MOST_BYTES,
        "it has {bytes} bytes with CRLF line ends, over Luogu's {MOST_BYTES}; take out code, \
         since most comments are left out already"
    );
    Ok(source)
}

/// A problem's samples but for the slow ones, with a warning for each stray file.
pub fn quick_samples(name: &str) -> Result<Vec<Sample>> {
    // A file in no problem's folder is among the strays of all three.
    static SAID: Mutex<BTreeSet<String>> = Mutex::new(BTreeSet::new());
    let is_new = |line: &String| SAID.lock().expect("no holder panics").insert(line.clone());
    let samples = Samples::of(name)?;
    samples.warnings.lines().filter(is_new).for_each(|line| eprintln!("warning: {line}"));
    samples.quick()
}

/// The source once it has passed its quick test data, with the number of those cases.
pub fn tested_source(name: &str) -> Result<(String, usize)> {
    let source = source(name)?;
    let cases = Setup::plain().check(&format!("{name}.rs"), &source, &quick_samples(name)?)?;
    Ok((source, cases.len()))
}

/// Fills `folder` with what `make` gives for each problem, and touches no other file there.
/// Reports every problem, and returns whether all were written.
pub fn write_all(
    folder: &Path,
    make: fn(&str) -> Result<(String, usize)>,
    out: &mut impl Write,
    errors: &mut impl Write,
) -> Result<bool> {
    fs::create_dir_all(folder)?;
    let write = |name: &str| -> Result<String> {
        let (source, cases) = make(name)?;
        replace(folder, &format!("{name}.rs"), &source)?;
        Ok(format!("target/submit/{name}.rs\t{:>6} bytes, passed {cases} cases", source.len()))
    };
    thread::scope(|scope| {
        let writers: Vec<_> =
            PROBLEMS.iter().map(|problem| scope.spawn(|| write(problem))).collect();
        let mut all_written = true;
        for (name, writer) in PROBLEMS.iter().zip(writers) {
            match writer.join().expect("a writer does not panic") {
                Ok(line) => writeln!(out, "{line}")?,
                Err(cause) => {
                    all_written = false;
                    writeln!(errors, "error: {name}.rs was not written: {cause:#}")?;
                    if folder.join(format!("{name}.rs")).is_file() {
                        writeln!(errors, "target/submit/{name}.rs is still the earlier one.")?;
                    }
                    writeln!(
                        errors,
                        "Mend that, and run `cargo submit` again. Until then, \
                         bins/{name}/examples/short_{name}.rs is enough for Luogu."
                    )?;
                }
            }
        }
        Ok(all_written)
    })
}

/// Writes beside the file and then renames, so that a full disk leaves the old one whole, and a link
/// is not written through.
fn replace(folder: &Path, name: &str, text: &str) -> io::Result<()> {
    // A plain temporary file could be read by its owner alone.
    let mut draft = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    draft.as_file_mut().write_all(text.as_bytes())?;
    draft.as_file().sync_all()?;
    draft.persist(folder.join(name))?;
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_replaces_its_own_files_and_no_others() {
        let folder = tempfile::tempdir().unwrap();
        let kept = ["my_tower.rs", "old/dice.rs"].map(|name| folder.path().join(name));
        fs::create_dir(folder.path().join("old")).unwrap();
        kept.iter().for_each(|file| fs::write(file, "edited").unwrap());
        fs::hard_link(&kept[0], folder.path().join("tower.rs")).unwrap();

        let make = |name: &str| Ok((name.to_string(), 7));
        assert!(write_all(folder.path(), make, &mut Vec::new(), &mut Vec::new()).unwrap());
        assert_eq!(kept.map(|file| fs::read_to_string(file).unwrap()), ["edited"; 2]);
        assert_eq!(fs::read_to_string(folder.path().join("tower.rs")).unwrap(), "tower");
    }

    #[test]
    fn one_failure_is_explained_and_the_other_files_are_written() {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("mines.rs"), "from an earlier run").unwrap();
        let make = |name: &str| {
            ensure!(name != "mines", "it is too long");
            Ok((name.to_string(), 7))
        };
        let (mut out, mut errors) = (Vec::new(), Vec::new());
        assert!(!write_all(folder.path(), make, &mut out, &mut errors).unwrap());

        let expected = "target/submit/tower.rs\t     5 bytes, passed 7 cases\n\
            target/submit/dice.rs\t     4 bytes, passed 7 cases\n";
        assert_eq!(String::from_utf8(out).unwrap(), expected);
        let errors = String::from_utf8(errors).unwrap();
        let start = "error: mines.rs was not written: it is too long\n\
            target/submit/mines.rs is still the earlier one.\nMend that";
        assert!(errors.starts_with(start), "{errors}");
        assert!(errors.contains("bins/mines/examples/short_mines.rs"));
        assert_eq!(fs::read(folder.path().join("mines.rs")).unwrap(), b"from an earlier run");
        assert_eq!(fs::read_to_string(folder.path().join("dice.rs")).unwrap(), "dice");
    }
}
