//! `$filter`, `$orderby` and `$skiptoken`, as SQL.

use jiff::Timestamp;
use jiff::civil::DateTime;
use rusqlite::types::Value as Cell;
use serde_json::Value;

use crate::exchange::{Outcome, Refusal};
use crate::odata::{Condition, Filter, Operator};
use crate::sharepoint::refusals;
use crate::store::fields::{Field, Kind};
use crate::store::lists::List;
use crate::store::{literal, rows};

/// How a `$skiptoken` writes a date, in UTC.
const TOKEN_DATE: &str = "%Y%m%d %H:%M:%S";

/// The column that a filter or a sort names, as `AuthorId` or as `Author/Id`.
pub fn field<'a>(list: &'a List, name: &str) -> Outcome<&'a Field> {
    let field = match name.split_once('/') {
        Some((person, "Id" | "ID")) => list.field(person).filter(|field| field.kind == Kind::User),
        Some(_) => {
            return Err(Refusal::not_implemented(format!("filtering or sorting by '{name}'")));
        }
        None => list.field_of_column(name),
    };
    match field.ok_or_else(|| refusals::no_column(name))? {
        Field { kind: Kind::Note, .. } => Err(refusals::bad_query(format!(
            "The field '{name}' of type 'Note' cannot be used in a query expression."
        ))),
        field => Ok(field),
    }
}

pub fn sql(list: &List, filter: &Filter) -> Outcome<String> {
    Ok(match filter {
        Filter::Is(condition) => comparison(field(list, &condition.field)?, condition)?,
        Filter::And(left, right) => format!("({} AND {})", sql(list, left)?, sql(list, right)?),
        Filter::Or(left, right) => format!("({} OR {})", sql(list, left)?, sql(list, right)?),
    })
}

fn comparison(field: &Field, condition: &Condition) -> Outcome<String> {
    let mismatch = || {
        refusals::bad_request(format!(
            "The column '{}' cannot be compared with {}.",
            field.name, condition.value
        ))
    };
    let is_search = matches!(condition.operator, Operator::StartsWith | Operator::SubstringOf);
    let value = match (field.kind, &condition.value) {
        (Kind::Text, Value::String(text)) if is_search || !text.is_empty() => literal(text),
        _ if is_search => return Err(mismatch()),
        (_, Value::Null) | (Kind::Text, Value::String(_)) => "NULL".to_owned(),
        (Kind::DateTime, Value::String(text)) => {
            literal(&rows::date(text.parse().map_err(|_| mismatch())?))
        }
        (Kind::Counter | Kind::User | Kind::Number | Kind::Boolean, Value::Number(number)) => {
            number.to_string()
        }
        (Kind::Boolean, Value::Bool(_)) => {
            return Err(Refusal::not_implemented(
                "true and false in a filter on items, where SharePoint is reliable only with 1 and 0",
            ));
        }
        _ => return Err(mismatch()),
    };
    let column = field.sql();
    Ok(match condition.operator {
        Operator::Eq => format!("{column} IS {value}"),
        Operator::Ne => format!("{column} IS NOT {value}"),
        Operator::Lt => format!("{column} < {value}"),
        Operator::Le => format!("{column} <= {value}"),
        Operator::Gt => format!("{column} > {value}"),
        Operator::Ge => format!("{column} >= {value}"),
        // A range, unlike LIKE, uses the column's index and needs no escaping.
        Operator::StartsWith => format!("({column} BETWEEN {value} AND {value} || char(0x10FFFF))"),
        Operator::SubstringOf => format!("instr(lower({column}), lower({value}))"),
    })
}

/// One sort column, with ties broken by `Id`.
pub struct Order<'a> {
    pub field: &'a Field,
    is_descending: bool,
}

impl<'a> Order<'a> {
    pub fn parse(list: &'a List, source: &str) -> Outcome<Self> {
        let (name, is_descending) = match source.split_whitespace().collect::<Vec<_>>()[..] {
            _ if source.contains(',') => {
                return Err(Refusal::not_implemented("$orderby with several columns"));
            }
            [name] | [name, "asc"] => (name, false),
            [name, "desc"] => (name, true),
            _ => return Err(refusals::bad_expression(source)),
        };
        Ok(Self { field: field(list, name)?, is_descending })
    }

    fn is_by_id(&self) -> bool {
        self.field.kind == Kind::Counter
    }

    pub fn key(&self) -> String {
        self.field.kind.sort_key(&self.field.sql())
    }

    pub fn sql(&self) -> String {
        let key = format!("{} {}", self.key(), if self.is_descending { "DESC" } else { "ASC" });
        if self.is_by_id() { key } else { format!("{key}, item.Id") }
    }

    /// The token of the page that follows the item with this key and id.
    pub fn token(&self, key: &Cell, id: i64) -> String {
        if self.is_by_id() {
            return format!("Paged=TRUE&p_ID={id}");
        }
        let encode = |text: &str| form_urlencoded::byte_serialize(text.as_bytes()).collect();
        let key = match key {
            // Spelt as in a recorded reply. The link then encodes it a second time.
            Cell::Text(date) if self.field.kind == Kind::DateTime => date
                .parse::<Timestamp>()
                .map(|time| time.strftime(TOKEN_DATE).to_string())
                .unwrap_or_default()
                .replace(' ', "%20")
                .replace(':', "%3a"),
            Cell::Text(text) => encode(text),
            Cell::Integer(number) => number.to_string(),
            Cell::Real(number) => format!("{number:e}"),
            Cell::Null | Cell::Blob(_) => String::new(),
        };
        format!("Paged=TRUE&p_{}={key}&p_ID={id}", self.field.name)
    }

    /// The SQL condition for the items that come after `token`.
    pub fn after(&self, token: &str) -> Option<String> {
        let part = |name: &str| {
            form_urlencoded::parse(token.as_bytes())
                .find(|(key, _)| key == name)
                .map(|(_, value)| value)
        };
        part("Paged").filter(|paged| paged.eq_ignore_ascii_case("true"))?;
        let id: i64 = part("p_ID")?.parse().ok()?;
        let beyond = if self.is_descending { "<" } else { ">" };
        if self.is_by_id() {
            return Some(format!("item.Id {beyond} {id}"));
        }
        let last = part(&format!("p_{}", self.field.name))?;
        let last = match self.field.kind {
            Kind::DateTime if !last.is_empty() => {
                literal(&format!("{}Z", DateTime::strptime(TOKEN_DATE, &*last).ok()?))
            }
            Kind::Text | Kind::DateTime => literal(&last),
            _ => format!("{:e}", last.parse::<f64>().ok().filter(|number| number.is_finite())?),
        };
        // The first comparison stands alone so that SQLite can seek to it in an index.
        Some(format!(
            "({key} {beyond}= {last} AND ({key} != {last} OR item.Id > {id}))",
            key = self.key()
        ))
    }
}
