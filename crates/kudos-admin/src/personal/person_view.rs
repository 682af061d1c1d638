//! One person's data: the preview, the export and the erasure.

use copilot_host::{fill, intl, plural, say};
use fluent_controls::{Appearance, Avatar, Button, MessageBar, Tone, announce, focus, icons};
use kudos_core::kudos::Member;
use kudos_core::programme::slug;
use kudos_m365::admin::personal::{Dossier, Tie, erase, export};
use kudos_m365::admin::removal::Progress;
use kudos_ui::naming::isolate;
use kudos_ui::{Writer, forget_counts};
use leptos::prelude::*;
use phrasebook::common::CANCEL;
use phrasebook::personal as text;
use ui_kit::{Task, keyed, view, when};

use crate::console::Console;
use crate::download::{Columns, Download};
use crate::exit::Exit;
use crate::parts::loading;
use crate::problem::Problem;
use crate::work_progress::work_progress;

pub const HEADING_ID: &str = "person";
const ERASE_ID: &str = "erase";
const STAGE_ID: &str = "erasure";

#[derive(Clone, Copy)]
struct PersonView {
    console: Console,
    person: StoredValue<Member>,
    stage: RwSignal<Stage>,
    dossier: RwSignal<Dossier>,
    progress: RwSignal<Progress>,
    scanning: Task,
    erasing: Writer,
    download: Download,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Scanning,
    Preview,
    Confirming,
    Erasing,
    Erased,
}

pub fn open(console: Console, person: Member, on_close: Callback<()>) -> AnyView {
    let (name, address) = (person.name.clone(), address(&person));
    let this = PersonView {
        console,
        person: StoredValue::new(person),
        stage: RwSignal::new(Stage::Scanning),
        dossier: RwSignal::default(),
        progress: RwSignal::new(Progress::Searching(0)),
        scanning: Task::default(),
        erasing: Exit::current().writer(),
        download: Download::new(console),
    };
    this.scan();
    let is_busy = Signal::derive(move || this.erasing.is_running() || this.download.is_running());
    view! {
        <div class="sheet stack">
            <div class="summary">
                <Avatar name=name.clone() size=40 />
                <div class="grow">
                    <h3 class="strong" id=HEADING_ID tabindex="-1"><bdi>{name}</bdi></h3>
                    <p class="caption muted">{address}</p>
                </div>
                <Button label=say(text::SOMEONE_ELSE) icon=icons::DISMISS icon_only=true appearance=Appearance::Subtle disabled=is_busy on_click=on_close />
            </div>
            {keyed(move || this.stage.get(), move |stage| this.draw(stage))}
        </div>
    }
}

impl PersonView {
    fn scan(self) {
        self.scanning.attempt(async move {
            let (site, person) = (self.console.site(), self.person.get_value());
            let dossier = Dossier::gather(&site, person.id, &|now| self.progress.set(now)).await?;
            announce(self.console.host, &plural(text::FOUND, dossier.rows(), &[]));
            self.dossier.set(dossier);
            self.stage.set(Stage::Preview);
            Ok::<_, Problem>(())
        });
    }

    fn erase(self) {
        self.progress.set(Progress::Searching(0));
        self.enter(Stage::Erasing, STAGE_ID);
        self.erasing.run(async move {
            let (site, person) = (self.console.site(), self.person.get_value());
            let outcome =
                erase(&site, person.id, &|now| self.progress.set(now), &self.erasing).await;
            // Even a failure may have removed some rows.
            forget_counts(&site).await;
            self.console.kudos_removed.notify();
            outcome?;
            self.enter(Stage::Erased, STAGE_ID);
            Ok::<_, Problem>(())
        });
    }

    fn export(self) {
        let (site, person) = (self.console.site(), self.person.get_value());
        let name = format!("kudos-{}.csv", slug(&person.name));
        let rows = self.dossier.read().rows();
        self.download.start(name, Columns::All, rows, async move |take| {
            self.dossier.set(export(&site, person.id, take).await?);
            Ok(())
        });
    }

