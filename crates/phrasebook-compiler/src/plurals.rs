//! Which plural forms a language needs, from CLDR.

use intl_pluralrules::{PluralCategory, PluralRuleType, PluralRules};

pub const CATEGORIES: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

/// The rules repeat well below this. Whole millions, `many` in French, may take the default form.
const SAMPLES: usize = 1000;

/// The category of each count from zero up.
pub struct Plurals(Vec<&'static str>);

impl Plurals {
    /// `None` unless CLDR knows the tag as a language, with no region or script.
    pub fn of(tag: &str) -> Option<Self> {
        let language = PluralRules::get_locales(PluralRuleType::CARDINAL)
            .into_iter()
            .find(|known| known.language.as_str() == tag && known.region.is_none())?;
        let rules = PluralRules::create(language, PluralRuleType::CARDINAL).ok()?;
        let categories = (0..SAMPLES).map(|count| rules.select(count).ok().map(name));
        categories.collect::<Option<_>>().map(Self)
    }

    /// Each category that a whole number can have, with the least such number.
    pub fn needed(&self) -> Vec<(&'static str, usize)> {
        let first = |category| self.0.iter().position(|found| *found == category);
        CATEGORIES.into_iter().filter_map(|category| Some((category, first(category)?))).collect()
    }

    /// Whether words can stand for the number: `one` is 1 in English, but also 21 in Russian.
    pub fn implies_count(&self, category: &str) -> bool {
        self.0[1..].iter().filter(|found| **found == category).count() <= 1
    }
}

fn name(category: PluralCategory) -> &'static str {
    match category {
        PluralCategory::ZERO => "zero",
        PluralCategory::ONE => "one",
        PluralCategory::TWO => "two",
        PluralCategory::FEW => "few",
        PluralCategory::MANY => "many",
        PluralCategory::OTHER => "other",
    }
}
