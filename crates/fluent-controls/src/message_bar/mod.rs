use leptos::prelude::*;
use ui_kit::{stylesheet, use_styles, view};

use crate::base::live;
use crate::{Icon, icons};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tone {
    #[default]
    Info,
    Success,
    Warning,
    Error,
}

/// A notice. Warnings and errors interrupt a screen reader as they appear. The others are polite,
/// and may go unspoken unless they get [`focus`](crate::focus) or their text changes.
#[component]
pub fn MessageBar(
    #[prop(optional)] tone: Tone,
    /// A few bold words before the text.
    #[prop(optional)]
    title: &'static str,
    #[prop(into)] text: TextProp,
    #[prop(optional, into)] id: Option<String>,
    /// Small buttons.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    use_styles(stylesheet!("message_bar.css"));
    let (class, role, glyph) = match tone {
        Tone::Info => ("message-bar", "status", icons::INFO),
        Tone::Success => ("message-bar success", "status", icons::CHECKMARK_CIRCLE),
        Tone::Warning => ("message-bar warning", "alert", icons::WARNING),
        Tone::Error => ("message-bar error", "alert", icons::ERROR_CIRCLE),
    };
    view! {
        <div class=class id=id tabindex="-1">
            <Icon glyph />
            <p role=role>
                <span class="strong">{title}</span>
                " "
                {live(text)}
            </p>
            {children.map(|actions| view! { <div class="row">{actions()}</div> })}
        </div>
    }
}
