//! Telling who has left. The site remembers everyone, so only the directory can say.

use async_trait::async_trait;

use crate::directory::{Directory, NameQuery, Person};
use crate::keys::UserId;
use crate::kudos::{Card, Member};
use crate::store::StoreResult;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Listing {
    Listed(Person),
    Left,
    /// The directory didn't answer, or may not show them to this viewer.
    Unknown,
}

/// A quick way to tell, of many people, whom it is worth looking up.
#[async_trait(?Send)]
pub trait Roll {
    /// Those of `people` who have no account under the name that the site knows.
    async fn absent(&self, people: &[Member]) -> StoreResult<Vec<Member>>;
}

/// `Left` only on good evidence: a directory that finds the `viewer` has nobody at either address.
pub async fn look_up(directory: &dyn Directory, member: &Member, viewer: &Member) -> Listing {
    match find(directory, member).await {
        Ok(Some(person)) => Listing::Listed(person),
        // Directories commonly hide guests.
        Ok(None) if !member.is_guest() && matches!(find(directory, viewer).await, Ok(Some(_))) => {
            Listing::Left
        }
        _ => Listing::Unknown,
    }
}

/// Whether added thanks on `card` would go only to people who have left.
pub fn has_only_leavers(card: &Card, viewer: UserId, has_left: impl Fn(UserId) -> bool) -> bool {
    let mut others = card.rows().iter().filter(|row| !row.is_to(viewer));
    others.all(|row| row.recipient.as_ref().is_some_and(|person| has_left(person.id)))
}

async fn find(directory: &dyn Directory, member: &Member) -> StoreResult<Option<Person>> {
    let mut addresses =
        vec![member.sign_in_name().to_ascii_lowercase(), member.email.to_ascii_lowercase()];
    addresses.dedup();
    for address in addresses.into_iter().filter(|address| !address.is_empty()) {
        let people = directory.search(&NameQuery::Address(address)).await?.people;
        // One who is found by an address that isn't their first has been renamed.
        if let Some(person) = people.into_iter().next() {
            return Ok(Some(person));
        }
    }
    Ok(None)
}
