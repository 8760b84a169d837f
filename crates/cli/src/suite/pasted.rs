//! Turns the blanks and full-width digits of a sample that was pasted from a web page into ASCII.
//!
//! Our own reader takes them as they are, but `scanf` and Java's `Scanner` do not.

use std::io::{self, BufRead, BufReader, Read, Write};
use unicode_normalization::UnicodeNormalization;

/// So much of a line is held in memory. No input that the reader takes has a longer one.
const LONGEST_LINE: u64 = 64 << 20;

/// The text in NFKC. That alone would keep a byte-order mark, and line ends such as U+2028.
pub fn normalised(text: &str) -> String {
    let chars = text.nfkc().filter(|&c| c != '\u{feff}');
    chars.map(|c| if c.is_whitespace() && !c.is_ascii() { '\n' } else { c }).collect()
}

/// Copies an input of any size, [`normalised`]. ASCII, and what is not UTF-8, stay as they are.
pub fn copy(input: impl Read, out: &mut impl Write) -> io::Result<()> {
    let mut input = BufReader::new(input);
    while !input.fill_buf()?.is_empty() {
        let mut piece = input.buffer().to_vec();
        input.consume(piece.len());
        if !piece.is_ascii() {
            // It may end within a character.
            input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut piece)?;
            piece = str::from_utf8(&piece).map(normalised).map_or(piece, String::into_bytes);
        }
        out.write_all(&piece)?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    fn copied(input: impl AsRef<[u8]>) -> Vec<u8> {
        let mut out = Vec::new();
        super::copy(input.as_ref(), &mut out).unwrap();
        out
    }

    #[test]
    fn every_blank_and_full_width_digit_becomes_ascii() {
        let spaces = "\u{a0}\u{2002}\u{2009}\u{202f}\u{3000}";
        assert_eq!(copied(format!("＋０１２３４{spaces}－５６７８９")), b"+01234     -56789");
        assert_eq!(copied("1\u{2028}2\r\n\u{feff}3"), b"1\n2\r\n3");
        for blank in ('\u{80}'..=char::MAX).filter(|c| c.is_whitespace()) {
            assert!(matches!(copied(blank.to_string())[..], [b' ' | b'\n']), "{blank:?}");
        }
    }

    #[test]
    fn no_character_is_cut_in_two() {
        for start in ["", " ", "  "] {
            let lines = |clue: &str| format!("{start}{}\n", clue.repeat(5000)).repeat(3);
            assert_eq!(copied(lines("１\u{3000}")), lines("1 ").as_bytes());
        }
    }

    #[test]
    fn ascii_chinese_and_gbk_stay_as_they_are() {
        let ascii = Vec::from_iter(0..128).repeat(200);
        for input in [&ascii[..], "2 1 1 扫雷".as_bytes(), b"2 1 1 \xc9\xa8\xc0\xd7", b""] {
            assert_eq!(copied(input), input);
        }
    }
}
