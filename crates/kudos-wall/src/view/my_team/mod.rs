//! My team, in a part that only those who open it download.

mod line;
mod review;

use copilot_host::{fill, intl, plural, say};
use fluent_controls::{Appearance, Button, MessageBar, Tone, icons};
use kudos_core::briefing;
use kudos_core::my_team::{LATELY_DAYS, Reports, Roster};
use kudos_core::store::StoreError;
use kudos_core::view::View;
use kudos_ui::labels::{period_label, retention_note};
use kudos_ui::naming::names;
use kudos_ui::trouble::{Trouble, explain_unknown};
use kudos_ui::{EntryFilters, PeriodFilter, lazy};
use leptos::prelude::*;
use phrasebook::common::{COULD_NOT_LOAD, REFRESH, TRY_AGAIN};
use phrasebook::team as text;
use phrasebook::wall::{COPY_VIEW_LINK, LINK_COPIED};
use ui_kit::{Task, effect, keyed, maybe, stylesheet, use_styles, view, when};

use super::copying::Copying;
use super::feed::placeholder;
use super::status::standing_in;
use crate::model::{Results, Size, Wall};

#[lazy(wall_team)]
pub fn my_team(wall: Wall, results: Results, size: Size) -> AnyView {
    use_styles(stylesheet!("my_team.css"));
    let team = wall.team;
    on_cleanup(move || {
        team.need.set(None);
        team.briefing.set(None);
    });
    if !untrack(|| team.is_turned_on()) {
        team.briefing.set(Some(briefing::no_team(false).into()));
        return view! { <MessageBar text=say(text::TURNED_OFF) /> };
    }

    let (error, looking_up) = (RwSignal::new(None), Task::default());
    let look_up = move || {
        error.set(None);
        looking_up.run(async move {
            match look_up(wall).await {
                Ok(reports) => team.reports.set(Some(reports)),
                Err(failure) => error.set(Some(failure)),
            }
        });
    };
    if team.reports.read_untracked().is_none() {
        look_up();
    }
    let content = move |reports: Option<Reports>| match reports {
        Some(reports) if reports.people.is_empty() => {
            team.briefing.set(Some(briefing::no_team(true).into()));
            view! { <MessageBar text=say(text::NO_REPORTS) /> }
        }
        Some(reports) => team_view(wall, results, size, reports),
        None => when(move || looking_up.is_running(), placeholder),
    };
    view! {
        <Trouble title=text::NOT_LOADED error on_retry=look_up />
        {keyed(move || team.reports.get(), content)}
    }
}

async fn look_up(wall: Wall) -> Result<Reports, StoreError> {
    let (session, names) = (wall.app.session, wall.team.read_sign_in_names().await?);
    let store = session.store().ok_or(StoreError::NotSetUp)?;
    Reports::look_up(&names, &*store, &*session.directory().await).await
}

fn team_view(wall: Wall, results: Results, size: Size, reports: Reports) -> AnyView {
    let (ids, leavers) = (reports.ids(), reports.leavers);
    let roster = follow_roster(wall, results, reports);
    let is_unchecked = move || {
        results.visibility.get().is_some_and(|visibility| visibility.is_opted_out(ids[0]).is_none())
    };
    let empty_period = move || {
        Some(wall.view().period)
            .filter(|chosen| roster.get().is_some_and(|it| it.period != *chosen))
    };
    let overlooked = move || {
        let roster = roster.get()?;
        let listed = names(&mut roster.overlooked().map(|report| &report.member.name));
        let days = intl::number(LATELY_DAYS as usize);
        (!listed.is_empty()).then(|| fill(text::OVERLOOKED, &[("days", &days), ("names", &listed)]))
    };
    let kept_from = move || {
        let (retention, period) =
            (wall.programme()?.settings.policy.retention?, roster.get()?.period);
        let days = period.days(wall.scanner.today()?);
        wall.scanner
            .with_ledger(|ledger| ledger.kept_from(days))?
            .map(|_| retention_note(retention))
    };
    let count = move || roster.read().as_ref().map(|roster| roster.lines.len());
    let lines = move |count| {
        let lines: Vec<_> =
            (0..count).map(|place| line::line(wall, results, size, roster, place)).collect();
        view! { <ul class="team" aria-label=say(text::TITLE)>{lines}</ul> }
    };
    view! {
        {filters(wall)}
        <Trouble title=COULD_NOT_LOAD error=wall.scanner.trouble on_retry=move || wall.scanner.retry() />
        {status(wall, roster)}
        {when(is_unchecked, move || view! {
            <MessageBar tone=Tone::Warning text=say(text::UNCHECKED)>
                <Button label=say(TRY_AGAIN) small=true on_click=move || wall.refresh() />
            </MessageBar>
        })}
        {maybe(empty_period, standing_in)}
        {maybe(kept_from, |note| view! { <p class="caption muted">{note}</p> })}
        {maybe(overlooked, |text| view! { <MessageBar text /> })}
        {maybe(count, lines)}
        {when(move || count().is_none() && !wall.has_trouble(), placeholder)}
        {(leavers > 0).then(|| view! { <p class="caption muted">{plural(text::LEFT, leavers, &[])}</p> })}
    }
}

