//! The text of inputs, answers and outputs.

use crate::name;
use anyhow::{Context, Result, ensure};
use encoding_rs_io::DecodeReaderBytesBuilder;
use std::fs::File;
use std::io::Read;
use std::path::Path;
use tally_ascii::{folded, is_blank};

/// What may end an output and each of its lines. Most judges forgive a tab too, but not Luogu.
pub const FORGIVEN: [char; 3] = [' ', '\r', '\n'];

const LONGEST_ANSWER: u64 = 1 << 20;

/// So many bytes of a file are searched for its first word.
const START: u64 = 4 << 10;

/// Drops a byte-order mark and decodes UTF-16, as no judge would hand those to a solution.
pub fn decoded<R: Read>(bytes: R) -> impl Read {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(bytes)
}

/// A file, [`decoded`].
pub fn open_text(path: &Path) -> Result<impl Read + use<>> {
    ensure!(path.is_file(), "{} is not a file", name(path));
    Ok(decoded(File::open(path).with_context(|| format!("cannot read {}", name(path)))?))
}

/// Whether a file can be read, and its first word is a whole number.
pub fn starts_with_a_number(path: &Path) -> bool {
    let mut bytes = Vec::new();
    let is_read =
        open_text(path).is_ok_and(|text| text.take(START).read_to_end(&mut bytes).is_ok());
    let start = String::from_utf8_lossy(&bytes);
    let is_number = |word: &str| {
        let digits = word.strip_prefix(['+', '-']).unwrap_or(word);
        !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
    };
    is_read && folded(&start).split(is_blank).find(|word| !word.is_empty()).is_some_and(is_number)
}

pub fn read_answer(path: &Path) -> Result<String> {
    let (mut bytes, shown) = (Vec::new(), name(path));
    open_text(path)?.take(LONGEST_ANSWER + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= LONGEST_ANSWER, "{shown} is over 1 MB, too long for an answer");
    let text = folded(&String::from_utf8_lossy(&bytes)).into_owned();
    let text = text.trim_matches(is_blank);
    ensure!(!text.is_empty(), "{shown} holds no answer");
    Ok(text.lines().flat_map(|line| [line.trim_end(), "\n"]).collect())
}

/// Whether `output` is the answer, but for what is [`FORGIVEN`].
pub fn accepts(answer: &str, output: &[u8]) -> bool {
    let output = String::from_utf8_lossy(output);
    let lines = output.trim_end_matches(FORGIVEN).lines();
    lines.map(|line| line.trim_end_matches(FORGIVEN)).eq(answer.lines())
}
