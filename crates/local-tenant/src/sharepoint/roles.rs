//! Permission levels, role assignments and inheritance.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::resources::Assignments;
use super::{Call, overlay, people, refusals};
use crate::exchange::Outcome;
use crate::store::lists::List;
use crate::store::rights::{FULL_CONTROL, LIMITED_ACCESS, Rights, Role, Scope};
use crate::store::sites::Principal;

/// A list with more items than this can no longer stop or start inheriting.
const INHERITANCE_LIMIT: i64 = 100_000;

pub fn describe_rights(call: &Call, rights: Rights) -> Value {
    let (high, low) = rights.halves();
    json!({ "High": call.format.int64(high), "Low": call.format.int64(low) })
}

pub fn describe(call: &Call, role: &Role) -> Value {
    let mut described = json!(Editable::of(call, role));
    described["Id"] = role.id.into();
    described["RoleTypeKind"] = role.kind.into();
    described["Hidden"] = (role.id == LIMITED_ACCESS).into();
    described
}

pub fn find(call: &Call, is_wanted: impl Fn(&Role) -> bool) -> Outcome<Role> {
    Role::all(call.db, call.site)?.into_iter().find(is_wanted).ok_or_else(refusals::no_role)
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "PascalCase")]
struct Editable {
    name: String,
    description: String,
    order: i64,
    base_permissions: Value,
}

impl Editable {
    fn of(call: &Call, role: &Role) -> Self {
        let Role { name, description, order, rights, .. } = role.clone();
        Self { name, description, order, base_permissions: describe_rights(call, rights) }
    }
}

pub fn add(call: &Call) -> Outcome<Role> {
    change(call, Role::custom(call.db, call.site)?)
}

pub fn change(call: &Call, role: Role) -> Outcome<Role> {
    call.require_on_site(Rights::MANAGE_PERMISSIONS)?;
    if [FULL_CONTROL, LIMITED_ACCESS].contains(&role.id) {
        return Err(refusals::failed("This permission level cannot be customized."));
    }
    let Editable { name, description, order, base_permissions } = overlay(
        &Editable::of(call, &role),
        call.properties("SP.RoleDefinition")?,
        "SP.RoleDefinition",
    )?;
    let half = |name: &str| {
        let digits = base_permissions[name].to_string();
        digits.trim_matches('"').parse().map_err(|_| {
            refusals::bad_request(format!("BasePermissions.{name} cannot be {digits}."))
        })
    };
    let rights = Rights::from_halves(half("High")?, half("Low")?);
    if name.is_empty()
        || find(call, |other| other.id != role.id && other.name.eq_ignore_ascii_case(&name)).is_ok()
    {
        return Err(refusals::failed("The permission level name is empty or already in use."));
    }
    let role = Role { name, description, order, rights, ..role };
    role.save(call.db, call.site)?;
    Ok(role)
}

pub fn assignees(call: &Call, scope: Scope) -> Outcome<Vec<Principal>> {
    call.require(scope, Rights::ENUMERATE_PERMISSIONS)?;
    Ok(scope.assignees(call.db)?)
}

pub fn grant(call: &Call, assignments: Assignments, principal: i64, role: i64) -> Outcome<()> {
    let scope = changeable(call, assignments)?;
    if find(call, |known| known.id == role)?.id == LIMITED_ACCESS {
        return Err(refusals::failed(
            "You cannot grant a user the limited access permission level.",
        ));
    }
    Ok(scope.grant(call.db, people::by_id(call, principal)?.id, role)?)
}

pub fn revoke(
    call: &Call,
    assignments: Assignments,
    principal: i64,
    role: Option<i64>,
) -> Outcome<()> {
    let scope = changeable(call, assignments)?;
    if scope.roles_of(call.db, principal)?.is_empty() {
        return Err(refusals::no_principal(principal));
    }
    Ok(scope.revoke(call.db, principal, role)?)
}

fn changeable(call: &Call, assignments: Assignments) -> Outcome<Scope> {
    call.require(assignments.scope, Rights::MANAGE_PERMISSIONS)?;
    if assignments.are_inherited {
        return Err(refusals::failed(
            "This operation is not allowed on an object that inherits permissions.",
        ));
    }
    Ok(assignments.scope)
}

/// Does nothing to a list that has already stopped. Without a copy, only the caller keeps access.
pub fn stop_inheriting(call: &Call, mut list: List, copies: bool) -> Outcome<()> {
    if !switch_inheritance(call, &mut list, true)? {
        return Ok(());
    }
    let scope = list.scope(call.site);
    Ok(if copies {
        scope.copy_from_site(call.db)
    } else {
        scope.grant(call.db, call.user, FULL_CONTROL)
    }?)
}

pub fn inherit(call: &Call, mut list: List) -> Outcome<()> {
    let own = list.scope(call.site);
    if switch_inheritance(call, &mut list, false)? {
        own.clear(call.db)?;
    }
    Ok(())
}

/// Returns whether anything changed.
fn switch_inheritance(call: &Call, list: &mut List, has_unique_rights: bool) -> Outcome<bool> {
    call.require(list.scope(call.site), Rights::MANAGE_PERMISSIONS)?;
    if list.has_unique_rights == has_unique_rights {
        return Ok(false);
    }
    if list.item_count(call.db)? > INHERITANCE_LIMIT {
        return Err(refusals::over_threshold());
    }
    list.has_unique_rights = has_unique_rights;
    list.save(call.db)?;
    Ok(true)
}
