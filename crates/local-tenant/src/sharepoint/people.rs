//! A site's users and groups, `ensureuser`, and the people picker.

use serde::Deserialize;
use serde_json::{Value, json};

use super::call::Call;
use super::format::Format;
use super::path::Segment;
use super::properties::Properties;
use super::refusals;
use crate::FaultKind;
use crate::exchange::Outcome;
use crate::store::people::{
    PERSON_CLAIM, Person, SecurityGroup, Standing, address_matches, name_matches,
};
use crate::store::rights::Rights;
use crate::store::sites::{Principal, SECURITY_GROUP, SHAREPOINT_GROUP, USER};
use crate::store::words;

const SUGGESTION_LIMIT: usize = 200;

/// What a user has and a SharePoint group lacks.
pub const USER_PROPERTIES: [&str; 4] =
    ["Email", "UserPrincipalName", "IsSiteAdmin", "IsShareByEmailGuestUser"];

/// A claim's name follows the tenant's language. Its login does not.
pub fn group_name(call: &Call, group: SecurityGroup) -> &'static str {
    if group == SecurityGroup::EveryoneExceptExternal && call.is_under(FaultKind::OtherLanguage) {
        "Jeder, außer externen Benutzern"
    } else {
        group.name()
    }
}

pub fn title<'a>(call: &Call, principal: &'a Principal) -> &'a str {
    let is_it = |group: &SecurityGroup| group.login() == principal.login;
    SecurityGroup::ALL
        .into_iter()
        .find(is_it)
        .map_or(&principal.title, |group| group_name(call, group))
}

pub fn describe(call: &Call, principal: &Principal) -> Value {
    let Principal { id, login, email, kind, .. } = principal;
    let title = title(call, principal);
    let mut described = json!({ "Id": id, "LoginName": login, "Title": title, "PrincipalType": kind, "IsHiddenInUI": false });
    if *kind != SHAREPOINT_GROUP {
        let values = [
            json!(email),
            json!(login.strip_prefix(PERSON_CLAIM)),
            false.into(),
            login.contains("#ext#").into(),
        ];
        for (name, value) in USER_PROPERTIES.into_iter().zip(values) {
            described[name] = value;
        }
    }
    described
}

pub fn by_id(call: &Call, id: i64) -> Outcome<Principal> {
    call.site.principal(call.db, id)?.ok_or_else(|| refusals::no_principal(id))
}

/// The SharePoint group, or else the site user, that has `key` in this column.
pub fn find(call: &Call, is_group: bool, column: &str, key: &str) -> Outcome<Principal> {
    call.require_on_site(Rights::BROWSE_USERS)?;
    let condition =
        format!("(kind = {SHAREPOINT_GROUP}) = {is_group} AND {column} = ?2 COLLATE NOCASE");
    call.site.principals(call.db, &condition, key)?.pop().ok_or_else(|| refusals::no_principal(key))
}

pub fn ensure_user(call: &Call, function: &Segment) -> Outcome<Principal> {
    call.require_on_site(Rights::BROWSE_USERS)?;
    match function.key() {
        Some(name) => ensure(call, name),
        None => ensure(call, &text(&call.parameters()?, "logonName")?),
    }
}

pub fn add_to_group(call: &Call, group: i64) -> Outcome<Principal> {
    call.require_on_site(Rights::MANAGE_PERMISSIONS)?;
    let member = ensure(call, &text(&call.properties("SP.User")?, "LoginName")?)?;
    call.site.add_to_group(call.db, group, member.id)?;
    Ok(member)
}

fn text(body: &Properties, name: &str) -> Outcome<String> {
    let text = body.get(name).and_then(Value::as_str).map(str::to_owned);
    text.ok_or_else(|| refusals::bad_request(format!("The parameter {name} is missing.")))
}

