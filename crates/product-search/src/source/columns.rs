//! Finds the four columns among a file's headers or a list's columns.

use crate::Parameter;
use crate::search::words::key_of;

/// The operator's names for the columns, where the usual ones do not fit.
#[derive(Clone, Debug, Default, clap::Args)]
#[command(next_help_heading = "Columns (display or internal names)")]
pub struct ColumnNames {
    /// Holds the product's name [default: Product Name, Title, Name or Product]
    #[arg(long, value_name = "NAME", env = "PRODUCT_SEARCH_NAME_COLUMN")]
    pub name_column: Option<String>,
    /// Holds its description [default: Product Description or Description]
    #[arg(long, value_name = "NAME", env = "PRODUCT_SEARCH_DESCRIPTION_COLUMN")]
    pub description_column: Option<String>,
    /// Holds its revenue type [default: Revenue Type]
    #[arg(long, value_name = "NAME", env = "PRODUCT_SEARCH_REVENUE_TYPE_COLUMN")]
    pub revenue_type_column: Option<String>,
    /// Holds its service area [default: Service Area]
    #[arg(long, value_name = "NAME", env = "PRODUCT_SEARCH_SERVICE_AREA_COLUMN")]
    pub service_area_column: Option<String>,
}

#[derive(Debug, thiserror::Error)]
pub enum ColumnError {
    #[error(
        "no column is called {wanted:?}. Name the right one with {option}. The columns are {present:?}."
    )]
    Missing { wanted: String, option: &'static str, present: Vec<String> },
    #[error("two columns are called {0:?}. Rename or remove one.")]
    Ambiguous(String),
}

/// A column's names, as people see it and as SharePoint stores it.
pub(super) struct Heading<'a> {
    pub display: &'a str,
    pub internal: &'a str,
}

impl ColumnNames {
    /// The place of each [`Parameter`]'s column among `headings`.
    pub(super) fn locate(&self, headings: &[Heading]) -> Result<[usize; 4], ColumnError> {
        let mut places = [0; 4];
        for parameter in Parameter::ALL {
            let (names, option) = self.candidates(parameter);
            places[parameter as usize] = find(headings, &names)?.ok_or_else(|| {
                let present = headings.iter().map(|heading| heading.display.to_owned()).collect();
                ColumnError::Missing { wanted: names[0].to_owned(), option, present }
            })?;
        }
        Ok(places)
    }

    /// How many of the four columns are among `headings`.
    pub(super) fn count_in(&self, headings: &[Heading]) -> usize {
        let found = Parameter::ALL.map(|parameter| find(headings, &self.candidates(parameter).0));
        found.iter().filter(|place| !matches!(place, Ok(None))).count()
    }

    fn candidates(&self, parameter: Parameter) -> (Vec<&str>, &'static str) {
        let (chosen, usual, option): (_, &[&str], _) = match parameter {
            Parameter::Name => {
                (&self.name_column, &["Product Name", "Title", "Name", "Product"], "--name-column")
            }
            Parameter::Description => (
                &self.description_column,
                &["Product Description", "Description"],
                "--description-column",
            ),
            Parameter::RevenueType => {
                (&self.revenue_type_column, &["Revenue Type"], "--revenue-type-column")
            }
            Parameter::ServiceArea => {
                (&self.service_area_column, &["Service Area"], "--service-area-column")
            }
        };
        (chosen.as_deref().map_or_else(|| usual.to_vec(), |name| vec![name]), option)
    }
}

/// The column with the earliest of `names` that any has, ignoring case, spacing and punctuation.
pub(super) fn find(headings: &[Heading], names: &[&str]) -> Result<Option<usize>, ColumnError> {
    let plain = |name: &str| key_of(&name.replace("_x0020_", " "));
    for name in names {
        let wanted = plain(name);
        // A renamed column keeps its first internal name, which may be another's display name.
        for by_display in [true, false] {
            let mut places = headings.iter().enumerate().filter_map(|(place, heading)| {
                let name = if by_display { heading.display } else { heading.internal };
                (plain(name) == wanted).then_some(place)
            });
            match (places.next(), places.next()) {
                (Some(place), None) => return Ok(Some(place)),
                (Some(_), Some(_)) => return Err(ColumnError::Ambiguous((*name).to_owned())),
                (None, _) => {}
            }
        }
    }
    Ok(None)
}
