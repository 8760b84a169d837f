//! Edits that people make to the sources before they submit, each on a copy of the checkout.

use std::fs;
use std::path::Path;
use tally_bundle::{Rustc, bundle};
use tally_testkit::{Program, Run, root};
use tempfile::TempDir;

const MAIN: &str = "bins/mines/src/main.rs";
const CORE: &str = "crates/core/src/lib.rs";
const SOLVER: &str = "crates/core/src/mines.rs";

const SUM: &str = "pub fn sum(a: u8, b: u8) -> u8 {\n    a + b\n}\n";
const RULES: &str = "Code that goes into a submission";

/// All that `cargo submit` reads.
struct Checkout(TempDir);

impl Checkout {
    fn new() -> Self {
        let checkout = Checkout(tempfile::tempdir().unwrap());
        for folder in ["bins", "crates/core", "crates/input", "crates/ascii", "testdata"] {
            checkout.copy(Path::new(folder));
        }
        checkout
    }

    fn copy(&self, path: &Path) {
        match root().join(path).read_dir() {
            Ok(entries) => entries.for_each(|it| self.copy(&path.join(it.unwrap().file_name()))),
            Err(_) => self.put(path, fs::read(root().join(path)).unwrap()),
        }
    }

    fn put(&self, file: impl AsRef<Path>, text: impl AsRef<[u8]>) {
        let path = self.0.path().join(file);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    fn text(&self, file: &str) -> String {
        fs::read_to_string(self.0.path().join(file)).unwrap()
    }

    fn append(&self, file: &str, text: &str) {
        self.put(file, self.text(file) + text);
    }

    /// A checkout whose mines solver is nothing but this call, with these items beside it.
    fn with_count(call: &str, items: &str) -> Self {
        let checkout = Checkout::new();
        checkout.put(
            SOLVER,
            format!("{items}\n\npub fn count(_: &[u8]) -> u64 {{\n    {call}.into()\n}}\n"),
        );
        checkout
    }

    /// The submission for mines, once it has answered 2 to the statement's sample, in the oldest
    /// edition and the newest.
    #[track_caller]
    fn mines(&self) -> String {
        let source = bundle(self.0.path(), "mines").unwrap();
        for edition in [2015, 2024] {
            let program = Rustc::with(&format!("-D warnings --edition {edition}")).compile(&source);
            Program(&[program.as_ref().unwrap().path.to_str().unwrap()]).answers("2\n1 1\n", 2);
        }
        source
    }

    fn submit(&self) -> Run {
        let mut bundler = Program::built("tally-bundle").command();
        bundler.arg("submit").current_dir(self.0.path());
        Run::of(bundler, "")
    }
}

#[test]
#[ignore = "slow: make test-slow"]
fn an_inline_module_is_indented_once() {
    let module = "mod cells {\n    fn unused() {}\n\n    pub fn sum(a: u8, b: u8) -> u8 {\n        a + b\n    }\n}";
    let source = Checkout::with_count("cells::sum(1, 1)", module).mines();
    assert!(
        source.contains("\nmod cells {\n\tpub fn sum(a: u8, b: u8) -> u8 {\n\t\ta + b\n\t}\n}")
    );
}

#[test]
#[ignore = "slow: make test-slow"]
fn a_new_file_may_start_and_end_in_any_way() {
    for (start, end) in [
        ("", ""),
        ("//! No blank line follows.\n", "// No newline follows."),
        ("\u{feff}// Notepad's.\r\n/*! Late. */\r\n#![deny(unsafe_code)]\r\n", ""),
    ] {
        let checkout = Checkout::with_count("cells::sum(1, 1)", "mod cells;");
        checkout.put("crates/core/src/mines/cells.rs", [start, SUM, end].concat());
        checkout.mines();
    }
}

#[test]
#[ignore = "slow: make test-slow"]
fn a_module_may_be_a_mod_rs() {
    let checkout = Checkout::with_count("cells::inner::sum(1, 1)", "mod cells;");
    checkout.put("crates/core/src/mines/mod.rs", checkout.text(SOLVER));
    fs::remove_file(checkout.0.path().join(SOLVER)).unwrap();
    checkout.put("crates/core/src/mines/cells/mod.rs", "pub mod inner;");
    checkout.put("crates/core/src/mines/cells/inner.rs", SUM);
    checkout.mines();
}

#[test]
#[ignore = "slow: make test-slow"]
fn a_module_may_hold_nothing_but_methods() {
    let checkout = Checkout::with_count("Cell(1).twice()", "mod methods;\nstruct Cell(u8);");
    let methods = "use super::Cell;\nimpl Cell {\n    pub fn twice(self) -> u8 { 2 * self.0 }\n}";
    checkout.put("crates/core/src/mines/methods.rs", methods);
    checkout.mines();
}

#[test]
#[ignore = "slow: make test-slow"]
fn a_bin_may_import_the_solver() {
    for (import, call) in [
        ("use tally_core::mines;", "mines::count(&it)"),
        ("use tally_core::mines::count;", "count(&it)"),
        ("use tally_core::mines::count as layouts;", "layouts(&it)"),
        ("use tally_core::mines::{self, count};", "mines::count(&it).min(count(&it))"),
        ("mod solve;", "solve::layouts(&it)"),
    ] {
        let (checkout, read) = (Checkout::new(), "tally_input::mines::read");
        checkout
            .put(MAIN, format!("{import}\nfn main() {{ tally_input::run({read}, |it| {call}) }}"));
        let solve = "pub fn layouts(it: &[u8]) -> u64 { tally_core::mines::count(it) }";
        checkout.put("bins/mines/src/solve.rs", solve);
        checkout.mines();
    }
}

#[test]
#[ignore = "slow: make test-slow"]
fn a_shared_module_goes_only_where_it_is_used() {
    let dice = bundle(root(), "dice").unwrap();
    for (import, call) in [
        ("", "crate::helpers::sum(1, 1)"),
        ("use crate::helpers;", "helpers::sum(1, 1)"),
        ("use crate::helpers::sum;", "sum(1, 1)"),
    ] {
        let checkout = Checkout::with_count(call, import);
        checkout.append(CORE, "mod helpers;\n");
        checkout.put("crates/core/src/helpers.rs", format!("{SUM}pub fn spare() {{}}"));
        assert!(!checkout.mines().contains("spare"));
        assert_eq!(bundle(checkout.0.path(), "dice").unwrap(), dice);
    }
}

#[test]
#[ignore = "slow: make test-slow"]
fn what_makes_no_submission_points_to_the_rules() {
    let manual = fs::read_to_string(root().join("docs/development.md")).unwrap();
    assert!(manual.contains(&format!("\n## {RULES}\n")));
    // Edition 2015 has no `TryFrom` in its prelude.
    let checkout = Checkout::with_count("u8::try_from(2u32).unwrap()", "");
    checkout.put("crates/core/src/dice.rs", "//! A heading.\n\nfn count( {}\n");
    checkout.put("crates/core/src/tower.rs", "");
    let run = checkout.submit();
    let errors = Vec::from_iter(run.stderr.split(".rs was not written: ").skip(1));
    assert_eq!((run.code, errors.len()), (Some(1), 3), "{run:?}");
    for (error, cause) in errors.iter().zip(["TryFrom", "does not compile", "dice.rs: line 3: "]) {
        assert!(error.contains(cause) && error.contains(RULES), "{error}");
    }
}

#[test]
#[ignore = "slow: make test-slow"]
fn a_wrong_answer_is_not_put_down_to_the_rules() {
    let run = Checkout::with_count("9u8", "").submit();
    assert!(run.stderr.contains("but got \"9\\n\"") && !run.stderr.contains(RULES), "{run:?}");
}
