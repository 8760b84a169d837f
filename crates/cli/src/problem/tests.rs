//! Every generated input is legal, and every built-in answer agrees with the reference crate.
//! Both are checked on the text, which is what a solution sees.

use super::{Dice, Mines, Problem, Rng, Tower};
use crate::suite::{FIXED_SEED, ParsedCase, built_in};
use rand::SeedableRng;
use tally_reference::{dice, mines, tower};
use tally_testkit::own_samples;

fn numbers(text: &str) -> Vec<u64> {
    text.split_whitespace().map(|number| number.parse().unwrap()).collect()
}

fn check<P: Problem>(is_legal: fn(&[u64]) -> bool, reference: fn(&[u64]) -> u64) {
    let suites = [FIXED_SEED, 1].map(|seed| built_in::<P>(seed, false).unwrap());
    for ParsedCase { case, .. } in suites.iter().flatten() {
        assert!(!case.name.as_str()[3..].contains(char::is_numeric), "{}", case.name);
        let input = numbers(&std::io::read_to_string(case.input().unwrap()).unwrap());
        assert!(is_legal(&input), "{}", case.name);
        assert_eq!(case.answer, format!("{}\n", reference(&input)), "{}", case.name);
    }
    let mut rng = Rng::seed_from_u64(1);
    for input in P::extremes(&mut rng) {
        let text = input.to_string();
        assert!(P::read_exactly(text.as_bytes()).unwrap() == input.parsed(), "{text}");
        assert!(is_legal(&numbers(&text)), "{text}");
    }
    for step in 0..=20 {
        let input = P::random(&mut rng, f64::from(step) / 20.0);
        for input in input.variations().iter().chain([&input]) {
            assert!(is_legal(&numbers(&input.to_string())), "{input}");
        }
    }
}

#[test]
fn mines_inputs_are_legal_and_answers_right() {
    check::<Mines>(
        |input| {
            let (rows, clues) = (input[0], &input[1..]);
            (1..=10_000).contains(&rows)
                && clues.len() as u64 == rows
                && clues.iter().all(|&clue| clue <= 3)
        },
        |input| mines::recurrence(&input[1..].iter().map(|&clue| clue as u8).collect::<Vec<_>>()),
    );
}

#[test]
fn tower_inputs_are_legal_and_answers_right() {
    check::<Tower>(
        |input| {
            let fills = |width: u64| width * (width + 1) / 2 == input[0] + input[1];
            input.len() == 2 && !input.contains(&0) && (1..=21).any(fills)
        },
        |input| tower::search(input[0] as u32, input[1] as u32),
    );
}

#[test]
fn dice_inputs_are_legal_and_answers_right() {
    check::<Dice>(
        |input| {
            let (height, pairs, faces) = (input[0], input[1], &input[2..]);
            let are_faces = faces.iter().all(|face| (1..=6).contains(face));
            (1..=1_000_000_000).contains(&height)
                && pairs <= 36
                && faces.len() as u64 == 2 * pairs
                && are_faces
        },
        |input| {
            let pairs: Vec<_> =
                input[2..].chunks(2).map(|pair| (pair[0] as u8, pair[1] as u8)).collect();
            dice::textbook_power(input[0], &pairs)
        },
    );
}

#[test]
fn full_towers_are_legal_and_have_the_answers_of_testdata() {
    let known = own_samples("tower");
    for &(input, answer) in Tower::FULL {
        assert!(numbers(input).iter().all(|count| (1..500).contains(count)));
        assert_eq!(known.iter().find(|case| case.text().trim() == input).unwrap().answer(), answer);
    }
}
