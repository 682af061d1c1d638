//! What the user is typing or writing. It outlives a refresh, a new filter and a change of mode.
//! A half-typed report or reply outlives the frame, too.

use copilot_host::storage::TAB;
use copilot_host::{Host, fill, json, random_id};
use kudos_core::keys::RowId;
use kudos_core::kudos::Card;
use kudos_core::ledger::CardId;
use kudos_core::store::StoreResult;
use kudos_ui::trouble::explain;
use kudos_ui::{Session, Writer};
use leptos::prelude::*;
use phrasebook::common::NOT_DONE;
use serde::{Deserialize, Serialize};
use ui_kit::{effect, keyed, when};

#[derive(Clone, Copy)]
pub struct Responses {
    session: Session,
    pub opt_out: Control,
    /// What the opt-out's write is storing.
    pub wants_opt_out: RwSignal<bool>,
    /// Why the last response took something off the screen.
    pub outcome: RwSignal<Option<Outcome>>,
    cards: RwSignal<Vec<(CardId, CardResponse)>>,
    owner: StoredValue<WeakOwner>,
}

#[derive(Clone, Copy)]
pub struct CardResponse {
    pub panel: RwSignal<Option<Panel>>,
    pub reason: RwSignal<String>,
    pub reply: RwSignal<String>,
    /// Makes every attempt at the reply write the same key. It is renewed once one is stored.
    pub reply_draft: RwSignal<String>,
    /// The replies are unfolded.
    pub shows_all: RwSignal<bool>,
    pub control: Control,
}

#[derive(Clone, PartialEq, Eq)]
pub enum Outcome {
    MetWithdrawn,
    MetWithdrawnReply,
    Hidden(Card),
    ShownAgain,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Panel {
    Withdraw,
    /// Of the card, or of one reply on it.
    Report(Option<RowId>),
    Reported,
    Reply,
    WithdrawReply(RowId),
}

/// The writer behind a card's buttons or a checkbox, which may leave the screen during a write.
#[derive(Clone, Copy)]
pub struct Control {
    pub writer: Writer,
    /// How many views are showing its notice. A new one is drawn before the old one goes.
    views: RwSignal<usize>,
}

/// What the tab keeps of a [`CardResponse`].
#[derive(Default, Serialize, Deserialize)]
struct Typed {
    reported: Option<RowId>,
    reason: String,
    reply: String,
    reply_draft: String,
}

impl CardResponse {
    fn new(session: Session, card: &CardId) -> Self {
        let key = session.storage_key("response", &card.to_string());
        let Typed { mut reported, reason, reply, reply_draft } = TAB
            .get(&key)
            .and_then(|kept| json::read(&kept))
            .unwrap_or_else(|| Typed { reply_draft: random_id(), ..Typed::default() });
        let open = (!reason.is_empty()).then_some(Panel::Report(reported));
        let panel = RwSignal::new(open.or((!reply.is_empty()).then_some(Panel::Reply)));
        let [reason, reply, reply_draft] = [reason, reply, reply_draft].map(RwSignal::new);
        effect(move || {
            if let Some(Panel::Report(reply)) = panel.get() {
                reported = reply;
            }
            let typed = Typed {
                reported,
                reason: reason.get(),
                reply: reply.get(),
                reply_draft: reply_draft.get(),
            };
            match typed.reason.is_empty() && typed.reply.is_empty() {
                true => TAB.remove(&key),
                false => TAB.set(&key, &json::write(&typed)),
            }
        });
        Self {
            panel,
            reason,
            reply,
            reply_draft,
            shows_all: RwSignal::new(false),
            control: Control::new(session.host),
        }
    }
}

impl Control {
    fn new(host: Host) -> Self {
        Self { writer: Writer::new(host), views: RwSignal::new(0) }
    }

    /// The notice, for beside the control. A failure that was shown there goes with it.
    pub fn notice(self) -> AnyView {
        self.views.update(|views| *views += 1);
        on_cleanup(move || {
            if self.views.try_update(|views| *views -= 1).is_some() {
                self.writer.reset();
            }
        });
        self.writer.notice()
    }

    fn is_off_screen(self) -> bool {
        self.views.get() == 0
    }
}

impl Responses {
    pub fn new(session: Session) -> Self {
        Self {
            session,
            opt_out: Control::new(session.host),
            wants_opt_out: RwSignal::new(false),
            outcome: RwSignal::new(None),
            cards: RwSignal::default(),
            owner: StoredValue::new(Owner::current().unwrap_or_default().downgrade()),
        }
    }

    pub fn to_card(self, id: &CardId) -> CardResponse {
        let known = self.cards.with_untracked(|cards| {
            cards.iter().find(|(card, _)| card == id).map(|(_, response)| *response)
        });
        known.unwrap_or_else(|| {
            let owner = self.owner.read_value().upgrade().unwrap_or_default();
            let response = owner.with(|| CardResponse::new(self.session, id));
            self.cards.update(|cards| cards.push((*id, response)));
            response
        })
    }

    /// Starts a write, and clears what was said of earlier ones that have left the screen.
    pub fn write(self, control: Control, work: impl Future<Output = StoreResult<()>> + 'static) {
        self.outcome.set(None);
        for earlier in self.controls().into_iter().filter(|control| control.is_off_screen()) {
            earlier.writer.reset();
        }
        control.writer.run(async move {
            work.await.map_err(|error| fill(NOT_DONE, &[("reason", &explain(&error))]))
        });
    }

    /// Reactive.
    pub fn is_writing(self) -> bool {
        self.controls().iter().any(|control| control.writer.is_running())
    }

    /// The notices of writes whose own control has left the screen.
    pub fn notices_from_off_screen(self) -> AnyView {
        let in_use = move || {
            let is_in_use = |writer: Writer| writer.is_running() || writer.problem().is_some();
            self.controls().iter().map(|control| is_in_use(control.writer)).collect::<Vec<_>>()
        };
        keyed(in_use, move |in_use| {
            let controls =
                self.controls().into_iter().zip(in_use).filter(|(_, is_in_use)| *is_in_use);
            let notice = |(control, _): (Control, _)| {
                when(move || control.is_off_screen(), move || control.writer.notice())
            };
            controls.map(notice).collect::<Vec<_>>()
        })
    }

    fn controls(self) -> Vec<Control> {
        self.cards.with(|cards| {
            let of_cards = cards.iter().map(|(_, response)| response.control);
            std::iter::once(self.opt_out).chain(of_cards).collect()
        })
    }
}
