//! What a program may use, and what it has used.

use std::time::Duration;
use wait4::ResUse;

/// Every new thread reserves as much as the main stack may take, so that cannot be boundless.
const LARGEST_STACK: u64 = 1 << 30;

#[derive(Clone, Copy)]
pub struct Limits {
    /// CPU time, over all threads and processes.
    pub time: Duration,
    /// Bytes of resident memory.
    pub memory: u64,
    /// Bytes of output.
    pub output: u64,
    /// Bytes of all the files that it writes.
    pub files: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Breach {
    Time,
    WallTime,
    /// The wall clock too, but after so long a wait for a core that the load may be to blame.
    Starved,
    Memory,
    Output,
    Files,
}

#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub cpu: Duration,
    /// Resident bytes.
    pub memory: u64,
}

impl Limits {
    /// The stack may take all the memory, as on judges.
    pub fn stack(self) -> u64 {
        self.memory.min(LARGEST_STACK)
    }

    /// Says which limit ended a run.
    pub fn describe(self, breach: Breach) -> String {
        match breach {
            Breach::Time => format!("over {:?} of CPU time", self.time),
            Breach::WallTime => format!("stopped by the wall clock after {:?}", self.wall_time()),
            Breach::Starved => "stopped by the wall clock on a busy machine".to_string(),
            Breach::Memory => format!("over {} MB of memory", self.memory >> 20),
            Breach::Output => format!("over {} MB of output", self.output >> 20),
            Breach::Files => format!("over {} MB of files", self.files >> 20),
        }
    }

    /// A sleeper uses no CPU, so the clock stops it, with room to spare for a slow disk.
    pub(super) fn wall_time(self) -> Duration {
        2 * self.time + Duration::from_secs(2)
    }

    pub fn breach(self, usage: Usage) -> Option<Breach> {
        let memory = (usage.memory > self.memory).then_some(Breach::Memory);
        memory.or((usage.cpu > self.time).then_some(Breach::Time))
    }
}

impl Usage {
    /// Every measurement can miss something, so the larger of two is the truer.
    pub(super) fn max(self, other: Usage) -> Usage {
        Usage { cpu: self.cpu.max(other.cpu), memory: self.memory.max(other.memory) }
    }
}

impl From<ResUse> for Usage {
    fn from(ResUse { rusage, .. }: ResUse) -> Self {
        Usage { cpu: rusage.utime + rusage.stime, memory: rusage.maxrss }
    }
}
