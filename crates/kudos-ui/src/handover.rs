//! What one wasm module passes to the next, so that the user notices no change.

use copilot_host::Host;
use kudos_core::draft::Draft;
use kudos_core::kudos::Member;
use serde::{Deserialize, Serialize};

/// The modules that are downloaded only when needed.
pub mod modules {
    pub const WALL: &str = "kudos-wall";
    pub const ADMIN: &str = "kudos-admin";
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Handover {
    /// The fingerprint of the tool arguments that the rest belongs to.
    pub arguments: String,
    pub draft: Option<Draft>,
    pub composing: bool,
    /// The owners' module is to open on "Check this tenant".
    pub checks_tenant: bool,
    pub colleague: Option<Colleague>,
    /// The wall's own state, which only the wall reads.
    pub wall: String,
}

/// The person whose kudos the user asked to see.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Colleague {
    pub id: u32,
    pub name: String,
    pub sign_in_name: String,
}

impl From<&Member> for Colleague {
    fn from(member: &Member) -> Self {
        Self {
            id: member.id.0,
            name: member.name.clone(),
            sign_in_name: member.sign_in_name().into(),
        }
    }
}

impl Handover {
    pub fn received(host: Host) -> Self {
        host.handover().and_then(|text| serde_json::from_str(&text).ok()).unwrap_or_default()
    }

    pub fn write(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }
}
