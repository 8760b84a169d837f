//! What a wrong count of layouts shows.

use super::evidence::{Evidence, Observation};
use super::{Explain, Explanation};
use crate::problem::{Mines, Problem};
use tally_core::mines::Board;

/// The most rows of a board that are drawn.
const MOST_ROWS: usize = 12;

impl Explain for Mines {
    const TINY: u64 = 10;

    const SMALL: u64 = 100;

    const FASTER_METHOD: &str =
        "The first cell forces all the others, so two passes are enough. See docs/mines.md.";

    fn size_of(board: &Board) -> u64 {
        board.clues().len() as u64
    }

    fn explain(evidence: &Evidence<'_, Self>) -> Option<Explanation> {
        let remark = only_without_a_layout(evidence);
        let Some(mut explanation) = miscount(evidence) else {
            return remark.map(Explanation::from);
        };
        explanation.text.extend(remark);
        Some(explanation)
    }
}

/// Whether the answer could be a count of first cells: 0 and 1, or each up to the first clue.
fn is_a_count(run: &Observation<Mines>) -> bool {
    let first_cells = i128::from(run.input.clues()[0].clamp(1, 3)) + 1;
    run.number().is_some_and(|number| (0..=first_cells).contains(&number))
}

fn miscount(evidence: &Evidence<'_, Mines>) -> Option<Explanation> {
    let failure @ Observation { input: board, expected, .. } = evidence.failure;
    if board.clues().iter().any(|&clue| clue > 3) || !evidence.all_fit(is_a_count) {
        return None;
    }
    if failure.number()? < (*expected).into() {
        let text = "On this board, it counts too few layouts.\n".to_string();
        return Some(Explanation { text, picture: Some(layouts(board)) });
    }
    let dead_ends: String =
        [0, 1].into_iter().filter_map(|first| dead_end(board.clues(), first)).collect();
    (!dead_ends.is_empty())
        .then(|| format!("On this board, it counts too many layouts.\n{dead_ends}").into())
}

/// The top of each layout.
fn layouts(board: &Board) -> String {
    let top: String = Mines::picture(board).split_inclusive('\n').take(1 + MOST_ROWS).collect();
    if board.clues().len() > MOST_ROWS { top + "    [cut short]\n" } else { top }
}

/// Draws the cells that a first cell forces, up to the one that cannot be. `None` if it fits.
fn dead_end(clues: &[u8], first: i8) -> Option<String> {
    // Row 0 is above the board.
    let mut cells = vec![0, first];
    let fault = clues.iter().zip(1..).find_map(|(&clue, row)| {
        let below = clue as i8 - cells[row - 1] - cells[row];
        cells.push(below);
        match below {
            1 if row == clues.len() => Some("a mine below the last row".to_string()),
            0 | 1 => None,
            _ if row == clues.len() => Some(format!("{below} mines below the last row")),
            _ => Some(format!("{below} mines in row {}", row + 1)),
        }
    })?;

    let rows = cells.len().saturating_sub(MOST_ROWS).max(1)..cells.len();
    let width = cells.len().to_string().len() + 2;
    let line = |title: &str, entry: &dyn Fn(usize) -> Option<String>| {
        let entries = rows.clone().filter_map(entry).map(|entry| format!("{entry:>width$}"));
        format!("    {title:5}{}\n", entries.collect::<String>())
    };
    Some(format!(
        "{} forces {fault}, which cannot be:\n{}{}{}",
        if first == 1 { "A mine in row 1" } else { "An empty row 1" },
        line("row", &|row| (row <= clues.len()).then(|| row.to_string())),
        line("clue", &|row| clues.get(row - 1).map(u8::to_string)),
        line("mines", &|row| Some(cells[row].to_string())),
    ))
}

fn only_without_a_layout(evidence: &Evidence<'_, Mines>) -> Option<String> {
    let has_a_layout = |run: &Observation<Mines>| run.expected > 0;
    (evidence.all.iter().any(has_a_layout) && !evidence.failures().any(has_a_layout)).then(|| {
        "Of the boards that were run, only those without a layout fail. A judge's data may hold none.\n".into()
    })
}
