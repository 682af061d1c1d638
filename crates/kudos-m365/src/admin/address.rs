//! From whatever an owner pastes to a site or a page.

use std::borrow::Cow;

use kudos_core::store::StoreError;
use percent_encoding::percent_decode_str;

use super::{SetupError, ownership};
use crate::http::encode;
use crate::rows::text;
use crate::site::Site;

/// Longer than any address that SharePoint gives out.
const LONGEST_ADDRESS: usize = 2048;
/// The folders at which a page's or a list's address leaves its site's.
const WITHIN_A_SITE: [&str; 7] =
    ["sitepages", "pages", "lists", "siteassets", "shared documents", "_layouts", "_api"];

/// The site that `typed` points into, with its title. `home` is any site of this tenant.
pub async fn locate(home: &Site, typed: &str) -> Result<(Site, String), SetupError> {
    let guess = home.sibling(&site_path(home.sibling("/").url(), typed)?);
    let web = match guess.get("web?$select=Title,ServerRelativeUrl").await {
        Ok(web) => web,
        Err(StoreError::NotFound) => return Err(SetupError::NoSite(guess.url().into())),
        Err(error) => return Err(ownership::shut_out(error)),
    };
    let path = web["ServerRelativeUrl"].as_str().filter(|path| path.starts_with('/'));
    Ok((path.map_or(guess, |path| home.sibling(path)), text(&web["Title"])))
}

/// The server-relative address of the site. The user's credentials go with every request, so
/// nothing outside `origin` is accepted.
pub fn site_path(origin: &str, typed: &str) -> Result<String, SetupError> {
    let decoded = segments(origin, typed)?;
    let segments: Vec<&str> = decoded.iter().map(AsRef::as_ref).collect();
    // "Copy link" gives `/:u:/r/` and then the path, or `/:u:/s/NAME/` and then a token.
    Ok(joined(match segments[..] {
        [kind, "r", ref path @ ..] if kind.starts_with(':') => up_to_content(path),
        [kind, "s", name, ..] if kind.starts_with(':') => return Ok(joined(&["sites", name])),
        [kind, "t", name, ..] if kind.starts_with(':') => return Ok(joined(&["teams", name])),
        _ => up_to_content(&segments),
    }))
}

/// The server-relative address of a page in `origin`, to which links can add a query.
pub fn page_path(origin: &str, typed: &str) -> Option<String> {
    let scheme = |address: &str| Some(address.trim().split_once("://")?.0.to_ascii_lowercase());
    let address = typed.split(['?', '#']).next()?;
    if scheme(address).is_some_and(|typed| Some(typed) != scheme(origin)) {
        return None;
    }
    let decoded = segments(origin, address).ok()?;
    let segments: Vec<&str> = decoded.iter().map(AsRef::as_ref).collect();
    let path = match segments[..] {
        [kind, "r", ref path @ ..] if kind.starts_with(':') => joined(path),
        // A sharing link's token says nothing of the page.
        [kind, ..] if kind.starts_with(':') => return None,
        _ => joined(&segments),
    };
    (path.len() <= LONGEST_ADDRESS).then_some(path)
}

fn joined(segments: &[&str]) -> String {
    format!("/{}", segments.iter().map(|segment| encode(segment)).collect::<Vec<_>>().join("/"))
}

/// The decoded parts of the path of an address in `origin`.
fn segments<'a>(origin: &str, typed: &'a str) -> Result<Vec<Cow<'a, str>>, SetupError> {
    let address = typed.trim().split(['?', '#']).next().unwrap_or_default();
    if address.is_empty() || address.len() > LONGEST_ADDRESS {
        return Err(SetupError::NotAnAddress);
    }
    let path = match without_scheme(address) {
        // Only what was typed without a scheme may lack a host.
        path if path == address && path.starts_with('/') => path,
        rest => {
            let (host, path) = rest.split_once('/').unwrap_or((rest, ""));
            if host.eq_ignore_ascii_case(without_scheme(origin)) {
                path
            } else if host.contains('.') && !host.contains(' ') {
                return Err(SetupError::OtherTenant(origin.into()));
            } else {
                return Err(SetupError::NotAnAddress);
            }
        }
    };

    let decode = |segment| percent_decode_str(segment).decode_utf8_lossy();
    let decoded: Vec<_> = path.split('/').filter(|part| !part.is_empty()).map(decode).collect();
    if decoded.iter().any(|part| matches!(&**part, "." | "..") || part.contains(['/', '\\'])) {
        return Err(SetupError::NotAnAddress);
    }
    Ok(decoded)
}

fn without_scheme(address: &str) -> &str {
    let rest = address.split_once("://").map(|(_, rest)| rest);
    rest.or(address.strip_prefix("//")).unwrap_or(address)
}

fn up_to_content<'a>(segments: &'a [&'a str]) -> &'a [&'a str] {
    let lower: Vec<_> = segments.iter().map(|segment| segment.to_lowercase()).collect();
    // A site may itself be called "Lists".
    let named =
        if matches!(lower.first().map(String::as_str), Some("sites" | "teams")) { 2 } else { 0 };
    let is_content = |place: &usize| {
        let is_library = lower.get(place + 1).is_some_and(|next| next == "forms");
        is_library || WITHIN_A_SITE.contains(&&*lower[*place]) || lower[*place].ends_with(".aspx")
    };
    &segments[..(named..segments.len()).find(is_content).unwrap_or(segments.len())]
}
