//! What a path can lead to, and how one segment leads on from each.

use serde_json::Value;

use super::call::Call;
use super::path::Segment;
use super::properties::Properties;
use super::{changes, fields, items, lists, people, profiles, refusals, roles, sites, storage};
use crate::exchange::{Outcome, Refusal};
use crate::store::fields::Field;
use crate::store::lists::List;
use crate::store::rights::{Rights, Role};
use crate::store::scopes::Securable;
use crate::store::sites::{MEMBERS, OWNERS, Principal, SHAREPOINT_GROUP, VISITORS};

#[derive(Clone)]
pub enum Resource {
    /// `_api` itself.
    Root,
    SiteManager,
    PeopleManager,
    Object(Object),
    Collection(Collection),
    Items(List),
    Item(List, i64),
    /// A property or a function's result, and its name.
    Value(String, Value),
}

#[derive(Clone)]
pub enum Object {
    TenantSettings,
    Site,
    Web,
    Feature(&'static str),
    List(List),
    RootFolder(List),
    Version(Properties),
    Change(Value),
    Profile(Value),
    Field(List, Field),
    Principal(Principal),
    Role(Role),
    Assignment(Securable, Principal),
}

#[derive(Clone)]
pub enum Collection {
    Features,
    Lists,
    Versions(List, i64),
    Changes(List),
    Fields(List),
    Users,
    Groups,
    MembersOf(i64),
    GroupsOf(i64),
    Roles,
    Assignments(Securable),
    Bindings(Securable, i64),
}

impl Resource {
    /// Gives `None` where the segment names nothing that can be read.
    pub fn child(&self, call: &Call, segment: &Segment) -> Outcome<Option<Self>> {
        let child = match (self, segment.name.as_str(), segment.key()) {
            (Self::Root, "web", _) => Some(Object::Web.into()),
            (Self::Root, "site", _) => Some(Object::Site.into()),
            (Self::Root, "lists", _) => Some(Collection::Lists.into()),
            (Self::Root, "sp_tenantsettings_current", _) => Some(Object::TenantSettings.into()),
            (Self::Root, "spsitemanager", _) => Some(Self::SiteManager),
            (Self::Root, "sp.userprofiles.peoplemanager", _) => Some(Self::PeopleManager),
            (Self::PeopleManager, "getmyproperties", _) => {
                Some(Object::Profile(profiles::describe(call, &call.person)?).into())
            }
            (Self::PeopleManager, "getpropertiesfor", _) => {
                let login: String = segment.argument(0, "accountname")?;
                Some(match profiles::of_login(call, &login)? {
                    Some(profile) => Object::Profile(profile).into(),
                    None => Self::Value("GetPropertiesFor".to_owned(), Value::Null),
                })
            }
            (Self::SiteManager, "status", _) => {
                Some(Self::Value("Status".to_owned(), sites::status(call)?))
            }
            (Self::Item(list, id), "versions", _) => {
                Some(Collection::Versions(list.clone(), *id).into())
            }
            (Self::Item(list, id), "roleassignments", _) => {
                Some(Collection::Assignments(items::securable(call, list, *id)?).into())
            }
            (Self::Object(object), ..) => object.child(call, segment)?,
            (Self::Collection(collection), getter, Some(key)) => {
                return Ok(collection.find(call, getter, key)?.map(Self::Object));
            }
            (Self::Items(list), "getbyid", _) => {
                Some(Self::Item(list.clone(), segment.argument(0, "id")?))
            }
            _ => None,
        };
        // `items(7)` is short for `items/getbyid(7)`.
        match (child, segment.key()) {
            (Some(Self::Collection(collection)), Some(key)) => {
                Ok(collection.find(call, "getbyid", key)?.map(Self::Object))
            }
            (Some(Self::Items(list)), Some(_)) => {
                Ok(Some(Self::Item(list, segment.argument(0, "id")?)))
            }
            (child, _) => Ok(child),
        }
    }
}

impl Object {
    fn child(&self, call: &Call, segment: &Segment) -> Outcome<Option<Resource>> {
        let principal = |id| Ok::<_, Refusal>(Self::Principal(people::by_id(call, id)?).into());
        Ok(Some(match (self, segment.name.as_str()) {
            (Self::Site, "rootweb") => Self::Web.into(),
            (Self::Site, "features") => Collection::Features.into(),
            (Self::Web, "lists") => Collection::Lists.into(),
            (Self::Web, "getlist") => {
                Self::List(lists::at_url(call, &segment.argument::<String>(0, "strurl")?)?).into()
            }
            (Self::Web, "getstorageentity") => {
                let entity = storage::get(call, &segment.argument::<String>(0, "key")?)?;
                Resource::Value("GetStorageEntity".to_owned(), entity)
            }
            (Self::Web, "currentuser") => principal(call.user)?,
            (Self::Web, "getuserbyid") => principal(segment.argument(0, "userid")?)?,
            (Self::Web, "associatedownergroup") => principal(OWNERS)?,
            (Self::Web, "associatedmembergroup") => principal(MEMBERS)?,
            (Self::Web, "associatedvisitorgroup") => principal(VISITORS)?,
            (Self::Web, "siteusers") => Collection::Users.into(),
            (Self::Web, "sitegroups") => Collection::Groups.into(),
            (Self::Web, "roledefinitions") => Collection::Roles.into(),
            (Self::Web, "roleassignments") => Collection::Assignments(Securable::Site).into(),
            (Self::List(list), "items") => Resource::Items(list.clone()),
            (Self::List(list), "getitembyid") => {
                Resource::Item(list.clone(), segment.argument(0, "id")?)
            }
            (Self::List(list), "fields") => Collection::Fields(list.clone()).into(),
            (Self::List(list), "rootfolder") => Self::RootFolder(list.clone()).into(),
            (Self::List(list), "roleassignments") => {
                Collection::Assignments(Securable::List(list.clone())).into()
            }
            (Self::Principal(group), "users") if group.kind == SHAREPOINT_GROUP => {
                Collection::MembersOf(group.id).into()
            }
            (Self::Principal(user), "groups") if user.kind != SHAREPOINT_GROUP => {
                Collection::GroupsOf(user.id).into()
            }
            (Self::Assignment(_, member), "member") => Self::Principal(member.clone()).into(),
            (Self::Assignment(securable, member), "roledefinitionbindings") => {
                Collection::Bindings(securable.clone(), member.id).into()
            }
            (_, name) => {
                let property = self
                    .properties(call)?
                    .into_iter()
                    .find(|(known, _)| known.eq_ignore_ascii_case(name));
                return Ok(property.map(|(name, value)| Resource::Value(name, value)));
            }
        }))
    }
}

impl Collection {
    pub fn members(&self, call: &Call) -> Outcome<Vec<Object>> {
        let (db, site) = (call.db, call.site);
        let principals = |found: Vec<Principal>| -> Outcome<_> {
            call.require_on_site(Rights::BROWSE_USERS)?;
            Ok(found.into_iter().map(Object::Principal).collect())
        };
        Ok(match self {
            Self::Features => sites::features(call).map(Object::Feature).collect(),
            Self::Versions(list, id) => {
                items::versions(call, list, *id)?.into_iter().map(Object::Version).collect()
            }
            Self::Changes(list) => {
                changes::find(call, list)?.into_iter().map(Object::Change).collect()
            }
            Self::Lists => lists::visible(call)?.into_iter().map(Object::List).collect(),
            Self::Fields(list) => {
                list.fields.iter().map(|field| Object::Field(list.clone(), field.clone())).collect()
            }
            Self::Users => principals(site.principals(db, "kind != ?2", SHAREPOINT_GROUP)?)?,
            Self::Groups => principals(site.principals(db, "kind = ?2", SHAREPOINT_GROUP)?)?,
            Self::MembersOf(group) => principals(site.group_members(db, *group)?)?,
            Self::GroupsOf(member) => principals(site.groups_of(db, *member)?)?,
            Self::Roles => Role::all(db, site)?.into_iter().map(Object::Role).collect(),
            Self::Assignments(securable) => {
                let assignees = roles::assignees(call, securable)?;
                assignees
                    .into_iter()
                    .map(|member| Object::Assignment(securable.clone(), member))
                    .collect()
            }
            Self::Bindings(securable, member) => {
                let scope = securable.scope(db, site)?;
                scope.roles_of(db, *member)?.into_iter().map(Object::Role).collect()
            }
        })
    }

