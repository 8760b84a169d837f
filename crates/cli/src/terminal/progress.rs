//! Progress on standard error. It shows only on a terminal, and clears itself.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// A bar with the time left, for `total` units of work.
pub fn bar(total: u64) -> ProgressBar {
    styled(ProgressBar::new(total), "{wide_bar} {percent:>3}%, {eta} left")
}

/// A label and a count of runs, for work whose end is not known.
pub fn counter(label: &'static str) -> ProgressBar {
    styled(ProgressBar::no_length(), "{msg}: {pos} runs").with_message(label)
}

fn styled(bar: ProgressBar, template: &str) -> ProgressBar {
    let style = ProgressStyle::with_template(template).expect("the template is well formed");
    bar.with_style(style).with_finish(ProgressFinish::AndClear)
}
