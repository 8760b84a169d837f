//! Commands and linker flags that differ between systems. All of it compiles everywhere.

use std::env::consts::OS;
use std::process::Command;

/// The command that starts Python 3.
pub fn python() -> &'static str {
    // Windows ships a `python` and a `python3` that only point to the Microsoft Store.
    let works = |name: &&str| output_of(name, "--version").starts_with("Python 3");
    let found = cfg!(windows).then(|| ["python", "py"].into_iter().find(works));
    found.flatten().unwrap_or("python3")
}

/// gcc's flags for this system, with a stack of this many bytes where that is up to the linker.
pub fn gcc_flags(stack: u64) -> impl Iterator<Item = String> {
    // On Windows a program would load the first libstdc++ on the PATH, which may be another's.
    stack_flag(OS, stack).into_iter().chain(cfg!(windows).then(|| "-static".into()))
}

/// The flag for such a stack for rustc, which on Windows may have either of two linkers.
pub fn rustc_stack_flag(bytes: u64) -> Option<String> {
    let is_msvc = cfg!(windows) && output_of("rustc", "-vV").contains("windows-msvc");
    stack_flag(if is_msvc { "msvc" } else { OS }, bytes).map(|flag| format!("-Clink-arg={flag}"))
}

fn stack_flag(linker: &str, bytes: u64) -> Option<String> {
    match linker {
        "windows" => Some(format!("-Wl,--stack,{bytes}")),
        "msvc" => Some(format!("/STACK:{bytes}")),
        // Apple's linker takes hexadecimal, and no more than 512 MB.
        "macos" => Some(format!("-Wl,-stack_size,{:#x}", bytes.min(512 << 20))),
        _ => None,
    }
}

fn output_of(program: &str, flag: &str) -> String {
    let output = Command::new(program).arg(flag).output().map(|output| output.stdout);
    String::from_utf8_lossy(&output.unwrap_or_default()).into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_linker_gets_its_own_stack_flag() {
        assert_eq!(stack_flag("linux", 1 << 28), None);
        assert_eq!(stack_flag("windows", 1 << 28).unwrap(), "-Wl,--stack,268435456");
        assert_eq!(stack_flag("msvc", 1 << 28).unwrap(), "/STACK:268435456");
        assert_eq!(stack_flag("macos", 1 << 30).unwrap(), "-Wl,-stack_size,0x20000000");
    }
}
