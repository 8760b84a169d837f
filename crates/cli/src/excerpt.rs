//! Shows other people's text safely: short, and with nothing in it that a terminal would obey.

use std::io::{self, Read, Write};

/// Enough for all the lines of a legal dice input.
const MOST_LINES: usize = 40;
const MOST_COLUMNS: usize = 200;
const MOST_BYTES: u64 = 64 << 10;

/// Writes a title, and under it the start of `text`.
pub fn write(out: &mut impl Write, title: &str, text: impl Read) -> io::Result<()> {
    let mut start = Vec::new();
    text.take(MOST_BYTES).read_to_end(&mut start)?;
    if start.is_empty() {
        return writeln!(out, "{title}: nothing");
    }
    writeln!(out, "{title}:")?;
    write_lines(out, &start)
}

/// Writes a title, and under it the last lines of `text`.
pub fn write_end(out: &mut impl Write, title: &str, text: &[u8]) -> io::Result<()> {
    let mut line_ends = (0..text.len()).rev().skip(1).filter(|&i| text[i] == b'\n');
    match line_ends.nth(MOST_LINES - 1) {
        Some(end) => write(out, &format!("{title}, last lines"), &text[end + 1..]),
        None => write(out, title, text),
    }
}

/// Writes the start of `text`, indented, and marks each cut.
pub fn write_lines(out: &mut impl Write, text: &[u8]) -> io::Result<()> {
    let mut lines = text.strip_suffix(b"\n").unwrap_or(text).split(|&byte| byte == b'\n');
    for line in lines.by_ref().take(MOST_LINES) {
        let line = one_line(line);
        match line.char_indices().nth(MOST_COLUMNS) {
            Some((cut, _)) => writeln!(out, "    {} [cut short]", &line[..cut])?,
            None => writeln!(out, "    {line}")?,
        }
    }
    lines.next().map_or(Ok(()), |_| writeln!(out, "    [cut short]"))
}

/// Escapes control characters, invisible characters and bytes that are not UTF-8.
pub fn one_line(text: &[u8]) -> String {
    let mut line = String::new();
    for chunk in text.utf8_chunks() {
        for next in chunk.valid().chars() {
            match next {
                '\'' | '"' | '\\' => line.push(next),
                _ => line.extend(next.escape_debug()),
            }
        }
        line += &chunk.invalid().escape_ascii().to_string();
    }
    line
}
