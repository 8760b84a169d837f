//! The names of files, written so that two of them never look alike, whatever their encoding.

use std::ffi::OsStr;
use std::fmt::{self, Display, Write};
use std::path::is_separator;

/// A name with `\xNN` for each byte that is not UTF-8. It displays with nothing in it that a
/// terminal would obey.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Name(String);

/// The name of a file, a folder or a program.
pub fn name(path: impl AsRef<OsStr>) -> Name {
    let mut text = String::new();
    for chunk in path.as_ref().as_encoded_bytes().utf8_chunks() {
        for (at, next) in chunk.valid().char_indices() {
            if !is_separator(next) && looks_like_an_escape(&chunk.valid()[at..]) {
                text += r"\x5c";
            } else {
                text.push(next);
            }
        }
        text += &chunk.invalid().escape_ascii().to_string();
    }
    Name(text)
}

fn looks_like_an_escape(text: &str) -> bool {
    matches!(
        text.as_bytes(),
        [b'\\', b'x', b'5' | b'8' | b'9' | b'a'..=b'f', b'0'..=b'9' | b'a'..=b'f', ..]
            | [b'\\', b'u', b'{', ..]
    )
}

/// Whether a character shows as itself. Rust escapes all the others, and three more.
pub fn is_printable(character: char) -> bool {
    character.escape_debug().len() == 1 || matches!(character, '\'' | '"' | '\\')
}

impl Name {
    /// As JSON has it.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.chars().try_for_each(|next| match is_printable(next) {
            true => f.write_char(next),
            false => next.escape_unicode().fmt(f),
        })
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;
    use std::os::unix::ffi::OsStrExt;

    #[test]
    fn no_two_names_look_alike() {
        for (bytes, shown) in [
            (&b"\xd5\xc5.c"[..], r"\xd5\xc5.c"),
            (br"\xd5\xc5.c", r"\x5cxd5\x5cxc5.c"),
            (b"\n\x1b", r"\u{a}\u{1b}"),
            (br"\n\u{1b}", r"\n\x5cu{1b}"),
            ("张 '三'.c".as_bytes(), "张 '三'.c"),
        ] {
            assert_eq!(name(OsStr::from_bytes(bytes)).to_string(), shown);
        }
    }
}
