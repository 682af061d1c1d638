//! Keeps a copy of a SharePoint list on the shelf, by delta queries.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use reqwest::StatusCode;
use url::Url;

use super::columns::log_absent;
use super::list::{Item, List, ListName, Page};
use super::mirror_error::MirrorError;
use super::visibility::{self, Entry, Visible};
use crate::graph::{Graph, GraphError};
use crate::shelf::Shelf;
use crate::{Catalogue, Wording};

/// With nothing to answer from, a failure is not left for a whole interval.
const FIRST_COPY_RETRY: Duration = Duration::from_secs(10);

pub struct Mirror {
    pub graph: Arc<Graph>,
    pub name: ListName,
    pub wording: Arc<Wording>,
    pub interval: Duration,
    /// A delta query need not report a change of permissions or of approval. A new copy shows it.
    pub recopy_interval: Duration,
    pub has_no_restricted_items: bool,
    pub shelf: Shelf,
}

/// The list as of `link`, which leads to the changes since.
#[derive(Clone)]
struct Snapshot {
    list: Arc<List>,
    link: Url,
    /// When the whole list was last read.
    copied: Instant,
    /// By id.
    entries: BTreeMap<String, Entry>,
    /// `None` while `entries` is ahead of it.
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
            let mut pause = self.interval;
            match outcome {
                Ok(snapshot) => last = Some(snapshot),
                Err(error @ MirrorError::Scope(_)) => {
                    tracing::error!("Refused the list: {error}");
                    self.shelf.clear();
                    last = None;
                }
                Err(error) => {
                    tracing::error!("Could not read the list, and will try again: {error}");
                    self.shelf.mark_stale();
                    if last.is_none() {
                        pause = pause.min(FIRST_COPY_RETRY);
                    }
                }
            }
            tokio::time::sleep(pause).await;
        }
    }

    async fn next_snapshot(&self, mut last: Option<Snapshot>) -> Result<Snapshot, MirrorError> {
        if let Some(last) = last.take_if(|last| last.copied.elapsed() < self.recopy_interval) {
            match async { self.shelve(self.catch_up(last).await?).await }.await {
                Err(MirrorError::Graph(error)) if ends_delta(&error) => {
                    tracing::info!("Copying the whole list again: {error}");
                }
                // The list's own scope may have changed, and only the changed items show it yet.
                Err(MirrorError::Scope(_)) => {}
                outcome => return outcome,
            }
        }
        let list = Arc::new(List::find(&self.graph, &self.name).await?);
        let (link, copied) = (list.first_page(), Instant::now());
        let empty = Snapshot { list, link, copied, entries: BTreeMap::new(), catalogue: None };
        let copy = self.catch_up(empty).await?;
        match last {
            Some(last) if last.entries == copy.entries && last.list.absent == copy.list.absent => {
                self.shelve(Snapshot { entries: last.entries, catalogue: last.catalogue, ..copy })
                    .await
            }
            _ => {
                log_absent(&copy.list.absent);
                self.shelve(copy).await
            }
        }
    }

    /// Works on its own snapshot, so a round that fails half way changes nothing.
    async fn catch_up(&self, mut snapshot: Snapshot) -> Result<Snapshot, MirrorError> {
        loop {
            let page: Page<Item> = self.graph.get_patiently(&snapshot.link).await?;
            for item in page.value {
                let id = item.id.clone();
                let entry = snapshot.list.entry(&self.graph, item).await?;
                snapshot.set(id, entry);
            }
            let is_last = page.next_link.is_none();
            snapshot.link = page.next_link.or(page.delta_link).ok_or(MirrorError::NoDeltaLink)?;
            if is_last {
                return Ok(snapshot);
            }
        }
    }

    async fn shelve(&self, mut snapshot: Snapshot) -> Result<Snapshot, MirrorError> {
        let catalogue = match snapshot.catalogue.take() {
            Some(unchanged) => unchanged,
            None => Arc::new(self.index(&snapshot).await?),
        };
        self.shelf.put(Arc::clone(&catalogue));
        Ok(Snapshot { catalogue: Some(catalogue), ..snapshot })
    }

    async fn index(&self, snapshot: &Snapshot) -> Result<Catalogue, MirrorError> {
        let Visible { products, own_permissions, unapproved } =
            visibility::visible(snapshot.entries.values(), self.has_no_restricted_items)?;
        let (absent, wording) = (snapshot.list.absent.clone(), Arc::clone(&self.wording));
        let catalogue =
            tokio::task::spawn_blocking(|| Catalogue::new(products, absent, wording)).await??;
        tracing::info!(
            "Copied the list: {} products. Left out {own_permissions} with their own permissions, and {unapproved} not approved.",
            catalogue.product_count()
        );
        Ok(catalogue)
    }
}

impl Snapshot {
    fn set(&mut self, id: String, entry: Option<Entry>) {
        if self.entries.get(&id) == entry.as_ref() {
            return;
        }
        self.catalogue = None;
        match entry {
            Some(entry) => self.entries.insert(id, entry),
            None => self.entries.remove(&id),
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
