//! What a plan needs to know of the site and the directory. Nothing here writes.

use futures::stream::{self, StreamExt};
use kudos_core::directory::{self, NameQuery};
use kudos_core::keys::{CardKey, RowId};
use kudos_core::programme::Programme;
use kudos_core::store::StoreResult;
use kudos_import::people::{Person, Roster, candidates};
use kudos_import::{Holdings, Named};
use kudos_schema::kudos::{GROUP_KEY, KIND, MESSAGE, RECIPIENT, TEAM_KEY};
use kudos_schema::responses::CARD_KEY;
use kudos_schema::{AUTHOR, CREATED, REPLY, THANKS, kudos, responses};
use serde_json::Value;

use super::error::ImportError;
use crate::M365Directory;
use crate::admin::former_people;
use crate::admin::personal::SITE_USERS;
use crate::admin::upgrade::Standing;
use crate::admin::upgrade::walk::Reader;
use crate::batch::patiently;
use crate::by_ids::REQUESTS_AT_ONCE;
use crate::imported::{KUDOS_NAMES, RESPONSE_NAMES, responder};
use crate::layout::Layout;
use crate::rows::{self, RowKind};
use crate::site::Site;

/// Rows come with their messages, and a longer page would hold the screen up.
const PAGE_SIZE: usize = 2000;
/// Enough to get past everyone whose name only starts the same.
const MOST_FOUND: usize = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Surveying {
    /// How many of the site's have been read.
    Rows(usize),
    People {
        done: usize,
        of: usize,
    },
}

/// Gives who each of `named` is, and what the site holds. `compose` gives Unicode's form NFC, whose
/// tables the browser already has.
pub async fn survey(
    site: &Site,
    (named, programme): (&[Named], &Programme),
    compose: fn(&str) -> String,
    progress: &dyn Fn(Surveying),
) -> Result<(Vec<Person>, Holdings), ImportError> {
    let layout = patiently(site, async || Layout::read(site).await).await?;
    if Standing::read(site, layout.format).await? != Standing::Current {
        return Err(ImportError::NotUpgraded);
    }
    let mut roster = Roster::default();
    let users = patiently(site, async || site.collection(SITE_USERS).await).await?;
    users.iter().filter_map(rows::site_user).for_each(|user| roster.add(user));
    let holdings = holdings(site, programme, &mut roster, progress).await?;

    let mut searches = stream::iter(named)
        .map(|one| look_up(site, one, one.query(compose)))
        .buffered(REQUESTS_AT_ONCE);
    let mut found = Vec::new();
    while let Some(people) = searches.next().await {
        found.push(people?);
        progress(Surveying::People { done: found.len(), of: named.len() });
    }
    Ok((roster.identify(named, &found), holdings))
}

/// The picker needs no consent, and knows departments. A failure must not pass for a leaver.
async fn look_up(
    site: &Site,
    named: &Named,
    query: Option<NameQuery>,
) -> StoreResult<Vec<directory::Person>> {
    let (directory, mut found) = (M365Directory::new(site.clone(), ""), Vec::new());
    for spelling in query.iter().flat_map(NameQuery::spellings) {
        found.extend(
            patiently(site, async || directory.ask_picker(&spelling, MOST_FOUND).await).await?,
        );
    }
    Ok(candidates(named, found))
}

async fn holdings(
    site: &Site,
    programme: &Programme,
    roster: &mut Roster,
    progress: &dyn Fn(Surveying),
) -> StoreResult<Holdings> {
    let of_kudos = format!("{RECIPIENT},{GROUP_KEY},{TEAM_KEY}{}", site.if_imported(KUDOS_NAMES));
    let of_responses = format!("{CARD_KEY}{}", site.if_imported(RESPONSE_NAMES));
    let (mut holdings, mut read) = (Holdings::default(), 0);
    for (list, own) in [(kudos::NAME, of_kudos), (responses::NAME, of_responses)] {
        let columns = format!("{CREATED},{AUTHOR},{KIND},{MESSAGE},{own}");
        let reader = Reader { site, list, columns, needs_etags: false };
        let mut walk = reader.above(RowId(0)).in_pages_of(PAGE_SIZE);
        progress(Surveying::Rows(read));
        while let Some(page) = walk.next().await? {
            for (_, item) in &page {
                former_people::on_row(site, list, item).into_iter().for_each(|one| roster.add(one));
                match list {
                    kudos::NAME => hold_kudos(site, programme, item, &mut holdings),
                    _ => _ = hold_response(site, item, &mut holdings),
                }
            }
            read += page.len();
            progress(Surveying::Rows(read));
        }
    }
    Ok(holdings)
}

fn hold_kudos(site: &Site, programme: &Programme, item: &Value, holdings: &mut Holdings) {
    let [message, team] =
        [MESSAGE, TEAM_KEY].map(|column| item[column.name].as_str().unwrap_or_default());
    match (rows::kind(site, item), rows::author(item)) {
        (RowKind::Kudos(credit), _) => {
            // A file names a merged team as the one that has absorbed it.
            let team = || programme.team(team).map_or(team, |heir| &heir.key);
            let people = (credit.giver, credit.recipient.ok_or_else(team));
            holdings.add_kudos(people, (credit.created, message), rows::card(item));
        }
        (RowKind::AddedThanks(card), Some(by)) => holdings.add_response(&card, by, None),
        _ => {}
    }
}

fn hold_response(site: &Site, item: &Value, holdings: &mut Holdings) -> Option<()> {
    let card = CardKey::parse(item[CARD_KEY.name].as_str()?)?;
    let reply = match item[KIND.name].as_str()? {
        THANKS => None,
        REPLY => Some((rows::created(item)?, item[MESSAGE.name].as_str()?)),
        _ => return None,
    };
    holdings.add_response(&card, responder(site, item)?, reply);
    Some(())
}
