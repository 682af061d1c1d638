//! Choosing and laying out the view.

mod asking;
mod boards;
mod card;
mod copying;
mod digest;
mod feed;
mod filters;
mod heading;
mod keyboard;
mod manage;
mod my_team;
mod own_settings;
mod review;
mod search;
mod status;
mod summarise;

use copilot_host::{DisplayMode, FollowUp, Surface, say};
use fluent_controls::{Appearance, Button, Icon, MessageBar, Tone, icons};
use kudos_core::arguments::Purpose;
use kudos_core::ledger::Among;
use kudos_core::view::Whose;
use kudos_core::visibility::Access;
use kudos_ui::compose::ComposeView;
use kudos_ui::trouble::{ConnectionNotices, FollowUpTrouble, Trouble};
use kudos_ui::{App, GiveButton, InlineView, modules, top_row};
use leptos::prelude::*;
use phrasebook::common::{CHECK_TENANT, COULD_NOT_LOAD, TRY_AGAIN};
use phrasebook::wall as text;
use ui_kit::{effect, keyed, stylesheet, use_styles, view, when};

use crate::model::{Results, Size, Wall};
use boards::Boards;
use feed::Feed;
use filters::Filters;
use heading::Heading;
pub use keyboard::keep_send_in_sight;
use own_settings::OwnSettings;
use review::CopyForReview;
use status::Status;
use summarise::SummariseButton;

#[component]
pub fn Screen(wall: Wall) -> impl IntoView {
    use_styles(stylesheet!("wall.css"));
    use_styles(stylesheet!("card/card.css"));
    let (app, host) = (wall.app, wall.app.session.host);
    keep_send_in_sight(host);
    effect(move || {
        let is_asked_for = app.purpose == Purpose::Answer || app.colleague.with(Option::is_some);
        wall.size.set(
            if host.surface() == Surface::Page || host.display_mode() == DisplayMode::Fullscreen {
                Some(Size::Full)
            } else {
                is_asked_for.then_some(Size::Compact)
            },
        );
    });
    let content = move |size| match size {
        Some(Size::Full) => view! { <FullWall wall /> },
        Some(Size::Compact) => view! { <Answer wall /> },
        None => view! { <InlineView app /> },
    };
    view! {
        <div class="screen stack">
            {when(move || app.session.is_demo, move || view! { <DemoBanner app /> })}
            {wall.responses.notices_from_off_screen()}
            {keyed(move || wall.size.get(), content)}
        </div>
    }
}

#[component]
pub fn DemoBanner(app: App) -> impl IntoView {
    view! {
        <MessageBar tone=Tone::Info title=say(text::DEMO_TITLE) text=say(text::DEMO)>
            {when(
                move || !App::is_demo_address(app.session.host),
                move || view! { <Button label=say(text::LEAVE_DEMO) small=true on_click=move || app.choose_demo(false) /> },
            )}
        </MessageBar>
    }
}

