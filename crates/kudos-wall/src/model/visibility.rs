//! Keeping up with who may be named, which others can change while the card is open.

use copilot_host::now;
use kudos_core::calendar::Timestamp;
use kudos_core::keys::UserId;
use kudos_core::visibility::Visibility;
use kudos_ui::Session;
use leptos::prelude::*;
use ui_kit::{Task, effect};

#[derive(Clone, Copy)]
pub struct VisibilityCheck {
    session: Session,
    /// The wall will open on everyone's kudos, so their opt-outs can be read beside the settings.
    starts_early: bool,
    /// The last answer, and when it was asked for.
    last: RwSignal<Option<(Timestamp, Visibility)>>,
    reading: Task,
    /// Whom the view last asked about. `None` for everyone.
    people: StoredValue<Option<Vec<UserId>>>,
    /// The viewer's own choice changes the boards, and may bring other names onto them.
    opt_out_stored: Trigger,
}

impl VisibilityCheck {
    pub fn new(session: Session, starts_early: bool) -> Self {
        let check = Self {
            session,
            starts_early,
            last: RwSignal::new(None),
            reading: Task::default(),
            people: StoredValue::new(Some(Vec::new())),
            opt_out_stored: Trigger::new(),
        };
        // The site that was remembered may turn out to be the wrong one.
        effect(move || {
            _ = session.store();
            check.forget();
        });
        check
    }

    /// Reactive. However old it is, so nobody may be named by it.
    pub fn last_known(self) -> Option<Visibility> {
        self.last.get().map(|(_, visibility)| visibility)
    }

    /// What was fresh when the reactive `occasion` last notified. `None` while that is being read.
    pub fn fresh_for(
        self,
        people: Memo<Option<Vec<UserId>>>,
        occasion: impl Fn() + Send + Sync + 'static,
    ) -> Memo<Option<Visibility>> {
        let since = Memo::new(move |_| {
            occasion();
            self.opt_out_stored.track();
            Visibility::fresh_since(Timestamp(now()))
        });
        effect(move || {
            self.people.set_value(people.get());
            self.read_unless_since(since.get());
        });
        Memo::new(move |_| self.since(since.get(), people.read().as_deref()))
    }

    /// Reads while the user is still choosing a filter, so that its boards need not wait.
    pub fn read_ahead(self) {
        self.read_unless_since(Visibility::fresh_since(Timestamp(now())));
    }

    /// Hides every name until it has been read again.
    pub fn forget(self) {
        self.reading.cancel();
        self.last.set(None);
    }

    /// Takes in the viewer's stored choice, which a read under way may be too early to see.
    pub fn note_opt_out(self, viewer: UserId, hidden: bool) {
        self.reading.cancel();
        self.opt_out_stored.notify();
        self.last.update(|last| {
            if let Some((_, visibility)) = last {
                visibility.note_opt_out(viewer, hidden);
            }
        });
    }

    fn since(self, since: Timestamp, people: Option<&[UserId]>) -> Option<Visibility> {
        let (at, visibility) = self.last.get()?;
        (at >= since && visibility.covers(people)).then_some(visibility)
    }

    fn read_unless_since(self, since: Timestamp) {
        let (session, people) = (self.session, self.people.get_value());
        let is_connected =
            session.programme().is_some() || (self.starts_early && session.store().is_some());
        if is_connected
            && self.since(since, people.as_deref()).is_none()
            && !self.reading.is_running()
        {
            // Otherwise a clock that was set back would make every answer too old.
            let at = since.max(Timestamp(now()));
            self.reading.run(async move {
                self.last.set(Some((at, self.session.read_visibility(people.as_deref()).await)))
            });
        }
    }
}
