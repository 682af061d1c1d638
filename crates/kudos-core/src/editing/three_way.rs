//! Laying one owner's change over another's.

use crate::company_value::Translation;
use crate::programme::{CompanyValue, Team};

pub trait ThreeWay: Clone + PartialEq {
    /// Empty while it is new.
    fn key(&self) -> &str;

    /// `theirs`, with the fields in which `ours` differs from `before`.
    fn merged(before: &Self, ours: &Self, theirs: &Self) -> Self;

    fn among<'a>(all: &'a [Self], key: &str) -> Option<&'a Self> {
        all.iter().find(|item| item.key() == key)
    }
}

impl ThreeWay for CompanyValue {
    fn key(&self) -> &str {
        &self.key
    }

    fn merged(before: &Self, ours: &Self, theirs: &Self) -> Self {
        let all = [before, ours, theirs];
        let translations = all.iter().flat_map(|value| &value.translations);
        let tags: std::collections::BTreeSet<_> = translations.map(|words| &words.tag).collect();
        let translation = |tag: &String| {
            let words = all.map(|value| value.translation(tag).cloned().unwrap_or_default());
            Translation {
                tag: tag.clone(),
                label: pick(words.each_ref(), |words| words.label.clone()),
                description: pick(words.each_ref(), |words| words.description.clone()),
            }
        };
        Self {
            key: theirs.key.clone(),
            label: pick(all, |value| value.label.clone()),
            icon: pick(all, |value| value.icon.clone()),
            colour: pick(all, |value| value.colour.clone()),
            description: pick(all, |value| value.description.clone()),
            retired: pick(all, |value| value.retired),
            translations: tags
                .into_iter()
                .map(translation)
                .filter(Translation::has_words)
                .collect(),
        }
    }
}

impl ThreeWay for Team {
    fn key(&self) -> &str {
        &self.key
    }

    fn merged(before: &Self, ours: &Self, theirs: &Self) -> Self {
        let all = [before, ours, theirs];
        let (headcount, is_estimate) = pick(all, |team| (team.headcount, team.is_estimate));
        Self {
            label: pick(all, |team| team.label.clone()),
            retired: pick(all, |team| team.retired),
            division: pick(all, |team| team.division.clone()),
            headcount,
            is_estimate,
            ..theirs.clone()
        }
    }
}

fn pick<T, Field: PartialEq>(versions: [&T; 3], field: fn(&T) -> Field) -> Field {
    let [before, ours, theirs] = versions.map(field);
    if ours == before { theirs } else { ours }
}
