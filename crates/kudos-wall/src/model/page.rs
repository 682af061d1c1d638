//! Whether the colleague's page that is asked for may be opened.

use kudos_core::keys::UserId;
use kudos_core::visibility::{Access, Pages};
use kudos_ui::Session;
use leptos::prelude::*;
use ui_kit::{Task, effect};

#[derive(Clone, Copy)]
pub struct Page {
    /// `None` until it is known. Any view but a colleague's page is open.
    pub access: Memo<Option<Access>>,
    asked_again: Trigger,
}

impl Page {
    /// Until the viewer is known, a closed page may turn out to be their own.
    pub fn new(
        session: Session,
        colleague: Memo<Option<UserId>>,
        knows_viewer: impl Fn() -> bool + Send + Sync + 'static,
    ) -> Self {
        let pages = Memo::new(move |_| Some(Pages::under(&session.programme()?.settings)));
        let (visibility, reading, asked_again) =
            (RwSignal::new(None), Task::default(), Trigger::new());
        // Each opening asks afresh, since they may have closed it a moment ago.
        effect(move || {
            asked_again.track();
            visibility.set(None);
            match colleague.get().filter(|_| pages.get() == Some(Pages::UnlessOptedOut)) {
                Some(user) => reading.run(async move {
                    visibility.set(Some(session.read_visibility(Some(&[user])).await))
                }),
                None => reading.cancel(),
            }
        });
        let access = Memo::new(move |_| {
            let Some(user) = colleague.get() else { return Some(Access::Open) };
            let access = pages.get()?.access(user, visibility.read().as_ref());
            access.filter(|access| *access == Access::Open || knows_viewer())
        });
        Self { access, asked_again }
    }

    pub fn check_again(self) {
        self.asked_again.notify();
    }
}
