//! Robot towers (机器人塔, Luogu P8644) by trying every bottom row.
//! It stops at Luogu's 231 robots, which is width 21, and reads plain ASCII only.

use std::io::{Read, stdin};

fn main() -> Result<(), String> {
    let (a, b) = (read("M", 0, 990)?, read("N", 0, 990)?);
    if !(1..=231).contains(&(a + b)) {
        return Err(format!("expected 1 to 231 robots in all, found {}", a + b));
    }
    let towers = match (1..=21).find(|width| width * (width + 1) / 2 == a + b) {
        // A row is a number with a bit for each robot: 0 is an A, and 1 is a B.
        Some(width) => (0..1 << width).filter(|&bottom| weight(bottom, width) == b).count(),
        // These robots fill no triangle.
        None => 0,
    };
    println!("{towers}");
    Ok(())
}

/// The number of B's in the tower that stands on this bottom row.
fn weight(bottom: u32, width: u32) -> u32 {
    // `places` has a 1 for each place in the row.
    let (mut row, mut places) = (bottom, (1 << width) - 1);
    let mut weight = 0;
    while places != 0 {
        weight += row.count_ones();
        // The row above is one shorter, and has a B wherever two neighbours differ.
        places >>= 1;
        row = (row ^ (row >> 1)) & places;
    }
    weight
}

/// The next number. The limit of 1,000 bytes ends an endless stream.
fn read(name: &str, min: u32, max: u32) -> Result<u32, String> {
    let mut input = stdin().lock().take(1000);
    let bytes = input.by_ref().bytes().map_while(Result::ok);
    let word = bytes.skip_while(u8::is_ascii_whitespace).take_while(|b| !b.is_ascii_whitespace());
    match word.map(char::from).collect::<String>().parse() {
        Ok(number) if min <= number && number <= max && input.limit() > 0 => Ok(number),
        _ => Err(format!("expected {name} from {min} to {max}, in plain ASCII")),
    }
}
