//! Runs a program within limits, and leaves nothing of it running. This is not a sandbox.
//!
//! The limits are watched rather than set: a failed `malloc` would look like any other crash,
//! and a limit on address space stops runtimes that reserve far more than they use.
//!
//! Each operating `system` gives it a `Spawner`, which starts a program, and a `ProcessTree`, which
//! measures and kills the program with all that it started.

mod limits;
mod stopwatch;
mod pipes;
mod disk;
mod signals;
mod temporary;
#[cfg(not(windows))]
mod unix;
#[cfg(windows)]
mod windows;

#[cfg(not(windows))]
use unix as system;
#[cfg(windows)]
use windows as system;

use crate::terminal::name;
use anyhow::{Context, Result};
use disk::Quota;
pub use disk::entries;
pub use limits::{Breach, Limits, Usage};
use pipes::Pipes;
use signals::Signals;
pub use signals::{Interrupted, end_quietly_if_told_to};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::Arc;
use std::thread;
use std::time::Duration;
use stopwatch::Stopwatch;
use system::{ProcessTree, Spawner};
pub use system::{is_segmentation_fault, largest_stack, launch_if_asked_to};
use temporary::TemporaryFolder;
pub use temporary::{CannotWrite, Stored};
use wait4::ResUse;

/// How often a running program is measured.
const SAMPLING: Duration = Duration::from_millis(20);

/// Variables to set for a program. `None` removes one.
pub type Environment = [(&'static str, Option<OsString>)];

/// A program to run, and its surroundings.
pub struct Launch<'a> {
    /// The program and its arguments.
    pub call: &'a [OsString],
    pub folder: &'a Path,
    /// Its temporary files go here, so that even those of a killed program are deleted. The limit
    /// on files covers all that it holds.
    pub scratch: &'a Path,
    /// Whether it may write nowhere else, where the system can see to that.
    pub is_confined: bool,
    pub environment: &'a Environment,
    pub stdin: Stdio,
    /// A file that the limit on output covers too.
    pub output_file: Option<&'a Path>,
    pub limits: Limits,
}

/// What came of a [`Launch`].
#[derive(Default)]
pub struct Execution {
    pub breach: Option<Breach>,
    /// Its largest file, if it broke the limit on files.
    pub culprit: Option<PathBuf>,
    pub status: ExitStatus,
    pub usage: Usage,
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
}

impl Execution {
    pub fn succeeded(&self) -> bool {
        self.status.success() && self.breach.is_none()
    }

    /// How it ended. Windows gives its crashes as bare numbers.
    pub fn ending(&self) -> String {
        let crash = match self.status.code().map(|code| code as u32) {
            Some(0xc000_0005) => ", a bad memory access",
            Some(0xc000_0094) => ", a division by zero",
            Some(0xc000_00fd) => ", a stack overflow",
            _ => "",
        };
        format!("{}{crash}", self.status)
    }
}

pub struct Limiter {
    signals: Arc<Signals>,
    spawner: Spawner,
    pub temporary: TemporaryFolder,
}

/// One look at a running program.
struct Snapshot {
    usage: Usage,
    /// Whether it is on a core or waiting for one, if the system tells.
    is_ready: Option<bool>,
}

/// What watching a program has found so far.
#[derive(Default)]
struct Watch {
    ending: Option<ResUse>,
    most: Usage,
    stopwatch: Stopwatch,
}

impl Limiter {
    /// From here on, Ctrl-C comes back from [`Limiter::run`] as an [`Interrupted`] error.
    pub fn new() -> Result<Self> {
        let signals = Signals::catch()?;
        let temporary = TemporaryFolder::new()?;
        signals.stand_by(temporary.path.clone());
        Ok(Limiter { signals, spawner: Spawner::new()?, temporary })
    }

    /// A clock that stands still while Ctrl-Z has `tally` suspended.
    pub fn clock(&self) -> Duration {
        self.signals.clock()
    }

    /// Fails if a signal has asked `tally` to stop.
    pub fn check(&self) -> Result<(), Interrupted> {
        self.signals.check()
    }

    /// Runs a program to its end.
    pub fn run(&self, launch: Launch<'_>) -> Result<Execution> {
        let Launch { call, folder, scratch, is_confined, environment, stdin, output_file, limits } =
            launch;
        let (pipes, [stdout, stderr]) = Pipes::open(limits.output)?;
        let configure = |command: &mut Command| {
            command.current_dir(folder).stdin(stdin).stdout(stdout).stderr(stderr);
            command.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, scratch)));
            command.env("ONLINE_JUDGE", "1");
            for (variable, value) in environment {
                match value {
                    Some(value) => command.env(variable, value),
                    None => command.env_remove(variable),
                };
            }
        };
        let is_too_long = |file: &Path| file.metadata().is_ok_and(|it| it.len() > limits.output);
        let file_overflows = || output_file.is_some_and(is_too_long);
        let (quota, mut culprit) = (Quota::new(folder.join(scratch), limits.files), None);

        let on_duty = self.signals.take_over();
        let started = self.spawner.start(call, limits, is_confined.then_some(scratch), configure);
        let mut tree = started.with_context(|| format!("cannot run {}", name(&call[0])))?;
        let mut watch = Watch::default();
        let overflows = || {
            culprit = quota.culprit();
            culprit.is_some() || pipes.overflows() || file_overflows()
        };
        let watched = self.watch(&mut tree, limits, overflows, &mut watch);
        // Whatever came of that, nothing may be left running.
        let (status, usage) = tree.finish(watch.ending)?;
        drop(on_duty);
        watched?;

        let usage = usage.max(watch.most);
        let (stdout, stderr) = pipes.finish()?;
        let overflowed = stdout.len() as u64 > limits.output || file_overflows();
        let breach = (overflowed.then_some(Breach::Output))
            .or(culprit.as_ref().map(|_| Breach::Files))
            .or(limits.breach(usage))
            .or(watch.stopwatch.breach(limits));
        Ok(Execution { breach, culprit, status, usage, stdout, stderr })
    }

    /// Waits until the program ends or breaks a limit.
    fn watch(
        &self,
        tree: &mut ProcessTree,
        limits: Limits,
        mut overflows: impl FnMut() -> bool,
        watch: &mut Watch,
    ) -> Result<()> {
        let start = self.clock();
        loop {
            self.signals.check()?;
            self.signals.suspend_if_told_to(|| tree.suspend_with_tally())?;
            // Taken first, since the program may end while its files are measured.
            let age = self.clock() - start;
            watch.ending = tree.try_wait()?;
            // In this order, so that the files of a program that has ended are measured too.
            if overflows() || watch.ending.is_some() {
                return Ok(());
            }
            if age >= watch.stopwatch.age() + SAMPLING {
                let Snapshot { usage, is_ready } = tree.sample()?;
                watch.most = watch.most.max(usage);
                watch.stopwatch.advance(age, watch.most.cpu, is_ready);
                if limits.breach(watch.most).or(watch.stopwatch.breach(limits)).is_some() {
                    return Ok(());
                }
            }
            // Most runs take a millisecond, so the first naps are short.
            thread::sleep((age / 4).min(SAMPLING / 4));
        }
    }
}
