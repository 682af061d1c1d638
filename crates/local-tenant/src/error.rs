//! What can go wrong when a program, rather than an HTTP client, uses the tenant.

/// A failure to open, seed, change or serve the tenant.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    #[error("the local tenant's database failed: {0}")]
    Database(#[from] rusqlite::Error),
    #[error(
        "the local tenant holds a damaged list definition ({0}); delete its file to start afresh"
    )]
    Definition(#[from] serde_json::Error),
    #[error("this file is not a local tenant of this version; delete it or name another file")]
    ForeignFile,
    #[error("could not listen on loopback: {0}")]
    Listen(#[from] std::io::Error),
    #[error("the system clock is out of range ({0}); set it and try again")]
    Clock(#[from] jiff::Error),
    #[error("a company needs at least {minimum} people; ask for more than {asked}")]
    TooFewPeople { asked: u32, minimum: u32 },
    #[error("the data site has no list '{0}'; create it first")]
    NoList(String),
    #[error("the data site already has a list '{0}'; choose another title")]
    ListExists(String),
    #[error("the list '{list}' has no column '{column}'; check its spelling")]
    NoColumn { list: String, column: String },
    #[error("the list '{list}' has no item {id}")]
    NoItem { list: String, id: i64 },
    #[error("the recycle bin cannot restore item {id} of the list '{list}'; recycle it first")]
    NotRecycled { list: String, id: i64 },
    #[error("nobody signs in as '{0}'; use a user principal name or a role such as 'staff'")]
    NoPerson(String),
    #[error("{0} cannot be stored; give an object of text, numbers, booleans, nulls and ISO dates")]
    BadRow(serde_json::Value),
}

pub(crate) type Result<T, E = Error> = std::result::Result<T, E>;
