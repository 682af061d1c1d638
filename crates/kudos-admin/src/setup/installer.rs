//! One site: what it lacks, and the button that mends it.

use copilot_host::{Host, Phrase, fill, intl, say};
use fluent_controls::{Appearance, Button, Checkbox, MessageBar, Skeleton, Tone, focus, icons};
use kudos_m365::admin::SetupError;
use kudos_m365::admin::announce::{self, Pointing};
use kudos_m365::admin::catalogue::Catalogue;
use kudos_m365::admin::setup::{Choices, STEPS, check, set_up};
use kudos_m365::admin::survey::{Depth, Finding, Survey};
use kudos_m365::site::Site;
use kudos_ui::{Connection, Writer, zone_named};
use leptos::prelude::*;
use phrasebook::common::{OPEN_WALL, SET_UP};
use phrasebook::setup as text;
use ui_kit::{Task, keyed, view, when};

use super::announcement::last_step;
use super::findings::{VERDICT_ID, verdict};
use super::questions::Questions;
use super::staff::StaffChooser;
use crate::exit::Exit;
use crate::parts::{failure, introduction, loading, progress, time_zone_select};
use crate::problem::{Fallible, Problem};

#[derive(Clone, Copy)]
pub enum Occasion {
    FirstRun,
    /// With whom to tell how many findings each check has.
    Upkeep(Callback<usize>),
}

#[derive(Clone, Copy)]
pub struct Installer {
    host: Host,
    connection: Connection,
    occasion: Occasion,
    site: StoredValue<Site, LocalStorage>,
    status: RwSignal<Option<Status>>,
    time_zone: RwSignal<String>,
    staff: StaffChooser,
    questions: Questions,
    replaces_lost_lists: RwSignal<bool>,
    checking: Task,
    running: Writer,
    announcing: Writer,
    /// The button that began the run, so that its progress shows beside it.
    started_by: RwSignal<Option<Phrase>>,
    steps_done: RwSignal<usize>,
}

#[derive(Clone, PartialEq)]
struct Status {
    pointing: Pointing,
    /// `None` for an admin who has come only to point the cards at somebody else's site.
    lists: Option<Lists>,
}

#[derive(Clone, PartialEq)]
struct Lists {
    has_settings: bool,
    has_history: bool,
    lost: Vec<&'static str>,
    findings: Vec<Finding>,
    staff: Option<String>,
}

impl Installer {
    pub fn open(connection: Connection, site: Site, occasion: Occasion) -> AnyView {
        let site = StoredValue::new_local(site);
        let this = Self {
            host: Host::current(),
            connection,
            occasion,
            site,
            status: RwSignal::new(None),
            time_zone: RwSignal::new(intl::browser_time_zone()),
            staff: StaffChooser::new(site),
            questions: Questions::default(),
            replaces_lost_lists: RwSignal::new(false),
            checking: Task::default(),
            running: Exit::current().writer(),
            announcing: Exit::current().writer(),
            started_by: RwSignal::new(None),
            steps_done: RwSignal::new(0),
        };
        this.checking.attempt(this.look());
        let placeholder = || view! { <div class="sheet"><Skeleton lines=3 /></div> };
        let draw = move |status: Option<Status>| match status {
            None => view! {
                {this.running.notice()}
                {loading(this.checking, move || this.check_again(), placeholder)}
            },
            Some(Status { lists: Some(lists), .. }) if !lists.has_settings => this.form(lists),
            Some(status) => this.report(status),
        };
        keyed(move || this.status.get(), draw)
    }

    fn check_again(self) {
        self.running.reset();
        self.check_and_focus();
    }

    fn check_and_focus(self) {
        self.checking.attempt(async move {
            self.look().await?;
            focus(self.host, VERDICT_ID);
            Ok::<_, Problem>(())
        });
    }

