//! Views that come and go.
//!
//! Leptos compiles its reactive machinery once for each closure in a view. These helpers share one
//! copy, and they redraw only when their key really changes, which keeps focus and typing intact.

use std::cell::RefCell;
use std::rc::Rc;

use leptos::prelude::*;

use crate::effect;
use crate::replacing::Replacing;

/// Draws afresh whenever `key` gives something new. What `draw` itself reads is not tracked.
pub fn keyed<K: Clone + PartialEq + 'static, V: IntoView + 'static>(
    key: impl Fn() -> K + 'static,
    draw: impl Fn(K) -> V + 'static,
) -> AnyView {
    maybe(move || Some(key()), draw)
}

/// Like [`keyed`], drawing nothing for `None`.
pub fn maybe<K: Clone + PartialEq + 'static, V: IntoView + 'static>(
    key: impl Fn() -> Option<K> + 'static,
    draw: impl Fn(K) -> V + 'static,
) -> AnyView {
    follow(Box::new(key), Box::new(move |key| draw(key).into_any()))
}

/// Boxed closures make this one function for each type of key, rather than for each caller.
#[inline(never)]
fn follow<K: Clone + PartialEq + 'static>(
    key: Box<dyn Fn() -> Option<K>>,
    draw: Box<dyn Fn(K) -> AnyView>,
) -> AnyView {
    let drawn = Rc::new(RefCell::new(None));
    let latest = Rc::clone(&drawn);
    redraw(
        Box::new(move || {
            let key = key();
            latest.replace(key) != *latest.borrow()
        }),
        Box::new(move || {
            let key = drawn.borrow().clone();
            key.map(&draw)
        }),
    )
}

pub fn when<V: IntoView + 'static>(
    condition: impl Fn() -> bool + 'static,
    draw: impl Fn() -> V + 'static,
) -> AnyView {
    maybe(move || condition().then_some(()), move |()| draw())
}

fn redraw(has_changed: Box<dyn Fn() -> bool>, draw: Box<dyn Fn() -> Option<AnyView>>) -> AnyView {
    let changed = ArcTrigger::new();
    let notifier = changed.clone();
    effect(move || {
        if has_changed() {
            notifier.notify();
        }
    });
    let draw = StoredValue::new_local(Rc::<dyn Fn() -> Option<AnyView>>::from(draw));

    let view = move || {
        changed.track();
        Replacing::new(draw.try_get_value().and_then(|draw| untrack(&*draw)))
    };
    view.into_any()
}
