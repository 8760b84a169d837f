//! Minesweeper layouts (扫雷, Luogu P2327) by a recurrence.
//! It stops at 10,000 rows and clues from 0 to 9, and reads plain ASCII only.

use std::io::{Read, stdin};

fn main() -> Result<(), String> {
    let mut clues = Vec::new();
    for _ in 0..read("n", 1, 10_000)? {
        clues.push(read("a clue", 0, 9)?);
    }
    // The first cell decides all the others, and holds no mine or one.
    println!("{}", (0..=1).filter(|&first| fits(&clues, first)).count());
    Ok(())
}

/// Whether a layout starts with `first` mines.
fn fits(clues: &[i32], first: i32) -> bool {
    // The row above the board is empty.
    let (mut above, mut here) = (0, first);
    for clue in clues {
        // A clue is the sum of three cells, and two of them are known.
        let below = clue - above - here;
        if below != 0 && below != 1 {
            return false;
        }
        (above, here) = (here, below);
    }
    // The row below the board is empty too.
    here == 0
}

/// The next number. The limit of 1,000 bytes ends an endless stream.
fn read(name: &str, min: i32, max: i32) -> Result<i32, String> {
    let mut input = stdin().lock().take(1000);
    let bytes = input.by_ref().bytes().map_while(Result::ok);
    let word = bytes.skip_while(u8::is_ascii_whitespace).take_while(|b| !b.is_ascii_whitespace());
    match word.map(char::from).collect::<String>().parse() {
        Ok(number) if min <= number && number <= max && input.limit() > 0 => Ok(number),
        _ => Err(format!("expected {name} from {min} to {max}, in plain ASCII")),
    }
}
