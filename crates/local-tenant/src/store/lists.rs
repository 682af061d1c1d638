//! Lists: each is a definition, kept as JSON, and a table of its own.

use std::cell::RefCell;

use rusqlite::{Connection, params};
use serde::{Deserialize, Serialize};

use super::fields::{Field, Kind};
use super::sites::{KUDOS_SITE, Site};
use super::{Named, all, guid, identifier};
use crate::error::Result;

/// The value of `ReadSecurity` and `WriteSecurity` that confines people to the items they created.
pub const OWN_ITEMS: u8 = 2;
/// The value of `WriteSecurity` that lets nobody write.
pub const NO_ITEMS: u8 = 4;

#[derive(Clone, Serialize, Deserialize)]
pub struct List {
    pub id: i64,
    /// The end of its address, which comes from its first title and never changes.
    pub url_name: String,
    table: String,
    pub has_unique_rights: bool,
    /// Delta links from another epoch have expired.
    pub delta_epoch: i64,
    pub settings: Settings,
    pub fields: Vec<Field>,
}

/// What a client may change, under SharePoint's names.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(rename_all = "PascalCase")]
pub struct Settings {
    pub title: String,
    pub description: String,
    pub no_crawl: bool,
    pub hidden: bool,
    pub read_security: u8,
    pub write_security: u8,
    pub allow_content_types: bool,
    pub content_types_enabled: bool,
    pub disable_grid_editing: bool,
    pub enable_attachments: bool,
    pub enable_folder_creation: bool,
    pub enable_versioning: bool,
    pub on_quick_launch: bool,
}

impl Settings {
    pub fn titled(title: &str) -> Self {
        Self {
            title: title.to_owned(),
            read_security: 1,
            write_security: 1,
            enable_attachments: true,
            ..Self::default()
        }
    }
}

impl List {
    pub fn all(db: &Connection, site: Site) -> Result<Vec<Self>> {
        let sql = "SELECT definition FROM list_definitions WHERE site = ? ORDER BY id";
        let definitions: Vec<String> = all(db, sql, [site.path], |row| row.get(0))?;
        definitions.into_iter().map(Self::parse).collect()
    }

    /// Every request and every part of a batch reads all definitions, so the latest are remembered.
    fn parse(definition: String) -> Result<Self> {
        const REMEMBERED: usize = 64;
        thread_local!(static PARSED: RefCell<Vec<(String, List)>> = const { RefCell::new(Vec::new()) });
        PARSED.with_borrow_mut(|parsed| {
            if let Some((_, list)) = parsed.iter().find(|(known, _)| *known == definition) {
                return Ok(list.clone());
            }
            let list: Self = serde_json::from_str(&definition)?;
            parsed.insert(0, (definition, list.clone()));
            parsed.truncate(REMEMBERED);
            Ok(list)
        })
    }

    pub fn by_title(db: &Connection, site: Site, title: &str) -> Result<Option<Self>> {
        Ok(Self::all(db, site)?.into_iter().find(|list| list.is_titled(title)))
    }

    /// `wanted`, or where a list has that address, `wanted` and the first free number.
    pub fn free_url_name(db: &Connection, site: Site, wanted: &str) -> Result<String> {
        let lists = Self::all(db, site)?;
        let (mut name, mut number) = (wanted.to_owned(), 0);
        while lists.iter().any(|list| list.is_at(&name)) {
            number += 1;
            name = format!("{wanted}{number}");
        }
        Ok(name)
    }

    pub fn create(db: &Connection, site: Site, settings: Settings) -> Result<Self> {
        let url_name = Self::free_url_name(db, site, &settings.title)?;
        db.execute("INSERT INTO list_definitions (site, definition) VALUES (?, '')", [site.path])?;
        let id = db.last_insert_rowid();
        let is_taken = db
            .prepare("SELECT 1 FROM sqlite_schema WHERE name LIKE ?")?
            .exists([&settings.title])?;
        let is_plain = settings.title.chars().all(char::is_alphanumeric);
        let list = Self {
            id,
            url_name,
            table: if site == KUDOS_SITE && is_plain && !is_taken {
                settings.title.clone()
            } else {
                format!("list_{id}")
            },
            has_unique_rights: false,
            delta_epoch: 0,
            settings,
            fields: Field::built_in(),
        };
        let columns: Vec<_> = list.fields.iter().map(column_definition).collect();
        db.execute_batch(&format!(
            "CREATE TABLE {} ({}, owshiddenversion INTEGER NOT NULL DEFAULT 1)",
            list.table(),
            columns.join(", ")
        ))?;
        list.save(db)?;
        Ok(list)
    }

