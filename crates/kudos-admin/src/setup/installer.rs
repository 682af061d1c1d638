//! One site: what it lacks, and the button that mends it.

use copilot_host::{Host, Phrase, intl, say, view};
use fluent_controls::{Appearance, Button, Intent, MessageBar, Skeleton, focus, icons};
use kudos_core::store::StoreError;
use kudos_m365::admin::address::{app_catalog, property_command};
use kudos_m365::admin::setup::{Choices, STEPS, set_up};
use kudos_m365::admin::survey::{Finding, Survey};
use kudos_m365::site::Site;
use kudos_ui::redraw::{keyed, when};
use kudos_ui::text::{OPEN_WALL, SET_UP};
use kudos_ui::{Connection, zone_named};
use leptos::prelude::*;

use super::staff::StaffChooser;
use super::{findings, text};
use crate::attempt::{Attempt, Outcome};
use crate::parts::{introduction, progress, time_zone_select};
use crate::shell::leave;

#[derive(Clone, Copy)]
pub enum Occasion {
    FirstRun,
    /// With what to do after the settings may have changed.
    Upkeep(Callback<()>),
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
    checking: Attempt,
    running: Attempt,
    /// The label of the button that began the run, so that its progress shows beside it.
    started_by: RwSignal<&'static str>,
    steps_done: RwSignal<usize>,
}

#[derive(Clone, PartialEq)]
struct Status {
    has_settings: bool,
    has_history: bool,
    findings: Vec<Finding>,
    staff: Option<String>,
    /// The line for the admin, while the tenant property doesn't name this site.
    command: Option<String>,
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
            checking: Attempt::default(),
            running: Attempt::default(),
            started_by: RwSignal::new(""),
            steps_done: RwSignal::new(0),
        };
        this.check(false);
        let placeholder = || view! { <div class="card"><Skeleton lines=3 /></div> };
        let draw = move |status: Option<Status>| match status {
            None => this.checking.loading(move || this.check(false), placeholder),
            Some(status) if status.has_settings => this.report(status),
            Some(status) => this.form(status),
        };
        keyed(move || this.status.get(), draw)
    }

    fn check(self, tell: bool) {
        self.running.reset();
        self.checking.run(async move {
            self.take_in(Survey::take(&self.site.get_value()).await?).await?;
            if tell {
                focus(self.host, findings::VERDICT_ID);
            }
            Ok(())
        });
    }

    fn run(self, button: &'static str, choices: Outcome<Choices>) {
        self.checking.reset();
        self.started_by.set(button);
        self.steps_done.set(0);
        self.running.run(async move {
            let stepped = || self.steps_done.update(|done| *done += 1);
            self.take_in(set_up(&self.site.get_value(), &choices?, &stepped).await?).await?;
            if let Occasion::Upkeep(changed) = self.occasion {
                changed.run(());
            }
            focus(self.host, findings::VERDICT_ID);
            Ok(())
        });
    }

    async fn take_in(self, survey: Survey) -> Outcome {
        let site = self.site.get_value();
        let command = match self.connection.data_site().await {
            Ok(named) if named.url().eq_ignore_ascii_case(site.url()) => None,
            Ok(_) | Err(StoreError::NotSetUp) => {
                let catalog = app_catalog(&site).await;
                Some(property_command(
                    catalog.as_deref().unwrap_or(say(text::APP_CATALOG)),
                    site.url(),
                ))
            }
            Err(error) => return Err(error.into()),
        };
        let staff = survey.staff().map(|staff| staff.name.clone());
        self.staff.start_from(staff.is_some());
        if let Some(zone) = survey.time_zone().filter(|zone| zone_named(zone).is_some()) {
            self.time_zone.set(zone);
        }
        self.status.set(Some(Status {
            has_settings: survey
                .settings()
                .is_some_and(|kept| zone_named(&kept.time_zone).is_some()),
            has_history: survey.has_history(),
            findings: survey.findings(),
            staff,
            command,
        }));
        Ok(())
    }

    /// For a site with no settings to keep.
    fn form(self, status: Status) -> AnyView {
        let choices = move || {
            Ok(Choices { time_zone: Some(self.time_zone.get()), staff: self.staff.chosen()? })
        };
        let (label, hint) = match status.has_history {
            true => (text::REPAIR, text::WHAT_REPAIR_DOES),
            false => (SET_UP, text::WHAT_SET_UP_DOES),
        };
        view! {
            {status.has_history.then(|| view! { <MessageBar intent=Intent::Warning text=say(text::SETTINGS_LOST) /> })}
            <div class="card stack">
                {self.staff.view(status.staff)}
                {time_zone_select(self.time_zone.into(), Callback::new(move |zone| self.time_zone.set(zone)))}
                <p class="muted">{say(hint)}</p>
                <div class="row">{self.button(label, Appearance::Primary, choices)}</div>
                {self.run_status(label)}
            </div>
        }
    }

    fn report(self, status: Status) -> AnyView {
        let is_sound = status.findings.is_empty();
        let is_first_run = matches!(self.occasion, Occasion::FirstRun);
        let has_staff = status.staff.is_some();
        let with_staff = move || Ok(Choices { time_zone: None, staff: self.staff.chosen()? });
        // A repair never changes the staff by the way, and never guesses who they are.
        let repair = (!is_sound && has_staff)
            .then(|| self.button(text::REPAIR, Appearance::Primary, || Ok(Choices::default())));
        let open_wall = (is_sound && is_first_run && status.command.is_none()).then(|| {
            view! { <Button label=say(OPEN_WALL) appearance=Appearance::Primary on_click=move || leave(self.host) /> }
        });
        let staff = (!is_first_run || !has_staff).then(|| {
            view! {
                <div class="card stack">
                    {self.staff.view(status.staff)}
                    <div class="row">{self.button(text::APPLY_STAFF, Appearance::Secondary, with_staff)}</div>
                    {self.run_status(text::APPLY_STAFF)}
                </div>
            }
        });
        view! {
            <div class="card stack">
                {introduction("check", text::CHECK, text::CHECK_HINT)}
                {findings::verdict(&status.findings)}
                {status.command.map(last_step)}
                <div class="row">
                    {repair}
                    {open_wall}
                    <Button label=say(text::CHECK_AGAIN) icon=icons::ARROW_CLOCKWISE disabled=self.running.busy() busy=self.checking.busy() on_click=move || self.check(true) />
                </div>
                {self.checking.notice()}
                {self.run_status(text::REPAIR)}
            </div>
            {staff}
        }
    }

    fn button(
        self,
        label: Phrase,
        appearance: Appearance,
        choices: impl Fn() -> Outcome<Choices> + Send + Sync + 'static,
    ) -> AnyView {
        let label = say(label);
        view! { <Button label appearance busy=self.running.busy() on_click=move || self.run(label, choices()) /> }
    }

    fn run_status(self, button: Phrase) -> AnyView {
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
        when(move || self.started_by.get() == say(button), status)
    }
}

fn last_step(command: String) -> AnyView {
    view! {
        <div class="stack tight-stack">
            <h3 class="strong">{say(text::LAST_STEP)}</h3>
            <p>{say(text::LAST_STEP_HINT)}</p>
            <code class="command caption" translate="no">{command}</code>
        </div>
    }
}
