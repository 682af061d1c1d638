//! What a case shows: the kudos or the reply, and the reports about it.

use copilot_host::intl::{self, DateStyle};
use copilot_host::{fill, now, plural, say};
use fluent_controls::{Avatar, Icon, icons};
use kudos_core::calendar::Timestamp;
use kudos_core::kudos::Card;
use kudos_m365::admin::reports::{Case, Report, Reported, ReportedReply};
use kudos_ui::naming::{isolate, names};
use leptos::prelude::*;
use phrasebook::moderation as text;
use ui_kit::view;

use crate::console::Console;

pub fn subject(console: Console, case: &Case) -> AnyView {
    if let Reported::Card(card) = &case.reported
        && !console.programme().keeps(card.first().created, Timestamp(now()))
    {
        return view! { <p class="muted">{say(text::EXPIRED)}</p> };
    }
    if !case.is_about_a_reply() || case.reported == Reported::Unread {
        return kudos(console, case);
    }
    let reply = match &case.reply {
        Some(reported) => reply(console, reported),
        None => view! { <p class="muted">{say(text::REPLY_GONE)}</p> },
    };
    view! {
        {reply}
        <p class="caption muted">{say(text::ON_THIS_KUDOS)}</p>
        <div class="quotation stack tight-stack">{kudos(console, case)}</div>
    }
}

fn reply(console: Console, reply: &ReportedReply) -> AnyView {
    let (name, message) = (reply.author_name.clone(), reply.message.clone());
    let heading = fill(text::REPLY_BY, &[("name", &isolate(&name))]);
    view! {
        <div class="summary">
            <Avatar name />
            <div class="grow">
                <p class="strong">{heading}</p>
                <p class="caption muted">{date(console, reply.created)}</p>
            </div>
        </div>
        <p class="verbatim" dir="auto">{message}</p>
    }
}

fn kudos(console: Console, case: &Case) -> AnyView {
    let instead = match &case.reported {
        Reported::Card(reported) => return card(console, reported, case.further_rows),
        Reported::Row(row) => fill(text::NO_CARD, &[("id", &row.to_string())]),
        Reported::Gone => say(text::GONE).to_owned(),
        Reported::Unread => say(text::UNREAD).to_owned(),
    };
    view! { <p class="muted">{instead}</p> }
}

pub fn reports(console: Console, case: &Case) -> AnyView {
    let shown: Vec<_> = case.reports.iter().map(|shown| report(console, shown)).collect();
    let further = Some(case.report_count() - shown.len()).filter(|count| *count > 0);
    let further = further.map(|count| {
        view! { <li class="caption muted">{plural(text::FURTHER_REPORTS, count, &[])}</li> }
    });
    view! { <ul class="panel stack">{shown} {further}</ul> }
}

fn card(console: Console, card: &Card, further_rows: usize) -> AnyView {
    let kudos = card.first();
    let programme = console.programme();
    let addressees =
        card.rows().iter().map(|row| match (&row.recipient, row.addressee(&programme)) {
            (Some(_), name) => name.to_owned(),
            (None, "") => say(text::UNKNOWN_TEAM).to_owned(),
            (None, team) => fill(text::TEAM, &[("name", team)]),
        });
    let recipients = names(&mut addressees.collect::<Vec<_>>().iter());
    let parties =
        fill(text::PARTIES, &[("giver", &isolate(&kudos.giver.name)), ("recipients", &recipients)]);
    let value = programme.value_label(&kudos.value).to_owned();
    let value = if value.is_empty() { value } else { isolate(&value) };
    let details = join(&value, &date(console, Some(kudos.created)));
    let giver = kudos.giver.name.clone();
    // A giver who writes past the app can give each row other words.
    let mut messages: Vec<_> = card.rows().iter().map(|row| row.message.clone()).collect();
    messages.dedup();
    let messages: Vec<_> = messages
        .into_iter()
        .map(|message| view! { <p class="verbatim" dir="auto">{message}</p> })
        .collect();
    let further = (further_rows > 0).then(|| {
        view! { <p class="caption muted">{plural(text::FURTHER_ROWS, further_rows, &[])}</p> }
    });
    view! {
        <div class="summary">
            <Avatar name=giver />
            <div class="grow">
                <p class="strong">{parties}</p>
                <p class="caption muted">{details}</p>
            </div>
        </div>
        {messages}
        {further}
    }
}

fn report(console: Console, report: &Report) -> AnyView {
    let reporter = fill(text::REPORTED_BY, &[("name", &isolate(&report.reporter_name))]);
    let heading = join(&reporter, &date(console, report.created));
    let reason =
        if report.reason.is_empty() { say(text::NO_REASON) } else { &report.reason }.to_owned();
    view! {
        <li class="stack tight">
            <p class="note caption muted"><Icon glyph=icons::FLAG />{heading}</p>
            <p class="verbatim" dir="auto">{reason}</p>
        </li>
    }
}

fn date(console: Console, instant: Option<Timestamp>) -> String {
    let zone = console.time_zone();
    instant.map(|at| intl::date(at.0, DateStyle::DayAndTime, Some(&zone))).unwrap_or_default()
}

fn join(first: &str, second: &str) -> String {
    let parts: Vec<_> = [first, second].into_iter().filter(|part| !part.is_empty()).collect();
    parts.join(" · ")
}
