//! The writes to the departments list that a revision takes.

use kudos_core::editing::Revision;
use kudos_core::programme::{Programme, Team};
use kudos_core::team::TeamRow;
use kudos_schema::departments::{DIVISION, HEADCOUNT, IS_ESTIMATE, MERGED_INTO, RETIRED, TEAM_KEY};
use serde_json::{Value, json};

/// A number is a place among the rows.
pub enum RowWrite {
    Add(Value),
    Change(usize, Value),
    Recycle(usize),
}

/// `None` where a team that it names has gone.
pub fn writes(
    revision: &Revision,
    programme: &Programme,
    rows: &[TeamRow],
) -> Option<Vec<RowWrite>> {
    let place = |key: &str| place(rows, key);
    Some(match revision {
        Revision::Settings(_) => Vec::new(),
        Revision::Team(team) => vec![store(team, programme, rows)],
        Revision::Teams(teams) => teams.iter().map(|team| store(team, programme, rows)).collect(),
        Revision::Merge { from, into } => {
            let (from, heir) = (place(from)?, place(into).filter(|_| from != into)?);
            // What is left of a merge that came to nothing could close a circle.
            let cleared = (!rows[heir].merged_into.is_empty())
                .then(|| RowWrite::Change(heir, json!({ MERGED_INTO.name: null })));
            let merged = RowWrite::Change(from, json!({ MERGED_INTO.name: into }));
            cleared.into_iter().chain([merged]).collect()
        }
        Revision::Separate(key) => {
            let (place, mut fields) = (place(key)?, json!({ MERGED_INTO.name: null }));
            if rows[place].team.headcount == Some(0) {
                fields[HEADCOUNT.name] = Value::Null;
            }
            vec![RowWrite::Change(place, fields)]
        }
        Revision::DeleteTeams(keys) => {
            // Each heir goes last, so that a run that stops leaves no merged team standing.
            let all = keys.iter().flat_map(|key| programme.keys_under(key).into_iter().rev());
            all.filter_map(|key| place(&key)).map(RowWrite::Recycle).collect()
        }
    })
}

/// What follows once [`writes`] are stored. The headcounts of merged rows are added up, and a new
/// one is for them all.
pub fn later_writes(revision: &Revision, programme: &Programme, rows: &[TeamRow]) -> Vec<RowWrite> {
    let teams = match revision {
        Revision::Team(team) => std::slice::from_ref(team),
        Revision::Teams(teams) => teams,
        _ => &[],
    };
    let mut writes = Vec::new();
    for team in teams {
        let Some(before) = programme.team(&team.key).filter(|it| is_recounted(it, team)) else {
            continue;
        };
        let none = json!({ HEADCOUNT.name: team.headcount.map(|_| 0), IS_ESTIMATE.name: false });
        let absorbed = before.absorbed.iter().filter_map(|old| place(rows, &old.key));
        writes.extend(absorbed.map(|place| RowWrite::Change(place, none.clone())));
    }
    writes
}

fn is_recounted(before: &Team, team: &Team) -> bool {
    (team.headcount, team.is_estimate) != (before.headcount, before.is_estimate)
}

fn place(rows: &[TeamRow], key: &str) -> Option<usize> {
    rows.iter().position(|row| row.team.key == key)
}

/// With the key even on a rename, since a row typed into the list by hand has none stored.
pub fn team_fields(team: &Team) -> Value {
    json!({ "Title": team.label, TEAM_KEY.name: team.key, RETIRED.name: team.retired })
}

/// The columns of format 2 are written only where they change, since a site may lack them.
fn store(team: &Team, programme: &Programme, rows: &[TeamRow]) -> RowWrite {
    let before = programme.team(&team.key).cloned().unwrap_or_default();
    let mut fields = team_fields(team);
    if team.division != before.division {
        fields[DIVISION.name] = team.division.as_str().into();
    }
    if is_recounted(&before, team) {
        fields[HEADCOUNT.name] = team.headcount.into();
        fields[IS_ESTIMATE.name] = team.is_estimate.into();
    }
    match place(rows, &team.key) {
        Some(place) => RowWrite::Change(place, fields),
        None => RowWrite::Add(fields),
    }
}
