use copilot_host::intl;
use kudos_core::directory::{Matches, NameQuery};
use kudos_core::store::StoreResult;

use crate::Session;

pub(super) async fn search(session: Session, typed: &str) -> StoreResult<Matches> {
    match NameQuery::parse(&intl::nfc(typed)) {
        Some(query) => session.directory().await.search(&query).await,
        None => Ok(Matches::default()),
    }
}
