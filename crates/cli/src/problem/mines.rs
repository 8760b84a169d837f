//! Minesweeper layouts (扫雷).

use super::{Limit, MethodName, Problem, Rng, scaled, shortenings};
use anyhow::{Result, bail};
use rand::RngExt;
use std::fmt::{self, Display};
use std::hash::Hash;
use std::io::{self, Read, Write};
use std::time::Duration;
use tally_core::mines::{Board, count, layouts};
use tally_input::Input;
use tally_reference::mines::{clues_of, every_column, recurrence};

const ROWS: Limit = Limit { most: 10_000, words: "n ≤ 10,000" };

const MOST_ROWS: usize = ROWS.most as usize;

/// Shrinking tries every input with up to this many rows.
const EXHAUSTIVE_ROWS: u32 = 4;

/// Holds each of the 16 runs of four cells, and so every step from one clue's cells to the next's.
const EVERY_FOUR_CELLS: &str = "....*..**.*.****...";

/// What a clue can force a cell to hold, although it cannot. A mine cannot be below the board.
const IMPOSSIBLE_CELLS: [(&str, i8); 5] = [
    ("forces-two-mines", 2),
    ("forces-minus-one", -1),
    ("forces-three-mines", 3),
    ("forces-minus-two", -2),
    ("last-clue-high", 1),
];

/// From 1 to 10,000 clues, each from 0 to 3.
pub struct Mines(Vec<u8>);

impl Mines {
    /// Random clues almost never fit a layout, so most inputs start from one.
    fn planted(rng: &mut Rng, rows: usize) -> Self {
        Mines(clues_of(&random_layout(rng, rows)))
    }

    /// Moves one clue by 1.
    fn spoiled(mut self, row: usize) -> Self {
        self.0[row] ^= 1;
        self
    }

    /// Clues that force a layout, but for so many `mines` in one row, which may be the one below
    /// the board. `None` if that is no fault, or if no legal clues do it.
    fn forcing(layout: &[bool], row: usize, mines: i8) -> Option<Self> {
        let cell = |other: usize| match layout.get(other) {
            _ if other == row => mines,
            // Mines around a negative cell, and none around another, keep the clues legal.
            Some(_) if other.abs_diff(row) <= 2 => (mines < 0).into(),
            mine => (mine == Some(&true)).into(),
        };
        let clue = |row: usize| u8::try_from((row.max(1) - 1..=row + 1).map(cell).sum::<i8>()).ok();
        let clues = (0..layout.len()).map(clue).collect::<Option<_>>()?;
        (row == layout.len() || row < layout.len() && mines != 1).then_some(Mines(clues))
    }
}

fn random_layout(rng: &mut Rng, rows: usize) -> Vec<bool> {
    let density = rng.random_range(0.2..0.8);
    (0..rows).map(|_| rng.random_bool(density)).collect()
}

/// Boards that go wrong in just one place, so that a solution which skips one check fails.
///
/// Solutions often have a branch for each way to start, so every start meets every fault.
fn near_misses() -> Vec<(&'static str, Mines)> {
    let mut boards = Vec::new();
    // In the second row, in the third, in the middle, in the last, and below the board.
    for (row, rows) in [(1, 4), (2, 5), (4, 7), (4, 5), (4, 4)] {
        for (name, mines) in IMPOSSIBLE_CELLS {
            for start in 0..4 {
                let layout = Vec::from_iter((0..rows).map(|row| (start >> row) & 1 == 1));
                boards.extend(Mines::forcing(&layout, row, mines).map(|board| (name, board)));
            }
        }
    }
    boards
}

impl Display for Mines {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let clues: Vec<String> = self.0.iter().map(u8::to_string).collect();
        writeln!(f, "{}\n{}", clues.len(), clues.join(" "))
    }
}

impl Problem for Mines {
    type Parsed = Board;

    const TIME_LIMIT: Duration = Duration::from_secs(1);

    const LARGEST: u64 = ROWS.most;

    const FIRST_LINE: &[Limit] = &[ROWS];

    const NUMBERS_PER_LATER_LINE: usize = usize::MAX;

    fn read(source: impl Read) -> io::Result<Input<Board>> {
        let Input { value, warning } = tally_input::mines::read(source)?;
        Ok(Input { value: Board::new(value).map_err(io::Error::other)?, warning })
    }

    fn parsed(&self) -> Board {
        Board::new(self.0.clone()).expect("a legal board has a row")
    }

    fn count(board: &Board) -> u64 {
        count(board)
    }

    fn count_by(method: MethodName, board: &Board) -> Result<u64> {
        match method {
            MethodName::Fast => Ok(count(board)),
            MethodName::Recurrence => Ok(recurrence(board.clues())),
            _ => bail!("mines has no such method; its methods are fast and recurrence"),
        }
    }

    fn draw(board: &Board, out: &mut impl Write) -> io::Result<()> {
        let layouts = layouts::list(board);
        if layouts.is_empty() {
            return writeln!(out, "No layout fits these clues.");
        }
        writeln!(out, "Each layout beside its clues (* is a mine):")?;
        for (row, clue) in board.clues().iter().enumerate() {
            for layout in &layouts {
                write!(out, "    {} {clue}", if layout[row] { '*' } else { '.' })?;
            }
            writeln!(out)?;
        }
        Ok(())
    }

