use std::cell::RefCell;

use leptos::prelude::*;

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
