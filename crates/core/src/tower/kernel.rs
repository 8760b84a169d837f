//! The innermost loop: counts the bytes where `row + top == target`, modulo 256.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod portable;
#[cfg(test)]
mod tests;

use super::schedule::Pass;

/// The bytes in a row: two targets of this size stay in eight AVX2 registers.
pub const LANES: usize = 128;

/// The rows in a block: 16 KB stays in the L1 cache.
pub const ROWS: usize = 128;

/// One byte for each of some W arms.
#[derive(Clone, Copy, Debug)]
#[repr(align(64))]
pub struct Row(pub [u8; LANES]);

/// An implementation of the innermost loop that this CPU can run.
#[derive(Clone, Copy, Debug)]
pub struct Kernel(Backend);

#[derive(Clone, Copy, Debug)]
enum Backend {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2(avx2::Avx2),
}

impl Kernel {
    /// The fastest kernel for this CPU.
    pub fn fastest() -> Self {
        Kernel::avx2().unwrap_or_else(Kernel::portable)
    }

    /// The kernel in safe Rust, which runs anywhere.
    pub fn portable() -> Self {
        Kernel(Backend::Portable)
    }

    /// The AVX2 kernel, if this is an x86-64 CPU that has those instructions.
    pub fn avx2() -> Option<Self> {
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = avx2::Avx2::detect() {
            return Some(Kernel(Backend::Avx2(avx2)));
        }
        None
    }

    /// Counts the matches of a block of rows with each pair of targets.
    pub(super) fn count(self, rows: &[Row; ROWS], targets: &[[Row; 2]], passes: &[Pass]) -> u64 {
        match self.0 {
            Backend::Portable => portable::count(rows, targets, passes),
            #[cfg(target_arch = "x86_64")]
            Backend::Avx2(avx2) => avx2.count(rows, targets, passes),
        }
    }
}
