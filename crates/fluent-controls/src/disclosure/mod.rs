use leptos::prelude::*;
use ui_kit::{stylesheet, use_styles, view};

use crate::{Icon, icons};

/// A section that starts collapsed.
#[component]
pub fn Disclosure(#[prop(into)] label: String, children: Children) -> impl IntoView {
    use_styles(stylesheet!("disclosure.css"));
    view! {
        <details class="disclosure">
            <summary class="caption muted">
                <Icon glyph=icons::CHEVRON_DOWN />
                {label}
            </summary>
            {children()}
        </details>
    }
}
