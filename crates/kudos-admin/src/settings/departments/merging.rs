//! Merging a department into another, and undoing that.

use copilot_host::{fill, say};
use fluent_controls::{Button, Choice, Disclosure, announce};
use kudos_core::editing::{Objection, Revision, may_separate};
use kudos_core::programme::Team;
use kudos_core::team::Absorbed;
use kudos_ui::choice_among;
use kudos_ui::labels::team_choice;
use kudos_ui::naming::isolate;
use leptos::prelude::*;
use phrasebook::departments as text;
use ui_kit::{maybe, view};

use crate::problem::Problem;
use crate::settings::editor::{Editor, Fields};
use crate::settings::saving::save;

pub fn merging<F: Fields<Entry = Team>>(editor: Editor<F>, team: &Team) -> AnyView {
    let (console, own) = (editor.console, StoredValue::new(team.clone()));
    // `lands_on` is the key of the team that gets the focus.
    let store = move |revision: Result<Revision, Objection>, lands_on: String, news: String| {
        if editor.may_leave() {
            editor.saving.run(async move {
                save(console, revision?, editor.saving).await?;
                announce(console.host, &news);
                editor.close_onto(&lands_on);
                Ok::<_, Problem>(())
            });
        }
    };
    let separator = |old: Absorbed| {
        let revision = may_separate(team, &old).map(|()| Revision::Separate(old.key.clone()));
        let Absorbed { key, label } = old;
        let name = [("name", &*isolate(&label))];
        let (action, news) = (fill(text::SEPARATE, &name), fill(text::SEPARATED, &name));
        let separate = move || store(revision.clone(), key.clone(), news.clone());
        view! { <Button label=action small=true disabled=editor.saving.busy() on_click=separate /> }
    };
    let separators: Vec<_> = team.absorbed.iter().cloned().map(separator).collect();

    let into = RwSignal::new(String::new());
    let heirs = move || {
        let mut others = editor.entries();
        others.retain(|other| other.key != own.read_value().key && !other.retired);
        let none = Choice::new("", say(text::CHOOSE_HEIR));
        [none].into_iter().chain(others.iter().map(team_choice)).collect()
    };
    let heir = move || editor.entries().into_iter().find(|other| other.key == *into.read());
    let offer = move |heir: Team| {
        let (old, new) = (isolate(&own.read_value().label), isolate(&heir.label));
        let names = [("old", &*old), ("new", &*new)];
        let news = fill(text::MERGED, &names);
        let revision = Revision::Merge { from: own.get_value().key, into: heir.key.clone() };
        let merge = move || store(Ok(revision.clone()), heir.key.clone(), news.clone());
        view! {
            <p>{fill(text::MERGE_MEANING, &names)}</p>
            <div class="row"><Button label=say(text::MERGE) busy=editor.saving.busy() on_click=merge /></div>
        }
    };
    view! {
        {(!separators.is_empty()).then(|| view! { <div class="row">{separators}</div> })}
        <Disclosure label=say(text::MERGE_TITLE)>
            <div class="stack tight-stack short-field">
                {choice_among(say(text::MERGE_INTO), heirs, into.into(), Callback::new(move |key| into.set(key)))}
                {maybe(heir, offer)}
            </div>
        </Disclosure>
    }
}
