//! Reads what compilers and their checks say, and puts it in one sentence about one line.

use super::Source;
use anyhow::Result;
use regex_lite::{Regex, escape};
use std::path::{self, PathBuf};

/// A pattern, and the sentence that its matches become.
type Cause = (&'static str, &'static str);

const NO_RETURN: &str = "This function can end without a `return`, and then anything may happen.";

/// What went wrong in a run. Where several match one report, the first is used.
const FAULTS: &[Cause] = &[
    (
        r"runtime error: signed integer overflow: (.*) cannot be represented in type '(int)'",
        "An `$2` overflowed: $1 does not fit.",
    ),
    (
        r"runtime error: signed integer overflow: (.*) cannot be represented in type '(.*)'",
        "A `$2` overflowed: $1 does not fit.",
    ),
    (
        r"runtime error: index (\S+) out of bounds for type '(.*)'",
        "Index $1 is outside this array of type `$2`.",
    ),
    (r"runtime error: execution reached the end of a value-returning", NO_RETURN),
    (r"runtime error: .* with insufficient space", OUTSIDE),
    (r"runtime error: (.*)", "This is undefined behaviour: $1."),
    (
        r"ERROR: AddressSanitizer: global-buffer-overflow(?s:.*?)(?:right of|after) global variable '(.*?)'",
        "This goes out of bounds, past the end of the array `$1`.",
    ),
    (r"ERROR: AddressSanitizer: \S*buffer-(?:over|under)flow", OUTSIDE),
    (
        r"ERROR: AddressSanitizer: stack-overflow",
        "The stack overflowed: the recursion is too deep, or a local array too large.",
    ),
    (
        r"ERROR: AddressSanitizer: SEGV",
        "This uses an address that is not valid, through a bad index or pointer.",
    ),
    (r"ERROR: AddressSanitizer: FPE", "This divides by zero."),
    (r"Assertion '!this->empty\(\)' failed", "This takes from a container that is empty."),
    (r"Assertion '__n < this->size\(\)' failed", "This index is past the end of its container."),
    (
        r"ERROR: AddressSanitizer: ABRT",
        "The program aborted here, by a failed assertion or an uncaught exception.",
    ),
    (r"ERROR: AddressSanitizer: (\S+)", "This is a bad use of memory: $1."),
    (r"panicked at .*\n(.*)", "It panicked: $1."),
    (r#"Exception in thread ".*?" (?:java\.\w+\.)?([^\r\n]*)"#, "It threw $1."),
];

const OUTSIDE: &str = "This reads or writes out of an array's bounds.";

/// The warnings that are worth showing, the likeliest cause first. The rest are noise here.
const WARNINGS: &[Cause] = &[
    (
        r"return type of 'main' is not 'int'",
        "`main` must return `int`, or its exit code is left to chance.",
    ),
    (r"\[-Wreturn-type\]", NO_RETURN),
    (
        r"warning: .*'long long (?:unsigned )?int( ?\*)?' \[-Wformat=?\]",
        "This format does not fit a `long long`, which takes `%lld`, not `%d` or `%I64d`.",
    ),
    (r"warning: (.*) \[-Wformat=?\]", "The format does not fit its arguments: $1."),
    (r"warning: '(.*)' is used uninitialized", "`$1` is used before it is given a value."),
    (
        r"warning: (.*) \[-W(?:overflow|shift-count-overflow|div-by-zero|array-bounds|aggressive-loop-optimizations|sequence-point|implicit-function-declaration)[=\d]*\]",
        "The compiler warns: $1.",
    ),
    (
        r"warning: suggest parentheses around assignment",
        "This assigns with `=`, where `==` may be meant.",
    ),
    (
        r"warning: suggest parentheses around comparison",
        "The comparison is done before the bitwise operator; add parentheses.",
    ),
    (r"warning: .*\[-Wempty-body\]", "The `;` here ends the statement, so it guards nothing."),
    (
        r"warning: multi-line comment",
        "This comment ends in a backslash, so it swallows the next line.",
    ),
    (r"warning: '(.*)' may be used uninitialized", "`$1` may be used before it is given a value."),
];

pub struct Finding {
    pub file: PathBuf,
    pub line: usize,
    pub sentence: String,
}

/// The faults of a run in the order in which they happened, and then the warnings.
pub fn find(source: &Source, stderr: &[u8], warnings: &[u8]) -> Result<Vec<Finding>> {
    let places = Places::of(source)?;
    let mut faults = places.findings(FAULTS, &String::from_utf8_lossy(stderr), "\n\n")?;
    faults.sort_by_key(|&(start, _)| start);
    let warnings = places.findings(WARNINGS, &String::from_utf8_lossy(warnings), "\n")?;

    let mut distinct: Vec<Finding> = Vec::new();
    for (_, new) in faults.into_iter().chain(warnings) {
        let repeats = |old: &Finding| {
            (&old.file, old.line) == (&new.file, new.line) || old.sentence == new.sentence
        };
        if !distinct.iter().any(repeats) {
            distinct.push(new);
        }
    }
    Ok(distinct)
}

/// Knows a `file:line` of the user's own from one in a library.
struct Places<'a> {
    source: &'a Source,
    pattern: Regex,
}

impl<'a> Places<'a> {
    /// A file of theirs is given by its full path, or else is the source by its bare name.
    fn of(source: &'a Source) -> Result<Self> {
        let folder = path::absolute(&source.path)?.with_file_name("");
        let (folder, name) = (escape(&folder.to_string_lossy()), escape(&source.name()));
        Ok(Places {
            source,
            pattern: Regex::new(&format!(r"(?:{folder}([^:\n]+)|[ (]({name})):(\d+)"))?,
        })
    }

    /// Each report in `text` that has a place, with where it starts. A report runs up to `end`.
    fn findings(&self, causes: &[Cause], text: &str, end: &str) -> Result<Vec<(usize, Finding)>> {
        let mut findings = Vec::new();
        for (pattern, template) in causes {
            for found in Regex::new(pattern)?.captures_iter(text) {
                let matched = found.get(0).expect("a match has a start").start();
                let start = text[..matched].rfind('\n').map_or(0, |newline| newline + 1);
                let report = text[start..].split(end).next().unwrap_or_default();
                let mut sentence = String::new();
                found.expand(template, &mut sentence);
                findings.extend(
                    self.first_in(report)
                        .map(|(file, line)| (start, Finding { file, line, sentence })),
                );
            }
        }
        Ok(findings)
    }

    fn first_in(&self, report: &str) -> Option<(PathBuf, usize)> {
        self.pattern.captures_iter(report).find_map(|place| {
            let file = self.source.path.with_file_name(place.get(1).or(place.get(2))?.as_str());
            file.is_file().then_some((file, place[3].parse().ok()?))
        })
    }
}
