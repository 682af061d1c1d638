//! How settings and departments are stored.

use kudos_core::company_value::Translation;
use kudos_core::policy::{Policy, Retention};
use kudos_core::programme::{Boards, CompanyValue, EntryKeys, Settings, Team, slug};
use kudos_core::store::{StoreError, StoreResult};
use kudos_core::team::TeamRow;
use kudos_schema::FORMAT;
use kudos_schema::departments::{DIVISION, HEADCOUNT, IS_ESTIMATE, MERGED_INTO};

use serde_json::{Map, Value, json};

use crate::lists;
use crate::refusal::is_bad_request;
use crate::rows::text;
use crate::site::Site;
use crate::voucher::VOUCHERS_ROW;

/// The `Title` of the one row that holds the settings.
pub const ROW_TITLE: &str = "settings";

/// The `Title` of the row that says which retired values and teams are on any kudos.
pub(crate) const USAGE_ROW: &str = "usage";

const BOARDS: [(&str, Boards); 3] =
    [("named", Boards::Named), ("teams", Boards::TeamsOnly), ("off", Boards::Off)];

/// The row that holds the settings. Set-up writes it last, so `None` is a wall that isn't ready.
pub(crate) async fn row(site: &Site) -> StoreResult<Option<Value>> {
    Ok(rows(site).await?.into_iter().find(|item| item["Title"] == ROW_TITLE))
}

pub(crate) async fn rows(site: &Site) -> StoreResult<Vec<Value>> {
    let rows = match site.all_items(lists::SETTINGS, "$select=*,Settings").await {
        Err(StoreError::MissingList(_)) => Vec::new(),
        // An interrupted set-up has yet to create the column.
        Err(error) if is_bad_request(&error) => Vec::new(),
        outcome => outcome?,
    };
    let vouchers = rows.iter().find(|row| row["Title"] == VOUCHERS_ROW);
    let vouchers = vouchers.and_then(|row| row["Settings"].as_str()).unwrap_or("[]");
    site.note_vouchers(&site.client().parse(vouchers));
    Ok(rows)
}

pub fn read(stored: &str) -> StoreResult<Settings> {
    read_parsed(&serde_json::from_str(stored).unwrap_or_default())
}

/// Nothing is guessed: a default could name people where the owners had turned boards off.
pub(crate) fn read_parsed(settings: &Value) -> StoreResult<Settings> {
    match settings["format"].as_u64() {
        // Later formats have only added to the settings.
        Some(1..=FORMAT) => read_current(settings).ok_or(StoreError::DamagedSettings),
        Some(format) if format > FORMAT => Err(StoreError::NewerFormat),
        _ => Err(StoreError::DamagedSettings),
    }
}

/// `format` says which lists and columns the site has, so only the upgrade raises it.
///
/// Fields of the `earlier` text that this release doesn't know are kept, in each value too.
pub fn write(settings: &Settings, format: u64, earlier: &str) -> String {
    let earlier: Value = serde_json::from_str(earlier).unwrap_or_default();
    let values = settings.values.iter().map(|value| {
        let mut earlier_values = earlier["values"].as_array().into_iter().flatten();
        let known = json!({
            "key": value.key, "label": value.label, "icon": value.icon,
            "colour": value.colour,
            "description": value.description, "retired": value.retired,
            "translations": value.translations.iter().map(spell_translation).collect::<Vec<_>>(),
        });
        overlay(earlier_values.find(|stored| stored["key"] == value.key), known)
    });
    let known = json!({
        "format": format,
        "timeZone": settings.time_zone,
        "boards": BOARDS.iter().find(|(_, boards)| *boards == settings.boards).map(|(name, _)| name),
        "colleaguePages": settings.policy.opens_pages,
        "myTeam": settings.policy.offers_my_team,
        "retentionMonths": settings.policy.retention.map(Retention::months),
        "audience": settings.audience,
        "otherReaders": settings.other_readers,
        "tellsInTeams": settings.tells_in_teams,
        "page": settings.page,
        "linksOpenTeams": settings.links_open_teams,
        "teamsApp": settings.teams_app,
        "values": values.collect::<Vec<_>>(),
    });
    Value::from(overlay(Some(&earlier), known)).to_string()
}

