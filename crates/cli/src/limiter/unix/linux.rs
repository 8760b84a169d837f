//! The processes in `/proc`. `tally` adopts orphans here, so even a daemon stays its descendant.

mod launcher;
mod confinement;

use super::Process;
use anyhow::{Context, Result};
pub use launcher::{launch_if_asked_to, spawn};
use nix::errno::Errno;
use nix::libc;
use nix::sys::prctl;
use nix::sys::wait::{Id, WaitPidFlag, waitid};
use procfs::process::{self, Stat, StatFlags, Task, all_processes};
use std::path::Path;
use std::time::Duration;

pub fn adopt_orphans() -> Result<()> {
    prctl::set_child_subreaper(true).context(
        "this system has no subreaper, which tally needs to stop a solution's processes; \
         under an emulator such as qemu-user, use a tally built for the real CPU",
    )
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

/// Whether any thread is on a core, or waiting for one.
pub fn is_ready(members: &[Process]) -> Option<bool> {
    let is_runnable = |thread: Task| thread.stat().is_ok_and(|stat| stat.state == 'R');
    Some(members.iter().flat_map(threads).any(is_runnable))
}

/// Resident bytes, with each page split among the processes that share it, as after a fork.
pub fn memory(members: &[Process]) -> u64 {
    match members {
        [alone] if alone.memory > 0 => alone.memory,
        _ => {
            // gVisor does not report shares, so there a shared page counts in each process.
            let has_shares = Path::new("/proc/self/smaps_rollup").exists();
            let bytes = |member: &Process| match has_shares {
                true => share_of_memory(member),
                false => Some(member.memory),
            };
            members.iter().filter(|member| !borrows_memory(member)).flat_map(bytes).sum()
        }
    }
}

/// Whether it runs in its parent's memory, as a child of `vfork` or `system` does until its `exec`.
/// Where the kernel will not compare the two, every child that has yet to `exec` is taken to.
#[allow(unsafe_code)]
fn borrows_memory(member: &Process) -> bool {
    const KCMP_VM: libc::c_long = 1;
    let flags = process::Process::new(member.pid as i32).and_then(|found| found.stat()?.flags());
    let [child, parent] = [member.pid, member.parent].map(|pid| pid as libc::c_long);
    // SAFETY: the call takes plain numbers, and touches no memory.
    let differ = || unsafe { libc::syscall(libc::SYS_kcmp, child, parent, KCMP_VM, 0, 0) } > 0;
    flags.is_ok_and(|flags| flags.contains(StatFlags::PF_FORKNOEXEC)) && !differ()
}

/// A main thread that has ended shows no memory, so this asks the first thread that does.
fn share_of_memory(member: &Process) -> Option<u64> {
    threads(member).find_map(|thread| {
        let rollup = process::Process::new(thread.tid).ok()?.smaps_rollup().ok()?;
        rollup.memory_map_rollup.iter().next()?.extension.map.get("Pss").copied()
    })
}

/// None, if it has just ended.
fn threads(member: &Process) -> impl Iterator<Item = Task> {
    let threads = process::Process::new(member.pid as i32).and_then(|found| found.tasks());
    threads.into_iter().flatten().flatten()
}
