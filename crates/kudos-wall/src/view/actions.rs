//! What a reader can do with a card: add their thanks, report it, or withdraw their own.

use copilot_host::{Host, say};
use fluent_controls::{Appearance, Button, MessageBar, TextArea, Tone, announce, focus, icons};
use kudos_core::keys::{CardKey, UserId};
use kudos_core::kudos::Card;
use kudos_core::ledger::FeedCard;
use kudos_core::respond::{self, LONGEST_REASON, Responded, ResponseError};
use kudos_core::send;
use kudos_core::store::StoreResult;
use kudos_core::thanks::open_to_thanks;
use kudos_ui::{VIEW_HEADING_ID, Writer};
use leptos::prelude::*;
use phrasebook::common::CANCEL;
use phrasebook::wall as text;
use ui_kit::{keyed, maybe, view, when};

use crate::model::{CardResponse, Panel, Shown, Wall};

const WITHDRAWN_NOTICE_ID: &str = "withdrawn-notice";

#[derive(Clone, Copy)]
pub struct CardActions {
    wall: Wall,
    host: Host,
    summary: Memo<FeedCard>,
    response: CardResponse,
    writer: Writer,
}

/// Says why a card left the feed when the user responded to it.
pub fn withdrawn_notice(wall: Wall) -> AnyView {
    when(
        move || wall.responses.met_withdrawn.get(),
        || view! { <MessageBar id=WITHDRAWN_NOTICE_ID tone=Tone::Warning text=say(text::ALREADY_WITHDRAWN) /> },
    )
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

    pub fn buttons(self, card: Card) -> AnyView {
        let own_buttons = move |viewer| {
            let to_thank = open_to_thanks(&card, viewer).map(|(key, _)| key.clone());
            let (label, icon, panel) = match card.first().giver.id == viewer {
                true => (text::WITHDRAW, icons::DELETE, Panel::Withdraw),
                false => (text::REPORT, icons::FLAG, Panel::Report),
            };
            view! {
                {to_thank.map(|key| self.thanks_button(viewer, key))}
                <Button id=self.id("opener") label=say(label) icon icon_only=true small=true appearance=Appearance::Subtle on_click=move || self.open(Some(panel)) />
            }
        };
        view! {
            <div class="row tight actions">
                {maybe(move || Some(self.wall.viewer.get()?.id), own_buttons)}
            </div>
        }
    }

    pub fn panel(self) -> AnyView {
        let draw = move |panel| match panel {
            Panel::Withdraw => self.withdrawal(),
            Panel::Report => self.report(),
            Panel::Reported => {
                let text =
                    say(if self.wall.app.session.is_demo { text::DEMO } else { text::REPORTED });
                view! { <MessageBar id=self.id("panel") tone=Tone::Success text /> }
            }
        };
        view! { {maybe(move || self.response.panel.get(), draw)} {self.response.control.notice()} }
    }

    fn card(self) -> Option<Card> {
        match self.wall.details.card(&self.summary.get().rows) {
            Shown::Card(card) => Some(card),
            _ => None,
        }
    }

    fn id(self, part: &str) -> String {
        format!("{part}-{}", self.summary.read_untracked().id)
    }

    fn open(self, panel: Option<Panel>) {
        self.writer.reset();
        self.response.panel.set(panel);
        focus(self.host, &self.id(if panel.is_some() { "panel" } else { "opener" }));
    }

    /// `work` can outlive the card's view, so it must not read `summary`.
    fn write(self, work: impl Future<Output = StoreResult<()>> + 'static) {
        self.wall.responses.write(self.response.control, work);
    }

    /// Shows what a response found. `None` where the card has been withdrawn.
    fn take_in<T>(self, (gone, outcome): Responded<T>) -> StoreResult<Option<T>> {
        self.wall.amend(&[], &gone);
        match outcome {
            Ok(stored) => Ok(Some(stored)),
            Err(ResponseError::Store(error)) => Err(error),
            Err(ResponseError::Withdrawn) => {
                self.wall.responses.met_withdrawn.set(true);
                focus(self.host, WITHDRAWN_NOTICE_ID);
                Ok(None)
            }
        }
    }

    fn thanks_button(self, viewer: UserId, key: CardKey) -> AnyView {
        let (thanks, key) = (self.wall.thanks, StoredValue::new(key));
        let has_thanked = move || thanks.has_joined(&key.read_value(), viewer);
        let toggle = move || {
            let (Some(archive), Some(card)) = (self.wall.archive(), self.card()) else { return };
            let (id, key, has_thanked) = (self.id("thanks"), key.get_value(), has_thanked());
            self.write(async move {
                let own = if has_thanked {
                    respond::remove_thanks(&*archive, &key, &self.writer).await?;
                    Some(Vec::new())
                } else {
                    self.take_in(respond::add_thanks(&*archive, &card, &self.writer).await)?
                };
                if let Some(own) = own {
                    thanks.note_own(key, viewer, own);
                    focus(self.host, &id);
                }
                Ok(())
            });
        };
        keyed(has_thanked, move |has_thanked| {
            let (label, icon) = if has_thanked {
                (text::TAKE_BACK_THANKS, icons::HEART_FILLED)
            } else {
                (text::ADD_THANKS, icons::HEART)
            };
            view! { <Button id=self.id("thanks") label=say(label) icon small=true appearance=Appearance::Subtle busy=self.writer.busy() on_click=toggle /> }
        })
    }

    fn withdrawal(self) -> AnyView {
        let (wall, host) = (self.wall, self.host);
        let withdraw = move || {
            let (Some(archive), Some(card)) = (wall.archive(), self.card()) else { return };
            self.write(async move {
                let (gone, outcome) = send::withdraw(&*archive, &card, &self.writer).await;
                wall.amend(&[], &gone);
                wall.app.composer.forget(&gone, outcome.is_ok());
                outcome?;
                self.response.panel.set(None);
                focus(host, VIEW_HEADING_ID);
                announce(host, say(text::WITHDRAWN));
                Ok(())
            });
        };
        view! {
            <MessageBar id=self.id("panel") tone=Tone::Warning text=say(text::WITHDRAW_QUESTION)>
                <Button label=say(text::WITHDRAW_IT) small=true busy=self.writer.busy() on_click=withdraw />
                <Button label=say(CANCEL) small=true disabled=self.writer.busy() on_click=move || self.open(None) />
            </MessageBar>
        }
    }

    fn report(self) -> AnyView {
        let CardResponse { panel, reason, .. } = self.response;
        let is_too_long = Signal::derive(move || reason.get().chars().count() > LONGEST_REASON);
        let report = move || {
            let (Some(archive), Some(card)) = (self.wall.archive(), self.card()) else { return };
            let (words, id) = (reason.get(), self.id("panel"));
            self.write(async move {
                if self
                    .take_in(respond::report(&*archive, &card, &words, &self.writer).await)?
                    .is_some()
                {
                    panel.set(Some(Panel::Reported));
                    reason.set(String::new());
                    focus(self.host, &id);
                }
                Ok(())
            });
        };
        let cancel = move || {
            reason.set(String::new());
            self.open(None);
        };
        let busy = self.writer.busy();
        view! {
            <div class="panel stack">
                <TextArea id=self.id("panel") label=say(text::REASON) hint=say(text::REASON_HINT) value=reason limit=LONGEST_REASON read_only=busy />
                <div class="row">
                    <Button label=say(text::SEND_REPORT) appearance=Appearance::Primary disabled=is_too_long busy on_click=report />
                    <Button label=say(CANCEL) disabled=busy on_click=cancel />
                </div>
            </div>
        }
    }
}
