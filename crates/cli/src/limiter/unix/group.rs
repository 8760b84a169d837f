//! Starts a child in a process group of its own, so that Ctrl-C and Ctrl-Z reach `tally` alone.
//!
//! A new child is in its parent's group for a moment. Ctrl-C would kill it there, and Ctrl-Z would
//! stop it before its `exec`, with `tally` waiting for that forever. So it is born with every
//! signal blocked, and discards those that arrived before it lets any in.

use nix::sys::signal::{SigHandler, SigSet, SigmaskHow, Signal, signal};
use std::io;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command};

/// The child has to call [`discard_pending_signals`]. Meanwhile `tally`'s other threads take its own.
pub fn spawn_leader(command: &mut Command) -> io::Result<Child> {
    let before = SigSet::all().thread_swap_mask(SigmaskHow::SIG_SETMASK)?;
    let child = command.process_group(0).spawn();
    before.thread_set_mask()?;
    child
}

/// Drops the signals that are waiting, and unblocks all. It only makes system calls, so it may
/// run after a fork.
#[allow(unsafe_code)]
pub fn discard_pending_signals() -> io::Result<()> {
    for kind in
        Signal::iterator().filter(|&kind| kind != Signal::SIGKILL && kind != Signal::SIGSTOP)
    {
        // Ignoring a signal discards it.
        // SAFETY: the one handler that this installs was installed before.
        unsafe { signal(kind, signal(kind, SigHandler::SigIgn)?) }?;
    }
    Ok(SigSet::empty().thread_set_mask()?)
}
