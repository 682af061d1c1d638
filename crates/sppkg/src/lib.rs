//! SharePoint Framework packages (`.sppkg`) that hold Copilot components: writing them, reading
//! and stamping anybody's, and checking for the faults that a tenant accepts without a word.

mod agent;
mod archive;
mod check;
mod component;
mod package;
mod part_error;
mod relationships;
pub mod stamp;
#[cfg(feature = "tool-schema")]
pub mod tool_schema;
pub mod write;

pub use agent::{Agent, AgentTool, AppDocument, DocumentKind};
pub use archive::ReadError;
pub use check::{Finding, Severity, check, check_unlisted_scripts};
pub use component::{Component, ComponentKind, Tool};
pub use package::Package;
pub use part_error::PartError;
