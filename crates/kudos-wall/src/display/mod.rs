//! The office display: draws what `kudos_core::display` decides.

mod running;
mod stage;

use copilot_host::{intl, now, say};
use fluent_controls::{Icon, icons};
use kudos_core::display::Screen;
use kudos_ui::artwork::{Look, artwork};
use kudos_ui::kudos_view::{Setting, kudos_in, nothing_here};
use kudos_ui::trouble::explain;
use kudos_ui::{Album, App, lazy};
use leptos::prelude::*;
use phrasebook::{common, screen as text, wall};
use ui_kit::{keyed, stylesheet, use_styles, view};

use crate::subject::{explain_unknown, heading};
use stage::Stage;

const TITLE: &str = "Kudos Wall";

#[lazy(wall_display)]
pub fn office_display(app: App) -> AnyView {
    use_styles(stylesheet!("display.css"));
    let (session, album) = (app.session, Album::default());
    let screen = running::run(session, album);
    // A card that stays up is drawn again as it ages, or when the screen is turned.
    let slide = move || {
        let screen = screen.get();
        let age = match &screen {
            Screen::Showing { card: Some(card), .. } => {
                intl::relative_time(card.first().created.0, now())
            }
            _ => String::new(),
        };
        (screen, age, Stage::measure(session.host))
    };
    keyed(slide, move |(screen, _, stage)| {
        let (mut title, mut colour) = (TITLE.to_owned(), "pink".to_owned());
        let content = match screen {
            Screen::Starting => None,
            Screen::Unknown(unknown) => Some(notice(String::new(), explain_unknown(&unknown))),
            Screen::OutOfTouch(error) => Some(notice(
                say(text::BACK_SOON).into(),
                [&explain(&error), say(text::KEEPS_TRYING)].join(" "),
            )),
            Screen::Showing { programme, view, card } => {
                title = heading(TITLE, &view, &programme);
                Some(match card {
                    Some(card) => {
                        colour = Look::of(&programme, &card.first().value).colour.to_owned();
                        kudos_in(Setting::Display(album), app, &programme, &card)
                    }
                    None => nothing_here(text::NOTHING_RECENT, common::BE_FIRST),
                })
            }
        };
        let demo = session.is_demo.then(|| view! { <p class="muted">{say(wall::DEMO_TITLE)}</p> });
        stage::fit_before_painting(session.host);
        view! {
            <section class="display" data-colour=colour style:height=stage.css_height()>
                <div class="slide">
                    <div class="masthead">
                        <span class="mark"><Icon glyph=icons::HEART_FILLED /></span>
                        <h2 class="strong grow">{title}</h2>
                        {demo}
                    </div>
                    {content}
                </div>
            </section>
        }
    })
}

fn notice(title: String, detail: String) -> AnyView {
    let picture = artwork(Look { drawing: "heart", colour: "pink" });
    view! { <div class="empty stack">{picture} <p class="heading">{title}</p> <p class="muted">{detail}</p></div> }
}
