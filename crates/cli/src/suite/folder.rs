//! Loads a folder of cases, and warns of what looks wrong in it. The folder decides the verdicts.

use super::{Case, Input, ParsedCase, agree, layout};
use crate::problem::{FULL_SCORE, Problem};
use crate::terminal::{name, report};
use anyhow::{Context, Result, bail, ensure};
use encoding_rs_io::DecodeReaderBytesBuilder;
use std::ffi::OsStr;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

const LONGEST_ANSWER: u64 = 1 << 20;

/// Every case under the folder, with `case2` before `case10`.
pub fn load<P: Problem>(folder: &Path) -> Result<Vec<ParsedCase<P>>> {
    let found = layout::find(folder)?;
    // A folder with `NAME.in` files directly in it may hold anything else too, such as a stray
    // `in1.txt`. So there only a broken `NAME.in` case is an error, and any other gets a warning.
    let is_top_level_in = |input: &PathBuf| {
        let ends_in_in = input.extension().is_some_and(|end| end.eq_ignore_ascii_case("in"));
        ends_in_in && input.parent() == Some(folder)
    };
    let has_top_level_in = found.iter().flat_map(|files| &files.inputs).any(is_top_level_in);

    let mut cases = Vec::new();
    for files in &found {
        for input in &files.inputs {
            match load_case::<P>(folder, input, files.answers_to(input)) {
                Err(error) if has_top_level_in && !is_top_level_in(input) => {
                    report("warning", &format!("{error:#}, so that case is left out"));
                }
                case => cases.push(case?),
            }
        }
        for answer in files.answers.iter().filter(|_| files.inputs.is_empty()) {
            report("warning", &format!("{} has no input, so it is left out", name(answer)));
        }
    }
    cases.sort_by(|a, b| {
        alphanumeric_sort::compare_str(
            a.case.name.as_str().to_lowercase(),
            b.case.name.as_str().to_lowercase(),
        )
    });
    Ok(cases)
}

fn load_case<'a, P: Problem>(
    folder: &Path,
    input: &Path,
    answers: impl Iterator<Item = &'a PathBuf>,
) -> Result<ParsedCase<P>> {
    let text = open_text(input)?;
    let answers = answers.map(|path| Ok((path, read_answer(path)?))).collect::<Result<Vec<_>>>()?;
    let Some((answer_path, answer)) = answers.first() else {
        bail!("{} has no answer (NAME.out, NAME.ans, outN.txt or outputN.txt)", name(input));
    };
    let are_same = answers.iter().all(|(_, other)| agree(other, answer));
    ensure!(are_same, "{} has two answers that differ", name(input));

    let parsed = P::read_exactly(text).inspect_err(|cause| {
        report("warning", &format!("{} is not an input of this problem: {cause}", name(input)));
    });
    let right = parsed.as_ref().ok().and_then(P::count_if_quick);
    let correction = right.filter(|right| !agree(answer, right.to_string().as_bytes()));
    if let Some(right) = correction {
        let (path, said) = (name(answer_path), String::from_utf8_lossy(answer.trim_ascii_end()));
        report("warning", &format!("{path} says {said:.30}, but the right answer is {right}"));
    }
    let stem = input.strip_prefix(folder)?.with_extension("");
    let steps: Vec<&OsStr> = stem.iter().collect();
    let case = Case {
        name: name(steps.join("/".as_ref())),
        answer: answer.clone(),
        time_limit: P::TIME_LIMIT,
        tier: parsed.as_ref().map_or(FULL_SCORE, P::tier),
        input: Input::File(input.to_path_buf()),
    };
    Ok(ParsedCase { case, parsed: parsed.ok().filter(|_| correction.is_none()) })
}

fn read_answer(path: &Path) -> Result<Vec<u8>> {
    let (mut answer, shown) = (Vec::new(), name(path));
    open_text(path)?.take(LONGEST_ANSWER + 1).read_to_end(&mut answer)?;
    ensure!(answer.len() as u64 <= LONGEST_ANSWER, "{shown} is over 1 MB, too long for an answer");
    // Old editors end a file with Ctrl-Z.
    answer.pop_if(|last| *last == 0x1a);
    ensure!(!answer.trim_ascii().is_empty(), "{shown} holds no answer");
    Ok(answer)
}

pub fn open_text(path: &Path) -> Result<impl Read + use<>> {
    ensure!(path.is_file(), "{} is not a file", name(path));
    Ok(decoded(File::open(path).with_context(|| format!("cannot read {}", name(path)))?))
}

/// Drops a byte-order mark and decodes UTF-16, as no judge would hand those to a solution.
pub fn decoded<R: Read>(bytes: R) -> impl Read {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(bytes)
}
