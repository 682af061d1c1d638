//! Permission levels and role assignments.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::call::Call;
use super::properties::overlay;
use super::{people, refusals};
use crate::exchange::Outcome;
use crate::store::rights::{FULL_CONTROL, LIMITED_ACCESS, Rights, Role};
use crate::store::scopes::{Scope, Securable};
use crate::store::sites::Principal;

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
        let Role { name, description, order, .. } = role.clone();
        Self {
            name,
            description,
            order,
            base_permissions: describe_rights(call, call.rights_of(role)),
        }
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

pub fn assignees(call: &Call, securable: &Securable) -> Outcome<Vec<Principal>> {
    let scope = securable.scope(call.db, call.site)?;
    call.require(scope, Rights::ENUMERATE_PERMISSIONS)?;
    Ok(scope.assignees(call.db)?)
}

pub fn grant(call: &Call, securable: &Securable, principal: i64, role: i64) -> Outcome<()> {
    changeable(call, securable)?;
    if find(call, |known| known.id == role)?.id == LIMITED_ACCESS {
        return Err(refusals::failed(
            "You cannot grant a user the limited access permission level.",
        ));
    }
    Ok(securable.grant(call.db, call.site, people::by_id(call, principal)?.id, role)?)
}

pub fn revoke(
    call: &Call,
    securable: &Securable,
    principal: i64,
    role: Option<i64>,
) -> Outcome<()> {
    let scope = changeable(call, securable)?;
    if scope.roles_of(call.db, principal)?.is_empty() {
        return Err(refusals::no_principal(principal));
    }
    Ok(scope.revoke(call.db, principal, role)?)
}

fn changeable<'a>(call: &Call<'a>, securable: &Securable) -> Outcome<Scope<'a>> {
    let scope = securable.scope(call.db, call.site)?;
    call.require(scope, Rights::MANAGE_PERMISSIONS)?;
    if securable.inherits(call.db)? {
        return Err(refusals::failed(
            "This operation is not allowed on an object that inherits permissions.",
        ));
    }
    Ok(scope)
}
