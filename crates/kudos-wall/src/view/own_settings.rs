//! What each person decides for themselves.

use copilot_host::say;
use fluent_controls::{Button, Checkbox, Disclosure, focus, icons};
use kudos_core::programme::Boards;
use kudos_core::respond;
use kudos_core::view::View;
use kudos_core::visibility::Pages;
use kudos_ui::VIEW_HEADING_ID;
use kudos_ui::about::who_sees_what;
use leptos::prelude::*;

use phrasebook::wall as text;
use ui_kit::{keyed, maybe, view, when};

use crate::model::Wall;

#[kudos_ui::lazy(wall_settings)]
#[component]
pub fn OwnSettings(wall: Wall, is_open: RwSignal<bool>) -> impl IntoView {
    let app = wall.app;
    let show_hidden = move || {
        is_open.set(false);
        wall.selection.show(View::hidden());
        focus(app.session.host, VIEW_HEADING_ID);
    };
    view! {
        <section class="own-settings sheet stack" aria-label=say(text::MY_SETTINGS)>
            {opt_out(wall)}
            <div class="row">
                {when(move || wall.programme().is_some_and(|programme| programme.is_upgraded), move || view! {
                    <Button label=say(text::HIDDEN_KUDOS) icon=icons::EYE_OFF on_click=show_hidden />
                })}

            </div>
            <Disclosure label=say(phrasebook::about::WHO_SEES_WHAT)>
                {maybe(move || wall.programme(), |programme| who_sees_what(&programme.settings))}
            </Disclosure>
        </section>
    }
}

fn opt_out(wall: Wall) -> AnyView {
    let (control, wanted) = (wall.responses.opt_out, wall.responses.wants_opt_out);
    let stored = move || wall.visibility.last_known()?.is_opted_out(wall.viewer.get()?.id);
    // What opting out would do.
    let words = move || {
        let settings = &stored().and(wall.programme())?.settings;
        match Pages::under(settings) {
            _ if settings.boards == Boards::Named => Some((text::OPT_OUT, text::OPT_OUT_HINT)),
            Pages::Nobodys if !settings.policy.offers_my_team => None,
            _ => Some((text::CLOSE_MY_PAGE, text::CLOSE_MY_PAGE_HINT)),
        }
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
    keyed(words, move |words| {
        let Some((label, hint)) = words else {
            return view! { <p class="muted">{say(text::NOBODY_IS_RANKED)}</p> };
        };
        view! {
            <div>
                <Checkbox label=say(label) checked disabled=control.writer.busy() on_change=save />
                <p class="caption muted">{say(hint)}</p>
            </div>
            {control.notice()}
        }
    })
}
