//! A strict local stand-in for the parts of SharePoint REST and Microsoft Graph that Kudos Wall and
//! product search call. It refuses what SharePoint refuses, and answers 501 to what it lacks.
//! `docs/local-tenant.md` lists its rules, users, faults and control API.
//!
//! ```
//! use local_tenant::{Seed, Tenant};
//!
//! let tenant = Tenant::in_memory(Seed::Large { kudos: 500, people: 100 })?;
//! let count = "SELECT count(*) FROM KudosWall";
//! let rows: i64 = tenant.sql(|db| db.query_row(count, [], |row| row.get(0)))?;
//! assert_eq!(rows, 500);
//! # Ok::<(), local_tenant::Error>(())
//! ```
//!
//! # Tables
//!
//! Each list on the data site is a table named by its title, with a column for each field.
//!
//! | Table | Columns |
//! |---|---|
//! | Any list | `Id`, `Title`, `Created`, `Modified`, `AuthorId`, `EditorId`, `owshiddenversion` |
//! | `KudosWall` | also `RecipientId`, `Message`, `ValueKey`, `TeamKey`, `GroupKey`, `SendKey` |
//! | `site_users` | `site`, `id`, `login`, `title`, `email`, `kind`: what a person column refers to |
//! | `people` | `upn`, `name`, `mail`, `department`, `job_title`, `standing`: the directory |
//! | `reporting_lines` | `person`, `manager`: each an `id` of `people` |
//! | `recycle_bin` | `id`, `list`, `item`, `deleted_by`, `cells` |
//! | `change_log` | `number`, `list`, `item`, `kind`, `time`: what `GetChanges` reads |
//!
//! Dates are UTC text such as `2026-12-31T23:30:00Z`, booleans are 0 or 1, and empty text is `NULL`.

mod control;
mod error;
mod exchange;
mod faults;
mod graph;
mod guard;
mod odata;
mod photo;
mod request_log;
mod seed;
mod service;
mod sharepoint;
mod store;
mod strike;
mod tenant;
mod token;

pub use error::Error;
pub use faults::{Fault, FaultKind};
pub use guard::loopback_only;
pub use request_log::LoggedRequest;
pub use rusqlite;
pub use seed::Seed;
pub use service::Server;
pub use store::chats::ChatMessage;
pub use store::people::{ALL_STAFF_GROUP, Account, CLIENT_SERVICES_GROUP, TENANT_ID};
pub use store::sites::DATA_SITE;
pub use tenant::Tenant;
