//! A name and a link that Teams accepts.

use std::str::FromStr;

use url::Url;

/// Why a name, a link or a site was refused.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadValue {
    #[error("it is empty")]
    Empty,
    #[error("it has {length} characters, and Teams allows {limit}")]
    TooLong { length: usize, limit: usize },
    #[error("it holds a line break or another character that cannot be shown")]
    Unprintable,
    #[error("it is not an https address, such as https://www.contoso.com/privacy")]
    NotALink,
    #[error(
        "it is not a site's address. Give one such as https://contoso.sharepoint.com/sites/kudos, or /sites/kudos"
    )]
    NotASite,
    #[error("it names no site. For the root site, give its full address")]
    NoSiteInPath,
    #[error("it is a sharing link that does not name its site. Copy the browser's address instead")]
    SharingLink,
}

/// The organisation's name.
#[derive(Clone, Debug)]
pub struct Name(pub(super) String);

impl Name {
    pub(crate) const LONGEST: usize = 32;
}

impl FromStr for Name {
    type Err = BadValue;

    fn from_str(text: &str) -> Result<Self, BadValue> {
        Ok(Self(one_line(text, Self::LONGEST)?.to_owned()))
    }
}

/// An `https` address, kept as it was typed.
#[derive(Clone, Debug)]
pub struct Link(pub(super) String);

impl Link {
    const LONGEST: usize = 2048;
}

impl FromStr for Link {
    type Err = BadValue;

    fn from_str(text: &str) -> Result<Self, BadValue> {
        let link = one_line(text, Self::LONGEST)?;
        let is_sound = !link.contains(char::is_whitespace)
            && web_address(link).is_some_and(|url| url.scheme() == "https");
        is_sound.then(|| Self(link.to_owned())).ok_or(BadValue::NotALink)
    }
}

/// Stricter than a browser, which would mend missing, spare or backward slashes by guessing.
pub(super) fn web_address(text: &str) -> Option<Url> {
    let url = Url::parse(text).ok()?;
    let rest = text.get(url.scheme().len()..)?.strip_prefix("://")?;
    let has_login = !url.username().is_empty() || url.password().is_some();
    (!rest.starts_with('/') && !text.contains('\\') && !has_login).then_some(url)
}

fn one_line(text: &str, limit: usize) -> Result<&str, BadValue> {
    let text = text.trim();
    // XML cannot hold the last two.
    let is_unprintable =
        |c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}' | '\u{fffe}' | '\u{ffff}');
    match text.chars().count() {
        0 => Err(BadValue::Empty),
        length if length > limit => Err(BadValue::TooLong { length, limit }),
        _ if text.contains(is_unprintable) => Err(BadValue::Unprintable),
        _ => Ok(text),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_one_line_of_at_most_32_characters() {
        let name = |text: &str| text.parse::<Name>().map(|name| name.0);
        assert_eq!(name(&format!(" {} ", "ü".repeat(32))), Ok("ü".repeat(32)));
        assert_eq!(name(&"ü".repeat(33)), Err(BadValue::TooLong { length: 33, limit: 32 }));
        assert_eq!(name(" "), Err(BadValue::Empty));
        assert_eq!(name("A\nB"), Err(BadValue::Unprintable));
        assert_eq!(name("A\u{ffff}"), Err(BadValue::Unprintable));
    }

    #[test]
    fn a_link_is_a_whole_https_address() {
        let link = |text: &str| text.parse::<Link>().map(|link| link.0);
        assert_eq!(link("HTTPS://a.example?b=1&c#d").unwrap(), "HTTPS://a.example?b=1&c#d");
        for text in [
            "http://a.example",
            "a.example",
            "https://",
            "https:a.example",
            "https:///privacy",
            "https://a.example/two words",
            "https://me:secret@a.example",
            "mailto:legal@a.example",
        ] {
            assert_eq!(link(text), Err(BadValue::NotALink), "{text}");
        }
        let long = format!("https://a.example/{}", "x".repeat(2048));
        assert!(matches!(link(&long), Err(BadValue::TooLong { limit: 2048, .. })));
    }
}
