//! Takes the place of `send_wrapper`, through `[patch]` in the root `Cargo.toml`.
//!
//! Leptos wraps every browser object in it. The original asks which thread is running at each use,
//! which also links in a second allocator. Wasm without atomics has one thread, so this asks only elsewhere.

#![expect(unsafe_code, reason = "making a value `Send` is the point of the type")]

use std::mem::ManuallyDrop;
use std::ops::{Deref, DerefMut};
use std::pin::Pin;
use std::task::{Context, Poll};
use std::{fmt, thread};

use futures_core::Stream;

#[cfg(all(target_arch = "wasm32", not(target_feature = "atomics")))]
mod running {
    #[derive(PartialEq)]
    pub struct Thread;

    pub fn thread() -> Thread {
        Thread
    }
}

#[cfg(not(all(target_arch = "wasm32", not(target_feature = "atomics"))))]
mod running {
    pub use std::thread::ThreadId as Thread;

    pub fn thread() -> Thread {
        std::thread::current().id()
    }
}

/// May move between threads, but panics if used or dropped on any but the one that made it.
pub struct SendWrapper<T> {
    value: ManuallyDrop<T>,
    home: running::Thread,
}

// SAFETY: every way to the value, dropping included, first checks that it is on its own thread.
unsafe impl<T> Send for SendWrapper<T> {}
// SAFETY: as above.
unsafe impl<T> Sync for SendWrapper<T> {}

impl<T> SendWrapper<T> {
    pub fn new(value: T) -> Self {
        Self { value: ManuallyDrop::new(value), home: running::thread() }
    }

    /// Whether this thread may use the value.
    pub fn valid(&self) -> bool {
        self.home == running::thread()
    }

    pub fn take(self) -> T {
        self.check();
        // SAFETY: the wrapper is never dropped or used again.
        unsafe { ManuallyDrop::take(&mut ManuallyDrop::new(self).value) }
    }

    fn check(&self) {
        assert!(self.valid(), "a SendWrapper was used on another thread");
    }

    fn pinned(self: Pin<&mut Self>) -> Pin<&mut T> {
        // SAFETY: the value is dropped in place, and the wrapper is `Unpin` only if the value is.
        unsafe { self.map_unchecked_mut(|wrapper| &mut **wrapper) }
    }
}

impl<T> Drop for SendWrapper<T> {
    fn drop(&mut self) {
        if self.valid() {
            // SAFETY: this is the value's last use.
            unsafe { ManuallyDrop::drop(&mut self.value) }
        } else if std::mem::needs_drop::<T>() && !thread::panicking() {
            self.check();
        }
    }
}

impl<T> Deref for SendWrapper<T> {
    type Target = T;

    fn deref(&self) -> &T {
        self.check();
        &self.value
    }
}

impl<T> DerefMut for SendWrapper<T> {
    fn deref_mut(&mut self) -> &mut T {
        self.check();
        &mut self.value
    }
}

impl<T: Clone> Clone for SendWrapper<T> {
    fn clone(&self) -> Self {
        Self::new(T::clone(self))
    }
}

impl<T: fmt::Debug> fmt::Debug for SendWrapper<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        T::fmt(self, formatter)
    }
}

impl<T: Future> Future for SendWrapper<T> {
    type Output = T::Output;

    fn poll(self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<T::Output> {
        self.pinned().poll(context)
    }
}

impl<T: Stream> Stream for SendWrapper<T> {
    type Item = T::Item;

    fn poll_next(self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<Option<T::Item>> {
        self.pinned().poll_next(context)
    }
}

#[cfg(test)]
mod tests {
    use std::rc::Rc;
    use std::thread;

    use super::SendWrapper;

    #[test]
    fn the_value_is_dropped_once_whether_taken_or_not() {
        let shared = Rc::new(());
        let wrapper = SendWrapper::new(Rc::clone(&shared));
        let taken = wrapper.clone().take();
        assert_eq!(Rc::strong_count(&shared), 3);
        drop((wrapper, taken));
        assert_eq!(Rc::strong_count(&shared), 1);
    }

    #[test]
    fn another_thread_can_neither_use_nor_drop_it() {
        let shared = Rc::new(7);
        let [used, dropped] = [(); 2].map(|()| SendWrapper::new(Rc::clone(&shared)));
        assert!(thread::spawn(move || **used).join().is_err());
        assert!(thread::spawn(move || drop(dropped)).join().is_err());
        assert_eq!(Rc::strong_count(&shared), 3);
    }
}
