use leptos::prelude::*;

/// Design tokens for light and dark, resets, the type ramp and layout classes.
pub const BASE_STYLES: &str = ui_kit::stylesheet!("tokens.css", "base.css");

/// Teams' high-contrast theme, and the filling of its tab. They are apart, since a Copilot card needs neither.
pub const TEAMS_STYLES: &str = ui_kit::stylesheet!("contrast_tokens.css", "teams.css");

/// Text that follows its prop. Sharing this one closure type keeps the wasm small.
pub fn live(text: TextProp) -> impl IntoView {
    move || text.get()
}

/// The value of an ARIA state that is absent unless true.
pub fn flag(on: Signal<bool>) -> impl Fn() -> Option<&'static str> + Clone + Send + Sync {
    move || on.get().then_some("true")
}
