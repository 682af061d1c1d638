use leptos::prelude::*;
use ui_kit::{stylesheet, use_styles, view};

use crate::base::live;

#[component]
pub fn Checkbox(
    #[prop(into)] label: TextProp,
    /// Set this in `on_change`. Setting it back, as after a failed save, moves the tick back.
    #[prop(into)]
    checked: Signal<bool>,
    #[prop(into)] on_change: Callback<bool>,
    /// Ignores clicks but stays focusable.
    #[prop(optional, into)]
    disabled: Signal<bool>,
) -> impl IntoView {
    use_styles(stylesheet!("checkbox.css"));
    view! {
        <label class="checkbox">
            <input
                type="checkbox"
                prop:checked=move || checked.get()
                aria-disabled=crate::base::flag(disabled)
                on:click=move |event| {
                    if disabled.get() {
                        event.prevent_default();
                    } else {
                        on_change.run(event_target_checked(&event));
                    }
                }
            />
            <span>{live(label)}</span>
        </label>
    }
}