/// A claim names a user principal name exactly; a bare address may also be a mail or an alias.
fn ensure(call: &Call, name: &str) -> Outcome<Principal> {
    let (db, site) = (call.db, call.site);
    let is_named = |group: &SecurityGroup| {
        group.login() == name || group_name(call, *group).eq_ignore_ascii_case(name)
    };
    if let Some(group) = SecurityGroup::ALL.into_iter().find(is_named) {
        return Ok(site.ensure_security_group(db, group)?);
    }
    let (address, condition) = match name.strip_prefix(PERSON_CLAIM) {
        Some(upn) => (upn, "upn = ?1"),
        None => (name, "upn = ?1 OR mail = ?1 OR alias = ?1"),
    };
    if let Some(person) = Person::listed(db, condition, [address], 1)?.pop() {
        return Ok(site.ensure_person(db, &person)?);
    }
    // A site goes on knowing a leaver.
    let leaver = site.principals(db, "login = ?2", format!("{PERSON_CLAIM}{address}"))?.pop();
    leaver.ok_or_else(|| refusals::failed(format!("The specified user {name} could not be found.")))
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "PascalCase", default)]
struct PickerQuery {
    query_string: String,
    maximum_entity_suggestions: usize,
    principal_type: Option<i64>,
    allow_email_addresses: bool,
}

/// The matches, as the JSON text that SharePoint puts inside its JSON.
pub fn pick(call: &Call) -> Outcome<String> {
    call.require_on_site(Rights::BROWSE_USERS)?;
    let parameters = call.parameters()?.remove("queryParams").unwrap_or_default();
    let query: PickerQuery = serde_json::from_value(parameters)
        .map_err(|error| refusals::bad_request(format!("queryParams: {error}.")))?;
    let (typed, limit) =
        (query.query_string.trim(), query.maximum_entity_suggestions.min(SUGGESTION_LIMIT));
    let is_odata_4 = matches!(call.format, Format::V4 { .. });
    if typed.is_empty() || is_odata_4 || call.person.standing == Standing::Guest {
        return Ok("[]".to_owned());
    }
    let wants = |kind| query.principal_type.unwrap_or(USER) & kind != 0;
    let mut entities = Vec::new();
    if wants(SECURITY_GROUP) {
        entities.extend(
            SecurityGroup::ALL
                .into_iter()
                .filter(|group| words::matches(group_name(call, *group), typed))
                .map(|group| security_group_entity(group, group_name(call, group))),
        );
    }
    if wants(SHAREPOINT_GROUP) {
        let groups = call.site.principals(call.db, "kind = ?2", SHAREPOINT_GROUP)?;
        entities.extend(
            groups
                .iter()
                .filter(|group| words::matches(&group.title, typed))
                .map(site_group_entity),
        );
    }
    if wants(USER) {
        let addresses =
            ["upn", "mail", "alias"].map(|column| address_matches(column, typed)).join(" OR ");
        entities.extend(
            Person::listed(call.db, &format!("{} OR {addresses}", name_matches(typed)), [], limit)?
                .iter()
                .map(person_entity),
        );
    }
    if entities.is_empty() && query.allow_email_addresses && typed.contains('@') {
        let data = json!({ "Email": typed, "AccountName": typed, "PrincipalType": "UNVALIDATED_EMAIL_ADDRESS" });
        entities.push(entity(typed, typed, typed, "", data));
    }
    entities.truncate(limit);
    Ok(Value::from(entities).to_string())
}

fn person_entity(person: &Person) -> Value {
    let mut data = json!({
        "IsAltSecIdPresent": if person.standing == Standing::Guest { "True" } else { "False" },
        "Title": person.job_title.as_deref().unwrap_or_default(),
        "Email": person.mail,
        "MobilePhone": "",
        "ObjectId": person.object_id,
        "Department": person.department.as_deref().unwrap_or_default(),
    });
    if person.standing == Standing::Guest {
        data["PrincipalType"] = "GUEST_USER".into();
    }
    entity(&person.login(), &person.name, &person.upn, "User", data)
}

fn security_group_entity(group: SecurityGroup, name: &str) -> Value {
    let (kind, data) = match group.object_id() {
        Some(id) => ("SecGroup", json!({ "DisplayName": name, "Email": "", "ObjectId": id })),
        None => ("", json!({})),
    };
    entity(&group.login(), name, name, kind, data)
}

fn site_group_entity(group: &Principal) -> Value {
    let data = json!({ "SPGroupID": group.id.to_string(), "AccountName": group.title, "PrincipalType": "SharePointGroup" });
    entity(&group.login, &group.title, &group.title, "", data)
}

fn entity(key: &str, name: &str, description: &str, kind: &str, data: Value) -> Value {
    json!({
        "Key": key,
        "DisplayText": name,
        "Description": description,
        "EntityType": kind,
        "ProviderName": "Tenant",
        "ProviderDisplayName": "Tenant",
        "IsResolved": true,
        "EntityData": data,
        "MultipleMatches": [],
    })
}