    pub fn save(&self, db: &Connection) -> Result<()> {
        db.execute(
            "UPDATE list_definitions SET definition = ? WHERE id = ?",
            params![serde_json::to_string(self)?, self.id],
        )?;
        Ok(())
    }

    /// Adds a column, or changes the one of that name.
    pub fn put_field(&mut self, db: &Connection, field: Field) -> Result<()> {
        let table = self.table();
        if self.field(&field.name).is_none() {
            db.execute_batch(&format!(
                "ALTER TABLE {table} ADD COLUMN {}",
                column_definition(&field)
            ))?;
        }
        self.drop_indexes(db, &field)?;
        if field.settings.indexed {
            self.create_indexes(db, &field)?;
        }
        match self.fields.iter_mut().find(|known| known.name == field.name) {
            Some(known) => *known = field,
            None => self.fields.push(field),
        }
        self.save(db)
    }

    pub fn remove_field(&mut self, db: &Connection, field: &Field) -> Result<()> {
        self.drop_indexes(db, field)?;
        let column = identifier(&field.column());
        db.execute_batch(&format!("ALTER TABLE {} DROP COLUMN {column}", self.table()))?;
        self.fields.retain(|known| known.name != field.name);
        self.save(db)
    }

    fn create_indexes(&self, db: &Connection, field: &Field) -> Result<()> {
        let [for_filters, for_sorting] = self.index_names(field);
        let (table, column) = (self.table(), identifier(&field.column()));
        let unique = if field.settings.enforce_unique_values { "UNIQUE" } else { "" };
        db.execute_batch(&format!("CREATE {unique} INDEX {for_filters} ON {table} ({column})"))?;
        if field.kind == Kind::DateTime {
            // Exactly the order of `$orderby=… desc`, so that a page needs no sorting.
            let key = field.kind.sort_key(&column);
            db.execute_batch(&format!("CREATE INDEX {for_sorting} ON {table} ({key} DESC)"))?;
        }
        Ok(())
    }

    fn drop_indexes(&self, db: &Connection, field: &Field) -> Result<()> {
        for index in self.index_names(field) {
            db.execute_batch(&format!("DROP INDEX IF EXISTS {index}"))?;
        }
        Ok(())
    }

    fn index_names(&self, field: &Field) -> [String; 2] {
        ["index", "order"].map(|role| identifier(&format!("{role}_{}_{}", self.id, field.name)))
    }

    pub fn field(&self, name: &str) -> Option<&Field> {
        self.fields.iter().find(|field| field.name == name)
    }

    /// The field whose value has this name: `Author` for `AuthorId`.
    pub fn field_of_column(&self, column: &str) -> Option<&Field> {
        let column = if column == "ID" { "Id" } else { column };
        self.fields.iter().find(|field| field.column() == column)
    }

    pub fn is_titled(&self, title: &str) -> bool {
        self.settings.title.to_lowercase() == title.to_lowercase()
    }

    pub fn is_at(&self, url_name: &str) -> bool {
        self.url_name.to_lowercase() == url_name.to_lowercase()
    }

    pub fn guid(&self) -> String {
        guid(Named::List, self.id)
    }

    /// The table's name, quoted for SQL.
    pub fn table(&self) -> String {
        identifier(&self.table)
    }

    pub fn item_count(&self, db: &Connection) -> Result<i64> {
        Ok(db.query_row(&format!("SELECT count(*) FROM {}", self.table()), [], |row| row.get(0))?)
    }
}

fn column_definition(field: &Field) -> String {
    format!("{} {}", identifier(&field.column()), field.kind.sql_type())
}
