//! Failures that a test or the workbench page switches on.

use axum::http::Method;
use serde::{Deserialize, Serialize};

use crate::exchange::Request;

/// What goes wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum FaultKind {
    /// The work is done at once and its answer arrives late.
    Latency,
    /// 429 with `Retry-After`.
    Throttle,
    /// 403.
    Forbidden,
    /// 500.
    ServerError,
    /// A write is done, and the client gets a 504 that breaks off.
    LostReply,
    /// Graph answers 403, and no token is issued for it.
    NoGraphConsent,
    /// Every list seems not to exist.
    NoLists,
}

/// A failure, and the requests that it strikes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Fault {
    pub kind: FaultKind,
    /// Only this method. A tunnelled MERGE matches both `POST` and `MERGE`.
    pub method: Option<String>,
    /// Only where the decoded path and query contain this, in any letter case.
    pub url: Option<String>,
    /// Only where the body contains this.
    pub body: Option<String>,
    /// How many matching requests to let through first.
    #[serde(default)]
    pub skip: u32,
    /// How many requests to strike; without it, all of them.
    pub times: Option<u32>,
    /// The delay of [`FaultKind::Latency`]; 1,500 without it.
    pub milliseconds: Option<u64>,
    /// The seconds that [`FaultKind::Throttle`] asks for; 1 without it.
    pub retry_after: Option<u32>,
}

impl Fault {
    /// A fault that strikes every request that it can.
    pub fn new(kind: FaultKind) -> Self {
        Self {
            kind,
            method: None,
            url: None,
            body: None,
            skip: 0,
            times: None,
            milliseconds: None,
            retry_after: None,
        }
    }

    fn matches(&self, request: &Request) -> bool {
        let url = request.readable_url().to_lowercase();
        let is_method = |method: &String| {
            method.eq_ignore_ascii_case(request.method.as_str())
                || method.eq_ignore_ascii_case(&request.verb())
        };
        self.can_strike(request)
            && self.method.as_ref().is_none_or(is_method)
            && self.url.as_ref().is_none_or(|part| url.contains(&part.to_lowercase()))
            && self.body.as_ref().is_none_or(|part| request.body.contains(part))
    }

    /// Unless its `url` says otherwise, a fault spares the calls that only prepare for another, so
    /// that "once" means the call that a test has in mind.
    fn can_strike(&self, request: &Request) -> bool {
        let path = request.path.to_lowercase();
        let spares =
            |calls: &[&str]| self.url.is_none() && calls.iter().any(|call| path.contains(call));
        match self.kind {
            FaultKind::NoGraphConsent => request.is_for_graph(),
            FaultKind::NoLists => path.contains("/lists"),
            FaultKind::LostReply => {
                request.method != Method::GET
                    && !spares(&["/contextinfo", "/ensureuser", "clientpeoplepicker"])
            }
            _ => !spares(&["/contextinfo"]),
        }
    }
}

/// The faults that strike one request: any delay, and at most one failure.
#[derive(Default)]
pub(crate) struct Strike {
    pub delay_milliseconds: u64,
    pub failure: Option<Fault>,
}

/// Counts `request` against the faults that match it, and drops those that are spent.
pub(crate) fn strike(faults: &mut Vec<Fault>, request: &Request) -> Strike {
    let mut strike = Strike::default();
    for fault in faults.iter_mut() {
        let is_delay = fault.kind == FaultKind::Latency;
        if fault.times == Some(0)
            || !fault.matches(request)
            || (strike.failure.is_some() && !is_delay)
        {
            continue;
        }
        if fault.skip > 0 {
            fault.skip -= 1;
            continue;
        }
        fault.times = fault.times.map(|times| times - 1);
        if is_delay {
            strike.delay_milliseconds =
                strike.delay_milliseconds.max(fault.milliseconds.unwrap_or(1500));
        } else {
            strike.failure = Some(fault.clone());
        }
    }
    faults.retain(|fault| fault.times != Some(0));
    strike
}
