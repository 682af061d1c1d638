//! Signs that something is loading.

use copilot_host::say;
use leptos::prelude::*;
use phrasebook::controls as text;
use ui_kit::{stylesheet, use_styles, view};

use crate::base::live;

/// Grey bars where content is about to be.
#[component]
pub fn Skeleton(
    #[prop(default = 2)] lines: usize,
    /// Starts with a circle.
    #[prop(optional)]
    avatar: bool,
) -> impl IntoView {
    use_styles(stylesheet!("skeleton.css"));
    view! {
        <div
            class=if avatar { "skeleton with-avatar" } else { "skeleton" }
            role="progressbar"
            aria-label=say(text::LOADING)
        >
            {(0..lines).map(|_| view! { <div /> }).collect_view()}
        </div>
    }
}

#[component]
pub fn Spinner(
    /// What is going on, shown beside the ring.
    #[prop(into)]
    label: TextProp,
) -> impl IntoView {
    use_styles(stylesheet!("spinner.css"));
    view! { <div class="spinner" role="status">{live(label)}</div> }
}