fn spell_translation(Translation { tag, label, description }: &Translation) -> Value {
    json!({ "language": tag, "label": label, "description": description })
}

/// An optional field that isn't set is left out.
fn overlay(earlier: Option<&Value>, known: Value) -> Map<String, Value> {
    let objects = [earlier, Some(&known)].into_iter().flatten().filter_map(Value::as_object);
    let mut all: Map<_, _> =
        objects.flatten().map(|(name, value)| (name.clone(), value.clone())).collect();
    let unset = json!({
        "otherReaders": [], "tellsInTeams": false, "page": "", "colour": "", "translations": [],
        "linksOpenTeams": false, "teamsApp": "",
        "colleaguePages": true, "myTeam": false, "retentionMonths": null,
    });
    all.retain(|name, value| unset.get(name) != Some(value));
    all
}

/// An item of the departments list. One typed into the list by hand may have only a title.
pub fn team_row(item: &Value) -> Option<TeamRow> {
    let label = item["Title"].as_str()?;
    let headcount = item[HEADCOUNT.name].as_f64().filter(|count| *count >= 0.0);
    let team = Team {
        key: item["TeamKey"].as_str().map_or_else(|| slug(label), str::to_owned),
        label: label.to_owned(),
        retired: item["Retired"] == true,
        division: item[DIVISION.name].as_str().unwrap_or_default().trim().to_owned(),
        headcount: headcount.map(|count| count as u32),
        is_estimate: headcount.is_some() && item[IS_ESTIMATE.name] == true,
        ..Team::default()
    };
    Some(TeamRow { team, merged_into: text(&item[MERGED_INTO.name]) })
}

/// From the JSON of [`USAGE_ROW`].
pub(crate) fn never_used(usage: &Value) -> EntryKeys {
    EntryKeys { values: texts(&usage["unusedValues"]), teams: texts(&usage["unusedTeams"]) }
}

pub(crate) fn texts(stored: &Value) -> Vec<String> {
    stored.as_array().map_or(&[][..], Vec::as_slice).iter().map(text).collect()
}

/// A field that is absent keeps what `otherwise` says. One that makes no sense gives `None`.
pub(crate) fn policy(field: &dyn Fn(&str) -> Value, otherwise: Policy) -> Option<Policy> {
    let flag = |name, unset| match field(name) {
        Value::Null => Some(unset),
        stored => stored.as_bool(),
    };
    Some(Policy {
        opens_pages: flag("colleaguePages", otherwise.opens_pages)?,
        offers_my_team: flag("myTeam", otherwise.offers_my_team)?,
        retention: match field("retentionMonths") {
            Value::Null => otherwise.retention,
            stored => Some(Retention::of_months(stored.as_u64()?)?),
        },
    })
}

pub(crate) fn boards(stored: &Value) -> Option<Boards> {
    BOARDS.into_iter().find(|(name, _)| stored == name).map(|(_, boards)| boards)
}

pub(crate) fn company_value(stored: &Value) -> Option<CompanyValue> {
    let mut translations = Vec::new();
    for words in stored["translations"].as_array().map_or(&[][..], Vec::as_slice) {
        translations.push(Translation {
            tag: text(&words["language"]),
            label: text(&words["label"]),
            description: text(&words["description"]),
        });
    }
    Some(CompanyValue {
        key: stored["key"].as_str()?.to_owned(),
        label: stored["label"].as_str()?.to_owned(),
        icon: text(&stored["icon"]),
        colour: text(&stored["colour"]),
        description: text(&stored["description"]),
        retired: stored["retired"] == true,
        translations,
    })
}

fn read_current(settings: &Value) -> Option<Settings> {
    Some(Settings {
        time_zone: settings["timeZone"].as_str()?.to_owned(),
        boards: boards(&settings["boards"])?,
        policy: policy(&|name| settings[name].clone(), Policy::UNASKED)?,
        audience: text(&settings["audience"]),
        other_readers: texts(&settings["otherReaders"]),
        values: settings["values"].as_array()?.iter().map(company_value).collect::<Option<_>>()?,
        tells_in_teams: settings["tellsInTeams"] == true,
        page: text(&settings["page"]),
        links_open_teams: settings["linksOpenTeams"] == true,
        teams_app: text(&settings["teamsApp"]),
    })
}
