//! Mines against the reference.

use tally_core::mines::{Board, Error, count, layouts};
use tally_reference::mines::{brute_force, clues_of, every_column, recurrence};
use tally_testkit::check;

#[test]
fn every_input_up_to_seven_rows() {
    for clues in (1..=7).flat_map(every_column) {
        let expected = brute_force(&clues);
        let board = Board::new(clues).unwrap();
        assert_eq!(count(&board), expected.len() as u64, "{board:?}");
        assert_eq!(layouts::list(&board), expected, "{board:?}");
    }
}

#[test]
fn a_planted_layout_is_found() {
    fn property(mut layout: Vec<bool>, last: bool) -> bool {
        layout.push(last);
        let board = Board::new(clues_of(&layout)).unwrap();
        layouts::list(&board).contains(&layout) && count(&board) == recurrence(board.clues())
    }
    check(1000, 300, property as fn(_, _) -> _);
}

#[test]
fn any_byte_may_replace_a_clue() {
    fn property(mut layout: Vec<bool>, row: usize, clue: u8) -> bool {
        layout.push(true);
        let mut clues = clues_of(&layout);
        clues[row % layout.len()] = clue;
        recurrence(&clues) == count(&Board::new(clues).unwrap())
    }
    check(5000, 12, property as fn(_, _, _) -> _);
}

#[test]
fn a_board_needs_a_row() {
    assert_eq!(Board::new(Vec::new()), Err(Error::Empty));
}
