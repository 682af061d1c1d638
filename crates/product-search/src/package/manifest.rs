//! What the two packages have in common.

use super::options::Options;
use serde_json::{Value, json};
use uuid::Uuid;

/// A short title and the prompt itself.
pub const SAMPLE_PROMPTS: [(&str, &str); 5] = [
    ("By topic", "Show me all the products related to PowerBI"),
    ("By service area", "Which products do we offer in the Security service area?"),
    ("By revenue type", "List our products with the Subscription revenue type"),
    ("By what it includes", "Find Azure products whose description mentions migration"),
    ("Combined", "Which fixed price products do we have in the Cloud service area?"),
];

pub const SUMMARY: &str =
    "Find the company's products and services by name, topic or service area.";

pub const DESCRIPTION: &str = "Searches the company's Products & Services list. Finds an offering by \
    its name, a technology or topic, words in its description, its revenue type or its service \
    area, even when a word is half typed or misspelt. Each result shows what the offering includes \
    and links to its item in the list.";

pub type Documents = Vec<(&'static str, Value)>;

/// What the two apps' manifests have in common.
pub fn manifest(options: &Options, id: Uuid, name: &str) -> Value {
    let about = options.about_url.as_ref().unwrap_or(&options.base_url);
    json!({
        "$schema": "https://developer.microsoft.com/json-schemas/teams/v1.29/MicrosoftTeams.schema.json",
        "manifestVersion": "1.29",
        "version": options.app_version,
        "id": id,
        "developer": {
            "name": options.publisher,
            "websiteUrl": about,
            "privacyUrl": about,
            "termsOfUseUrl": about,
        },
        "icons": { "color": "color.png", "outline": "outline.png" },
        "accentColor": "#0F6CBD",
        "name": { "short": name, "full": format!("{name} for the Products & Services list") },
        "description": { "short": SUMMARY, "full": DESCRIPTION },
        "permissions": ["identity"],
        "validDomains": [options.base_url.host_str()],
    })
}
