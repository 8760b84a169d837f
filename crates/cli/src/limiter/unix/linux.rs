//! The processes in `/proc`. `tally` adopts orphans here, so even a daemon stays its descendant.

use super::Process;
use anyhow::Result;
use nix::errno::Errno;
use nix::sys::prctl;
use nix::sys::signal::Signal;
use nix::sys::wait::{Id, WaitPidFlag, waitid};
use procfs::process::{self, Stat, all_processes};
use std::io;
use std::time::Duration;

pub fn adopt_orphans() -> io::Result<()> {
    Ok(prctl::set_child_subreaper(true)?)
}

pub fn die_with_parent() -> io::Result<()> {
    Ok(prctl::set_pdeathsig(Signal::SIGKILL)?)
}

/// Any stray has been adopted, so a look for children spares most runs the whole list.
pub fn may_have_strays(_members_seen: usize) -> bool {
    let peek = WaitPidFlag::WEXITED | WaitPidFlag::WNOHANG | WaitPidFlag::WNOWAIT;
    waitid(Id::All, peek) != Err(Errno::ECHILD)
}

pub fn list() -> Result<Vec<Process>> {
    let time = |ticks: u64| Duration::from_millis(ticks * 1000 / procfs::ticks_per_second());
    let row = |stat: Stat| Process {
        pid: stat.pid as u32,
        parent: stat.ppid as u32,
        started: stat.starttime,
        cpu: time(stat.utime + stat.stime),
        children_cpu: time((stat.cutime + stat.cstime) as u64),
        memory: stat.rss * procfs::page_size(),
    };
    // A process may end between the listing and the look at it.
    Ok(all_processes()?.filter_map(|found| found.ok()?.stat().ok()).map(row).collect())
}

/// Resident bytes, with each page split among the processes that share it, as after a fork.
pub fn memory(members: &[Process]) -> u64 {
    match members {
        [alone] if alone.memory > 0 => alone.memory,
        _ => members.iter().filter_map(share_of_memory).sum(),
    }
}

/// A main thread that has ended shows no memory, so this asks the first thread that does.
fn share_of_memory(member: &Process) -> Option<u64> {
    let mut threads = process::Process::new(member.pid as i32).ok()?.tasks().ok()?.flatten();
    threads.find_map(|thread| {
        let rollup = process::Process::new(thread.tid).ok()?.smaps_rollup().ok()?;
        rollup.memory_map_rollup.iter().next()?.extension.map.get("Pss").copied()
    })
}
