//! Turns bytes into characters, and waits for more bytes only when it has no character left.

use std::io::{self, ErrorKind, Read};
use std::{fmt, str};

const CHUNK: usize = 8192;

/// UTF-8, or UTF-16 that starts with its byte-order mark.
pub struct Text<'a> {
    /// `None` once it has ended, or may no longer be waited for.
    source: Option<&'a mut dyn Read>,
    encoding: Encoding,
    /// What has arrived. The first `used` bytes have been decoded.
    bytes: Vec<u8>,
    used: usize,
}

#[derive(Clone, Copy)]
enum Encoding {
    /// The first bytes have yet to tell.
    Unknown,
    Utf8,
    /// With the function that joins two bytes in the right order.
    Utf16(fn([u8; 2]) -> u16),
}

/// What some bytes begin with.
enum Start {
    /// A character, and its length in bytes.
    Whole(char, usize),
    /// Nothing at all, or part of a character.
    Incomplete,
    Invalid,
}

/// Why there is no next character, although the text has not ended.
pub enum Fault {
    NotText,
    Unreadable(io::Error),
}

impl<'a> Text<'a> {
    pub fn new(source: &'a mut dyn Read) -> Self {
        Text { source: Some(source), encoding: Encoding::Unknown, bytes: Vec::new(), used: 0 }
    }

    /// From here on, the text ends with the bytes that have already arrived.
    pub fn stop_waiting(&mut self) {
        self.source = None;
    }

    /// The next character, or `None` at the end.
    #[inline]
    pub fn next_char(&mut self) -> Result<Option<char>, Fault> {
        match (self.encoding, self.bytes.get(self.used)) {
            // Nearly every input is ASCII throughout, which needs no decoding.
            (Encoding::Utf8, Some(&byte)) if byte.is_ascii() => {
                self.used += 1;
                Ok(Some(char::from(byte)))
            }
            _ => self.decode(),
        }
    }

    #[cold]
    fn decode(&mut self) -> Result<Option<char>, Fault> {
        loop {
            let rest = &self.bytes[self.used..];
            if let Encoding::Unknown = self.encoding {
                self.encoding = encoding_of(rest);
            }
            let start = match self.encoding {
                Encoding::Unknown => Start::Incomplete,
                Encoding::Utf8 => start_of_utf8(rest),
                Encoding::Utf16(join) => start_of_utf16(rest, join),
            };
            match start {
                Start::Whole(next, length) => {
                    self.used += length;
                    return Ok(Some(next));
                }
                Start::Incomplete if self.source.is_some() => self.read_more()?,
                Start::Incomplete if rest.is_empty() => return Ok(None),
                Start::Incomplete | Start::Invalid => return Err(Fault::NotText),
            }
        }
    }

    fn read_more(&mut self) -> Result<(), Fault> {
        self.bytes.drain(..self.used);
        self.used = 0;
        let mut chunk = [0; CHUNK];
        match self.source.as_mut().map_or(Ok(0), |source| source.read(&mut chunk)) {
            Ok(0) => self.source = None,
            Ok(length) => self.bytes.extend(&chunk[..length]),
            Err(cause) if cause.kind() == ErrorKind::Interrupted => {}
            Err(cause) => return Err(Fault::Unreadable(cause)),
        }
        Ok(())
    }
}

fn encoding_of(first_bytes: &[u8]) -> Encoding {
    match first_bytes {
        [] | [0xff] | [0xfe] => Encoding::Unknown,
        [0xff, 0xfe, ..] => Encoding::Utf16(u16::from_le_bytes),
        [0xfe, 0xff, ..] => Encoding::Utf16(u16::from_be_bytes),
        _ => Encoding::Utf8,
    }
}

/// Takes one byte more each time, until they are a character or cannot become one.
fn start_of_utf8(bytes: &[u8]) -> Start {
    for length in 1..=bytes.len() {
        match str::from_utf8(&bytes[..length]).map(|text| text.chars().next()) {
            Ok(Some(first)) => return Start::Whole(first, length),
            Err(error) if error.error_len().is_some() => return Start::Invalid,
            _ => {}
        }
    }
    Start::Incomplete
}

fn start_of_utf16(bytes: &[u8], join: fn([u8; 2]) -> u16) -> Start {
    let units = bytes.chunks_exact(2).map(|pair| join([pair[0], pair[1]]));
    match char::decode_utf16(units).next() {
        Some(Ok(first)) => Start::Whole(first, 2 * first.len_utf16()),
        // A character of two units, whose second has not arrived.
        Some(Err(half)) if half.unpaired_surrogate() < 0xdc00 && bytes.len() < 4 => {
            Start::Incomplete
        }
        Some(Err(_)) => Start::Invalid,
        None => Start::Incomplete,
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Fault::NotText => f.write_str("text that is not UTF-8"),
            Fault::Unreadable(cause) => write!(f, "a read error: {cause}"),
        }
    }
}
