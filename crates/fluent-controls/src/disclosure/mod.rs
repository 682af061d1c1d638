use leptos::prelude::*;
use ui_kit::{stylesheet, use_styles, view};

use crate::{Icon, icons, live};

/// A section that starts collapsed.
#[component]
pub fn Disclosure(
    #[prop(into)] label: TextProp,
    /// For what is loaded only when somebody looks.
    #[prop(optional, into)]
    on_open: Option<Callback<()>>,
    children: Children,
) -> impl IntoView {
    use_styles(stylesheet!("disclosure.css"));
    let is_open = StoredValue::new(false);
    let toggled = move |_| {
        is_open.update_value(|is_open| *is_open = !*is_open);
        on_open.filter(|_| is_open.get_value()).inspect(|on_open| on_open.run(()));
    };
    view! {
        <details class="disclosure" on:toggle=toggled>
            <summary class="caption muted">
                <Icon glyph=icons::CHEVRON_DOWN />
                {live(label)}
            </summary>
            {children()}
        </details>
    }
}
