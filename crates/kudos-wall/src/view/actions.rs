//! What a reader can do with a card: add their thanks, report it, or withdraw their own.

use copilot_host::{Host, plural, say};
use fluent_controls::{
    Appearance, Button, MessageBar, TextArea, Tone, announce, focus, icons, live,
};
use kudos_core::keys::UserId;
use kudos_core::kudos::{Card, Kudos};
use kudos_core::ledger::FeedCard;
use kudos_core::send;

use kudos_ui::VIEW_HEADING_ID;

use kudos_ui::text::CANCEL;
use leptos::prelude::*;
use ui_kit::{keyed, maybe, view};

use super::{text, write_problem};
use crate::model::{Shown, Wall, Write};

const LONGEST_REASON: usize = 500;

#[derive(Clone, Copy)]
pub struct CardActions {
    wall: Wall,
    host: Host,

    summary: Memo<FeedCard>,
    panel: RwSignal<Option<Panel>>,
    write: Write,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Panel {
    Withdraw,
    Report,
    Reported,
}

impl CardActions {
    pub fn new(wall: Wall, summary: Memo<FeedCard>) -> Self {
        Self {
            wall,
            host: wall.app.session.host,

            summary,
            panel: RwSignal::new(None),
            write: Write::new(wall),
        }
    }

    pub fn buttons(self, card: Card) -> AnyView {
        let thankers = move || match self.summary.with(FeedCard::thankers) {
            0 => String::new(),
            count => plural(text::THANKERS, count, &[]),
        };
        let own_buttons = move |viewer| {
            let is_giver = card.first().giver.id == viewer;
            let originals: Vec<_> = send::open_to_thanks(&card, viewer).cloned().collect();
            let (label, icon, panel) = match is_giver {
                true => (text::WITHDRAW, icons::DELETE, Panel::Withdraw),
                false => (text::REPORT, icons::FLAG, Panel::Report),
            };
            view! {
                {(!originals.is_empty()).then(|| self.thanks_button(viewer, originals))}
                <Button id=self.id("opener") label=say(label) icon icon_only=true small=true appearance=Appearance::Subtle on_click=move || self.open(Some(panel)) />
            }
        };
        view! {
            <div class="row tight actions">
                <span class="caption muted">{live(TextProp::from(thankers))}</span>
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
        view! { {maybe(move || self.panel.get(), draw)} {write_problem(self.write.problem)} }
    }

    fn card(self) -> Option<Card> {
        match self.wall.details.card(&self.summary.get().originals) {
            Shown::Card(card) => Some(card),
            _ => None,
        }
    }

    fn id(self, part: &str) -> String {
        format!("{part}-{}", self.summary.read_untracked().number)
    }

    fn open(self, panel: Option<Panel>) {
        self.write.problem.set(None);
        self.panel.set(panel);
        focus(self.host, &self.id(if panel.is_some() { "panel" } else { "opener" }));
    }

    fn thanks_button(self, viewer: UserId, originals: Vec<Kudos>) -> AnyView {
        let (wall, host) = (self.wall, self.host);
        let stored = StoredValue::new(originals);
        let originals = move || stored.get_value();
        let mine = move || self.summary.with(|summary| summary.thanks_by(viewer));
        // After a failure part of the way, the button still offers to add the rest.
        let has_thanked = move || mine().len() >= originals().len();
        let toggle = move || {
            let (id, originals, added, taking_back) =
                (self.id("thanks"), originals(), mine(), has_thanked());
            self.write.run(async move |archive| {
                if taking_back {
                    let (gone, outcome) =
                        send::remove(&*archive, &added, &kudos_ui::Writer::new(host)).await;
                    wall.remove(gone);
                    outcome?;
                } else {
                    for original in &originals {
                        wall.add(&[send::add_thanks(
                            &*archive,
                            original,
                            &kudos_ui::Writer::new(host),
                        )
                        .await?]);
                    }
                }
                focus(host, &id);
                Ok(())
            });
        };
        keyed(has_thanked, move |has_thanked| {
            let (label, icon) = if has_thanked {
                (text::TAKE_BACK_THANKS, icons::HEART_FILLED)
            } else {
                (text::ADD_THANKS, icons::HEART)
            };
            view! { <Button id=self.id("thanks") label=say(label) icon small=true appearance=Appearance::Subtle busy=self.write.is_running on_click=toggle /> }
        })
    }

    fn withdrawal(self) -> AnyView {
        let (wall, host) = (self.wall, self.host);
        let withdraw = move || {
            let Some(card) = self.card() else { return };
            self.write.run(async move |archive| {
                let (gone, outcome) =
                    send::withdraw(&*archive, &card, &kudos_ui::Writer::new(host)).await;
                wall.remove(&gone);
                wall.app.composer.forget(&gone, outcome.is_ok());
                outcome?;
                focus(host, VIEW_HEADING_ID);
                announce(host, say(text::WITHDRAWN));
                Ok(())
            });
        };
        view! {
            <MessageBar id=self.id("panel") tone=Tone::Warning text=say(text::WITHDRAW_QUESTION)>
                <Button label=say(text::WITHDRAW_IT) small=true busy=self.write.is_running on_click=withdraw />
                <Button label=say(CANCEL) small=true on_click=move || self.open(None) />
            </MessageBar>
        }
    }

    fn report(self) -> AnyView {
        let reason = RwSignal::new(String::new());
        let is_too_long = Signal::derive(move || reason.get().chars().count() > LONGEST_REASON);
        let report = move || {
            let Some(card) = self.card() else { return };
            let (row, reason, id) = (card.first().id, reason.get(), self.id("panel"));
            self.write.run(async move |archive| {
                archive.report(row, reason.trim()).await?;
                self.panel.try_set(Some(Panel::Reported));
                focus(self.host, &id);
                Ok(())
            });
        };
        view! {
            <div class="panel stack">
                <TextArea id=self.id("panel") label=say(text::REASON) hint=say(text::REASON_HINT) value=reason limit=LONGEST_REASON />
                <div class="row">
                    <Button label=say(text::SEND_REPORT) appearance=Appearance::Primary disabled=is_too_long busy=self.write.is_running on_click=report />
                    <Button label=say(CANCEL) on_click=move || self.open(None) />
                </div>
            </div>
        }
    }
}
