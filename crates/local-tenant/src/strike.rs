//! Which of the faults that are switched on strike a request.

use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use crate::exchange::{Reply, Request};
use crate::faults::{Fault, FaultKind};

/// The faults that strike one request: any delay and standing conditions, and at most one failure.
#[derive(Default)]
pub struct Strike {
    pub delay_milliseconds: u64,
    pub conditions: Vec<FaultKind>,
    pub failure: Option<Fault>,
}

impl Strike {
    pub fn failure_kind(&self) -> Option<FaultKind> {
        self.failure.as_ref().map(|fault| fault.kind)
    }

    /// Adds the headers that the failure brings.
    pub fn complete(&self, reply: Reply) -> Reply {
        match &self.failure {
            Some(Fault { kind: FaultKind::Throttle, retry_after, .. }) => {
                reply.with("retry-after", retry_after.unwrap_or(1))
            }
            _ => reply,
        }
    }
}

/// The faults that are switched on, in order.
#[derive(Default)]
pub struct Faults(Vec<Armed>);

/// A fault, and what its `every` has counted.
struct Armed {
    fault: Fault,
    counted: u32,
    struck: HashSet<u64>,
}

impl Faults {
    pub fn add(&mut self, fault: Fault) {
        self.0.push(Armed { fault, counted: 0, struck: HashSet::new() });
    }

    pub fn list(&self) -> Vec<Fault> {
        self.0.iter().map(|armed| armed.fault.clone()).collect()
    }

    pub fn has(&self, kind: FaultKind) -> bool {
        self.0.iter().any(|armed| armed.fault.kind == kind)
    }

    pub fn strike(&mut self, request: &Request) -> Strike {
        self.strike_with(request, |fault| !fault.in_batch)
    }

    /// One part of a `$batch`, which is under the batch's own standing conditions.
    pub fn strike_part(&mut self, part: &Request, batch: &Strike) -> Strike {
        Strike {
            conditions: batch.conditions.clone(),
            ..self.strike_with(part, Fault::can_strike_parts)
        }
    }

    /// Counts `request` against the faults that match it, and drops those that are spent.
    fn strike_with(&mut self, request: &Request, applies: fn(&Fault) -> bool) -> Strike {
        let mut strike = Strike::default();
        for armed in self.0.iter_mut().filter(|armed| applies(&armed.fault)) {
            let kind = armed.fault.kind;
            let is_failure = kind != FaultKind::Latency && !kind.is_standing();
            if (is_failure && strike.failure.is_some()) || !armed.fires_at(request) {
                continue;
            }
            if is_failure {
                strike.failure = Some(armed.fault.clone());
            } else if kind.is_standing() {
                strike.conditions.push(kind);
            } else {
                let delay = armed.fault.milliseconds.unwrap_or(1500);
                strike.delay_milliseconds = strike.delay_milliseconds.max(delay);
            }
        }
        self.0.retain(|armed| armed.fault.times != Some(0));
        strike
    }
}

impl FromIterator<Fault> for Faults {
    fn from_iter<I: IntoIterator<Item = Fault>>(wanted: I) -> Self {
        let mut faults = Self::default();
        wanted.into_iter().for_each(|fault| faults.add(fault));
        faults
    }
}

impl Armed {
    fn fires_at(&mut self, request: &Request) -> bool {
        if self.fault.times == Some(0) || !self.fault.matches(request) {
            return false;
        }
        if self.fault.skip > 0 {
            self.fault.skip -= 1;
            return false;
        }
        if self.fault.every.is_some_and(|every| !self.is_turn_of(request, every)) {
            return false;
        }
        self.fault.times = self.fault.times.map(|times| times - 1);
        true
    }

    /// The repeat of a request that was struck does not count.
    fn is_turn_of(&mut self, request: &Request, every: u32) -> bool {
        let identity = (request.verb(), &request.target, &request.body, request.bearer());
        let identity = BuildHasherDefault::<DefaultHasher>::default().hash_one(identity);
        if self.struck.contains(&identity) {
            return false;
        }
        self.counted += 1;
        self.counted.is_multiple_of(every) && self.struck.insert(identity)
    }
}
