//! Everything but list items as JSON, shaped by `$select`, `$expand`, `$filter` and `$top`.

use axum::http::StatusCode;
use serde_json::{Value, json};

use super::call::Call;
use super::format::Format;
use super::path::Segment;
use super::properties::Properties;
use super::resources::{Collection, Object, Resource};
use super::{fields, lists, people, refusals, roles};
use crate::exchange::{Outcome, Refusal, Reply};
use crate::odata::{self, Filter};
use crate::store::scopes::Scope;
use crate::store::sites::{CATALOG_SITE, SHAREPOINT_GROUP};
use crate::store::{Named, guid};

/// Properties that SharePoint sends only when `$select` names them.
const ON_REQUEST: [&str; 5] = [
    "EffectiveBasePermissions",
    "HasUniqueRoleAssignments",
    "OnQuickLaunch",
    "ReadSecurity",
    "WriteSecurity",
];

struct Shape<'a> {
    select: Vec<&'a str>,
    expand: Vec<&'a str>,
}

impl<'a> Shape<'a> {
    fn of(call: &Call<'a>) -> Self {
        Self {
            select: odata::names(call.request.parameter("$select")),
            expand: odata::names(call.request.parameter("$expand")),
        }
    }

    /// The part that applies inside the expanded property `name`.
    fn within(&self, name: &str) -> Self {
        let inner = |paths: &[&'a str]| {
            paths.iter().filter_map(|path| path.strip_prefix(name)?.strip_prefix('/')).collect()
        };
        Self { select: inner(&self.select), expand: inner(&self.expand) }
    }
}

pub fn object(call: &Call, status: StatusCode, object: &Object) -> Outcome<Reply> {
    Ok(call.entity(status, &object.render(call, &Shape::of(call))?.to_string()))
}

pub fn collection(call: &Call, collection: &Collection) -> Outcome<Reply> {
    if let Some(option) = ["$orderby", "$skip", "$skiptoken"]
        .into_iter()
        .find(|option| call.request.parameter(option).is_some())
    {
        return Err(Refusal::not_implemented(format!("{option} on {}", call.request.path)));
    }
    let (filter, shape) = (call.filter()?, Shape::of(call));
    let mut found = Vec::new();
    for member in collection.members(call)? {
        let properties = Value::Object(member.properties(call)?);
        let mut conditions = filter.iter().flat_map(Filter::conditions);
        if let Some(unknown) =
            conditions.find(|condition| properties.get(&condition.field).is_none())
        {
            return Err(member.lacks(&unknown.field));
        }
        if filter.as_ref().is_none_or(|filter| filter.accepts(&properties)) {
            found.push(member.render(call, &shape)?.to_string());
        }
    }
    found.truncate(call.top()?.unwrap_or(usize::MAX));
    Ok(call.collection(&found, None))
}

impl Call<'_> {
    pub fn filter(&self) -> Outcome<Option<Filter>> {
        let parse = |source| Filter::parse(source).ok_or_else(|| refusals::bad_expression(source));
        self.request.parameter("$filter").map(parse).transpose()
    }

    pub fn top(&self) -> Outcome<Option<usize>> {
        let parse = |source: &str| {
            source
                .parse::<u32>()
                .map(|top| top as usize)
                .map_err(|_| refusals::bad_expression(source))
        };
        self.request.parameter("$top").map(parse).transpose()
    }
}

