//! The narrow rows that counting needs: along a walk, for one person, or by `Id`.

use std::cell::RefCell;

use futures::future::{try_join, try_join3};
use kudos_core::calendar::{Span, Timestamp};
use kudos_core::keys::{Fingerprint, Role, RowId, UserId};
use kudos_core::store::{Block, Cursor, Party, StoreError, StoreResult, Walk};
use kudos_core::text::split_around;
use kudos_schema::kudos::{
    GIVER_KEY, GIVER_NAME, RECIPIENT, RECIPIENT_KEY, RECIPIENT_NAME, RECIPIENT_TEAM_KEY,
};
use kudos_schema::{AUTHOR, Column, ID};
use serde_json::Value;

use crate::columns;
use crate::filters::{both, compare, has_text, within};
use crate::layout::Layout;
use crate::lists::KUDOS;
use crate::long_lists::Unsifted;
use crate::rows;
use crate::site::Site;

/// Two changed rows this close are asked for as one range, which makes a week's kudos one request.
const WIDEST_GAP: u32 = 10;
/// These are read on a guess that they are new.
const MOST_AHEAD: usize = 100;

pub async fn block(
    site: &Site,
    layout: Layout,
    walk: Walk,
    from: Option<&Cursor>,
    size: usize,
) -> StoreResult<Block> {
    let columns = columns::for_counting(layout);
    let (option, choice) = match walk {
        Walk::Sifted(span) => return sift(site, &columns, &within(span), from).await,
        Walk::Indexed(span) => ("$filter", within(span)),
        Walk::ByDate => ("$orderby", "Created%20desc".into()),
        Walk::ById => ("$orderby", "Id%20desc".into()),
    };
    let mut query = format!("{columns}&{option}={choice}&$top={size}");
    // The size changes between blocks, so only the link's place in the list is reused.
    if let Some(Cursor(place)) = from {
        query = format!("{query}&$skiptoken={place}");
    }
    let (items, link) = site.bare_items(KUDOS, &query).await?;
    let next = link.map(|link| skip_token(&link).ok_or(StoreError::Garbled)).transpose()?;
    Ok(Block { next, oldest: items.iter().rev().find_map(rows::created), ..credits(site, &items) })
}

/// The cursor is the highest `Id` of the list, and the highest that is still to be sifted.
async fn sift(
    site: &Site,
    columns: &str,
    condition: &str,
    from: Option<&Cursor>,
) -> StoreResult<Block> {
    let (highest, top) = match from {
        Some(Cursor(place)) => {
            let numbers = |(one, other): (&str, &str)| one.parse().ok().zip(other.parse().ok());
            place.split_once(' ').and_then(numbers).ok_or(StoreError::Garbled)?
        }
        None => site.highest_id(KUDOS).await.map(|highest| (highest, highest))?,
    };
    let block = RefCell::default();
    let take = |items: Vec<Value>| rows::add_credits(site, &mut block.borrow_mut(), &items);
    let left = site.sift(KUDOS, columns, condition, Unsifted { floor: 0, top }, &take).await?.top;
    Ok(Block {
        next: (left > 0).then(|| Cursor(format!("{highest} {left}"))),
        percent: (highest - left).checked_div(highest.div_ceil(100)),
        ..block.into_inner()
    })
}