    fn find(&self, call: &Call, getter: &str, key: &str) -> Outcome<Option<Object>> {
        let is_group = matches!(self, Self::Groups);
        let principal = |column| people::find(call, is_group, column, key).map(Object::Principal);
        Ok(Some(match (self, getter) {
            (Self::Lists, "getbytitle") => {
                Object::List(lists::find(call, key, |list| list.is_titled(key))?)
            }
            (Self::Lists, "getbyid") => {
                Object::List(lists::find(call, key, |list| list.guid().eq_ignore_ascii_case(key))?)
            }
            (Self::Fields(list), "getbyid" | "getbytitle" | "getbyinternalnameortitle") => {
                Object::Field(list.clone(), fields::find(list, getter, key)?)
            }
            (Self::Users, "getbyid") if key.parse::<i64>().is_ok() => principal("id")?,
            (Self::Users, "getbyid" | "getbyloginname") => principal("login")?,
            (Self::Users, "getbyemail") => principal("email")?,
            (Self::Groups, "getbyid") => principal("id")?,
            (Self::Groups, "getbyname") => principal("login")?,
            (Self::Roles, "getbyid") => {
                Object::Role(roles::find(call, |role| role.id.to_string() == key)?)
            }
            (Self::Roles, "getbyname") => {
                Object::Role(roles::find(call, |role| role.name.eq_ignore_ascii_case(key))?)
            }
            (Self::Roles, "getbytype") => Object::Role(roles::find(call, |role| {
                role.kind != 0 && role.kind.to_string() == key
            })?),
            (Self::Assignments(securable), "getbyid" | "getbyprincipalid") => {
                let member = roles::assignees(call, securable)?
                    .into_iter()
                    .find(|member| member.id.to_string() == key);
                Object::Assignment(
                    securable.clone(),
                    member.ok_or_else(|| refusals::no_principal(key))?,
                )
            }
            _ => return Ok(None),
        }))
    }
}

impl From<Object> for Resource {
    fn from(object: Object) -> Self {
        Self::Object(object)
    }
}

impl From<Collection> for Resource {
    fn from(collection: Collection) -> Self {
        Self::Collection(collection)
    }
}
