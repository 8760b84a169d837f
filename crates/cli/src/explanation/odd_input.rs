//! What to say where a folder's input is not as the statement has it, so the counting may be right.

use super::Explanation;

const OTHER_LINES: &str = "This input's lines differ from the statement's. \
    It passes when the same numbers are on the statement's lines.";

const HOW_TO_READ: &str = "A judge's file may be like this one. \
    Skip every blank, \\r and \\n before a number, and do not count on a \\n after the last.";

/// For a solution that passes once the input is tidied. `line` quotes the first that differs.
pub fn untidy(line: &str) -> Explanation {
    let (gist, details) = (vec![OTHER_LINES.into(), line.into()], vec![HOW_TO_READ.into()]);
    Explanation { gist, picture: None, details, is_of_the_input: true }
}

/// For a solution that fails only past the statement's limits.
pub fn too_large(limit: &str) -> Explanation {
    let gist =
        format!("This input is past the statement's {limit}, so a right solution may fail on it.");
    Explanation { is_of_the_input: true, ..Explanation::of([gist]) }
}
