//! Chooses the instructions for the innermost loop, by what the CPU has.

pub mod portable;
#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
mod avx2;
#[cfg(avx512)]
#[allow(unsafe_code)]
#[clippy::msrv = "1.89"]
mod avx512;

use self::portable::Portable;
use super::matches;
use super::panel::Panel;
use super::vector::Vector;
use std::fmt;

/// An implementation of the innermost loop that this CPU can run.
#[derive(Clone, Copy)]
pub struct Kernel {
    /// The shortest plane that it takes, in words.
    pub(super) words: usize,
    /// Counts a panel's matches.
    pub(super) count: fn(&Panel<'_>) -> u64,
}

impl Kernel {
    /// The fastest kernel for this CPU.
    pub fn fastest() -> Self {
        #[cfg(avx512)]
        if let Some(kernel) = Kernel::avx512() {
            return kernel;
        }
        Kernel::avx2().unwrap_or_else(Kernel::portable)
    }

    /// The kernel in safe Rust, which runs anywhere.
    pub fn portable() -> Self {
        Kernel { words: Portable::WORDS, count: matches::count::<Portable> }
    }

    /// The AVX2 kernel, if this is an x86-64 CPU that has those instructions.
    pub fn avx2() -> Option<Self> {
        #[cfg(target_arch = "x86_64")]
        if let Some(kernel) = avx2::detect() {
            return Some(kernel);
        }
        None
    }

    /// The AVX-512 kernel, if this is an x86-64 CPU that has those instructions, and cargo built
    /// this crate with Rust 1.89 or later.
    pub fn avx512() -> Option<Self> {
        #[cfg(avx512)]
        if let Some(kernel) = avx512::detect() {
            return Some(kernel);
        }
        None
    }
}

/// Rust 1.63 cannot derive this for a function that takes references.
impl fmt::Debug for Kernel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Kernel { .. }")
    }
}
