//! Turns Ctrl-C and its kin into an error, so that cleaning up happens on the way out.

use super::system;
use anyhow::{Error, Result};
use signal_hook::flag;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::{fmt, io};

/// This signal asked `tally` to stop.
#[derive(Debug)]
pub struct Interrupted(i32);

#[derive(Default)]
pub struct Signals {
    stop: Arc<AtomicUsize>,
    suspend: Arc<AtomicBool>,
}

impl Signals {
    pub fn catch() -> Result<Self> {
        let signals = Signals::default();
        for signal in system::stopping_signals() {
            flag::register_usize(signal, Arc::clone(&signals.stop), signal as usize)?;
        }
        if let Some(signal) = system::suspending_signal() {
            flag::register(signal, Arc::clone(&signals.suspend))?;
        }
        Ok(signals)
    }

    pub fn check(&self) -> Result<(), Interrupted> {
        match self.stop.load(Relaxed) {
            0 => Ok(()),
            signal => Err(Interrupted(signal as i32)),
        }
    }

    /// Whether Ctrl-Z has been pressed since the last call.
    pub fn take_suspension(&self) -> bool {
        self.suspend.swap(false, Relaxed)
    }
}

/// If `error` is an interruption or a closed pipe, ends the process as that would have.
pub fn end_quietly_if_told_to(error: &Error) {
    if let Some(&Interrupted(signal)) = error.downcast_ref() {
        system::end_by(Some(signal));
    }
    if error
        .downcast_ref()
        .is_some_and(|cause: &io::Error| cause.kind() == io::ErrorKind::BrokenPipe)
    {
        system::end_by(None);
    }
}

impl fmt::Display for Interrupted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "interrupted by signal {}", self.0)
    }
}

impl std::error::Error for Interrupted {}
