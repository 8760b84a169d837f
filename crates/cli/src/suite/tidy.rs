//! Puts a folder's case on the statement's lines, to see whether its own lines are why it failed.

use super::{Case, InputText, ParsedCase};
use crate::problem::Problem;
use anyhow::Result;
use std::io;
use tally_ascii::is_blank;

/// So many characters of a line are quoted on each side of its first difference.
const CONTEXT: usize = 12;

/// The same numbers, with one space between them and an LF after each of the statement's lines.
pub struct Tidied {
    pub case: Case,
    /// A sentence that quotes the first line that changed.
    pub difference: String,
}

impl Tidied {
    /// `None` if no byte would change.
    pub fn of<P: Problem>(ParsedCase { case, parsed, .. }: &ParsedCase<P>) -> Result<Option<Self>> {
        let (InputText::Stored(stored), Some(_)) = (&case.input, parsed) else { return Ok(None) };
        let text = io::read_to_string(stored.open()?)?;
        let numbers = Vec::from_iter(text.split(is_blank).filter(|word| !word.is_empty()));
        let (first_line, rest) = numbers.split_at(P::FIRST_LINE.len());
        let lines = [first_line].into_iter().chain(rest.chunks(P::NUMBERS_PER_LATER_LINE));
        let tidy = String::from_iter(lines.map(|numbers| numbers.join(" ") + "\n"));
        Ok(first_difference(&text, &tidy).map(|difference| {
            let (name, answer) = (case.name.clone(), case.answer.clone());
            let case = Case { name, answer, input: InputText::InMemory(tidy), ..*case };
            Tidied { case, difference }
        }))
    }
}

fn first_difference(text: &str, tidy: &str) -> Option<String> {
    let mut tidy_lines = tidy.split_inclusive('\n');
    text.split_inclusive('\n').zip(1..).find_map(|(line, number)| match tidy_lines.next() {
        Some(tidy) if tidy == line => None,
        Some(tidy) => {
            let same = line.chars().zip(tidy.chars()).take_while(|(a, b)| a == b).count();
            Some(format!("Line {number} is {}, not {}.", quoted(line, same), quoted(tidy, same)))
        }
        None => Some(format!("Line {number} is {}, after the last number.", quoted(line, 0))),
    })
}

/// A line around one of its characters, with escapes. A line of mines may have 20,000.
fn quoted(line: &str, at: usize) -> String {
    let (start, end) = (at.saturating_sub(CONTEXT), at + CONTEXT);
    let part = String::from_iter(line.chars().take(end).skip(start));
    let [before, after] =
        [start > 0, line.chars().count() > end].map(|is_cut| if is_cut { "..." } else { "" });
    format!("{before}{part:?}{after}")
}

#[cfg(test)]
mod tests {
    use super::first_difference;

    #[test]
    fn the_first_line_that_differs_is_quoted() {
        assert_eq!(first_difference("2\n1 1\n", "2\n1 1\n"), None);
        for (text, said) in [
            ("2\r\n1 1\r\n", r#"Line 1 is "2\r\n", not "2\n"."#),
            ("2\n1 1", r#"Line 2 is "1 1", not "1 1\n"."#),
            ("2\n1\t1 \n", r#"Line 2 is "1\t1 \n", not "1 1\n"."#),
            ("2\n\n1 1\n", r#"Line 2 is "\n", not "1 1\n"."#),
            ("2\n1 1\n\x1a", r#"Line 3 is "\u{1a}", after the last number."#),
        ] {
            assert_eq!(first_difference(text, "2\n1 1\n").unwrap(), said);
        }
    }

    #[test]
    fn a_long_line_is_quoted_where_it_differs() {
        let ones = "1 ".repeat(100);
        let tidy = format!("{ones}2\n");
        let at_the_end = r#"Line 1 is ..." 1 1 1 1 1 2 \n", not ..." 1 1 1 1 1 2\n"."#;
        assert_eq!(first_difference(&format!("{ones}2 \n"), &tidy).unwrap(), at_the_end);
        let at_the_start = r#"Line 1 is " 1 1 1 1 1 1"..., not "1 1 1 1 1 1 "...."#;
        assert_eq!(first_difference(&format!(" {tidy}"), &tidy).unwrap(), at_the_start);
    }
}
