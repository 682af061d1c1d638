//! Site collections: their features, and creating one.

use serde::Deserialize;
use serde_json::{Value, json};

use super::call::Call;
use super::refusals;
use crate::FaultKind;
use crate::exchange::{Outcome, Refusal};
use crate::odata::{self, Token};
use crate::store::people::Standing;
use crate::store::sites::{ENGLISH, OWNERS, Site, StoredSite};
use crate::store::{Named, guid};

/// Site columns, content types and the basic web parts.
const USUAL_FEATURES: [&str; 3] = [
    "ca7bd552-10b1-4563-85b9-5ed1d39c962a",
    "695b6570-a48b-4a8e-8ea5-26ea7fc1d162",
    "00bfea71-1c5e-4a24-b310-ba51c3eb7a57",
];
const LOCKDOWN_FEATURE: &str = "7c637b23-06c4-472d-9a9a-7c175762c5c4";
const COMMUNICATION_SITE: &str = "SITEPAGEPUBLISHING#0";

#[derive(Clone, Copy)]
enum Status {
    NotFound = 0,
    Pending = 1,
    Ready = 2,
    Taken = 4,
}

pub fn features(call: &Call) -> impl Iterator<Item = &'static str> + use<> {
    let lockdown = call.is_under(FaultKind::Lockdown).then_some(LOCKDOWN_FEATURE);
    USUAL_FEATURES.into_iter().chain(lockdown)
}

#[derive(Deserialize)]
#[serde(rename_all = "PascalCase")]
struct NewSite {
    title: String,
    url: String,
    lcid: Option<u32>,
    web_template: String,
    owner: Option<String>,
}

pub fn create(call: &Call) -> Outcome<Value> {
    if call.person.standing == Standing::Guest || call.is_under(FaultKind::NoSelfService) {
        return Err(refusals::access_denied());
    }
    let wanted: NewSite =
        serde_json::from_value(call.parameters()?.remove("request").unwrap_or_default())
            .map_err(|error| refusals::bad_request(format!("request: {error}.")))?;
    check(call, &wanted)?;
    let path =
        path_of(call, &wanted.url).filter(|path| can_hold_a_site(path)).ok_or_else(|| {
            refusals::bad_request(format!(
                "Url must be {}/sites/ and a name of letters, digits, - and _.",
                call.request.origin
            ))
        })?;
    if StoredSite::at(call.db, path)?.is_some() {
        return Ok(describe(call, None, Status::Taken));
    }
    let site = Site { number: StoredSite::next_number(call.db)?, path, title: wanted.title.trim() };
    site.create(call.db, wanted.lcid.unwrap_or(ENGLISH))?;
    site.add_to_group(call.db, OWNERS, site.ensure_person(call.db, &call.person)?.id)?;
    Ok(describe(call, Some(site), Status::Pending))
}

fn check(call: &Call, wanted: &NewSite) -> Outcome<()> {
    let is_caller = |owner: &str| {
        ["", &call.person.upn, &call.person.mail].iter().any(|own| own.eq_ignore_ascii_case(owner))
    };
    if wanted.title.trim().is_empty() {
        Err(refusals::bad_request("A site needs a Title."))
    } else if wanted.web_template != COMMUNICATION_SITE {
        Err(Refusal::not_implemented(format!("the site template '{}'", wanted.web_template)))
    } else if !wanted.owner.as_deref().is_none_or(is_caller) {
        Err(Refusal::not_implemented("creating a site for another Owner"))
    } else {
        Ok(())
    }
}

pub fn status(call: &Call) -> Outcome<Value> {
    let tokens = call.request.parameter("url").and_then(odata::tokens).unwrap_or_default();
    let [Token::Text(url)] = &tokens[..] else {
        return Err(refusals::bad_request("The parameter url is missing, or lacks its quotes."));
    };
    let found = path_of(call, url).map(|path| StoredSite::at(call.db, path)).transpose()?;
    Ok(match found.flatten() {
        Some(stored) => describe(call, Some(stored.site()), Status::Ready),
        None => describe(call, None, Status::NotFound),
    })
}

fn path_of<'a>(call: &Call, url: &'a str) -> Option<&'a str> {
    url.trim_end_matches('/').strip_prefix(&call.request.origin)
}

fn can_hold_a_site(path: &str) -> bool {
    let is_allowed = |letter: char| letter.is_ascii_alphanumeric() || "-_".contains(letter);
    path.strip_prefix("/sites/").is_some_and(|name| name != "_api" && name.chars().all(is_allowed))
}

fn describe(call: &Call, site: Option<Site>, status: Status) -> Value {
    json!({
        "SiteId": site.map(|site| guid(Named::Site, site.number)).unwrap_or_default(),
        "SiteUrl": site.map(|site| format!("{}{}", call.request.origin, site.path)).unwrap_or_default(),
        "SiteStatus": status as u8,
    })
}
