//! The innermost loop: counts the bytes where `probe + top == target`, modulo 256.

mod portable;
#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
mod avx2;
#[cfg(test)]
mod tests;

use super::schedule::Pass;
use std::fmt;

/// The W arms in a batch: two targets of this size stay in eight AVX2 registers.
pub const LANES: usize = 128;

/// The probes in a block: 16 KB stays in the L1 cache.
pub const PROBES: usize = 128;

/// One byte for each of some W arms.
#[derive(Clone, Copy, Debug)]
#[repr(align(64))]
pub struct Lanes(pub [u8; LANES]);

/// Counts the matches of a block of probes with each pair of targets.
type Count = fn(&[Lanes; PROBES], &[[Lanes; 2]], &[Pass]) -> u64;

/// An implementation of the innermost loop that this CPU can run.
#[derive(Clone, Copy)]
pub struct Kernel {
    pub(super) count: Count,
}

impl Kernel {
    /// The fastest kernel for this CPU.
    pub fn fastest() -> Self {
        Kernel::avx2().unwrap_or_else(Kernel::portable)
    }

    /// The kernel in safe Rust, which runs anywhere.
    pub fn portable() -> Self {
        Kernel { count: portable::count }
    }

    /// The AVX2 kernel, if this is an x86-64 CPU that has those instructions.
    pub fn avx2() -> Option<Self> {
        #[cfg(target_arch = "x86_64")]
        if let Some(count) = avx2::detect() {
            return Some(Kernel { count });
        }
        None
    }
}

/// Rust 1.63 cannot derive this for a function that takes references.
impl fmt::Debug for Kernel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Kernel").finish_non_exhaustive()
    }
}
