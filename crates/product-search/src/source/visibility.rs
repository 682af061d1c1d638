//! Which of a list's items the whole audience may see.
//!
//! Graph does not say whether an item inherits its permissions. It can give the item's `ScopeId`,
//! which an item shares with its parent until it gets permissions of its own. Two entries at the
//! top of a list can share one only by inheriting it, so that scope is the list's.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use crate::Product;

/// An item or a folder.
#[derive(Clone, PartialEq)]
pub struct Entry {
    /// `None` for a folder, and for an item with no name.
    pub product: Option<Arc<Product>>,
    pub is_approved: bool,
    pub scope: Option<String>,
    /// In no folder.
    pub is_at_top: bool,
}

#[derive(Debug, thiserror::Error)]
pub enum UnknownScope {
    #[error(
        "some of the list's items have permissions of their own, and it cannot be told which. Nothing is served until two items or folders at the top of the list inherit its permissions."
    )]
    Mixed,
    #[error(
        "it cannot be told whether any of the list's items have permissions of their own, since Graph gave no ScopeId, or one folder holds them all. If none has, say so with --no-restricted-items."
    )]
    Untold,
}

#[derive(Default)]
pub struct Visible {
    pub products: Vec<Arc<Product>>,
    pub own_permissions: usize,
    pub unapproved: usize,
}

/// `is_vouched_for` is the operator's word that no item is restricted, for where Graph doesn't say.
pub fn visible<'a>(
    entries: impl Iterator<Item = &'a Entry> + Clone,
    is_vouched_for: bool,
) -> Result<Visible, UnknownScope> {
    let scope = scope_of_list(entries.clone(), is_vouched_for)?;
    let mut visible = Visible::default();
    for entry in entries {
        let Some(product) = &entry.product else { continue };
        if entry.scope.as_deref() != scope {
            visible.own_permissions += 1;
        } else if !entry.is_approved {
            visible.unapproved += 1;
        } else {
            visible.products.push(Arc::clone(product));
        }
    }
    Ok(visible)
}

fn scope_of_list<'a>(
    entries: impl Iterator<Item = &'a Entry> + Clone,
    is_vouched_for: bool,
) -> Result<Option<&'a str>, UnknownScope> {
    let scopes: HashSet<_> = entries.clone().map(|entry| entry.scope.as_deref()).collect();
    if scopes.len() <= 1 {
        let scope = scopes.into_iter().flatten().next();
        let at_top = entries.clone().filter(|entry| entry.is_at_top).count();
        let is_told = match entries.count() {
            0 => true,
            // The operator has chosen a list of one item, and so vouches for that item.
            all => scope.is_some() && (at_top > 1 || at_top == all),
        };
        return (is_told || is_vouched_for).then_some(scope).ok_or(UnknownScope::Untold);
    }
    let mut at_top = HashMap::<&str, usize>::new();
    for scope in entries.filter(|entry| entry.is_at_top).filter_map(|entry| entry.scope.as_deref())
    {
        *at_top.entry(scope).or_default() += 1;
    }
    let mut shared = at_top.into_iter().filter(|(_, count)| *count > 1);
    match (shared.next(), shared.next()) {
        (Some((scope, _)), None) => Ok(Some(scope)),
        _ => Err(UnknownScope::Mixed),
    }
}
