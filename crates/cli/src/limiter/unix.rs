//! Linux and macOS: a program leads a process group, and its descendants are found in the list
//! of all processes. The two differ only in that `table`.

mod group;
#[cfg(target_os = "linux")]
mod linux;
#[cfg(any(not(target_os = "linux"), test))]
mod portable;
#[cfg(target_os = "linux")]
use linux as table;
#[cfg(not(target_os = "linux"))]
use portable as table;

use super::{Limits, Snapshot, Usage};
use anyhow::{Context, Result};
use nix::errno::Errno;
use nix::libc;
use nix::sys::resource::{Resource, getrlimit, setrlimit};
use nix::sys::signal::{Signal, kill, killpg};
use nix::unistd::Pid;
use signal_hook::consts::{
    SIGCHLD, SIGHUP, SIGINT, SIGPIPE, SIGQUIT, SIGSEGV, SIGTERM, SIGTSTP, SIGXFSZ,
};
use signal_hook::low_level::emulate_default_handler;
use std::collections::HashMap;
use std::ffi::OsString;
use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::{self, Command, ExitStatus};
use std::sync::{Arc, atomic::AtomicBool};
use std::time::Duration;
use std::{io, mem, ptr, thread};
pub use table::launch_if_asked_to;
use wait4::{ResUse, try_wait4_pid};

/// A row of the `table`.
struct Process {
    pid: u32,
    parent: u32,
    /// Tells apart two processes that had the same number.
    started: u64,
    cpu: Duration,
    /// The CPU time of the children that it has waited for.
    children_cpu: Duration,
    /// Resident bytes.
    memory: u64,
}

/// The few limits that are set rather than watched.
#[derive(Clone, Copy)]
struct KernelLimits {
    stack: u64,
    /// A backstop, in case `tally` is killed.
    cpu_seconds: u64,
}

pub struct Spawner {
    /// Children that `tally` was started with, such as the `tee` in `> >(tee log)`.
    inherited: Vec<u32>,
}

pub struct ProcessTree {
    /// The first process, whose number is also its group's.
    leader: u32,
    inherited: Vec<u32>,
    /// The CPU time last seen of every member, living or dead, by its number and start.
    seen: HashMap<(u32, u64), Duration>,
}

impl Spawner {
    pub fn new() -> Result<Self> {
        // If this signal were ignored, as a parent may leave it, children would vanish unmeasured.
        signal_hook::flag::register(SIGCHLD, Arc::new(AtomicBool::new(false)))?;
        // Under `ulimit -f` this one would end `tally`. Caught, it leaves the write to fail instead.
        signal_hook::flag::register(SIGXFSZ, Arc::new(AtomicBool::new(false)))?;
        table::adopt_orphans()?;
        let children = table::list()?.into_iter().filter(|child| child.parent == process::id());
        Ok(Spawner { inherited: children.map(|child| child.pid).collect() })
    }

    pub fn start(
        &self,
        call: &[OsString],
        limits: Limits,
        writable: Option<&Path>,
        configure: impl FnOnce(&mut Command),
    ) -> Result<ProcessTree> {
        let kernel = KernelLimits { stack: limits.stack(), cpu_seconds: limits.time.as_secs() + 2 };
        let leader = table::spawn(call, kernel, writable, configure)?;
        Ok(ProcessTree { leader, inherited: self.inherited.clone(), seen: HashMap::new() })
    }
}

impl ProcessTree {
    /// How the first process ended, if it has.
    pub fn try_wait(&mut self) -> io::Result<Option<ResUse>> {
        try_wait4_pid(self.leader)
    }

    /// The CPU time so far and the memory now.
    pub fn sample(&mut self) -> Result<Snapshot> {
        let members = self.members()?;
        self.seen.extend(members.iter().map(|member| ((member.pid, member.started), member.cpu)));
        // The first sum misses children that nobody waited for, and the second short-lived ones.
        let living: Duration = members.iter().map(|member| member.cpu + member.children_cpu).sum();
        let (cpu, memory) = (living.max(self.seen.values().sum()), table::memory(&members));
        Ok(Snapshot { usage: Usage { cpu, memory }, is_ready: table::is_ready(&members) })
    }

    /// Stops every member and then `tally`. Returns when `tally` is continued.
    pub fn suspend_with_tally(&self) -> Result<()> {
        self.send(Signal::SIGSTOP)?;
        suspend_tally()?;
        self.send(Signal::SIGCONT)
    }

