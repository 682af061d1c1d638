//! Small views that several pages use.

use copilot_host::{Host, Phrase, intl, say};
use fluent_controls::{Button, Choice, MessageBar, Select, TextInput, Tone, focus, icons};
use kudos_core::directory::NameQuery;
use leptos::prelude::*;
use phrasebook::admin as text;
use phrasebook::common::TRY_AGAIN;
use ui_kit::{Task, keyed, maybe, view};

use crate::problem::Fallible;

pub const TITLE_ID: &str = "title";

/// Why `task` failed, for where the button that began it is still there to try again.
pub fn failure(task: Task) -> AnyView {
    maybe(move || task.problem(), |text| view! { <MessageBar tone=Tone::Error text /> })
}

/// What stands in for content that `task` is yet to load: `placeholder`, or why it failed.
pub fn loading(
    task: Task,
    retry: impl Into<Callback<()>>,
    placeholder: fn() -> AnyView,
) -> AnyView {
    let (host, retry) = (Host::current(), retry.into());
    let retry = move || {
        // The button is about to go.
        focus(host, TITLE_ID);
        retry.run(());
    };
    let draw = move |problem: Option<String>| match problem {
        Some(text) => view! {
            <MessageBar tone=Tone::Error text>
                <Button label=say(TRY_AGAIN) small=true on_click=retry />
            </MessageBar>
        },
        None => placeholder(),
    };
    keyed(move || task.problem(), draw)
}

/// A heading over a line of explanation. The heading can take focus by its `id`.
pub fn introduction(id: &'static str, title: Phrase, explanation: Phrase) -> AnyView {
    view! {
        <div class="stack tight grow">
            <h2 class="heading" id=id tabindex="-1">{say(title)}</h2>
            <p class="muted">{say(explanation)}</p>
        </div>
    }
}

/// `done` of `of`, or `None` where the end isn't known.
pub fn progress(
    label: impl Fn() -> String + Send + Sync + 'static,
    share: impl Fn() -> Option<(usize, usize)> + Send + Sync + 'static,
) -> AnyView {
    let percent = move || share().map(|(done, of)| (done * 100 / of.max(1)).to_string());
    view! {
        <label class="stack tight caption muted">
            {label}
            <progress max="100" value=percent />
        </label>
    }
}

/// Good news, which takes the focus from a control that is gone.
#[derive(Clone, Copy)]
pub struct Success {
    host: Host,
    id: &'static str,
    text: RwSignal<Option<String>>,
}

impl Success {
    pub fn new(id: &'static str) -> Self {
        Self { host: Host::current(), id, text: RwSignal::new(None) }
    }

    pub fn tell(self, text: impl Into<String>) {
        self.text.set(Some(text.into()));
        focus(self.host, self.id);
    }

    pub fn clear(self) {
        self.text.set(None);
    }

    pub fn notice(self) -> AnyView {
        maybe(
            move || self.text.get(),
            move |text| view! { <MessageBar id=self.id tone=Tone::Success text /> },
        )
    }
}

pub fn time_zone_select(chosen: Signal<String>, on_change: Callback<String>) -> AnyView {
    let known = intl::time_zones();
    // A browser lists only one of a zone's names.
    let choices = Memo::new(move |_| {
        let unlisted = Some(chosen.get()).filter(|chosen| !known.contains(chosen));
        let names = unlisted.iter().chain(&known);
        names.map(|name| Choice::new(name, &name.replace('_', " "))).collect::<Vec<_>>()
    });
    view! {
        <div class="stack tight short-field">
            <Select label=say(text::TIME_ZONE) choices value=chosen on_change />
            <p class="caption muted">{say(text::TIME_ZONE_HINT)}</p>
        </div>
    }
}

/// A box and a button that run `search` on what was typed.
pub fn search_box<Search: Future<Output = Fallible> + 'static>(
    id: &'static str,
    label: Phrase,
    typed: RwSignal<String>,
    search: impl Fn(NameQuery) -> Search + Copy + Send + Sync + 'static,
) -> AnyView {
    let searching = Task::default();
    let begin = move || {
        let query = NameQuery::parse(&intl::nfc(&typed.get_untracked()));
        searching.attempt(async move { search(query.ok_or(text::TYPE_A_NAME)?).await });
    };
    view! {
        <div class="search">
            <TextInput id label=say(label) kind="search" value=typed on_enter=begin />
            <Button label=say(text::SEARCH) icon=icons::SEARCH busy=searching.busy() on_click=begin />
        </div>
        {failure(searching)}
    }
}
