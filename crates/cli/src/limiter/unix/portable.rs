//! The processes as `sysinfo` sees them, for macOS. It cannot adopt orphans, so a process that
//! leaves its group and loses its parent before it is first seen is out of reach.
//!
//! Linux compiles this for its tests too.

use super::Process;
use anyhow::Result;
use std::time::Duration;
use sysinfo::{ProcessRefreshKind, ProcessesToUpdate, System};

#[cfg(not(target_os = "linux"))]
pub fn adopt_orphans() -> Result<()> {
    Ok(())
}

#[cfg(not(target_os = "linux"))]
#[allow(unsafe_code)]
pub fn spawn(
    call: &[std::ffi::OsString],
    limits: super::KernelLimits,
    _writable: Option<&std::path::Path>,
    configure: impl FnOnce(&mut std::process::Command),
) -> std::io::Result<u32> {
    use std::os::unix::process::CommandExt;
    let mut command = std::process::Command::new(&call[0]);
    configure(command.args(&call[1..]));
    // SAFETY: the hook only makes system calls. It takes no lock and allocates nothing.
    unsafe {
        command
            .pre_exec(move || super::group::discard_pending_signals().and_then(|()| limits.set()))
    };
    Ok(super::group::spawn_leader(&mut command)?.id())
}

/// Only Linux has a launcher.
#[cfg(not(target_os = "linux"))]
pub fn launch_if_asked_to() {}

/// The list does not tell of every thread.
#[cfg(not(target_os = "linux"))]
pub fn is_ready(_: &[Process]) -> Option<bool> {
    None
}

#[cfg(not(target_os = "linux"))]
pub fn may_have_strays(members_seen: usize) -> bool {
    members_seen > 1
}

pub fn list() -> Result<Vec<Process>> {
    let mut system = System::new()?;
    let wanted = ProcessRefreshKind::nothing().without_tasks().with_cpu().with_memory();
    system.refresh_processes_specifics(ProcessesToUpdate::All, true, wanted);
    let row = |process: &sysinfo::Process| Process {
        pid: process.pid().as_u32(),
        parent: process.parent().map_or(0, sysinfo::Pid::as_u32),
        started: process.start_time(),
        cpu: Duration::from_millis(process.accumulated_cpu_time()),
        children_cpu: Duration::ZERO,
        memory: process.memory(),
    };
    Ok(system.processes().values().map(row).collect())
}

pub fn memory(members: &[Process]) -> u64 {
    members.iter().map(|member| member.memory).sum()
}

#[cfg(test)]
mod tests {
    use super::*;
    use nix::sys::resource::{UsageWho, getrusage};
    use nix::sys::time::TimeValLike;
    use std::hint::black_box;

    #[test]
    fn this_process_is_listed_with_what_it_has_used() {
        let held = black_box(vec![1u8; 50 << 20]);
        while getrusage(UsageWho::RUSAGE_SELF).unwrap().user_time().num_milliseconds() < 100 {
            black_box(held.iter().max());
        }
        let mut found = list().unwrap();
        found.retain(|process| process.pid == std::process::id());
        assert_eq!(found[0].parent, std::os::unix::process::parent_id());
        assert!(found[0].cpu >= Duration::from_millis(80));
        assert!(memory(&found) >= held.len() as u64);
    }
}
