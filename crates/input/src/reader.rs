//! Splits lines into whole numbers, and waits for no line after the last number's.

use super::Input;
use std::fmt::Display;
use std::io::{BufRead, BufReader, Error, ErrorKind, Read, Result, Take};
use tally_ascii::{folded, is_blank};

pub struct Reader<R> {
    source: BufReader<Take<R>>,
    /// All the lines so far, folded to ASCII, of which `used` bytes have been taken.
    text: String,
    used: usize,
}

impl<R: Read> Reader<R> {
    /// The limit turns an endless stream into a refusal. Ten million full-width clues fit.
    pub fn new(source: R) -> Self {
        Reader { source: BufReader::new(source.take(64 << 20)), text: String::new(), used: 0 }
    }

    /// The next number. `name` says what it is, in case it has to be refused.
    #[inline]
    pub fn number(&mut self, name: impl Display, min: i128, max: i128) -> Result<i128> {
        while self.skip_blanks() && self.read_lines()? {}
        let rest = &self.text[self.used..];
        let word = &rest[..rest.find(is_blank).unwrap_or(rest.len())];
        self.used += word.len();
        let found = match word.parse() {
            Ok(number) if min <= number && number <= max => return Ok(number),
            Ok(number) => format!("{number}, which is not from {min} to {max}"),
            _ if word.is_empty() => "the end of the input".into(),
            // Decoding has put this character in the place of each bad byte.
            _ if word.contains('\u{fffd}') => "text that is not UTF-8; save it as UTF-8".into(),
            Err(cause) => format!("{:?}: {cause}", format!("{word:.40}")),
        };
        Err(self.refuse(format!("expected {name}, found {found}")))
    }

    /// An error on the line of the last word. A line may end with LF, CRLF or CR.
    pub fn refuse(&self, cause: impl Display) -> Error {
        let lines = self.text[..self.used].trim_end().lines().flat_map(|line| line.split('\r'));
        Error::new(ErrorKind::Other, format!("line {}: {cause}", lines.count().max(1)))
    }

    /// Warns if more text has already arrived.
    pub fn finish<T>(mut self, value: T) -> Input<T> {
        self.text += &folded(&String::from_utf8_lossy(self.source.buffer()));
        let warning = "ignored the text after the last number".into();
        Input { value, warning: (!self.skip_blanks()).then_some(warning) }
    }

    /// Returns whether they were all of the text.
    #[inline(always)]
    fn skip_blanks(&mut self) -> bool {
        self.used += self.text[self.used..].chars().take_while(|&c| is_blank(c)).count();
        self.used == self.text.len()
    }

    /// Waits for one line, and returns whether there was one.
    fn read_lines(&mut self) -> Result<bool> {
        let mut bytes = Vec::new();
        self.source.read_until(b'\n', &mut bytes)?;
        if self.source.get_ref().limit() == 0 {
            return Err(self.refuse("the input is over 64 MB"));
        }
        // Take the whole lines that came with it too: short ones are slow to read one by one.
        let end = self.source.buffer().iter().rposition(|&byte| byte == b'\n').unwrap_or(0);
        bytes.extend(&self.source.buffer()[..end]);
        self.source.consume(end);
        self.text += &folded(&String::from_utf8_lossy(&bytes));
        Ok(!bytes.is_empty())
    }
}