    /// Kills all that is left. Returns how the first process ended, and what all of them used.
    pub fn finish(mut self, mut ending: Option<ResUse>) -> Result<(ExitStatus, Usage)> {
        // The group dies at one stroke, however fast it forks. It may be empty already.
        let _ = killpg(pid(self.leader), Signal::SIGKILL);
        loop {
            if let Some(ending) = ending {
                return Ok((ending.status, self.kill_strays(ending.into())?));
            }
            kill_if_alive(self.leader)?;
            thread::sleep(Duration::from_millis(1));
            ending = self.try_wait()?;
        }
    }

    /// Kills whatever had left the group. Adds what it used to what the first process did.
    fn kill_strays(&self, mut total: Usage) -> Result<Usage> {
        // Each round's deaths may hand more children over to `tally`.
        while table::may_have_strays(self.seen.len()) {
            let members = self.members()?;
            if members.is_empty() {
                break;
            }
            for member in members {
                kill_if_alive(member.pid)?;
                if member.parent == process::id()
                    && let Some(used) = try_wait4_pid(member.pid)?.map(Usage::from)
                {
                    total = Usage { cpu: total.cpu + used.cpu, ..total.max(used) };
                }
            }
            thread::yield_now();
        }
        Ok(total)
    }

    fn send(&self, signal: Signal) -> Result<()> {
        // Any of them may have just ended.
        let _ = killpg(pid(self.leader), signal);
        for member in self.members()? {
            let _ = kill(pid(member.pid), signal);
        }
        Ok(())
    }

    /// The children of `tally`, the processes seen before, and all their descendants.
    fn members(&self) -> Result<Vec<Process>> {
        let mut others = table::list()?;
        others.retain(|other| !self.inherited.contains(&other.pid));
        let is_known = |other: &mut Process| {
            other.parent == process::id() || self.seen.contains_key(&(other.pid, other.started))
        };
        let mut members: Vec<Process> = others.extract_if(.., is_known).collect();
        let mut next = 0;
        while let Some(&Process { pid, .. }) = members.get(next) {
            members.extend(others.extract_if(.., |other| other.parent == pid));
            next += 1;
        }
        Ok(members)
    }
}

fn kill_if_alive(number: u32) -> Result<()> {
    match kill(pid(number), Signal::SIGKILL) {
        Err(Errno::ESRCH) => Ok(()),
        killed => killed.context("cannot kill a process of the solution"),
    }
}

fn pid(number: u32) -> Pid {
    Pid::from_raw(number as i32)
}

impl KernelLimits {
    /// Sets them for this process. It only makes system calls, so it may run after a fork.
    fn set(self) -> io::Result<()> {
        let set = |resource, soft: u64| -> nix::Result<()> {
            let (_, hard) = getrlimit(resource)?;
            setrlimit(resource, soft.min(hard), hard)
        };
        // macOS may refuse this. There a linker flag sets the stack's size instead.
        let _ = set(Resource::RLIMIT_STACK, self.stack);
        set(Resource::RLIMIT_CPU, self.cpu_seconds)?;
        Ok(set(Resource::RLIMIT_CORE, 0)?)
    }
}

/// The most bytes of stack that the system lets a program have. On macOS the linker decides.
pub fn largest_stack() -> Option<u64> {
    let (_, hard) = getrlimit(Resource::RLIMIT_STACK).ok()?;
    cfg!(target_os = "linux").then_some(hard)
}

/// Lets a folder be listed and emptied.
pub fn unlock(folder: &Path) -> io::Result<()> {
    fs::set_permissions(folder, Permissions::from_mode(0o700))
}

pub fn is_segmentation_fault(status: ExitStatus) -> bool {
    status.signal() == Some(SIGSEGV)
}

pub fn stopping_signals() -> impl Iterator<Item = i32> {
    // `nohup` works by ignoring a signal, and that has to stay so.
    [SIGINT, SIGQUIT, SIGTERM].into_iter().chain(unless_ignored(SIGHUP))
}

pub fn suspending_signal() -> Option<i32> {
    unless_ignored(SIGTSTP)
}

/// Returns when `tally` is continued.
pub fn suspend_tally() -> Result<()> {
    Ok(emulate_default_handler(SIGTSTP)?)
}

#[allow(unsafe_code)]
fn unless_ignored(signal: i32) -> Option<i32> {
    // SAFETY: zeros are a valid `sigaction`, and with no new action the call only fills it in.
    let action = unsafe {
        let mut action: libc::sigaction = mem::zeroed();
        libc::sigaction(signal, ptr::null(), &mut action);
        action
    };
    (action.sa_sigaction != libc::SIG_IGN).then_some(signal)
}

/// Ends the process by a signal, or else as a closed pipe does.
pub fn end_by(signal: Option<i32>) -> ! {
    let _ = emulate_default_handler(signal.unwrap_or(SIGPIPE));
    process::exit(2)
}
