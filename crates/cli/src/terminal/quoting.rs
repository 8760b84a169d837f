//! Writes a call so that it can be pasted into a shell. All of it compiles everywhere.

use super::excerpt;
use std::ffi::{OsStr, OsString};

/// A call as one would type it into this system's shell.
pub fn command_line(args: &[OsString]) -> String {
    let mut quoted: Vec<String> = args.iter().map(|arg| word(arg)).collect();
    // To PowerShell a quoted first word is a string, not a program.
    if cfg!(windows) && quoted[0].starts_with(['"', '\'']) {
        quoted[0] = "tally".to_string();
    }
    quoted.join(" ")
}

/// One word of such a call.
pub fn word(arg: &OsStr) -> String {
    let quote = if cfg!(windows) { for_windows } else { for_unix };
    quote(arg.as_encoded_bytes())
}

/// A word that is not fit to print as it is takes the `$'…'` form, in which shells read escapes.
fn for_unix(word: &[u8]) -> String {
    let printable = excerpt::one_line(word);
    match shlex::try_quote(&printable) {
        Ok(quoted) if printable.as_bytes() == word => quoted.into(),
        _ => format!("$'{}'", word.escape_ascii()),
    }
}

/// cmd and PowerShell both read double quotes. A word that they would not protect from PowerShell
/// takes its single quotes.
fn for_windows(word: &[u8]) -> String {
    let word = String::from_utf8_lossy(word).replace(char::is_control, " ");
    if !word.is_empty() && word.chars().all(|c| c.is_alphanumeric() || r"\/:._+-".contains(c)) {
        word
    } else if word.contains(['"', '$', '`']) {
        format!("'{}'", word.replace('\'', "''"))
    } else {
        // A backslash just before the closing quote would escape it.
        let backslashes = word.len() - word.trim_end_matches('\\').len();
        format!("\"{word}{}\"", "\\".repeat(backslashes))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn arguments_are_quoted_for_windows() {
        for (word, quoted) in [
            (r"C:\代码\my.cpp", r"C:\代码\my.cpp"),
            ("c++14", "c++14"),
            ("", r#""""#),
            ("a&b 1.cpp", r#""a&b 1.cpp""#),
            (r"my data\", r#""my data\\""#),
            ("it's $5", "'it''s $5'"),
        ] {
            assert_eq!(for_windows(word.as_bytes()), quoted);
        }
    }
}
