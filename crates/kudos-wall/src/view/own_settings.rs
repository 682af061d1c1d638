//! What each person decides for themselves.

use copilot_host::say;
use fluent_controls::{Button, Checkbox, focus, icons};
use kudos_core::respond;
use kudos_core::view::View;
use kudos_core::visibility::Visibility;
use kudos_ui::VIEW_HEADING_ID;
use leptos::prelude::*;

use phrasebook::wall as text;
use ui_kit::{keyed, view, when};

use crate::model::Wall;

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
        </section>
    }
}

fn opt_out(wall: Wall) -> AnyView {
    let (control, wanted) = (wall.responses.opt_out, wall.responses.wants_opt_out);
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
    keyed(
        move || stored().is_some(),
        move |has_choice| {
            if !has_choice {
                return view! { <p class="muted">{say(text::NOBODY_IS_RANKED)}</p> };
            }
            view! {
                <div>
                    <Checkbox label=say(text::OPT_OUT) checked disabled=control.writer.busy() on_change=save />
                    <p class="caption muted">{say(text::OPT_OUT_HINT)}</p>
                </div>
                {control.notice()}
            }
        },
    )
}
