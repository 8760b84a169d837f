//! The ways in which judges compile and run a submission.

use anyhow::{Context, Error, Result, anyhow, ensure};
use std::env;
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};
use tally_bundle::Rustc;
use tally_cases::testdata::Sample;

/// A compiler call with its name.
pub struct Setup {
    pub name: String,
    rustc: Rustc,
}

impl Setup {
    fn new(name: &str, rustc: &str, flags: &str, emulator: &str) -> Self {
        let [name, compiler, flags, emulator] = [name, rustc, flags, emulator].map(String::from);
        Setup { name, rustc: Rustc { compiler, flags, emulator } }
    }

    /// Bare `rustc -O`.
    pub fn plain() -> Self {
        Setup::new("rustc -O", "rustc", "-O", "")
    }

    /// Every setup that is promised. Fails at once if one of their tools is missing.
    pub fn all() -> Result<Vec<Self>> {
        let old = rustc_1_63()?;
        let mut setups = Vec::new();
        for edition in [2015, 2018, 2021, 2024] {
            let flags = format!("-O -D warnings --edition {edition}");
            setups.push(Setup::new(&format!("edition {edition}"), "rustc", &flags, ""));
            if edition < 2024 {
                setups.push(Setup::new(
                    &format!("rustc 1.63, edition {edition}"),
                    &old,
                    &flags,
                    "",
                ));
            }
        }
        setups.push(Setup::new("opt-level 0", "rustc", "-D warnings -C opt-level=0", ""));

        output_of("qemu-x86_64-static", "--version", "qemu-user-static")?;
        let nehalem = "qemu-x86_64-static -cpu Nehalem";
        setups.push(Setup::new("x86-64 without AVX2", "rustc", "-O -D warnings", nehalem));

        for (cpu, qemu, debian) in [("i686", "i386", "i386"), ("aarch64", "aarch64", "arm64")] {
            let (target, gcc) =
                (format!("{cpu}-unknown-linux-gnu"), format!("{cpu}-linux-gnu-gcc"));
            let hint = format!("gcc-{cpu}-linux-gnu and libc6-dev-{debian}-cross");
            output_of(&gcc, "--version", &hint)?;
            require_std(&old, &target, &format!("libstd-rust-dev:{debian}"))?;
            // A static program needs no foreign loader.
            let flags = format!(
                "-O -D warnings --target {target} -C linker={gcc} -C target-feature=+crt-static"
            );
            setups.push(Setup::new(cpu, &old, &flags, &format!("qemu-{qemu}-static")));
        }
        Ok(setups)
    }

    /// A Windows build. `.ci/systems` starts the Wine that runs it.
    pub fn wine() -> Result<Self> {
        let (old, target) = (rustc_1_63()?, "x86_64-pc-windows-gnu");
        require_std(&old, target, "libstd-rust-dev-windows")?;
        Ok(Setup::new("Wine", &old, &format!("-O -D warnings --target {target}"), "wine"))
    }

    /// Compiles the `source` of `file` and runs it on the samples. Returns each one's time, a
    /// millisecond or so too high.
    pub fn check(&self, file: &str, source: &str, samples: &[Sample]) -> Result<Vec<Duration>> {
        let place = || format!("{file}, {}", self.name);
        let program = self.rustc.compile(source).with_context(place).map_err(with_the_rules)?;
        let run = |sample: &Sample| {
            let start = Instant::now();
            sample.check(program.command()).with_context(place).map(|()| start.elapsed())
        };
        samples.iter().map(run).collect()
    }
}

/// Cargo may well build sources that make no submission, so this says where to learn why.
pub fn with_the_rules(cause: Error) -> Error {
    let rules = r#"See "Code that goes into a submission" in docs/development.md."#;
    anyhow!("{}\n{rules}", format!("{cause:#}").trim_end())
}

fn rustc_1_63() -> Result<String> {
    let old = env::var("RUSTC_1_63").unwrap_or_else(|_| "/usr/bin/rustc".to_string());
    let hint = "Debian 12's rustc, or set RUSTC_1_63 to a rustc 1.63";
    let version = output_of(&old, "--version", hint)?;
    ensure!(version.starts_with("rustc 1.63."), "{old} is {}; install {hint}", version.trim());
    Ok(old)
}

fn require_std(rustc: &str, target: &str, package: &str) -> Result<()> {
    let std = output_of(rustc, &format!("--print target-libdir --target {target}"), "rustc")?;
    ensure!(Path::new(std.trim()).is_dir(), "{rustc} has no std for {target}; install {package}");
    Ok(())
}

fn output_of(tool: &str, args: &str, package: &str) -> Result<String> {
    let output = Command::new(tool).args(args.split(' ')).output();
    let output = output.with_context(|| format!("cannot run {tool}; install {package}"))?;
    Ok(String::from_utf8(output.stdout)?)
}
