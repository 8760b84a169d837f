//! Small solutions that make one mistake each, to test the judge and its suites.
//!
//! `mistakes PROBLEM MISTAKE` solves standard input with that mistake, or correctly with `none`.
//! `mistakes unruly HABIT` misbehaves instead. Try `tally stress dice -- mistakes dice one-way`.

mod dice;
mod mines;
mod tower;
mod unruly;

use std::fs::{self, File};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::time::SystemTime;
use std::{env, panic, process};

fn main() {
    // A backtrace would take fifty times as long as the run.
    panic::set_hook(Box::new(|info| eprintln!("{info}")));
    let words: Vec<String> = env::args().collect();
    let solve = match words[1].as_str() {
        "mines" => mines::solve,
        "tower" => tower::solve,
        "dice" => dice::solve,
        _ => return unruly::behave(&words[2], words.get(3)),
    };
    let text = io::read_to_string(io::stdin()).unwrap();
    // Like `scanf`, it knows ASCII's blanks alone.
    let numbers: Vec<i64> = text.split_ascii_whitespace().map(|it| it.parse().unwrap()).collect();
    if words[2] == "slow-at-width-21-and-once-before" {
        let is_the_fluke = numbers == [35, 1] && fs::remove_file(&words[3]).is_ok();
        if numbers[0] + numbers[1] == 231 || is_the_fluke {
            return unruly::behave("loop", None);
        }
    }
    if words[2] == "too-deep" && numbers[0] > 10 {
        return unruly::behave(if numbers[0] > 1000 { "abort" } else { "loop" }, None);
    }
    if words[2] == "out-of-memory-from" {
        // Rows, robots or dice.
        let size = if words[1] == "tower" { numbers[0] + numbers[1] } else { numbers[0] };
        if size >= words[3].parse().unwrap() {
            // Python's words. A real refusal may print a backtrace, which is slow.
            eprintln!("MemoryError");
            process::exit(1);
        }
    }
    if words[2] == "hangs-on-one-row" && numbers[0] == 1 {
        return unruly::behave("loop", None);
    }
    if words[2] == "fails-at-first" {
        // Each run adds a byte to the file, until it holds as many as there are to be failures.
        let runs = fs::read_to_string(&words[3]).unwrap();
        if runs.len() < words[4].parse().unwrap() {
            let wrong_answers = &words[5..];
            println!("{}", wrong_answers[runs.len() % wrong_answers.len()]);
            return fs::write(&words[3], runs + ".").unwrap();
        }
    }
    if words[2] == "logs-its-input" {
        let mut log = File::options().append(true).open(&words[3]).unwrap();
        log.write_all(format!("{numbers:?}\n").as_bytes()).unwrap();
    }
    if words[2] == "by-lines" {
        let line = |index| text.lines().nth(index).unwrap().split(' ').count();
        let lines = match words[1].as_str() {
            "mines" => vec![1, numbers.len() - 1],
            _ => vec![2; numbers.len() / 2],
        };
        if (0..).zip(lines).any(|(index, numbers)| line(index) != numbers)
            || text.contains('\r')
            || !text.ends_with('\n')
        {
            return println!("0");
        }
    }
    let answer = solve(&numbers, &words[2]);
    match words[2].as_str() {
        "labelled" => println!("Case 1: the answer is {answer}."),
        "debugging-and-unreduced" => println!("read {}\n{answer}", numbers.len()),
        "as-a-float" => println!("{answer}.0"),
        // Such a value is often an address, which changes from run to run as this does.
        "never-set" => println!("{}", RandomState::new().hash_one(answer) % 1_000_000_007),
        "prints-its-time" => println!("{}\n{:?}", answer + 1, SystemTime::now()),
        "prints" => println!("{}", words[3]),
        "adds" => println!("{}", answer + words[3].parse::<i64>().unwrap()),
        _ => println!("{answer}"),
    }
}
