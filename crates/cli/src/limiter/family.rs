//! Measures and stops a program together with every process that it started.
//!
//! `tally` adopts orphans, so even a daemon stays its descendant and can be found in `/proc`.

use anyhow::Result;
use nix::errno::Errno;
use nix::libc;
use nix::sys::prctl;
use nix::sys::signal::{Signal, kill, killpg};
use nix::sys::wait::{Id, WaitPidFlag, WaitStatus, waitid};
use nix::unistd::{Pid, getpid};
use procfs::process::{Process, Stat, all_processes};
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, ExitStatus};
use std::time::Duration;

#[derive(Clone, Copy)]
pub struct Usage {
    pub cpu: Duration,
    /// Resident bytes.
    pub memory: u64,
}

pub struct Family {
    /// Children that `tally` was started with, such as the `tee` in `> >(tee log)`.
    strangers: Vec<i32>,
}

impl Family {
    pub fn new() -> Result<Self> {
        prctl::set_child_subreaper(true)?;
        let strangers = Family { strangers: Vec::new() }.members()?;
        Ok(Family { strangers: strangers.iter().map(|process| process.pid).collect() })
    }

    /// The CPU time so far and the memory now, over all members.
    pub fn usage(&self) -> Result<Usage> {
        let members = self.members()?;
        let ticks = |stat: &Stat| stat.utime + stat.stime + (stat.cutime + stat.cstime) as u64;
        let ticks: u64 = members.iter().map(ticks).sum();
        let memory = match &members[..] {
            [alone] => alone.rss * procfs::page_size(),
            several => several.iter().filter_map(share_of_memory).sum(),
        };
        Ok(Usage { cpu: Duration::from_millis(ticks * 1000 / procfs::ticks_per_second()), memory })
    }

    /// Kills whatever still runs. Returns how `leader` ended, the total CPU time, and the peak
    /// memory of the largest member.
    pub fn stop(&self, leader: &Child) -> Result<(ExitStatus, Usage)> {
        // The group goes at one stroke, however fast it forks. It may be empty already.
        let _ = killpg(pid_of(leader), Signal::SIGKILL);
        let (status, mut total) = kill_and_reap(pid_of(leader))?;
        // Each round's deaths hand their children over to this process, for the next round.
        while peek(Id::All) != Err(Errno::ECHILD) {
            let mut children = self.members()?;
            children.retain(|process| process.ppid == getpid().as_raw());
            if children.is_empty() {
                break;
            }
            for child in children {
                let (_, usage) = kill_and_reap(Pid::from_raw(child.pid))?;
                total =
                    Usage { cpu: total.cpu + usage.cpu, memory: total.memory.max(usage.memory) };
            }
        }
        Ok((status, total))
    }

    fn members(&self) -> Result<Vec<Stat>> {
        // A process may end between the listing and the look at it.
        let mut others: Vec<Stat> =
            all_processes()?.filter_map(|found| found.ok()?.stat().ok()).collect();
        others.retain(|process| !self.strangers.contains(&process.pid));
        let mut members = Vec::new();
        let mut parents = vec![getpid().as_raw()];
        while let Some(parent) = parents.pop() {
            for child in others.extract_if(.., |process| process.ppid == parent) {
                parents.push(child.pid);
                members.push(child);
            }
        }
        Ok(members)
    }
}

/// Resident bytes, with each page split among the processes that share it, as after a fork.
fn share_of_memory(member: &Stat) -> Option<u64> {
    let rollup = Process::new(member.pid).ok()?.smaps_rollup().ok()?;
    rollup.memory_map_rollup.iter().next()?.extension.map.get("Pss").copied()
}

pub fn has_ended(child: &Child) -> bool {
    peek(Id::Pid(pid_of(child))) != Ok(WaitStatus::StillAlive)
}

/// Looks without reaping, which keeps the process's number from being given out again.
fn peek(id: Id<'_>) -> nix::Result<WaitStatus> {
    waitid(id, WaitPidFlag::WEXITED | WaitPidFlag::WNOHANG | WaitPidFlag::WNOWAIT)
}

fn pid_of(child: &Child) -> Pid {
    Pid::from_raw(child.id() as i32)
}

#[allow(unsafe_code)]
fn kill_and_reap(child: Pid) -> nix::Result<(ExitStatus, Usage)> {
    kill(child, Signal::SIGKILL)?;
    let mut status = 0;
    // SAFETY: `rusage` is all integers, so zeros are valid, and both pointers are to live locals.
    let used = unsafe {
        let mut used: libc::rusage = std::mem::zeroed();
        Errno::result(libc::wait4(child.as_raw(), &mut status, 0, &mut used))?;
        used
    };
    let time = |time: libc::timeval| Duration::new(time.tv_sec as u64, time.tv_usec as u32 * 1000);
    let usage = Usage {
        cpu: time(used.ru_utime) + time(used.ru_stime),
        memory: used.ru_maxrss as u64 * 1024,
    };
    Ok((ExitStatus::from_raw(status), usage))
}
