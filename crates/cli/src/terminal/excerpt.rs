//! Shows other people's text safely: short, and with nothing in it that a terminal would obey.

use std::io::{self, Read, Write};
use tally_cases::is_printable;

/// Enough for all the lines of a legal dice input.
const MOST_LINES: usize = 40;
const MOST_COLUMNS: usize = 200;
const MOST_BYTES: u64 = 64 << 10;

/// The characters of an output that are quoted within a sentence.
const QUOTED: usize = 30;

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

/// Writes a title, and under it the last lines of `text`. A crash's cause may follow anything at
/// all on its line, so a long line loses its middle.
pub fn write_end(out: &mut impl Write, title: &str, text: &[u8]) -> io::Result<()> {
    let last: Vec<&[u8]> = lines(text).rev().take(MOST_LINES + 1).collect();
    writeln!(out, "{title}{}:", if last.len() > MOST_LINES { ", last lines" } else { "" })?;
    for line in last.iter().take(MOST_LINES).rev() {
        let line: Vec<char> = one_line(&untabbed(line)).chars().collect();
        let (start, end) = (MOST_COLUMNS / 4, line.len().saturating_sub(2 * MOST_COLUMNS));
        if start < end {
            let [start, end] = [&line[..start], &line[end..]].map(String::from_iter);
            writeln!(out, "    {start} [cut short] {end}")?;
        } else {
            writeln!(out, "    {}", String::from_iter(line))?;
        }
    }
    Ok(())
}

/// Writes the start of `text`, indented, and marks each cut.
pub fn write_lines(out: &mut impl Write, text: &[u8]) -> io::Result<()> {
    let mut lines = lines(text);
    for line in lines.by_ref().take(MOST_LINES) {
        writeln!(out, "    {}", short_line(line))?;
    }
    lines.next().map_or(Ok(()), |_| writeln!(out, "    [cut short]"))
}

/// The start of a line, escaped.
pub fn short_line(text: &[u8]) -> String {
    let line = one_line(text);
    match line.char_indices().nth(MOST_COLUMNS) {
        Some((cut, _)) => format!("{} [cut short]", &line[..cut]),
        None => line,
    }
}

/// The same for a line of code or of prose.
pub fn short_untabbed(text: &[u8]) -> String {
    short_line(&untabbed(text))
}

/// The start of an output, to stand in a sentence.
pub fn quoted(output: &[u8]) -> String {
    let text = String::from_utf8_lossy(output);
    let text = text.trim_end_matches(tally_cases::FORGIVEN);
    let start = one_line(format!("{text:.QUOTED$}").as_bytes());
    match text.chars().count() {
        0 => "nothing".to_string(),
        1..=QUOTED => format!("`{start}`"),
        _ => format!("`{start}` and more"),
    }
}

/// For text in which a tab is only indentation.
pub fn untabbed(text: &[u8]) -> Vec<u8> {
    text.iter().map(|&byte| if byte == b'\t' { b' ' } else { byte }).collect()
}

/// Programs on Windows end their lines with CRLF.
fn lines(text: &[u8]) -> impl DoubleEndedIterator<Item = &[u8]> {
    let lines = text.split_inclusive(|&byte| byte == b'\n');
    lines.map(|line| line.strip_suffix(b"\r\n").or(line.strip_suffix(b"\n")).unwrap_or(line))
}

/// Escapes control characters, invisible characters and bytes that are not UTF-8.
pub fn one_line(text: &[u8]) -> String {
    let mut line = String::new();
    for chunk in text.utf8_chunks() {
        for next in chunk.valid().chars() {
            if is_printable(next) {
                line.push(next);
            } else {
                line.extend(next.escape_debug());
            }
        }
        line += &chunk.invalid().escape_ascii().to_string();
    }
    line
}
