//! The cases in `testdata/`, which may be a user's own, saved by any editor.

use anyhow::{Context, Result, bail, ensure};
use encoding_rs_io::DecodeReaderBytesBuilder;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

/// The root of the checkout.
pub fn root() -> &'static Path {
    let manifest = Path::new(env!("CARGO_MANIFEST_DIR"));
    manifest.ancestors().nth(2).expect("crates/testkit is in the checkout")
}

/// An input and its expected output, as plain text with LF line ends.
#[derive(Clone, Debug)]
pub struct Case {
    /// The file name, less its extension.
    pub name: String,
    /// Where the input is.
    pub path: PathBuf,
    /// The input.
    pub input: String,
    /// The expected output, with one newline at its end.
    pub output: String,
}

impl Case {
    /// One case, by name. Panics if it cannot be read.
    #[track_caller]
    pub fn named(problem: &str, name: &str) -> Self {
        or_panic(Case::read(&folder_of(problem).join(format!("{name}.in"))))
    }

    /// The cases that take well under a second. Panics where [`Case::try_quick`] fails.
    #[track_caller]
    pub fn quick(problem: &str) -> Vec<Self> {
        or_panic(Case::try_quick(problem))
    }

    /// The cases that take well under a second. There is at least one.
    ///
    /// Fails if any file of the problem's folder is not half of a case.
    pub fn try_quick(problem: &str) -> Result<Vec<Self>> {
        Case::all_in(&folder_of(problem), |case| !case.is_slow())
    }

    /// The other cases. Panics unless there is at least one.
    #[track_caller]
    pub fn slow(problem: &str) -> Vec<Self> {
        or_panic(Case::all_in(&folder_of(problem), Case::is_slow))
    }

    /// The expected output as a number.
    pub fn answer(&self) -> u64 {
        self.output.trim().parse().expect("an answer is a number")
    }

    /// Says how a program's standard output differs from the expected one, if it does.
    pub fn compare(&self, stdout: &str) -> Result<()> {
        let (file, expected, actual) = (self.path.display(), &self.output, stdout);
        ensure!(actual == expected, "{file}: expected {expected:?}, but got {actual:?}");
        Ok(())
    }

    /// Only a tower takes long, so the name means nothing in another folder.
    fn is_slow(&self) -> bool {
        self.name.starts_with("slow-") && self.path.starts_with(folder_of("tower"))
    }

    fn all_in(folder: &Path, wanted: fn(&Case) -> bool) -> Result<Vec<Self>> {
        let mut cases = Vec::new();
        for entry in fs::read_dir(folder).with_context(|| folder.display().to_string())? {
            let path = entry?.path();
            let (shown, name) = (path.display(), path.file_name().unwrap_or_default());
            match path.extension().and_then(|extension| extension.to_str()) {
                // Such as macOS's `.DS_Store` and `._1.in`.
                _ if name.to_string_lossy().starts_with('.') => {}
                Some("in") => cases.push(Case::read(&path)?),
                Some("out") => ensure!(path.with_extension("in").exists(), "{shown} has no .in"),
                // Notepad saves `mine.in` as `mine.in.txt`, and that must not pass for tested.
                _ => bail!("{shown} is not named NAME.in or NAME.out"),
            }
        }
        cases.retain(wanted);
        ensure!(!cases.is_empty(), "no such cases in {}", folder.display());
        cases.sort_by(|a, b| a.name.cmp(&b.name));
        Ok(cases)
    }

    fn read(path: &Path) -> Result<Self> {
        let (input, output_path) = (read_text(path)?, path.with_extension("out"));
        ensure!(output_path.exists(), "{} has no .out", path.display());
        let output = format!("{}\n", read_text(&output_path)?.trim());
        let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        Ok(Case { name, path: path.to_path_buf(), input, output })
    }
}

fn folder_of(problem: &str) -> PathBuf {
    root().join("testdata").join(problem)
}

/// Undoes UTF-16, a byte-order mark, CRLF or CR, and a final Ctrl-Z.
fn read_text(path: &Path) -> Result<String> {
    let decoded = |file| DecodeReaderBytesBuilder::new().strip_bom(true).build(file);
    let text = File::open(path).map(decoded).and_then(io::read_to_string);
    let text = text.with_context(|| format!("cannot read {}", path.display()))?;
    Ok(text.trim_end_matches('\x1a').replace("\r\n", "\n").replace('\r', "\n"))
}

#[track_caller]
fn or_panic<T>(result: Result<T>) -> T {
    match result {
        Ok(value) => value,
        Err(cause) => panic!("{cause:#}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::utf16;

    fn load(files: &[(&str, &[u8])]) -> Result<Vec<Case>> {
        let folder = tempfile::tempdir().unwrap();
        for (name, bytes) in files {
            fs::write(folder.path().join(name), bytes).unwrap();
        }
        Case::all_in(folder.path(), |case| !case.is_slow())
    }

    #[test]
    fn a_sample_may_be_saved_by_any_editor() {
        let savings: [fn(&str) -> Vec<u8>; 6] = [
            |text| text.trim_end().into(),
            |text| text.replace('\n', "\r\n").into(),
            |text| text.replace('\n', "\r").into(),
            |text| format!("\u{feff}{text}\n").into(),
            |text| format!("{text}\x1a").into(),
            |text| utf16(&text.replace('\n', "\r\n"), u16::to_le_bytes),
        ];
        for saved in savings {
            let (input, output) = (saved("2 1\n1 2\n"), saved("544\n"));
            let files = [("slow-1.in", &input[..]), ("slow-1.out", &output), ("._1.in", b"\0")];
            let cases = load(&files).unwrap();
            assert_eq!((cases[0].input.trim_end(), &*cases[0].output), ("2 1\n1 2", "544\n"));
        }
    }

    #[test]
    fn a_file_that_is_not_half_of_a_case_is_named() {
        for (stray, complaint) in [
            ("mine.in", "mine.in has no .out"),
            ("mine.out", "mine.out has no .in"),
            ("mine.in.txt", "mine.in.txt is not named NAME.in or NAME.out"),
        ] {
            let error = load(&[("1.in", b"1 0"), ("1.out", b"24"), (stray, b"")]).unwrap_err();
            assert!(error.to_string().ends_with(complaint), "{error}");
        }
    }

    #[test]
    fn a_difference_names_the_file_and_both_answers() {
        let case = &load(&[("mine.in", b"1 0"), ("mine.out", b"96")]).unwrap()[0];
        assert!(case.compare("96\n").is_ok());
        let error = case.compare("24\n").unwrap_err().to_string();
        assert!(error.ends_with(r#"mine.in: expected "96\n", but got "24\n""#), "{error}");
    }
}
