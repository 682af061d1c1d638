//! From whatever an owner pastes to a site, and from a site to the tenant property.

use percent_encoding::percent_decode_str;

use super::{SetupError, found, rights};
use crate::http::encode;
use crate::lists::SITE_PROPERTY;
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
    let web = match found(guess.get("web?$select=Title,ServerRelativeUrl").await) {
        Ok(web) => web.ok_or_else(|| SetupError::NoSite(guess.url().into()))?,
        Err(error) => return Err(rights::shut_out(error)),
    };
    let path = web["ServerRelativeUrl"].as_str().filter(|path| path.starts_with('/'));
    Ok((path.map_or(guess, |path| home.sibling(path)), text(&web["Title"])))
}

/// The server-relative address of the site. The user's credentials go with every request, so
/// nothing outside `origin` is accepted.
pub fn site_path(origin: &str, typed: &str) -> Result<String, SetupError> {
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
    let segments: Vec<&str> = decoded.iter().map(AsRef::as_ref).collect();
    if segments
        .iter()
        .any(|segment| matches!(*segment, "." | "..") || segment.contains(['/', '\\']))
    {
        return Err(SetupError::NotAnAddress);
    }
    // "Copy link" gives `/:u:/r/` and then the path, or `/:u:/s/NAME/` and then a token.
    let segments = match segments[..] {
        [kind, "r", ref path @ ..] if kind.starts_with(':') => up_to_content(path),
        [kind, "s", name, ..] if kind.starts_with(':') => &["sites", name],
        [kind, "t", name, ..] if kind.starts_with(':') => &["teams", name],
        _ => up_to_content(&segments),
    };
    Ok(format!("/{}", segments.iter().map(|segment| encode(segment)).collect::<Vec<_>>().join("/")))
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

/// The address of the tenant's app catalog, which holds the tenant properties, if it can be found.
pub async fn app_catalog(site: &Site) -> Option<String> {
    let settings = site.get("SP_TenantSettings_Current").await.ok()?;
    settings["CorporateCatalogUrl"].as_str().map(str::to_owned)
}

/// The line for the SharePoint Online Management Shell that points every card at `site_url`.
pub fn property_command(app_catalog: &str, site_url: &str) -> String {
    format!(
        "Set-SPOStorageEntity -Site {} -Key '{SITE_PROPERTY}' -Value {} \
         -Description 'The site that holds the kudos' -Comments 'Kudos Wall'",
        powershell_text(app_catalog),
        powershell_text(site_url),
    )
}

/// PowerShell ends a string at a curly quote too.
fn powershell_text(text: &str) -> String {
    let mut quoted = String::from('\'');
    for letter in text.chars() {
        let is_quote = matches!(letter, '\'' | '‘' | '’' | '‚' | '‛');
        quoted.extend(std::iter::repeat_n(letter, if is_quote { 2 } else { 1 }));
    }
    quoted + "'"
}
