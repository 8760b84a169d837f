//! A first cell that leads to no layout.

use tally_core::mines::Board;

/// The most rows of a board that are drawn.
const MOST_ROWS: usize = 12;

/// The cells that a first cell forces, of which at least one cannot be.
pub struct DeadEnd<'a> {
    clues: &'a [u8],
    /// By row. Row 0 is above the board, and the last is below it.
    cells: Vec<i32>,
}

/// A kind of cell that cannot be. A solution needs a check for each.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Fault {
    is_below_the_board: bool,
    mines: i32,
}

impl<'a> DeadEnd<'a> {
    pub fn all(board: &'a Board) -> impl Iterator<Item = Self> {
        let follow = |first| {
            let mut cells = vec![0, first];
            for (above, &clue) in board.clues().iter().enumerate() {
                cells.push(i32::from(clue) - cells[above] - cells[above + 1]);
            }
            DeadEnd { clues: board.clues(), cells }
        };
        [0, 1].into_iter().map(follow).filter(|cells| cells.faults().next().is_some())
    }

    pub fn faults(&self) -> impl Iterator<Item = Fault> {
        (0..self.cells.len()).filter_map(|row| self.fault_in(row))
    }

    fn fault_in(&self, row: usize) -> Option<Fault> {
        let (is_below_the_board, mines) = (row > self.clues.len(), self.cells[row]);
        let is_possible = mines == 0 || mines == 1 && !is_below_the_board;
        (!is_possible).then_some(Fault { is_below_the_board, mines })
    }

    /// Draws the cells up to the first that cannot be.
    pub fn draw(&self) -> String {
        let DeadEnd { clues, cells } = self;
        let last = (0..).find(|&row| self.fault_in(row).is_some()).expect("a dead end has a fault");
        let fault = match cells[last] {
            1 => "a mine below the last row".to_string(),
            mines if last > clues.len() => format!("{mines} mines below the last row"),
            mines => format!("{mines} mines in row {last}"),
        };
        let rows = (last + 1).saturating_sub(MOST_ROWS).max(1)..=last;
        let width = (last + 1).to_string().len() + 2;
        let line = |title: &str, entry: &dyn Fn(usize) -> Option<String>| {
            let entries = rows.clone().filter_map(entry).map(|entry| format!("{entry:>width$}"));
            format!("    {title:5}{}\n", entries.collect::<String>())
        };
        format!(
            "{} forces {fault}, which cannot be:\n{}{}{}",
            if cells[1] == 1 { "A mine in row 1" } else { "An empty row 1" },
            line("row", &|row| (row <= clues.len()).then(|| row.to_string())),
            line("clue", &|row| clues.get(row - 1).map(u8::to_string)),
            line("mines", &|row| Some(cells[row].to_string())),
        )
    }
}
