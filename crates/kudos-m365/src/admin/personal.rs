//! One person's data: finding the person, exporting the data and erasing it.

use kudos_core::directory::NameQuery;
use kudos_core::export::Record;
use kudos_core::keys::{RowId, UserId};
use kudos_core::kudos::Member;
use kudos_core::moderation::Filing;
use kudos_core::store::{StoreError, StoreResult};
use kudos_core::write::Watcher;
use kudos_schema::{LISTS, reports};
use serde_json::json;

use super::batch::{MOST_PARTS, Part};
use super::confirmed::write_batch;
pub use super::dossier::Dossier;
pub use super::person_search::Tie;
use super::removal::{Progress, recycle_in_order};
use super::{filings, records};
use crate::rows;
use crate::site::Site;

/// An erasure ends with a scan that finds nothing. Past this many, somebody keeps adding rows.
const MOST_PASSES: usize = 4;

/// Everybody whom the site has known. Unlike the directory, that includes leavers.
pub struct SiteUsers {
    /// Each with the text that a search looks in.
    users: Vec<(Member, String)>,
    decompose: fn(&str) -> String,
}

impl SiteUsers {
    /// `decompose` gives Unicode's form NFD, whose tables the browser already has.
    pub async fn load(site: &Site, decompose: fn(&str) -> String) -> StoreResult<Self> {
        const USERS: &str =
            "web/siteusers?$select=Id,Title,Email,LoginName&$filter=PrincipalType%20eq%201";
        let users = site.collection(USERS).await?;
        let users = users.iter().filter_map(rows::site_user).map(|user| {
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
        records::read_whole(site, list, &ids, &mut |mut records| {
            // Other reporters were promised that only owners learn their names.
            for report in records.iter_mut().filter(|_| is_reports) {
                report.from.take_if(|reporter| reporter.id != person);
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
        for moves in dossier.reports_to_move.chunks(MOST_PARTS) {
            move_reports(site, moves, watcher).await?;
        }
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
    let mut parts = Vec::new();
    for (report, row) in moves {
        let path = site.item_path(reports::NAME, *report).await?;
        parts.push(Part::merge(path, "*", &json!({ reports::KUDOS_ID.name: row.0 })));
    }
    let ids: Vec<_> = moves.iter().map(|(report, _)| *report).collect();
    let are_moved = async || {
        let is_moved =
            |stored: &Filing| stored.kudos.is_some_and(|row| moves.contains(&(stored.id, row)));
        Ok(filings::some(site, &ids).await?.iter().all(is_moved).then_some(()))
    };
    write_batch(site, &parts, are_moved, watcher).await
}
