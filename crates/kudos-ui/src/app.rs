//! The state of one tool call, which outlives any change of theme or display mode.

use copilot_host::storage::TAB;
use copilot_host::{DisplayMode, Host, json, now};
use fluent_controls::focus;
use kudos_core::arguments::{Purpose, ToolArguments};
use kudos_core::compose::Event;
use kudos_core::keys::Fingerprint;
use kudos_core::my_team::{DirectReport, readdress};
use kudos_core::store::StoreError;
use leptos::prelude::*;
use ui_kit::{effect, stylesheet, use_styles};

use crate::compose::Composer;
use crate::{Handover, Session, Source, modules};
use kudos_core::keys::{RowId, UserId};

pub(crate) const GIVE_ID: &str = "give";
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
    /// The person whose kudos the user has asked to see.
    pub colleague: RwSignal<Option<UserId>>,
    /// How far the user had seen their kudos when this card opened. What is new stays so on this card.
    pub(crate) seen_before: StoredValue<Option<RowId>>,
    pub new_rows: RwSignal<Vec<RowId>>,
    /// Who is known to have left.
    pub leavers: RwSignal<Vec<UserId>>,
    /// What the wall needs to open as it was left, in another module or another frame.
    pub wall: RwSignal<String>,
    /// The user chose demo data for this card. That holds only while nothing is set up.
    pub demo_chosen: RwSignal<bool>,
    fingerprint: StoredValue<String>,
}

impl App {
    pub fn start(host: Host, source: Source, from_module: Handover) -> Self {
        use_app_styles();
        // It goes into the tab's storage, which must not keep the words of private thanks.
        let fingerprint = Fingerprint::of(host.arguments().fingerprint()).to_string();
        let arguments = Self::arguments(host);
        let session = Session::start(host, source, arguments.purpose() == Purpose::Compose);
        let handover_key = session.storage_key("handover", &fingerprint);
        let from_frame = Handover::left_under(&handover_key, is_fullscreen(host));
        let handover = if from_module.arguments == fingerprint {
            from_module
        } else {
            from_frame.unwrap_or_default()
        };

        let is_continued = handover.compose.is_some();
        let composer = Composer::start(
            session,
            &arguments,
            session.storage_key("draft", &fingerprint),
            handover.compose,
        );
        let is_writing = untrack(|| composer.state().is_writing());
        let app = Self {
            session,
            composer,
            purpose: arguments.purpose(),
            arguments: StoredValue::new(arguments),
            composing: RwSignal::new(if is_continued { handover.composing } else { is_writing }),
            colleague: RwSignal::new(handover.colleague),
            seen_before: StoredValue::new(handover.seen_before),
            new_rows: RwSignal::default(),
            leavers: RwSignal::default(),
            wall: RwSignal::new(handover.wall),
            demo_chosen: RwSignal::new(TAB.get(&demo_key(&fingerprint)).is_some()),
            fingerprint: StoredValue::new(fingerprint),
        };
        // Once for each piece of news, so that the user can close the card again.
        let mut last_news = None;
        effect(move || {
            let state = composer.state();
            let news = state.needs_attention().then_some(state.stage);
            if std::mem::replace(&mut last_news, news) != news && news.is_some() {
                app.composing.set(true);
            }
        });
        host.on_leaving(move || TAB.set(&handover_key, &app.handover(false)));
        app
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
            TAB.set(&key, "1")
        } else {
            TAB.remove(&key)
        }
        self.demo_chosen.set(chosen);
    }

    pub fn switch_to(self, module: &str) {
        self.session.host.switch_to(module, move || self.handover(false));
    }

    pub fn check_tenant(self) {
        self.session.host.switch_to(modules::ADMIN, move || self.handover(true));
    }

    /// Shows one person's kudos.
    pub fn look_at(self, colleague: UserId) {
        self.colleague.set(Some(colleague));
        focus(self.session.host, VIEW_HEADING_ID);
    }

    pub fn start_composing(self) {
        // A receipt that the user has yet to see, or to act on, stays.
        if !untrack(|| self.composer.state().is_incomplete()) {
            self.composer.dispatch(Event::StartAnother);
        }
        self.composing.set(true);
        self.composer.focus_start();
    }

    /// Opens the compose card for one of the user's reports.
    pub fn thank(self, report: &DirectReport) {
        self.start_composing();
        let edits = untrack(|| readdress(&self.composer.state().draft, report));
        edits.into_iter().for_each(|edit| self.composer.dispatch(Event::Edit(edit)));
        self.composer.focus_start();
    }

    pub fn stop_composing(self) {
        self.composing.set(false);
        focus(self.session.host, GIVE_ID);
    }

    fn handover(self, checks_tenant: bool) -> String {
        // New arguments may have replaced this state while a module was loading.
        let Some(arguments) = self.fingerprint.try_get_value() else { return String::new() };
        untrack(|| {
            json::write(&Handover {
                arguments,
                compose: Some(self.composer.state().clone()),
                composing: self.composing.get(),
                checks_tenant,
                colleague: self.colleague.get(),
                seen_before: self.seen_before.get_value(),
                wall: self.wall.get(),
                was_fullscreen: is_fullscreen(self.session.host),
                written_at: now() as f64,
            })
        })
    }
}

/// Brings the classes of `app.css`.
pub fn use_app_styles() {
    use_styles(stylesheet!("app.css"));
}

fn is_fullscreen(host: Host) -> bool {
    untrack(|| host.display_mode()) == DisplayMode::Fullscreen
}

fn demo_key(fingerprint: &str) -> String {
    format!("kudos-wall demo {fingerprint}")
}