/// Has the wall read what the roster needs, and keeps the model told of it.
fn follow_roster(wall: Wall, results: Results, reports: Reports) -> Memo<Option<Roster>> {
    let (reports, view) = (StoredValue::new(reports), Memo::new(move |_| wall.view()));
    effect(move || {
        let need = |today| Roster::need(&reports.read_value(), &view.get(), today);
        wall.team.need.set(wall.scanner.today().map(need));
        // Somebody may have opted out since the last look.
        results.retold.notify();
    });
    let latest = Memo::new(move |last: Option<&Option<(View, Roster)>>| {
        let (view, today) = (view.get(), wall.scanner.today()?);
        let Some(visibility) = results.visibility.get() else {
            // What is on screen already can stay meanwhile. Nothing new is drawn.
            return last?.clone().filter(|(shown, _)| *shown == view);
        };
        let roster = wall.scanner.with_ledger(|ledger| {
            Roster::of(&reports.read_value(), &view, today, ledger, &visibility)
        });
        Some((view, roster??))
    });
    let roster = Memo::new(move |_| Some(latest.get()?.1));
    effect(move || {
        let known = roster.get().zip(results.visibility.get());
        wall.team
            .briefing
            .set(known.map(|(roster, visibility)| briefing::my_team(&roster, &visibility)));
    });
    roster
}

fn filters(wall: Wall) -> AnyView {
    let selection = wall.selection;
    let period = move |today| {
        let period = Memo::new(move |_| selection.chosen().period);
        view! { <PeriodFilter period on_change=move |period| selection.change(|view| view.period = period) today /> }
    };
    let entries =
        EntryFilters { programme: Signal::derive(move || wall.programme()), scanner: wall.scanner };
    let value = move || selection.chosen().value.unwrap_or_default();
    let choose = move |key: String| {
        selection.change(|view| view.value = Some(key).filter(|key| !key.is_empty()))
    };
    let warnings = |unknown: Vec<_>| -> Vec<_> {
        let warning = |text| view! { <MessageBar tone=Tone::Warning text /> };
        unknown.iter().map(explain_unknown).map(warning).collect()
    };
    view! {
        {keyed(move || selection.unknown.get(), warnings)}
        <div class="filters" data-open="">
            {maybe(move || wall.scanner.today(), period)}
            {entries.value(Signal::derive(value), Callback::new(choose))}
        </div>
    }
}

/// It has no total, from which the count of somebody who has opted out could be worked out.
fn status(wall: Wall, roster: Memo<Option<Roster>>) -> AnyView {
    let copying = Copying::new(wall.app.session.host, LINK_COPIED);
    let period = move || roster.get().map(|roster| period_label(roster.period)).unwrap_or_default();
    let link = move || wall.app.session.links()?.to_view(&wall.view().query());
    let copy = move || copying.copy(link().unwrap_or_default());
    view! {
        <div class="status">
            <div class="grow">
                <p class="strong" role="status">{period}</p>
                <p class="caption muted">{say(text::HINT)}</p>
            </div>
            {when(move || link().is_some(), move || view! {
                <Button label=say(COPY_VIEW_LINK) icon=icons::LINK icon_only=true appearance=Appearance::Subtle on_click=copy />
            })}
            <Button label=say(REFRESH) icon=icons::ARROW_CLOCKWISE icon_only=true appearance=Appearance::Subtle on_click=move || wall.refresh() />
        </div>
        {copying.outcome()}
    }
}
