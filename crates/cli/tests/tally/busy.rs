//! Verdicts on a machine whose cores are taken.

use crate::desk::Desk;
use crate::{MISTAKES, assert_says};
use std::fs;
use std::process::{Child, Command};
use tally_testkit::Run;

/// Programs that spin on one core, until this is dropped.
struct Crowd {
    core: String,
    spinners: Vec<Child>,
}

impl Crowd {
    fn of(size: usize) -> Self {
        let status = fs::read_to_string("/proc/self/status").unwrap();
        let cores = status.split_once("Cpus_allowed_list:").unwrap().1.trim_start();
        let core: String = cores.chars().take_while(char::is_ascii_digit).collect();
        let spin =
            |_| Command::new("taskset").args(["-c", &core, &MISTAKES, "unruly", "loop"]).spawn();
        let spinners = (0..size).map(spin).collect::<Result<_, _>>().unwrap();
        Crowd { core, spinners }
    }

    /// Judges a habit on the crowded core. At a niceness of 19 it weighs a seventieth of a spinner.
    fn judge(&self, flags: &[&str], niceness: &str, habit: &str) -> Run {
        let call =
            ["--", "nice", "-n", niceness, "taskset", "-c", &self.core, &MISTAKES, "unruly", habit];
        Desk::new().judge(&[flags, &call].concat())
    }
}

impl Drop for Crowd {
    fn drop(&mut self) {
        for spinner in &mut self.spinners {
            spinner.kill().and_then(|()| spinner.wait()).unwrap();
        }
    }
}

#[test]
#[ignore = "slow: make test-slow"]
fn waiting_for_a_core_is_not_the_solutions_time() {
    // With a twentieth of a core the work takes 3 s, and the wall clock allows 2.8.
    let crowd = Crowd::of(19);
    let limit = ["--time-limit", "0.4"];
    assert_says(&crowd.judge(&limit, "0", "work-for-150-ms"), 0, "Accepted on 1 of 1");
    assert_says(&crowd.judge(&limit, "0", "sleep"), 1, "(stopped by the wall clock after 2.8s)");
}

#[test]
#[ignore = "needs gcc: make test-slow"]
fn a_starved_run_ends_and_the_load_is_named() {
    let crowd = Crowd::of(3);
    let starved = |flags: &[&str]| {
        crowd.judge(&[&["--time-limit", "0.1"], flags].concat(), "19", "work-for-150-ms")
    };
    let run = starved(&[]);
    assert_says(&run, 1, "MB  1 (stopped by the wall clock on a busy machine)\n");
    assert_says(&run, 1, "\n\nThe machine was busy");
    assert!(!run.stdout.contains("loop"), "{run:?}");
    assert_says(&starved(&["--json"]), 1, r#","busy_machine":true}],"#);

    let spins_meekly = format!(
        "#define _GNU_SOURCE\n#include <sched.h>\n#include <unistd.h>\ncpu_set_t cores;\n\
         int main() {{ CPU_SET({}, &cores); nice(19); sched_setaffinity(0, sizeof cores, &cores); for (;;); }}",
        crowd.core
    );
    let desk = Desk::new();
    desk.put("a.c", spins_meekly);
    desk.put("b.txt", "");
    let class = desk.judge(&["--time-limit", "0.1", "a.c", "b.txt"]);
    assert_says(&class, 1, "\na.c: The machine was busy");
}
