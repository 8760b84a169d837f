//! A few of each suite's cases, for the tests that need no more. A run costs some milliseconds.

use crate::{MISTAKES, tally, write};
use tally_testkit::Run;

/// Each is an input and its answer. The small ones can be listed, and free dice number 24^n.
fn cases(problem: &str) -> &'static [(&'static str, &'static str)] {
    match problem {
        "mines" => &[
            ("2\n1 1", "2"),
            ("2\n0 0", "1"),
            ("1\n0", "1"),
            ("2\n2 2", "1"),
            ("1\n2", "0"),
            ("3\n0 2 2", "0"),
            ("3\n0 0 1", "0"),
        ],
        "tower" => &[("1 2", "3"), ("2 1", "0"), ("3 3", "4")],
        _ => &[
            ("1 0", "24"),
            ("2 0", "576"),
            ("2 1\n1 2", "544"),
            ("3 1\n1 1", "13056"),
            ("3 1\n1 4", "12416"),
            ("7 0", "586471396"),
            ("9 0", "807521737"),
            ("30 0", "987178826"),
            ("1000000000 0", "933979941"),
        ],
    }
}

/// Judges `mistakes`, with the words of `solution`, on these cases in order.
pub fn judged_on(problem: &str, cases: &[(&str, &str)], flags: &[&str], solution: &str) -> Run {
    let folder = tempfile::tempdir().unwrap();
    for (number, (input, answer)) in cases.iter().enumerate() {
        write(folder.path(), &format!("{number}.in"), input);
        write(folder.path(), &format!("{number}.out"), answer);
    }
    let call = ["judge", problem, "--cases", folder.path().to_str().unwrap()];
    tally(&[&call, flags, &["--", &MISTAKES], &Vec::from_iter(solution.split(' '))].concat())
}

/// The same on a few cases of the problem whose name starts `solution`. Time is no object.
pub fn judged_on_a_few(solution: &str) -> Run {
    let problem = solution.split(' ').next().unwrap();
    judged_on(problem, cases(problem), &["--time-limit=20"], solution)
}
