//! Holds the newest whole catalogue, between the source that renews it and the fronts that read it.

use std::sync::Arc;
use std::time::Instant;

use serde::Serialize;
use tokio::sync::watch;

use crate::Catalogue;

pub const LOADING: &str = "The product list is still loading. Try again in a minute.";

#[derive(Clone)]
pub struct Shelf {
    source: &'static str,
    copy: watch::Sender<Option<Copy>>,
}

struct Copy {
    catalogue: Arc<Catalogue>,
    /// When the source last agreed with it.
    confirmed: Instant,
    is_stale: bool,
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Status {
    Loading,
    Ready,
    /// The last attempt to renew the copy failed.
    Stale,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Health {
    pub status: Status,
    source: &'static str,
    products: Option<usize>,
    age_seconds: Option<u64>,
}

impl Shelf {
    pub fn empty(source: &'static str) -> Self {
        Self { source, copy: watch::Sender::new(None) }
    }

    /// `None` until the first copy is whole.
    pub fn catalogue(&self) -> Option<Arc<Catalogue>> {
        self.copy.borrow().as_ref().map(|copy| Arc::clone(&copy.catalogue))
    }

    pub fn put(&self, catalogue: Arc<Catalogue>) {
        self.copy.send_replace(Some(Copy {
            catalogue,
            confirmed: Instant::now(),
            is_stale: false,
        }));
    }

    /// For a copy that may show what it should not.
    pub fn clear(&self) {
        self.copy.send_replace(None);
    }

    pub fn mark_stale(&self) {
        self.copy.send_modify(|copy| {
            if let Some(copy) = copy {
                copy.is_stale = true;
            }
        });
    }

    pub fn health(&self) -> Health {
        let copy = self.copy.borrow();
        Health {
            status: match *copy {
                None => Status::Loading,
                Some(Copy { is_stale: true, .. }) => Status::Stale,
                Some(_) => Status::Ready,
            },
            source: self.source,
            products: copy.as_ref().map(|copy| copy.catalogue.product_count()),
            age_seconds: copy.as_ref().map(|copy| copy.confirmed.elapsed().as_secs()),
        }
    }
}
