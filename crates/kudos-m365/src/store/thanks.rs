//! Added thanks: in the list of responses, and among the kudos where stored format 1 left them.

use futures::future::try_join;
use kudos_core::keys::{CardKey, RowId, UserId};
use kudos_core::kudos::{AddedThanks, Kudos};
use kudos_core::store::{Page, Store, StoreError, StoreResult};
use kudos_schema::{AUTHOR, Column, THANKS, kudos, responses};
use serde_json::{Value, json};

use super::list_store::ListStore;
use crate::filters::{both, compare, has_text};
use crate::imported::{RESPONSE_NAMES, responding_member};
use crate::rows;
use crate::site::Site;

pub async fn read(
    store: &ListStore,
    cards: &[CardKey],
    by: Option<UserId>,
    most: Option<usize>,
) -> StoreResult<Page<AddedThanks>> {
    let from = async |list, key: Column, kind: Option<String>| {
        let (site, is_among_kudos) = (store.site(), list == kudos::NAME);
        let names = if is_among_kudos { "" } else { site.if_imported(RESPONSE_NAMES) };
        let on_card = |card: &CardKey| {
            let author = match by {
                Some(user) => Some(compare(AUTHOR, "eq", &user)),
                // The giver may have imported a leaver's thanks, and so be their author.
                None => names.is_empty().then(|| compare(AUTHOR, "ne", &card.giver())),
            };
            let on_card = has_text(key, &card.to_string());
            author.iter().chain(&kind).fold(on_card, |so_far, next| both(&so_far, next))
        };
        let date = if names.is_empty() { "" } else { ",Created" };
        let select = format!("$select=Id,{key}{date}{names},Author/Id,Author/Title&$expand=Author");
        // Imports came after format 1, so another author under such a key is no thanks.
        let may_have_some =
            |card: &&CardKey| by != Some(card.giver()) && !(is_among_kudos && card.is_imported());
        let conditions: Vec<_> = cards.iter().filter(may_have_some).map(on_card).collect();
        let (items, has_more) = match most {
            Some(most) => store.site().first_of(list, &select, &conditions, most).await?,
            None => (store.site().any_of(list, &select, &conditions).await?, false),
        };
        let rows = items.iter().filter_map(|item| thanks(site, item, key, is_among_kudos));
        let rows =
            rows.filter(|row| row.by != row.card.giver() && by.is_none_or(|by| by == row.by));
        Ok::<_, StoreError>(Page { rows: rows.collect(), has_more, ..Page::default() })
    };
    let responses = async {
        match store.has_by_now(responses::LIST.since).await? {
            true => {
                from(responses::NAME, responses::CARD_KEY, Some(has_text(responses::KIND, THANKS)))
                    .await
            }
            false => Ok(Page::default()),
        }
    };
    let (mut page, responses) =
        try_join(from(kudos::NAME, kudos::GROUP_KEY, None), responses).await?;
    page.rows.extend(responses.rows);
    page.has_more |= responses.has_more;
    Ok(page)
}

/// Until the upgrade there is no list of responses, so the row goes where format 1 has them.
pub async fn add(store: &ListStore, card: &CardKey, row: &Kudos) -> StoreResult<AddedThanks> {
    let viewer = store.viewer().await?;
    let is_among_kudos = !store.layout().await?.has(responses::LIST.since);
    let fields = match is_among_kudos {
        true => {
            let recipient = row.recipient.as_ref().map(|person| person.id);
            json!({ kudos::GROUP_KEY.name: card.to_string(), kudos::RECIPIENT.to_string(): recipient })
        }
        false => {
            json!({ responses::CARD_KEY.name: card.to_string(), responses::KIND.name: THANKS })
        }
    };
    let item = store.site().add_item(list_of(is_among_kudos), &fields).await?;
    let id = rows::row_id(&item).ok_or(StoreError::Garbled)?;
    Ok(AddedThanks { id, is_among_kudos, card: card.clone(), by: viewer.id, name: viewer.name })
}

pub async fn remove(store: &ListStore, id: RowId, is_among_kudos: bool) -> StoreResult<()> {
    store.site().recycle(list_of(is_among_kudos), id).await
}

fn list_of(is_among_kudos: bool) -> &'static str {
    if is_among_kudos { kudos::NAME } else { responses::NAME }
}

fn thanks(site: &Site, item: &Value, key: Column, is_among_kudos: bool) -> Option<AddedThanks> {
    let by = responding_member(site, item)?;
    Some(AddedThanks {
        id: rows::row_id(item)?,
        is_among_kudos,
        card: CardKey::parse(item[key.name].as_str()?)?,
        by: by.id,
        name: by.name,
    })
}
