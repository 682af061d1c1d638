//! A row of the list.

use serde::Serialize;

use crate::Parameter;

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
    /// The cells of the other columns. They are searched, and never shown.
    #[serde(skip)]
    pub other: Vec<String>,
}

impl Product {
    /// Its values for one of [`Parameter::CHOICES`].
    pub(crate) fn choices(&self, parameter: Parameter) -> &[String] {
        match parameter {
            Parameter::RevenueType => &self.revenue_type,
            Parameter::ServiceArea => &self.service_area,
            Parameter::Name | Parameter::Description => &[],
        }
    }
}