    async fn look(self) -> Fallible {
        let site = self.site.get_value();
        let pointing = announce::pointing(&self.connection.locator(), &site).await?;
        match check(&site, Depth::Rows, &self.running).await {
            Ok(survey) => self.show_survey(&survey, pointing),
            Err(SetupError::NotOwner(_)) if Catalogue::load(&site).await.is_ok() => {
                self.status.set(Some(Status { pointing, lists: None }));
            }
            Err(error) => return Err(error.into()),
        }
        Ok(())
    }

    fn run(self, button: Phrase, choices: Fallible<Choices>) {
        self.checking.cancel();
        self.started_by.set(Some(button));
        self.steps_done.set(0);
        let replaces_lost_lists = self.replaces_lost_lists.get();
        self.running.run(async move {
            let (site, choices) =
                (self.site.get_value(), Choices { replaces_lost_lists, ..choices? });
            let stepped = || self.steps_done.update(|done| *done += 1);
            let survey = set_up(&site, &choices, &stepped, &self.running)
                .await
                .inspect_err(|_| self.discard_verdict())?;
            self.staff.keep();
            self.replaces_lost_lists.set(false);
            match announce::if_unannounced(&self.connection.locator(), &site, &self.running).await {
                Ok(pointing) => {
                    self.show_survey(&survey, pointing);
                    focus(self.host, VERDICT_ID);
                }
                // The lists are done, and only where the cards look isn't known.
                Err(_) => {
                    self.status.set(None);
                    self.check_and_focus();
                }
            }
            Ok::<_, Problem>(())
        });
    }

    /// A run that stops has changed some things, so what the last check said no longer stands.
    fn discard_verdict(self) {
        let lists = self.status.get_untracked().and_then(|status| status.lists);
        if lists.is_some_and(|lists| lists.has_settings) {
            self.status.set(None);
            self.check_and_focus();
        }
    }

    fn show_survey(self, survey: &Survey, pointing: Pointing) {
        let lists = Lists {
            has_settings: survey
                .settings()
                .is_some_and(|kept| zone_named(&kept.time_zone).is_some()),
            has_history: survey.has_history(),
            lost: survey.lost_lists(),
            findings: survey.findings(),
            staff: survey.staff().map(|staff| staff.name.clone()),
        };
        self.staff.suggest(lists.staff.is_some(), lists.has_history);
        if let Some(zone) = survey.time_zone().filter(|zone| zone_named(zone).is_some()) {
            self.time_zone.set(zone);
        }
        if let Occasion::Upkeep(checked) = self.occasion {
            checked.run(lists.findings.len());
        }
        self.status.set(Some(Status { pointing, lists: Some(lists) }));
    }

    /// For a site with no settings to keep.
    fn form(self, lists: Lists) -> AnyView {
        let choices = move || {
            let answers =
                (!lists.has_history).then(|| self.questions.answers(self.host)).transpose()?;
            Ok(Choices { time_zone: Some(self.time_zone.get()), answers, ..self.with_staff()? })
        };
        let (label, hint) = match lists.has_history {
            true => (text::REPAIR, text::WHAT_REPAIR_DOES),
            false => (SET_UP, text::WHAT_SET_UP_DOES),
        };
        // What went with a deleted list, no repair brings back.
        let hint = lists.lost.is_empty().then(|| view! { <p class="muted">{say(hint)}</p> });
        view! {
            {lists.has_history.then(|| view! { <MessageBar id=VERDICT_ID tone=Tone::Warning text=say(text::SETTINGS_LOST) /> })}
            <div class="sheet stack">
                {self.lost_lists(&lists.lost)}
                {self.staff.view(lists.staff)}
                {(!lists.has_history).then(|| self.questions.view())}
                {time_zone_select(self.time_zone.into(), Callback::new(move |zone| self.time_zone.set(zone)))}
                {hint}
                <div class="row">
                    {self.button(label, Appearance::Primary, choices)}
                    {lists.has_history.then(|| self.check_button())}
                </div>
                {failure(self.checking)}
                {self.run_status(move |_| true)}
            </div>
        }
    }

