use copilot_host::intl;
use leptos::prelude::*;
use ui_kit::{stylesheet, use_styles, view};

/// How many `data-colour` rules `avatar.css` has.
const COLOURS: u32 = 8;

/// A photo, or initials on a colour that follows from the name. Decorative: show the name beside it.
#[component]
pub fn Avatar(
    #[prop(into)] name: String,
    /// The photo's address; empty while there is none.
    #[prop(optional, into)]
    photo: TextProp,
    /// In pixels.
    #[prop(default = 32)]
    size: u32,
) -> impl IntoView {
    use_styles(stylesheet!("avatar.css"));
    let hash = name.bytes().fold(0, |hash, byte| (hash * 31 + u32::from(byte)) % 65_521);
    view! {
        <span
            class="avatar"
            aria-hidden="true"
            data-colour=(hash % COLOURS).to_string()
            // As generated content, initials stay out of copied text.
            data-initials=intl::initials(&name)
            style:font-size=format!("{size}px")
        >
            <img alt="" src=move || Some(photo.get().to_string()).filter(|photo| !photo.is_empty()) />
        </span>
    }
}
