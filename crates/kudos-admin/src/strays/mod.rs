//! The rows that the figures and cards leave out, by author, and their removal.

mod pile;

use std::collections::HashMap;

use copilot_host::{Phrase, plural, say};
use fluent_controls::{Appearance, Button, Icon, MessageBar, Tone, announce, focus, icons};
use kudos_core::keys::UserId;
use kudos_core::strays::{Group, Pile, Selection, Strays};
use kudos_m365::admin::removal::Progress;
use kudos_m365::admin::strays::{find, names, remove};
use kudos_ui::Writer;
use leptos::prelude::*;
use phrasebook::admin::{STRAYS, UNKNOWN_PERSON};
use phrasebook::common::{CANCEL, REFRESH};
use phrasebook::strays as text;
use ui_kit::{Task, effect, keyed, maybe, view, when};

use crate::console::{Console, Page};
use crate::exit::Exit;
use crate::parts::{Success, introduction, loading};
use crate::problem::Problem;
use crate::work_progress::work_progress;

const QUESTION_ID: &str = "strays-question";
const AUTHORS_AT_A_TIME: usize = 10;

/// Each with its title and its explanation.
const GROUPS: [(Group, Phrase, Phrase); 5] = [
    (Group::Unused, text::UNUSED, text::UNUSED_HINT),
    (Group::Unlabelled, text::UNLABELLED, text::UNLABELLED_HINT),
    (Group::Doubled, text::DOUBLED, text::DOUBLED_HINT),
    (Group::Reassigned, text::REASSIGNED, text::REASSIGNED_HINT),
    (Group::LeftBehind, text::LEFT_BEHIND, text::LEFT_BEHIND_HINT),
];

#[derive(Clone, Copy)]
struct StraysPage {
    console: Console,
    strays: RwSignal<Option<Strays>>,
    names: StoredValue<HashMap<UserId, String>>,
    chosen: RwSignal<Option<Choice>>,
    progress: RwSignal<Progress>,
    reading: Task,
    removing: Writer,
    removed: Success,
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct Choice(Group, Authors);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Authors {
    All,
    One(Option<UserId>),
}

impl Choice {
    fn button_id(self) -> String {
        let authors = match self.1 {
            Authors::All => "all".to_owned(),
            Authors::One(author) => author.map_or(0, |author| author.0).to_string(),
        };
        format!("strays-{}-{authors}", self.0 as u8)
    }
}

pub fn page(console: Console) -> AnyView {
    let this = StraysPage {
        console,
        strays: RwSignal::new(None),
        names: StoredValue::default(),
        chosen: RwSignal::new(None),
        progress: RwSignal::new(Progress::Reading(0)),
        reading: Task::default(),
        removing: Exit::current().writer(),
        removed: Success::new("strays-removed"),
    };
    // Reading takes long, so it is repeated only after another page has removed rows.
    let is_stale = StoredValue::new(true);
    effect(move || {
        console.kudos_removed.track();
        if console.page.get_untracked() != Page::Strays {
            is_stale.set_value(true);
        }
    });
    effect(move || {
        if console.page.get() == Page::Strays && is_stale.get_value() {
            is_stale.set_value(false);
            this.read();
        }
    });
    view! {
        <div class="headline">
            {introduction("strays", STRAYS, text::HINT)}
            <Button label=say(REFRESH) icon=icons::ARROW_CLOCKWISE icon_only=true appearance=Appearance::Subtle disabled=this.removing.busy() busy=this.reading.busy() on_click=move || this.read() />
        </div>
        {this.removed.notice()}
        {work_progress(move || this.reading.is_running(), this.progress)}
        {loading(this.reading, move || this.read(), || ().into_any())}
        {maybe(move || this.strays.get(), move |strays| this.groups(&strays))}
    }
}

impl StraysPage {
    fn read(self) {
        if untrack(|| self.removing.is_running()) {
            return;
        }
        self.strays.set(None);
        self.chosen.set(None);
        self.removed.clear();
        self.reading.attempt(async move {
            let strays = find(&self.console.site(), &|now| self.progress.set(now)).await?;
            if strays.is_empty() {
                announce(self.console.host, say(text::NONE));
            } else {
                self.names.set_value(names(&self.console.site()).await?);
                announce(
                    self.console.host,
                    &plural(phrasebook::personal::FOUND, strays.count(), &[]),
                );
            }
            self.strays.set(Some(strays));
            Ok::<_, Problem>(())
        });
    }

    fn selection(self, Choice(group, authors): Choice) -> Selection {
        let is_chosen = |author| [Authors::All, Authors::One(author)].contains(&authors);
        let strays = self.strays.read_untracked();
        strays.as_ref().map(|strays| strays.select(group, is_chosen)).unwrap_or_default()
    }

