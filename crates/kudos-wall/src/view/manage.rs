//! The way to the owners' pages, with a badge for what waits there.

use copilot_host::{intl, now, plural, say};
use fluent_controls::{Appearance, Button, icons};
use futures::future::join;
use kudos_core::calendar::Timestamp;
use kudos_m365::admin::{purge, reports};
use kudos_ui::{lazy, modules};
use leptos::prelude::*;
use phrasebook::wall as text;
use ui_kit::{Task, effect, maybe, view};

use crate::model::Wall;

/// Draw it only for an owner, so that staff ask for nothing.
pub fn manage_button(wall: Wall, disabled: Signal<bool>) -> AnyView {
    let (badge, asking) = (RwSignal::new(None), Task::default());
    effect(move || {
        if wall.archive().is_some() {
            asking.run(async move { badge.set(waiting(wall).await.ok().flatten()) });
        }
    });
    let draw = |(count, words): (String, String)| {
        view! { <span class="waiting-badge caption" role="img" aria-label=words.clone() title=words.clone()>{count}</span> }
    };
    view! {
        <span class="badged">
            <Button
                id="manage"
                label=say(text::MANAGE)
                icon=icons::SETTINGS
                appearance=Appearance::Subtle
                disabled
                on_click=move || wall.app.switch_to(modules::ADMIN)
            />
            {maybe(move || badge.get(), draw)}
        </span>
    }
}

/// How many things wait, and what they are. What can't be found out is left to the owners' pages,
/// which say why.
#[lazy(wall_badge)]
async fn waiting(wall: Wall) -> Option<(String, String)> {
    let (site, programme) = untrack(|| wall.app.session.site().zip(wall.programme()))?;
    let kept_since = programme.settings.policy.kept_since(Timestamp(now()));
    let (reported, purge) = join(reports::waiting(&site), purge::is_due(&site, kept_since)).await;
    let reported = reported.unwrap_or(0);
    let things = [
        (reported, plural(text::REPORTS_WAITING, reported, &[])),
        (usize::from(purge == Ok(true)), say(text::PURGE_WAITING).into()),
        (usize::from(!programme.is_upgraded), say(text::UPGRADE_WAITING).into()),
    ];
    let (counts, words): (Vec<_>, Vec<_>) =
        things.into_iter().filter(|(count, _)| *count > 0).unzip();
    (!words.is_empty()).then(|| (intl::number(counts.iter().sum()), words.join(" ")))
}
