//! Minesweeper layouts (扫雷): SCOI 2005, BZOJ 1088, Luogu P2327.
//!
//! Reads n and n clues, and prints the number of mine layouts that fit them.

fn main() {
    tally_input::run(tally_input::mines::read, |clues| tally_core::mines::count(&clues));
}
