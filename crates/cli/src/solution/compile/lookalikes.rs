//! Characters that look like ASCII and are not, from a Chinese keyboard or a web page.
//!
//! Most are harmless, in comments and strings. So one is named only if an error goes away with
//! ASCII in its place.

use anyhow::Result;

/// Halving this many takes 12 compiles, so there are at most 15 in all.
const MOST_SUSPECTS: usize = 1 << 12;

/// Where one stands in the text, and the ASCII that it looks like.
type Suspect = (usize, char);

/// These could end the string or the comment that they stand in, and so hide errors or make some.
const DELIMITERS: &str = r#""'{}*/"#;

/// Names the first that is a fault. `compile` gives a text's errors, and `errors` are those of `text`.
pub fn find(
    text: &str,
    errors: &[String],
    mut compile: impl FnMut(&[u8]) -> Result<Vec<String>>,
) -> Result<Option<String>> {
    let all = Vec::from_iter(text.char_indices().filter_map(|(at, c)| Some((at, ascii_twin(c)?))));
    if !(1..=MOST_SUSPECTS).contains(&all.len()) {
        return Ok(None);
    }
    // To mend a syntax error may uncover others. Those count only where delimiters were mended.
    let mut left = |mended: &[Suspect], counts_new: bool| -> Result<usize> {
        let found = compile(replaced(text, mended).as_bytes())?;
        Ok(found.iter().filter(|error| counts_new || errors.contains(error)).count())
    };
    let mut suspects = all.clone();
    suspects.retain(|&(_, twin)| !DELIMITERS.contains(twin));
    let mut fewest = if suspects.is_empty() { errors.len() } else { left(&suspects, false)? };
    let needs_delimiters = fewest > 0 && suspects != all && left(&all, true)? == 0;
    if needs_delimiters {
        (suspects, fewest) = (all, 0);
    } else if fewest >= errors.len() {
        return Ok(None);
    }
    let mut with = |mended: &[Suspect]| left(mended, needs_delimiters);
    // To mend them from `first` on is enough, and from `too_late` on is not.
    let (mut first, mut too_late) = (0, suspects.len());
    while too_late - first > 1 {
        let middle = first.midpoint(too_late);
        if with(&suspects[middle..])? <= fewest { first = middle } else { too_late = middle }
    }
    // Half of a harmless pair of quotes would pass that test. So leave its whole line as it is.
    let (at, twin) = suspects[first];
    let (before, after) = text.split_at(at);
    let line = before.rfind(['\r', '\n']).unwrap_or(0)
        ..at + after.find(['\r', '\n']).unwrap_or(after.len());
    suspects.retain(|(other, _)| !line.contains(other));
    let typed = after.chars().next().expect("a suspect stands there");
    let number = 1 + before.replace("\r\n", "\n").matches(['\r', '\n']).count();
    let (shown, meant) = match twin {
        ' ' => ("a no-break or wide space".to_string(), "space".to_string()),
        _ => (format!("`{typed}`"), format!("`{twin}`")),
    };
    let advice = format!(
        "line {number} has {shown} (U+{:04X}), which is not the ASCII {meant}",
        u32::from(typed)
    );
    Ok((with(&suspects)? > fewest).then_some(advice))
}

fn replaced(text: &str, suspects: &[Suspect]) -> String {
    let twin = |at| suspects.binary_search_by_key(&at, |&(at, _)| at).ok().map(|i| suspects[i].1);
    text.char_indices().map(|(at, typed)| twin(at).unwrap_or(typed)).collect()
}

fn ascii_twin(typed: char) -> Option<char> {
    match typed {
        // A backslash could join the next line to a comment, and hide its errors.
        '＼' => None,
        // The full-width forms are in ASCII's order.
        '！'..='～' => char::from_u32(u32::from(typed) - u32::from('！') + u32::from('!')),
        _ if typed.is_whitespace() && !typed.is_ascii() => Some(' '),
        '“' | '”' => Some('"'),
        '‘' | '’' => Some('\''),
        '。' => Some('.'),
        '【' => Some('['),
        '】' => Some(']'),
        '《' => Some('<'),
        '》' => Some('>'),
        '–' | '—' | '−' => Some('-'),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Plays a compiler. A line is an error if it leaves a string open, or has `?` or anything but
    /// ASCII outside its strings and its `#` comment.
    fn errors(text: &[u8]) -> Vec<String> {
        let is_wrong = |line: &&str| {
            let pieces = Vec::from_iter(line.split('#').next().unwrap().split('"'));
            pieces.len() % 2 == 0
                || pieces.iter().step_by(2).any(|code| !code.is_ascii() || code.contains('?'))
        };
        let lines = str::from_utf8(text).unwrap().split(['\r', '\n']);
        lines.filter(is_wrong).map(|_| "error".into()).collect()
    }

    /// The advice, and the number of compiles.
    fn advice(text: &str) -> (String, usize) {
        let mut compiles = 0;
        let compile = |text: &[u8]| {
            compiles += 1;
            Ok(errors(text))
        };
        (find(text, &errors(text.as_bytes()), compile).unwrap().unwrap_or_default(), compiles)
    }

    #[test]
    fn the_first_fault_is_named() {
        for (text, expected) in [
            ("# 好，\nn；\nm，", "line 2 has `；` (U+FF1B), which is not the ASCII `;`"),
            ("f(\"他说“好”，\"）", "line 1 has `）` (U+FF09)"),
            ("# 。\r\nf(“a，”)", "line 2 has `“` (U+201C), which is not the ASCII `\"`"),
            ("?\rint\u{a0}n", "line 2 has a no-break or wide space (U+00A0)"),
        ] {
            assert!(advice(text).0.starts_with(expected), "{text}: {:?}", advice(text));
        }
    }

    #[test]
    fn a_harmless_one_is_never_named() {
        assert_eq!(advice("? # 一，二。\n\"；\""), (String::new(), 1));
        assert_eq!(advice("?"), (String::new(), 0));
        for pairs in 1..20 {
            let (said, _) = advice(&format!("{}\nf(“a”)", "\"“”\"".repeat(pairs)));
            assert!(!said.starts_with("line 1"), "{said}");
        }
    }

    #[test]
    fn the_compiles_are_bounded() {
        let comments = |count| "# ，\n".repeat(count);
        let (said, compiles) = advice(&format!("{}f(“a”)\n{}", comments(3000), comments(1094)));
        assert!(said.starts_with("line 3001 has `“`") && compiles <= 15, "{said}: {compiles}");
        assert_eq!(advice(&(comments(MOST_SUSPECTS) + "；")), (String::new(), 0));
    }
}
