//! What the buttons, panels and replies of one card share.

use copilot_host::{Host, say};
use fluent_controls::{Button, MessageBar, Tone, focus, icons};
use kudos_core::kudos::Card;
use kudos_core::ledger::FeedCard;
use kudos_core::respond::{self, Responded, ResponseError};
use kudos_core::store::StoreResult;
use kudos_ui::Writer;
use leptos::prelude::*;
use phrasebook::compose::UNDO;
use phrasebook::wall as text;
use ui_kit::{maybe, view};

use crate::model::{CardResponse, Outcome, Panel, Shown, Wall};

const OUTCOME_ID: &str = "outcome";

#[derive(Clone, Copy)]
pub struct CardActions {
    pub wall: Wall,
    pub host: Host,
    pub response: CardResponse,
    pub writer: Writer,
    summary: Memo<FeedCard>,
}

impl CardActions {
    pub fn new(wall: Wall, summary: Memo<FeedCard>) -> Self {
        let response = wall.responses.to_card(&summary.get_untracked().id);
        Self {
            wall,
            host: wall.app.session.host,
            summary,
            response,
            writer: response.control.writer,
        }
    }

    /// Reactive.
    pub fn shown(self) -> Shown {
        self.summary.with(|summary| self.wall.details.card(&summary.rows))
    }

    /// Reactive.
    pub fn card(self) -> Option<Card> {
        match self.shown() {
            Shown::Card(card) => Some(card),
            _ => None,
        }
    }

    pub fn id(self, part: &str) -> String {
        format!("{part}-{}", self.summary.read_untracked().id)
    }

    pub fn open(self, panel: Panel) {
        self.writer.reset();
        self.response.panel.set(Some(panel));
        focus(self.host, &self.id("panel"));
    }

    /// `opener` is the part that gets the focus back.
    pub fn close(self, opener: &str) {
        self.writer.reset();
        self.response.panel.set(None);
        focus(self.host, &self.id(opener));
    }

    /// `work` can outlive the card's view, so it must not ask for the card or an id.
    pub fn write(self, work: impl Future<Output = StoreResult<()>> + 'static) {
        self.wall.responses.write(self.response.control, work);
    }

    /// Shows what a response found. `None` where what it answers has been withdrawn.
    pub fn take_in<T>(self, (gone, outcome): Responded<T>) -> StoreResult<Option<T>> {
        self.wall.amend(&[], &gone);
        let met = match outcome {
            Ok(stored) => return Ok(Some(stored)),
            Err(ResponseError::Store(error)) => return Err(error),
            Err(ResponseError::Withdrawn) => Outcome::MetWithdrawn,
            Err(ResponseError::ReplyWithdrawn) => Outcome::MetWithdrawnReply,
        };
        show_outcome(self.wall, met);
        Ok(None)
    }
}

pub fn set_hidden(wall: Wall, card: Card, hidden: bool) {
    let (Some(archive), control) = (wall.archive(), wall.responses.to_card(&card.id()).control)
    else {
        return;
    };
    wall.responses.write(control, async move {
        let hiding = respond::set_hidden(&*archive, &card, hidden, &control.writer).await?;
        wall.scanner.note_hiding(hiding, hidden);
        show_outcome(wall, if hidden { Outcome::Hidden(card) } else { Outcome::ShownAgain });
        Ok(())
    });
}

/// Says why something left the feed when the user responded to it.
pub fn outcome_notice(wall: Wall) -> AnyView {
    let warning =
        |phrase| view! { <MessageBar id=OUTCOME_ID tone=Tone::Warning text=say(phrase) /> };
    maybe(
        move || wall.responses.outcome.get(),
        move |outcome| match outcome {
            Outcome::MetWithdrawn => warning(text::ALREADY_WITHDRAWN),
            Outcome::MetWithdrawnReply => warning(text::REPLY_ALREADY_WITHDRAWN),
            Outcome::ShownAgain => {
                view! { <MessageBar id=OUTCOME_ID tone=Tone::Success text=say(text::SHOWN_AGAIN) /> }
            }
            Outcome::Hidden(card) => view! {
                <MessageBar id=OUTCOME_ID tone=Tone::Success text=say(text::HIDDEN)>
                    <Button label=say(UNDO) icon=icons::ARROW_UNDO small=true on_click=move || set_hidden(wall, card.clone(), false) />
                </MessageBar>
            },
        },
    )
}

fn show_outcome(wall: Wall, outcome: Outcome) {
    wall.responses.outcome.set(Some(outcome));
    focus(wall.app.session.host, OUTCOME_ID);
}