    fn suite(rng: &mut Rng) -> Vec<(&'static str, Self)> {
        let sample = vec![1, 1];
        let mut suite = vec![("sample", Mines(sample.clone()))];
        // Solutions have special cases for the smallest boards, so none of those is left out.
        for (name, rows) in [("one-row", 1), ("two-rows", 2)] {
            let others = every_column(rows).filter(|clues| *clues != sample);
            suite.extend(others.map(|clues| (name, Mines(clues))));
        }
        let with_a_layout = every_column(3).filter(|clues| count(clues) > 0);
        suite.extend(with_a_layout.map(|clues| ("three-rows", Mines(clues))));
        let small: [(_, &[u8]); _] = [
            ("first-clue-three", &[3, 3, 2]),
            ("last-clue-three", &[2, 3, 3]),
            ("last-clue-fails", &[0, 0, 1]),
            ("forces-two-mines", &[0, 2, 2]),
            ("forces-minus-one", &[2, 1, 0]),
            ("middle-clue-fails", &[0, 1, 0]),
            ("middle-clue-fails", &[0, 3, 2]),
            ("middle-clue-fails", &[1, 0, 1]),
            ("middle-clue-fails", &[1, 3, 1]),
            ("middle-clue-fails", &[1, 3, 2]),
            ("middle-clue-fails", &[2, 0, 0]),
            ("middle-clue-fails", &[2, 2, 2]),
            ("two-layouts", &[1, 2, 2, 2, 1]),
            ("starts-with-no-mine", &[0, 1, 2, 2]),
            ("starts-with-two-mines", &[2, 3, 2, 1]),
            ("ends-with-a-mine", &[1, 1, 1, 1]),
            ("only-mines", &[2, 3, 3, 2]),
        ];
        suite.extend(small.map(|(name, clues)| (name, Mines(clues.to_vec()))));
        for start in ["..", ".*", "*.", "**"] {
            let layout = [start, EVERY_FOUR_CELLS, start].concat();
            let mines = Vec::from_iter(layout.chars().map(|cell| cell == '*'));
            suite.push(("every-pattern", Mines(clues_of(&mines))));
        }
        suite.extend(near_misses());
        for rows in [7, 12, 30, 100, 1000] {
            suite.push(("random", Mines::planted(rng, rows)));
            suite.push(("near-miss", Mines::planted(rng, rows).spoiled(rows / 2)));
        }
        suite.extend([
            ("max-empty", Mines(vec![0; MOST_ROWS])),
            ("max-full", Mines(clues_of(&[true; MOST_ROWS]))),
            ("max-two-layouts", Mines(vec![1; MOST_ROWS - 2])),
            ("max-ones", Mines(vec![1; MOST_ROWS])),
            ("max-random", Mines::planted(rng, MOST_ROWS)),
            ("max-last-clue-fails", Mines::planted(rng, MOST_ROWS).spoiled(MOST_ROWS - 1)),
        ]);
        // A real judge's boards have a layout, so a failure on one of those matters most.
        suite.sort_by_cached_key(|(_, board)| count(&board.parsed()) == 0);
        suite
    }

    fn extremes(rng: &mut Rng) -> Vec<Self> {
        vec![
            Mines::planted(rng, MOST_ROWS),
            Mines::planted(rng, MOST_ROWS - 1),
            Mines::planted(rng, MOST_ROWS).spoiled(MOST_ROWS - 1),
            // The longest board with two layouts.
            Mines(vec![1; MOST_ROWS - 2]),
            Mines(vec![0]),
            Mines(vec![1]),
            Mines::planted(rng, 2),
        ]
    }

    fn random(rng: &mut Rng, scale: f64) -> Self {
        let rows = scaled(rng, ROWS.most, scale) as usize;
        match rng.random_range(0..10) {
            0 | 1 => Mines((0..rows).map(|_| rng.random_range(0..=3)).collect()),
            2 | 3 => Mines::planted(rng, rows).spoiled(rng.random_range(0..rows)),
            // Two layouts need the cells to pair off, in a pattern of period 3.
            4 => Mines(clues_of(
                &(0..rows).map(|row| [true, false, rng.random()][row % 3]).collect::<Vec<_>>(),
            )),
            5..8 => {
                let places = [1, 2, rng.random_range(0..rows), rows - 1, rows];
                let row = places[rng.random_range(0..places.len())];
                let (_, mines) = IMPOSSIBLE_CELLS[rng.random_range(0..IMPOSSIBLE_CELLS.len())];
                let layout = random_layout(rng, rows);
                Mines::forcing(&layout, row, mines).unwrap_or_else(|| Mines(clues_of(&layout)))
            }
            _ => Mines::planted(rng, rows),
        }
    }

    fn complexity(&self) -> impl Ord + Hash {
        (self.0.len(), &self.0)
    }

    fn variations(&self) -> Vec<Self> {
        let mut columns: Vec<Vec<u8>> = (1..=EXHAUSTIVE_ROWS).flat_map(every_column).collect();
        columns.extend(shortenings(&self.0));
        // Cutting clues mostly leaves no layout. Cutting the layout keeps one.
        for layout in layouts::list(&self.parsed()) {
            columns.extend(shortenings(&layout).iter().map(|layout| clues_of(layout)));
        }
        columns.extend([0, 1].map(|clue| vec![clue; self.0.len()]));
        columns.into_iter().filter(|clues| !clues.is_empty()).map(Mines).collect()
    }
}
