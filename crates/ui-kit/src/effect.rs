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
