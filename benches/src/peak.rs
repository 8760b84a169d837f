//! The CPU's peak vector rate, and the bound on the tower's time that follows from it.

/// The vector operations in one [`burst`].
pub const BURST: u64 = 32_000_000;

/// The operations that the plain kernel needs: three for each 32 towers, on a twelfth of them.
pub fn bound_operations(width: u32) -> f64 {
    2f64.powi(width as i32) / 12.0 / 32.0 * 3.0
}

/// Whether this CPU can run [`burst`].
pub fn is_available() -> bool {
    tally_core::tower::parts::Kernel::avx2().is_some()
}

/// Runs [`BURST`] byte compares and subtracts, all in registers. Panics without AVX2.
#[allow(unsafe_code)]
pub fn burst() {
    assert!(is_available(), "the bound is defined for AVX2, which this CPU lacks");
    // SAFETY: the CPU has AVX2. The loop touches no memory, and only registers that it declares.
    #[cfg(target_arch = "x86_64")]
    unsafe {
        std::arch::asm!(
            "2:",
            ".rept 4",
            "vpcmpeqb ymm0, ymm8, ymm9", "vpsubb ymm4, ymm4, ymm0",
            "vpcmpeqb ymm1, ymm8, ymm9", "vpsubb ymm5, ymm5, ymm1",
            "vpcmpeqb ymm2, ymm8, ymm9", "vpsubb ymm6, ymm6, ymm2",
            "vpcmpeqb ymm3, ymm8, ymm9", "vpsubb ymm7, ymm7, ymm3",
            ".endr",
            "dec rcx",
            "jnz 2b",
            "vzeroupper",
            inout("rcx") BURST / 32 => _,
            clobber_abi("C"),
        );
    }
}
