//! Keeps a copy of a SharePoint list on the shelf, by delta queries.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use reqwest::StatusCode;
use url::Url;

use super::list::{Item, List, ListName, Page};
use super::mirror_error::MirrorError;
use crate::graph::{Graph, GraphError};
use crate::shelf::Shelf;
use crate::{Catalogue, Product};

/// With nothing to answer from, a failure is not left for a whole interval.
const FIRST_COPY_RETRY: Duration = Duration::from_secs(10);

pub struct Mirror {
    pub graph: Arc<Graph>,
    pub name: ListName,
    pub interval: Duration,
    pub shelf: Shelf,
}

/// The list as of `link`, which leads to the changes since.
#[derive(Clone)]
struct Snapshot {
    list: Arc<List>,
    link: Url,
    products: BTreeMap<String, Arc<Product>>,
    /// `None` while `products` is ahead of it.
    catalogue: Option<Arc<Catalogue>>,
}

impl Mirror {
    pub async fn run(self) {
        let mut last = None;
        loop {
            let next = self.next_snapshot(last.clone());
            tokio::pin!(next);
            // Graph may hold a round up for as long as it likes, and the health report should say so.
            let outcome = match tokio::time::timeout(self.interval, &mut next).await {
                Ok(outcome) => outcome,
                Err(_) => {
                    self.shelf.mark_stale();
                    next.await
                }
            };
            match outcome {
                Ok(snapshot) => last = Some(snapshot),
                Err(error) => {
                    tracing::error!("Could not read the list, and will try again: {error}");
                    self.shelf.mark_stale();
                }
            }
            let pause =
                if last.is_some() { self.interval } else { self.interval.min(FIRST_COPY_RETRY) };
            tokio::time::sleep(pause).await;
        }
    }

    async fn next_snapshot(&self, last: Option<Snapshot>) -> Result<Snapshot, MirrorError> {
        if let Some(last) = last {
            match self.catch_up(last).await {
                Err(MirrorError::Graph(error)) if ends_delta(&error) => {
                    tracing::info!("Copying the whole list again: {error}");
                }
                outcome => return outcome,
            }
        }
        let list = Arc::new(List::find(&self.graph, &self.name).await?);
        let link = list.first_page();
        self.catch_up(Snapshot { list, link, products: BTreeMap::new(), catalogue: None }).await
    }

    /// Works on its own snapshot, so a round that fails half way changes nothing.
    async fn catch_up(&self, mut snapshot: Snapshot) -> Result<Snapshot, MirrorError> {
        loop {
            let page: Page<Item> = self.graph.get_patiently(&snapshot.link).await?;
            for item in page.value {
                let id = item.id.clone();
                let product = snapshot.list.product(&self.graph, item).await?;
                snapshot.set(id, product);
            }
            let is_last = page.next_link.is_none();
            snapshot.link = page.next_link.or(page.delta_link).ok_or(MirrorError::NoDeltaLink)?;
            if is_last {
                break;
            }
        }
        let catalogue = match snapshot.catalogue.take() {
            Some(unchanged) => unchanged,
            None => {
                let products: Vec<_> = snapshot.products.values().cloned().collect();
                let catalogue = tokio::task::spawn_blocking(|| Catalogue::new(products)).await??;
                tracing::info!(products = catalogue.product_count(), "Copied the list");
                Arc::new(catalogue)
            }
        };
        self.shelf.put(Arc::clone(&catalogue));
        Ok(Snapshot { catalogue: Some(catalogue), ..snapshot })
    }
}

impl Snapshot {
    fn set(&mut self, id: String, product: Option<Product>) {
        if self.products.get(&id).map(Arc::as_ref) == product.as_ref() {
            return;
        }
        self.catalogue = None;
        match product {
            Some(product) => self.products.insert(id, Arc::new(product)),
            None => self.products.remove(&id),
        };
    }
}

/// 410 is Graph's word for an expired link. The others follow when the list is made anew.
fn ends_delta(error: &GraphError) -> bool {
    matches!(
        error.status(),
        Some(StatusCode::GONE | StatusCode::NOT_FOUND | StatusCode::BAD_REQUEST)
    )
}
