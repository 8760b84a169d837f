//! Splits text into whole numbers, and never waits for more than it needs.

use super::{Error, Input};
use std::collections::VecDeque;
use std::fmt::Display;
use std::io::{ErrorKind, Read};

// These limits turn an endless stream into a refusal.
const MAX_WORD: usize = 1_000;
const MAX_GAP: usize = 1_000_000;

/// Ctrl-Z, which ends a file on Windows.
const END: char = '\x1a';
const INVALID: char = '\u{fffd}';

#[derive(Default)]
pub struct Reader<'a> {
    source: Option<&'a mut dyn Read>,
    utf16: Option<fn([u8; 2]) -> u16>,
    bytes: Vec<u8>,
    chars: VecDeque<char>,
    /// Invalid only at the start.
    previous: char,
    line: u64,
    word: String,
}

impl<'a> Reader<'a> {
    pub fn new(source: &'a mut dyn Read) -> Self {
        Reader { source: Some(source), previous: INVALID, line: 1, ..Self::default() }
    }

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
        self.source = None;
        let mut warnings = Vec::new();
        if self.next_word().is_err() || !self.word.is_empty() {
            warnings.push(self.refuse("ignored the text after the last number").0);
        }
        Input { value, warnings }
    }

    #[inline(always)]
    fn next_word(&mut self) -> Result<(), String> {
        self.word.clear();
        let mut gap = 0;
        while self.previous != END {
            while self.chars.is_empty() {
                self.chars = self.decode()?.chars().collect();
            }
            let next = self.chars.pop_front().unwrap_or(END);
            let line_ended = self.previous == '\n' || self.previous == '\r' && next != '\n';
            self.line += u64::from(line_ended && next != END);
            self.previous = next;
            let is_blank = next.is_whitespace() || next == END;
            match next {
                _ if self.word.is_empty() && (is_blank || next == '\u{feff}') => gap += 1,
                _ if is_blank => break,
                INVALID => return Err("text that is not UTF-8".into()),
                // Full-width forms, as pasted from a Chinese page.
                '＋' | '－' | '０'..='９' => self.word.push((next as u8 + 32).into()),
                _ => self.word.push(next),
            }
            if gap > MAX_GAP {
                return Err(format!("over {MAX_GAP} blanks in a row"));
            } else if self.word.len() > MAX_WORD {
                return Err(format!("over {MAX_WORD} bytes without a blank"));
            }
        }
        Ok(())
    }

    /// The next UTF-8 text, or UTF-16 after its mark. Half a character waits in `bytes`.
    fn decode(&mut self) -> Result<String, String> {
        let (bytes, mut chunk) = (&mut self.bytes, [0; 8192]);
        match self.source.as_mut().map(|source| source.read(&mut chunk)) {
            None | Some(Ok(0)) => return Ok(format!("{}{END}", "\u{fffd}".repeat(bytes.len()))),
            Some(Ok(length)) => bytes.extend(&chunk[..length]),
            Some(Err(cause)) if cause.kind() == ErrorKind::Interrupted => {}
            Some(Err(cause)) => return Err(format!("a read error: {cause}")),
        }
        let order = match (self.utf16, self.previous, &bytes[..]) {
            (None, INVALID, [0xff, 0xfe, ..]) => u16::from_le_bytes,
            (None, INVALID, [0xfe, 0xff, ..]) => u16::from_be_bytes,
            (Some(order), ..) => order,
            _ => {
                let text = String::from_utf8_lossy(bytes).into_owned();
                let whole = text.strip_suffix(INVALID).unwrap_or(&text);
                bytes.drain(..whole.len().min(bytes.len()));
                return Ok(whole.into());
            }
        };
        self.utf16 = Some(order);
        let units: Vec<_> = bytes.chunks_exact(2).map(|b| order([b[0], b[1]])).collect();
        bytes.drain(..2 * units.len());
        Ok(String::from_utf16_lossy(&units))
    }
}
