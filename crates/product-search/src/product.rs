//! A row of the list.

use serde::Serialize;

/// A product or service. Every field is plain text, whatever it looks like.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Product {
    #[serde(rename = "productName")]
    pub name: String,
    #[serde(rename = "productDescription")]
    pub description: String,
    /// More than one where the column allows several choices.
    pub revenue_type: Vec<String>,
    pub service_area: Vec<String>,
    /// The item's own page.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub url: Option<String>,
}
