//! Follows a path, and does what the method or the last segment asks for.

use axum::http::StatusCode;
use serde_json::Value;

use super::call::Call;
use super::path::Segment;
use super::resources::{Collection, Object, Resource};
use super::{
    fields, inheritance, items, list_etag, lists, people, refusals, roles, sites, storage, view,
};
use crate::exchange::{Outcome, Refusal, Reply};
use crate::store::scopes::Securable;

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
        ("GET", Resource::Object(Object::List(list))) => list_etag::read(call, list),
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
            let (list, field) = fields::add(call, list)?;
            created(Object::Field(list, field))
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
        ("DELETE", Resource::Object(Object::Assignment(securable, member))) => {
            roles::revoke(call, &securable, member.id, None).map(deleted)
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
        (Resource::SiteManager, "create") => call.value("Create", sites::create(call)?),
        (Resource::Object(Object::Web), "setstorageentity") => {
            nothing("SetStorageEntity", storage::set(call)?)
        }
        (Resource::Object(Object::Web), "removestorageentity") => {
            let key: String = function.argument(0, "key")?;
            nothing("RemoveStorageEntity", storage::remove(call, &key)?)
        }
        (resource, "breakroleinheritance") => nothing(
            "BreakRoleInheritance",
            inheritance::stop(call, heir(call, resource)?, function)?,
        ),
        (resource, "resetroleinheritance") => {
            nothing("ResetRoleInheritance", inheritance::resume(call, heir(call, resource)?)?)
        }
        (Resource::Collection(Collection::Fields(list)), "createfieldasxml") => {
            let (list, field) = fields::add_from_xml(call, list)?;
            view::object(call, StatusCode::OK, &Object::Field(list, field))?
        }
        (Resource::Collection(Collection::Assignments(securable)), "addroleassignment") => {
            let (principal, role) = binding()?;
            nothing("AddRoleAssignment", roles::grant(call, &securable, principal, role)?)
        }
        (Resource::Collection(Collection::Assignments(securable)), "removeroleassignment") => {
            let (principal, role) = binding()?;
            nothing("RemoveRoleAssignment", roles::revoke(call, &securable, principal, Some(role))?)
        }
        (Resource::Object(Object::List(list)), "getchanges") => {
            view::collection(call, &Collection::Changes(list))?
        }
        (Resource::Object(Object::List(list)), "addvalidateupdateitemusingpath") => {
            items::add_by_form(call, &list)?
        }
        (Resource::Item(list, id), "validateupdatelistitem") => {
            items::change_by_form(call, &list, id)?
        }
        (Resource::Item(list, id), "recycle") => {
            call.value("Recycle", items::recycle(call, &list, id)?.into())
        }
        _ => return Err(Refusal::unknown_endpoint(call.request)),
    })
}

/// A list or an item: what can inherit its permissions.
fn heir(call: &Call, resource: Resource) -> Outcome<Securable> {
    match resource {
        Resource::Object(Object::List(list)) => Ok(Securable::List(list)),
        Resource::Item(list, id) => items::securable(call, &list, id),
        _ => Err(Refusal::unknown_endpoint(call.request)),
    }
}
