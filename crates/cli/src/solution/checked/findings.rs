//! Reads what compilers and their checks say, and puts each thing in one sentence about one line.
//!
//! A solution may print anything, so the text is cut into reports once, and only so many are read.

use super::causes::{Cause, FAULTS, OLD_MINGW_ON_LONG_LONG, SEEN_BY_THE_CHECKS, WARNINGS};
use crate::solution::source::Source;
use crate::terminal::excerpt::{short_line, short_untabbed};
use crate::terminal::{name, size};
use anyhow::Result;
use regex_lite::Regex;
use serde::Serialize;
use std::fmt::{self, Display};
use std::fs;
use std::path::{self, PathBuf, is_separator};

const MOST_REPORTS: usize = 200;

/// A file's name may hold a colon, and so may its folder's. Past this many it is no name.
const MOST_COLONS: usize = 20;

pub struct Finding {
    place: Option<Place>,
    pub sentence: String,
    /// For a fault, the compiler's warning on the same line, which often explains it.
    pub warning: Option<String>,
}

/// A line of the user's own.
#[derive(PartialEq, Eq)]
struct Place {
    file: PathBuf,
    line: usize,
    /// What stands on that line.
    code: String,
}

/// The faults that a run reported, in the order in which they happened.
pub fn faults_in(source: &Source, stderr: &str) -> Result<Vec<Finding>> {
    let (causes, places) = (compiled(FAULTS)?, Places::of(source)?);
    let findings = fault_reports(stderr).into_iter().take(MOST_REPORTS).filter_map(|report| {
        // Past a blank line come other calls, such as those that made the array.
        let place_in = |calls: &str| {
            calls.lines().take_while(|line| !line.is_empty()).find_map(|line| places.find(line))
        };
        // Java gives the innermost exception last.
        let place = report.rsplit("\nCaused by: ").find_map(place_in);
        Some(Finding { place, ..first_cause(&causes, report)?.1.into() })
    });
    Ok(distinct(findings))
}

/// The warnings about the user's own lines that say more than the `faults` do. Those on a fault's
/// line come first, and then the likeliest cause.
pub fn warnings_in(source: &Source, output: &str, faults: &[Finding]) -> Result<Vec<Finding>> {
    let (causes, places) = (compiled(WARNINGS)?, Places::of(source)?);
    let warnings = output.lines().filter(|line| line.contains(": warning: "));
    let placed = warnings.filter_map(|line| Some((line, places.find(line)?))).take(MOST_REPORTS);
    let (false_alarms, warnings): (Vec<_>, Vec<_>) =
        placed.partition(|(line, _)| line.contains(OLD_MINGW_ON_LONG_LONG));

    let mut ranked = Vec::new();
    for (line, place) in warnings {
        // Having missed one `%lld`, such a compiler also pairs the later arguments wrongly.
        let is_misled =
            line.contains("[-Wformat") && false_alarms.iter().any(|(_, at)| *at == place);
        if let Some((rank, sentence)) = first_cause(&causes, line).filter(|_| !is_misled) {
            let warning = Finding { place: Some(place), ..sentence.into() };
            let is_at_a_fault = faults.iter().any(|fault| fault.shares_a_line_with(&warning));
            let says_the_same = faults.iter().any(|fault| fault.sentence == warning.sentence)
                || is_at_a_fault && SEEN_BY_THE_CHECKS.iter().any(|words| line.contains(words));
            if !says_the_same {
                ranked.push(((!is_at_a_fault, rank), warning));
            }
        }
    }
    ranked.sort_by_key(|&(rank, _)| rank);
    Ok(distinct(ranked.into_iter().map(|(_, finding)| finding)))
}

/// Cuts the text at each line that starts a report.
fn fault_reports(text: &str) -> Vec<&str> {
    let (mut starts, mut offset, mut follows_an_assertion) = (Vec::new(), 0, false);
    for line in text.split_inclusive('\n') {
        let follows_a_place = |(before, _): (&str, _)| {
            before.rsplit_once(':').is_some_and(|(_, column)| column.parse::<u32>().is_ok())
        };
        let is_assertion = line.contains(": Assertion '");
        let is_start = is_assertion
            || line.split_once(": runtime error: ").is_some_and(follows_a_place)
            || ["==ERROR: ", " panicked at ", "Exception in thread \""]
                .iter()
                .any(|mark| line.contains(mark));
        // A library's assertion names the fault, and the abort that follows it names the line.
        if is_start && !follows_an_assertion {
            starts.push(offset);
        }
        if is_start {
            follows_an_assertion = is_assertion;
        }
        offset += line.len();
    }
    starts.push(text.len());
    starts.windows(2).map(|ends| &text[ends[0]..ends[1]]).collect()
}

