//! What would mend a compile error. Each piece of advice comes from a compile that bore it out.

use super::{lookalikes, messages, not_utf8};
use crate::solution::build::Build;
use crate::solution::source::Source;
use anyhow::Result;

/// `output` is what the compiler said of `source`.
pub fn find(source: &Source, build: Build<'_>, output: &[u8]) -> Result<Option<String>> {
    // Every assembler and linker has its own words for huge arrays, but none has a place for them.
    if !messages::has_a_place(output)
        && let Some(unlinked) = build.unlinked(source)?
        && let Some(advice) = unlinked.static_size.beyond_the_linker()
    {
        return Ok(Some(advice));
    }

    let errors = &wording(output);
    let errors_in = |text: &[u8]| {
        Ok(match build.text(source, text)? {
            Ok(_) => Vec::new(),
            Err(failed) if failed.execution.breach.is_some() => errors.clone(),
            Err(failed) => wording(&source.with_real_name(&failed.output())),
        })
    };
    let advice = match str::from_utf8(&source.text) {
        Ok(text) => lookalikes::find(text, errors, errors_in)?,
        Err(_) => {
            let ascii =
                Vec::from_iter(source.text.iter().map(|&it| if it.is_ascii() { it } else { b' ' }));
            (errors_in(&ascii)?.len() < errors.len()).then(|| not_utf8(source))
        }
    };
    if advice.is_some() {
        return Ok(advice);
    }

    for &other in source.language.usual_standards {
        if other != source.standard() && build.source(&source.under(other))?.is_ok() {
            return Ok(Some(format!("it compiles with `--std {other}`")));
        }
    }
    Ok(None)
}

/// Each error by its letters alone, since a harmless edit may move it or change what it quotes.
fn wording(output: &[u8]) -> Vec<String> {
    let letters = |error: &String| error.replace(|c: char| !c.is_ascii_alphabetic(), "");
    let errors = Vec::from_iter(messages::errors(output).iter().map(letters));
    if errors.is_empty() { vec![String::new()] } else { errors }
}
