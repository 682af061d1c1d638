//! The total, the boards, and the rules behind them.

use copilot_host::{Phrase, fill, intl, plural, say};
use fluent_controls::{
    Button, Checkbox, Disclosure, Icon, MessageBar, Skeleton, Tone, icons, live,
};
use kudos_core::ledger::{Board, Named, Progress, Rankings};
use kudos_core::respond;
use kudos_core::visibility::{Ranked, Visibility};
use kudos_ui::kudos_view::person_link;
use kudos_ui::labels::period_label;
use kudos_ui::portrait;
use leptos::prelude::*;
use phrasebook::common::{TOTAL, TRY_AGAIN};
use phrasebook::wall as text;
use ui_kit::{keyed, maybe, view, when};

use crate::model::{Results, Wall, Whose};

const MOST_IDS_LISTED: usize = 10;

/// The exact total, or how far the counting has got. Never a part of the total.
#[component]
pub fn Total(wall: Wall, results: Results) -> impl IntoView {
    let total = move || results.total.get();
    // Only a colleague's total waits to learn whether it may be given.
    let may_count = move || match wall.whose() {
        Whose::Colleague(_) => results.figures.with(|figures| Some(figures.as_ref()?.may_count)),
        _ => Some(true),
    };
    let period = move || wall.selection.chosen().period;
    let status = move || match total().zip(may_count()) {
        Some((_, false)) => period_label(period()),
        Some((total, true)) => {
            format!("{} · {}", plural(TOTAL, total, &[]), period_label(period()))
        }
        None if wall.has_trouble() => String::new(),
        None => say(text::COUNTING).into(),
    };
    let progress = move || {
        let is_counting = total().is_none() && !wall.has_trouble();
        wall.scanner.with_ledger(|ledger| ledger.progress()).filter(|_| is_counting)
    };
    let bar = move |Progress { rows_read, percent }| {
        let value = percent.map(|percent| percent.to_string());
        view! {
            <progress max="100" value=value aria-label=say(text::COUNTING) />
            {(rows_read > 0).then(|| view! { <span class="caption muted">{plural(text::ROWS_READ, rows_read, &[])}</span> })}
        }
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
        <div class="row">
            <p class="strong" role="status">{live(TextProp::from(status))}</p>
            {maybe(progress, bar)}
        </div>
        {maybe(unreadable, admission)}
    }
}

#[component]
pub fn Boards(wall: Wall, results: Results) -> impl IntoView {
    // Until it is known, the boards' place is kept for them.
    let has_boards = move || {
        let has_none = |visibility: Visibility| visibility.ranked(None) == Ranked::Nobody;
        wall.whose() == Whose::Everyone && !wall.visibility.last_known().is_some_and(has_none)
    };
    let state =
        move || (results.figures.get().map(|figures| figures.tally.rankings), wall.has_trouble());
    let draw = move |state| match state {
        (None, true) | (Some(Rankings::Off), _) => Vec::new(),
        (None, false) => {
            vec![view! { <div class="board sheet"><Skeleton lines=5 /></div> }]
        }
        (Some(Rankings::Withheld), _) => vec![withheld(wall)],
        (Some(Rankings::Teams(teams)), _) => {
            let label = |key: &String| {
                wall.programme().map(|programme| programme.team_label(key).to_owned())
            };
            vec![board(text::TOP_TEAMS, &teams, &|key| {
                view! { <bdi class="grow">{label(key)}</bdi> }
            })]
        }
        (Some(Rankings::People { recognised, givers }), _) => {
            let person = |who: &Named| person(wall, *who);
            vec![
                board(text::MOST_RECOGNISED, &recognised, &person),
                board(text::TOP_GIVERS, &givers, &person),
            ]
        }
    };
    let zone =
        wall.programme().map(|programme| programme.settings.time_zone.clone()).unwrap_or_default();
    let rules = fill(text::RULES, &[("zone", &zone)]);
    view! {
        {when(has_boards, move || view! { <div class="boards">{keyed(state, draw)}</div> })}
        <Disclosure label=say(text::RULES_TITLE)><p class="caption muted">{rules}</p></Disclosure>
    }
}

fn board<Who>(title: Phrase, board: &Board<Who>, who: &dyn Fn(&Who) -> AnyView) -> AnyView {
    let row = |rank: usize, who: AnyView, count: usize| {
        view! {
            <li>
                <span class="rank caption strong" data-rank=rank.to_string()>{intl::number(rank)}</span>
                {who}
                <span class="count strong">{intl::number(count)}</span>
                <span class="visually-hidden">" kudos"</span>
            </li>
        }
    };
    let rows: Vec<_> = board
        .standings
        .iter()
        .map(|standing| row(standing.rank, who(&standing.who), standing.count))
        .collect();
    let note = match board.also_tied {
        _ if rows.is_empty() => say(text::NOBODY_YET).into(),
        0 => String::new(),
        more => plural(text::ALSO_TIED, more, &[]),
    };
    let glyph = if title == text::TOP_GIVERS { icons::HEART } else { icons::TROPHY };
    view! {
        <div class="board sheet" role="group" aria-label=say(title)>
            <h3 class="strong row"><Icon glyph />{say(title)}</h3>
            <ol aria-label=say(title)>{rows}</ol>
            <p class="caption muted">{note}</p>
        </div>
    }
}

/// The count is there at once. The name follows when its row has been fetched.
fn person(wall: Wall, who: Named) -> AnyView {
    keyed(
        move || wall.details.member(who.user),
        move |member| match member {
            Some(member) => {
                let face = portrait(wall.app.session, &member.name, member.sign_in_name(), 28);
                view! { {face} <span class="grow">{person_link(wall.app, &member)}</span> }
            }
            None => view! { <span class="grow muted">"…"</span> },
        },
    )
}

fn withheld(wall: Wall) -> AnyView {
    view! {
        <MessageBar tone=Tone::Warning text=say(text::WITHHELD)>
            <Button label=say(TRY_AGAIN) small=true on_click=move || wall.visibility.forget() />
        </MessageBar>
    }
}

#[component]
pub fn OptOut(wall: Wall) -> impl IntoView {
    let (control, wanted) = (wall.responses.opt_out, wall.responses.wants_hiding);
    let stored = move || {
        let visibility = wall.visibility.last_known().filter(Visibility::ranks_people)?;
        visibility.is_opted_out(wall.viewer.get()?.id)
    };
    let checked = Signal::derive(move || match control.writer.is_running() {
        true => wanted.get(),
        false => stored() == Some(true),
    });
    let save = move |hidden: bool| {
        let (Some(archive), Some(viewer)) = (wall.archive(), wall.viewer.get()) else { return };
        wanted.set(hidden);
        wall.responses.write(control, async move {
            respond::set_opt_out(&*archive, hidden, &control.writer).await?;
            wall.visibility.note_opt_out(viewer.id, hidden);
            Ok(())
        });
    };
    let is_offered = move || stored().is_some() && !matches!(wall.whose(), Whose::Colleague(_));
    when(is_offered, move || {
        view! {
            <Checkbox label=say(text::OPT_OUT) checked disabled=control.writer.busy() on_change=save />
            {control.notice()}
        }
    })
}
