//! The list view threshold: which queries a list of more than 5,000 items still answers.

use super::query::{self, Order};
use crate::FaultKind;
use crate::exchange::Outcome;
use crate::odata::{Condition, Filter, Operator};
use crate::sharepoint::call::Call;
use crate::sharepoint::refusals;
use crate::store::fields::{Field, Kind};
use crate::store::lists::List;

const THRESHOLD: usize = 5000;

/// Where a long list answers a filter, gives the SQL condition for the few rows that it looks at.
pub fn check(
    call: &Call,
    list: &List,
    filter: Option<&Filter>,
    order: &Order,
    top: usize,
) -> Outcome<Option<String>> {
    let exceeds = |condition: &str| -> Outcome<bool> {
        let sql = format!(
            "SELECT 1 FROM {} item WHERE {condition} LIMIT 1 OFFSET {THRESHOLD}",
            list.table()
        );
        Ok(call.db.prepare(&sql)?.exists([])?)
    };
    if !exceeds("TRUE")? {
        return Ok(None);
    }
    let is_refused_outright = |filter: &Filter| {
        (call.is_under(FaultKind::NoOr) && has_or(filter))
            || (call.is_under(FaultKind::NoIdRanges) && has_id_range(list, filter))
    };
    if top > THRESHOLD || !has_index(call, order.field) || filter.is_some_and(is_refused_outright) {
        return Err(refusals::over_threshold());
    }
    let Some(filter) = filter else { return Ok(None) };
    let part = indexed_part(call, list, filter).ok_or_else(refusals::over_threshold)?;
    let candidates = query::sql(list, &part)?;
    if exceeds(&candidates)? { Err(refusals::over_threshold()) } else { Ok(Some(candidates)) }
}

/// The part of a filter that picks the rows to look at: its first condition, or that of each
/// alternative. A range of ids counts as one condition.
fn indexed_part(call: &Call, list: &List, filter: &Filter) -> Option<Filter> {
    let is_on = |condition: &Condition, test: &dyn Fn(&Field) -> bool| {
        query::field(list, &condition.field).is_ok_and(test)
    };
    match filter {
        Filter::Is(condition) => {
            let can_seek = !matches!(condition.operator, Operator::Ne | Operator::SubstringOf);
            (can_seek && is_on(condition, &|field| has_index(call, field))).then(|| filter.clone())
        }
        Filter::And(..)
            if filter
                .conditions()
                .into_iter()
                .all(|condition| is_on(condition, &|field| field.kind == Kind::Counter)) =>
        {
            Some(filter.clone())
        }
        Filter::And(first, _) => indexed_part(call, list, first),
        Filter::Or(left, right) => Some(Filter::Or(
            indexed_part(call, list, left)?.into(),
            indexed_part(call, list, right)?.into(),
        )),
    }
}

fn has_or(filter: &Filter) -> bool {
    match filter {
        Filter::Is(_) => false,
        Filter::And(left, right) => has_or(left) || has_or(right),
        Filter::Or(..) => true,
    }
}

fn has_id_range(list: &List, filter: &Filter) -> bool {
    let has_bound = |operators: [Operator; 2]| {
        filter.conditions().into_iter().any(|condition| {
            operators.contains(&condition.operator)
                && query::field(list, &condition.field)
                    .is_ok_and(|field| field.kind == Kind::Counter)
        })
    };
    match filter {
        Filter::Is(_) => false,
        Filter::And(..) => {
            has_bound([Operator::Gt, Operator::Ge]) && has_bound([Operator::Lt, Operator::Le])
        }
        Filter::Or(left, right) => has_id_range(list, left) || has_id_range(list, right),
    }
}

/// According to Microsoft, an index on a person column does not avoid the threshold.
fn has_index(call: &Call, field: &Field) -> bool {
    let is_building = field.name == "Created" && call.is_under(FaultKind::IndexBuilding);
    field.kind == Kind::Counter
        || (field.settings.indexed && field.kind != Kind::User && !is_building)
}
