//! User profiles, as `SP.UserProfiles.PeopleManager` gives them.

use serde_json::{Value, json};

use super::call::Call;
use super::format::Format;
use super::refusals;
use crate::exchange::Outcome;
use crate::store::people::{PERSON_CLAIM, Person, Standing};
use crate::store::reporting;

/// `None` for anything but the login of someone in the directory.
pub fn of_login(call: &Call, login: &str) -> Outcome<Option<Value>> {
    if call.person.standing == Standing::Guest {
        return Err(refusals::access_denied());
    }
    let Some(upn) = login.strip_prefix(PERSON_CLAIM) else { return Ok(None) };
    let person = Person::listed(call.db, "upn = ?", [upn], 1)?.pop();
    person.map(|person| describe(call, &person)).transpose()
}

pub fn describe(call: &Call, person: &Person) -> Outcome<Value> {
    let managers = reporting::managers(call.db, person)?;
    let mut peers = match managers.last() {
        Some(manager) => reporting::direct_reports(call.db, manager)?,
        None => Vec::new(),
    };
    peers.retain(|peer| peer.id != person.id);
    let collection = |members: Value| {
        if call.format == Format::Verbose { json!({ "results": members }) } else { members }
    };
    let logins = |people: &[Person]| collection(people.iter().map(Person::login).collect());
    let properties = [
        ("AccountName", Some(person.login())),
        ("PreferredName", Some(person.name.clone())),
        ("UserName", Some(person.upn.clone())),
        ("WorkEmail", Some(person.mail.clone())),
        ("Department", person.department.clone()),
        ("SPS-Department", person.department.clone()),
        ("Title", person.job_title.clone()),
        ("SPS-JobTitle", person.job_title.clone()),
        ("Manager", managers.last().map(Person::login)),
        ("SPS-UserPrincipalName", Some(person.upn.clone())),
        ("msOnline-ObjectId", Some(person.object_id.clone())),
        ("SPS-HireDate", None),
        ("SPS-Birthday", None),
    ]
    .map(|(key, value)| json!({ "Key": key, "Value": value.unwrap_or_default(), "ValueType": "Edm.String" }));
    Ok(json!({
        "AccountName": person.login(),
        "DisplayName": person.name,
        "Email": person.mail,
        "Title": person.job_title,
        "DirectReports": logins(&reporting::direct_reports(call.db, person)?),
        "ExtendedReports": logins(&reporting::organisation(call.db, person)?),
        "ExtendedManagers": logins(&managers),
        "Peers": logins(&peers),
        "UserProfileProperties": collection(properties.into_iter().collect()),
    }))
}
