//! Dice stacks (垒骰子, Luogu P8624) by a matrix power.
//! It stops at 10^9 dice and 36 pairs, and reads plain ASCII only.

use std::array::from_fn;
use std::io::{Read, stdin};

const MODULUS: u64 = 1_000_000_007;
/// Faces are counted from 0 here.
const OPPOSITE: [usize; 6] = [3, 4, 5, 0, 1, 2];

fn main() -> Result<(), String> {
    let mut to_add = read("n", 1, 1_000_000_000)? - 1;
    // step[a][b]: the ways to put a die with b on top onto a stack with a on top.
    // That is its 4 turns, unless its bottom, opposite b, may not touch a.
    let mut step = [[4; 6]; 6];
    for _ in 0..read("m", 0, 36)? {
        let (a, b) = (read("a face", 1, 6)? - 1, read("a face", 1, 6)? - 1);
        step[a][OPPOSITE[b]] = 0;
        step[b][OPPOSITE[a]] = 0;
    }
    // The stacks with each face on top, at first of one die.
    let mut stacks = [4; 6];
    while to_add > 0 {
        if to_add % 2 == 1 {
            stacks = times(stacks, step);
        }
        // Squared, the step adds twice as many dice.
        step = step.map(|row| times(row, step));
        to_add /= 2;
    }
    println!("{}", stacks.iter().sum::<u64>() % MODULUS);
    Ok(())
}

fn times(row: [u64; 6], matrix: [[u64; 6]; 6]) -> [u64; 6] {
    // Six products of numbers below the modulus fit in 64 bits.
    from_fn(|b| (0..6).map(|a| row[a] * matrix[a][b]).sum::<u64>() % MODULUS)
}

/// The next number. The limit of 1,000 bytes ends an endless stream.
fn read(name: &str, min: usize, max: usize) -> Result<usize, String> {
    let mut input = stdin().lock().take(1000);
    let bytes = input.by_ref().bytes().map_while(Result::ok);
    let word = bytes.skip_while(u8::is_ascii_whitespace).take_while(|b| !b.is_ascii_whitespace());
    match word.map(char::from).collect::<String>().parse() {
        Ok(number) if min <= number && number <= max && input.limit() > 0 => Ok(number),
        _ => Err(format!("expected {name} from {min} to {max}, in plain ASCII")),
    }
}
