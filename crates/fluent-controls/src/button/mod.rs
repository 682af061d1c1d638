use leptos::prelude::*;
use ui_kit::{stylesheet, use_styles, view};

use crate::base::live;
use crate::{Glyph, Icon};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Appearance {
    /// For the one main action of a view.
    Primary,
    #[default]
    Secondary,
    Subtle,
}

/// A disabled or busy button ignores clicks but stays focusable, so the keyboard keeps its place.
#[component]
pub fn Button(
    #[prop(into)] label: TextProp,
    #[prop(into)] on_click: Callback<()>,
    #[prop(optional)] appearance: Appearance,
    #[prop(optional)] icon: Option<Glyph>,
    /// Leaves the label to screen readers and a tooltip.
    #[prop(optional)]
    icon_only: bool,
    #[prop(optional)] small: bool,
    #[prop(optional, into)] disabled: Signal<bool>,
    /// Shows a spinner in place of the icon.
    #[prop(optional, into)]
    busy: Signal<bool>,
    /// For a button that opens and closes something.
    #[prop(optional)]
    expanded: Option<RwSignal<bool>>,
    #[prop(optional, into)] id: Option<String>,
) -> impl IntoView {
    use_styles(stylesheet!("button.css"));
    let appearance = match appearance {
        Appearance::Primary => "button primary",
        Appearance::Secondary => "button",
        Appearance::Subtle => "button subtle",
    };
    let size = if small { " small" } else { "" };
    let shape = if icon_only { " icon-only" } else { "" };
    let inert = move || disabled.get() || busy.get();
    view! {
        <button
            type="button"
            id=id
            class=[appearance, size, shape].concat()
            title=icon_only.then(|| untrack(|| label.get().to_string()))
            aria-disabled=move || inert().then_some("true")
            aria-expanded=move || expanded.map(|is_open| if is_open.get() { "true" } else { "false" })
            data-busy=crate::base::flag(busy)
            on:click=move |event| {
                // By the second click of a double click, this spot can hold another action.
                if !inert() && event.detail() < 2 {
                    on_click.run(());
                }
            }
        >
            {icon.map(|glyph| view! { <Icon glyph /> })}
            <span class=if icon_only { "visually-hidden" } else { "" }>{live(label.clone())}</span>
        </button>
    }
}
