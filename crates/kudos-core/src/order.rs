//! Sorting a few things. Each use of the standard library's sorts adds over a kilobyte to a card.

/// By insertion, which is stable, and quick for what is nearly in order already.
pub fn in_order_of<T, Key: Ord>(
    items: impl IntoIterator<Item = T>,
    key: impl Fn(&T) -> Key,
) -> Vec<T> {
    let mut sorted = Vec::new();
    for item in items {
        sorted.insert(sorted.partition_point(|other| key(other) <= key(&item)), item);
    }
    sorted
}
