//! Taking a list of departments, pasted or from the directory. Nothing is stored before its preview.

use copilot_host::{Phrase, fill, intl, plural, say};
use fluent_controls::{Appearance, Button, Choice, MessageBar, Select, Tone, focus, prefill};
use kudos_core::departments::{Line, Origin, Plan, Separator, from_directory, read_pasted};
use kudos_core::editing::Revision;
use kudos_m365::admin::headcounts;
use kudos_ui::Writer;
use leptos::prelude::*;
use phrasebook::admin::UNSAVED;
use phrasebook::common::CANCEL;
use phrasebook::departments as text;
use ui_kit::{Task, maybe, view};

use super::preview::preview;
use crate::console::Console;
use crate::exit::Exit;
use crate::parts::{Success, failure};
use crate::problem::Problem;
use crate::settings::saving::save;

const OPENER_ID: &str = "paste-teams";
/// Of the box, or of the directory's heading.
const START_ID: &str = "team-list";
const HINT_ID: &str = "team-list-hint";
/// Four times as many as can be stored. A longer text is no list of departments.
const MOST_LINES: usize = 2000;
const SEPARATORS: [(&str, Option<Separator>, Phrase); 5] = [
    ("", None, text::AUTOMATIC),
    ("tab", Some(Separator::Tab), text::TABS),
    ("semicolon", Some(Separator::Semicolon), text::SEMICOLONS),
    ("comma", Some(Separator::Comma), text::COMMAS),
    ("none", Some(Separator::None), text::ONLY_NAMES),
];

#[derive(Clone, Copy)]
pub struct Listing {
    console: Console,
    /// `None` while closed.
    origin: RwSignal<Option<Origin>>,
    pasted: RwSignal<String>,
    separator: RwSignal<String>,
    in_directory: RwSignal<Vec<Line>>,
    /// By name, so that they stay unticked when lines are added above them.
    unticked: RwSignal<Vec<(String, usize)>>,
    /// The lines that were taken for headings or totals, and ticked. Typing moves lines, so ends it.
    kept: RwSignal<Vec<usize>>,
    reading: Task,
    saving: Writer,
    success: Success,
}

impl Listing {
    pub fn new(console: Console) -> Self {
        let listing = Self {
            console,
            origin: RwSignal::default(),
            pasted: RwSignal::default(),
            separator: RwSignal::default(),
            in_directory: RwSignal::default(),
            unticked: RwSignal::default(),
            kept: RwSignal::default(),
            reading: Task::default(),
            saving: Exit::current().writer(),
            success: Success::new("teams-listed"),
        };
        let has_text = move || !listing.pasted.read().trim().is_empty();
        Exit::current().hold_while(Signal::derive(has_text), UNSAVED);
        listing
    }

    pub fn openers(self) -> AnyView {
        view! {
            <Button id=OPENER_ID label=say(text::PASTE) disabled=self.saving.busy() on_click=move || self.open(Origin::Pasted) />
            <Button label=say(text::FROM_DIRECTORY) disabled=self.saving.busy() busy=self.reading.busy() on_click=move || self.read_directory() />
        }
    }

    /// Under anything that the box holds already.
    pub fn paste(self, text: String) {
        self.pasted.update(|all| {
            *all = [all.trim_end(), &text].join("\n").trim_start_matches('\n').into()
        });
        self.open(Origin::Pasted);
    }

    fn open(self, origin: Origin) {
        self.reading.cancel();
        self.saving.reset();
        self.success.clear();
        if self.origin.get_untracked() != Some(origin) {
            self.unticked.set(Vec::new());
        }
        self.origin.set(Some(origin));
        focus(self.console.host, START_ID);
    }

    fn close(self) {
        if self.origin.get_untracked() == Some(Origin::Pasted) {
            self.pasted.set(String::new());
            self.separator.set(String::new());
            self.kept.set(Vec::new());
        }
        self.origin.set(None);
    }

    fn read_directory(self) {
        self.success.clear();
        self.reading.attempt(async move {
            let mut departments = headcounts::read(&self.console.site()).await?;
            if departments.is_empty() {
                return Err(Problem::from(text::DIRECTORY_EMPTY));
            }
            departments.iter_mut().for_each(|(name, _)| *name = intl::nfc(name));
            self.in_directory.set(from_directory(departments));
            self.open(Origin::Directory);
            Ok(())
        });
    }

    /// Reactive. `None` for a text that is too long.
    fn lines(self, origin: Origin) -> Option<Vec<Line>> {
        if origin == Origin::Directory {
            return Some(self.in_directory.get());
        }
        let text = intl::nfc(&self.pasted.read());
        let chosen = SEPARATORS.iter().find(|(key, ..)| *key == *self.separator.read());
        let separator = || chosen.and_then(|it| it.1).unwrap_or_else(|| Separator::of(&text));
        let filled = text.lines().filter(|line| !line.trim().is_empty());
        (filled.count() <= MOST_LINES).then(|| read_pasted(&text, separator(), &self.kept.read()))
    }

