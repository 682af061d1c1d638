//! The line above the feed: the total or the progress, and whatever qualifies it.

use copilot_host::{fill, plural, say};
use fluent_controls::{Appearance, Button, MessageBar, Tone, focus, icons, live};

use kudos_core::ledger::{Among, Progress};
use kudos_core::period::Period;
use kudos_core::view::{View, Whose};
use kudos_ui::VIEW_HEADING_ID;
use kudos_ui::labels::{period_label, retention_note};
use kudos_ui::naming::isolate;
use leptos::prelude::*;
use phrasebook::common::{REFRESH, TOTAL, TRY_AGAIN};
use phrasebook::wall as text;
use ui_kit::{maybe, view, when};

use super::copying::Copying;
use super::digest::CopyDigest;
use crate::model::{Results, Wall};

const MOST_IDS_LISTED: usize = 10;

/// The exact total, or how far the counting has got. Never a part of the total.
#[component]
pub fn Status(wall: Wall, results: Results) -> impl IntoView {
    let copying = Copying::new(wall.app.session.host, text::LINK_COPIED);
    let digest = CopyDigest::new(wall, results);
    let copy_link = move |()| {
        let link =
            move || wall.app.session.links()?.to_view(&as_others_see_it(wall).query_for_any_page());
        let copy = move || copying.copy(link().unwrap_or_default());
        view! { <Button label=say(text::COPY_VIEW_LINK) icon=icons::LINK icon_only=true appearance=Appearance::Subtle on_click=copy /> }
    };
    let has_link = move || {
        let is_known = wall.app.session.links()?.to_view("").is_some();
        let opens_for_others =
            wall.whose() == Whose::Everyone || wall.programme()?.settings.policy.opens_pages;
        (is_known && opens_for_others && wall.view().among != Among::Hidden).then_some(())
    };
    ui_kit::effect(move || {
        wall.selection.tabs.track();
        copying.clear();
    });
    view! {
        <div class="status">
            <div class="row grow">
                <p class="strong" role="status">{live(TextProp::from(move || status(wall, results)))}</p>
                {maybe(move || progress(wall, results), move |progress| bar(progress, wall.search.is_on()))}
            </div>
            {digest.button()}
            {maybe(has_link, copy_link)}
            <Button label=say(REFRESH) icon=icons::ARROW_CLOCKWISE icon_only=true appearance=Appearance::Subtle on_click=move || wall.refresh() />
        </div>
        {copying.outcome()}
        {digest.outcome()}
        {qualifications(wall, results)}
    }
}

/// A link to "My kudos" is meant for a manager, who has kudos of their own.
fn as_others_see_it(wall: Wall) -> View {
    match (wall.view(), wall.viewer.get()) {
        (view @ View { whose: Whose::Mine, .. }, Some(viewer)) => {
            View { whose: Whose::Person(viewer.id), ..view }
        }
        (view, _) => view,
    }
}

fn status(wall: Wall, results: Results) -> String {
    // Only a colleague's total waits to learn whether it may be given.
    let may_count = match wall.whose() {
        Whose::Person(_) => results.figures.with(|figures| Some(figures.as_ref()?.may_count)),
        _ => Some(true),
    };
    let view = wall.shown_view();
    let period = period_label(view.period);
    match results.total.get().zip(may_count) {
        _ if wall.has_trouble()
            && (results.total.get().is_none() || wall.search.is_unfinished()) =>
        {
            String::new()
        }
        _ if wall.search.is_unfinished() => say(text::SEARCHING).into(),
        // With a name as its words, a number of matches would be a total that no rule has allowed.
        Some(_) if wall.search.is_on() => {
            format!("{} · {period}", fill(text::MATCHES_FOR, &[("words", &isolate(&view.words))]))
        }
        Some((_, false)) => period,
        Some((total, true)) => format!("{} · {period}", plural(TOTAL, total, &[])),
        None if wall.has_trouble() => String::new(),
        None => say(text::COUNTING).into(),
    }
}

fn progress(wall: Wall, results: Results) -> Option<Progress> {
    match (results.total.get(), wall.search.progress.get()) {
        _ if wall.has_trouble() => None,
        (None, _) => wall.scanner.with_ledger(|ledger| ledger.progress()),
        (_, Some((done, all))) if done < all => {
            Some(Progress { rows_read: done, percent: Some((done * 100 / all) as u32) })
        }
        _ => None,
    }
}

fn bar(Progress { rows_read, percent }: Progress, is_search: bool) -> AnyView {
    let value = percent.map(|percent| percent.to_string());
    view! {
        <progress max="100" value=value aria-label=say(if is_search { text::SEARCHING } else { text::COUNTING }) />
        {(rows_read > 0).then(|| view! { <span class="caption muted">{plural(text::ROWS_READ, rows_read, &[])}</span> })}
    }
}

/// Says that an earlier period is shown for the `empty` one.
pub fn standing_in(empty: Period) -> AnyView {
    let text = say(match empty {
        Period::ThisWeek => text::NOTHING_THIS_WEEK,
        Period::ThisQuarter => text::NOTHING_THIS_QUARTER,
        Period::ThisYear => text::NOTHING_THIS_YEAR,
        _ => text::NOTHING_THIS_MONTH,
    });
    view! { <MessageBar text /> }
}

fn qualifications(wall: Wall, results: Results) -> AnyView {
    // Until the earlier period is known to have any, it may give way in its turn.
    let empty_period =
        move || wall.empty_period().filter(|_| results.total.get().is_some_and(|total| total > 0));

    let show_all = move || {
        wall.selection.change(|view| view.among = Among::Shown);
        focus(wall.app.session.host, VIEW_HEADING_ID);
    };
    let lacks_team =
        move || wall.view().includes_own_team() && matches!(wall.own_team.get(), Some(Err(_)));
    let kept_from = move || {
        let period = wall.programme()?.settings.policy.retention?;
        wall.kept_from().map(|_| retention_note(period))
    };
    let unreadable = move || {
        wall.scanner
            .with_ledger(|ledger| ledger.unreadable().to_vec())
            .filter(|rows| !rows.is_empty())
    };
    let admission = |rows: Vec<_>| {
        let ids: Vec<_> = rows.iter().take(MOST_IDS_LISTED).map(ToString::to_string).collect();
        let text = plural(text::UNREADABLE, rows.len(), &[("ids", &ids.join(", "))]);
        view! { <MessageBar tone=Tone::Warning text /> }
    };
    view! {
        {maybe(empty_period, standing_in)}
        {maybe(kept_from, |note| view! { <p class="caption muted">{note}</p> })}
        {when(move || wall.view().among == Among::OnBoards, move || view! {
            <MessageBar text=say(text::ONLY_ON_BOARDS)>
                <Button label=say(text::SHOW_ALL) small=true on_click=show_all />
            </MessageBar>
        })}
        {when(lacks_team, move || view! {
            <MessageBar tone=Tone::Warning text=say(text::OWN_TEAM_UNKNOWN)>
                <Button label=say(TRY_AGAIN) small=true on_click=move || wall.scanner.retry() />
            </MessageBar>
        })}
        {maybe(unreadable, admission)}
    }
}
