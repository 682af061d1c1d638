//! Telling recipients in Teams, and the page to which links lead.

use copilot_host::{fill, say};
use fluent_controls::{Button, Checkbox, MessageBar, TextInput, Tone, focus};
use kudos_core::placement::Layout;
use kudos_m365::admin::address::page_path;
use kudos_ui::naming::isolate;
use leptos::prelude::*;
use phrasebook::settings as text;
use ui_kit::{effect, view, when};

use super::form::Form;
use super::teams_links::{APP_ID, TeamsLinks};
use crate::console::Console;
use crate::parts::introduction;

const PAGE_ID: &str = "wall-page";

pub fn notices_and_links(console: Console) -> AnyView {
    let form = Form::new(console, "notices-saved");
    let origin = StoredValue::new(console.site().sibling("/").url().to_owned());
    // The path is what is stored, so that links outlive a change of the tenant's name.
    let path_of = move |typed: &str| match typed.trim() {
        "" => Some(String::new()),
        typed => page_path(&origin.read_value(), typed),
    };
    let whole =
        move |page: String| if page.starts_with('/') { origin.get_value() + &page } else { page };
    let (typed, is_refused) = (RwSignal::new(whole(form.stored().page)), RwSignal::new(false));

    // Another owner's address replaces ours only where we have typed nothing else.
    let stored_page = Memo::new(move |_| form.stored().page);
    effect(move || {
        let stored = stored_page.get();
        if untrack(|| form.shown().page) == stored {
            typed.set(whole(stored));
        }
    });
    effect(move || {
        let typed = typed.get();
        is_refused.set(false);
        untrack(|| {
            // What is no address counts as a change too, so that leaving asks first.
            let is_stored = typed == whole(form.stored().page);
            let page =
                if is_stored { form.stored().page } else { path_of(&typed).unwrap_or(typed) };
            if page != form.shown().page {
                form.change(|edit| edit.page = Some(page));
            }
        });
    });
    let teams_links = TeamsLinks::new(form);
    let submit = move || {
        if path_of(&typed.get_untracked()).is_none() {
            is_refused.set(true);
            focus(console.host, PAGE_ID);
        } else if teams_links.check() {
            form.submit();
        } else {
            focus(console.host, APP_ID);
        }
    };
    let problem = move || match is_refused.get() {
        true => fill(text::NOT_A_PAGE, &[("origin", &isolate(&origin.read_value()))]),
        false => String::new(),
    };
    // A strip or a display can't open a link.
    let has_wall =
        Layout::read(&|name| untrack(|| console.host.arguments()).text(name)) == Layout::Wall;
    let this_page = console.host.page_url().filter(|_| has_wall).map(|_| {
        let take = move || {
            let address = console.host.page_url().unwrap_or_default();
            typed.set(path_of(&address).map_or(address, whole));
        };
        view! { <Button label=say(text::USE_THIS_PAGE) on_click=take /> }
    });

    let tells = Signal::derive(move || form.shown().tells_in_teams);
    let choose = move |tells| form.change(|edit| edit.tells_in_teams = Some(tells));
    view! {
        <div class="sheet stack">
            {introduction("notices", text::NOTICES, text::NOTICES_HINT)}
            <div class="stack tight">
                <Checkbox label=say(text::TELL_IN_TEAMS) checked=tells on_change=choose />
                <p class="caption muted">{say(text::TELL_IN_TEAMS_HINT)}</p>
            </div>
            <div class="stack tight-stack">
                <TextInput id=PAGE_ID label=say(text::PAGE) kind="url" value=typed problem on_enter=submit />
                <div class="row">{this_page}</div>
            </div>
            {teams_links.view(submit.into())}
            {when(move || stored_page.read().is_empty() && !form.stored().links_open_teams, || view! { <MessageBar tone=Tone::Info text=say(text::NO_PAGE) /> })}
            {form.footer(text::SAVE_NOTICES, submit.into())}
        </div>
    }
}
