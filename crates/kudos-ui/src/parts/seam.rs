//! What `#[lazy]` expands to.

use std::cell::Cell;

use futures::FutureExt;
pub use futures::future::LocalBoxFuture;
use leptos::prelude::*;
use ui_kit::keyed;
pub use wasm_split_helpers::wasm_split;

use super::Loading;

/// Draws once the part is loaded, which may be at once.
pub fn view(part: &'static [&'static str; 1], draw: Box<dyn FnOnce() -> AnyView>) -> AnyView {
    let loading = Loading::new(part);
    loading.start();
    let draw = Cell::new(Some(draw));
    keyed(
        move || loading.is_done(),
        move |is_done| match is_done.then(|| draw.take()).flatten() {
            Some(draw) => draw(),
            None => loading.placeholder(),
        },
    )
}

pub fn cross(seam: impl Future<Output = AnyView>) -> AnyView {
    seam.now_or_never().expect("a seam never waits")
}

/// Takes the place of `wasm_split`'s loader, and does nothing: the shim has loaded a part before
/// its seam is crossed. The real one imports an ES module, which serves only one instance.
pub mod rt {
    use std::convert::Infallible;
    use std::future::{Ready, ready};
    use std::pin::Pin;

    pub use wasm_split_helpers::rt::{LoadCallbackFn, LoadFn};

    pub struct LazySplitLoader;

    impl LazySplitLoader {
        pub const fn new(_: LoadFn) -> Self {
            Self
        }
    }

    pub fn ensure_loaded(_: Pin<&LazySplitLoader>) -> Ready<Result<(), Infallible>> {
        ready(Ok(()))
    }
}
