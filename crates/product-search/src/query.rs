//! What a caller asks for, in the terms that both fronts and both packages share.

/// The name of the message extension's command and of the MCP tool.
pub(crate) const COMMAND: &str = "productSearch";

/// What the command is for, as the model reads it.
pub(crate) const COMMAND_GUIDANCE: &str = "Finds the products and services that the company \
    offers, from its Products & Services list. Suits questions about what the company sells, which \
    offerings relate to a technology or topic, what an offering includes, and which offerings have \
    a given revenue type or service area. Every parameter is optional, and a product must match all \
    that are given. Results come best match first, each with its name, description, revenue type \
    and service area. Where no product has every word, the results are marked as the closest, and \
    each names the words that it lacks.";

/// The most results that either front returns at once.
pub(crate) const PAGE_SIZE: usize = 25;

const MAX_CHARACTERS: usize = 256;

/// One of the four things to search by, and the column that holds it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Parameter {
    Name,
    Description,
    RevenueType,
    ServiceArea,
}

impl Parameter {
    /// In the manifest's order. Teams shows only the first in its search box.
    pub const ALL: [Self; 4] =
        [Self::Name, Self::Description, Self::RevenueType, Self::ServiceArea];

    /// Those whose values come from a short list.
    pub(crate) const CHOICES: [Self; 2] = [Self::RevenueType, Self::ServiceArea];

    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|parameter| parameter.name().eq_ignore_ascii_case(name))
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Name => "productName",
            Self::Description => "productDescription",
            Self::RevenueType => "revenueType",
            Self::ServiceArea => "serviceArea",
        }
    }

    pub(crate) fn title(self) -> &'static str {
        match self {
            Self::Name => "Product name",
            Self::Description => "Product description",
            Self::RevenueType => "Revenue type",
            Self::ServiceArea => "Service area",
        }
    }

    /// For people.
    pub(crate) fn hint(self) -> &'static str {
        match self {
            Self::Name => "A product, service or topic, such as Power BI",
            Self::Description => "Words in the description, such as migration",
            Self::RevenueType => "How the product earns revenue, such as Subscription",
            Self::ServiceArea => "The part of the business that delivers it, such as Security",
        }
    }

    /// For the model.
    pub(crate) fn guidance(self) -> &'static str {
        match self {
            Self::Name => {
                "The name or code of a product or service, or the technology or topic that it relates \
                 to, as one to three keywords. Matches names first and the other columns second, so it \
                 suits any request for products related to or about something. For 'products related \
                 to PowerBI' the value is 'PowerBI'."
            }
            Self::Description => {
                "Keywords that must all appear in the product's description. Suits a request about \
                 what an offering includes or mentions. For 'Azure services that mention backup' \
                 the value is 'backup', and the product name is 'Azure'."
            }
            Self::RevenueType => {
                "How the product earns revenue, for example 'Subscription', 'Fixed price' or 'Time \
                 and materials'. One value, and only when the user names one."
            }
            Self::ServiceArea => {
                "The practice or part of the business that delivers the product, for example \
                 'Cloud', 'Security' or 'Modern Work'. One value, and only when the user names a \
                 service area."
            }
        }
    }
}

#[derive(Debug, thiserror::Error)]
#[error("{} is longer than {MAX_CHARACTERS} characters. Search for a few words instead.", .0.name())]
pub struct QueryTooLong(Parameter);

/// Filters that a product must all match. With none, every product does.
#[derive(Clone, Debug, Default)]
pub struct Query {
    filters: [Option<String>; 4],
}

impl Query {
    /// Missing, blank and `*` values are no filter.
    pub fn new<'a>(
        values: impl IntoIterator<Item = (Parameter, Option<&'a str>)>,
    ) -> Result<Self, QueryTooLong> {
        let mut query = Self::default();
        for (parameter, value) in values {
            let value = value.unwrap_or_default();
            if value.chars().nth(MAX_CHARACTERS).is_some() {
                return Err(QueryTooLong(parameter));
            }
            let text = value.trim_matches(|c: char| c == '*' || c.is_whitespace());
            if !text.is_empty() {
                query.filters[parameter as usize] = Some(text.to_owned());
            }
        }
        Ok(query)
    }

    pub(crate) fn filters(&self) -> impl Iterator<Item = (Parameter, &str)> {
        let pairs = Parameter::ALL.into_iter().zip(&self.filters);
        pairs.filter_map(|(parameter, text)| Some((parameter, text.as_deref()?)))
    }
}
