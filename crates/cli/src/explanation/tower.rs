//! What a wrong count of towers shows.

use super::evidence::{Evidence, Observation};
use super::{Explain, Explanation};
use crate::problem::{Problem, Tower};
use tally_core::tower::{Robots, cells, examples};

/// Up to this width, all the towers fit side by side.
const WIDEST_DRAWN: u32 = 3;

impl Explain for Tower {
    const TINY: u64 = 8;

    const SMALL: u64 = 21;

    const BETTER_METHOD: &str = "Up to width 21, a compiled language can try every bottom row as the bits of a number, with no table.\n\
        The whole row above takes one step: it is `row ^ (row >> 1)`, less its top bit.\n\
        See docs/tower.md, which goes on to wider towers.";

    fn size_of(robots: &Option<Robots>) -> u64 {
        robots.map_or(0, |robots| robots.width().into())
    }

    fn describe_size(width: u64) -> String {
        format!("width {width}")
    }

    fn explain(evidence: &Evidence<'_, Self>) -> Option<Explanation> {
        swapped(evidence)
    }

    fn advice(evidence: &Evidence<'_, Self>) -> Option<Vec<String>> {
        evidence.failure.wrong_output().and(evidence.failure.input).map(facts)
    }
}

/// Most mistakes give counts that tell nothing, so this gives what to compare the program with.
fn facts(robots: Robots) -> Vec<String> {
    let (width, total) = (robots.width(), cells(robots.width()));
    let text = format!("M + N is {total}, which makes a tower of width {width}.");
    if width > WIDEST_DRAWN {
        return vec![text];
    }
    let mut lines = vec![String::new(); width as usize + 1];
    for b in 0..=total {
        let robots = Robots::new(total - b, b).expect("the total is unchanged");
        for tower in examples::list(robots, 1 << width) {
            let rows = tower.iter().map(|row| Tower::letters(row)).chain([format!("N={b}")]);
            lines.iter_mut().zip(rows).for_each(|(line, row)| *line += &format!("{row:^8}"));
        }
    }
    let drawing: String = lines.iter().map(|line| format!("\n  {}", line.trim_end())).collect();
    vec![text, format!("Every tower of that width, over its count of B's:{drawing}")]
}

/// Whether it answers for `N M`.
fn swapped(evidence: &Evidence<'_, Tower>) -> Option<Explanation> {
    let is_swapped = |run: &Observation<Tower>| {
        let swapped = run.input.and_then(|robots| Robots::new(robots.b(), robots.a()).ok());
        Tower::count_if_quick(&swapped).is_some_and(|towers| run.number() == Some(towers.into()))
    };
    // Most splits have no tower, so answers of 0 alone would fit by chance.
    let has_a_witness = evidence.failures().any(|run| run.number() != Some(0) && is_swapped(run));
    let (a, b) = evidence.failure.input.map(|robots| (robots.a(), robots.b()))?;
    let gist = format!(
        "That is the answer for `{b} {a}`: A and B are swapped. The A's are counted first."
    );
    (has_a_witness && evidence.all_fit(is_swapped)).then(|| Explanation::of([gist]))
}