    fn enter(self, stage: Stage, focused: &str) {
        self.stage.set(stage);
        focus(self.console.host, focused);
    }

    fn draw(self, stage: Stage) -> AnyView {
        let rows = self.dossier.read().rows();
        let name = isolate(&self.person.read_value().name);
        match stage {
            Stage::Scanning => {
                [self.progress_bar(), loading(self.scanning, move || self.scan(), || ().into_any())]
                    .into_any()
            }
            Stage::Preview if rows == 0 => view! { <MessageBar text=say(text::NOTHING) /> },
            Stage::Preview => view! {
                {keyed(move || self.dossier.get(), move |_| self.preview())}
                <div class="row">
                    {self.download.button(false.into(), Callback::new(move |()| self.export()))}
                    <Button id=ERASE_ID label=say(text::ERASE) icon=icons::DELETE disabled=Signal::derive(move || self.download.is_running()) on_click=move || self.enter(Stage::Confirming, STAGE_ID) />
                </div>
                {self.download.status()}
            },
            Stage::Confirming => view! {
                {self.preview()}
                <MessageBar id=STAGE_ID tone=Tone::Warning text=plural(text::QUESTION, rows, &[("name", &name)]) />
                {what_remains()}
                <div class="row">
                    <Button label=say(text::ERASE_IT) appearance=Appearance::Primary on_click=move || self.erase() />
                    <Button label=say(CANCEL) on_click=move || self.enter(Stage::Preview, ERASE_ID) />
                </div>
            },
            Stage::Erasing => {
                let resume = move || view! { <div class="row"><Button label=say(text::RESUME) appearance=Appearance::Primary on_click=move || self.erase() /></div> };
                view! {
                    <p id=STAGE_ID tabindex="-1">{say(text::ERASING)}</p>
                    {self.progress_bar()}
                    {self.erasing.notice()}
                    {when(move || self.erasing.problem().is_some(), resume)}
                }
            }
            Stage::Erased => view! {
                <MessageBar id=STAGE_ID tone=Tone::Success text=fill(text::ERASED, &[("name", &name)]) />
                {what_remains()}
            },
        }
    }

    fn progress_bar(self) -> AnyView {
        work_progress(
            move || self.scanning.is_running() || self.erasing.is_running(),
            self.progress,
        )
    }

    fn preview(self) -> AnyView {
        let dossier = self.dossier.read();
        let lines = [
            (text::RECEIVED, Tie::Received),
            (text::GIVEN, Tie::Given),
            (text::JOINED, Tie::Joined),
            (text::REPORTS_MADE, Tie::ReportMade),
            (text::REPORTS_ABOUT, Tie::ReportAbout),
            (text::PREFERENCES, Tie::Preference),
            (text::OTHER, Tie::Other),
        ];
        let lines = lines.map(|(label, tie)| {
            let count = dossier.count(tie);
            view! { <tr><th scope="row">{say(label)}</th><td class="number strong">{intl::number(count)}</td></tr> }
        });
        view! { <table aria-label=plural(text::FOUND, dossier.rows(), &[])><tbody>{lines}</tbody></table> }
    }
}

fn what_remains() -> AnyView {
    let remains = [text::IN_BIN, text::IN_RETENTION, text::IN_TEXT, text::IN_USER_LIST];
    view! {
        <div class="stack tight-stack">
            <h4 class="strong">{say(text::REMAINS)}</h4>
            <ul class="bullets">{remains.map(|phrase| view! { <li>{say(phrase)}</li> })}</ul>
        </div>
    }
}

/// Somebody who left and came back can have two records with one email.
pub fn address(person: &Member) -> String {
    let sign_in = person.sign_in_name();
    if person.email.is_empty() || person.email.eq_ignore_ascii_case(sign_in) {
        return sign_in.to_owned();
    }
    fill(text::SIGNS_IN_AS, &[("email", &person.email), ("name", sign_in)])
}
