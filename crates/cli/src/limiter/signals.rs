//! Turns Ctrl-C, SIGTERM and the like into an error, so that cleaning up happens on the way out.
//!
//! While a program runs, the loop that watches it answers signals. At any other time the main
//! thread may be stuck, as on a full pipe, so a thread stands by to answer for it.

use super::{system, temporary};
use anyhow::{Error, Result};
use signal_hook::flag;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};
use std::{fmt, io, thread};

const POLLING: Duration = Duration::from_millis(20);

/// How long the main thread has to print what it has found and exit by itself.
const GRACE: Duration = Duration::from_secs(1);

/// This signal asked `tally` to stop.
#[derive(Debug)]
pub struct Interrupted(i32);

pub struct Signals {
    stop: Arc<AtomicUsize>,
    suspend: Arc<AtomicBool>,
    /// When this was made, moved on by the length of each suspension.
    epoch: Mutex<Instant>,
    /// Held by the thread whose turn it is to answer.
    duty: Mutex<()>,
}

impl Signals {
    pub fn catch() -> Result<Arc<Self>> {
        let (stop, suspend) = (Arc::default(), Arc::default());
        for signal in system::stopping_signals() {
            flag::register_usize(signal, Arc::clone(&stop), signal as usize)?;
        }
        if let Some(signal) = system::suspending_signal() {
            flag::register(signal, Arc::clone(&suspend))?;
        }
        Ok(Arc::new(Signals { stop, suspend, epoch: Instant::now().into(), duty: ().into() }))
    }

    /// Starts the thread that stands by. It deletes `temporary_folder` if it has to end the process.
    pub fn stand_by(self: &Arc<Self>, temporary_folder: PathBuf) {
        let signals = Arc::clone(self);
        thread::spawn(move || {
            let Interrupted(signal) = loop {
                thread::sleep(POLLING);
                let _on_duty = signals.take_over();
                // Errors are ignored in this thread: printing one could block, as the main thread has.
                let _ = signals.suspend_if_told_to(system::suspend_tally);
                if let Err(interrupted) = signals.check() {
                    break interrupted;
                }
            };
            thread::sleep(GRACE);
            let _on_duty = signals.take_over();
            temporary::remove(&temporary_folder);
            system::end_by(Some(signal))
        });
    }

    /// The caller answers signals for as long as it keeps this.
    pub fn take_over(&self) -> MutexGuard<'_, ()> {
        locked(&self.duty)
    }

    pub fn check(&self) -> Result<(), Interrupted> {
        match self.stop.load(Relaxed) {
            0 => Ok(()),
            signal => Err(Interrupted(signal as i32)),
        }
    }

    /// Calls `suspend`, with the clock stopped, if Ctrl-Z has been pressed since the last call.
    pub fn suspend_if_told_to(&self, suspend: impl FnOnce() -> Result<()>) -> Result<()> {
        if self.suspend.swap(false, Relaxed) {
            let (mut epoch, suspended) = (locked(&self.epoch), Instant::now());
            suspend()?;
            *epoch += suspended.elapsed();
        }
        Ok(())
    }

    pub fn clock(&self) -> Duration {
        locked(&self.epoch).elapsed()
    }
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// If `error` is an interruption or a closed pipe, ends the process as that would have.
pub fn end_quietly_if_told_to(error: &Error) {
    if let Some(&Interrupted(signal)) = error.downcast_ref() {
        system::end_by(Some(signal));
    }
    if error.downcast_ref().map(io::Error::kind) == Some(io::ErrorKind::BrokenPipe) {
        system::end_by(None);
    }
}

impl fmt::Display for Interrupted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "interrupted by signal {}", self.0)
    }
}

impl std::error::Error for Interrupted {}
