//! From the sign-in names in a profile to people.

use crate::addressing::Candidate;
use crate::compose::Edit;
use crate::concurrent::join_few;
use crate::directory::{Directory, NameQuery, Person};
use crate::draft::Draft;
use crate::keys::UserId;
use crate::kudos::Member;
use crate::leavers::{self, Listing};
use crate::login::login_of;
use crate::order::in_order_of;
use crate::store::{Store, StoreResult};
use crate::text::{folded, is_blank};

const LOOKED_UP_AT_ONCE: usize = 6;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DirectReport {
    pub member: Member,
    /// `None` where the directory didn't answer.
    pub person: Option<Person>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Reports {
    /// By name, so that their order says nothing of their kudos.
    pub people: Vec<DirectReport>,
    /// How many more the profile names, who have left.
    pub leavers: usize,
}

impl Reports {
    /// Fails as a whole, since a list that lacked somebody would overlook them.
    pub async fn look_up(
        sign_in_names: &[String],
        store: &dyn Store,
        directory: &dyn Directory,
    ) -> StoreResult<Self> {
        let viewer = store.viewer().await?;
        let (mut people, mut leavers) = (Vec::new(), 0);
        for some in sign_in_names.chunks(LOOKED_UP_AT_ONCE) {
            let each = some.iter().map(|name| look_up(name, &viewer, store, directory));
            for found in join_few(each).await {
                match found? {
                    // Some directories make the chief their own manager.
                    Some(report) if report.member.id == viewer.id => {}
                    Some(report) => people.push(report),
                    None => leavers += 1,
                }
            }
        }
        Ok(Self { people: in_order_of(people, |report| folded(&report.member.name)), leavers })
    }

    pub fn ids(&self) -> Vec<UserId> {
        self.people.iter().map(|report| report.member.id).collect()
    }
}

/// `None` for a leaver, whom a profile can go on naming.
async fn look_up(
    sign_in_name: &str,
    viewer: &Member,
    store: &dyn Store,
    directory: &dyn Directory,
) -> StoreResult<Option<DirectReport>> {
    let member = match store.member(&login_of(sign_in_name)).await {
        Ok(member) => member,
        // The site refuses a leaver whom it has never met.
        Err(refusal) => {
            let listed = directory.search(&NameQuery::Address(sign_in_name.into())).await?;
            return if listed.people.is_empty() { Ok(None) } else { Err(refusal) };
        }
    };
    Ok(match leavers::look_up(directory, &member, viewer).await {
        Listing::Listed(person) => Some(DirectReport { member, person: Some(person) }),
        Listing::Unknown => Some(DirectReport { member, person: None }),
        Listing::Left => None,
    })
}

/// The edits that address `draft` to `report`. A draft that has words keeps its people too.
pub fn readdress(draft: &Draft, report: &DirectReport) -> Vec<Edit> {
    let mut edits = Vec::new();
    if is_blank(&draft.message) {
        edits.extend(draft.people().map(|person| Edit::Remove { login: person.login.clone() }));
        edits.extend(draft.teams.iter().map(|team| Edit::RemoveTeam { key: team.key.clone() }));
        edits.extend(draft.unresolved.iter().map(|name| Edit::Identify(name.clone(), None)));
    }
    edits.push(Edit::Add(match &report.person {
        Some(person) => Candidate::Person(person.clone()),
        None => Candidate::Listed(vec![report.member.sign_in_name().into()]),
    }));
    edits
}
