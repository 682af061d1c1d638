//! Saving records as a CSV file.

use copilot_host::{Surface, fill, intl, plural, say};
use fluent_controls::{Button, announce, icons};
use js_sys::{Array, Uint8Array};
use kudos_core::export::{Kind, Record, Spreadsheet, Wording};
use leptos::prelude::*;
use phrasebook::admin as text;
use phrasebook::common::{FROM, MESSAGE, TEAM, VALUE};
use ui_kit::{Task, maybe, view, when};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Blob, BlobPropertyBag, HtmlElement, Url};

use crate::console::Console;
use crate::exit::Exit;
use crate::parts::{failure, progress};
use crate::problem::{Fallible, Problem};

/// A browser may ask where to save before it reads the file.
const KEEP_FILE_FOR: std::time::Duration = std::time::Duration::from_secs(120);

#[derive(Clone, Copy)]
pub struct Download {
    console: Console,
    task: Task,
    /// How many rows have been read, and of how many.
    read: RwSignal<(usize, usize)>,
    saved: RwSignal<Option<String>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Columns {
    Usual,
    /// With a last one for whatever else is stored.
    All,
    /// With a last one for the kudos that each reply is on.
    Replies,
}

impl Download {
    pub fn new(console: Console) -> Self {
        let task = Task::default();
        Exit::current().hold_while(task.busy(), text::EXPORT_UNDER_WAY);
        Self { console, task, read: RwSignal::default(), saved: RwSignal::default() }
    }

    /// `read` hands over about `rows` records, or any number for 0. Nothing is saved unless it ends well.
    pub fn start(
        self,
        name: String,
        columns: Columns,
        rows: usize,
        read: impl AsyncFnOnce(&mut dyn FnMut(&[Record])) -> Fallible + 'static,
    ) {
        self.saved.set(None);
        self.read.set((0, rows));
        self.task.attempt(async move {
            let (programme, zone) = (self.console.programme(), self.console.zone()?);
            let mut sheet =
                Spreadsheet::new(wording(&programme.settings.time_zone, columns), programme, zone);
            read(&mut |records| {
                records.iter().for_each(|record| sheet.add(record));
                self.read.set((sheet.rows(), rows));
            })
            .await?;
            let saved = plural(text::EXPORTED, sheet.rows(), &[("file", &name)]);
            save(&name, &sheet.into_bytes()).map_err(|_| text::DOWNLOAD_REFUSED)?;
            announce(self.console.host, &saved);
            self.saved.set(Some(saved));
            Ok::<_, Problem>(())
        });
    }

    /// Reactive.
    pub fn is_running(self) -> bool {
        self.task.is_running()
    }

    /// Copilot's frame blocks downloads, so there this says where to go instead.
    pub fn button(self, disabled: Signal<bool>, on_click: Callback<()>) -> AnyView {
        match self.console.host.surface() {
            Surface::Page => view! {
                <Button label=say(text::EXPORT) icon=icons::ARROW_DOWNLOAD disabled busy=self.task.busy() on_click />
            },
            Surface::Copilot => {
                view! { <p class="caption muted elsewhere">{say(text::EXPORT_ELSEWHERE)}</p> }
            }
        }
    }

    pub fn status(self) -> AnyView {
        let label = move || plural(text::EXPORTING, self.read.get().0, &[]);
        let share = move || Some(self.read.get()).filter(|(_, of)| *of > 0);
        [
            when(move || self.is_running(), move || progress(label, share)),
            maybe(move || self.saved.get(), |saved| view! { <p class="caption muted">{saved}</p> }),
            failure(self.task),
        ]
        .into_any()
    }
}

fn wording(time_zone: &str, columns: Columns) -> Wording {
    let email = |person| fill(text::EMAIL_OF, &[("person", say(person))]);
    Wording {
        separator: separator(),
        headings: [
            fill(text::DATE_IN, &[("zone", time_zone)]),
            say(text::KIND).into(),
            say(FROM).into(),
            email(FROM),
            say(text::TO).into(),
            email(text::TO),
            say(VALUE).into(),
            say(TEAM).into(),
            say(MESSAGE).into(),
            "ID".into(),
        ],
        other_cells: match columns {
            Columns::Usual => None,
            Columns::All => Some(say(text::OTHER_CELLS).into()),
            Columns::Replies => Some(say(text::IN_REPLY_TO).into()),
        },
        kind: |kind| match kind {
            Kind::Kudos => "Kudos",
            Kind::AddedThanks => say(text::ADDED_THANKS),
            Kind::TeamKudos => say(text::TEAM_KUDOS),
            Kind::Reply => say(text::REPLY),
            Kind::HiddenKudos => say(text::HIDDEN_KUDOS),
            Kind::Preference => say(text::PREFERENCE),
            Kind::Report => say(text::REPORT),
            Kind::Row(list) => list,
        },
    }
}

/// Excel expects a semicolon where decimals have a comma.
pub fn separator() -> u8 {
    if intl::has_decimal_comma() { b';' } else { b',' }
}

pub fn save(name: &str, bytes: &[u8]) -> Result<(), JsValue> {
    let options = BlobPropertyBag::new();
    options.set_type("text/csv;charset=utf-8");
    let parts = Array::of1(&Uint8Array::from(bytes));
    let url = Url::create_object_url_with_blob(&Blob::new_with_u8_array_sequence_and_options(
        &parts, &options,
    )?)?;
    // Outside the document, the click can't reach SharePoint's router.
    let link: HtmlElement = document().create_element("a")?.unchecked_into();
    link.set_attribute("href", &url)?;
    link.set_attribute("download", name)?;
    link.click();
    set_timeout(move || _ = Url::revoke_object_url(&url), KEEP_FILE_FOR);
    Ok(())
}
