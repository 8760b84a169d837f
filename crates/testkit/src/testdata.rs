//! The cases in `testdata/`.

use std::fs;
use std::path::{Path, PathBuf};

/// The root of the checkout.
pub fn root() -> &'static Path {
    let manifest = Path::new(env!("CARGO_MANIFEST_DIR"));
    manifest.ancestors().nth(2).expect("crates/testkit is in the checkout")
}

/// An input and its expected output. Loading panics on any missing file.
#[derive(Clone, Debug)]
pub struct Case {
    /// The file name, less its extension.
    pub name: String,
    /// Where the input is.
    pub path: PathBuf,
    /// The input.
    pub input: String,
    /// The expected output.
    pub output: String,
}

impl Case {
    /// One case, by name.
    pub fn named(problem: &str, name: &str) -> Self {
        let path = root().join(format!("testdata/{problem}/{name}.in"));
        let read = |path: &Path| {
            let text = fs::read_to_string(path);
            // A copy made on Windows may have had its line endings changed.
            text.unwrap_or_else(|cause| panic!("{}: {cause}", path.display())).replace('\r', "")
        };
        let (input, output) = (read(&path), read(&path.with_extension("out")));
        Case { name: name.to_string(), path, input, output }
    }

    /// The cases that take well under a second. There is at least one.
    pub fn quick(problem: &str) -> Vec<Self> {
        Case::matching(problem, |name| !name.starts_with("slow-"))
    }

    /// The other cases. There is at least one.
    pub fn slow(problem: &str) -> Vec<Self> {
        Case::matching(problem, |name| name.starts_with("slow-"))
    }

    /// The expected output as a number.
    pub fn answer(&self) -> u64 {
        self.output.trim().parse().expect("an answer is a number")
    }

    fn matching(problem: &str, wanted: impl Fn(&str) -> bool) -> Vec<Self> {
        let folder = root().join("testdata").join(problem);
        let mut cases: Vec<Case> = fs::read_dir(&folder)
            .expect("the problem has a folder of testdata")
            .map(|entry| entry.expect("testdata is readable").file_name())
            .filter_map(|file| Some(file.to_str()?.strip_suffix(".in")?.to_string()))
            .filter(|name| wanted(name))
            .map(|name| Case::named(problem, &name))
            .collect();
        assert!(!cases.is_empty(), "no such cases in {}", folder.display());
        cases.sort_by(|a, b| a.name.cmp(&b.name));
        cases
    }
}
