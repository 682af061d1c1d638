use std::any::Any;

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

/// A view, mounted until this is dropped.
pub struct Page {
    root: HtmlElement,
    _view: Box<dyn Any>,
}

impl Page {
    pub fn show(view: impl FnOnce() -> AnyView + 'static) -> Self {
        let root: HtmlElement =
            document().create_element("div").expect("div is a tag").unchecked_into();
        Self { _view: Box::new(mount_to(root.clone(), view)), root }
    }

    #[track_caller]
    pub fn find(&self, selector: &str) -> HtmlElement {
        let found = self.root.query_selector(selector).expect("the selector is valid");
        found.expect("an element matches").unchecked_into()
    }

    pub fn text(&self) -> String {
        self.root.text_content().unwrap_or_default()
    }
}

/// Lets effects and tasks run.
pub async fn settle() {
    gloo_timers::future::TimeoutFuture::new(0).await;
}
