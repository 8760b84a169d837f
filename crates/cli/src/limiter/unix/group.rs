//! Starts a child in a process group of its own, so that Ctrl-C and Ctrl-Z reach `tally` alone.
//!
//! A new child is in its parent's group for a moment. Ctrl-C would kill it there, and Ctrl-Z would
//! stop it before its `exec`, with `tally` waiting for that forever. So it is born with every
//! signal blocked, and discards those that arrived before it lets any in.

use nix::sys::signal::{SaFlags, SigAction, SigHandler, SigSet, SigmaskHow, Signal, sigaction};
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
pub fn discard_pending_signals() -> io::Result<()> {
    let is_catchable = |&kind: &Signal| kind != Signal::SIGKILL && kind != Signal::SIGSTOP;
    Signal::iterator().filter(is_catchable).try_for_each(discard)?;
    Ok(SigSet::empty().thread_set_mask()?)
}

/// Ignoring a signal for a moment discards it.
#[allow(unsafe_code)]
fn discard(kind: Signal) -> nix::Result<()> {
    let ignore = SigAction::new(SigHandler::SigIgn, SaFlags::empty(), SigSet::empty());
    // SAFETY: the one handler that this installs was installed before, with the same flags.
    unsafe { sigaction(kind, &sigaction(kind, &ignore)?) }.map(drop)
}

#[cfg(test)]
mod tests {
    use super::*;

    extern "C" fn do_nothing(_: i32) {}

    #[test]
    #[allow(unsafe_code)]
    fn a_handler_keeps_its_flags() {
        let handler = SigHandler::Handler(do_nothing);
        let action = SigAction::new(handler, SaFlags::SA_ONSTACK, SigSet::empty());
        // SAFETY: the handler does nothing.
        let install = || unsafe { sigaction(Signal::SIGUSR1, &action) }.unwrap();
        install();
        discard(Signal::SIGUSR1).unwrap();
        assert!(install().flags().contains(SaFlags::SA_ONSTACK));
    }
}
