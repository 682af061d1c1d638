//! The words for why something failed.

use copilot_host::{Phrase, fill, say};
use kudos_core::keys::RowId;
use kudos_core::store::StoreError;
use kudos_m365::admin::SetupError;
use kudos_ui::naming::isolate;
use kudos_ui::naming::names;
use kudos_ui::trouble::explain;
use phrasebook::admin as text;

/// The cause and the next step, in the user's language.
pub struct Problem(pub String);

pub type Fallible<T = ()> = Result<T, Problem>;

impl From<Problem> for String {
    fn from(problem: Problem) -> Self {
        problem.0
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

/// The first few, to be looked up in SharePoint, so with no thousands separator.
pub fn row_numbers(rows: &[RowId]) -> String {
    const MOST_NAMED: usize = 5;
    let named = rows.iter().take(MOST_NAMED).map(RowId::to_string);
    named.chain((rows.len() > MOST_NAMED).then(|| "…".into())).collect::<Vec<_>>().join(", ")
}

impl From<SetupError> for Problem {
    fn from(error: SetupError) -> Self {
        Self(match error {
            SetupError::NotAnAddress => return text::NOT_AN_ADDRESS.into(),
            SetupError::OtherTenant(origin) => {
                fill(text::OTHER_TENANT, &[("origin", &isolate(&origin))])
            }
            SetupError::NoSite(address) => fill(text::NO_SITE, &[("address", &isolate(&address))]),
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
            SetupError::SiteTaken(address) => {
                fill(text::SITE_TAKEN, &[("address", &isolate(&address))])
            }
            SetupError::MayNotCreateSites => return text::MAY_NOT_CREATE_SITES.into(),
            SetupError::SiteUnfinished(address) => {
                fill(text::SITE_UNFINISHED, &[("address", &isolate(&address))])
            }
            SetupError::NotCatalogOwner => return text::NOT_CATALOG_OWNER.into(),
            SetupError::PropertyStuck(address) => {
                fill(text::PROPERTY_STUCK, &[("address", &isolate(&address))])
            }
            SetupError::ListsMissing => return text::LISTS_MISSING.into(),
            SetupError::ForeignList(list) => fill(text::FOREIGN_LIST, &[("list", list)]),
            SetupError::ForeignColumn(list, column) => {
                fill(text::FOREIGN_COLUMN, &[("list", list), ("column", column)])
            }
            SetupError::RowsRefused(list, rows, cause) => {
                let refused =
                    fill(text::ROWS_REFUSED, &[("list", list), ("rows", &row_numbers(&rows))]);
                [refused, Self::from(cause).0].join(" ")
            }
            SetupError::StaffUnknown => return text::STAFF_UNKNOWN.into(),
            SetupError::Unanswered => return phrasebook::setup::UNANSWERED.into(),
            SetupError::Store(error) => return error.into(),
        })
    }
}
