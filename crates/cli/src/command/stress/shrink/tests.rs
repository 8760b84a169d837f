//! Shrinking a stack of dice, for solutions that are played by a function of its height.

use super::*;
use crate::problem::Dice;
use crate::solution::Verdict;

/// A verdict, and whether it is marginal.
type Played = (Verdict, bool);
const PASSES: Played = (Verdict::Accepted, false);
const FAILS: Played = (Verdict::TimeLimit, false);
const JUST_FAILS: Played = (Verdict::TimeLimit, true);

fn outcome((verdict, is_marginal): Played) -> Outcome {
    Outcome { verdict, is_marginal, ..Outcome::default() }
}

fn height(input: &Dice) -> u64 {
    input.parsed().0.get()
}

/// Shrinks a stack of 500,000 to 1,000,000 dice. Returns the height that is left, and the ending.
fn shrunk(mut solution: impl FnMut(u64) -> Played) -> (u64, Ending) {
    let input = Dice::random(&mut Rng::seed_from_u64(1), (2.0_f64 / 3.0).sqrt());
    let mut failure = Failure { outcome: outcome(solution(height(&input))), input };
    let judge = |input: &Dice| Ok(outcome(solution(height(input))));
    let ending = shrink(&mut failure, &mut SeenInputs::default(), || false, judge).unwrap();
    (height(&failure.input), ending)
}

#[test]
fn it_finds_the_very_height_at_which_failures_begin() {
    for first in [1, 7, 21, 1000, 123_457] {
        let solution = |height| if height < first { PASSES } else { FAILS };
        assert_eq!(shrunk(solution), (first, Ending::Smallest));
    }
}

#[test]
fn a_middling_failure_is_found_before_any_tall_stack_is_run_again() {
    let mut tall_runs = 0;
    let solution = |height| {
        tall_runs += u32::from(height > 1000);
        if height < 150 { PASSES } else { FAILS }
    };
    assert_eq!(shrunk(solution), (150, Ending::Smallest));
    assert_eq!(tall_runs, 1);
}

#[test]
fn it_stops_short_of_marginal_failures_from_either_side() {
    for (marginal, firm) in [(4000, 5000), (400_000, 2_000_000)] {
        let solution = |height| match height {
            _ if height < marginal => PASSES,
            _ if height < firm => JUST_FAILS,
            _ => FAILS,
        };
        assert_eq!(shrunk(solution), (firm, Ending::SmallestFirm));
    }
    assert_eq!(shrunk(|_| JUST_FAILS), (1, Ending::Marginal));
}

#[test]
fn a_marginal_failure_is_called_so_even_if_time_runs_out() {
    for (played, expected) in [(JUST_FAILS, Ending::Marginal), (FAILS, Ending::OutOfTime)] {
        let input = Dice::random(&mut Rng::seed_from_u64(1), 0.5);
        let (mut failure, judge) =
            (Failure { input, outcome: outcome(played) }, |_: &_| Ok(outcome(played)));
        let ending = shrink(&mut failure, &mut SeenInputs::default(), || true, judge);
        assert_eq!(ending.unwrap(), expected);
    }
}

#[test]
fn a_failure_by_chance_gives_way_to_a_larger_one() {
    let mut chance = Some(FAILS);
    let (height, ending) = shrunk(|height| match height {
        9 => chance.take().unwrap_or(PASSES),
        ..1000 => PASSES,
        _ => FAILS,
    });
    assert!(height >= 1000 && ending == Ending::SmallestFirm, "{height}, {ending:?}");

    let mut once = Some(FAILS);
    assert_eq!(shrunk(|_| once.take().unwrap_or(PASSES)).1, Ending::DoesNotRepeat);
}