    fn submit(self, plan: &Plan) {
        let Some(revision) = plan.revision() else { return };
        let count = if let Revision::Teams(teams) = &revision { teams.len() } else { 0 };
        self.saving.run(async move {
            save(self.console, revision, self.saving).await?;
            self.success.tell(plural(text::SAVED, count, &[]));
            self.close();
            Ok::<_, Problem>(())
        });
    }

    pub fn view(self) -> AnyView {
        view! {
            {failure(self.reading)}
            {maybe(move || self.origin.get(), move |origin| self.panel(origin))}
            {self.success.notice()}
        }
    }

    fn panel(self, origin: Origin) -> AnyView {
        let lines = Memo::new(move |_| self.lines(origin));
        // A line is known by its name, and by how many of that name come before it.
        let identities = Memo::new(move |_| {
            let mut seen = std::collections::HashMap::new();
            let identify = |line: Line| {
                let earlier = *seen.entry(line.name.clone()).and_modify(|it| *it += 1).or_insert(0);
                (line.number, (line.name, earlier))
            };
            lines.get().unwrap_or_default().into_iter().map(identify).collect::<Vec<_>>()
        });
        let plan = Memo::new(move |_| {
            let (all, unticked) = (identities.read(), self.unticked.read());
            let numbers: Vec<_> =
                all.iter().filter(|(_, it)| unticked.contains(it)).map(|it| it.0).collect();
            Plan::of(&lines.get().unwrap_or_default(), origin, &numbers, &self.console.programme())
        });
        let tick = Callback::new(move |(line, is_ticked): (usize, bool)| {
            let Some((_, identity)) =
                identities.get_untracked().into_iter().find(|it| it.0 == line)
            else {
                return;
            };
            if is_ticked && !self.unticked.read_untracked().contains(&identity) {
                return self.kept.update(|kept| kept.push(line));
            }
            self.unticked.update(|unticked| {
                unticked.retain(|other| *other != identity);
                unticked.extend((!is_ticked).then_some(identity));
            });
        });
        let cancel = move || {
            self.close();
            focus(self.console.host, OPENER_ID);
        };
        let too_long = move || {
            let limit = intl::number(MOST_LINES);
            lines.read().is_none().then(|| fill(text::TOO_LONG, &[("limit", &limit)]))
        };
        let has_nothing = Signal::derive(move || plan.read().revision().is_none());
        view! {
            <div class="panel editor stack">
                {if origin == Origin::Pasted { self.paste_box() } else { self.directory_note() }}
                {maybe(too_long, |text| view! { <MessageBar tone=Tone::Error text /> })}
                {preview(plan, origin, self.saving.busy(), tick)}
                {self.saving.notice()}
                <div class="row">
                    <Button label=say(text::SAVE) appearance=Appearance::Primary disabled=has_nothing busy=self.saving.busy() on_click=move || self.submit(&plan.get_untracked()) />
                    <Button label=say(CANCEL) disabled=self.saving.busy() on_click=cancel />
                </div>
            </div>
        }
    }

    fn paste_box(self) -> AnyView {
        let separators = SEPARATORS.map(|(key, _, label)| Choice::new(key, say(label))).to_vec();
        view! {
            <div class="field">
                <label for=START_ID>{say(text::LIST)}</label>
                <div class="input">
                    <textarea
                        id=START_ID
                        class="pasted"
                        rows="6"
                        spellcheck="false"
                        aria-describedby=HINT_ID
                        readonly=move || self.saving.is_running().then_some("")
                        on:input=move |event| {
                            self.kept.set(Vec::new());
                            self.pasted.set(event_target_value(&event));
                        }
                        use:prefill=self.pasted
                    />
                </div>
                <p class="notes caption muted" id=HINT_ID>{say(text::LIST_HINT)}</p>
            </div>
            <div class="short-field">
                <Select label=say(text::SEPARATOR) choices=separators value=self.separator disabled=self.saving.busy() on_change=move |key| self.separator.set(key) />
            </div>
        }
    }

    fn directory_note(self) -> AnyView {
        let awaits_upgrade = !self.console.programme().is_upgraded;
        view! {
            <div class="stack tight">
                <h3 class="strong" id=START_ID tabindex="-1">{say(text::IN_DIRECTORY)}</h3>
                <p class="caption muted">{say(if awaits_upgrade { phrasebook::settings::NEEDS_UPGRADE } else { text::DIRECTORY_HINT })}</p>
            </div>
        }
    }
}
