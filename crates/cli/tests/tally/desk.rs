//! A user's folder, with a solution in it.

use crate::TALLY;
use std::ffi::OsStr;
use std::fs;
use std::path::Path;
use tally_testkit::{Program, Run};
use tempfile::TempDir;

/// Holds the sample of mines, whose answer is 2, in `data`.
pub struct Desk(TempDir);

impl Desk {
    pub fn new() -> Self {
        let desk = Desk(TempDir::with_prefix("我的 桌面").unwrap());
        desk.put("data/1.in", "2\n1 1\n");
        desk.put("data/1.out", "2\n");
        desk
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn put(&self, name: impl AsRef<Path>, contents: impl AsRef<[u8]>) {
        let path = self.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }

    pub fn files(&self) -> usize {
        fs::read_dir(self.path()).unwrap().count()
    }

    /// Judges the sample from this folder. Time is no object, unless `args` sets a limit.
    pub fn judge_in(&self, environment: &[(&str, &str)], args: &[impl AsRef<OsStr>]) -> Run {
        let mut tally = Program(&[*TALLY, "judge", "mines", "--cases", "data"]).command();
        if args.iter().all(|word| word.as_ref() != "--time-limit") {
            tally.args(["--time-limit", "20"]);
        }
        tally.args(args).current_dir(self.path()).envs(environment.iter().copied());
        Run::of(tally, "")
    }

    pub fn judge(&self, args: &[&str]) -> Run {
        self.judge_in(&[], args)
    }

    /// Judges with a disk of its own as the temporary folder. A shell splits `args`.
    #[cfg(target_os = "linux")]
    pub fn judge_on_a_tmpfs(&self, mount_options: &str, args: &str) -> Run {
        let script = format!(
            r#"mkdir -p tmp && mount -t tmpfs -o {mount_options} none tmp &&
            TMPDIR=$PWD/tmp exec "$0" judge mines --cases data {args}"#
        );
        let call = ["unshare", "--map-root-user", "--mount", "sh", "-c", &script, *TALLY];
        let mut shell = Program(&call).command();
        shell.current_dir(self.path());
        Run::of(shell, "")
    }

    /// Judges with a shell script in the place of `tool`. The script's own PATH has the real one.
    #[cfg(unix)]
    pub fn judge_with(&self, tool: &str, script: &str, args: &[&str]) -> Run {
        use std::os::unix::fs::PermissionsExt;
        let tools = tempfile::tempdir().unwrap();
        let file =
            crate::write(tools.path(), tool, format!("#!/bin/sh\nPATH=${{PATH#*:}}\n{script}\n"));
        fs::set_permissions(file, fs::Permissions::from_mode(0o755)).unwrap();
        let path = format!("{}:{}", tools.path().to_str().unwrap(), std::env::var("PATH").unwrap());
        self.judge_in(&[("PATH", &path)], args)
    }
}

/// Judges one source file on a desk of its own, and checks that nothing is left beside it.
pub fn judge(name: &str, source: impl AsRef<[u8]>, flags: &[&str]) -> Run {
    let desk = Desk::new();
    desk.put(name, source);
    let run = desk.judge(&[&[name], flags].concat());
    assert_eq!(desk.files(), 2, "something is left beside {name}");
    run
}

/// 扫雷, as a Chinese Windows saves it.
pub const GBK: &[u8] = b"\xc9\xa8\xc0\xd7";
