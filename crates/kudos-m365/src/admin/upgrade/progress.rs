//! How far an upgrade has come, and how long the rest may take.

use std::time::Duration;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// Counts lists.
    Lists,
    /// Counts the rows that have been searched for added thanks.
    Searching,
    /// Counts added thanks, one for each person on each card.
    Moving,
    /// Counts rows.
    Keying,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    pub stage: Stage,
    pub done: usize,
    pub of: usize,
}

/// Estimates what is left of a stage from how it has gone so far.
#[derive(Default)]
pub struct Pace {
    stage: Option<Stage>,
    /// How much was done at the stage's first report, and its time.
    start: Option<(usize, i64)>,
}

impl Progress {
    /// Staff go on sending, so `of` may turn out too low.
    pub(super) fn new(stage: Stage, done: usize, of: usize) -> Self {
        Self { stage, done, of: of.max(done) }
    }
}

impl Pace {
    /// Less than this says more about one request than about the rest.
    const SHORTEST_SAMPLE: i64 = 3000;

    /// `now` is in milliseconds. `None` until there is enough to go by.
    pub fn time_left(&mut self, progress: Progress, now: i64) -> Option<Duration> {
        if self.stage.replace(progress.stage) != Some(progress.stage) {
            self.start = None;
        }
        self.for_the_rest(progress.done, progress.of, now)
    }

    /// The same for work that has only one stage.
    pub fn for_the_rest(&mut self, done: usize, of: usize, now: i64) -> Option<Duration> {
        let (first, then) = *self.start.get_or_insert((done, now));
        let spent = Some(now - then).filter(|spent| *spent >= Self::SHORTEST_SAMPLE)? as u64;
        let [done, left] = [done.checked_sub(first)?, of - done];
        (spent * left as u64).checked_div(done as u64).map(Duration::from_millis)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_stage_is_estimated_by_its_own_pace() {
        let mut pace = Pace::default();
        let mut left = |stage, done, now| {
            pace.time_left(Progress::new(stage, done, 1000), now).map(|left| left.as_secs())
        };
        assert_eq!(left(Stage::Moving, 0, 50_000), None);
        assert_eq!(left(Stage::Moving, 0, 55_000), None);
        assert_eq!(left(Stage::Moving, 100, 60_000), Some(90));
        assert_eq!(left(Stage::Keying, 0, 100_000), None);
        assert_eq!(left(Stage::Keying, 100, 101_000), None);
        assert_eq!(left(Stage::Keying, 800, 108_000), Some(2));
        assert_eq!(left(Stage::Keying, 1001, 109_000), Some(0));
    }
}
