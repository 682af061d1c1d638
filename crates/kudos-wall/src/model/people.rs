//! What the directory says of the people on screen: their role, or that they have left.

use std::collections::{HashMap, HashSet};
use std::time::Duration;

use kudos_core::keys::UserId;
use kudos_core::kudos::Member;
use kudos_core::leavers::{self, Listing, Roll};
use kudos_core::store::StoreError;
use kudos_m365::GraphRoll;
use kudos_ui::App;
use leptos::prelude::*;
use ui_kit::{Task, effect};

/// If Graph misses more of one screenful, it is more likely to be wrong than they are to have left.
const MOST_LOOKED_UP_AT_ONCE: usize = 12;

const LONGEST_WAIT: Duration = Duration::from_secs(3);

#[derive(Clone, Copy)]
pub struct People {
    app: App,
    listings: RwSignal<HashMap<UserId, Listing>>,
    /// Whom the roll has been asked about. `None` once it has refused, as without consent.
    called: StoredValue<Option<HashSet<UserId>>>,
    calling: Task,
}

impl People {
    pub fn new(app: App) -> Self {
        Self {
            app,
            listings: RwSignal::default(),
            called: StoredValue::new(Some(HashSet::new())),
            calling: Task::default(),
        }
    }

    /// Reactive.
    pub fn listing(self, user: UserId) -> Option<Listing> {
        self.listings.read().get(&user).cloned()
    }

    /// Asks the directory, unless it has answered already.
    pub async fn look_up(self, member: &Member, viewer: &Member) {
        if untrack(|| self.listing(member.id)).is_none_or(|listing| listing == Listing::Unknown) {
            let listing =
                leavers::look_up(&*self.app.session.directory().await, member, viewer).await;
            if listing == Listing::Left {
                self.app.leavers.update(|leavers| leavers.push(member.id));
            }
            self.listings.update(|listings| _ = listings.insert(member.id, listing));
        }
    }

    /// Looks `people` up in turn, until one isn't known to have left. A slow directory holds nothing up.
    pub async fn find_one_who_stays(self, people: impl Iterator<Item = &Member>, viewer: &Member) {
        let looking = async {
            for member in people {
                self.look_up(member, viewer).await;
                if self.listing(member.id) != Some(Listing::Left) {
                    break;
                }
            }
            Ok(())
        };
        _ = self.app.session.connection.client().within(LONGEST_WAIT, looking).await;
    }

    /// Finds the leavers among the reactive `on_screen`, with a search only for those whom Graph lacks.
    pub fn watch(
        self,
        viewer: RwSignal<Option<Member>>,
        on_screen: impl Fn() -> Vec<Member> + 'static,
    ) {
        let (session, calling) = (self.app.session, self.calling);
        effect(move || {
            let mut new = on_screen();
            let Some(viewer) = viewer.get().filter(|_| !session.is_demo && !calling.is_running())
            else {
                return;
            };
            let mut called = self.called.write_value();
            let Some(called) = called.as_mut() else { return };
            new.retain(|member| {
                member.id != viewer.id && !member.is_guest() && called.insert(member.id)
            });
            if new.is_empty() {
                return;
            }
            calling.run(async move {
                let roll = GraphRoll {
                    client: session.connection.client(),
                    graph_url: session.host.graph_url(),
                };
                let absent = match roll.absent(&new).await {
                    Err(StoreError::NoAccess) => return self.called.set_value(None),
                    outcome => outcome.unwrap_or_default(),
                };
                for member in absent.iter().take(MOST_LOOKED_UP_AT_ONCE) {
                    self.look_up(member, &viewer).await;
                }
            });
        });
    }
}
