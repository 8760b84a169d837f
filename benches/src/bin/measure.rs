//! `make measure`: times the submissions, built with plain `rustc -O`, and the `tower` program
//! that cargo builds, as whole processes.
//!
//! Noise only ever adds time, so a lone figure is the best of several runs.

use anyhow::{Context, Result, ensure};
use std::collections::BTreeMap;
use std::fmt::Write;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;
use tally_benches::peak::{self, Peak};
use tally_benches::{TIMES, planted_mines};
use tally_bundle::Rustc;
use tally_reference::tower::search;
use tally_testkit::{PROBLEMS, back_end, own_sample, root};
use tempfile::TempDir;

const WIDEST_SEARCH: u32 = 29;

fn main() -> Result<()> {
    let (build, scratch) = (Rustc::with("-O"), tempfile::tempdir()?);
    let mut executables = vec![("empty", build.compile("fn main() {}")?)];
    for problem in PROBLEMS {
        executables.push((problem, build.compile(&tally_bundle::bundle(root(), problem)?)?));
    }
    let paths = executables.iter().map(|(name, executable)| (*name, executable.path.clone()));
    let programs = paths.chain([("program", tower_program(scratch.path())?)]).collect();
    let bench = &Bench { programs, scratch };
    start_up(bench)?;
    long_mines(bench)?;
    wide_towers(bench)?;
    every_width(bench)
}

/// The tower as cargo builds it, which unlike the submission can use AVX-512.
fn tower_program(folder: &Path) -> Result<PathBuf> {
    let mut cargo = Command::new("cargo");
    cargo.args(["build", "--quiet", "--release", "--bin", "tower", "--target-dir"]).arg(folder);
    ensure!(cargo.current_dir(root()).status()?.success(), "the tower program does not build");
    Ok(folder.join("release/tower"))
}

fn start_up(bench: &Bench) -> Result<()> {
    for (problem, name) in
        [("dice", "max-some-pairs"), ("mines", "max-planted"), ("tower", "width-21-b-115")]
    {
        let case = own_sample(problem, name);
        let (mut ours, mut empty) = (f64::MAX, f64::MAX);
        for _ in 0..2000 {
            ours = ours.min(bench.time(problem, &case.path, Some(&case.output))?);
            empty = empty.min(bench.time("empty", &case.path, None)?);
        }
        println!("{problem} {name}: {:.2} ms, {:.2}x an empty program", ours * 1e3, ours / empty);
    }
    Ok(())
}

fn long_mines(bench: &Bench) -> Result<()> {
    for rows in [1_000_000, 10_000_000] {
        let (text, answer) = planted_mines(rows);
        let input = bench.input(&text)?;
        let seconds = best_of(30, || bench.time("mines", &input, Some(&format!("{answer}\n"))))?;
        let (rate, memory) = (text.len() as f64 / seconds / 1e6, bench.megabytes("mines", &input)?);
        println!("mines n = {rows}: {:.1} ms, {rate:.0} MB/s, {memory:.1} MB", seconds * 1e3);
    }
    Ok(())
}

/// Neighbours slow a long run and the peak alike, so each run is set against the peak around it.
fn wide_towers(bench: &Bench) -> Result<()> {
    let avx2 = Peak::avx2().context("the bound needs AVX2, which this CPU lacks")?;
    let widest = back_end("avx512", Peak::avx512()).unwrap_or(avx2);
    for (width, name) in
        [(40, "slow-width-40-b-410"), (44, "slow-width-44-b-495"), (44, "width-44-b-44")]
    {
        let case = own_sample("tower", name);
        for (program, peak) in [("tower", avx2), ("program", widest)] {
            let rate =
                || 200.0 * peak::BURST as f64 / timed(|| (0..200).for_each(|_| peak.burst())).1;
            let mut runs = Vec::new();
            for _ in 0..5 {
                let before = rate();
                let seconds = bench.time(program, &case.path, Some(&case.output))?;
                runs.push((seconds, peak.bound_operations(width) / before.midpoint(rate())));
            }
            let memory = bench.megabytes(program, &case.path)?;
            println!("{program} {}: {memory:.1} MB", case.text().trim());
            println!("    seconds {}", spread(runs.iter().map(|run| run.0)));
            println!("    bound   {}", spread(runs.iter().map(|run| run.1)));
            println!("    ratio   {}", spread(runs.iter().map(|run| run.0 / run.1)));
        }
    }
    Ok(())
}

