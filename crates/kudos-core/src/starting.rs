//! The values and departments of a new wall.

use phrasebook::{Language, Phrase, starting as text};

use crate::company_value::{CompanyValue, Translation};
use crate::order::in_order_of;
use crate::team::Team;

/// Each one's key, artwork, name and description.
const VALUES: [(&str, &str, Phrase, Phrase); 4] = [
    ("teamwork", "people", text::TEAMWORK, text::TEAMWORK_MEANING),
    ("client-impact", "target", text::CLIENT_IMPACT, text::CLIENT_IMPACT_MEANING),
    ("innovation", "lightbulb", text::INNOVATION, text::INNOVATION_MEANING),
    ("extra-mile", "rocket", text::EXTRA_MILE, text::EXTRA_MILE_MEANING),
];

/// Their main words are in `language`, and they carry every other.
pub fn values(language: Language) -> Vec<CompanyValue> {
    let value = |(key, icon, label, description): (&str, &str, Phrase, Phrase)| {
        let others = Language::ALL.into_iter().filter(|other| *other != language);
        let translations = others.map(|other| Translation {
            tag: other.tag().into(),
            label: label.text(other).into(),
            description: description.text(other).into(),
        });
        CompanyValue {
            key: key.into(),
            label: label.text(language).into(),
            icon: icon.into(),
            description: description.text(language).into(),
            translations: in_order_of(translations, |words| words.tag.clone()),
            ..CompanyValue::default()
        }
    };
    VALUES.map(value).into()
}

/// Their keys are the same in every language, so any owner can finish another's set-up.
pub fn departments(language: Language) -> Vec<Team> {
    let names = |language| text::DEPARTMENTS.text(language).split(',').map(str::trim);
    let team = |(english, own): (&str, &str)| Team { label: own.into(), ..Team::new(english) };
    names(Language::English).zip(names(language)).map(team).collect()
}
