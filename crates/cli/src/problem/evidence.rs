//! What a solution answered, and the readings of that which suit any problem.
//!
//! A reading says only what is true of the numbers. Small counts agree by chance, so one that
//! names a mistake has to fit the other small cases too.

/// One run of a solution.
pub struct Trial {
    /// The numbers of the input, or at least its first two.
    pub input: Vec<u64>,
    pub right: u64,
    pub reply: Reply,
}

#[derive(PartialEq, Eq)]
pub enum Reply {
    Right,
    /// What it printed instead.
    Wrong(String),
    /// It was right, but ended past its CPU time.
    Late,
    /// It was stopped for its CPU time.
    StillWorking,
    /// It slept until the wall clock stopped it.
    StillWaiting,
    /// A failure that says nothing of its counting, such as a crash.
    Other,
}

pub struct Evidence<'a> {
    /// The one to explain.
    pub failure: &'a Trial,
    /// All the runs, passed and failed, with `failure` among them.
    pub trials: &'a [Trial],
}

/// How a problem's inputs grow.
pub struct Scale {
    pub size: fn(&[u64]) -> u64,
    /// Up to this size, any method ends at once.
    pub tiny: u64,
    /// Above this size, a second fault such as an overflow may hide the first.
    pub small: u64,
    /// What to tell a solution that is too slow.
    pub method: &'static str,
}

impl Trial {
    pub fn passed(&self) -> bool {
        self.reply == Reply::Right
    }

    /// The whole number that it printed, right or wrong.
    pub fn number(&self) -> Option<i128> {
        match &self.reply {
            Reply::Right => Some(self.right.into()),
            Reply::Wrong(text) => text.parse().ok().filter(|&number| number != self.right.into()),
            _ => None,
        }
    }

    /// The numbers in a wrong output, such as 1 and 544 in `Case 1: 544.0`.
    fn numbers_among_text(&self) -> Vec<f64> {
        let Reply::Wrong(text) = &self.reply else { return Vec::new() };
        let pieces = text.split(|c: char| !c.is_ascii_digit() && !".eE+-".contains(c));
        let trimmed = pieces.map(|piece| {
            let piece = piece.trim_start_matches(['.', 'e', 'E']);
            piece.trim_end_matches(|c: char| !c.is_ascii_digit())
        });
        trimmed.flat_map(str::parse).collect()
    }
}

impl Evidence<'_> {
    pub fn failures(&self) -> impl Iterator<Item = &Trial> {
        self.trials.iter().filter(|trial| !trial.passed())
    }

    /// Whether the failure fits, and so does every small case that was answered, rightly or not.
    pub fn all_fit(&self, scale: &Scale, fits: impl Fn(&Trial) -> bool) -> bool {
        let counts = |trial: &&Trial| {
            matches!(trial.reply, Reply::Right | Reply::Wrong(_))
                && (scale.size)(&trial.input) <= scale.small
        };
        fits(self.failure) && self.trials.iter().filter(counts).all(fits)
    }

    /// The readings that need nothing of a problem but its scale.
    pub fn in_general(&self, scale: &Scale) -> Option<String> {
        self.extra_text(scale).or_else(|| self.endless(scale)).or_else(|| self.too_slow(scale))
    }

    /// The right number has to keep its place, counted from the start or from the end.
    fn extra_text(&self, scale: &Scale) -> Option<String> {
        let places = |trial: &Trial| -> Vec<isize> {
            let numbers = trial.numbers_among_text();
            let right = (0..).zip(&numbers).filter(|&(_, &number)| number == trial.right as f64);
            right.flat_map(|(place, _)| [place, place - numbers.len() as isize]).collect()
        };
        // An answer stands near an end of the output, however much is printed around it.
        let keeps = |place: &isize| {
            place.abs() <= 10
                && self.all_fit(scale, |trial| trial.passed() || places(trial).contains(place))
        };
        let right = self.failure.right;
        (places(self.failure).iter().any(keeps))
            .then(|| format!("The right number is there. Print only the number, as `{right}`."))
    }

    fn endless(&self, scale: &Scale) -> Option<String> {
        let Trial { input, reply, .. } = self.failure;
        let was_stopped = matches!(reply, Reply::StillWorking | Reply::StillWaiting);
        let ended_once = self.trials.iter().any(|trial| trial.passed() && trial.input == *input);
        (was_stopped && !ended_once && (scale.size)(input) <= scale.tiny).then(|| {
            "It runs out of time on a tiny input: it never ends, or it waits for more input.".into()
        })
    }

    fn too_slow(&self, scale: &Scale) -> Option<String> {
        let size = |trial: &Trial| (scale.size)(&trial.input);
        let is_slow = |trial: &&Trial| matches!(trial.reply, Reply::Late | Reply::StillWorking);
        let slow_from = self.failures().filter(is_slow).map(size).min()?;
        // On still larger inputs, a search may run out of stack before it runs out of time.
        let is_excused = |trial: &Trial| trial.reply == Reply::Other && size(trial) > slow_from;
        let passed = || self.trials.iter().filter(|trial| trial.passed()).map(size);
        // One that gets stuck on some inputs, and passes larger ones, is not slow.
        let are_larger = passed().min()?.max(scale.tiny) < slow_from
            && passed().max() <= self.failures().map(size).max();
        (are_larger && self.failures().all(|trial| is_slow(&trial) || is_excused(trial))).then(
            || {
                format!(
                    "It is right but too slow: it passed every case that it had time for.\n{}",
                    scale.method
                )
            },
        )
    }
}
