//! Makes a product of a row, by the file's header.

use url::Url;

use super::cell;
use super::columns::{self, ColumnNames, Heading, Places};
use super::item_page::item_page;
use super::limits::LINK_BYTES;
use super::problem::{Cause, Flaw};
use super::row::Row;
use crate::Product;

pub struct Layout<'a> {
    pub width: usize,
    pub places: Places,
    links: Links<'a>,
}

enum Links<'a> {
    None,
    InColumn(usize),
    ById { column: usize, list_url: &'a Url },
}

impl<'a> Layout<'a> {
    pub fn new(
        headings: &[Heading],
        names: &ColumnNames,
        list_url: Option<&'a Url>,
    ) -> Result<Self, Cause> {
        let places = names.locate(headings, |_| true)?;
        let links = match list_url {
            Some(list_url) => {
                let column = columns::find(headings, &["ID"])?.ok_or(Cause::NoIds)?;
                Links::ById { column, list_url }
            }
            None => columns::find(headings, &["Link", "URL"])?.map_or(Links::None, Links::InColumn),
        };
        Ok(Self { width: headings.len(), places, links })
    }

    /// The product, and what was wrong with its link.
    pub fn product(&self, row: &Row) -> Result<(Product, Option<Flaw>), Flaw> {
        let [name, description, revenue_type, service_area] =
            self.places.main.map(|place| place.map_or("", |place| row.cell(place)));
        let name = cell::text(name);
        if name.is_empty() {
            return Err(Flaw::Nameless);
        }
        let url = match self.links {
            Links::InColumn(column) if !row.cell(column).is_empty() => {
                web_address(row.cell(column)).map(Some)
            }
            Links::ById { column, list_url } if !row.cell(column).is_empty() => {
                Ok(Some(item_page(list_url, row.cell(column))))
            }
            _ => Ok(None),
        };
        let product = Product {
            name,
            description: cell::text(description),
            revenue_type: cell::choices(revenue_type),
            service_area: cell::choices(service_area),
            url: url.clone().unwrap_or_default(),
            other: self.places.other.iter().filter_map(|&at| cell::other(row.cell(at))).collect(),
        };
        Ok((product, url.err()))
    }
}

fn web_address(cell: &str) -> Result<String, Flaw> {
    // SharePoint writes a hyperlink column as "address, label".
    let address = cell.split_once(", ").map_or(cell, |(address, _)| address);
    Url::parse(address)
        .ok()
        .filter(|url| matches!(url.scheme(), "http" | "https") && url.as_str().len() <= LINK_BYTES)
        .map(String::from)
        .ok_or_else(|| Flaw::Link(cell::excerpt(cell)))
}
