//! The lists as they should be. Set-up builds from this, and the check compares with it.

use serde_json::{Map, Value};

use crate::{lists, locator};

/// The description by which set-up knows its own lists.
pub const MARK: &str = "Created by Kudos Wall.";

pub(super) const STARTING_DEPARTMENTS: [&str; 9] = [
    "Client Services",
    "Engineering",
    "Finance",
    "Legal",
    "Marketing",
    "Operations",
    "People",
    "Product",
    "Sales",
];

/// The settings come last, so that the wall says "not set up" until the rest is there.
pub(super) const LISTS: [ListPlan; 5] = [
    ListPlan {
        name: lists::KUDOS,
        access: Access::WriteOwn,
        columns: &[
            Column::text("Title"),
            Column::new("Recipient", "User"),
            Column::new("Message", "Note"),
            Column::text("ValueKey"),
            Column::text("TeamKey"),
            Column { is_indexed: true, ..Column::text("GroupKey") },
            Column::unique("SendKey"),
        ],
    },
    ListPlan {
        name: lists::PREFERENCES,
        access: Access::WriteOwn,
        columns: &[Column::text("Title"), Column::new("HideFromBoards", "Boolean")],
    },
    ListPlan {
        name: lists::REPORTS,
        access: Access::OwnOnly,
        columns: &[
            Column::text("Title"),
            Column::new("KudosId", "Number"),
            Column::new("Reason", "Note"),
        ],
    },
    ListPlan {
        name: lists::DEPARTMENTS,
        access: Access::Read,
        columns: &[Column::unique("TeamKey"), Column::new("Retired", "Boolean")],
    },
    ListPlan {
        name: lists::SETTINGS,
        access: Access::Read,
        columns: &[Column::unique("Title"), Column::new("Settings", "Note")],
    },
];

/// In the app catalog, not on the data site.
pub(super) const SIGNPOST_PLAN: ListPlan =
    ListPlan { name: locator::SIGNPOST, access: Access::Read, columns: &[] };

pub(super) struct ListPlan {
    pub name: &'static str,
    pub access: Access,
    pub columns: &'static [Column],
}

impl ListPlan {
    /// The earlier versions of the settings are what damaged ones are recovered from.
    pub fn keeps_versions(&self) -> bool {
        self.name == lists::SETTINGS
    }
}

/// What staff may do in a list.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Access {
    Read,
    /// Read every row, and add and delete their own.
    WriteOwn,
    /// Read, add and delete their own rows.
    OwnOnly,
}

impl Access {
    /// `ReadSecurity` and `WriteSecurity`: 1 is every row, and 2 one's own.
    pub fn item_security(self) -> [u64; 2] {
        match self {
            Self::Read => [1, 1],
            Self::WriteOwn => [1, 2],
            Self::OwnOnly => [2, 2],
        }
    }
}

#[derive(Debug, PartialEq, Eq)]
pub struct Column {
    pub name: &'static str,
    /// SharePoint's `TypeAsString`.
    pub(super) kind: &'static str,
    is_indexed: bool,
    is_unique: bool,
}

impl Column {
    const fn new(name: &'static str, kind: &'static str) -> Self {
        Self { name, kind, is_indexed: false, is_unique: false }
    }

    const fn text(name: &'static str) -> Self {
        Self::new(name, "Text")
    }

    const fn unique(name: &'static str) -> Self {
        Self { is_indexed: true, is_unique: true, ..Self::text(name) }
    }

    /// The switches that matter, by names that REST and a field's XML share.
    fn switches(&self) -> impl Iterator<Item = (&'static str, bool)> {
        let switches = [
            // Every row that we write fills its unique column.
            (!self.is_unique).then_some(("Required", false)),
            self.is_indexed.then_some(("Indexed", true)),
            Some(("EnforceUniqueValues", self.is_unique)),
            // Rich text would rewrite the characters of a message.
            (self.kind == "Note").then_some(("RichText", false)),
        ];
        switches.into_iter().flatten()
    }

    pub(super) fn describes(&self, field: &Value) -> bool {
        self.switches().all(|(name, wanted)| field[name] == wanted)
    }

    pub(super) fn properties(&self) -> Value {
        let properties = self.switches().map(|(name, wanted)| (name.to_owned(), wanted.into()));
        // Only this type has the property `RichText`.
        let kind =
            (self.kind == "Note").then(|| ("@odata.type".into(), "#SP.FieldMultiLineText".into()));
        kind.into_iter().chain(properties).collect::<Map<_, _>>().into()
    }

    pub(super) fn schema_xml(&self) -> String {
        let Self { name, kind, .. } = self;
        let switches: String = self
            .switches()
            .map(|(name, wanted)| format!(r#" {name}="{}""#, if wanted { "TRUE" } else { "FALSE" }))
            .collect();
        format!(
            r#"<Field Type="{kind}" Name="{name}" StaticName="{name}" DisplayName="{name}"{switches} />"#
        )
    }
}
