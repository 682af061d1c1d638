//! The first step: a file, pasted cells, or the site of PnP's sample.

use copilot_host::say;
use fluent_controls::{Appearance, Button, Choice, RadioChips, TextInput, use_field_styles};
use js_sys::{Reflect, Uint8Array};
use kudos_import::{FileProblem, MOST_BYTES, Table, read_file};
use kudos_m365::admin::import::read_sample_list;
use leptos::ev::Event;
use leptos::prelude::*;
use phrasebook::import as text;
use phrasebook::setup::{ADDRESS, ADDRESS_HINT, CONTINUE};
use ui_kit::{keyed, view};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, HtmlInputElement};

use super::running::preparation;
use super::wizard::{STEP_ID, Wizard};
use super::words::with_limits;
use crate::problem::Fallible;

pub fn view(wizard: Wizard) -> AnyView {
    use_field_styles();
    let kind = RwSignal::new("file".to_owned());
    let kinds =
        [("file", text::FROM_FILE), ("cells", text::FROM_CELLS), ("sample", text::FROM_SAMPLE)];
    let choices: Vec<_> = kinds.map(|(key, label)| Choice::new(key, say(label))).into();
    let choose = move |chosen| {
        wizard.preparing.cancel();
        kind.set(chosen);
    };
    let draw = move |kind: String| match &*kind {
        "file" => file(wizard),
        "cells" => cells(wizard),
        _ => sample(wizard),
    };
    view! {
        <h3 class="strong" id=STEP_ID tabindex="-1">{say(text::SOURCE)}</h3>
        <RadioChips label=say(text::SOURCE) hide_label=true choices value=kind on_change=choose />
        {keyed(move || kind.get(), draw)}
        {preparation(wizard)}
    }
}

fn file(wizard: Wizard) -> AnyView {
    let chosen = move |event: Event| {
        let input: HtmlInputElement = event_target(&event);
        let file = property(&property(&input, "files"), "0");
        if file.is_object() {
            wizard.open(read_blob(wizard, file.unchecked_into()));
        }
        // The same file may be chosen again, once it is mended.
        input.set_value("");
    };
    view! {
        <div class="field">
            <label for="import-file">{say(text::FILE)}</label>
            <input id="import-file" type="file" aria-describedby="import-file-hint" on:change=chosen />
        </div>
        <p class="caption muted" id="import-file-hint">{with_limits(text::FILE_HINT)}</p>
    }
}

fn property(of: &JsValue, name: &str) -> JsValue {
    Reflect::get(of, &name.into()).unwrap_or_default()
}

async fn read_blob(wizard: Wizard, file: Blob) -> Fallible<(String, Table)> {
    if file.size() > MOST_BYTES as f64 {
        return Err(FileProblem::TooLarge.into());
    }
    let buffer = JsFuture::from(file.array_buffer()).await.map_err(|_| text::UNREADABLE)?;
    let table =
        read_file(&Uint8Array::new(&buffer).to_vec(), &async || wizard.pause().await).await?;
    Ok((property(&file, "name").as_string().unwrap_or_default(), table))
}

fn cells(wizard: Wizard) -> AnyView {
    let pasted = StoredValue::new(String::new());
    let read = move || {
        wizard.open(async move {
            let table =
                read_file(pasted.get_value().as_bytes(), &async || wizard.pause().await).await?;
            Ok((say(text::CELLS).to_owned(), table))
        });
    };
    view! {
        <div class="field">
            <label for="import-cells">{say(text::CELLS)}</label>
            <div class="input">
                <textarea id="import-cells" rows="6" wrap="off" spellcheck="false" aria-describedby="import-cells-hint"
                    on:input=move |event| pasted.set_value(event_target_value(&event)) />
            </div>
        </div>
        <p class="caption muted" id="import-cells-hint">{say(text::CELLS_HINT)}</p>
        <div class="row"><Button label=say(CONTINUE) appearance=Appearance::Primary busy=wizard.preparing.busy() on_click=read /></div>
    }
}

fn sample(wizard: Wizard) -> AnyView {
    let address = RwSignal::new(String::new());
    let read = move || {
        wizard.open(async move {
            Ok(read_sample_list(&wizard.console.site(), &address.get_untracked()).await?)
        });
    };
    view! {
        <TextInput label=say(ADDRESS) value=address on_enter=read />
        <p class="caption muted">{say(ADDRESS_HINT)}</p>
        <div class="row"><Button label=say(CONTINUE) appearance=Appearance::Primary busy=wizard.preparing.busy() on_click=read /></div>
    }
}
