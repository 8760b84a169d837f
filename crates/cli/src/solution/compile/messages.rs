//! Reads a compiler's output. It quotes the source too, so only its own lines are believed.

use regex_lite::Regex;

/// How gcc, clang, javac, rustc, Python and the linker each start the line that states an error.
const ERROR: &str =
    r"^(?:(?:\S.*: )?(?:fatal )?error(?:\[E\d+\])?|\w+Error): |^\S.*: undefined reference to ";

/// How Python and rustc give an error's file and line, which the others put on the error's own line.
const PLACE: &str = r#"(?m)^ +(?:File "(.*)", line (\d+)|--> (.*):(\d+):\d+\r?$)"#;

/// The first error, led by its file and line if it has them.
pub fn first_error(output: &[u8]) -> Option<String> {
    let error = errors(output).into_iter().next()?;
    let pattern = Regex::new(PLACE).expect("the pattern is well formed");
    let output = String::from_utf8_lossy(output);
    Some(match pattern.captures(&output).map(|place| place.extract()) {
        Some((_, [file, line])) => format!("{file}:{line}: {error}"),
        None => error,
    })
}

/// The lines that state an error.
pub fn errors(output: &[u8]) -> Vec<String> {
    let pattern = Regex::new(ERROR).expect("the pattern is well formed");
    let output = String::from_utf8_lossy(output);
    output.lines().filter(|line| pattern.is_match(line)).map(String::from).collect()
}

/// Whether it points to a line and a column, as only the first stage of a compiler does.
pub fn has_a_place(output: &[u8]) -> bool {
    let place = Regex::new(r":\d+:\d+").expect("the pattern is well formed");
    place.is_match(&String::from_utf8_lossy(output))
}

/// The warnings of a contest template would crowd the errors out of view.
///
/// A message is followed by its notes and its indented quotes, and may be led by lines that say
/// where it is. Those lines stay if an error follows.
pub fn without_warnings(output: &[u8]) -> Vec<u8> {
    let (mut kept, mut lead, mut is_in_warning) = (Vec::new(), Vec::new(), false);
    for line in output.split_inclusive(|&byte| byte == b'\n') {
        let text = String::from_utf8_lossy(line);
        if text.starts_with(' ') || text.contains(": note: ") {
            if !lead.is_empty() {
                lead.extend(line);
            } else if !is_in_warning {
                kept.extend(line);
            }
        } else if text.contains(": warning: ") {
            is_in_warning = true;
            lead.clear();
        } else {
            lead.extend(line);
            if text.contains("error") {
                is_in_warning = false;
                kept.append(&mut lead);
            }
        }
    }
    kept.append(&mut lead);
    kept
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_compilers_error_is_told_from_the_source_that_it_quotes() {
        for (error, rest) in [
            ("a.cpp:2:5: error: expected ';'", "    2 | f(); // error: a\n      |     ^"),
            ("a.c:1:10: fatal error: x.h: No such file", "compilation terminated."),
            ("a.java:3: error: ';' expected", "int error = 1\n             ^\n1 error"),
            ("error[E0425]: cannot find `f`", " --> a.rs:1:13\n1 | fn main() { f() }"),
            ("SyntaxError: invalid syntax", "  File \"a.py\", line 1\n    except KeyError: 1 1"),
        ] {
            assert_eq!(errors(format!("{error}\n{rest}\n").as_bytes()), [error]);
        }
    }

    #[test]
    fn the_first_error_has_its_line_in_every_language() {
        for (output, error) in [
            ("a.c:2:5: error: x\n    2 | f(n\n    3 | --> 0);", "a.c:2:5: error: x"),
            ("a.java:3: error: x\nint n\n     ^", "a.java:3: error: x"),
            ("error: x\n  --> a b.rs:12:3\nerror: y\n  --> a b.rs:20:1", "a b.rs:12: error: x"),
            ("  File \"a.py\", line 2\r\n    print n\r\nSyntaxError: x", "a.py:2: SyntaxError: x"),
        ] {
            assert_eq!(first_error(output.as_bytes()).unwrap(), error);
        }
    }
}
