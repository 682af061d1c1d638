//! Finding, creating and changing lists.

use serde_json::{Value, json};

use super::call::Call;
use super::properties::{Properties, overlay};
use super::{change_token, refusals, roles};
use crate::FaultKind;
use crate::exchange::{Outcome, Refusal};
use crate::store::change_log;
use crate::store::lists::{List, NO_ITEMS, OWN_ITEMS, Settings};
use crate::store::rights::Rights;

const GENERIC_LIST: i64 = 100;

fn existing(call: &Call) -> Outcome<Vec<List>> {
    Ok(if call.is_under(FaultKind::NoLists) { Vec::new() } else { List::all(call.db, call.site)? })
}

/// The lists that the caller may read.
pub fn visible(call: &Call) -> Outcome<Vec<List>> {
    let mut lists = Vec::new();
    for list in existing(call)? {
        if call.may_open(&list)? {
            lists.push(list);
        }
    }
    Ok(lists)
}

pub fn find(call: &Call, key: &str, is_wanted: impl Fn(&List) -> bool) -> Outcome<List> {
    let list = existing(call)?.into_iter().find(is_wanted);
    open(call, list.ok_or_else(|| refusals::no_list(key, &call.site_url()))?)
}

pub fn at_url(call: &Call, url: &str) -> Outcome<List> {
    let is_wanted = |list: &List| relative_url(call, list).to_lowercase() == url.to_lowercase();
    open(call, existing(call)?.into_iter().find(is_wanted).ok_or_else(refusals::no_file)?)
}

fn open(call: &Call, list: List) -> Outcome<List> {
    if call.may_open(&list)? { Ok(list) } else { Err(refusals::access_denied()) }
}

pub fn relative_url(call: &Call, list: &List) -> String {
    format!("{}/Lists/{}", call.site.path, list.url_name)
}

pub fn item_type(list: &List) -> String {
    format!("SP.Data.{}ListItem", list.url_name.replace(' ', "_x0020_"))
}

pub fn describe(call: &Call, list: &List) -> Outcome<Value> {
    let mut described = json!(list.settings);
    described["Id"] = list.guid().into();
    described["BaseTemplate"] = GENERIC_LIST.into();
    described["BaseType"] = 0.into();
    described["CurrentChangeToken"] =
        change_token::describe(call, list, change_log::latest(call.db)?);
    described["ItemCount"] = list.item_count(call.db)?.into();
    described["ListItemEntityTypeFullName"] = item_type(list).into();
    described["ParentWebUrl"] = call.site.relative_url().into();
    described["HasUniqueRoleAssignments"] = list.has_unique_rights.into();
    described["EffectiveBasePermissions"] =
        roles::describe_rights(call, call.rights(list.scope(call.site))?);
    Ok(described)
}

pub fn add(call: &Call) -> Outcome<List> {
    call.require_on_site(Rights::MANAGE_LISTS)?;
    let mut properties = call.properties("SP.List")?;
    if properties.remove("BaseTemplate") != Some(GENERIC_LIST.into()) {
        return Err(Refusal::not_implemented("lists whose BaseTemplate is not 100"));
    }
    Ok(List::create(
        call.db,
        call.site,
        checked_settings(call, &Settings::titled(""), properties)?,
    )?)
}

pub fn change(call: &Call, mut list: List) -> Outcome<()> {
    require_manager(call, &list)?;
    list.settings = checked_settings(call, &list.settings, call.properties("SP.List")?)?;
    Ok(list.save(call.db)?)
}

pub fn delete(call: &Call, list: &List) -> Outcome<()> {
    require_manager(call, list)?;
    Ok(list.delete(call.db)?)
}

pub fn require_manager(call: &Call, list: &List) -> Outcome<()> {
    call.require(list.scope(call.site), Rights::MANAGE_LISTS).map(drop)
}

fn checked_settings(call: &Call, current: &Settings, changes: Properties) -> Outcome<Settings> {
    let settings = overlay(current, changes, "SP.List")?;
    if settings.title.trim().is_empty() {
        return Err(refusals::bad_request("A list needs a Title."));
    }
    if ![1, OWN_ITEMS].contains(&settings.read_security)
        || ![1, OWN_ITEMS, NO_ITEMS].contains(&settings.write_security)
    {
        return Err(refusals::bad_request(
            "ReadSecurity is 1 or 2, and WriteSecurity is 1, 2 or 4.",
        ));
    }
    let is_renamed = settings.title.to_lowercase() != current.title.to_lowercase();
    if is_renamed && List::by_title(call.db, call.site, &settings.title)?.is_some() {
        return Err(refusals::list_exists());
    }
    Ok(settings)
}
