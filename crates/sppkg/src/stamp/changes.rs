//! What an organisation asks to have stamped.

use super::site::Site;
use super::values::{Link, Name};

/// What to change. Whatever is `None` stays as it is.
#[derive(Clone, Debug, Default)]
pub struct Stamp {
    pub name: Option<Name>,
    pub website: Option<Link>,
    pub privacy: Option<Link>,
    pub terms: Option<Link>,
    pub site: Option<Site>,
}
