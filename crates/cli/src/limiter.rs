//! Runs a program within limits, and leaves nothing of it running. This is not a sandbox.
//!
//! The limits are watched rather than set: a failed `malloc` would look like any other crash,
//! and a limit on address space stops runtimes that reserve far more than they use.
//!
//! Only this module knows the operating system. Each `system` gives it a `Host`, which starts a
//! program, and a `Family`, which measures and kills the program with all that it started.

pub mod customs;
mod pipes;
mod signals;
#[cfg(not(windows))]
mod unix;
#[cfg(windows)]
mod windows;

#[cfg(not(windows))]
use unix as system;
#[cfg(windows)]
use windows as system;

use anyhow::{Context, Result};
use pipes::Pipes;
use signals::Signals;
pub use signals::{Interrupted, end_quietly_if_told_to};
use std::cell::Cell;
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::thread;
use std::time::{Duration, Instant};
use system::{Family, Host};
use wait4::{ResUse, Wait4};

/// How often a running program is measured.
const SAMPLING: Duration = Duration::from_millis(20);

/// Every new thread reserves as much as the main stack may take, so that cannot be boundless.
const LARGEST_STACK: u64 = 1 << 30;

#[derive(Clone, Copy)]
pub struct Limits {
    /// CPU time, over all threads and processes.
    pub time: Duration,
    /// Bytes of resident memory.
    pub memory: u64,
    /// Bytes of output.
    pub output: u64,
}

impl Limits {
    /// The stack may take all the memory, as on judges.
    pub fn stack(self) -> u64 {
        self.memory.min(LARGEST_STACK)
    }

    /// Says which limit ended a run.
    pub fn describe(self, breach: Breach) -> String {
        match breach {
            Breach::Time => format!("over {:?} of CPU time", self.time),
            Breach::WallTime => format!("stopped by the wall clock after {:?}", self.wall_time()),
            Breach::Memory => format!("over {} MB of memory", self.memory >> 20),
            Breach::Output => format!("over {} MB of output", self.output >> 20),
        }
    }

    /// A sleeper uses no CPU, so the clock stops it, with room to spare for a busy machine.
    fn wall_time(self) -> Duration {
        2 * self.time + Duration::from_secs(2)
    }

    fn breach(self, usage: Usage) -> Option<Breach> {
        let memory = (usage.memory > self.memory).then_some(Breach::Memory);
        memory.or((usage.cpu > self.time).then_some(Breach::Time))
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Breach {
    Time,
    WallTime,
    Memory,
    Output,
}

#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub cpu: Duration,
    /// Resident bytes.
    pub memory: u64,
}

impl Usage {
    /// Every measurement can miss something, so the larger of two is the truer.
    fn max(self, other: Usage) -> Usage {
        Usage { cpu: self.cpu.max(other.cpu), memory: self.memory.max(other.memory) }
    }
}

impl From<ResUse> for Usage {
    fn from(ResUse { rusage, .. }: ResUse) -> Self {
        Usage { cpu: rusage.utime + rusage.stime, memory: rusage.maxrss }
    }
}

pub struct Run {
    pub breach: Option<Breach>,
    pub status: ExitStatus,
    pub usage: Usage,
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
}

impl Run {
    pub fn succeeded(&self) -> bool {
        self.status.success() && self.breach.is_none()
    }
}

pub struct Limiter {
    signals: Signals,
    host: Host,
    /// When this was made, moved on by the length of each suspension.
    epoch: Cell<Instant>,
}

/// What watching a program has found so far.
#[derive(Default)]
struct Watch {
    ending: Option<ResUse>,
    most: Usage,
    stalled: bool,
}

impl Limiter {
    /// From here on, Ctrl-C comes back from [`Limiter::run`] as an [`Interrupted`] error.
    pub fn new() -> Result<Self> {
        Ok(Limiter { signals: Signals::catch()?, host: Host::new()?, epoch: Instant::now().into() })
    }

    /// A clock that stands still while Ctrl-Z has `tally` suspended.
    pub fn clock(&self) -> Duration {
        self.epoch.get().elapsed()
    }

    /// Fails if a signal has asked `tally` to stop.
    pub fn check(&self) -> Result<(), Interrupted> {
        self.signals.check()
    }

    /// Runs a program to its end. The limit on output covers `file` too.
    pub fn run(&self, mut command: Command, limits: Limits, file: Option<&Path>) -> Result<Run> {
        command.stdout(Stdio::piped()).stderr(Stdio::piped());
        let started = self.host.start(&mut command, limits);
        let (mut child, mut family) =
            started.with_context(|| format!("cannot run {}", command.get_program().display()))?;
        let pipes = Pipes::drain(&mut child, limits.output);
        let file_overflows = || {
            file.and_then(|file| file.metadata().ok())
                .is_some_and(|file| file.len() > limits.output)
        };

        let mut watch = Watch::default();
        let overflows = || pipes.overflows() || file_overflows();
        let watched = self.watch(&mut child, &mut family, limits, overflows, &mut watch);
        // Whatever came of that, nothing may be left running.
        family.kill();
        let ending = watch.ending.map_or_else(|| child.kill().and_then(|()| child.wait4()), Ok)?;
        let usage = family.finish(ending.into())?.max(watch.most);
        watched?;

        let (stdout, stderr) = pipes.finish()?;
        let overflowed = stdout.len() as u64 > limits.output || file_overflows();
        let breach = (overflowed.then_some(Breach::Output))
            .or(limits.breach(usage))
            .or(watch.stalled.then_some(Breach::WallTime));
        Ok(Run { breach, status: ending.status, usage, stdout, stderr })
    }

    /// Waits until the program ends or breaks a limit.
    fn watch(
        &self,
        child: &mut Child,
        family: &mut Family,
        limits: Limits,
        overflows: impl Fn() -> bool,
        watch: &mut Watch,
    ) -> Result<()> {
        let (start, mut sampled) = (self.clock(), Duration::ZERO);
        loop {
            self.signals.check()?;
            if self.signals.take_suspension() {
                let suspended = Instant::now();
                family.suspend_with_tally()?;
                self.epoch.set(self.epoch.get() + suspended.elapsed());
            }
            watch.ending = child.try_wait4()?;
            if watch.ending.is_some() || overflows() {
                return Ok(());
            }
            let age = self.clock() - start;
            if age >= sampled + SAMPLING {
                (sampled, watch.most) = (age, watch.most.max(family.usage()?));
                watch.stalled = age > limits.wall_time();
                if watch.stalled || limits.breach(watch.most).is_some() {
                    return Ok(());
                }
            }
            // Most runs take a millisecond, so the first naps are short.
            thread::sleep((age / 4).min(SAMPLING / 4));
        }
    }
}
