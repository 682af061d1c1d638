//! What a reader can do with a card: add their thanks, report it, or withdraw their own.

use std::rc::Rc;

use copilot_host::{Host, fill, plural, say, view};
use fluent_controls::{
    Appearance, Button, Intent, MessageBar, TextArea, announce, focus, icons, live,
};
use kudos_core::keys::{RowId, UserId};
use kudos_core::kudos::{Card, Kudos};
use kudos_core::ledger::FeedCard;
use kudos_core::send;
use kudos_core::store::{Archive, StoreResult};
use kudos_ui::VIEW_HEADING_ID;
use kudos_ui::redraw::{keyed, maybe};
use kudos_ui::trouble::explain;
use leptos::prelude::*;

use super::text;
use crate::model::Wall;

const LONGEST_REASON: usize = 500;

#[derive(Clone, Copy)]
pub struct CardActions {
    wall: Wall,
    host: Host,
    card: StoredValue<Card>,
    summary: Memo<FeedCard>,
    panel: RwSignal<Option<Panel>>,
    problem: RwSignal<Option<String>>,
    working: RwSignal<bool>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Panel {
    Withdraw,
    Report,
    Reported,
}

impl CardActions {
    pub fn new(wall: Wall, card: Card, summary: Memo<FeedCard>) -> Self {
        Self {
            wall,
            host: wall.app.session.host,
            card: StoredValue::new(card),
            summary,
            panel: RwSignal::new(None),
            problem: RwSignal::new(None),
            working: RwSignal::new(false),
        }
    }

    pub fn buttons(self) -> AnyView {
        let thankers = move || match self.summary.with(FeedCard::thankers) {
            0 => String::new(),
            count => plural(text::THANKERS, count, &[]),
        };
        let own_buttons = move |viewer| {
            let is_giver = self.card.read_value().first().giver.id == viewer;
            let can_thank = send::open_to_thanks(&self.card.read_value(), viewer).next().is_some();
            let (label, icon, panel) = match is_giver {
                true => (text::WITHDRAW, icons::DELETE, Panel::Withdraw),
                false => (text::REPORT, icons::FLAG, Panel::Report),
            };
            view! {
                {can_thank.then(|| self.thanks_button(viewer))}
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
                view! { <MessageBar id=self.id("panel") intent=Intent::Success text /> }
            }
        };
        let problem = |text| view! { <MessageBar intent=Intent::Error text /> };
        [maybe(move || self.panel.get(), draw), maybe(move || self.problem.get(), problem)]
            .into_any()
    }

    fn id(self, part: &str) -> String {
        format!("{part}-{}", self.summary.read_untracked().number)
    }

    fn open(self, panel: Option<Panel>) {
        self.problem.set(None);
        self.panel.set(panel);
        focus(self.host, &self.id(if panel.is_some() { "panel" } else { "opener" }));
    }

    /// A write goes on to its end even if a new filter takes its card off the screen.
    fn write<Task: Future<Output = StoreResult<()>> + 'static>(
        self,
        task: impl FnOnce(Rc<dyn Archive>) -> Task,
    ) {
        let Some(archive) = self.wall.archive() else { return };
        self.problem.set(None);
        self.working.set(true);
        let task = task(archive);
        self.wall.outlive(async move {
            let outcome = task.await;
            self.working.try_set(false);
            if let Err(error) = outcome
                && self
                    .problem
                    .try_set(Some(fill(text::NOT_DONE, &[("reason", &explain(&error))])))
                    .is_some()
            {
                self.wall.trouble.set(Some(error));
            }
        });
    }

    fn thanks_button(self, viewer: UserId) -> AnyView {
        let (wall, host) = (self.wall, self.host);
        let originals = move || -> Vec<Kudos> {
            send::open_to_thanks(&self.card.read_value(), viewer).cloned().collect()
        };
        let mine = move || self.summary.with(|summary| summary.thanks_by(viewer));
        // After a failure part of the way, the button still offers to add the rest.
        let has_thanked = move || mine().len() >= originals().len();
        let toggle = move || {
            let (id, originals, added, taking_back) =
                (self.id("thanks"), originals(), mine(), has_thanked());
            self.write(async move |archive| {
                if taking_back {
                    send::withdraw(&*archive, &added, &|row| wall.remove(&[row])).await?;
                } else {
                    for original in &originals {
                        wall.add(&[send::add_thanks(&*archive, original).await?]);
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
            view! { <Button id=self.id("thanks") label=say(label) icon small=true appearance=Appearance::Subtle busy=self.working on_click=toggle /> }
        })
    }

    fn withdrawal(self) -> AnyView {
        let (wall, host) = (self.wall, self.host);
        let withdraw = move || {
            let rows: Vec<RowId> = self.summary.get().originals;
            self.write(async move |archive| {
                let removed = |row| {
                    wall.remove(&[row]);
                    wall.app.composer.forget(row);
                };
                send::withdraw(&*archive, &rows, &removed).await?;
                focus(host, VIEW_HEADING_ID);
                announce(host, say(text::WITHDRAWN));
                Ok(())
            });
        };
        view! {
            <MessageBar id=self.id("panel") intent=Intent::Warning text=say(text::WITHDRAW_QUESTION)>
                <Button label=say(text::WITHDRAW_IT) small=true busy=self.working on_click=withdraw />
                <Button label=say(text::CANCEL) small=true on_click=move || self.open(None) />
            </MessageBar>
        }
    }

    fn report(self) -> AnyView {
        let reason = RwSignal::new(String::new());
        let is_too_long = Signal::derive(move || reason.get().chars().count() > LONGEST_REASON);
        let report = move || {
            let (row, reason, id) =
                (self.card.read_value().first().id, reason.get(), self.id("panel"));
            self.write(async move |archive| {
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
                    <Button label=say(text::SEND_REPORT) appearance=Appearance::Primary disabled=is_too_long busy=self.working on_click=report />
                    <Button label=say(text::CANCEL) on_click=move || self.open(None) />
                </div>
            </div>
        }
    }
}
