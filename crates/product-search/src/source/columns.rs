//! Finds the columns to search among a file's headers or a list's columns.

use crate::Parameter;
use crate::search::words::key_of;

/// The operator's names for the columns, where the usual ones do not fit.
#[derive(Clone, Debug, Default, clap::Args)]
#[command(next_help_heading = "Columns (display or internal names)")]
pub struct ColumnNames {
    /// Holds the product's name [default: Product Name, Title, Name, Product and the like]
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
    /// The further columns that a product name is looked for in, or `none` [default: all but ID]
    #[arg(long, value_name = "A,B", value_delimiter = ',', env = "PRODUCT_SEARCH_OTHER_COLUMNS")]
    pub other_columns: Option<Vec<String>>,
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

/// Where each column is among the headings.
pub(super) struct Places {
    /// By [`Parameter`]. The name's is always there.
    pub main: [Option<usize>; 4],
    pub other: Vec<usize>,
}

impl Places {
    pub fn absent(&self) -> Vec<Parameter> {
        Parameter::ALL.into_iter().filter(|&one| self.main[one as usize].is_none()).collect()
    }
}

impl ColumnNames {
    /// Only the name's column must exist, and any that the operator names. Unless they name the
    /// other columns, those are the rest whose place `is_searchable`.
    pub(super) fn locate(
        &self,
        headings: &[Heading],
        is_searchable: impl Fn(usize) -> bool,
    ) -> Result<Places, ColumnError> {
        let missing = |wanted: &str, option| {
            let present = headings.iter().map(|heading| heading.display.to_owned()).collect();
            ColumnError::Missing { wanted: wanted.to_owned(), option, present }
        };
        let mut main = [None; 4];
        for parameter in Parameter::ALL {
            let names = self.candidates(parameter);
            let place = find(headings, &names)?;
            if place.is_none() && (parameter == Parameter::Name || self.chosen(parameter).is_some())
            {
                return Err(missing(names[0], option_for(parameter)));
            }
            main[parameter as usize] = place;
        }
        let mut other: Vec<_> = match self.other_columns.as_deref() {
            Some([only]) if only.eq_ignore_ascii_case("none") => Vec::new(),
            Some(names) => names
                .iter()
                .map(|name| {
                    find(headings, &[name])?.ok_or_else(|| missing(name, "--other-columns"))
                })
                .collect::<Result<_, _>>()?,
            None => (0..headings.len())
                .filter(|&place| is_searchable(place) && key_of(headings[place].display) != "id")
                .collect(),
        };
        other.retain(|&place| !main.contains(&Some(place)));
        Ok(Places { main, other })
    }

    /// Whether each [`Parameter`]'s column is among `headings`.
    pub(super) fn present_in(&self, headings: &[Heading]) -> [bool; 4] {
        Parameter::ALL.map(|one| !matches!(find(headings, &self.candidates(one)), Ok(None)))
    }

    fn chosen(&self, parameter: Parameter) -> Option<&str> {
        match parameter {
            Parameter::Name => self.name_column.as_deref(),
            Parameter::Description => self.description_column.as_deref(),
            Parameter::RevenueType => self.revenue_type_column.as_deref(),
            Parameter::ServiceArea => self.service_area_column.as_deref(),
        }
    }

    fn candidates(&self, parameter: Parameter) -> Vec<&str> {
        let usual: &[&str] = match parameter {
            Parameter::Name => &[
                "Product Name",
                "Title",
                "Name",
                "Product",
                "Product Title",
                "Service Name",
                "Item Name",
                "Service",
            ],
            Parameter::Description => &["Product Description", "Description"],
            Parameter::RevenueType => &["Revenue Type"],
            Parameter::ServiceArea => &["Service Area"],
        };
        self.chosen(parameter).map_or_else(|| usual.to_vec(), |name| vec![name])
    }
}

fn option_for(parameter: Parameter) -> &'static str {
    match parameter {
        Parameter::Name => "--name-column",
        Parameter::Description => "--description-column",
        Parameter::RevenueType => "--revenue-type-column",
        Parameter::ServiceArea => "--service-area-column",
    }
}

pub(super) fn log_absent(absent: &[Parameter]) {
    for &parameter in absent {
        let (column, option) = (parameter.title().to_lowercase(), option_for(parameter));
        tracing::info!(
            "There is no {column} column. If it has another name, give that with {option}."
        );
    }
}

/// The column with the earliest of `names` that any has, ignoring case, spacing and punctuation.
pub(super) fn find(headings: &[Heading], names: &[&str]) -> Result<Option<usize>, ColumnError> {
    let plain = |name: &str| key_of(&name.replace("_x0020_", " "));
    let keys = headings.iter().map(|heading| [heading.display, heading.internal].map(plain));
    let keys: Vec<_> = keys.collect();
    for name in names {
        let wanted = plain(name);
        // A renamed column keeps its first internal name, which may be another's display name.
        for display_then_internal in [0, 1] {
            let mut places =
                (0..keys.len()).filter(|&at| keys[at][display_then_internal] == wanted);
            match (places.next(), places.next()) {
                (Some(place), None) => return Ok(Some(place)),
                (Some(_), Some(_)) => return Err(ColumnError::Ambiguous((*name).to_owned())),
                (None, _) => {}
            }
        }
    }
    Ok(None)
}
