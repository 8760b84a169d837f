//! Robot towers (机器人塔).

use super::{Limit, MethodName, Problem, Rng, parallel};
use anyhow::{Result, bail, ensure};
use rand::RngExt;
use std::fmt::{self, Display};
use std::hash::Hash;
use std::io::{self, Read, Write};
use std::time::Duration;
use tally_core::tower::parts::{Job, Part};
use tally_core::tower::{Robots, cells, count, examples};
use tally_input::Input;
use tally_reference::quarters::Quarters;
use tally_reference::tower::search;

const ROBOTS: Limit = Limit { most: 499, words: "M, N < 500" };

/// Luogu's M + N ≤ 231.
const WIDEST: u32 = 21;

/// The search takes about a minute at this width. With this few of one kind it ends sooner.
const WIDEST_SEARCH: u32 = 30;
const FEW_ROBOTS: u32 = 150;

/// A count takes about a hundredth of a second at this width.
const WIDEST_QUICK: u32 = 32;

const TOWERS_DRAWN: usize = 4;

/// A width from 2 to 21, and a number of B's that leaves at least one robot of each kind.
pub struct Tower {
    width: u32,
    b: u32,
}

impl Tower {
    /// A row of robots, such as `A B B`.
    pub fn letters(row: &[bool]) -> String {
        Vec::from_iter(row.iter().map(|&is_b| if is_b { "B" } else { "A" })).join(" ")
    }

    fn all_up_to(widest: u32) -> impl Iterator<Item = Self> {
        (2..=widest).flat_map(|width| (1..cells(width)).map(move |b| Tower { width, b }))
    }

    /// Most towers are about half B's: tossing a coin for each cell gives their spread.
    fn typical(rng: &mut Rng, width: u32) -> Self {
        let heads = (0..cells(width)).filter(|_| rng.random()).count() as u32;
        Tower { width, b: heads.clamp(1, cells(width) - 1) }
    }
}

impl Display for Tower {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{} {}", cells(self.width) - self.b, self.b)
    }
}

impl Problem for Tower {
    type Parsed = Option<Robots>;

    const TIME_LIMIT: Duration = Duration::from_secs(1);

    const LARGEST: u64 = WIDEST as u64;

    const FIRST_LINE: &[Limit] = &[ROBOTS, ROBOTS];

    const NUMBERS_PER_LATER_LINE: usize = 2;

    // testdata/README.md gives the origin of each of these.
    const FULL: &[(&str, u64)] = &[
        ("150 150", 822_229),
        ("465 31", 3),
        ("264 264", 156_940_360),
        ("333 333", 2_223_655_472),
        ("410 410", 31_945_100_079),
        ("495 495", 463_654_301_738),
    ];

    const LEGAL_INPUTS: Option<usize> = Some(1750);

    fn read(source: impl Read) -> io::Result<Input<Option<Robots>>> {
        tally_input::tower::read(source)
    }

    fn parsed(&self) -> Option<Robots> {
        Robots::new(cells(self.width) - self.b, self.b).ok()
    }

    fn count(robots: &Option<Robots>) -> u64 {
        robots.map_or(0, count)
    }

    fn count_if_quick(robots: &Option<Robots>) -> Option<u64> {
        let Some(robots) = *robots else { return Some(0) };
        let (width, a, b) = (robots.width(), robots.a(), robots.b());
        if width <= WIDEST_QUICK || a.min(b) <= 2 * width {
            return Some(count(robots));
        }
        Self::FULL.iter().find(|(input, _)| *input == format!("{a} {b}")).map(|&(_, answer)| answer)
    }

    fn count_by(method: MethodName, robots: &Option<Robots>) -> Result<u64> {
        match (method, *robots) {
            (MethodName::Recurrence, _) => {
                bail!("tower has no such method; its methods are fast, search and quarters")
            }
            (_, None) => Ok(0),
            (MethodName::Fast, Some(robots)) => {
                let job = Job::new(robots);
                Ok(parallel::map(job.parts(), Part::count).iter().sum())
            }
            (MethodName::Quarters, Some(robots)) => {
                let quarters = Quarters::new(robots.width());
                let count = |&part: &usize| quarters.count(part, robots.b() as u16);
                Ok(parallel::map(quarters.parts(), count).iter().sum())
            }
            (MethodName::Search, Some(robots)) => {
                let (width, a, b) = (robots.width(), robots.a(), robots.b());
                ensure!(
                    width <= WIDEST_SEARCH || a.min(b) <= FEW_ROBOTS,
                    "the search would take too long at width {width}; it takes widths up to \
                     {WIDEST_SEARCH}, or up to {FEW_ROBOTS} robots of one kind"
                );
                Ok(search(a, b))
            }
        }
    }

    fn draw(robots: &Option<Robots>, out: &mut impl Write) -> io::Result<()> {
        let towers =
            robots.map(|robots| examples::list(robots, TOWERS_DRAWN + 1)).unwrap_or_default();
        match towers.len() {
            0 => writeln!(out, "No tower uses exactly these robots.")?,
            1..=TOWERS_DRAWN => writeln!(out, "Every tower:")?,
            _ => writeln!(out, "The first {TOWERS_DRAWN} towers:")?,
        }
        for tower in towers.iter().take(TOWERS_DRAWN) {
            writeln!(out)?;
            for row in tower {
                let indent = " ".repeat(tower.len() - row.len());
                writeln!(out, "    {indent}{}", Tower::letters(row))?;
            }
        }
        Ok(())
    }

    fn suite(rng: &mut Rng) -> Vec<(&'static str, Self)> {
        let tower = |(name, width, b)| (name, Tower { width, b });
        let samples = [(2, 2), (3, 3)];
        let mut suite = Vec::from(samples.map(|(width, b)| tower(("sample", width, b))));
        // Solutions have special cases for the narrowest towers, so none of those is left out.
        let others = Tower::all_up_to(5).filter(|it| !samples.contains(&(it.width, it.b)));
        suite.extend(others.map(|it| ("narrow", it)));
        let middling = [("fewest-b", 10, 10), ("always-even", 14, 53), ("balanced", 20, 105)];
        let widest = [
            ("max-one-b", WIDEST, 1),
            ("max-one-a", WIDEST, 230),
            ("max-fewest-b", WIDEST, 21),
            ("max-most-b", WIDEST, 154),
            ("max-balanced", WIDEST, 115),
            ("max-balanced", WIDEST, 116),
        ];
        suite.extend(middling.map(tower));
        suite.extend((6..=20).map(|width| ("random", Tower::typical(rng, width))));
        suite.extend(widest.map(tower));
        suite
    }

    fn extremes(rng: &mut Rng) -> Vec<Self> {
        let mut towers = vec![Tower::typical(rng, WIDEST), Tower::typical(rng, WIDEST - 1)];
        for width in [WIDEST, 2] {
            towers.extend([1, width, cells(width) - 1].map(|b| Tower { width, b }));
        }
        towers
    }

    fn random(rng: &mut Rng, scale: f64) -> Self {
        let width = 2 + (scale * f64::from(WIDEST - 2)).round() as u32;
        if rng.random_ratio(1, 3) {
            return Tower { width, b: rng.random_range(1..cells(width)) };
        }
        Tower::typical(rng, width)
    }

    fn complexity(&self) -> impl Ord + Hash {
        (self.width, self.b)
    }

    /// There are under 2,000 legal inputs, so all of them are tried.
    fn variations(&self) -> Vec<Self> {
        Tower::all_up_to(self.width).collect()
    }
}
