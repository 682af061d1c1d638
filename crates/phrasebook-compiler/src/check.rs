//! Compares a language with the English, and with its own plural rules.

use std::collections::BTreeSet;

use super::locale::{CULTURE, Locale, NAME, WINDOWS_LOCALE};
use super::message::{COUNT, Form, Message};
use super::plurals::Plurals;

/// `all` begins with English.
pub fn faults(locale: &Locale, all: &[Locale]) -> Vec<String> {
    let english = &all[0];
    let Some(plurals) = Plurals::of(&locale.tag) else {
        let cause = "CLDR has no such language. Name the file by a code with no region, as pl.ftl";
        return vec![format!("locales/{}.ftl: {cause}", locale.tag)];
    };
    let mut faults = description_faults(locale, all);
    for id in english.messages.keys().filter(|id| !locale.messages.contains_key(*id)) {
        faults.push(locale.fault(id, "the phrase is missing"));
    }
    for (id, message) in &locale.messages {
        let outcome = match english.messages.get(id) {
            Some(model) => compare(message, model, &plurals),
            None => Err("en.ftl has no such phrase".into()),
        };
        faults.extend(outcome.err().map(|cause| locale.fault(id, &cause)));
    }
    faults
}

fn description_faults(locale: &Locale, all: &[Locale]) -> Vec<String> {
    let name = locale.text(NAME);
    let is_a_name = name.starts_with(char::is_uppercase)
        && name.chars().all(|letter| letter.is_ascii_alphabetic())
        && all.iter().filter(|other| other.text(NAME) == name).count() == 1;
    let is_a_culture = locale.text(CULTURE).starts_with(&format!("{}-", locale.tag));
    let is_a_number = locale.text(WINDOWS_LOCALE).parse::<u32>().is_ok();
    [
        (is_a_name, NAME, "give one English word that no other file has, such as Polish"),
        (is_a_culture, CULTURE, "give this file's language with a region, such as pl-PL"),
        (is_a_number, WINDOWS_LOCALE, "give a decimal number, such as 1045"),
    ]
    .into_iter()
    .filter(|(is_sound, ..)| !is_sound)
    .map(|(_, id, cause)| locale.fault(id, cause))
    .collect()
}

fn compare(message: &Message, model: &Message, plurals: &Plurals) -> Result<(), String> {
    if message.is_plural() && !model.is_plural() {
        return Err("it has plural forms, and the English has none".into());
    }
    let needed = plurals.needed();
    // A language with one form, such as Japanese, can do without a selection.
    if model.is_plural() && needed.len() > 1 {
        let lacking: Vec<_> = needed
            .iter()
            .filter(|(category, _)| !message.forms.contains_key(*category))
            .map(|(category, count)| format!("[{category}], as for {count}"))
            .collect();
        if !lacking.is_empty() {
            return Err(format!("the plural lacks {}", lacking.join(" and ")));
        }
    }
    if !message.is_plural() {
        return compare_variables(&message.default, &model.default, false);
    }
    message.forms.iter().try_for_each(|(category, form)| {
        compare_variables(form, &model.default, plurals.implies_count(category))
            .map_err(|cause| format!("in [{category}], {cause}"))
    })
}

fn compare_variables(form: &Form, model: &Form, may_omit_count: bool) -> Result<(), String> {
    let mut lacking = model.variables.difference(&form.variables);
    if form.variables.is_subset(&model.variables)
        && lacking.all(|name| may_omit_count && name == COUNT)
    {
        return Ok(());
    }
    let (found, expected) = (list(&form.variables), list(&model.variables));
    Err(format!("the placeholders are {found}, but the English has {expected}"))
}

fn list(variables: &BTreeSet<String>) -> String {
    let names: Vec<_> = variables.iter().map(|name| format!("${name}")).collect();
    if names.is_empty() { "none".into() } else { names.join(" ") }
}
