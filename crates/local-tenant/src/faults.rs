//! Failures and conditions that a test or the workbench page switches on.

use std::num::NonZeroU32;

use axum::http::Method;
use serde::{Deserialize, Deserializer, Serialize};

use crate::exchange::Request;

/// What goes wrong. Those from [`Self::TokenHangs`] on are standing conditions: they hold together,
/// and beside a failure.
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
    /// Graph's chat calls answer 403, and a token lacks their scopes.
    NoChatConsent,
    /// Every list seems not to exist.
    NoLists,
    /// SharePoint does nothing, and redirects to its throttle page, which answers 200 with HTML.
    ThrottlePage,
    /// The same, but the page answers 406.
    ThrottlePage406,
    /// 403 for a write whose digest is said to have timed out.
    ExpiredDigest,
    /// The work is done, and no answer ever comes.
    NoReply,
    /// The workbench's `getToken` never settles.
    TokenHangs,
    /// Limited Access no longer lets anyone use a site's REST API.
    Lockdown,
    /// The root site's Visitors group gives no rights.
    ClosedRoot,
    /// "Everyone except external users" has its German name.
    OtherLanguage,
    /// Items' dates come with the offset `-08:00`.
    DateOffsets,
    /// A form reads its dates in the site's zone, whatever `datesInUTC` says.
    FormsInSiteZone,
    /// A form takes an owner's `Created`, and doesn't keep it.
    FormsDropDates,
    /// Past the list view threshold, a filter with `or` is refused.
    NoOr,
    /// Past the list view threshold, a filter that bounds `Id` on both sides is refused.
    NoIdRanges,
    /// The index on `Created` is still being built, so it does not avoid the list view threshold.
    IndexBuilding,
    /// Nobody may create a site.
    NoSelfService,
    /// Sites allow custom script, so the app catalog's owners can write tenant properties.
    CustomScript,
}

impl FaultKind {
    pub(crate) fn is_standing(self) -> bool {
        matches!(
            self,
            Self::TokenHangs
                | Self::Lockdown
                | Self::ClosedRoot
                | Self::OtherLanguage
                | Self::DateOffsets
                | Self::FormsInSiteZone
                | Self::FormsDropDates
                | Self::NoOr
                | Self::NoIdRanges
                | Self::IndexBuilding
                | Self::NoSelfService
                | Self::CustomScript
        )
    }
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
    /// Strikes single parts of a `$batch`, and no whole request. Only a 403, a 429 or a 500 can.
    #[serde(default)]
    pub in_batch: bool,
    /// How many matching requests to let through first.
    #[serde(default)]
    pub skip: u32,
    /// How many requests to strike; without it, all of them.
    pub times: Option<u32>,
    /// Only every Nth matching request, and never the same request twice: 1 strikes each first try.
    #[serde(default, deserialize_with = "positive")]
    pub every: Option<u32>,
    /// The delay of [`FaultKind::Latency`]; 1,500 without it.
    pub milliseconds: Option<u64>,
    /// The seconds that [`FaultKind::Throttle`] asks for; 1 without it.
    pub retry_after: Option<u32>,
}

fn positive<'de, D: Deserializer<'de>>(source: D) -> Result<Option<u32>, D::Error> {
    Ok(Option::<NonZeroU32>::deserialize(source)?.map(NonZeroU32::get))
}

impl Fault {
    /// A fault that strikes every request that it can.
    pub fn new(kind: FaultKind) -> Self {
        Self {
            kind,
            method: None,
            url: None,
            body: None,
            in_batch: false,
            skip: 0,
            times: None,
            every: None,
            milliseconds: None,
            retry_after: None,
        }
    }

    pub(crate) fn can_strike_parts(&self) -> bool {
        match self.kind {
            FaultKind::Forbidden | FaultKind::Throttle | FaultKind::ServerError => self.in_batch,
            kind => kind == FaultKind::NoLists,
        }
    }

    pub(crate) fn matches(&self, request: &Request) -> bool {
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

    /// Unless its `url` says otherwise, a fault spares the calls that only prepare for another, and
    /// photos, so that "once" means the call that a test has in mind.
    fn can_strike(&self, request: &Request) -> bool {
        let path = request.path.to_lowercase();
        let spares =
            |calls: &[&str]| self.url.is_none() && calls.iter().any(|call| path.contains(call));
        match self.kind {
            FaultKind::TokenHangs => false,
            kind if kind.is_standing() => !request.is_for_graph(),
            FaultKind::NoGraphConsent => request.is_for_graph(),
            FaultKind::NoChatConsent => path.starts_with("/v1.0/chats"),
            FaultKind::NoLists => path.contains("/lists") || path.contains("/getlist("),
            FaultKind::LostReply => {
                request.method != Method::GET
                    && !spares(&["/contextinfo", "/ensureuser", "clientpeoplepicker"])
            }
            FaultKind::ExpiredDigest => {
                request.method != Method::GET
                    && path.contains("/_api/")
                    && !path.ends_with("/contextinfo")
            }
            FaultKind::ThrottlePage | FaultKind::ThrottlePage406 if request.is_for_graph() => false,
            _ => !spares(&["/contextinfo", "/userphoto.aspx"]),
        }
    }
}
