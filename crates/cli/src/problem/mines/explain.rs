//! What a wrong count of layouts shows.

use super::Mines;
use crate::problem::evidence::Scale;
use crate::problem::{Evidence, Problem, Trial};
use std::cmp::Ordering;

const SCALE: Scale = Scale {
    size: |input| input[0],
    tiny: 10,
    small: 100,
    method: "The first cell forces all the others, so two passes are enough. See docs/mines.md.",
};

/// The most rows of a board that are drawn.
const MOST_ROWS: usize = 12;

pub fn explain(evidence: &Evidence<'_>) -> Option<String> {
    evidence.in_general(&SCALE).or_else(|| {
        let lines = [miscount(evidence), only_without_a_layout(evidence)];
        lines.into_iter().flatten().reduce(|first, second| first + &second)
    })
}

/// Whether the answer could be a count of first cells: 0 and 1, or each up to the first clue.
fn is_a_count(trial: &Trial) -> bool {
    let first_cells = i128::from(trial.input[1].clamp(1, 3)) + 1;
    trial.number().is_some_and(|number| (0..=first_cells).contains(&number))
}

fn miscount(evidence: &Evidence<'_>) -> Option<String> {
    let failure @ Trial { input, right, .. } = evidence.failure;
    let (rows, clues) = input.split_first()?;
    let is_legal = clues.len() as u64 == *rows && clues.iter().all(|&clue| clue <= 3);
    if !is_legal || !evidence.all_fit(&SCALE, is_a_count) {
        return None;
    }
    let board = Mines(clues.iter().map(|&clue| clue as u8).collect());
    match failure.number()?.cmp(&(*right).into()) {
        Ordering::Less => {
            Some(format!("On this board, it counts too few layouts.\n{}", layouts(&board)))
        }
        _ => {
            let dead_ends: String =
                [0, 1].into_iter().filter_map(|first| dead_end(&board, first)).collect();
            (!dead_ends.is_empty())
                .then(|| format!("On this board, it counts too many layouts.\n{dead_ends}"))
        }
    }
}

/// The top of each layout.
fn layouts(board: &Mines) -> String {
    let top: String = board.picture().split_inclusive('\n').take(1 + MOST_ROWS).collect();
    if board.0.len() > MOST_ROWS { top + "    [cut short]\n" } else { top }
}

/// Draws the cells that a first cell forces, up to the one that cannot be. `None` if it fits.
fn dead_end(Mines(clues): &Mines, first: i8) -> Option<String> {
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

fn only_without_a_layout(evidence: &Evidence<'_>) -> Option<String> {
    let has_a_layout = |trial: &Trial| trial.right > 0;
    (evidence.trials.iter().any(has_a_layout) && !evidence.failures().any(has_a_layout)).then(|| {
        "Of the boards that were run, only those without a layout fail. A judge's data may hold none.\n".into()
    })
}