pub async fn of_party(
    site: &Site,
    layout: Layout,
    party: &Party,
    since: Timestamp,
) -> StoreResult<Block> {
    let from_then_on = |condition: String| match since {
        Timestamp::MIN => condition,
        start => both(&condition, &within(Span { start, end: Timestamp::MAX })),
    };
    match party {
        Party::Person(role, user) => {
            let (key, person, name) = match role {
                Role::Giver => (GIVER_KEY, AUTHOR, GIVER_NAME),
                Role::Recipient => (RECIPIENT_KEY, RECIPIENT, RECIPIENT_NAME),
            };
            let by_account =
                of_person(site, layout, (key, *user), from_then_on(compare(person, "eq", user)));
            if layout.imports == 0 {
                return by_account.await;
            }
            let is_named = both(&has_text(key, &user.to_string()), &compare(name, "ne", &"null"));
            let (columns, is_named) = (columns::for_counting(layout), [from_then_on(is_named)]);
            let (mut block, named) =
                try_join(by_account, site.any_of(KUDOS, &columns, &is_named)).await?;
            rows::add_credits(site, &mut block, &named);
            // The owner who imported a leaver's kudos is its author, and anybody can write a key.
            block.credits.retain(|credit| credit.party(*role) == Some(*user));
            Ok(block)
        }
        Party::Team(key) if layout.has(RECIPIENT_TEAM_KEY.since) => {
            let condition = from_then_on(has_text(RECIPIENT_TEAM_KEY, key));
            let mut block = credits(
                site,
                &site.any_of(KUDOS, &columns::for_counting(layout), &[condition]).await?,
            );
            // A sender can write any key there.
            block
                .credits
                .retain(|credit| credit.recipient.is_none() && credit.team == Fingerprint::of(key));
            Ok(block)
        }
        Party::Team(_) => Ok(Block::default()),
    }
}

/// By their key as far as an owner has checked it, and by SharePoint's own column from there on.
async fn of_person(
    site: &Site,
    layout: Layout,
    (key, user): (Column, UserId),
    is_theirs: String,
) -> StoreResult<Block> {
    let (columns, keyed_through) = (&columns::for_counting(layout), layout.keyed_through);
    let theirs_among =
        async |first: String| site.matching(KUDOS, columns, &both(&first, &is_theirs)).await;
    let sifted_above = async |floor| site.sift_above(KUDOS, columns, &is_theirs, floor).await;

    let unchecked = async {
        match theirs_among(compare(ID, "gt", &keyed_through)).await {
            Err(StoreError::OverThreshold) => sifted_above(keyed_through.0).await,
            outcome => outcome,
        }
    };
    if keyed_through.0 == 0 {
        return Ok(credits(site, &unchecked.await?));
    }
    let keyed = async {
        match theirs_among(has_text(key, &user.to_string())).await {
            Err(StoreError::OverThreshold) => sifted_above(0).await,
            outcome => outcome,
        }
    };
    // A row from before the upgrade can come back from the recycle bin with no key. An index may
    // not serve this search, and then the row waits for an owner's repair.
    let restored = async {
        match theirs_among(compare(key, "eq", &"null")).await {
            Err(StoreError::OverThreshold) => Ok(Vec::new()),
            outcome => outcome,
        }
    };
    let (keyed, unchecked, restored) = try_join3(keyed, unchecked, restored).await?;
    Ok(credits(site, &[keyed, unchecked, restored].concat()))
}

pub async fn by_id(site: &Site, layout: Layout, ids: &[RowId]) -> StoreResult<Block> {
    let mut ids = ids.to_vec();
    ids.sort_unstable();
    let condition = |run: &[RowId]| match run {
        [first, .., last] if first != last => {
            both(&compare(ID, "ge", first), &compare(ID, "le", last))
        }
        _ => compare(ID, "eq", &run[0]),
    };
    let runs: Vec<_> =
        ids.chunk_by(|one, next| next.0 - one.0 <= WIDEST_GAP).map(condition).collect();
    Ok(credits(site, &site.any_of(KUDOS, &columns::for_counting(layout), &runs).await?))
}

/// Only the settings say which rows an import vouches for, so `settings` must have read them.
pub async fn after(
    site: &Site,
    row: RowId,
    settings: impl Future<Output = StoreResult<Layout>>,
) -> StoreResult<Block> {
    let columns = columns::for_counting_in_current_layout();
    let query = format!("{columns}&$top={MOST_AHEAD}&$skiptoken=Paged%3DTRUE%26p_ID%3D{row}");
    let ((items, _), _) = try_join(site.bare_items(KUDOS, &query), settings).await?;
    Ok(credits(site, &items))
}

fn credits(site: &Site, items: &[Value]) -> Block {
    let mut block = Block::default();
    rows::add_credits(site, &mut block, items);
    block
}

/// The `$skiptoken` of a next link, still encoded. SharePoint writes the `$` as `%24`.
fn skip_token(link: &str) -> Option<Cursor> {
    let (_, rest) = split_around(link, "skiptoken=")?;
    Some(Cursor(rest.split('&').next()?.to_owned()))
}
