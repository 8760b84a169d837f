//! Windows: a program and all that it starts belong to a job object, which dies with `tally`.

use super::{Limits, Snapshot, Usage};
use anyhow::Result;
use signal_hook::consts::{SIGBREAK, SIGINT};
use std::ffi::OsString;
use std::os::windows::io::{AsRawHandle, HandleOrNull, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::path::Path;
use std::process::{self, Child, Command, ExitStatus};
use std::time::Duration;
use std::{io, ptr, thread};
use wait4::{ResUse, Wait4};
use win32job::utils::get_process_memory_info;
use win32job::{ExtendedLimitInfo, Job};
use windows_sys::Win32::Foundation::{HANDLE, NTSTATUS, STATUS_CONTROL_C_EXIT};
use windows_sys::Win32::System::Diagnostics::Debug::{
    SEM_FAILCRITICALERRORS, SEM_NOGPFAULTERRORBOX, SetErrorMode,
};
use windows_sys::Win32::System::JobObjects::{
    JOBOBJECT_BASIC_ACCOUNTING_INFORMATION, JobObjectBasicAccountingInformation,
    QueryInformationJobObject, TerminateJobObject,
};
use windows_sys::Win32::System::Threading::{
    CREATE_NEW_PROCESS_GROUP, CREATE_SUSPENDED, OpenProcess, PROCESS_QUERY_LIMITED_INFORMATION,
    PROCESS_VM_READ,
};

// std does not hand out a child's thread, which the documented `ResumeThread` would need.
#[allow(unsafe_code)]
#[link(name = "ntdll")]
unsafe extern "system" {
    fn NtResumeProcess(process: HANDLE) -> NTSTATUS;
}

pub struct Spawner(());

pub struct ProcessTree {
    first: Child,
    job: Job,
}

#[allow(unsafe_code)]
impl Spawner {
    pub fn new() -> Result<Self> {
        // Children inherit this, so a crash ends at once instead of waiting in a dialog box.
        // SAFETY: the call takes plain flags.
        unsafe { SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX) };
        Ok(Spawner(()))
    }

    pub fn start(
        &self,
        call: &[OsString],
        _: Limits,
        _writable: Option<&Path>,
        configure: impl FnOnce(&mut Command),
    ) -> Result<ProcessTree> {
        let mut command = Command::new(&call[0]);
        configure(command.args(&call[1..]));
        let job = Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?;
        // It starts nothing before it is in the job, and Ctrl-C goes to `tally` alone.
        let mut child =
            command.creation_flags(CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP).spawn()?;
        if let Err(cause) = job.assign_process(child.as_raw_handle() as isize) {
            child.kill()?;
            return Err(cause.into());
        }
        // SAFETY: `child` keeps the handle open.
        if unsafe { NtResumeProcess(child.as_raw_handle()) } < 0 {
            return Err(io::Error::other("it cannot be resumed").into());
        }
        Ok(ProcessTree { first: child, job })
    }
}

impl ProcessTree {
    /// How the first process ended, if it has.
    pub fn try_wait(&mut self) -> io::Result<Option<ResUse>> {
        self.first.try_wait4()
    }

    /// The CPU time so far, and the peak memory of those that are alive.
    pub fn sample(&mut self) -> Result<Snapshot> {
        let memory = self.job.query_process_id_list()?.into_iter().filter_map(peak_memory).sum();
        Ok(Snapshot { usage: Usage { cpu: self.cpu()?, memory }, is_ready: None })
    }

    pub fn suspend_with_tally(&self) -> Result<()> {
        suspend_tally()
    }

    /// Kills all that is left. Returns how the first process ended, and what all of them used.
    #[allow(unsafe_code)]
    pub fn finish(self, ending: Option<ResUse>) -> Result<(ExitStatus, Usage)> {
        // SAFETY: the job keeps its handle open.
        unsafe { TerminateJobObject(self.job.handle() as HANDLE, 1) };
        // The dying have to let go of their files.
        while !self.job.query_process_id_list()?.is_empty() {
            thread::sleep(Duration::from_millis(1));
        }
        let all = Usage { cpu: self.cpu()?, memory: 0 };
        let ending = ending.map_or_else(|| self.first.wait4(), Ok)?;
        Ok((ending.status, all.max(ending.into())))
    }

    /// `win32job` asks for these with the I/O counters, which Wine refuses.
    #[allow(unsafe_code)]
    fn cpu(&self) -> io::Result<Duration> {
        let mut totals = JOBOBJECT_BASIC_ACCOUNTING_INFORMATION::default();
        let (job, class) = (self.job.handle() as HANDLE, JobObjectBasicAccountingInformation);
        let (place, size) = ((&raw mut totals).cast(), size_of_val(&totals) as u32);
        // SAFETY: the job keeps its handle open, and `place` has the type and size of that class.
        if unsafe { QueryInformationJobObject(job, class, place, size, ptr::null_mut()) } == 0 {
            return Err(io::Error::last_os_error());
        }
        Ok(Duration::from_nanos(100 * (totals.TotalUserTime + totals.TotalKernelTime) as u64))
    }
}

#[allow(unsafe_code)]
fn peak_memory(pid: usize) -> Option<u64> {
    let access = PROCESS_QUERY_LIMITED_INFORMATION | PROCESS_VM_READ;
    // SAFETY: the call takes plain numbers, and returns either null or a handle that is ours.
    let process = unsafe { HandleOrNull::from_raw_handle(OpenProcess(access, 0, pid as u32)) };
    let process = OwnedHandle::try_from(process).ok()?;
    let counters = get_process_memory_info(process.as_raw_handle() as isize).ok()?;
    Some(counters.peak_working_set_size as u64)
}

/// The linker decides the size of the stack.
pub fn largest_stack() -> Option<u64> {
    None
}

/// std deletes read-only files and folders here as it is.
pub fn unlock(_folder: &Path) -> io::Result<()> {
    Ok(())
}

/// Windows has no signals, and gives a stack overflow an exit code of its own.
pub fn is_segmentation_fault(_: ExitStatus) -> bool {
    false
}

pub fn stopping_signals() -> impl Iterator<Item = i32> {
    [SIGINT, SIGBREAK].into_iter()
}

pub fn suspending_signal() -> Option<i32> {
    None
}

/// Windows has no Ctrl-Z.
pub fn suspend_tally() -> Result<()> {
    Ok(())
}

/// Only Linux has a launcher.
pub fn launch_if_asked_to() {}

/// Ends the process as Ctrl-C does, or else quietly.
pub fn end_by(signal: Option<i32>) -> ! {
    process::exit(if signal.is_some() { STATUS_CONTROL_C_EXIT } else { 2 })
}
