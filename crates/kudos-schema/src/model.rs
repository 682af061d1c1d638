//! What can be said of a list and of a column.

use std::fmt;

/// SharePoint gives every list these three, and vouches for them.
pub const ID: Column = Column::new("Id", Kind::Counter);
pub const AUTHOR: Column = Column::new("Author", Kind::Person);
pub const CREATED: Column = Column::new("Created", Kind::Date);

#[derive(Debug, PartialEq, Eq)]
pub struct List {
    pub name: &'static str,
    pub access: Access,
    /// The format that brought it.
    pub since: u64,
    /// A column that tells it from another list that has its title or its address.
    pub telltale: Column,
    pub columns: &'static [Column],
}

/// What staff may do in a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    Read,
    /// Read every row, and add and delete their own.
    WriteOwn,
    /// Read, add and delete their own rows.
    OwnOnly,
}

impl Access {
    /// `ReadSecurity` and `WriteSecurity`: 1 is every row, and 2 one's own.
    pub fn item_security(self) -> [u8; 2] {
        match self {
            Self::Read => [1, 1],
            Self::WriteOwn => [1, 2],
            Self::OwnOnly => [2, 2],
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Column {
    pub name: &'static str,
    pub kind: Kind,
    pub is_indexed: bool,
    pub is_unique: bool,
    /// Every row that we write fills it, so it does no harm if SharePoint requires it.
    pub is_always_filled: bool,
    /// The format that brought it, or its index. Never earlier than its list's.
    pub since: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Counter,
    Text,
    /// Plain text of any length. No filter can test it.
    LongText,
    Number,
    Flag,
    Date,
    Person,
}

impl Kind {
    /// SharePoint's `TypeAsString`.
    pub fn type_name(self) -> &'static str {
        match self {
            Self::Counter => "Counter",
            Self::Text => "Text",
            Self::LongText => "Note",
            Self::Number => "Number",
            Self::Flag => "Boolean",
            Self::Date => "DateTime",
            Self::Person => "User",
        }
    }
}

impl Column {
    pub(crate) const fn new(name: &'static str, kind: Kind) -> Self {
        Self { name, kind, is_indexed: false, is_unique: false, is_always_filled: false, since: 1 }
    }

    pub(crate) const fn indexed(self) -> Self {
        Self { is_indexed: true, ..self }
    }

    pub(crate) const fn unique(self) -> Self {
        Self { is_unique: true, is_always_filled: true, ..self.indexed() }
    }

    pub(crate) const fn or_empty(self) -> Self {
        Self { is_always_filled: false, ..self }
    }

    pub(crate) const fn since(self, format: u64) -> Self {
        Self { since: format, ..self }
    }
}

/// The column's name as `$select`, `$filter` and a write spell it. For a person that is their number.
impl fmt::Display for Column {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)?;
        f.write_str(if self.kind == Kind::Person { "Id" } else { "" })
    }
}
