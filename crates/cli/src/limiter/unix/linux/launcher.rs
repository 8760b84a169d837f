//! Starts each program from a fresh copy of `tally`, the *launcher*.
//!
//! A process's peak memory starts at the size of the process that forked it, and `tally` grows
//! with what solutions print. The launcher is always the same size. It makes the program a child
//! of `tally` rather than its own, and ends.
//!
//! Through a pipe, `tally` learns the program's number, and then the error if it could not start.

use super::confinement::allow_writes_only_in;
use crate::limiter::unix::{KernelLimits, group};
use nix::errno::Errno;
use nix::fcntl::{FcntlArg::F_SETFD, FdFlag, fcntl};
use nix::libc;
use nix::sys::prctl;
use nix::sys::signal::Signal;
use nix::sys::wait::waitpid;
use nix::unistd::Pid;
use std::env;
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Write};
use std::os::fd::{AsRawFd, FromRawFd, RawFd};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{self, Command};

/// Called by this name, `tally` is the launcher. Its arguments are the pipe, the limits, the one
/// folder that may be written in, which is empty if any may, and the call.
const NAME: &str = "tally-launcher";

/// Starts a program as the leader of a new process group, and returns its number.
pub fn spawn(
    call: &[OsString],
    limits: KernelLimits,
    writable: Option<&Path>,
    configure: impl FnOnce(&mut Command),
) -> io::Result<u32> {
    let (reader, writer) = io::pipe()?;
    fcntl(&writer, F_SETFD(FdFlag::empty()))?;
    let mut launcher = Command::new("/proc/self/exe");
    let numbers = [writer.as_raw_fd() as u64, limits.stack, limits.cpu_seconds];
    launcher.arg0(NAME).args(numbers.map(|number| number.to_string()));
    launcher.arg(writable.unwrap_or(Path::new(""))).args(call);
    configure(&mut launcher);
    group::spawn_leader(&mut launcher)?.wait()?;
    drop(writer);

    let report = io::read_to_string(reader)?;
    match Vec::from_iter(report.split_whitespace().flat_map(str::parse::<i32>))[..] {
        [pid] => Ok(pid as u32),
        [pid, error] => {
            waitpid(Pid::from_raw(pid), None)?;
            Err(io::Error::from_raw_os_error(error))
        }
        _ => Err(io::Error::other("no process can be made")),
    }
}

/// If this process is the launcher, does its work and ends. Call it before any thread is started.
pub fn launch_if_asked_to() {
    let args: Vec<OsString> = env::args_os().collect();
    let number = |arg: &OsString| arg.to_str()?.parse::<u64>().ok();
    if let [name, pipe, stack, seconds, writable, program, rest @ ..] = &args[..]
        && name == NAME
        && let [Some(pipe), Some(stack), Some(cpu_seconds)] = [pipe, stack, seconds].map(number)
    {
        let launched = launch(
            Command::new(program).args(rest),
            KernelLimits { stack, cpu_seconds },
            (!writable.is_empty()).then_some(writable.as_ref()),
            pipe as RawFd,
        );
        process::exit(launched.map_or(1, |()| 0));
    }
}

#[allow(unsafe_code)]
fn launch(
    program: &mut Command,
    limits: KernelLimits,
    writable: Option<&Path>,
    pipe: RawFd,
) -> io::Result<()> {
    // SAFETY: `spawn` left this descriptor open for the launcher, and nothing else here uses it.
    let mut report = unsafe { File::from_raw_fd(pipe) };
    fcntl(&report, F_SETFD(FdFlag::FD_CLOEXEC))?;
    group::discard_pending_signals()?;
    limits.set()?;
    writable.map_or(Ok(()), allow_writes_only_in).map_err(io::Error::other)?;
    let (flags, none) = (libc::c_long::from(libc::CLONE_PARENT | libc::SIGCHLD), 0usize);
    // SAFETY: with no new stack and nothing shared this is a fork, and there is no other thread.
    if Errno::result(unsafe { libc::syscall(libc::SYS_clone, flags, none, none, none, none) })? > 0
    {
        return Ok(());
    }
    prctl::set_pdeathsig(Signal::SIGKILL)?;
    write!(report, "{} ", process::id())?;
    let error = program.process_group(0).exec();
    write!(report, "{}", error.raw_os_error().unwrap_or(libc::EINVAL))
}
