//! Splits text into whole numbers, and never waits for more than it needs.

use super::text::Text;
use super::{Error, Input};
use std::fmt::Display;
use std::io::Read;

// These limits turn an endless stream into a refusal.
const MAX_WORD: usize = 1_000;
const MAX_GAP: usize = 1_000_000;

/// This ends a file on Windows.
const CTRL_Z: char = '\x1a';
const BYTE_ORDER_MARK: char = '\u{feff}';

pub struct Reader<'a> {
    text: Text<'a>,
    /// The line of the last character that was read.
    line: u64,
    place: Place,
    word: String,
}

/// What the last character means for the next one.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Place {
    WithinLine,
    /// The next character starts a line, unless it is the LF of a CRLF.
    AfterCr,
    AfterLf,
    End,
}

impl<'a> Reader<'a> {
    pub fn new(source: &'a mut dyn Read) -> Self {
        Reader { text: Text::new(source), line: 1, place: Place::WithinLine, word: String::new() }
    }

    /// The next number. `name` says what it is, in case it has to be refused.
    #[inline]
    pub fn number(&mut self, name: impl Display, min: i128, max: i128) -> Result<i128, Error> {
        let found = match self.next_word().map(|()| self.word.parse()) {
            Ok(Ok(number)) if min <= number && number <= max => return Ok(number),
            Ok(Ok(number)) => format!("{number}, which is not from {min} to {max}"),
            Ok(_) if self.word.is_empty() => "the end of the input".into(),
            Ok(Err(cause)) => format!("{:?}: {cause}", self.word),
            Err(found) => found,
        };
        Err(self.refuse(format!("expected {name}, found {found}")))
    }

    pub fn refuse(&self, cause: impl Display) -> Error {
        Error(format!("line {}: {cause}", self.line))
    }

    /// Warns if more text has already arrived.
    pub fn finish<T>(mut self, value: T) -> Input<T> {
        self.text.stop_waiting();
        let mut warnings = Vec::new();
        if self.next_word().is_err() || !self.word.is_empty() {
            warnings.push(self.refuse("ignored the text after the last number").0);
        }
        Input { value, warnings }
    }

    /// Fills `word`, which stays empty at the end. An error says what was found in its place.
    #[inline(always)]
    fn next_word(&mut self) -> Result<(), String> {
        self.word.clear();
        let mut gap = 0;
        while let Some(next) = self.next_char()? {
            match next {
                _ if self.word.is_empty() && (next.is_whitespace() || next == BYTE_ORDER_MARK) => {
                    gap += 1
                }
                _ if next.is_whitespace() => break,
                _ => self.word.push(narrowed(next)),
            }
            if gap > MAX_GAP {
                return Err(format!("over {MAX_GAP} blanks in a row"));
            } else if self.word.len() > MAX_WORD {
                return Err(format!("over {MAX_WORD} bytes without a blank"));
            }
        }
        Ok(())
    }

    /// The next character, or `None` at the end. Keeps count of the lines.
    #[inline(always)]
    fn next_char(&mut self) -> Result<Option<char>, String> {
        if self.place == Place::End {
            return Ok(None);
        }
        let next = self.text.next_char();
        let place = match next {
            Ok(None | Some(CTRL_Z)) => Place::End,
            Ok(Some('\r')) => Place::AfterCr,
            Ok(Some('\n')) => Place::AfterLf,
            _ => Place::WithinLine,
        };
        match (self.place, place) {
            (Place::WithinLine, _) | (Place::AfterCr, Place::AfterLf) | (_, Place::End) => {}
            _ => self.line += 1,
        }
        self.place = place;
        match next {
            Ok(next) => Ok(next.filter(|_| place != Place::End)),
            Err(fault) => Err(fault.to_string()),
        }
    }
}

/// The ASCII form of a full-width sign or digit, as pasted from a Chinese page.
#[inline]
fn narrowed(wide: char) -> char {
    match wide {
        '＋' => '+',
        '－' => '-',
        '０'..='９' => char::from_digit(wide as u32 - '０' as u32, 10).unwrap_or(wide),
        _ => wide,
    }
}
