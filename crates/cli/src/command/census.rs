//! `tally census`.

use super::Status;
use crate::args::Threads;
use crate::problem::parallel;
use anyhow::{Context, Result, ensure};
use std::io::{self, IsTerminal, Write};
use tally_core::tower::census::{Census, Part};

const LONGEST_BAR: u64 = 56;

pub fn run(width: u32, threads: Threads) -> Result<Status> {
    let census = Census::new(width).context("there is no census of that width")?;
    parallel::use_threads(threads.count)?;
    let parts = parallel::map(census.parts(), Part::counts);
    let total = |b: usize| parts.iter().map(|part| part[b]).sum();
    let towers: Vec<u64> = (0..parts[0].len()).map(total).collect();
    check(width, &towers)?;

    let out = &mut io::stdout().lock();
    if out.is_terminal() {
        write_chart(width, &towers, out)?;
    } else {
        writeln!(out, "b,towers")?;
        towers.iter().enumerate().try_for_each(|(b, towers)| writeln!(out, "{b},{towers}"))?;
    }
    Ok(Status::Fine)
}

/// Any two cells are independent fair coins, so over the 2^width towers of L cells the number of
/// B's has mean L/2 and variance L/4.
fn check(width: u32, towers: &[u64]) -> Result<()> {
    let (all, cells) = (1i128 << width, towers.len() as i128 - 1);
    // Distances from the mean are doubled, to stay whole.
    for (name, power, expected) in [("sum", 0, all), ("mean", 1, 0), ("variance", 2, all * cells)] {
        let term = |(b, &towers): (i128, &u64)| i128::from(towers) * (2 * b - cells).pow(power);
        let moment: i128 = (0..).zip(towers).map(term).sum();
        ensure!(moment == expected, "the census has the wrong {name}: this is a bug in tally");
    }
    Ok(())
}

fn write_chart(width: u32, towers: &[u64], out: &mut impl Write) -> io::Result<()> {
    let most = towers.iter().copied().max().unwrap_or(1);
    writeln!(out, "B's       towers")?;
    for (b, &count) in towers.iter().enumerate().filter(|&(_, &count)| count > 0) {
        let length = (count * LONGEST_BAR + most / 2) / most;
        let bar = if length == 0 { "▏".to_string() } else { "█".repeat(length as usize) };
        writeln!(out, "{b:>3} {count:>12} {bar}")?;
    }
    let (all, cells) = (1u64 << width, (towers.len() - 1) as f64);
    writeln!(out, "Checked: {all} towers, mean {}, variance {}.", cells / 2.0, cells / 4.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_law_catches_its_own_fault() {
        assert!(check(3, &[1, 0, 0, 4, 3, 0, 0]).is_ok());
        let faults = [
            ("sum", [1, 0, 0, 5, 3, 0, 0]),
            ("mean", [1, 0, 0, 3, 4, 0, 0]),
            ("variance", [0, 0, 0, 8, 0, 0, 0]),
        ];
        for (law, towers) in faults {
            assert!(check(3, &towers).unwrap_err().to_string().contains(law));
        }
    }

    #[test]
    fn the_chart_scales_to_its_tallest_bar() {
        let mut chart = Vec::new();
        write_chart(2, &[1, 0, 3, 0], &mut chart).unwrap();
        let (short, long) = ("█".repeat(19), "█".repeat(56));
        let expected = format!(
            "B's       towers\n  0            1 {short}\n  2            3 {long}\n\
             Checked: 4 towers, mean 1.5, variance 0.75.\n"
        );
        assert_eq!(String::from_utf8(chart).unwrap(), expected);
    }
}
