//! Long lists of which only the start is drawn, and the one of rows that can't come.

use std::rc::Rc;

use copilot_host::{Surface, say};
use fluent_controls::{Button, icons};
use kudos_import::{Refusal, Table, file_to_mend};
use leptos::prelude::*;
use phrasebook::admin::DOWNLOAD_REFUSED;
use phrasebook::common::SHOW_MORE;
use phrasebook::import as text;
use ui_kit::{Task, keyed, view};

use super::words;
use crate::console::Console;
use crate::download::{save, separator};
use crate::parts::failure;
use crate::problem::Problem;

const AT_FIRST: usize = 10;

/// `draw` is given how many of the `length` items to show.
pub fn unfolding(length: usize, draw: impl Fn(usize) -> AnyView + 'static) -> AnyView {
    let shown = RwSignal::new(AT_FIRST);
    let more = (length > AT_FIRST).then(|| {
        let is_all_shown = Signal::derive(move || shown.get() >= length);
        view! { <div class="row"><Button label=say(SHOW_MORE) small=true disabled=is_all_shown on_click=move || *shown.write() *= 3 /></div> }
    });
    view! {
        {keyed(move || shown.get().min(length), draw)}
        {more}
    }
}

pub fn refused_rows(console: Console, table: Rc<Table>, refusals: Vec<Refusal>) -> AnyView {
    if refusals.is_empty() {
        return ().into_any();
    }
    let (length, rows, saving) =
        (refusals.len(), StoredValue::new_local((table, refusals)), Task::default());
    let draw = move |shown| {
        let (table, refusals) = &*rows.read_value();
        let line = |Refusal { row, cause }: &Refusal| {
            view! { <tr><th scope="row" class="line">{table.line(*row).to_string()}</th><td>{words::cause(cause)}</td></tr> }
        };
        let lines: Vec<_> = refusals[..shown].iter().map(line).collect();
        view! {
            <table aria-label=say(text::REFUSED)>
                <thead><tr><th scope="col" class="line">{say(text::LINE)}</th><th scope="col">{say(text::PROBLEM)}</th></tr></thead>
                <tbody>{lines}</tbody>
            </table>
        }
    };
    let download = move || {
        saving.attempt(async move {
            let (table, refusals) = &*rows.read_value();
            let wording = (separator(), [say(text::LINE), say(text::PROBLEM)]);
            let bytes = file_to_mend(table, refusals, wording, &words::cause);
            save("kudos-to-mend.csv", &bytes).map_err(|_| Problem::from(DOWNLOAD_REFUSED))
        });
    };
    let offer = match console.host.surface() {
        Surface::Page => {
            view! { <div class="row"><Button label=say(text::SAVE_TO_MEND) icon=icons::ARROW_DOWNLOAD on_click=download /></div> }
        }
        Surface::Copilot => view! { <p class="caption muted">{say(text::MEND_ELSEWHERE)}</p> },
    };
    view! {
        <div class="stack tight-stack">
            <h4 class="strong">{say(text::REFUSED)}</h4>
            {unfolding(length, draw)}
            {offer}
            {failure(saving)}
        </div>
    }
}