fn spread(figures: impl Iterator<Item = f64>) -> String {
    let mut sorted: Vec<f64> = figures.collect();
    sorted.sort_by(f64::total_cmp);
    let (least, median, most) = (sorted[0], sorted[sorted.len() / 2], sorted[sorted.len() - 1]);
    format!("{median:.4} at the median, from {least:.4} to {most:.4}")
}

/// Times an even split of each width. The search runs in this process, so it pays no start-up.
fn every_width(bench: &Bench) -> Result<()> {
    let mut csv = String::from("solver,width,seconds\n");
    for width in 16..=44 {
        let cells = tally_core::tower::cells(width);
        // At some widths no tower has an odd number of B's, which would end the count at once.
        let b = cells / 4 * 2;
        let mut expected = None;
        if width <= WIDEST_SEARCH {
            let seconds = best_of(3, || {
                let (answer, seconds) = timed(|| search(cells - b, b));
                expected = Some(format!("{answer}\n"));
                Ok(seconds)
            })?;
            writeln!(csv, "search,{width},{seconds:.6}")?;
        }
        let input = bench.input(&format!("{} {b}\n", cells - b))?;
        let runs = if width < 36 { 100 } else { 3 };
        for (solver, program) in [("tally", "tower"), ("program", "program")] {
            let seconds = best_of(runs, || bench.time(program, &input, expected.as_deref()))?;
            writeln!(csv, "{solver},{width},{seconds:.6}")?;
        }
    }
    fs::write(root().join(TIMES), csv)?;
    println!("wrote {TIMES}");
    Ok(())
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = Instant::now();
    (work(), start.elapsed().as_secs_f64())
}

fn best_of(runs: u32, mut seconds: impl FnMut() -> Result<f64>) -> Result<f64> {
    (0..runs).try_fold(f64::MAX, |best, _| Ok(best.min(seconds()?)))
}

/// The compiled programs by name, and a folder for their input.
struct Bench {
    programs: BTreeMap<&'static str, PathBuf>,
    scratch: TempDir,
}

impl Bench {
    fn input(&self, text: &str) -> Result<PathBuf> {
        let path = self.scratch.path().join("input");
        fs::write(&path, text)?;
        Ok(path)
    }

    /// Reads from a file, as on a judge: a thread that fed a pipe would be timed too.
    fn time(&self, program: &str, input: &Path, expected: Option<&str>) -> Result<f64> {
        let mut command = Command::new(&self.programs[program]);
        command.stdin(File::open(input)?);
        let (output, seconds) = timed(|| command.output());
        let output = output?;
        let is_right = expected.is_none_or(|expected| expected.as_bytes() == output.stdout);
        ensure!(output.status.success() && is_right, "{program} fails: {output:?}");
        Ok(seconds)
    }

    /// Peak memory. A child's starts at its parent's, so a small program has to be the parent.
    fn megabytes(&self, program: &str, input: &Path) -> Result<f64> {
        let mut time = Command::new("time");
        time.args(["-f", "%M"])
            .arg(&self.programs[program])
            .stdin(File::open(input)?)
            .stdout(Stdio::null());
        let output = time.output().context("cannot run `time`; install GNU time")?;
        Ok(String::from_utf8(output.stderr)?.trim().parse::<f64>()? * 1024.0 / 1e6)
    }
}
