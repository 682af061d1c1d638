//! One report: who they are, what they received, and what their manager can do.

use copilot_host::{plural, say};
use fluent_controls::{Appearance, Button, Skeleton, focus, icons};
use kudos_core::keys::{RowId, UserId};
use kudos_core::kudos::Card;
use kudos_core::my_team::{DirectReport, Received, Roster};
use kudos_ui::labels::day_label;
use kudos_ui::naming::isolate;
use kudos_ui::portrait;
use leptos::prelude::*;
use phrasebook::common::{SHOW_MORE, TOTAL};
use phrasebook::team as text;
use phrasebook::wall::UNREADABLE_CARD;
use ui_kit::{Task, effect, keyed, maybe, view, when};

use super::review::CopyReview;
use crate::model::{Results, Shown, Size, Wall};

const KUDOS_IN_A_PAGE: usize = 10;

pub fn line(
    wall: Wall,
    results: Results,
    size: Size,
    roster: Memo<Option<Roster>>,
    place: usize,
) -> AnyView {
    let line = move || roster.read().as_ref()?.lines.get(place).cloned();
    let Some(report) = untrack(line).map(|line| line.report) else { return ().into_any() };
    let received = Memo::new(move |_| line()?.received);
    let DirectReport { member, person } = report.clone();
    let (user, id, name) = (member.id, heading_id(member.id), member.name.clone());
    let face = portrait(wall.app.session, &member.name, member.sign_in_name(), 40);
    let title = person.map_or(member.email.clone(), |person| person.title);
    let review = CopyReview::new(wall, roster, member, received);
    let has_rows = move || received.get().is_some_and(|received| !received.rows.is_empty());
    view! {
        <li class="sheet stack">
            <div class="summary">
                {face}
                <div class="grow">
                    <h3 class="strong" id=id.clone() tabindex="-1"><bdi>{name}</bdi></h3>
                    <p class="caption muted"><bdi>{title}</bdi></p>
                </div>
                {maybe(move || received.get(), marks)}
            </div>
            {kudos(wall, results, size, received, user)}
            <div class="row" role="group" aria-labelledby=id.clone()>
                <Button label=say(text::THANK) icon=icons::HEART on_click=move || wall.app.thank(&report) />
                {when(has_rows, move || review.button())}
            </div>
            {review.outcome()}
        </li>
    }
}

fn heading_id(user: UserId) -> String {
    format!("report-{user}")
}

fn marks(Received { total, has_nothing_lately, .. }: Received) -> AnyView {
    let total = total.filter(|total| *total > 0).map(|total| plural(TOTAL, total, &[]));
    view! {
        <div class="marks">
            {total.map(|total| view! { <p class="count">{total}</p> })}
            {has_nothing_lately.then(|| view! { <p class="overlooked caption">{say(text::NOTHING_LATELY)}</p> })}
        </div>
    }
}

/// The newest few, and more on request. Their name takes the focus from the button when that goes.
fn kudos(
    wall: Wall,
    results: Results,
    size: Size,
    received: Memo<Option<Received>>,
    user: UserId,
) -> AnyView {
    let shown = RwSignal::new(if size == Size::Full { 2 } else { 1 });
    let all = move || received.get().map(|received| received.rows).unwrap_or_default();
    let rows = Memo::new(move |_| all().into_iter().take(shown.get()).collect::<Vec<_>>());
    fetch(wall, rows);
    let has_more = move || all().len() > shown.get();
    let show_more = Callback::new(move |()| {
        // They may have opted out since the last look.
        results.retold.notify();
        shown.update(|shown| *shown += KUDOS_IN_A_PAGE);
        if !has_more() {
            focus(wall.app.session.host, &heading_id(user));
        }
    });

    let instead = move || match received.get() {
        Some(received) => received.rows.is_empty().then_some(say(text::NOTHING_IN_PERIOD)),
        // Where nobody's choice could be read, the view says so once.
        None => (wall.visibility.last_known()?.is_opted_out(user)?).then_some(say(text::WITHHELD)),
    };
    let quotes = move |rows: Vec<RowId>| -> Vec<_> {
        let quote = |row| keyed(move || wall.details.card(&[row]), move |shown| quote(wall, shown));
        rows.into_iter().map(quote).collect()
    };
    view! {
        <div class="stack grow quotes">
            {maybe(instead, |text| view! { <p class="muted">{text}</p> })}
            {keyed(move || rows.get(), quotes)}
            {when(has_more, move || view! {
                <div class="row"><Button label=say(SHOW_MORE) small=true appearance=Appearance::Subtle on_click=show_more /></div>
            })}
        </div>
    }
}

fn fetch(wall: Wall, rows: Memo<Vec<RowId>>) {
    let (missing, fetching) =
        (Memo::new(move |_| wall.details.lacking(rows.get())), Task::default());
    effect(move || {
        wall.scanner.retried.track();
        let ids = missing.get();
        let Some(archive) = wall.archive().filter(|_| !ids.is_empty()) else {
            return fetching.cancel();
        };
        fetching.run(async move {
            if let Err(error) = wall.fetch(&*archive, &ids).await {
                wall.scanner.trouble.set(Some(error));
            }
        });
    });
}

fn quote(wall: Wall, shown: Shown) -> AnyView {
    match shown {
        Shown::Loading => view! { <Skeleton lines=2 /> },
        Shown::Unreadable => view! { <p class="muted">{say(UNREADABLE_CARD)}</p> },
        Shown::Card(card) => {
            let (message, source) = (card.first().message.clone(), source(wall, &card));
            view! {
                <figure class="quote">
                    <blockquote class="verbatim" dir="auto">{message}</blockquote>
                    <figcaption class="caption muted">{source}</figcaption>
                </figure>
            }
        }
    }
}

/// "Ana Costa · 5 Mar 2026 · Teamwork"
fn source(wall: Wall, card: &Card) -> String {
    let kudos = card.first();
    let day = wall.scanner.with_ledger(|ledger| ledger.zone().day(kudos.created));
    let value = wall.programme().map(|programme| isolate(programme.value_label(&kudos.value)));
    let parts = [Some(isolate(&kudos.giver.name)), day.map(day_label), value];
    parts.into_iter().flatten().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · ")
}
