use copilot_turns::{Attempt, HostAnswer, Outbox, SendState};
use serde::{Deserialize, Serialize};

/// The whole state of one card.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Flow {
    /// What the user has chosen or typed.
    draft: String,
    outbox: Outbox,
    /// An earlier draft that may be in the chat.
    posted_before: Option<String>,
    /// Another card's unsent draft, which the user may take.
    offer: Option<String>,
}

impl Flow {
    /// The state of a new frame. `replaced` is the card that it takes over from, if any, and `others`
    /// are the other cards with its arguments, oldest first.
    ///
    /// The frame may be a new card, so what any of them sent is never more than unconfirmed here.
    pub(super) fn open(replaced: Option<&Self>, others: &[&Self]) -> Self {
        let all = || replaced.into_iter().chain(others.iter().rev().copied());
        let is_posted = |draft: &str| all().any(|card| card.posted() == Some(draft));
        let own = replaced.and_then(Self::unsent);
        let posted_before = all().find_map(Self::posted).map(String::from);
        if let Some(draft) = own.filter(|draft| !is_posted(draft)) {
            return Self { draft: draft.into(), posted_before, ..Self::default() };
        }
        let offer =
            all().filter_map(Self::unsent).find(|draft| !is_posted(draft)).map(String::from);
        match own.map(String::from).or(posted_before) {
            Some(draft) => Self { draft, outbox: Outbox::unconfirmed(), offer, ..Self::default() },
            None => Self { offer, ..Self::default() },
        }
    }

    pub fn draft(&self) -> &str {
        &self.draft
    }

    pub fn send_state(&self) -> SendState {
        self.outbox.state()
    }

    /// Whether the draft may be in the chat. It must then stay as it is, or a late answer would
    /// confirm something else.
    pub fn is_locked(&self) -> bool {
        !matches!(self.send_state(), SendState::Ready | SendState::Rejected)
    }

    pub fn offer(&self) -> Option<&str> {
        self.offer.as_deref().filter(|_| !self.is_locked())
    }

    pub fn edit(&mut self, draft: &str) {
        if !self.is_locked() && draft != self.draft {
            self.draft = draft.into();
            self.offer = None;
        }
    }

    /// Call the host only if this gives an attempt.
    #[must_use]
    pub fn send(&mut self) -> Option<Attempt> {
        self.outbox.begin()
    }

    pub fn answer(&mut self, attempt: Attempt, answer: HostAnswer) {
        self.outbox.answer(attempt, answer);
    }

    /// Gives up on an unconfirmed message, so that the draft can change.
    pub fn choose_again(&mut self) {
        if self.send_state() == SendState::Unconfirmed {
            self.posted_before = Some(self.draft.clone());
            self.outbox.reset();
        }
    }

    /// The last draft that may be in the chat.
    fn posted(&self) -> Option<&str> {
        if self.is_locked() { Some(&self.draft) } else { self.posted_before.as_deref() }
    }

    fn unsent(&self) -> Option<&str> {
        Some(self.draft()).filter(|draft| !self.is_locked() && !draft.is_empty())
    }
}
