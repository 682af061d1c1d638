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
    let place = |key: &str| rows.iter().position(|row| row.team.key == key);
    Some(match revision {
        Revision::Settings(_) => Vec::new(),
        Revision::Team(team) => store(team, programme, rows),
        Revision::Teams(teams) => {
            teams.iter().flat_map(|team| store(team, programme, rows)).collect()
        }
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

/// With the key even on a rename, since a row typed into the list by hand has none stored.
pub fn team_fields(team: &Team) -> Value {
    json!({ "Title": team.label, TEAM_KEY.name: team.key, RETIRED.name: team.retired })
}

/// The columns of format 2 are written only where they change, since a site may lack them.
fn store(team: &Team, programme: &Programme, rows: &[TeamRow]) -> Vec<RowWrite> {
    let place = |key: &str| rows.iter().position(|row| row.team.key == key);
    let before = programme.team(&team.key).cloned().unwrap_or_default();
    let (mut fields, mut of_absorbed) = (team_fields(team), Vec::new());
    if team.division != before.division {
        fields[DIVISION.name] = team.division.as_str().into();
    }
    if (team.headcount, team.is_estimate) != (before.headcount, before.is_estimate) {
        fields[HEADCOUNT.name] = team.headcount.into();
        fields[IS_ESTIMATE.name] = team.is_estimate.into();
        // The headcounts of merged rows are added up, and the new one is for them all.
        let none = json!({ HEADCOUNT.name: team.headcount.map(|_| 0), IS_ESTIMATE.name: false });
        let absorbed = before.absorbed.iter().filter_map(|old| place(&old.key));
        of_absorbed.extend(absorbed.map(|place| RowWrite::Change(place, none.clone())));
    }
    let own = match place(&team.key) {
        Some(place) => RowWrite::Change(place, fields),
        None => RowWrite::Add(fields),
    };
    [own].into_iter().chain(of_absorbed).collect()
}
