//! Turns Ctrl-C and its kin into an error, so that cleaning up happens on the way out.

use anyhow::Result;
use procfs::process::Process;
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
use std::fmt;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

/// This signal asked `tally` to stop.
#[derive(Debug)]
pub struct Interrupted(pub i32);

pub struct Signals(Arc<AtomicUsize>);

impl Signals {
    pub fn catch() -> Result<Self> {
        let caught = Arc::default();
        // `nohup` works by ignoring a signal, and that has to stay so.
        let ignores_hangup = Process::myself()?.status()?.sigign & (1 << (SIGHUP - 1)) != 0;
        for signal in
            [SIGINT, SIGQUIT, SIGTERM].into_iter().chain((!ignores_hangup).then_some(SIGHUP))
        {
            signal_hook::flag::register_usize(signal, Arc::clone(&caught), signal as usize)?;
        }
        Ok(Signals(caught))
    }

    pub fn check(&self) -> Result<(), Interrupted> {
        match self.0.load(Ordering::Relaxed) {
            0 => Ok(()),
            signal => Err(Interrupted(signal as i32)),
        }
    }
}

impl fmt::Display for Interrupted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "interrupted by signal {}", self.0)
    }
}

impl std::error::Error for Interrupted {}
