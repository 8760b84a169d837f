//! Turns the AVX-512 back end on if the compiler has its intrinsics, which came with Rust 1.89.

use std::env;
use std::process::Command;

fn main() {
    println!("cargo:rerun-if-changed=build.rs");
    let rustc = env::var_os("RUSTC").expect("cargo names its compiler");
    let version = Command::new(rustc).arg("--version").output().expect("the compiler runs").stdout;
    // Such as "rustc 1.95.0 (59807616e 2026-04-14)".
    let version = String::from_utf8_lossy(&version);
    let minor = version.split('.').nth(1).map(str::parse::<u32>);
    // "1.89.0-nightly" may be from before the intrinsics were made stable.
    let has_intrinsics = matches!(minor, Some(Ok(89..))) && !version.contains(" 1.89.0-");
    let is_x86_64 = env::var("CARGO_CFG_TARGET_ARCH").as_deref() == Ok("x86_64");
    if is_x86_64 && has_intrinsics {
        println!("cargo:rustc-cfg=avx512");
    }
}