impl Object {
    pub fn properties(&self, call: &Call) -> Outcome<Properties> {
        let site = call.site;
        let described = match self {
            Self::TenantSettings => {
                json!({ "CorporateCatalogUrl": format!("{}{}", call.request.origin, CATALOG_SITE.path) })
            }
            Self::Site => {
                json!({ "Id": guid(Named::Site, site.number), "Url": call.site_url(), "ServerRelativeUrl": site.relative_url() })
            }
            Self::Web => json!({
                "Id": guid(Named::Web, site.number),
                "Title": site.title,
                "Url": call.site_url(),
                "ServerRelativeUrl": site.relative_url(),
                "Language": site.language(call.db)?,
                "HasUniqueRoleAssignments": true,
                "EffectiveBasePermissions": roles::describe_rights(call, call.rights(Scope::of_site(site))?),
            }),
            Self::List(list) => lists::describe(call, list)?,
            Self::RootFolder(list) => {
                json!({ "Name": list.url_name, "ServerRelativeUrl": lists::relative_url(call, list) })
            }
            Self::Feature(id) => json!({ "DefinitionId": id }),
            Self::Version(properties) => return Ok(properties.clone()),
            Self::Change(described) | Self::Profile(described) => described.clone(),
            Self::Field(list, field) => fields::describe(list, field),
            Self::Principal(principal) => people::describe(call, principal),
            Self::Role(role) => roles::describe(call, role),
            Self::Assignment(_, member) => json!({ "PrincipalId": member.id }),
        };
        Ok(described.as_object().cloned().unwrap_or_default())
    }

    fn render(&self, call: &Call, shape: &Shape) -> Outcome<Value> {
        let mut properties = self.properties(call)?;
        let expanded: Vec<_> =
            shape.expand.iter().filter_map(|path| path.split('/').next()).collect();
        let is_known = |path: &str| {
            path == "*"
                || properties.contains_key(path)
                || path.split('/').next().is_some_and(|name| expanded.contains(&name))
        };
        // A member may be a user or a group, and SharePoint skips what one of them lacks.
        let is_of_users = |name: &str| {
            matches!(self, Self::Principal(_)) && people::USER_PROPERTIES.contains(&name)
        };
        if let Some(unknown) =
            shape.select.iter().find(|path| !is_known(path) && !is_of_users(path))
        {
            return Err(self.lacks(unknown));
        }
        let wants_defaults = shape.select.is_empty() || shape.select.contains(&"*");
        properties.retain(|name, _| {
            shape.select.contains(&name.as_str())
                || (wants_defaults && !ON_REQUEST.contains(&name.as_str()))
        });
        for name in expanded {
            properties.insert(name.to_owned(), self.expand(call, name, &shape.within(name))?);
        }
        match call.format {
            Format::Verbose => {
                properties.insert("__metadata".to_owned(), json!({ "type": self.type_name() }))
            }
            format if format.has_metadata() => properties.insert(
                format!("{}type", format.prefix()),
                format.type_name(self.type_name()).into(),
            ),
            _ => None,
        };
        Ok(properties.into())
    }

    fn expand(&self, call: &Call, name: &str, shape: &Shape) -> Outcome<Value> {
        match Resource::from(self.clone()).child(call, &Segment::named(name))? {
            Some(Resource::Object(object)) => object.render(call, shape),
            Some(Resource::Collection(collection)) => {
                let members = collection
                    .members(call)?
                    .iter()
                    .map(|member| member.render(call, shape))
                    .collect::<Outcome<Value>>()?;
                Ok(if call.format == Format::Verbose {
                    json!({ "results": members })
                } else {
                    members
                })
            }
            Some(Resource::Value(_, value)) => Ok(value),
            _ => Err(self.lacks(name)),
        }
    }

    fn lacks(&self, property: &str) -> Refusal {
        Refusal::not_implemented(format!("the property '{property}' of {}", self.type_name()))
    }

    fn type_name(&self) -> &'static str {
        match self {
            Self::TenantSettings => "SP.TenantSettings",
            Self::Site => "SP.Site",
            Self::Web => "SP.Web",
            Self::List(_) => "SP.List",
            Self::RootFolder(_) => "SP.Folder",
            Self::Feature(_) => "SP.Feature",
            Self::Version(_) => "SP.ListItemVersion",
            Self::Change(_) => "SP.ChangeItem",
            Self::Profile(_) => "SP.UserProfiles.PersonProperties",
            Self::Field(..) => "SP.Field",
            Self::Principal(group) if group.kind == SHAREPOINT_GROUP => "SP.Group",
            Self::Principal(_) => "SP.User",
            Self::Role(_) => "SP.RoleDefinition",
            Self::Assignment(..) => "SP.RoleAssignment",
        }
    }
}
