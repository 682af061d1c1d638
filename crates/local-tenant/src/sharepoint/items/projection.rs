//! `$select` and `$expand`, as SQL that writes each item's JSON.

use super::dates;
use crate::exchange::{Outcome, Refusal};
use crate::odata;
use crate::sharepoint::call::Call;
use crate::sharepoint::format::Format;
use crate::sharepoint::{lists, people, refusals};
use crate::store::fields::{Field, Kind};
use crate::store::lists::List;
use crate::store::people::{PERSON_CLAIM, SecurityGroup};
use crate::store::{identifier, literal};

/// JSON property names, each with the SQL for its value.
type Members = Vec<(String, String)>;

pub struct Projection {
    pub json: String,
    pub joins: String,
}

impl Projection {
    pub fn of(call: &Call, list: &List) -> Outcome<Self> {
        let select = odata::names(call.request.parameter("$select"));
        let mut expand = odata::names(call.request.parameter("$expand"));
        expand = expand.iter().filter_map(|path| path.split('/').next()).collect();
        expand.sort_unstable();
        expand.dedup();

        let mut members = item_annotations(call, list);
        for name in if select.is_empty() { &["*"][..] } else { &select } {
            match name.split_once('/') {
                Some((person, _)) if expand.contains(&person) => {}
                Some(_) => return Err(unmatched_expansion(name)),
                None => members.extend(plain_members(call, list, name)?),
            }
        }
        let (mut joins, mut absent) = (String::new(), String::new());
        for name in expand {
            let field = list
                .field(name)
                .filter(|field| field.kind == Kind::User)
                .ok_or_else(|| no_property(name))?;
            let (user, site) = (identifier(name), literal(call.site.path));
            members.push((name.to_owned(), person(call, name, &select)?));
            joins += &format!(
                " LEFT JOIN site_users {user} ON {user}.site = {site} AND {user}.id = {}",
                field.sql()
            );
            // SharePoint leaves an empty person out, where other empty columns are null.
            absent += &format!(", iif({user}.id IS NULL, '$.{name}', '$.nothing')");
        }
        let json = if absent.is_empty() {
            object(members)
        } else {
            format!("json_remove({}{absent})", object(members))
        };
        Ok(Self { json, joins })
    }
}

fn plain_members(call: &Call, list: &List, name: &str) -> Outcome<Members> {
    let of_field = |field: &Field| {
        let names = if field.kind == Kind::Counter {
            vec!["Id".to_owned(), "ID".to_owned()]
        } else {
            vec![field.column()]
        };
        let value = match field.kind {
            Kind::DateTime => dates::as_sent(call, &field.sql()),
            _ => field.json_sql(),
        };
        names.into_iter().map(|name| (name, value.clone())).collect::<Members>()
    };
    match (name, list.field_of_column(name)) {
        ("*", _) => Ok(list.fields.iter().flat_map(of_field).collect()),
        ("owshiddenversion", _) => Ok(vec![(name.to_owned(), "item.owshiddenversion".to_owned())]),
        ("HasUniqueRoleAssignments", _) => {
            let own = format!(
                "SELECT 1 FROM item_scopes own WHERE own.list = {} AND own.item = item.Id",
                list.id
            );
            Ok(vec![(name.to_owned(), format!("json(iif(EXISTS ({own}), 'true', 'false'))"))])
        }
        (_, Some(field)) => Ok(of_field(field)),
        (_, None) if list.field(name).is_some() => Err(unmatched_expansion(name)),
        (_, None) => Err(no_property(name)),
    }
}

fn person(call: &Call, name: &str, select: &[&str]) -> Outcome<String> {
    let (user, format) = (identifier(name), call.format);
    let mut members = Members::new();
    for (path, property) in
        select.iter().filter_map(|path| Some((path, path.strip_prefix(name)?.strip_prefix('/')?)))
    {
        let directory = |column| {
            format!(
                "(SELECT {column} FROM people WHERE upn = replace({user}.login, '{PERSON_CLAIM}', ''))"
            )
        };
        let value = match property {
            "Id" | "ID" => format!("{user}.id"),
            "Title" => {
                let staff = SecurityGroup::EveryoneExceptExternal;
                let (login, title) =
                    (literal(&staff.login()), literal(people::group_name(call, staff)));
                format!("iif({user}.login = {login}, {title}, {user}.title)")
            }
            "EMail" => format!("nullif({user}.email, '')"),
            "Name" => format!("{user}.login"),
            "UserName" => directory("upn"),
            "Department" => directory("department"),
            "JobTitle" => directory("job_title"),
            _ => {
                return Err(refusals::bad_query(format!(
                    "The query to field '{path}' is not valid."
                )));
            }
        };
        members.push((property.to_owned(), value));
    }
    if members.is_empty() {
        return Err(unmatched_expansion(name));
    }
    members.extend(annotations(
        format,
        vec![("type".to_owned(), literal(&format.type_name("SP.Data.UserInfoItem")))],
    ));
    Ok(object(members))
}

fn item_annotations(call: &Call, list: &List) -> Members {
    let link = format!("Web/Lists(guid'{}')/Items(", list.guid());
    let address = |start: &str| format!("{} || item.Id || ')'", literal(start));
    let absolute = address(&format!("{}/_api/{link}", call.site_url()));
    let (link_name, link) = if call.format == Format::Verbose {
        ("uri", absolute.clone())
    } else {
        ("editLink", address(&link))
    };
    let members = [
        ("type", literal(&call.format.type_name(&lists::item_type(list)))),
        ("id", absolute),
        ("etag", r#"'"' || item.owshiddenversion || '"'"#.to_owned()),
        (link_name, link),
    ];
    annotations(call.format, members.map(|(name, value)| (name.to_owned(), value)).into())
}

fn annotations(format: Format, members: Members) -> Members {
    match format {
        Format::Verbose => vec![("__metadata".to_owned(), object(members))],
        _ if format.has_metadata() => members
            .into_iter()
            .map(|(name, value)| (format!("{}{name}", format.prefix()), value))
            .collect(),
        _ => Members::new(),
    }
}

fn object(members: Members) -> String {
    let mut pairs = Vec::new();
    for (name, value) in members {
        let pair = format!("{}, {value}", literal(&name));
        if !pairs.contains(&pair) {
            pairs.push(pair);
        }
    }
    format!("json_object({})", pairs.join(", "))
}

fn no_property(name: &str) -> Refusal {
    refusals::bad_query(format!("The field or property '{name}' does not exist."))
}

fn unmatched_expansion(name: &str) -> Refusal {
    refusals::bad_query(format!(
        "The query to field '{name}' is not valid. $select must name the target fields, and $expand the person column."
    ))
}
