//! A user's folder, with a solution in it.

use crate::{TALLY, write};
use std::fs;
use std::path::Path;
use tally_testkit::{Program, Run};
use tempfile::TempDir;

/// Holds the sample of mines, whose answer is 2, in `data`.
pub struct Desk(TempDir);

impl Desk {
    pub fn new() -> Self {
        let desk = Desk(TempDir::with_prefix("我的 桌面").unwrap());
        fs::create_dir(desk.path().join("data")).unwrap();
        desk.put("data/1.in", "2\n1 1\n");
        desk.put("data/1.out", "2\n");
        desk
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn put(&self, name: &str, contents: impl AsRef<[u8]>) {
        write(self.path(), name, contents);
    }

    pub fn files(&self) -> usize {
        fs::read_dir(self.path()).unwrap().count()
    }

    /// Judges the sample from this folder. Time is no object, unless `args` sets a limit.
    pub fn judge_in(&self, environment: &[(&str, &str)], args: &[&str]) -> Run {
        let mut tally = Program(&[TALLY, "judge", "mines", "--cases", "data"]).command();
        if !args.contains(&"--time-limit") {
            tally.args(["--time-limit", "20"]);
        }
        tally.args(args).current_dir(self.path()).envs(environment.iter().copied());
        Run::of(tally, "")
    }

    pub fn judge(&self, args: &[&str]) -> Run {
        self.judge_in(&[], args)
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
