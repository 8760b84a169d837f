//! Characters that look like ASCII and are not, from a Chinese keyboard or a web page.

use crate::language::Language;
use regex_lite::Regex;

/// Text in triple quotes, in double quotes, in single ones, and after a quote that nothing closes.
const STRINGS: &str = concat!(
    r#"(?s:""".*?"""|'''.*?''')|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"#,
    r#"|(?m:"[^"\n“”]*$)"#
);

/// Such as `a.cpp:4` or, from Python, `a.py", line 4`.
const LINE_NUMBER: &str = r#"\.\w+(?::|", line )(\d+)"#;

/// Names the first one outside comments and strings, on a line that the compiler's `output` names.
///
/// It is found in the source, since each compiler blames such a character in its own words, and
/// gcc, which takes it for a letter, may not mention it at all.
pub fn advice(text: &str, language: &Language, output: &str) -> Option<String> {
    let compiled = |pattern: &str| Regex::new(pattern).expect("the pattern is well formed");
    let numbers = compiled(LINE_NUMBER);
    let blamed: Vec<usize> =
        numbers.captures_iter(output).filter_map(|found| found[1].parse().ok()).collect();
    // A comment or a string is one piece, so what it holds is passed over.
    let pieces = compiled(&format!(r"{}|{STRINGS}|\n|[^\x00-\x7f]", language.comments));
    let mut line = 1;
    for piece in pieces.find_iter(&text.replace("\r\n", "\n").replace('\r', "\n")) {
        line += piece.as_str().matches('\n').count();
        let typed = piece.as_str().chars().next()?;
        let (shown, meant) = match ascii_twin(typed).filter(|_| blamed.contains(&line)) {
            None => continue,
            Some(' ') => ("a no-break or wide space".to_string(), "space".to_string()),
            Some(meant) => (format!("`{typed}`"), format!("`{meant}`")),
        };
        let code = format!("U+{:04X}", u32::from(typed));
        return Some(format!("line {line} has {shown} ({code}), which is not the ASCII {meant}"));
    }
    None
}

fn ascii_twin(typed: char) -> Option<char> {
    match typed {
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

    fn advice_on(name: &str, text: &str) -> String {
        let output = "a.cpp:1:5: error\n  File \"a.py\", line 2\na.java:4: error\n --> a.rs:5:3";
        advice(text, Language::of(name.as_ref()).unwrap(), output).unwrap_or_default()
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
            ("a.c", "// 好\rint\u{a0}n;", "line 2 has a no-break"),
            ("a.py", "\r\nimport\u{a0}sys", "line 2 has a no-break or wide space (U+00A0), which"),
            ("a.java", "\u{3000}int n;", "line 1 has a no-break or wide space (U+3000), which"),
        ] {
            assert!(advice_on(name, text).starts_with(expected), "{}", advice_on(name, text));
        }
    }

    #[test]
    fn a_line_that_the_compiler_took_is_not_blamed() {
        assert_eq!(advice_on("a.cpp", "\n#if 0\n思路：递推\n#endif"), "");
    }

    #[test]
    fn comments_and_strings_may_hold_any() {
        assert_eq!(advice_on("a.py", "print(\"答案：)\n"), "");
        assert_eq!(advice_on("a.cpp", "\u{feff}/* 一，\n二。 */ f(\"，\", '；'); // ！"), "");
        assert_eq!(advice_on("a.py", "\"\"\"一，\n二。\"\"\"\n'''\n！'''\nf('，') # ！"), "");
    }
}
