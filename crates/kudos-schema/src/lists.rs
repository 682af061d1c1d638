//! The lists, and their columns.

use crate::model::Kind::{Flag, LongText, Number, Person, Text};
use crate::model::{self, Access, Column, List};

/// A module with the list as `LIST`, its name as `NAME`, and a constant for each column.
macro_rules! list {
    (
        $(#[$about:meta])* $module:ident($name:literal, $access:expr, since $since:literal, telltale $telltale:ident)
        { $($(#[$meaning:meta])* $column:ident = $definition:expr;)* }
    ) => {
        $(#[$about])*
        pub mod $module {
            use super::*;

            pub const NAME: &str = $name;
            $($(#[$meaning])* pub const $column: Column = $definition;)*
            pub const LIST: List = List {
                name: NAME,
                access: $access,
                since: $since,
                telltale: $telltale,
                columns: &[$($column),*],
            };
        }
    };
}

/// The `Kind` of a response that adds thanks to a card.
pub const THANKS: &str = "thanks";
/// The `Kind` of a response that has words.
pub const REPLY: &str = "reply";
/// The `Kind` of a kudos to a team.
pub const TO_A_TEAM: &str = "team";
/// How the `Kind` of an imported kudos to somebody with no account starts. Their number follows.
pub const TO_A_NAME: &str = "former ";
/// The `Kind` of a kudos or a response that an import has made, and has yet to fill.
pub const IMPORTING: &str = "importing";

/// In the order of set-up. The settings come last, so that the wall says "not set up" until the
/// rest is there.
pub const LISTS: [&List; 8] = [
    &kudos::LIST,
    &responses::LIST,
    &preferences::LIST,
    &reports::LIST,
    &marks::LIST,
    &imports::LIST,
    &departments::LIST,
    &settings::LIST,
];

/// Each list's name and telltale, for a card that needs no more of the schema than that.
pub const TELLTALES: [(&str, &str); LISTS.len()] = {
    let (mut all, mut place) = ([("", ""); LISTS.len()], 0);
    while place < LISTS.len() {
        all[place] = (LISTS[place].name, LISTS[place].telltale.name);
        place += 1;
    }
    all
};

list! {
    /// One row for each recipient of each kudos.
    kudos("KudosWall", Access::WriteOwn, since 1, telltale SEND_KEY) {
        TITLE = Column::new("Title", Text);
        RECIPIENT = Column::new("Recipient", Person);
        MESSAGE = Column::new("Message", LongText);
        VALUE_KEY = Column::new("ValueKey", Text);
        TEAM_KEY = Column::new("TeamKey", Text);
        GROUP_KEY = Column::new("GroupKey", Text).indexed();
        /// Empty where somebody else has taken the key, and on added thanks.
        SEND_KEY = Column::new("SendKey", Text).unique().or_empty();
        CREATED = model::CREATED.indexed().since(2);
        /// The author's number as text, since an index on a person doesn't serve a long list.
        GIVER_KEY = Column::new("GiverKey", Text).indexed().since(2);
        /// The same for the recipient.
        RECIPIENT_KEY = Column::new("RecipientKey", Text).indexed().since(2);
        /// Empty for a kudos to a person, `team` for one to a team. An import has two more.
        KIND = Column::new("Kind", Text).since(2);
        /// The team that a team's kudos is for. `TeamKey` would find all its people's too.
        RECIPIENT_TEAM_KEY = Column::new("RecipientTeamKey", Text).indexed().since(2);
        /// The giver's team at the time, where their card knew it.
        GIVER_TEAM_KEY = Column::new("GiverTeamKey", Text).since(2);
        /// The import that brought the row. It proves nothing unless that import agrees.
        IMPORT_KEY = Column::new("ImportKey", Text).indexed().since(2);
        /// The name of an imported giver who has no account.
        GIVER_NAME = Column::new("GiverName", Text).since(2);
        GIVER_EMAIL = Column::new("GiverEmail", Text).since(2);
        /// The same for a recipient.
        RECIPIENT_NAME = Column::new("RecipientName", Text).since(2);
        RECIPIENT_EMAIL = Column::new("RecipientEmail", Text).since(2);
    }
}

list! {
    /// One row for each response to a card.
    responses("KudosWallResponses", Access::WriteOwn, since 2, telltale CARD_KEY) {
        TITLE = Column::new("Title", Text);
        /// `thanks` or `reply`.
        KIND = Column::new("Kind", Text);
        /// The card's `GroupKey`.
        CARD_KEY = Column::new("CardKey", Text).indexed();
        /// Empty where a second copy does no harm, since whoever can guess a key can take it.
        SEND_KEY = Column::new("SendKey", Text).unique().or_empty();
        /// A reply's words.
        MESSAGE = Column::new("Message", LongText);
        /// These three are as among the kudos.
        IMPORT_KEY = Column::new("ImportKey", Text).indexed();
        GIVER_NAME = Column::new("GiverName", Text);
        GIVER_EMAIL = Column::new("GiverEmail", Text);
    }
}

list! {
    /// Choices that everybody's cards must honour. Each applies to its author.
    preferences("KudosWallPreferences", Access::WriteOwn, since 1, telltale HIDE_FROM_BOARDS) {
        TITLE = Column::new("Title", Text);
        HIDE_FROM_BOARDS = Column::new("HideFromBoards", Flag);
        /// A card that its recipient keeps off the wall: its `GroupKey`, or else its row's `Id`.
        HIDDEN_CARD = Column::new("HiddenCard", Text).indexed().since(2);
    }
}

list! {
    /// What staff have asked the owners to look at.
    reports("KudosWallReports", Access::OwnOnly, since 1, telltale KUDOS_ID) {
        TITLE = Column::new("Title", Text);
        KUDOS_ID = Column::new("KudosId", Number);
        REASON = Column::new("Reason", LongText);
        /// The card's `GroupKey`, which still finds the card once the reported row is deleted.
        CARD_KEY = Column::new("CardKey", Text).since(2);
        /// The reply that is reported, where it isn't the card.
        RESPONSE_ID = Column::new("ResponseId", Number).since(2);
        /// A report that is closed, and can be brought back.
        DISMISSED = Column::new("Dismissed", Flag).since(2);
    }
}

list! {
    /// What a person's cards remember and colleagues may not read, such as a last visit.
    marks("KudosWallMarks", Access::OwnOnly, since 2, telltale MARK_KEY) {
        TITLE = Column::new("Title", Text);
        MARK_KEY = Column::new("MarkKey", Text).indexed();
        MARK = Column::new("Mark", Text);
    }
}

list! {
    /// One row for each import. Only owners write here, so it vouches for imported rows.
    imports("KudosWallImports", Access::Read, since 2, telltale IMPORT_KEY) {
        TITLE = Column::new("Title", Text);
        IMPORT_KEY = Column::new("ImportKey", Text).unique();
        DETAILS = Column::new("Details", LongText);
    }
}

list! {
    /// The teams. `Title` is the name.
    departments("KudosWallDepartments", Access::Read, since 1, telltale RETIRED) {
        TEAM_KEY = Column::new("TeamKey", Text).unique();
        RETIRED = Column::new("Retired", Flag);
        DIVISION = Column::new("Division", Text).since(2);
        HEADCOUNT = Column::new("Headcount", Number).since(2);
        /// The headcount came from the directory.
        IS_ESTIMATE = Column::new("IsEstimate", Flag).since(2);
        /// The key of the team that has taken this one's kudos.
        MERGED_INTO = Column::new("MergedInto", Text).since(2);
    }
}

list! {
    /// Rows of JSON, each known by its `Title`.
    settings("KudosWallSettings", Access::Read, since 1, telltale SETTINGS) {
        TITLE = Column::new("Title", Text).unique();
        SETTINGS = Column::new("Settings", LongText);
    }
}
