//! Follows a path, and does what the method or the last segment asks for.

use axum::http::StatusCode;
use serde_json::Value;

use super::path::Segment;
use super::resources::{Collection, Object, Resource};
use super::{Call, fields, items, lists, people, refusals, roles, view};
use crate::exchange::{Outcome, Refusal, Reply};

const PEOPLE_PICKER: &str =
    "sp.ui.applicationpages.clientpeoplepickerwebserviceinterface.clientpeoplepickersearchuser";

pub fn perform(call: &Call, path: &[Segment]) -> Outcome<Reply> {
    let mut resource = Resource::Root;
    for (index, segment) in path.iter().enumerate() {
        match resource.child(call, segment)? {
            Some(child) => resource = child,
            None if index + 1 == path.len() && call.request.verb() == "POST" => {
                return invoke(call, resource, segment);
            }
            None => return Err(Refusal::unknown_endpoint(call.request)),
        }
    }
    let done = |()| Reply::empty(StatusCode::NO_CONTENT);
    let deleted = |()| Reply::empty(StatusCode::OK);
    let created = |object| view::object(call, StatusCode::CREATED, &object);
    match (call.request.verb().as_str(), resource) {
        ("GET", Resource::Object(object)) => view::object(call, StatusCode::OK, &object),
        ("GET", Resource::Collection(collection)) => view::collection(call, &collection),
        ("GET", Resource::Value(name, value)) => Ok(call.value(&name, value)),
        ("GET", Resource::Items(list)) => items::page(call, &list),
        ("GET", Resource::Item(list, id)) => items::one(call, &list, id),
        ("POST", Resource::Items(list)) => items::add(call, &list),
        ("POST", Resource::Collection(Collection::Lists)) => {
            created(Object::List(lists::add(call)?))
        }
        ("POST", Resource::Collection(Collection::Fields(list))) => {
            created(fields::add(call, list)?)
        }
        ("POST", Resource::Collection(Collection::Roles)) => {
            created(Object::Role(roles::add(call)?))
        }
        ("POST", Resource::Collection(Collection::MembersOf(group))) => {
            created(Object::Principal(people::add_to_group(call, group)?))
        }
        ("POST", Resource::Item(..) | Resource::Object(_)) => {
            Err(refusals::bad_request("This resource does not support POST. Send X-HTTP-Method."))
        }
        ("MERGE" | "PATCH", Resource::Item(list, id)) => items::change(call, &list, id),
        ("MERGE" | "PATCH", Resource::Object(Object::List(list))) => {
            lists::change(call, list).map(done)
        }
        ("MERGE" | "PATCH", Resource::Object(Object::Field(list, field))) => {
            fields::change(call, list, field).map(done)
        }
        ("MERGE" | "PATCH", Resource::Object(Object::Role(role))) => {
            roles::change(call, role).map(|_| done(()))
        }
        ("DELETE", Resource::Item(list, id)) => items::delete(call, &list, id).map(deleted),
        ("DELETE", Resource::Object(Object::List(list))) => lists::delete(call, &list).map(deleted),
        ("DELETE", Resource::Object(Object::Field(list, field))) => {
            fields::delete(call, list, &field).map(deleted)
        }
        ("DELETE", Resource::Object(Object::Assignment(assignments, member))) => {
            roles::revoke(call, assignments, member.id, None).map(deleted)
        }
        _ => Err(Refusal::unknown_endpoint(call.request)),
    }
}

/// Calls one of the functions that need a POST.
fn invoke(call: &Call, resource: Resource, function: &Segment) -> Outcome<Reply> {
    let nothing = |name, ()| call.value(name, Value::Null);
    let binding = || {
        Ok::<_, Refusal>((function.argument(0, "principalid")?, function.argument(1, "roledefid")?))
    };
    Ok(match (resource, function.name.as_str()) {
        (Resource::Root, PEOPLE_PICKER) => {
            call.value("ClientPeoplePickerSearchUser", people::pick(call)?.into())
        }
        (Resource::Object(Object::Web), "ensureuser") => view::object(
            call,
            StatusCode::OK,
            &Object::Principal(people::ensure_user(call, function)?),
        )?,
        (Resource::Object(Object::List(list)), "breakroleinheritance") => nothing(
            "BreakRoleInheritance",
            roles::stop_inheriting(call, list, function.argument(0, "copyroleassignments")?)?,
        ),
        (Resource::Object(Object::List(list)), "resetroleinheritance") => {
            nothing("ResetRoleInheritance", roles::inherit(call, list)?)
        }
        (Resource::Collection(Collection::Fields(list)), "createfieldasxml") => {
            view::object(call, StatusCode::OK, &fields::add_from_xml(call, list)?)?
        }
        (Resource::Collection(Collection::Assignments(assignments)), "addroleassignment") => {
            let (principal, role) = binding()?;
            nothing("AddRoleAssignment", roles::grant(call, assignments, principal, role)?)
        }
        (Resource::Collection(Collection::Assignments(assignments)), "removeroleassignment") => {
            let (principal, role) = binding()?;
            nothing(
                "RemoveRoleAssignment",
                roles::revoke(call, assignments, principal, Some(role))?,
            )
        }
        (Resource::Item(list, id), "recycle") => {
            call.value("Recycle", items::recycle(call, &list, id)?.into())
        }
        _ => return Err(Refusal::unknown_endpoint(call.request)),
    })
}
