//! From whatever an owner pastes to a SharePoint site, with no tenant to ask.

use std::fmt;
use std::str::FromStr;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use super::values::{BadValue, web_address};

const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b'.').remove(b'~');
/// The folders under which a tenant's sites lie.
const MANAGED_PATHS: [&str; 2] = ["sites", "teams"];
/// The folders at which a page's or a list's address leaves its site's.
const WITHIN_A_SITE: [&str; 7] =
    ["sitepages", "pages", "lists", "siteassets", "shared documents", "_layouts", "_api"];

/// A site's address, or its path from the tenant's root. It is percent-encoded, and ends in no slash.
#[derive(Clone, Debug)]
pub struct Site(String);

impl fmt::Display for Site {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

impl FromStr for Site {
    type Err = BadValue;

    fn from_str(text: &str) -> Result<Self, BadValue> {
        let address = text.trim().split(['?', '#']).next().unwrap_or_default();
        let (origin, path) = split_origin(address).ok_or(BadValue::NotASite)?;
        let segments: Option<Vec<_>> =
            path.split('/').filter(|segment| !segment.is_empty()).map(decode).collect();
        let segments = segments.ok_or(BadValue::NotASite)?;
        let segments: Vec<&str> = segments.iter().map(String::as_str).collect();

        // "Copy link" gives `/:u:/r/` and then the path, or `/:u:/s/NAME/` and then a token.
        let site = match segments[..] {
            [kind, "r", ref path @ ..] if kind.starts_with(':') => up_to_content(path),
            [kind, "s", name, ..] if kind.starts_with(':') => &["sites", name],
            [kind, "t", name, ..] if kind.starts_with(':') => &["teams", name],
            [kind, ..] if kind.starts_with(':') => return Err(BadValue::SharingLink),
            _ => up_to_content(&segments),
        };
        match site {
            [] if origin.is_empty() => return Err(BadValue::NoSiteInPath),
            [only] if is_managed_path(only) => return Err(BadValue::NotASite),
            _ => {}
        }
        let path = site.iter().map(|segment| format!("/{}", utf8_percent_encode(segment, ESCAPED)));
        Ok(Self(origin + &path.collect::<String>()))
    }
}

/// The origin, which is empty for a bare path, and the path.
fn split_origin(address: &str) -> Option<(String, &str)> {
    if address.starts_with('/') && !address.starts_with("//") {
        return Some((String::new(), address));
    }
    let (scheme, rest) = address.split_once("://").unwrap_or(("https", address));
    let (authority, path) = rest.split_once('/').unwrap_or((rest, ""));
    let url = web_address(&format!("{scheme}://{authority}"))?;
    let host = url.host_str()?;
    let is_label = |label: &str| {
        !label.is_empty() && label.chars().all(|c| c.is_ascii_alphanumeric() || c == '-')
    };
    let is_sound = match url.scheme() {
        "https" => host.contains('.') && host.split('.').all(is_label),
        // The workbench's local tenant.
        "http" => matches!(host, "127.0.0.1" | "localhost"),
        _ => false,
    };
    is_sound.then(|| (url.origin().ascii_serialization(), path))
}

fn decode(segment: &str) -> Option<String> {
    let name = percent_decode_str(segment).decode_utf8().ok()?;
    let is_odd = matches!(&*name, "." | "..")
        || name.contains(|c: char| c.is_control() || c == '/' || c == '\\');
    (!is_odd).then(|| name.into_owned())
}

fn is_managed_path(segment: &str) -> bool {
    MANAGED_PATHS.contains(&segment.to_lowercase().as_str())
}

fn up_to_content<'a>(segments: &'a [&'a str]) -> &'a [&'a str] {
    let lower: Vec<_> = segments.iter().map(|segment| segment.to_lowercase()).collect();
    // A site may itself be called "Lists".
    let named = if segments.first().is_some_and(|first| is_managed_path(first)) { 2 } else { 0 };
    let is_content = |place: &usize| {
        let is_library = lower.get(place + 1).is_some_and(|next| next == "forms");
        is_library || WITHIN_A_SITE.contains(&&*lower[*place]) || lower[*place].ends_with(".aspx")
    };
    &segments[..(named..segments.len()).find(is_content).unwrap_or(segments.len())]
}

#[cfg(test)]
mod tests {
    use super::*;

    fn site(text: &str) -> Result<String, BadValue> {
        text.parse::<Site>().map(|site| site.to_string())
    }

    #[test]
    fn any_address_within_a_site_gives_the_site() {
        let origin = "https://contoso.sharepoint.com";
        for (typed, path) in [
            ("/sites/kudos/ ", "/sites/kudos"),
            ("/sites/kudos?web=1#top", "/sites/kudos"),
            ("/sites/kudos/SitePages/Home.aspx", "/sites/kudos"),
            ("/sites/kudos/Lists/KudosWall/AllItems.aspx?id=/a/b", "/sites/kudos"),
            ("/sites/kudos/Freigegebene%20Dokumente/Forms/AllItems.aspx", "/sites/kudos"),
            ("/sites/kudos/_layouts/15/settings.aspx", "/sites/kudos"),
            ("/teams/hr/kudos/default.aspx", "/teams/hr/kudos"),
            ("/sites/Lists/Lists/A", "/sites/Lists"),
            ("/:u:/r/sites/kudos/SitePages/Home.aspx?csf=1", "/sites/kudos"),
            ("/:u:/s/kudos/EaBc", "/sites/kudos"),
            ("/sites/Grüße%20&\"*/", "/sites/Gr%C3%BC%C3%9Fe%20%26%22%2A"),
        ] {
            assert_eq!(site(typed).as_deref(), Ok(path));
            assert_eq!(site(&format!("{origin}{typed}")), Ok(format!("{origin}{path}")));
        }
        assert_eq!(site("Contoso.SharePoint.com/SitePages/Home.aspx").as_deref(), Ok(origin));
        let local = "http://127.0.0.1:4320/sites/kudos";
        assert_eq!(site(local).as_deref(), Ok(local));
    }

    #[test]
    fn anything_else_is_refused() {
        for text in [
            "",
            "kudos",
            "sites/kudos",
            "/sites/",
            "https://",
            "https:///sites/kudos",
            "//contoso.sharepoint.com/sites/kudos",
            "http://contoso.sharepoint.com/sites/kudos",
            "https://me@contoso.sharepoint.com/sites/kudos",
            "https://con\"toso.sharepoint.com",
            "C:/Program Files/Git/sites/kudos",
            "/sites/kudos/%2e%2e/hr",
            "/sites\\kudos",
        ] {
            assert_eq!(site(text), Err(BadValue::NotASite), "{text}");
        }
        assert_eq!(site("/"), Err(BadValue::NoSiteInPath));
        assert_eq!(site("https://contoso.sharepoint.com/:u:/g/EaBc"), Err(BadValue::SharingLink));
    }
}
