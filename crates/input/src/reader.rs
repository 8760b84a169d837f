//! Splits text into whole numbers, and words the refusals.

use super::text::Text;
use std::fmt::{self, Display};
use std::io::Read;
use std::ops::RangeInclusive;

// These two limits turn an endless stream into a refusal.
const LONGEST_TOKEN: usize = 1_000;
const LONGEST_GAP: usize = 1_000_000;

/// The characters of a bad token that a refusal quotes.
const QUOTED: usize = 30;

const BYTE_ORDER_MARK: char = '\u{feff}';

/// An input that was understood.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Input<T> {
    /// What it said.
    pub value: T,
    /// What was odd about it, one line each.
    pub warnings: Vec<String>,
}

/// A refusal: one line that says where, what was expected and what was found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(pub(super) String);

pub struct Reader<R> {
    text: Text<R>,
    token: Vec<char>,
    /// The line of the latest token, and the blank that ended it.
    line: u64,
    blank: char,
}

impl<R: Read> Reader<R> {
    pub fn new(source: R) -> Self {
        Reader { text: Text::new(source), token: Vec::new(), line: 1, blank: ' ' }
    }

    /// Reads a number in `range`, and no further than the character that ends it.
    /// Only a refusal calls `name`, so it costs a long input nothing.
    #[inline(always)]
    pub fn number<Name: Display>(
        &mut self,
        name: impl FnOnce() -> Name,
        range: RangeInclusive<i128>,
    ) -> Result<i128, Error> {
        let found = match self.next_number() {
            Ok(number) if range.contains(&number) => return Ok(number),
            Ok(number) => {
                let (least, most) = range.into_inner();
                format!("{number}, which is not from {least} to {most}")
            }
            Err(found) => found,
        };
        Err(self.refuse(format_args!("expected {}, found {found}", name())))
    }

    pub fn refuse(&self, cause: impl Display) -> Error {
        Error(format!("line {}: {cause}", self.line))
    }

    /// Ends the input, with a warning if more text has already arrived.
    pub fn finish<T>(mut self, value: T) -> Input<T> {
        self.text.stop_reading();
        let mut warnings = Vec::new();
        // A token that is too long is still text.
        drop(self.next_token());
        if !self.token.is_empty() {
            warnings.push(self.refuse("ignored the text after the last number").0);
        }
        Input { value, warnings }
    }

    /// The next number, or a description of what stands in its place.
    #[inline(always)]
    fn next_number(&mut self) -> Result<i128, String> {
        // Nearly all of a long input is single digits, so they skip the general path.
        if let Some([digit, blank]) = self.text.lone_digit() {
            self.line += u64::from(matches!(self.blank, '\n' | '\r'));
            self.blank = char::from(blank);
            return Ok(i128::from(digit - b'0'));
        }
        self.next_token()?;
        if self.token.is_empty() {
            return Err("the end of the input".to_string());
        }
        parse(&self.token).map_err(|fault| format!("{}, {fault}", quote(&self.token)))
    }

    /// Leaves the next token in `self.token`, which is empty at the end of the text.
    fn next_token(&mut self) -> Result<(), String> {
        self.token.clear();
        let (mut line, mut gap) = (self.line, 0);
        while let Some(next) = self.text.next().map_err(|cause| format!("a read error: {cause}"))? {
            if self.token.is_empty() {
                line += u64::from(self.blank == '\n' || (self.blank == '\r' && next != '\n'));
                (self.blank, gap) = (next, gap + 1);
                if next.is_whitespace() || next == BYTE_ORDER_MARK {
                    if gap > LONGEST_GAP {
                        return Err(format!("over {LONGEST_GAP} blanks in a row"));
                    }
                    continue;
                }
                self.line = line;
            } else if next.is_whitespace() {
                self.blank = next;
                break;
            } else if self.token.len() == LONGEST_TOKEN {
                return Err(format!("over {LONGEST_TOKEN} characters without a blank"));
            }
            self.token.push(next);
        }
        Ok(())
    }
}

/// Reads an optional sign and up to 64 bits of digits, in ASCII or full-width forms.
fn parse(token: &[char]) -> Result<i128, &'static str> {
    let (negative, digits) = match token {
        ['-' | '－', digits @ ..] if !digits.is_empty() => (true, digits),
        ['+' | '＋', digits @ ..] if !digits.is_empty() => (false, digits),
        digits => (false, digits),
    };
    let mut size = Some(0u64);
    for &next in digits {
        let digit = match next {
            '0'..='9' => next as u64 - '0' as u64,
            '０'..='９' => next as u64 - '０' as u64,
            char::REPLACEMENT_CHARACTER => return Err("which is not UTF-8 text"),
            _ => return Err("which is not a whole number"),
        };
        size = size.and_then(|size| size.checked_mul(10)?.checked_add(digit));
    }
    let size = i128::from(size.ok_or("which is too large")?);
    Ok(if negative { -size } else { size })
}

fn quote(token: &[char]) -> String {
    let start: String = token.iter().take(QUOTED).collect();
    let more = if token.len() > QUOTED { "..." } else { "" };
    format!("{start:?}{more}")
}

impl Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Error {}
