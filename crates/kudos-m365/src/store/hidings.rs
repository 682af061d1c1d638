//! The kudos that their recipients keep off the wall, among the preferences.

use kudos_core::draft::MOST_RECIPIENTS;
use kudos_core::keys::{Fingerprint, UserId};
use kudos_core::kudos::Card;
use kudos_core::store::{Hiding, Store, StoreResult};
use kudos_schema::AUTHOR;
use kudos_schema::preferences::{HIDDEN_CARD, HIDE_FROM_BOARDS, NAME};
use serde_json::{Value, json};

use super::list_store::ListStore;
use crate::filters::{both, compare, has_text, written_by};
use crate::long_lists::OR;
use crate::rows;

/// That of a card to three people.
const SHORT_CONDITION: usize = 170;

pub async fn among(store: &ListStore, cards: Option<&[Card]>) -> StoreResult<Vec<Hiding>> {
    let by_a_recipient = |card: &Card| {
        let people: Vec<_> = card
            .recipients()
            .take(MOST_RECIPIENTS)
            .map(|person| compare(AUTHOR, "eq", &person.id))
            .collect();
        let is_this_card = has_text(HIDDEN_CARD, &card.first().card_name());
        (!people.is_empty()).then(|| both(&is_this_card, &format!("({})", people.join(OR))))
    };
    let conditions = match cards {
        Some(cards) => cards.iter().filter_map(by_a_recipient),
        None => return read(store, &[hides_a_card()]).await,
    };
    // The longest decides how many share a request, so one card to twenty would cost one for each card.
    let (short, long): (Vec<_>, Vec<_>) =
        conditions.partition(|condition| condition.len() < SHORT_CONDITION);
    let mut hidings = read(store, &short).await?;
    if !long.is_empty() {
        hidings.extend(read(store, &long).await?);
    }
    Ok(hidings)
}

pub async fn by(store: &ListStore, user: UserId) -> StoreResult<Vec<Hiding>> {
    read(store, &[both(&hides_a_card(), &compare(AUTHOR, "eq", &user))]).await
}

/// A second copy does no harm, so showing a card again removes however many there are.
pub async fn set(store: &ListStore, card: &str, hidden: bool) -> StoreResult<()> {
    let own = written_by(&has_text(HIDDEN_CARD, card), store.viewer().await?.id);
    let own = store.site().any_of(NAME, "$select=Id", &[own]).await?;
    if !hidden {
        for row in own.iter().filter_map(rows::row_id) {
            store.site().recycle(NAME, row).await?;
        }
    } else if own.is_empty() {
        // An empty flag would keep its author off the boards.
        store
            .site()
            .add_item(NAME, &json!({ HIDDEN_CARD.name: card, HIDE_FROM_BOARDS.name: false }))
            .await?;
    }
    Ok(())
}

fn hides_a_card() -> String {
    compare(HIDDEN_CARD, "ne", &"null")
}

async fn read(store: &ListStore, conditions: &[String]) -> StoreResult<Vec<Hiding>> {
    let hiding = |item: &Value| {
        let card = Fingerprint::of(item[HIDDEN_CARD.name].as_str()?);
        Some(Hiding { by: rows::user_id(&item[AUTHOR.to_string()])?, card })
    };
    let select = format!("$select={AUTHOR},{HIDDEN_CARD}");
    let read = async || store.site().any_of(NAME, &select, conditions).await;
    let items = store.if_it_has(HIDDEN_CARD.since, read).await?;
    Ok(items.iter().flatten().filter_map(hiding).collect())
}
