//! "Check this tenant": tries, as the signed-in user, what only a real tenant can confirm.

mod probe;
mod trial;

use std::fmt::Write;
use std::time::Duration;

use futures::future::LocalBoxFuture;
use kudos_core::directory::{MOST_CANDIDATES, NameQuery, Person};
use kudos_core::kudos::Member;
use kudos_core::store::{Store, StoreResult};
use kudos_core::write::Watcher;

use crate::locator::{Locator, Route};
use crate::{ListStore, M365Directory, TeamsChats};
use trial::{Note, succeeded};
pub use trial::{Skip, Trial, Verdict};

/// A token provider that has not answered by then is waiting for something that won't come.
const WAIT_FOR_GRAPH: Duration = Duration::from_secs(8);

/// The scopes of the user's token for Graph, or `None` where it doesn't show them.
pub type Scopes = LocalBoxFuture<'static, StoreResult<Option<String>>>;

/// What only the page knows.
pub struct Surroundings {
    pub locator: Locator,
    pub graph_url: String,
    pub graph_scopes: Box<dyn Fn() -> Scopes>,
    pub runs_wasm: bool,
    pub has_storage: bool,
    /// Random, for the keys of this run's rows.
    pub run_id: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Checkup {
    route: Option<Route>,
    verdicts: Vec<(Trial, Verdict)>,
}

impl Checkup {
    /// Calls `progress` with the number of trials done.
    pub async fn run(
        surroundings: &Surroundings,
        progress: &dyn Fn(usize),
        watcher: &dyn Watcher,
    ) -> Self {
        let mut verdicts = Vec::new();
        let note = &mut |trial, verdict| {
            verdicts.push((trial, verdict));
            progress(verdicts.len());
        };
        note(Trial::WebAssembly, Ok(surroundings.runs_wasm).into());
        note(Trial::Storage, Ok(surroundings.has_storage).into());

        let found = surroundings.locator.data_site().await;
        note(Trial::FindSite, succeeded(&found));
        if let Ok((site, _)) = &found {
            let store = ListStore::new(site.clone());
            let viewer = async { store.programme().await.and(store.viewer().await) }.await;
            note(Trial::ReadSettings, succeeded(&viewer));
            if let Ok(viewer) = viewer {
                let scopes = site.client().within(WAIT_FOR_GRAPH, (surroundings.graph_scopes)());
                let directories = try_directories(&store, &surroundings.graph_url, &viewer, note);
                let ((), scopes) = futures::future::join(directories, scopes).await;
                note(Trial::ChatScopes, may_chat(scopes));
                probe::try_the_list(&store, &viewer, &surroundings.run_id, note, watcher).await;
            }
        }
        Self { route: found.ok().map(|(_, route)| route), verdicts }
    }

    pub fn verdict(&self, trial: Trial) -> &Verdict {
        let tried = self.verdicts.iter().find(|(tried, _)| *tried == trial);
        tried.map_or(&Verdict::Skipped(Skip::EarlierFailure), |(_, verdict)| verdict)
    }

    /// Whether kudos can be given and read without what `trial` tries.
    pub fn is_optional(&self, trial: Trial) -> bool {
        match trial {
            Trial::WebAssembly | Trial::Storage | Trial::Departments => true,
            Trial::ChatScopes => true,
            // Without these the wall reads more, and is as exact.
            Trial::DateOrder | Trial::Sifting | Trial::ChangeLog => true,
            // Either directory is enough.
            Trial::Graph => *self.verdict(Trial::PeoplePicker) == Verdict::Passed,
            Trial::PeoplePicker => *self.verdict(Trial::Graph) == Verdict::Passed,
            _ => false,
        }
    }

    /// For a bug report, so in English, and with no name, address or words of a service.
    pub fn report(&self) -> String {
        let mut report = String::new();
        for trial in Trial::ALL {
            let verdict = match (self.verdict(trial), self.route) {
                (Verdict::Passed, Some(route)) if trial == Trial::FindSite => {
                    format!("passed ({route:?})")
                }
                (Verdict::Passed, _) => "passed".into(),
                (Verdict::Failed(None), _) => "FAILED".into(),
                (Verdict::Failed(Some(error)), _) => format!("FAILED ({error})"),
                (Verdict::Skipped(reason), _) => format!("skipped ({reason:?})"),
            };
            _ = writeln!(report, "{trial:?}: {verdict}");
        }
        report
    }
}

/// Graph itself could tell only by posting a message.
fn may_chat(scopes: StoreResult<Option<String>>) -> Verdict {
    let Some(scopes) = scopes.transpose() else { return Verdict::Skipped(Skip::OpaqueToken) };
    scopes.map(|scopes| TeamsChats::are_allowed_by(&scopes)).into()
}

/// Each directory is asked for the user themselves, who is sure to be in it.
async fn try_directories(store: &ListStore, graph_url: &str, viewer: &Member, note: &mut Note<'_>) {
    let directory = M365Directory::new(store.site().clone(), graph_url);
    let address = viewer.sign_in_name();
    let own_entry =
        |people: Vec<Person>| people.into_iter().find(|person| person.has_address(address));

    let picked = directory.ask_picker(address, MOST_CANDIDATES).await.map(own_entry);
    note(Trial::PeoplePicker, picked.clone().map(|entry| entry.is_some()).into());
    if let Ok(Some(entry)) = picked {
        note(Trial::Departments, Ok(!entry.department.is_empty()).into());
    }
    let query = NameQuery::Address(address.into());
    let graphed =
        store.site().client().within(WAIT_FOR_GRAPH, directory.ask_graph(&query, 1)).await;
    note(Trial::Graph, graphed.map(|people| own_entry(people).is_some()).into());
}
