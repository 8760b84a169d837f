//! Runs a program within limits, and leaves nothing of it running. This is not a sandbox.
//!
//! The limits are watched rather than set: a failed `malloc` would look like any other crash,
//! and a limit on address space stops runtimes that reserve far more than they use.

mod family;
mod signals;

use anyhow::{Context, Result};
use family::{Family, Usage};
use nix::sys::prctl;
use nix::sys::resource::{Resource, getrlimit, setrlimit};
use nix::sys::signal::Signal;
pub use signals::Interrupted;
use signals::Signals;
use std::io::{self, Read};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread;
use std::time::{Duration, Instant};

/// How often a running program is measured.
const SAMPLING: Duration = Duration::from_millis(20);

/// Standard error has no limit, as a judge ignores it. This much of each end is kept.
const KEPT_STDERR: usize = 32 << 10;

/// Every new thread reserves as much as the main stack may take, so that cannot be boundless.
const LARGEST_STACK: u64 = 1 << 30;

#[derive(Clone, Copy)]
pub struct Limits {
    /// CPU time, over all threads and processes.
    pub time: Duration,
    /// Bytes of resident memory.
    pub memory: u64,
    /// Bytes of standard output.
    pub output: u64,
}

impl Limits {
    /// A sleeper uses no CPU, so the clock stops it, with room to spare for a busy machine.
    pub fn wall_time(self) -> Duration {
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

pub struct Run {
    pub breach: Option<Breach>,
    pub status: ExitStatus,
    pub usage: Usage,
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
}

pub struct Limiter {
    signals: Signals,
    family: Family,
}

impl Limiter {
    /// From here on, Ctrl-C comes back from [`Limiter::run`] as an [`Interrupted`] error.
    pub fn new() -> Result<Self> {
        Ok(Limiter { signals: Signals::catch()?, family: Family::new()? })
    }

    pub fn run(&self, mut command: Command, limits: Limits) -> Result<Run> {
        command.stdout(Stdio::piped()).stderr(Stdio::piped()).process_group(0);
        set_kernel_limits(&mut command, limits);
        let spawned = command.spawn();
        let mut child =
            spawned.with_context(|| format!("cannot run {}", command.get_program().display()))?;
        let (stdout, stderr) =
            child.stdout.take().zip(child.stderr.take()).expect("both are piped");
        let flooded = AtomicBool::new(false);
        thread::scope(|scope| {
            let stdout = scope.spawn(|| {
                let mut bytes = Vec::new();
                stdout.take(limits.output + 1).read_to_end(&mut bytes)?;
                flooded.store(bytes.len() as u64 > limits.output, Relaxed);
                io::Result::Ok(bytes)
            });
            let stderr = scope.spawn(move || read_both_ends(stderr));
            let watched = self.watch(&child, limits, &flooded);
            // This closes the pipes too, which ends the two threads.
            let (status, mut usage) = self.family.stop(&child)?;
            let (stopped_for, sampled_memory) = watched?;
            usage.memory = usage.memory.max(sampled_memory);
            let stdout = stdout.join().expect("reading does not panic")?;
            let stderr = stderr.join().expect("reading does not panic")?;
            let flooded = flooded.load(Relaxed).then_some(Breach::Output);
            let breach = flooded.or(stopped_for).or(limits.breach(usage));
            Ok(Run { breach, status, usage, stdout, stderr })
        })
    }

    /// Waits until the program ends or breaks a limit. Also returns the most memory seen.
    fn watch(
        &self,
        child: &Child,
        limits: Limits,
        flooded: &AtomicBool,
    ) -> Result<(Option<Breach>, u64)> {
        let start = Instant::now();
        let (mut sampled, mut memory) = (start, 0);
        loop {
            self.signals.check()?;
            if family::has_ended(child) || flooded.load(Relaxed) {
                return Ok((None, memory));
            }
            if sampled.elapsed() >= SAMPLING {
                let usage = self.family.usage()?;
                (sampled, memory) = (Instant::now(), memory.max(usage.memory));
                let stalled = (start.elapsed() > limits.wall_time()).then_some(Breach::WallTime);
                if let Some(breach) = limits.breach(usage).or(stalled) {
                    return Ok((Some(breach), memory));
                }
            }
            // Most runs take a millisecond, so the first naps are short.
            thread::sleep((start.elapsed() / 4).min(SAMPLING / 4));
        }
    }
}

/// Gives the stack all the memory, as judges do, and adds backstops in case `tally` is killed.
///
/// Having this hook also makes `spawn` fork. Otherwise the child would borrow this process's
/// memory until its `exec`, and report that as its own peak.
#[allow(unsafe_code)]
fn set_kernel_limits(command: &mut Command, limits: Limits) {
    let lower = |resource, soft: u64| -> nix::Result<()> {
        let (_, hard) = getrlimit(resource)?;
        setrlimit(resource, soft.min(hard), hard)
    };
    let hook = move || {
        lower(Resource::RLIMIT_STACK, limits.memory.min(LARGEST_STACK))?;
        lower(Resource::RLIMIT_CPU, limits.time.as_secs() + 2)?;
        lower(Resource::RLIMIT_CORE, 0)?;
        Ok(prctl::set_pdeathsig(Signal::SIGKILL)?)
    };
    // SAFETY: the hook only makes system calls. It takes no lock and allocates nothing.
    unsafe { command.pre_exec(hook) };
}

/// A compiler's first error is at the start, and a crash's cause is at the end.
fn read_both_ends(mut pipe: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    while pipe.by_ref().take(KEPT_STDERR as u64).read_to_end(&mut bytes)? > 0 {
        if bytes.len() > 2 * KEPT_STDERR {
            bytes.drain(KEPT_STDERR..bytes.len() - KEPT_STDERR);
        }
    }
    Ok(bytes)
}
