//! Replies, in the list of responses.

use kudos_core::keys::CardKey;
use kudos_core::kudos::Reply;
use kudos_core::order::in_order_of;
use kudos_core::replies::LONGEST_REPLY;
use kudos_core::store::{Page, Store, StoreError, StoreResult};
use kudos_core::text::is_blank;
use kudos_schema::REPLY;
use kudos_schema::responses::{CARD_KEY, KIND, LIST, MESSAGE, NAME, SEND_KEY};
use serde_json::{Value, json};

use super::list_store::ListStore;
use crate::filters::{both, has_text, written_by};
use crate::imported::{RESPONSE_NAMES, responding_member};
use crate::rows;
use crate::site::Site;

fn columns(site: &Site) -> String {
    format!(
        "$select=Id,Created,CardKey,Message{},\
         Author/Id,Author/Title,Author/EMail,Author/Name&$expand=Author",
        site.if_imported(RESPONSE_NAMES)
    )
}

pub async fn read(
    store: &ListStore,
    cards: &[CardKey],
    most: Option<usize>,
) -> StoreResult<Page<Reply>> {
    if !store.layout().await?.has(LIST.since) {
        return Ok(Page::default());
    }
    let on_card =
        |card: &CardKey| both(&has_text(CARD_KEY, &card.to_string()), &has_text(KIND, REPLY));
    let conditions: Vec<_> = cards.iter().map(on_card).collect();
    let (items, has_more) = match most {
        Some(most) => {
            store.site().first_of(NAME, &columns(store.site()), &conditions, most).await?
        }
        None => (store.site().any_of(NAME, &columns(store.site()), &conditions).await?, false),
    };
    let rows =
        in_order_of(items.iter().filter_map(|item| reply(store.site(), item)), |reply| reply.id);
    Ok(Page { rows, has_more, ..Page::default() })
}

pub async fn own(store: &ListStore, send_key: &str) -> StoreResult<Option<Reply>> {
    let own = written_by(&has_text(SEND_KEY, send_key), store.viewer().await?.id);
    Ok(store
        .site()
        .any_of(NAME, &columns(store.site()), &[own])
        .await?
        .first()
        .and_then(|item| reply(store.site(), item)))
}

pub async fn add(
    store: &ListStore,
    card: &CardKey,
    message: &str,
    send_key: &str,
) -> StoreResult<Reply> {
    let by = store.viewer().await?;
    let fields = json!({
        KIND.name: REPLY,
        CARD_KEY.name: card.to_string(),
        MESSAGE.name: message,
        SEND_KEY.name: send_key,
    });
    let item = store.site().add_item(NAME, &fields).await?;
    let (id, created) = rows::row_id(&item).zip(rows::created(&item)).ok_or(StoreError::Garbled)?;
    Ok(Reply { id, card: card.clone(), by, created, message: message.into() })
}

fn reply(site: &Site, item: &Value) -> Option<Reply> {
    Some(Reply {
        id: rows::row_id(item)?,
        card: CardKey::parse(item[CARD_KEY.name].as_str()?)?,
        by: responding_member(site, item)?,
        created: rows::created(item)?,
        message: Some(rows::cut_text(&item[MESSAGE.name], LONGEST_REPLY))
            .filter(|words| !is_blank(words))?,
    })
}
