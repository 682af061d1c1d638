//! Added thanks: in the list of responses, and among the kudos where stored format 1 left them.

use futures::future::try_join;
use kudos_core::keys::{CardKey, RowId, UserId};
use kudos_core::kudos::{AddedThanks, Kudos};
use kudos_core::store::{Page, Store, StoreError, StoreResult};
use kudos_schema::{AUTHOR, Column, THANKS, kudos, responses};
use serde_json::{Value, json};

use super::list_store::ListStore;
use crate::filters::{both, compare, has_text};
use crate::rows;

pub async fn read(
    store: &ListStore,
    cards: &[CardKey],
    by: Option<UserId>,
    most: Option<usize>,
) -> StoreResult<Page<AddedThanks>> {
    let from = async |list, key: Column, kind: Option<String>| {
        let on_card = |card: &CardKey| {
            let author = match by {
                Some(user) => compare(AUTHOR, "eq", &user),
                None => compare(AUTHOR, "ne", &card.giver()),
            };
            let rows = both(&has_text(key, &card.to_string()), &author);
            kind.as_ref().map(|kind| both(&rows, kind)).unwrap_or(rows)
        };
        let select = format!("$select=Id,{key},Author/Id,Author/Title&$expand=Author");
        let conditions: Vec<_> =
            cards.iter().filter(|card| by != Some(card.giver())).map(on_card).collect();
        let (items, has_more) = match most {
            Some(most) => store.site().first_of(list, &select, &conditions, most).await?,
            None => (store.site().any_of(list, &select, &conditions).await?, false),
        };
        let rows = items.iter().filter_map(|item| thanks(item, key, list == kudos::NAME));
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

fn thanks(item: &Value, key: Column, is_among_kudos: bool) -> Option<AddedThanks> {
    Some(AddedThanks {
        id: rows::row_id(item)?,
        is_among_kudos,
        card: CardKey::parse(item[key.name].as_str()?)?,
        by: rows::user_id(&item[AUTHOR.name]["Id"])?,
        name: rows::text(&item[AUTHOR.name]["Title"]),
    })
}
