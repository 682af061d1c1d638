use std::cell::RefCell;

use leptos::prelude::*;

/// Runs `work` now, and again whenever a signal that it read changes, until its owner is cleaned up.
///
/// Every caller shares one copy of the machinery, where each `Effect::new` adds its own to the wasm.
pub fn effect(work: impl FnMut() + 'static) {
    fn start(mut work: Box<dyn FnMut()>) {
        let running = RenderEffect::new(move |_| work());
        on_cleanup(move || drop(running));
    }
    start(Box::new(work));
}

/// A signal that notifies only when its value really changes.
#[derive(Default)]
pub struct Watched<T> {
    value: RefCell<T>,
    changed: ArcTrigger,
}

impl<T: Clone + PartialEq> Watched<T> {
    pub fn get(&self) -> T {
        self.changed.track();
        self.peek()
    }

    pub fn peek(&self) -> T {
        self.value.borrow().clone()
    }

    /// Returns whether that was a change.
    pub fn set(&self, value: T) -> bool {
        let differs = *self.value.borrow() != value;
        if differs {
            self.value.replace(value);
            self.changed.notify();
        }
        differs
    }
}