#[component]
fn FullWall(wall: Wall) -> impl IntoView {
    let (app, results) = (wall.app, Results::new(wall, Size::Full));
    let summary = FollowUp::new(app.session.host);
    wall.team.find_out();
    // Another module would cut a write short.
    let is_writing = Signal::derive(move || {
        wall.responses.is_writing()
            || app.composer.state().is_writing()
            || app.composer.state().is_posting()
    });
    let content = move || {
        view! {
            <Filters wall />
            <Trouble title=COULD_NOT_LOAD error=wall.scanner.trouble on_retry=move || wall.scanner.retry() />
            <div class="columns">
                <div class="stack">
                    <Status wall results />
                    {review(wall, results)}
                    <Feed wall results />
                </div>
                <div class="stack">
                    <Boards wall results />
                    {when(move || !app.session.is_demo, move || view! {
                        <div class="row">
                            <Button label=say(CHECK_TENANT) icon=icons::SHIELD small=true appearance=Appearance::Subtle disabled=is_writing on_click=move || app.check_tenant() />
                        </div>
                    })}
                </div>
            </div>
        }
    };

    let shows_settings = RwSignal::new(false);
    view! {
        <div class="wall stack">
            <div class="row spread top">
                <div class="masthead">
                    <span class="mark"><Icon glyph=icons::HEART_FILLED /></span>
                    <h1 class="title">"Kudos Wall"</h1>
                </div>
                <div class="row">
                    <GiveButton app />
                    <SummariseButton wall results summary />
                    {when(move || wall.is_owner.get(), move || manage::manage_button(wall, is_writing))}
                    <Button id="own-settings" label=say(text::MY_SETTINGS) icon=icons::PERSON_SETTINGS appearance=Appearance::Subtle expanded=shows_settings on_click=move || shows_settings.update(|open| *open = !*open) />
                </div>
            </div>
            {when(move || shows_settings.get(), move || view! { <OwnSettings wall is_open=shows_settings /> })}
            <ConnectionNotices app />
            {when(move || wall.awaits_upgrade.get(), move || view! {
                <MessageBar tone=Tone::Info text=say(text::UPGRADE_DUE)>
                    <Button label=say(text::SEE_UPGRADE) small=true disabled=is_writing on_click=move || app.switch_to(modules::ADMIN) />
                </MessageBar>
            })}
            <FollowUpTrouble follow_up=summary />
            {when(move || app.composing.get(), move || view! { <ComposeView app can_close=true nested=true /> })}
            {once_connected(wall, move || headed(wall, results, Size::Full, content))}
        </div>
    }
}

/// The wall inline, opened on what the user asked about.
#[component]
fn Answer(wall: Wall) -> impl IntoView {
    let (app, results) = (wall.app, Results::new(wall, Size::Compact));
    let content = move || {
        view! {
            <Filters wall />
            <Trouble title=COULD_NOT_LOAD error=wall.scanner.trouble on_retry=move || wall.scanner.retry() />
            <Status wall results />
            {review(wall, results)}
            <Boards wall results />
            <Feed wall results />
        }
    };

    view! {
        <section class="answer sheet stack">
            {top_row(app, view! { <span class="heading">"Kudos Wall"</span> })}
            <ConnectionNotices app />
            {when(move || app.composing.get(), move || view! { <ComposeView app can_close=true nested=true /> })}
            {once_connected(wall, move || headed(wall, results, Size::Compact, content))}
        </section>
    }
}

/// The heading, over `kudos`, My team, or why the page that was asked for is closed.
fn headed(
    wall: Wall,
    results: Results,
    size: Size,
    kudos: impl Fn() -> AnyView + 'static,
) -> AnyView {
    let state = move || {
        (
            wall.whose() == Whose::Reports,
            wall.page.access.get().filter(|access| *access != Access::Open),
        )
    };
    let content = move |(is_team, obstacle)| match is_team {
        true => my_team::my_team(wall, results, size),
        false if obstacle == Some(Access::Closed) => {
            view! { <MessageBar text=say(text::PAGE_IS_CLOSED) /> }
        }
        false if obstacle == Some(Access::Unchecked) => view! {
            <MessageBar tone=Tone::Warning text=say(phrasebook::team::UNCHECKED)>
                <Button label=say(TRY_AGAIN) small=true on_click=move || wall.page.check_again() />
            </MessageBar>
        },
        false => kudos(),
    };
    view! { <Heading wall size /> {keyed(state, content)} }
}

fn review(wall: Wall, results: Results) -> AnyView {
    let is_offered = move || wall.whose() == Whose::Mine && wall.view().among != Among::Hidden;
    when(is_offered, move || view! { <CopyForReview wall results /> })
}

fn once_connected<V: IntoView + 'static>(wall: Wall, body: impl Fn() -> V + 'static) -> AnyView {
    keyed(
        move || {
            let doubt = wall
                .selection
                .question
                .read()
                .as_ref()
                .and_then(|question| question.answer().err());
            (wall.app.session.trouble.get().is_some(), wall.programme(), doubt)
        },
        move |state| match state {
            (true, ..) => None,
            (false, Some(programme), Some(doubt)) => Some(asking::asking(wall, doubt, &programme)),
            (false, Some(_), None) => Some(body().into_any()),
            (false, None, _) => Some(feed::placeholder()),
        },
    )
}
