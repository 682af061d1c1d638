//! Choosing and laying out the view.

mod actions;
mod boards;
mod feed;
mod filters;
mod heading;
mod review;
mod summarise;
mod thankers;

use copilot_host::{DisplayMode, FollowUp, Surface, say};
use fluent_controls::{Appearance, Button, Icon, MessageBar, Tone, icons};
use kudos_core::arguments::Purpose;
use kudos_ui::compose::ComposeView;
use kudos_ui::trouble::{ConnectionNotices, FollowUpTrouble, Trouble};
use kudos_ui::{App, GiveButton, InlineView, OpenWallButton, modules};
use leptos::prelude::*;
use phrasebook::common::{CHECK_TENANT, COULD_NOT_LOAD};
use phrasebook::wall as text;
use ui_kit::{effect, keyed, stylesheet, use_styles, view, when};

use crate::model::{Results, Size, Wall, Whose};
use boards::{Boards, OptOut, Total};
use feed::Feed;
use filters::Filters;
use heading::Heading;
use review::Review;
use summarise::SummariseButton;

#[component]
pub fn Screen(wall: Wall) -> impl IntoView {
    use_styles(stylesheet!("wall.css"));
    let (app, host) = (wall.app, wall.app.session.host);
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
fn DemoBanner(app: App) -> impl IntoView {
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
    // Another module would cut a write short.
    let is_writing =
        Signal::derive(move || wall.responses.is_writing() || app.composer.state().is_writing());
    let manage = move || {
        view! { <Button label=say(text::MANAGE) icon=icons::SETTINGS appearance=Appearance::Subtle disabled=is_writing on_click=move || app.switch_to(modules::ADMIN) /> }
    };
    let body = move || {
        view! {
            <Heading wall size=Size::Full />
            <Filters wall />
            <Trouble title=COULD_NOT_LOAD error=wall.scanner.trouble on_retry=move || wall.scanner.retry() />
            <div class="columns">
                <div class="stack">
                    <Total wall results />
                    {when(move || wall.whose() == Whose::Mine, move || view! { <Review wall /> })}
                    <Feed wall results />
                </div>
                <div class="stack">
                    <Boards wall results />
                    <OptOut wall />
                    {when(move || !app.session.is_demo, move || view! {
                        <div class="row">
                            <Button label=say(CHECK_TENANT) icon=icons::SHIELD small=true appearance=Appearance::Subtle disabled=is_writing on_click=move || app.check_tenant() />
                        </div>
                    })}
                </div>
            </div>
        }
    };
    view! {
        <div class="wall stack">
            <div class="row spread">
                <div class="masthead">
                    <span class="mark"><Icon glyph=icons::HEART_FILLED /></span>
                    <h1 class="title">"Kudos Wall"</h1>
                </div>
                <div class="row">
                    <GiveButton app />
                    <SummariseButton wall results summary />
                    {when(move || wall.is_owner.get(), manage)}
                </div>
            </div>
            <ConnectionNotices app />
            {when(move || wall.awaits_upgrade.get(), move || view! {
                <MessageBar tone=Tone::Info text=say(text::UPGRADE_DUE)>
                    <Button label=say(text::SEE_UPGRADE) small=true disabled=is_writing on_click=move || app.switch_to(modules::ADMIN) />
                </MessageBar>
            })}
            <FollowUpTrouble follow_up=summary />
            {when(move || app.composing.get(), move || view! { <ComposeView app can_close=true nested=true /> })}
            {once_connected(wall, body)}
        </div>
    }
}

/// The wall inline, opened on what the user asked about.
#[component]
fn Answer(wall: Wall) -> impl IntoView {
    let (app, results) = (wall.app, Results::new(wall, Size::Compact));
    let body = move || {
        view! {
            <Heading wall size=Size::Compact />
            <Filters wall />
            <Trouble title=COULD_NOT_LOAD error=wall.scanner.trouble on_retry=move || wall.scanner.retry() />
            <Total wall results />
            {when(move || wall.whose() == Whose::Mine, move || view! { <Review wall /> })}
            <Boards wall results />
            <Feed wall results />
        }
    };
    view! {
        <section class="answer sheet stack">
            <ConnectionNotices app />
            {once_connected(wall, body)}
            <div class="row">
                <GiveButton app />
                <OpenWallButton host=app.session.host />
            </div>
        </section>
        {when(move || app.composing.get(), move || view! { <ComposeView app can_close=true nested=true /> })}
    }
}

fn once_connected<V: IntoView + 'static>(wall: Wall, body: impl Fn() -> V + 'static) -> AnyView {
    keyed(
        move || (wall.app.session.trouble.get().is_some(), wall.programme()),
        move |state| match state {
            (true, _) => None,
            (false, Some(_)) => Some(body().into_any()),
            (false, None) => Some(feed::placeholder()),
        },
    )
}
