//! A list's columns.

use serde::{Deserialize, Serialize};

use super::identifier;

/// A column's type, under the name that field XML gives it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Kind {
    Counter,
    Text,
    Note,
    DateTime,
    Boolean,
    Number,
    User,
}

impl Kind {
    pub const CREATABLE: [Self; 6] =
        [Self::Text, Self::Note, Self::DateTime, Self::Boolean, Self::Number, Self::User];

    /// SharePoint's `FieldTypeKind`.
    pub fn number(self) -> i64 {
        match self {
            Self::Text => 2,
            Self::Note => 3,
            Self::DateTime => 4,
            Self::Counter => 5,
            Self::Boolean => 8,
            Self::Number => 9,
            Self::User => 20,
        }
    }

    /// SQL for what a column of this type is sorted by. An empty cell is less than any other.
    pub fn sort_key(self, column: &str) -> String {
        match self {
            Self::Counter => column.to_owned(),
            Self::DateTime => format!("ifnull({column}, '')"),
            Self::Text | Self::Note => format!("ifnull({column}, '') COLLATE NOCASE"),
            Self::Boolean | Self::Number | Self::User => format!("ifnull({column}, -1e308)"),
        }
    }

    pub fn sql_type(self) -> &'static str {
        match self {
            Self::Counter => "INTEGER PRIMARY KEY AUTOINCREMENT",
            // SharePoint ignores letter case in filters and in unique columns.
            Self::Text | Self::Note => "TEXT COLLATE NOCASE",
            Self::DateTime => "TEXT",
            Self::Boolean | Self::User => "INTEGER",
            Self::Number => "REAL",
        }
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Field {
    /// The internal name.
    pub name: String,
    pub kind: Kind,
    /// SharePoint fills it in.
    pub read_only: bool,
    pub settings: FieldSettings,
}

/// What a client may change, under SharePoint's names.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(rename_all = "PascalCase")]
pub struct FieldSettings {
    pub title: String,
    pub description: String,
    pub required: bool,
    pub hidden: bool,
    pub indexed: bool,
    pub enforce_unique_values: bool,
    pub default_value: Option<String>,
    pub rich_text: bool,
    pub max_length: usize,
    pub number_of_lines: u32,
    pub selection_mode: u32,
}

impl Field {
    pub fn new(name: &str, kind: Kind) -> Self {
        let settings = FieldSettings {
            title: name.to_owned(),
            max_length: 255,
            number_of_lines: 6,
            ..FieldSettings::default()
        };
        Self { name: name.to_owned(), kind, read_only: false, settings }
    }

    /// The columns that every new list has.
    pub fn built_in() -> Vec<Self> {
        let mut title = Self::new("Title", Kind::Text);
        title.settings.required = true;
        let kept_by_sharepoint = [
            ("ID", Kind::Counter),
            ("Created", Kind::DateTime),
            ("Modified", Kind::DateTime),
            ("Author", Kind::User),
            ("Editor", Kind::User),
        ];
        let mut fields: Vec<_> = kept_by_sharepoint
            .map(|(name, kind)| Self { read_only: true, ..Self::new(name, kind) })
            .into();
        fields.insert(1, title);
        fields
    }

    /// The name of its value, in SQL and in REST.
    pub fn column(&self) -> String {
        match self.kind {
            Kind::Counter => "Id".to_owned(),
            Kind::User => format!("{}Id", self.name),
            _ => self.name.clone(),
        }
    }

    /// Its value in a query that calls the list's table `item`.
    pub fn sql(&self) -> String {
        format!("item.{}", identifier(&self.column()))
    }

    /// The same, as an argument of `json_object`.
    pub fn json_sql(&self) -> String {
        match self.kind {
            Kind::Boolean => {
                format!("json(CASE {} WHEN 1 THEN 'true' WHEN 0 THEN 'false' END)", self.sql())
            }
            _ => self.sql(),
        }
    }
}
