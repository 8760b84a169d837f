//! Over random sets of outcomes, no sentence contradicts a run or names a size that was not run.

use super::*;
use crate::problem::Rng;
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use regex_lite::Regex;

struct Run {
    size: u64,
    expected: u64,
    answer: Answer,
    has_read: bool,
}

/// Whether a sentence is true of some runs, given the numbers in it.
type Claim = fn(&[Run], &[u64]) -> bool;

/// `RUNS` stands for two numbers, as in "2 of 3 runs", and `SPAN` for the two ends of some sizes.
const CLAIMS: [(&str, Claim); 10] = [
    (r"passed RUNS up to (\d+) \w+, but .* at (\d+)", |runs, n| {
        counts(runs, [0, n[2]], passed) == n[..2]
            && counts(runs, [0, n[3] - 1], passed) == n[..2]
            && counts(runs, [n[3], n[3]], |run| !passed(run))[0] > 0
    }),
    ("It passed RUNS SPAN", |runs, n| counts(runs, [n[2], n[3]], passed) == n[..2]),
    ("It failed in RUNS SPAN", |runs, n| counts(runs, [n[2], n[3]], |it| !passed(it)) == n[..2]),
    ("of time in RUNS SPAN", |runs, n| counts(runs, [n[2], n[3]], timed_out) == n[..2]),
    ("SPAN.*Nothing larger was run", |runs, n| runs.iter().all(|run| run.size <= n[1])),
    // A larger input might have passed, unless there is none.
    (r"too slow: .* at (\d+)", |runs, n| {
        let [passes, larger] = counts(runs, [n[0] + 1, u64::MAX], passed);
        2 * passes < larger || n[0] == Dice::LARGEST
    }),
    ("nothing on any case, in RUNS", |runs, n| {
        counts(runs, [0, u64::MAX], |run| output(run.expected, &run.answer).is_empty()) == n
    }),
    ("never read its input: RUNS", |runs, n| counts(runs, [0, u64::MAX], |run| !run.has_read) == n),
    (r"these (\d+) runs, only those without a layout fail", |runs, n| {
        runs.len() as u64 == n[0] && runs.iter().all(|run| passed(run) || run.expected == 0)
    }),
    (r"(?:at|to|from) (\d+) (?:row|di)", |runs, n| runs.iter().any(|run| run.size == n[0])),
];

fn passed(run: &Run) -> bool {
    run.answer == Right
}

fn timed_out(run: &Run) -> bool {
    matches!(run.answer, Late | StillWorking)
}

/// How many of the runs of these sizes fit, and how many there are.
fn counts(runs: &[Run], [from, to]: [u64; 2], fits: impl Fn(&Run) -> bool) -> [u64; 2] {
    let within = || runs.iter().filter(|run| (from..=to).contains(&run.size));
    [within().filter(|run| fits(run)).count() as u64, within().count() as u64]
}

/// Some runs, which mostly fail from some size on. A few are left out, as for a warning.
fn random_runs<P: Explain>(rng: &mut Rng) -> (Vec<Run>, String) {
    let faults = [wrong(""), wrong("5"), Late, StillWorking, OutOfMemory, Other];
    let (usual, threshold) = (faults.choose(rng).unwrap(), rng.random_range(-0.3..0.6));
    let (mut runs, mut judged, has_read) = (Vec::new(), Vec::new(), rng.random_bool(0.9));
    for _ in 0..rng.random_range(1..8) {
        let scale = rng.random_range(0.0..0.6);
        let mut case = ParsedCase::of("", &P::random(rng, scale));
        let size = P::size_of(case.parsed.as_ref().unwrap());
        let expected = case.case.answer.trim().parse().unwrap();
        let answer = match rng.random_range(0..8) {
            0 => faults.choose(rng).unwrap().clone(),
            luck if luck == 1 || scale < threshold => Right,
            _ => usual.clone(),
        };
        case.parsed.take_if(|_| rng.random_bool(0.05));
        let run = Run { size, expected, answer, has_read: has_read || rng.random_bool(0.1) };
        judged.push((case, outcome(expected, &run.answer, run.has_read)));
        runs.push(run);
    }
    (runs, explained(&judged))
}

#[test]
fn no_sentence_claims_more_than_the_runs_show() {
    let regex = |pattern: &str| Regex::new(pattern).unwrap();
    let claims = CLAIMS.map(|(words, holds)| {
        let span = r"from (\d+) \w+ to (\d+)";
        (regex(&words.replace("RUNS", r"(\d+) of (\d+) runs").replace("SPAN", span)), holds)
    });
    let long_forms = [
        (regex("its only run"), "1 of 1 runs"),
        (regex("both runs"), "2 of 2 runs"),
        (regex(r"all (\d+) runs"), "$1 of $1 runs"),
        (regex(r"runs at (\d+ \w+)"), "runs from $1 to $1"),
    ];
    let (rng, mut times_made) = (&mut Rng::seed_from_u64(1), [0; CLAIMS.len()]);
    for random_runs in [random_runs::<Mines>, random_runs::<Dice>].repeat(400) {
        let (runs, mut text) = random_runs(rng);
        for (short, long) in &long_forms {
            text = short.replace_all(&text, *long).into_owned();
        }
        for ((words, holds), times) in claims.iter().zip(&mut times_made) {
            for found in words.captures_iter(&text) {
                let numbers = found.iter().skip(1).flatten().flat_map(|it| it.as_str().parse());
                assert!(holds(&runs, &Vec::from_iter(numbers)), "{words} in:\n{text}");
                *times += 1;
            }
        }
    }
    assert!(!times_made.contains(&0), "a claim was never made: {times_made:?}");
}
