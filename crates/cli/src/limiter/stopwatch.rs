//! The wall clock of one run. Time spent waiting for a core is not the program's.

use super::{Breach, Limits};
use std::time::Duration;

/// Every run has to end, so one that gets less than this part of a core is given up on.
const SMALLEST_SHARE: u32 = 40;

/// Where the system does not tell, a program is taken to want a core for this long after using one.
const RECENTLY: Duration = Duration::from_secs(1);

#[derive(Default)]
pub struct Stopwatch {
    age: Duration,
    /// The part of its age in which it had a core, or wanted one.
    ready: Duration,
    cpu: Duration,
    /// Its age when its CPU time last rose.
    last_worked: Option<Duration>,
}

impl Stopwatch {
    /// The program's age at the last sample.
    pub fn age(&self) -> Duration {
        self.age
    }

    /// Takes a sample, which stands for all the time since the one before.
    pub fn advance(&mut self, age: Duration, cpu: Duration, is_ready: Option<bool>) {
        if cpu > self.cpu {
            self.last_worked = Some(age);
        }
        let worked_recently = self.last_worked.is_some_and(|then| age < then + RECENTLY);
        if is_ready.unwrap_or(worked_recently) {
            self.ready += age - self.age;
        }
        (self.age, self.cpu) = (age, cpu);
    }

    pub fn breach(&self, limits: Limits) -> Option<Breach> {
        let (allowed, waited) = (limits.wall_time(), self.ready.saturating_sub(self.cpu));
        let is_over = self.age > allowed + waited.min(SMALLEST_SHARE * limits.time);
        is_over.then_some(if waited > allowed / 2 { Breach::Starved } else { Breach::WallTime })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The second in which a program with a limit of 1 s is stopped, and why. `cpu_at` and the
    /// ages are in milliseconds.
    fn ending(cpu_at: fn(u64) -> u64, is_ready: Option<bool>) -> (u64, Breach) {
        let limits = Limits { time: Duration::from_secs(1), memory: 1, output: 1, files: 1 };
        let mut stopwatch = Stopwatch::default();
        let stopped = (20..100_000).step_by(20).find_map(|age| {
            let [age, cpu] = [age, cpu_at(age)].map(Duration::from_millis);
            stopwatch.advance(age, cpu, is_ready);
            let breach = (cpu > limits.time).then_some(Breach::Time).or(stopwatch.breach(limits));
            Some((age.as_secs(), breach?))
        });
        stopped.expect("every run ends")
    }

    #[test]
    fn a_twentieth_of_a_core_is_enough_to_use_up_the_limit() {
        // Windows counts in steps of 16 ms.
        for is_ready in [Some(true), None] {
            assert_eq!(ending(|age| age / 320 * 16, is_ready), (20, Breach::Time));
        }
    }

    #[test]
    fn a_sleeper_is_stopped_on_time() {
        assert_eq!(ending(|_| 0, None), (4, Breach::WallTime));
        assert_eq!(ending(|age| age / 20, Some(false)), (4, Breach::WallTime));
        assert_eq!(ending(|age| age.min(500), None), (5, Breach::WallTime));
    }

    #[test]
    fn a_starved_run_ends_and_is_known_as_such() {
        assert_eq!(ending(|_| 0, Some(true)), (44, Breach::Starved));
        assert_eq!(ending(|age| age / 50, None), (44, Breach::Starved));
    }
}