fn compiled(causes: &[Cause]) -> Result<Vec<(Regex, &'static str)>> {
    causes.iter().map(|&(pattern, template)| Ok((Regex::new(pattern)?, template))).collect()
}

/// The rank of the first cause that matches, and its sentence.
fn first_cause(causes: &[(Regex, &str)], report: &str) -> Option<(usize, String)> {
    causes.iter().enumerate().find_map(|(rank, (pattern, template))| {
        let (found, mut sentence) = (pattern.captures(report)?, String::new());
        let bytes = found.name("bytes").and_then(|hex| u64::from_str_radix(hex.as_str(), 16).ok());
        found.expand(&template.replace("$bytes", &size(bytes.unwrap_or_default())), &mut sentence);
        Some((rank, sentence))
    })
}

fn distinct(findings: impl Iterator<Item = Finding>) -> Vec<Finding> {
    let mut kept: Vec<Finding> = Vec::new();
    for new in findings {
        if !kept.iter().any(|old| old.shares_a_line_with(&new) || old.sentence == new.sentence) {
            kept.push(new);
        }
    }
    kept
}

/// Knows a `file:line` of the user's own from one in a library, without reading the user's path.
struct Places<'a> {
    source: &'a Source,
    alias: String,
    /// The separators in the full path of the source.
    depth: usize,
}

impl<'a> Places<'a> {
    fn of(source: &'a Source) -> Result<Self> {
        let depth = path::absolute(&source.path)?.to_string_lossy().matches(is_separator).count();
        Ok(Places { source, alias: source.language.alias(), depth })
    }

    /// The source goes by its alias. A file beside it goes by a full path, of which only the part
    /// below the source's folder is read.
    fn find(&self, text: &str) -> Option<Place> {
        text.match_indices(':').take(MOST_COLONS).find_map(|(colon, _)| {
            let (path, after) = (&text[..colon], &text[colon + 1..]);
            let line = after.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()?;
            if path.ends_with(&self.alias) {
                return Some(Place::new(self.source.path.clone(), &self.source.text, line));
            }
            let below = path.splitn(self.depth + 1, is_separator).nth(self.depth)?;
            let file = self.source.path.with_file_name(below);
            let text = fs::read(Some(&file).filter(|file| file.is_file())?).ok()?;
            Some(Place::new(file, &text, line))
        })
    }
}

/// One that is about no line.
impl From<String> for Finding {
    fn from(sentence: String) -> Self {
        Finding { place: None, sentence, warning: None }
    }
}

impl Finding {
    pub fn has_a_place(&self) -> bool {
        self.place.is_some()
    }

    pub fn shares_a_line_with(&self, other: &Finding) -> bool {
        self.has_a_place() && self.place == other.place
    }

    /// Whether this fault is shown with that warning.
    pub fn shows(&self, warning: &Finding) -> bool {
        self.shares_a_line_with(warning) && self.warning.as_ref() == Some(&warning.sentence)
    }

    /// Its place and the line of code there, if it has a place.
    pub fn quote(&self) -> Option<String> {
        self.place.as_ref().map(|place| format!("{place}: {}", place.code))
    }
}

impl Place {
    fn new(file: PathBuf, text: &[u8], line: usize) -> Self {
        let code = text.split(|&byte| byte == b'\n').nth(line.saturating_sub(1));
        Place { file, line, code: short_untabbed(code.unwrap_or_default().trim_ascii()) }
    }
}

impl Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", name(&self.file), self.line)
    }
}

/// The place and the sentence, on one line.
impl Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(place) = &self.place {
            write!(f, "{place}: ")?;
        }
        f.write_str(&short_line(self.sentence.as_bytes()))
    }
}

impl Serialize for Finding {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
