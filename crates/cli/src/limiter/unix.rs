//! Linux and macOS: a program leads a process group, and its descendants are found in the list
//! of all processes. The two differ only in that `table`.

#[cfg(target_os = "linux")]
mod linux;
#[cfg(any(not(target_os = "linux"), test))]
mod portable;
#[cfg(target_os = "linux")]
use linux as table;
#[cfg(not(target_os = "linux"))]
use portable as table;

use super::{Limits, Usage};
use anyhow::{Context, Result};
use nix::errno::Errno;
use nix::libc;
use nix::sys::resource::{Resource, getrlimit, setrlimit};
use nix::sys::signal::{Signal, kill, killpg};
use nix::unistd::Pid;
use signal_hook::consts::{SIGCHLD, SIGHUP, SIGINT, SIGPIPE, SIGQUIT, SIGTERM, SIGTSTP};
use signal_hook::low_level::emulate_default_handler;
use std::collections::HashMap;
use std::os::unix::process::CommandExt;
use std::process::{self, Child, Command};
use std::sync::{Arc, atomic::AtomicBool};
use std::time::Duration;
use std::{io, mem, ptr, thread};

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

pub struct Host {
    /// Children that `tally` was started with, such as the `tee` in `> >(tee log)`.
    strangers: Vec<u32>,
}

pub struct Family {
    group: Pid,
    strangers: Vec<u32>,
    /// The CPU time last seen of every member, living or dead, by its number and start.
    seen: HashMap<(u32, u64), Duration>,
}

impl Host {
    pub fn new() -> Result<Self> {
        // If this signal were ignored, as a parent may leave it, children would vanish unmeasured.
        signal_hook::flag::register(SIGCHLD, Arc::new(AtomicBool::new(false)))?;
        table::adopt_orphans()?;
        let children = table::list()?.into_iter().filter(|child| child.parent == process::id());
        Ok(Host { strangers: children.map(|child| child.pid).collect() })
    }

    pub fn start(&self, command: &mut Command, limits: Limits) -> Result<(Child, Family)> {
        set_kernel_limits(command, limits);
        let child = command.process_group(0).spawn()?;
        let (group, strangers) = (pid(child.id()), self.strangers.clone());
        Ok((child, Family { group, strangers, seen: HashMap::new() }))
    }
}

impl Family {
    /// The CPU time so far and the memory now.
    pub fn usage(&mut self) -> Result<Usage> {
        let members = self.members()?;
        self.seen.extend(members.iter().map(|member| ((member.pid, member.started), member.cpu)));
        // The first sum misses children that nobody waited for, and the second short-lived ones.
        let living: Duration = members.iter().map(|member| member.cpu + member.children_cpu).sum();
        Ok(Usage { cpu: living.max(self.seen.values().sum()), memory: table::memory(&members) })
    }

    /// Stops every member and then `tally`. Returns when `tally` is continued.
    pub fn suspend_with_tally(&self) -> Result<()> {
        self.send(Signal::SIGSTOP)?;
        emulate_default_handler(SIGTSTP)?;
        self.send(Signal::SIGCONT)
    }

    /// Kills the group at one stroke, however fast it forks. It may be empty already.
    pub fn kill(&self) {
        let _ = killpg(self.group, Signal::SIGKILL);
    }

    /// Kills whatever had left the group. Adds what it used to what the first process did.
    pub fn finish(self, mut total: Usage) -> Result<Usage> {
        // Each round's deaths may hand more children over to `tally`.
        while table::may_have_strays(self.seen.len()) {
            let members = self.members()?;
            if members.is_empty() {
                break;
            }
            for member in members {
                let killed = kill(pid(member.pid), Signal::SIGKILL);
                if killed != Err(Errno::ESRCH) {
                    killed.context("cannot kill a process that the solution started")?;
                }
                if member.parent == process::id()
                    && let Some(used) = wait4::try_wait4_pid(member.pid)?.map(Usage::from)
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
        let _ = killpg(self.group, signal);
        for member in self.members()? {
            let _ = kill(pid(member.pid), signal);
        }
        Ok(())
    }

    /// The children of `tally`, the processes seen before, and all their descendants.
    fn members(&self) -> Result<Vec<Process>> {
        let mut others = table::list()?;
        others.retain(|other| !self.strangers.contains(&other.pid));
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

fn pid(number: u32) -> Pid {
    Pid::from_raw(number as i32)
}

/// Sets the size of the stack, and adds backstops in case `tally` is killed.
///
/// Having this hook also makes `spawn` fork. Otherwise the child would borrow this process's
/// memory until its `exec`, and report that as its own peak.
#[allow(unsafe_code)]
fn set_kernel_limits(command: &mut Command, limits: Limits) {
    let set = |resource, soft: u64| -> nix::Result<()> {
        let (_, hard) = getrlimit(resource)?;
        setrlimit(resource, soft.min(hard), hard)
    };
    let hook = move || -> io::Result<()> {
        // macOS may refuse this, and has the linker's word for it in any case.
        let _ = set(Resource::RLIMIT_STACK, limits.stack());
        set(Resource::RLIMIT_CPU, limits.time.as_secs() + 2)?;
        set(Resource::RLIMIT_CORE, 0)?;
        table::die_with_parent()
    };
    // SAFETY: the hook only makes system calls. It takes no lock and allocates nothing.
    unsafe { command.pre_exec(hook) };
}

pub fn stopping_signals() -> impl Iterator<Item = i32> {
    // `nohup` works by ignoring a signal, and that has to stay so.
    [SIGINT, SIGQUIT, SIGTERM].into_iter().chain(unless_ignored(SIGHUP))
}

pub fn suspending_signal() -> Option<i32> {
    unless_ignored(SIGTSTP)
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
