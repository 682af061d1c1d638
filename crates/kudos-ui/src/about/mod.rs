//! The company's values, and who can see what.

use std::sync::Arc;

use copilot_host::{fill, say};
use fluent_controls::Skeleton;
use kudos_core::programme::{Programme, Settings};
use kudos_core::{about, briefing};
use leptos::prelude::*;
use phrasebook::about as text;
use ui_kit::{effect, maybe, stylesheet, use_styles, view, when};

use crate::artwork::{Look, artwork};
use crate::labels::retention_note;
use crate::naming::names;
use crate::trouble::ConnectionNotices;
use crate::{App, top_row};

#[component]
pub fn About(app: App) -> impl IntoView {
    let session = app.session;
    effect(move || {
        session
            .on_screen
            .set(session.programme().map(|it| briefing::about(&it)).unwrap_or_default())
    });
    on_cleanup(move || session.on_screen.set(String::new()));
    let content = |programme: Arc<Programme>| {
        view! {
            {values(&programme)}
            <h3 class="strong">{say(text::WHO_SEES_WHAT)}</h3>
            {who_sees_what(&programme.settings)}
        }
    };
    view! {
        <section class="sheet stack">
            {top_row(app, view! { <h2 class="heading">{say(text::TITLE)}</h2> })}
            <ConnectionNotices app />
            {when(move || session.programme().is_none() && session.trouble.read().is_none(), || view! { <Skeleton lines=4 /> })}
            {maybe(move || session.programme(), content)}
        </section>
    }
}

pub fn who_sees_what(settings: &Settings) -> AnyView {
    use_styles(stylesheet!("about.css"));
    let readers = names(&mut std::iter::once(&settings.audience).chain(&settings.other_readers));
    // Demo data has no readers.
    let readers =
        (!settings.audience.is_empty()).then(|| fill(text::READERS, &[("readers", &readers)]));
    let rules = about::rules(settings).into_iter().map(|rule| say(rule).to_owned());
    let lines =
        readers.into_iter().chain(rules).chain(settings.policy.retention.map(retention_note));
    let lines: Vec<_> = lines.map(|line| view! { <li>{line}</li> }).collect();
    view! { <ul class="about-rules">{lines}</ul> }
}

fn values(programme: &Programme) -> Option<AnyView> {
    let current = programme.settings.values.iter().filter(|value| !value.retired);
    let items: Vec<_> = current
        .map(|value| {
            let label = value.label_in(programme.language).to_owned();
            let description = value.description_in(programme.language).to_owned();
            view! {
                <li>
                    {artwork(Look::of(programme, &value.key))}
                    <div><p class="strong" dir="auto">{label}</p> <p class="caption muted" dir="auto">{description}</p></div>
                </li>
            }
        })
        .collect();
    (!items.is_empty()).then(|| view! { <h3 class="strong">{say(text::VALUES)}</h3> <ul class="about-values">{items}</ul> })
}
