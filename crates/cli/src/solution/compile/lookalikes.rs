//! Characters that look like ASCII and are not, from a Chinese keyboard or a web page.

use crate::language::Language;
use regex_lite::Regex;

/// Text in triple quotes, in double quotes, and in single ones.
const STRINGS: &str = r#"(?s:""".*?"""|'''.*?''')|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"#;

/// Names the first one outside comments and strings.
///
/// It is found in the source, since each compiler blames such a character in its own words, and
/// gcc, which takes it for a letter, may not mention it at all.
pub fn advice(text: &str, language: &Language) -> Option<String> {
    let pattern = format!(r"{}|{STRINGS}|([^\x00-\x7f])", language.comments);
    let pattern = Regex::new(&pattern).expect("the pattern is well formed");
    pattern.captures_iter(text).filter_map(|found| found.get(1)).find_map(|found| {
        let typed = found.as_str().chars().next()?;
        let (shown, meant) = match ascii_twin(typed)? {
            ' ' => ("a no-break or wide space".to_string(), "space".to_string()),
            meant => (format!("`{typed}`"), format!("`{meant}`")),
        };
        let (line, code) = (text[..found.start()].matches('\n').count() + 1, u32::from(typed));
        Some(format!(
            "line {line} has {shown} (U+{code:04X}), which is not the ASCII {meant}; \
             replace it, and any like it"
        ))
    })
}

fn ascii_twin(typed: char) -> Option<char> {
    match typed {
        // The full-width forms are in ASCII's order.
        '！'..='～' => char::from_u32(u32::from(typed) - u32::from('！') + u32::from('!')),
        _ if typed.is_whitespace() => Some(' '),
        _ => "“”‘’。【】《》–—−"
            .chars()
            .zip("\"\"''.[]<>---".chars())
            .find_map(|(wide, ascii)| (wide == typed).then_some(ascii)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn advice_on(name: &str, text: &str) -> String {
        advice(text, Language::of(name.as_ref()).unwrap()).unwrap_or_default()
    }

    #[test]
    fn the_first_one_in_code_is_named() {
        for (name, text, expected) in [
            (
                "a.cpp",
                "// 好，\nint 行 = 0；",
                "line 2 has `；` (U+FF1B), which is not the ASCII `;`",
            ),
            ("a.c", "puts(\"好，\\\"\"）;", "line 1 has `）` (U+FF09), which is not the ASCII `)`"),
            (
                "a.c",
                "puts(\"2”);\nf(\"\");",
                "line 1 has `”` (U+201D), which is not the ASCII `\"`",
            ),
            ("a.c", "#include《a.h》", "line 1 has `《` (U+300A), which is not the ASCII `<`"),
            (
                "a.py",
                "# 好，\nn = 4 // 2，",
                "line 2 has `，` (U+FF0C), which is not the ASCII `,`",
            ),
            ("a.py", "\r\nimport\u{a0}sys", "line 2 has a no-break or wide space (U+00A0), which"),
            ("a.java", "\u{3000}int n;", "line 1 has a no-break or wide space (U+3000), which"),
        ] {
            assert!(advice_on(name, text).starts_with(expected), "{}", advice_on(name, text));
        }
    }

    #[test]
    fn comments_and_strings_may_hold_any() {
        assert_eq!(advice_on("a.cpp", "\u{feff}/* 一，\n二。 */ f(\"，\", '；'); // ！"), "");
        assert_eq!(advice_on("a.py", "\"\"\"一，\n二。\"\"\"\n'''\n！'''\nf('，') # ！"), "");
    }
}