    fn choose(self, choice: Option<Choice>, focused: &str) {
        self.removing.reset();
        self.chosen.set(choice);
        focus(self.console.host, focused);
    }

    fn remove(self, choice: Choice) {
        let rows = self.selection(choice);
        self.removed.clear();
        self.removing.run(async move {
            let (site, progress) = (self.console.site(), |now| self.progress.set(now));
            let outcome = remove(&site, choice.0, &rows, &progress, &self.removing).await;
            // Even a failure may have removed some rows.
            self.console.kudos_removed.notify();
            let (count, left) = outcome?;
            self.chosen.set(None);
            self.strays.set(Some(left));
            self.removed.tell(plural(text::REMOVED, count, &[]));
            Ok::<_, Problem>(())
        });
    }

    fn groups(self, strays: &Strays) -> AnyView {
        if strays.is_empty() {
            return view! {
                <div class="sheet empty stack">
                    <Icon glyph=icons::CHECKMARK_CIRCLE />
                    <p class="heading">{say(text::NONE)}</p>
                </div>
            };
        }
        GROUPS.map(|(group, title, hint)| self.group(strays, group, title, hint)).into_any()
    }

    fn group(self, strays: &Strays, group: Group, title: Phrase, hint: Phrase) -> AnyView {
        let piles: Vec<_> =
            strays.piles(group).into_iter().map(|(author, pile)| (author, pile.clone())).collect();
        let (authors, shown) = (piles.len(), RwSignal::new(AUTHORS_AT_A_TIME));
        if authors == 0 {
            return ().into_any();
        }
        let draw = move |shown| {
            let piles =
                piles.iter().take(shown).map(|(author, pile)| self.pile(group, *author, pile));
            piles.collect::<Vec<_>>().into_any()
        };
        let all = Choice(group, Authors::All);
        let remove_all =
            (authors > 1 && group.can_go_at_once()).then(|| self.opener(all, text::REMOVE_ALL));
        let show_more = (authors > AUTHORS_AT_A_TIME).then(|| {
            let is_all_shown = Signal::derive(move || shown.get() >= authors);
            view! { <div class="row"><Button label=say(text::MORE_PEOPLE) small=true disabled=is_all_shown on_click=move || *shown.write() += AUTHORS_AT_A_TIME /></div> }
        });
        view! {
            <section class="sheet stack tight-stack" aria-label=say(title)>
                <div class="pile">
                    <div class="stack tight grow">
                        <h3 class="strong">{say(title)}</h3>
                        <p class="muted">{say(hint)}</p>
                    </div>
                    {remove_all}
                </div>
                {self.question(all)}
                <div class="rows">{keyed(move || shown.get(), draw)}</div>
                {show_more}
            </section>
        }
    }

    fn pile(self, group: Group, author: Option<UserId>, pile: &Pile) -> AnyView {
        let name = author.and_then(|author| self.names.read_value().get(&author).cloned());
        let name = name.unwrap_or_else(|| say(UNKNOWN_PERSON).to_owned());
        let (choice, causes) = (Choice(group, Authors::One(author)), pile::causes(pile));
        view! {
            <div role="group" aria-label=name.clone()>
                <div class="pile">
                    <div class="grow">
                        <p class="strong"><bdi>{name}</bdi></p>
                        {causes}
                    </div>
                    {self.opener(choice, text::REMOVE)}
                </div>
                {self.question(choice)}
            </div>
        }
    }

    fn opener(self, choice: Choice, label: Phrase) -> AnyView {
        view! {
            <Button id=choice.button_id() label=say(label) small=true disabled=self.removing.busy() on_click=move || self.choose(Some(choice), QUESTION_ID) />
        }
    }

    fn question(self, choice: Choice) -> AnyView {
        let draw = move || {
            let question =
                if choice.0 == Group::Unlabelled { text::KUDOS_QUESTION } else { text::QUESTION };
            view! {
                <MessageBar id=QUESTION_ID tone=Tone::Warning text=plural(question, self.selection(choice).len(), &[])>
                    <Button label=say(text::YES) small=true busy=self.removing.busy() on_click=move || self.remove(choice) />
                    <Button label=say(CANCEL) small=true disabled=self.removing.busy() on_click=move || self.choose(None, &choice.button_id()) />
                </MessageBar>
                {work_progress(move || self.removing.is_running(), self.progress)}
                {self.removing.notice()}
            }
        };
        when(move || self.chosen.get() == Some(choice), draw)
    }
}
