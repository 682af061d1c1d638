//! Work that can fail, and the words for why it did.

use copilot_host::{Host, Phrase, fill, say};
use fluent_controls::{Button, MessageBar, Tone, focus};
use kudos_core::store::StoreError;
use kudos_m365::admin::SetupError;

use kudos_ui::text::{TRY_AGAIN, names};
use kudos_ui::trouble::explain;
use leptos::prelude::*;
use ui_kit::{Task, keyed, maybe, view};

use crate::shell::TITLE_ID;
use crate::text;

/// The cause and the next step, in the user's language.
pub struct Problem(pub String);

pub type Outcome<T = ()> = Result<T, Problem>;

/// A [`Task`] that remembers why its last task failed.
#[derive(Clone, Copy, Default)]
pub struct Attempt {
    job: Task,
    problem: RwSignal<Option<String>>,
}

impl Attempt {
    pub fn run(self, task: impl Future<Output = Outcome> + 'static) {
        self.problem.set(None);
        self.job.run(async move { self.problem.set(task.await.err().map(|problem| problem.0)) });
    }

    /// Stops the task, and forgets any failure.
    pub fn reset(self) {
        self.job.cancel();
        self.problem.set(None);
    }

    /// Reactive.
    pub fn is_running(self) -> bool {
        self.job.is_running()
    }

    /// Reactive.
    pub fn problem(self) -> Option<String> {
        self.problem.get()
    }

    pub fn busy(self) -> Signal<bool> {
        Signal::derive(move || self.is_running())
    }

    /// The problem, for where the button that began the task is still there to try again.
    pub fn notice(self) -> AnyView {
        maybe(move || self.problem(), |text| view! { <MessageBar tone=Tone::Error text /> })
    }

    /// What stands in for content that is yet to load: `placeholder`, or the problem.
    pub fn loading(self, retry: impl Into<Callback<()>>, placeholder: fn() -> AnyView) -> AnyView {
        let (host, retry) = (Host::current(), retry.into());
        let retry = move || {
            // The button is about to go.
            focus(host, TITLE_ID);
            retry.run(());
        };
        let draw = move |problem: Option<String>| match problem {
            Some(text) => view! {
                <MessageBar tone=Tone::Error text>
                    <Button label=say(TRY_AGAIN) small=true on_click=retry />
                </MessageBar>
            },
            None => placeholder(),
        };
        keyed(move || self.problem(), draw)
    }
}

impl From<Phrase> for Problem {
    fn from(phrase: Phrase) -> Self {
        Self(say(phrase).into())
    }
}

impl From<StoreError> for Problem {
    fn from(error: StoreError) -> Self {
        match error {
            // The usual advice, to ask an owner, is no help to one.
            StoreError::NoAccess => text::REFUSED.into(),
            StoreError::NotSetUp | StoreError::MissingList(_) | StoreError::DamagedSettings => {
                text::NEEDS_REPAIR.into()
            }
            error => Self(explain(&error)),
        }
    }
}

fn a_few(people: &[String]) -> String {
    const MOST_NAMED: usize = 5;
    names(&mut people.iter().take(MOST_NAMED))
}

impl From<SetupError> for Problem {
    fn from(error: SetupError) -> Self {
        Self(match error {
            SetupError::NotAnAddress => return text::NOT_AN_ADDRESS.into(),
            SetupError::OtherTenant(origin) => fill(text::OTHER_TENANT, &[("origin", &origin)]),
            SetupError::NoSite(address) => fill(text::NO_SITE, &[("address", &address)]),
            SetupError::NotOwner(owners) if owners.is_empty() => return text::ASK_ADMIN.into(),
            SetupError::NotOwner(owners) => fill(text::ASK_OWNERS, &[("owners", &a_few(&owners))]),
            SetupError::NotOnLists(owners) if owners.is_empty() => {
                return text::NOT_ON_LISTS.into();
            }
            SetupError::NotOnLists(owners) => {
                let owners = fill(text::OWNERS_ARE, &[("owners", &a_few(&owners))]);
                [say(text::NOT_ON_LISTS), &owners].join(" ")
            }
            SetupError::NotANewAddress => return text::NOT_A_NEW_ADDRESS.into(),
            SetupError::SiteTaken(address) => fill(text::SITE_TAKEN, &[("address", &address)]),
            SetupError::MayNotCreateSites => return text::MAY_NOT_CREATE_SITES.into(),
            SetupError::SiteUnfinished(address) => {
                fill(text::SITE_UNFINISHED, &[("address", &address)])
            }
            SetupError::NotCatalogOwner => return text::NOT_CATALOG_OWNER.into(),
            SetupError::PropertyStuck(address) => {
                fill(text::PROPERTY_STUCK, &[("address", &address)])
            }
            SetupError::ListsMissing => return text::LISTS_MISSING.into(),
            SetupError::ForeignList(list) => fill(text::FOREIGN_LIST, &[("list", list)]),
            SetupError::StaffUnknown => return text::STAFF_UNKNOWN.into(),
            SetupError::Store(error) => return error.into(),
        })
    }
}