    fn report(self, Status { pointing, lists }: Status) -> AnyView {
        let is_first_run = matches!(self.occasion, Occasion::FirstRun);
        let exit = Exit::current();
        let announced = Callback::new(move |()| self.check_again());
        let ending = match pointing {
            Pointing::Here => is_first_run.then(|| view! {
                <MessageBar tone=Tone::Success id=if lists.is_none() { VERDICT_ID } else { "announced" } text=say(text::ANNOUNCED)>
                    <Button label=say(OPEN_WALL) appearance=Appearance::Primary small=true on_click=move || exit.request() />
                </MessageBar>
            }),
            _ => Some(last_step(self.connection, self.site.get_value(), &pointing, self.announcing, self.running.busy(), announced)),
        };
        let asks_for_staff = |lists: &&Lists| !is_first_run || lists.staff.is_none();
        let staff = lists.as_ref().filter(asks_for_staff).map(|lists| {
            view! {
                <div class="sheet stack">
                    {self.staff.view(lists.staff.clone())}
                    <div class="row">{self.button(text::APPLY_STAFF, Appearance::Secondary, move || self.with_staff())}</div>
                    {self.run_status(|button| button == text::APPLY_STAFF)}
                </div>
            }
        });
        view! { {lists.map(|lists| self.health(lists))} {ending} {staff} }
    }

    fn health(self, lists: Lists) -> AnyView {
        // A repair never changes the staff by the way, and never guesses who they are.
        let repair = (lists.staff.is_some() && lists.findings.iter().any(Finding::can_be_mended))
            .then(|| self.button(text::REPAIR, Appearance::Primary, || Ok(Choices::default())));
        view! {
            <div class="sheet stack">
                {introduction("check", text::CHECK, text::CHECK_HINT)}
                {verdict(&lists.findings)}
                {self.lost_lists(&lists.lost)}
                <div class="row">
                    {repair}
                    {self.check_button()}
                </div>
                {failure(self.checking)}
                {self.run_status(|button| button != text::APPLY_STAFF)}
            </div>
        }
    }

    fn check_button(self) -> AnyView {
        let disabled =
            Signal::derive(move || self.running.is_running() || self.announcing.is_running());
        view! { <Button label=say(text::CHECK_AGAIN) icon=icons::ARROW_CLOCKWISE disabled busy=self.checking.busy() on_click=move || self.check_again() /> }
    }

    fn lost_lists(self, lost: &[&str]) -> Option<AnyView> {
        (!lost.is_empty()).then(|| {
            view! {
                <div class="panel stack">
                    <p>{fill(text::RESTORE_LISTS, &[("lists", &intl::list(lost))])}</p>
                    <Checkbox label=say(text::REPLACE_LISTS) checked=self.replaces_lost_lists on_change=move |on| self.replaces_lost_lists.set(on) />
                </div>
            }
        })
    }

    fn with_staff(self) -> Fallible<Choices> {
        Ok(Choices { staff: self.staff.chosen(self.host)?, ..Choices::default() })
    }

    fn button(
        self,
        label: Phrase,
        appearance: Appearance,
        choices: impl Fn() -> Fallible<Choices> + Send + Sync + 'static,
    ) -> AnyView {
        view! { <Button label=say(label) appearance disabled=self.announcing.busy() busy=self.running.busy() on_click=move || self.run(label, choices()) /> }
    }

    fn run_status(self, belongs_here: fn(Phrase) -> bool) -> AnyView {
        let bar = move || {
            progress(|| say(text::WORKING).into(), move || Some((self.steps_done.get(), STEPS)))
        };
        let stopped = move || view! { <p class="caption muted">{say(text::SAFE_TO_REPEAT)}</p> };
        let status = move || {
            [
                when(move || self.running.is_running(), bar),
                self.running.notice(),
                when(
                    move || self.running.problem().is_some() && self.steps_done.get() > 0,
                    stopped,
                ),
            ]
        };
        when(move || self.started_by.get().is_some_and(belongs_here), status)
    }
}
