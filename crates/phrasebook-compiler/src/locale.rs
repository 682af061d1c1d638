//! One language's messages, and what their ids mean.

use std::collections::BTreeMap;

use super::message::Message;

// These messages describe the language, and become no phrases.
pub const NAME: &str = "language-name";
pub const CULTURE: &str = "language-culture";
pub const WINDOWS_LOCALE: &str = "language-windows-locale";

/// One language's file.
pub struct Locale {
    pub tag: String,
    pub messages: BTreeMap<String, Message>,
}

impl Locale {
    /// The text of a message that has no plural. Empty if there is none.
    pub fn text(&self, id: &str) -> &str {
        self.messages.get(id).map_or("", |message| &message.default.text)
    }

    pub fn fault(&self, id: &str, cause: &str) -> String {
        format!("locales/{}.ftl: {id}: {cause}", self.tag)
    }
}

/// `compose-send-again` is `SEND_AGAIN` in `compose`. The language's own description has no constant.
pub fn constant(id: &str) -> Option<(&str, String)> {
    let (module, name) = id.split_once('-')?;
    (module != "language").then(|| (module, name.replace('-', "_").to_uppercase()))
}
