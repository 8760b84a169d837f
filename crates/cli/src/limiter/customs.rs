//! What else differs between systems: names, linker flags and quoting. All of it compiles everywhere.

use crate::terminal::excerpt;
use std::env::consts::{EXE_SUFFIX, OS};
use std::ffi::OsString;
use std::process::{Command, ExitStatus};

/// The file name of a compiled program.
pub fn program_name(stem: &str) -> String {
    format!("{stem}{EXE_SUFFIX}")
}

/// The command that starts Python 3.
pub fn python() -> &'static str {
    // Windows ships a `python` and a `python3` that only advertise, and fail.
    let works = |name: &&str| output_of(name, "--version").starts_with("Python 3");
    let found = cfg!(windows).then(|| ["python", "py"].into_iter().find(works));
    found.flatten().unwrap_or("python3")
}

/// gcc's flag for a stack of this many bytes, where that is up to the linker.
pub fn gcc_stack_flag(bytes: u64) -> Option<String> {
    stack_flag(OS, bytes)
}

/// The same for rustc, which on Windows may have either of two linkers.
pub fn rustc_stack_flag(bytes: u64) -> Option<String> {
    let is_msvc = cfg!(windows) && output_of("rustc", "-vV").contains("windows-msvc");
    stack_flag(if is_msvc { "msvc" } else { OS }, bytes).map(|flag| format!("-Clink-arg={flag}"))
}

fn stack_flag(linker: &str, bytes: u64) -> Option<String> {
    match linker {
        "windows" => Some(format!("-Wl,--stack,{bytes}")),
        "msvc" => Some(format!("/STACK:{bytes}")),
        // Apple's linker takes hexadecimal, and no more than 512 MB.
        "macos" => Some(format!("-Wl,-stack_size,{:#x}", bytes.min(512 << 20))),
        _ => None,
    }
}

fn output_of(program: &str, flag: &str) -> String {
    let output = Command::new(program).arg(flag).output().map(|output| output.stdout);
    String::from_utf8_lossy(&output.unwrap_or_default()).into_owned()
}

/// How a program ended. Windows gives its crashes as bare numbers.
pub fn describe(status: ExitStatus) -> String {
    let crash = match status.code().map(|code| code as u32) {
        Some(0xc000_0005) => ", a bad memory access",
        Some(0xc000_0094) => ", a division by zero",
        Some(0xc000_00fd) => ", a stack overflow",
        _ => "",
    };
    format!("{status}{crash}")
}

/// A call as one would type it into this system's shell.
pub fn command_line(words: &[OsString]) -> String {
    let quote = if cfg!(windows) { for_windows } else { for_unix };
    let mut quoted: Vec<String> = words.iter().map(|word| quote(word.as_encoded_bytes())).collect();
    // To PowerShell a quoted first word is a string, not a program.
    if cfg!(windows) && quoted[0].starts_with(['"', '\'']) {
        quoted[0] = "tally".to_string();
    }
    quoted.join(" ")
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
    fn words_are_quoted_for_windows() {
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

    #[test]
    fn each_linker_gets_its_own_stack_flag() {
        assert_eq!(stack_flag("linux", 1 << 28), None);
        assert_eq!(stack_flag("windows", 1 << 28).unwrap(), "-Wl,--stack,268435456");
        assert_eq!(stack_flag("msvc", 1 << 28).unwrap(), "/STACK:268435456");
        assert_eq!(stack_flag("macos", 1 << 30).unwrap(), "-Wl,-stack_size,0x20000000");
    }
}
