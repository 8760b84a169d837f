//! The mines recurrence, with mistakes.

pub fn solve(input: &[i64], mistake: &str) -> i64 {
    let clues = &input[1..];
    let rows = clues.len();
    let room = match mistake {
        "array-of-100" => 100,
        "array-of-1000" => 1000,
        "no-room-for-the-border" => 10_001,
        _ => 10_002,
    };
    let allowed = match mistake {
        "two-mines-in-a-cell" => 0..=3,
        "negative-mines" => -3..=1,
        "cells-unchecked" => i64::MIN..=i64::MAX,
        _ => 0..=1,
    };
    let fits = |first: &i64| {
        let mut mines = vec![0; room];
        mines[1] = *first;
        for row in 1..=rows {
            mines[row + 1] = clues[row - 1] - mines[row] - mines[row - 1];
        }
        let ends_well = mines[rows + 1] == 0 || mistake == "last-clue-unchecked";
        let is_let_through = |&cell: &i64| mistake == "minus-two-unchecked" && cell == -2;
        ends_well && mines[1..=rows].iter().all(|it| allowed.contains(it) || is_let_through(it))
    };
    let layouts = |firsts: &[i64]| firsts.iter().filter(|first| fits(first)).count() as i64;
    match mistake {
        "one-row" if rows == 1 => 0,
        "one-row-unchecked" if rows == 1 => 2,
        "none-from-14-rows" if rows >= 14 => 0,
        "counted-twice" if clues[0] == 2 => layouts(&[0, 1, 1]),
        "wrong-at-the-limit" if rows == 10_000 => 7,
        "first-cell-empty" => layouts(&[0]),
        "first-cell-a-mine" => layouts(&[1]),
        "stops-at-one-layout" => layouts(&[0, 1]).min(1),
        "assumes-a-layout" => layouts(&[0, 1]).max(1),
        _ => layouts(&[0, 1]),
    }
}
