//! Writes checked languages as Rust, and as translations. `phrasebook` reads the strings that this joins.

use std::collections::BTreeMap;

use super::locale::{CULTURE, Locale, NAME, WINDOWS_LOCALE, constant};
use super::message::Message;

/// Begins each phrase's constant, before its number.
const MARK: char = '#';
/// The groups that are read in all languages at once, whichever is the user's.
const NEVER_DOWNLOADED: [&str; 3] = ["addressing", "spelling", "starting"];

/// What a phrase's constant holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Holding {
    EveryLanguage,
    /// The user's language is downloaded.
    English,
}

/// `locales` begins with English.
pub fn source(locales: &[Locale], holding: Holding) -> String {
    let mut modules = BTreeMap::<&str, String>::new();
    for (number, (id, english)) in locales[0].messages.iter().enumerate() {
        let Some((module, name)) = constant(id) else { continue };
        let held =
            if holding == Holding::English && is_downloaded(id) { &locales[..1] } else { locales };
        let phrase = format!("crate::Phrase({:?})", numbered(number, id, held));
        let (kind, value) = match english.is_plural() {
            true => ("Plural", format!("crate::Plural({phrase})")),
            false => ("Phrase", phrase),
        };
        let doc = english.default.text.replace(['\n', '\t'], " ");
        modules.entry(module).or_default().push_str(&format!(
            "    #[doc = {doc:?}]\n    pub const {name}: crate::{kind} = {value};\n"
        ));
    }
    let modules = modules.iter().map(|(name, items)| format!("\npub mod {name} {{\n{items}}}\n"));
    language_type(locales) + &modules.collect::<String>()
}

/// Each has the text of every phrase in order, with NUL between. Those that `data` lacks are empty.
pub fn translations<'a>(locales: &'a [Locale], data: &[u8]) -> BTreeMap<&'a str, String> {
    let (english, others) = locales.split_at(1);
    let data = String::from_utf8_lossy(data);
    let marked: Vec<_> = data.match_indices(MARK).map(|(place, _)| &data[place..]).collect();
    let needed = english[0].messages.keys().enumerate().map(|(number, id)| {
        let phrase = numbered(number, id, english);
        (is_downloaded(id) && marked.iter().any(|rest| rest.starts_with(&phrase))).then_some(id)
    });
    let needed: Vec<_> = needed.collect();
    let translation = |locale: &Locale| {
        let text =
            |id: &Option<&String>| id.map(|id| joined(&locale.messages[id])).unwrap_or_default();
        needed.iter().map(text).collect::<Vec<_>>().join("\0")
    };
    others.iter().map(|locale| (locale.tag.as_str(), translation(locale))).collect()
}

fn is_downloaded(id: &str) -> bool {
    constant(id).is_some_and(|(group, _)| !NEVER_DOWNLOADED.contains(&group))
}

fn numbered(number: usize, id: &str, locales: &[Locale]) -> String {
    let texts: Vec<_> = locales.iter().map(|locale| joined(&locale.messages[id])).collect();
    format!("{MARK}{number}\0{}", texts.join("\0"))
}

fn joined(message: &Message) -> String {
    let default = &message.default.text;
    let others = message.forms.iter().filter(|(_, form)| form.text != *default);
    let pairs = others.map(|(category, form)| format!("{category}\u{1}{}\u{1}", form.text));
    pairs.collect::<String>() + default
}

fn language_type(locales: &[Locale]) -> String {
    let each = |write: &dyn Fn(&Locale) -> String| {
        locales.iter().map(write).collect::<Vec<_>>().join(", ")
    };
    let arms = |value: &dyn Fn(&Locale) -> String| {
        each(&|locale| format!("Self::{} => {}", locale.text(NAME), value(locale)))
    };
    let count = locales.len();
    let variants = each(&|locale| locale.text(NAME).into());
    let all = each(&|locale| format!("Self::{}", locale.text(NAME)));
    let tags = arms(&|locale| format!("{:?}", locale.tag));
    let cultures = arms(&|locale| format!("{:?}", locale.text(CULTURE)));
    let numbers = arms(&|locale| locale.text(WINDOWS_LOCALE).into());
    format!(
        "/// A language that the interface is written in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {{ #[default] {variants} }}

impl Language {{
    /// In the order that a phrase holds its texts.
    pub const ALL: [Self; {count}] = [{all}];

    pub const fn tag(self) -> &'static str {{
        match self {{ {tags} }}
    }}

    /// SharePoint's name for the language, such as `de-DE`.
    pub const fn culture(self) -> &'static str {{
        match self {{ {cultures} }}
    }}

    /// SharePoint's number for the language, such as 1031.
    pub const fn windows_locale(self) -> u32 {{
        match self {{ {numbers} }}
    }}
}}
"
    )
}
