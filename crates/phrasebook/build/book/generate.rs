//! Writes checked languages as Rust. `src/phrase.rs` reads the strings that this joins.

use std::collections::BTreeMap;

use super::{CULTURE, Locale, Message, NAME, WINDOWS_LOCALE, constant};

/// `locales` begins with English.
pub fn source(locales: &[Locale]) -> String {
    let mut modules = BTreeMap::<&str, String>::new();
    for (id, english) in &locales[0].messages {
        let Some((module, name)) = constant(id) else { continue };
        let texts: Vec<_> = locales.iter().map(|locale| joined(&locale.messages[id])).collect();
        let phrase = format!("crate::Phrase({:?})", texts.join("\0"));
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
