//! Decodes UTF-8, or UTF-16 with its mark, and never waits for a byte that it does not need.

use std::io::{self, ErrorKind, Read};

/// Stands for bytes that are no character.
const INVALID: char = char::REPLACEMENT_CHARACTER;

/// What Windows types, and old editors save, for the end of a file.
const CTRL_Z: char = '\x1a';

pub struct Text<R> {
    source: Option<R>,
    buffer: Vec<u8>,
    start: usize,
    end: usize,
    utf16: Option<fn([u8; 2]) -> u16>,
    at_start: bool,
}

impl<R: Read> Text<R> {
    pub fn new(source: R) -> Self {
        let (source, buffer) = (Some(source), vec![0; 8 << 10]);
        Text { source, buffer, start: 0, end: 0, utf16: None, at_start: true }
    }

    /// From now on, the text ends where the bytes already read do.
    pub fn stop_reading(&mut self) {
        self.source = None;
    }

    /// Takes one ASCII digit and the blank after it, if just that is next in the buffer.
    #[inline]
    pub fn lone_digit(&mut self) -> Option<[u8; 2]> {
        match self.buffer[self.start..self.end] {
            [digit @ b'0'..=b'9', blank @ (b' ' | b'\n'), ..] if self.utf16.is_none() => {
                self.start += 2;
                Some([digit, blank])
            }
            _ => None,
        }
    }

    /// The next character, or `None` at the end.
    #[inline]
    pub fn next(&mut self) -> io::Result<Option<char>> {
        let next = match self.byte()? {
            None => return Ok(None),
            Some(byte) if byte.is_ascii() && self.utf16.is_none() => char::from(byte),
            Some(byte) => self.decode(byte)?,
        };
        self.at_start = false;
        if next == CTRL_Z {
            (self.source, self.start) = (None, self.end);
            return Ok(None);
        }
        Ok(Some(next))
    }

    /// Finishes the character that starts with `first`.
    #[cold]
    fn decode(&mut self, first: u8) -> io::Result<char> {
        let length = match first {
            _ if self.utf16.is_some() => 2,
            0xc2..=0xdf | 0xfe | 0xff => 2,
            0xe0..=0xef => 3,
            0xf0..=0xf4 => 4,
            _ => 1,
        };
        let mut bytes = [first, 0, 0, 0];
        for slot in &mut bytes[1..length] {
            match self.byte()? {
                Some(byte) => *slot = byte,
                None => return Ok(INVALID),
            }
        }
        match bytes {
            [0xff, 0xfe, ..] if self.at_start => self.utf16 = Some(u16::from_le_bytes),
            [0xfe, 0xff, ..] if self.at_start => self.utf16 = Some(u16::from_be_bytes),
            _ => {}
        }
        let decoded = match self.utf16 {
            Some(unit) => char::from_u32(unit([first, bytes[1]]).into()),
            None => String::from_utf8_lossy(&bytes).chars().next(),
        };
        Ok(decoded.unwrap_or(INVALID))
    }

    #[inline]
    fn byte(&mut self) -> io::Result<Option<u8>> {
        if self.start == self.end && !self.refill()? {
            return Ok(None);
        }
        self.start += 1;
        Ok(Some(self.buffer[self.start - 1]))
    }

    #[cold]
    fn refill(&mut self) -> io::Result<bool> {
        while let Some(source) = &mut self.source {
            match source.read(&mut self.buffer) {
                Ok(0) => self.source = None,
                Ok(length) => {
                    (self.start, self.end) = (0, length);
                    return Ok(true);
                }
                Err(cause) if cause.kind() == ErrorKind::Interrupted => {}
                Err(cause) => return Err(cause),
            }
        }
        Ok(false)
    }
}
