//! Spreads the parts of a count over threads.

use crate::terminal::progress;
use anyhow::{Context, Result};
use rayon::ThreadPoolBuilder;
use rayon::prelude::*;

/// `None` is one thread for each core.
pub fn use_threads(count: Option<u16>) -> Result<()> {
    let Some(count) = count else { return Ok(()) };
    let pool = ThreadPoolBuilder::new().num_threads(count.into());
    pool.build_global().with_context(|| format!("cannot start {count} threads"))
}

/// Runs `count` on every part, in any order, with a progress bar.
pub fn map<Part: Sync, T: Send>(
    parts: impl Iterator<Item = Part>,
    count: impl Fn(&Part) -> T + Sync,
) -> Vec<T> {
    let parts: Vec<Part> = parts.collect();
    let bar = progress::bar(parts.len() as u64);
    let run = |part| {
        let result = count(part);
        bar.inc(1);
        result
    };
    parts.par_iter().with_max_len(1).map(run).collect()
}
