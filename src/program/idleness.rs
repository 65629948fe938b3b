//! Telling a process that is stuck from one that is slow, or that is waiting for a CPU on a busy machine.

use std::time::Duration;

use super::confine::Usage;
use crate::facts::Idle;

/// A process that sleeps between signs of life may do so for this many times its patience, in all.
const NAPS: u32 = 20;

/// When a process is given up on, short of its limit on CPU time. A busy machine brings none of these nearer.
#[derive(Clone, Copy)]
pub struct Patience {
    /// For a process that is blocked, and not merely waiting for a CPU.
    pub asleep: Duration,
    /// The CPU time for which it may neither draw nor print.
    pub silent: Option<Duration>,
    /// In bytes.
    pub output: usize,
}

pub struct Idleness {
    patience: Patience,
    cpu_limit: Duration,
    /// Since its last message, and in all.
    asleep: Duration,
    asleep_in_all: Duration,
    /// Its CPU time when it was last heard from. `None` until the next look.
    cpu_when_heard: Option<Duration>,
    is_silence_expected: bool,
}

/// How long a process that has this much CPU time may last, where nothing tells whether it is asleep.
pub fn wall_limit(cpu: Duration) -> Duration {
    2 * cpu + Duration::from_secs(5)
}

impl Idleness {
    pub fn new(patience: Patience, cpu_limit: Duration) -> Self {
        let (asleep, asleep_in_all) = (Duration::ZERO, Duration::ZERO);
        Self { patience, cpu_limit, asleep, asleep_in_all, cpu_when_heard: None, is_silence_expected: false }
    }

    /// It may have been asleep only until nqueens answered it.
    pub fn hear_message(&mut self) {
        (self.asleep, self.cpu_when_heard, self.is_silence_expected) = (Duration::ZERO, None, false);
    }

    pub fn hear_output(&mut self) {
        self.cpu_when_heard = None;
    }

    pub fn expect_silence(&mut self) {
        self.is_silence_expected = true;
    }

    /// Says how it is stuck, if it is. `waited` is the time since the last look.
    pub fn look(&mut self, usage: Option<Usage>, waited: Duration) -> Option<Idle> {
        let Some(Usage { is_asleep, cpu }) = usage else {
            self.asleep_in_all += waited;
            let limit = wall_limit(self.cpu_limit).max(self.patience.asleep);
            return (self.asleep_in_all > limit).then_some(Idle::Asleep { seconds: limit.as_secs() });
        };
        if is_asleep {
            self.asleep += waited;
            self.asleep_in_all += waited;
        }
        if self.asleep > self.patience.asleep || self.asleep_in_all > NAPS * self.patience.asleep {
            return Some(Idle::Asleep { seconds: self.patience.asleep.as_secs() });
        }
        let silent = cpu.saturating_sub(*self.cpu_when_heard.get_or_insert(cpu));
        let limit = self.patience.silent.filter(|&limit| silent > limit && !self.is_silence_expected)?;
        Some(Idle::Silent { seconds: limit.as_secs() })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SECOND: Duration = Duration::from_secs(1);

    #[test]
    fn only_sleep_and_silent_work_count_and_a_wait_for_the_cpu_does_not() {
        let new = || Idleness::new(Patience { asleep: 3 * SECOND, silent: Some(10 * SECOND), output: 0 }, SECOND);
        let usage = |is_asleep, seconds| Some(Usage { is_asleep, cpu: seconds * SECOND });
        let mut starved = new();
        assert!((0..1000).all(|_| starved.look(usage(false, 1), SECOND).is_none()));

        let mut blocked = new();
        assert_eq!((1..9).find(|_| blocked.look(usage(true, 0), SECOND).is_some()), Some(4));

        let mut spinning = new();
        assert_eq!((0..99).find(|&seconds| spinning.look(usage(false, seconds), SECOND).is_some()), Some(11));

        let mut skipping = new();
        skipping.expect_silence();
        assert!((0..99).all(|seconds| skipping.look(usage(false, seconds), SECOND).is_none()));
    }
}
