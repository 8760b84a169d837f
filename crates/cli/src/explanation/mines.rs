//! What a wrong count of layouts shows.

mod dead_end;

use super::evidence::{Evidence, Observation};
use super::{Explain, Explanation};
use crate::problem::{Mines, Problem};
use dead_end::{DeadEnd, Fault};
use tally_core::mines::Board;

impl Explain for Mines {
    const TINY: u64 = 10;

    const SMALL: u64 = 100;

    const BETTER_METHOD: &str =
        "The first cell forces all the others, so two passes are enough. See docs/mines.md.";

    fn size_of(board: &Board) -> u64 {
        board.clues().len() as u64
    }

    fn describe_size(rows: u64) -> String {
        format!("{rows} {}", if rows == 1 { "row" } else { "rows" })
    }

    fn explain(evidence: &Evidence<'_, Self>) -> Option<Explanation> {
        let mut explanation = miscount(evidence).unwrap_or_default();
        if let Some(sentence) = only_without_a_layout(evidence) {
            explanation.add(sentence);
        }
        explanation.unless_empty()
    }
}

/// Whether the answer is small enough to count the values that the first cell was tried with.
/// Those are 0 and 1, or in some solutions every number up to the first clue.
fn is_a_count(run: &Observation<Mines>) -> bool {
    let first_cells = i128::from(run.input.clues()[0].clamp(1, 3)) + 1;
    run.number().is_some_and(|number| (0..=first_cells).contains(&number))
}

fn miscount(evidence: &Evidence<'_, Mines>) -> Option<Explanation> {
    let failure @ Observation { input: board, expected, .. } = evidence.failure;
    if board.clues().iter().any(|&clue| clue > 3) || !evidence.all_fit(is_a_count) {
        return None;
    }
    let picture = Mines::short_picture(board);
    if failure.number()? < (*expected).into() {
        return Some(Explanation { picture, ..Explanation::of(["That is too few layouts."]) });
    }
    let may_be_missed =
        |dead_end: &DeadEnd<'_>| !dead_end.faults().any(|fault| is_checked(fault, evidence));
    let details = Vec::from_iter(DeadEnd::all(board).filter(may_be_missed).map(|end| end.draw()));
    let picture = picture.filter(|_| details.is_empty());
    Some(Explanation {
        gist: vec!["That is too many layouts.".into()],
        picture,
        details,
        is_of_the_input: false,
    })
}

/// Whether it rejects a dead end that has only this fault, and never finds a layout in one.
fn is_checked(fault: Fault, evidence: &Evidence<'_, Mines>) -> bool {
    let is_a_test = |run: &&Observation<Mines>| match evidence.failure.size() {
        // Many solutions take a path of their own for one row, so longer boards say nothing of it.
        1 => run.size() == 1 && run.expected == 0,
        _ => DeadEnd::all(&run.input).any(|end| end.faults().all(|other| other == fault)),
    };
    // On a board that has a layout, it may have counted that one twice instead.
    let mut tests = evidence
        .small_answers()
        .filter(|run| run.passed() || run.expected == 0)
        .filter(is_a_test)
        .peekable();
    tests.peek().is_some() && tests.all(Observation::passed)
}

fn only_without_a_layout(evidence: &Evidence<'_, Mines>) -> Option<String> {
    let has_a_layout = |run: &Observation<Mines>| run.expected > 0;
    let holds = evidence.all.iter().any(has_a_layout) && !evidence.failures().any(has_a_layout);
    let runs = evidence.all.len();
    (holds && evidence.is_whole).then(|| {
        format!("Of the boards in these {runs} runs, only those without a layout fail. A judge's data may hold none.")
    })
}
