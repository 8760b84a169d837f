//! The CPU's peak vector rate, and the bound on the tower's time that follows from it.

use tally_core::tower::parts::Kernel;

/// The vector operations in one [`Peak::burst`].
pub const BURST: u64 = 32_000_000;

/// Vectors that this CPU has.
#[derive(Clone, Copy)]
pub struct Peak {
    is_avx512: bool,
}

impl Peak {
    /// AVX2's vectors, if the tower can use them here.
    pub fn avx2() -> Option<Self> {
        Kernel::avx2().map(|_| Peak { is_avx512: false })
    }

    /// AVX-512's vectors, if the tower can use them here.
    pub fn avx512() -> Option<Self> {
        Kernel::avx512().map(|_| Peak { is_avx512: true })
    }

    /// The operations that the innermost loop needs for a twelfth of the towers of a width.
    pub fn bound_operations(self, width: u32) -> f64 {
        // To compare five planes takes 5 or 9, and to add the result to the count takes 2 or 5.
        let (operations, lanes) = if self.is_avx512 { (7.0, 512.0) } else { (14.0, 256.0) };
        2f64.powi(width as i32) / 12.0 / lanes * operations
    }

    /// Runs [`BURST`] XORs, all in registers.
    #[allow(unsafe_code)]
    pub fn burst(self) {
        #[cfg(target_arch = "x86_64")]
        macro_rules! repeat {
            ($instruction:literal) => {
                // SAFETY: a `Peak` exists only if the CPU has its vectors. The loop touches no
                // memory, and only registers that it declares.
                unsafe {
                    std::arch::asm!(
                        "2:",
                        ".rept 4",
                        ".irp n, 0, 1, 2, 3, 4, 5, 6, 7",
                        $instruction,
                        ".endr",
                        ".endr",
                        "dec rcx",
                        "jnz 2b",
                        "vzeroupper",
                        inout("rcx") BURST / 32 => _,
                        clobber_abi("C"),
                    )
                }
            };
        }
        #[cfg(target_arch = "x86_64")]
        if self.is_avx512 {
            repeat!(r"vpxorq zmm\n, zmm8, zmm9");
        } else {
            repeat!(r"vpxor ymm\n, ymm8, ymm9");
        }
    }
}
