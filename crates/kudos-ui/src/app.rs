//! The state of one tool call, which outlives any change of theme or display mode.

use copilot_host::{DisplayMode, Host, say, session};
use fluent_controls::{Appearance, Button, focus, icons};
use kudos_core::arguments::{Purpose, ToolArguments};
use kudos_core::store::StoreError;
use leptos::prelude::*;
use ui_kit::{keyed, stylesheet, use_styles, view, when};

use crate::compose::{ComposeView, Composer, HEADING_ID};
use crate::launcher::Launcher;
use crate::{Colleague, Handover, Session, Source, modules, text};

const GIVE_ID: &str = "give";
/// The heading that says whose kudos are on show.
pub const VIEW_HEADING_ID: &str = "view-heading";

#[derive(Clone, Copy)]
pub struct App {
    pub session: Session,
    pub composer: Composer,
    pub purpose: Purpose,
    pub arguments: StoredValue<ToolArguments>,
    /// The user has opened the compose card from the launcher or the wall.
    pub composing: RwSignal<bool>,
    pub colleague: RwSignal<Option<Colleague>>,
    /// What the wall needs to open as it was left, in another module or another frame.
    pub wall: RwSignal<String>,
    /// The user chose demo data for this card. That holds only while nothing is set up.
    pub demo_chosen: RwSignal<bool>,
    fingerprint: StoredValue<String>,
}

impl App {
    pub fn start(host: Host, source: Source, mut handover: Handover) -> Self {
        use_app_styles();
        let fingerprint = host.arguments().fingerprint().to_owned();
        if handover.arguments != fingerprint {
            handover = Handover::default();
        }
        let arguments = Self::arguments(host);
        let session = Session::start(host, source);
        let whose = if session.is_demo { "demo".into() } else { host.user().login };
        let draft_key = format!("kudos-wall draft {whose} {fingerprint}");
        Self {
            session,
            composer: Composer::start(session, &arguments, draft_key, handover.draft),
            purpose: arguments.purpose(),
            arguments: StoredValue::new(arguments),
            composing: RwSignal::new(handover.composing),
            colleague: RwSignal::new(handover.colleague),
            wall: RwSignal::new(handover.wall),
            demo_chosen: RwSignal::new(session::get(&demo_key(&fingerprint)).is_some()),
            fingerprint: StoredValue::new(fingerprint),
        }
    }

    /// Reactive.
    pub fn arguments(host: Host) -> ToolArguments {
        let delivered = host.arguments();
        ToolArguments::read(&|name| delivered.text(name), &|name| delivered.texts(name))
    }

    pub fn is_demo_address(host: Host) -> bool {
        host.query_parameter("kudosMock").is_some_and(|value| value == "1")
    }

    /// Reactive.
    pub fn wants_demo(self) -> bool {
        self.demo_chosen.get() && self.session.trouble.get() == Some(StoreError::NotSetUp)
    }

    pub fn choose_demo(self, chosen: bool) {
        let key = demo_key(&self.fingerprint.get_value());
        if chosen {
            session::set(&key, "1")
        } else {
            session::remove(&key)
        }
        self.demo_chosen.set(chosen);
    }

    pub fn switch_to(self, module: &str) {
        self.hand_over(module, false);
    }

    pub fn check_tenant(self) {
        self.hand_over(modules::ADMIN, true);
    }

    fn hand_over(self, module: &str, checks_tenant: bool) {
        self.session.host.switch_to(module, move || {
            // New arguments may have replaced this state while the module was loading.
            let Some(arguments) = self.fingerprint.try_get_value() else { return String::new() };
            let handover = Handover {
                arguments,
                draft: Some(self.composer.draft()),
                composing: self.composing.get(),
                checks_tenant,
                colleague: self.colleague.get(),
                wall: self.wall.get(),
            };
            handover.write()
        });
    }

    /// Shows one person's kudos, or everyone's again.
    pub fn look_at(self, colleague: Option<Colleague>) {
        self.colleague.set(colleague);
        focus(self.session.host, VIEW_HEADING_ID);
    }

    pub fn stop_composing(self) {
        self.composing.set(false);
        focus(self.session.host, GIVE_ID);
    }
}

/// Brings the classes of `app.css`.
pub fn use_app_styles() {
    use_styles(stylesheet!("app.css"));
}

fn demo_key(fingerprint: &str) -> String {
    format!("kudos-wall demo {fingerprint}")
}

/// The compose card or the launcher.
#[component]
pub fn InlineView(app: App) -> impl IntoView {
    let was_asked_for = app.purpose == Purpose::Compose;
    keyed(
        move || was_asked_for || app.composing.get(),
        move |composing| match composing {
            true => view! { <ComposeView app can_close=!was_asked_for /> },
            false => view! { <Launcher app /> },
        },
    )
}

#[component]
pub fn GiveButton(app: App) -> impl IntoView {
    let give = move || {
        if app.composer.is_finished() {
            app.composer.start_another();
        }
        app.composing.set(true);
        focus(app.session.host, HEADING_ID);
    };
    view! { <Button id=GIVE_ID label=say(text::GIVE_KUDOS) icon=icons::HEART appearance=Appearance::Primary on_click=give /> }
}

/// There only while the card is inline and the host lists fullscreen.
#[component]
pub fn OpenWallButton(host: Host, #[prop(optional)] icon_only: bool) -> impl IntoView {
    let appearance = if icon_only { Appearance::Subtle } else { Appearance::Secondary };
    when(
        move || host.offers_fullscreen() && host.display_mode() == DisplayMode::Inline,
        move || {
            view! {
                <Button label=say(text::OPEN_WALL) icon=icons::ARROW_EXPAND icon_only appearance on_click=move || host.request_fullscreen() />
            }
        },
    )
}
