//! Finding out who is looking, and at whom.

use std::rc::Rc;

use kudos_core::view::Whose;
use kudos_ui::news::viewers_team;
use leptos::prelude::*;
use ui_kit::{Task, effect};

use super::wall::Wall;

impl Wall {
    /// A link names a colleague only by their number.
    pub(super) fn identify_colleague(self) {
        let (whose, finding) = (Memo::new(move |_| self.whose()), Task::default());
        effect(move || {
            self.scanner.retried.track();
            let (Whose::Person(id), Some(archive), Some(viewer)) =
                (whose.get(), self.archive(), self.viewer.get())
            else {
                return finding.cancel();
            };
            finding.run(async move {
                let member = match self.details.member(id) {
                    Some(member) => Ok(member),
                    None => archive.user(id).await,
                };
                match member {
                    Ok(member) => {
                        self.details.keep_member(member.clone());
                        self.people.look_up(&member, &viewer).await;
                    }
                    Err(error) => self.scanner.trouble.set(Some(error)),
                }
            });
        });
    }

    pub(super) fn identify_viewer(self) {
        let (naming, asking_rights) = (Task::default(), Task::default());
        effect(move || {
            self.scanner.retried.track();
            let Some(archive) = self.archive() else { return };
            let store = Rc::clone(&archive);
            naming.run(async move {
                match store.viewer().await {
                    Ok(member) => self.viewer.set(Some(member)),
                    Err(error) => return self.scanner.trouble.set(Some(error)),
                }
                let can_thank_teams =
                    self.programme().is_some_and(|programme| programme.is_upgraded);
                self.own_team.set(Some(if can_thank_teams {
                    viewers_team(self.app.session).await
                } else {
                    Ok(None)
                }));
            });
            asking_rights.run(async move {
                let is_owner = archive.viewer_is_owner().await == Ok(true);
                self.is_owner.set(is_owner);
                self.awaits_upgrade.set(is_owner && archive.awaits_upgrade().await == Ok(true));
            });
        });
    }
}
