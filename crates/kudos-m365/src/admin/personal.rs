//! One person's data: finding the person, exporting the data and erasing it.

use kudos_core::directory::NameQuery;
use kudos_core::export::Record;
use kudos_core::keys::{RowId, UserId};
use kudos_core::kudos::Member;

use kudos_core::store::{StoreError, StoreResult};
use kudos_core::write::Watcher;
use kudos_schema::kudos::{self, RECIPIENT, RECIPIENT_KEY, SEND_KEY, TEAM_KEY};
use kudos_schema::{Column, ID, LISTS, reports};
use serde_json::{Value, json};

use super::confirmed::write_batch;
pub use super::dossier::Dossier;
pub use super::person_search::Tie;
use super::removal::{Progress, recycle_in_order};
use super::{former_people, records, report_subjects};
use crate::batch::{MOST_PARTS, Part};
use crate::by_ids::by_ids;
use crate::layout::Layout;
use crate::rows;
use crate::site::Site;

/// An erasure ends with a scan that finds nothing. Past this many, somebody keeps adding rows.
const MOST_PASSES: usize = 4;
pub(super) const SITE_USERS: &str =
    "web/siteusers?$select=Id,Title,Email,LoginName&$filter=PrincipalType%20eq%201";

/// Everybody whom the site has known, or an import has named. Unlike the directory, that includes
/// leavers.
pub struct SiteUsers {
    /// Each with the text that a search looks in.
    users: Vec<(Member, String)>,
    decompose: fn(&str) -> String,
}

impl SiteUsers {
    /// `decompose` gives Unicode's form NFD, whose tables the browser already has.
    pub async fn load(site: &Site, decompose: fn(&str) -> String) -> StoreResult<Self> {
        let users = site.collection(SITE_USERS).await?;
        let imported = former_people::all(site).await?;
        let imported = imported.into_iter().filter(|person| person.id.is_stand_in());
        let users = users.iter().filter_map(rows::site_user).chain(imported).map(|user| {
            let text = fold(&[&user.name, &user.email, user.sign_in_name()].join(" "), decompose);
            (user, text)
        });
        Ok(Self { users: users.collect(), decompose })
    }

    /// Those whose name and addresses hold every typed word, whatever its case and accents.
    pub fn matching(&self, query: &NameQuery) -> Vec<Member> {
        let typed = fold(query.text(), self.decompose);
        let matches =
            self.users.iter().filter(|(_, text)| typed.split(' ').all(|word| text.contains(word)));
        matches.map(|(user, _)| user.clone()).collect()
    }
}

fn fold(text: &str, decompose: fn(&str) -> String) -> String {
    let is_accent = |letter| ('\u{300}'..='\u{36f}').contains(&letter);
    decompose(&text.to_lowercase()).replace(is_accent, "").replace('’', "'")
}

/// Hands over everything about `person`, and gives what it found. It searches afresh, as an erasure
/// does, since rows may have been added after the preview.
pub async fn export(
    site: &Site,
    person: UserId,
    take: &mut dyn FnMut(&[Record]),
) -> StoreResult<Dossier> {
    let dossier = Dossier::gather(site, person, &|_| ()).await?;
    for list in LISTS {
        let (mut ids, is_reports) = (dossier.ids(list), list.name == reports::NAME);
        ids.extend(dossier.shared_reports.iter().filter(|_| is_reports));
        let mut subjects =
            report_subjects::describe(site, if is_reports { &ids } else { &[] }).await?;
        records::read_whole(site, list, &ids, &mut |mut records| {
            // Other reporters were promised that only owners learn their names.
            for report in records.iter_mut().filter(|_| is_reports) {
                report.from.take_if(|reporter| reporter.id != person);
                report.other_cells.splice(..0, subjects.remove(&report.id).unwrap_or_default());
            }
            take(&records);
        })
        .await?;
    }
    Ok(dossier)
}

/// Moves everything about `person` to the recycle bin. After a failure, call it again.
pub async fn erase(
    site: &Site,
    person: UserId,
    progress: &dyn Fn(Progress),
    watcher: &dyn Watcher,
) -> StoreResult<()> {
    for _ in 0..MOST_PASSES {
        let dossier = Dossier::gather(site, person, progress).await?;
        if dossier.rows() == 0 {
            return Ok(());
        }
        move_reports(site, &dossier.reports_to_move, watcher).await?;
        keep_thanks(site, &dossier.thanks_to_keep, watcher).await?;
        recycle_in_order(site, &dossier.erasure(), progress, watcher).await?;
    }
    Err(StoreError::Conflict)
}

/// Makes each report name the row beside it.
async fn move_reports(
    site: &Site,
    moves: &[(RowId, RowId)],
    watcher: &dyn Watcher,
) -> StoreResult<()> {
    let change = |(report, row): &(RowId, RowId)| (*report, json!({ reports::KUDOS_ID.name: row }));
    let changes: Vec<_> = moves.iter().map(change).collect();
    repoint(site, reports::NAME, reports::KUDOS_ID, &changes, watcher).await
}

/// Makes each thanks name the recipient beside it, and keep nothing of the former one.
async fn keep_thanks(
    site: &Site,
    thanks: &[(RowId, UserId)],
    watcher: &dyn Watcher,
) -> StoreResult<()> {
    let has_keys = !thanks.is_empty() && Layout::read(site).await?.has(RECIPIENT_KEY.since);
    let change = |(row, recipient): &(RowId, UserId)| {
        let mut fields =
            json!({ RECIPIENT.to_string(): recipient, SEND_KEY.name: null, TEAM_KEY.name: null });
        if has_keys {
            fields[RECIPIENT_KEY.name] = recipient.to_string().into();
        }
        (*row, fields)
    };
    let changes: Vec<_> = thanks.iter().map(change).collect();
    repoint(site, kudos::NAME, RECIPIENT, &changes, watcher).await
}

/// Writes each row's fields. The number in `pointer`, which is among them, shows that they are stored.
async fn repoint(
    site: &Site,
    list: &'static str,
    pointer: Column,
    changes: &[(RowId, Value)],
    watcher: &dyn Watcher,
) -> StoreResult<()> {
    let select = format!("$select={ID},{pointer}");
    let target = |fields: &Value| fields[pointer.to_string()].as_f64();
    for some in changes.chunks(MOST_PARTS) {
        let mut parts = Vec::new();
        for (id, fields) in some {
            parts.push(Part::merge(site.item_path(list, *id).await?, "*", fields));
        }
        let ids: Vec<_> = some.iter().map(|(id, _)| *id).collect();
        let are_stored = async || {
            let mut are_stored = true;
            by_ids(site, list, &select, &ids, &mut |id, item| {
                are_stored &=
                    some.iter().any(|(row, fields)| *row == id && target(fields) == target(&item));
            })
            .await?;
            Ok(are_stored.then_some(()))
        };
        write_batch(site, &parts, are_stored, watcher).await?;
    }
    Ok(())
}
