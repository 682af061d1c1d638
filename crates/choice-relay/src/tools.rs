//! The two tools' arguments. Their doc comments are what the model reads.

pub const SHOW_CHOICES: &str = "ChoiceRelayShowChoices";

/// The most options that a card shows.
pub const OPTION_LIMIT: usize = 12;

/// Shows a question and its options as a card, so that the user can pick one. Call this while a
/// decision is still open: the user asks for options, or lists alternatives without having chosen.
/// The user's pick arrives as their next message.
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct ShowChoices {
    /// The decision to make, as one short question in the user's language.
    pub question: String,
    /// The alternatives, each distinct and a few words long, without numbering. If the user gave
    /// options, pass all of them, word for word and in their order. Otherwise offer two to four,
    /// three by preference.
    pub options: Vec<String>,
}

/// Shows a decision and one next action as a card, which the user can ask to have revised. Call this
/// once a decision is made: the user states it, or sends a Choice Relay selection or revision. It
/// only displays the action and carries nothing out.
#[cfg_attr(
    not(target_arch = "wasm32"),
    derive(schemars::JsonSchema),
    serde(rename_all = "camelCase")
)]
pub struct ShowNextAction {
    /// What the user chose, copied word for word. Keep it unchanged in a revision.
    pub selected_option: String,
    /// One small, reversible step that the user can take next, in at most 25 words. Ground it in the
    /// conversation and invent no names, dates or facts.
    pub next_action: String,
    /// One sentence on why that step suits the choice.
    #[cfg_attr(not(target_arch = "wasm32"), expect(dead_code, reason = "only the card reads it"))]
    pub explanation: String,
}

impl ShowChoices {
    /// The options without repeats, up to the limit, and whether there were more.
    pub fn distinct_options(&self) -> (Vec<&str>, bool) {
        let mut distinct: Vec<&str> = Vec::new();
        for option in &self.options {
            // Case can matter, as in "10 MB" and "10 Mb". Spacing cannot be seen.
            let repeats = |kept: &&str| kept.split_whitespace().eq(option.split_whitespace());
            if !distinct.iter().any(repeats) {
                if distinct.len() == OPTION_LIMIT {
                    return (distinct, true);
                }
                distinct.push(option);
            }
        }
        (distinct, false)
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use super::*;

    fn choices(options: impl IntoIterator<Item = impl ToString>) -> ShowChoices {
        let options = options.into_iter().map(|option| option.to_string()).collect();
        ShowChoices { question: String::new(), options }
    }

    #[test]
    fn the_committed_schemas_are_current() {
        sppkg::tool_schema::assert_current::<ShowChoices>("choice-relay", SHOW_CHOICES);
        sppkg::tool_schema::assert_current::<ShowNextAction>(
            "choice-relay",
            "ChoiceRelayShowNextAction",
        );
    }

    #[test]
    fn repeats_are_dropped_and_the_order_is_kept() {
        let choices = choices(["10 MB", "1 GB", "10  MB", "10 Mb", "1 GB"]);
        assert_eq!(choices.distinct_options(), (vec!["10 MB", "1 GB", "10 Mb"], false));
    }

    #[test]
    fn only_a_distinct_option_past_the_limit_counts_as_left_out() {
        let full = choices((0..OPTION_LIMIT).chain([0]));
        let over = choices(0..=OPTION_LIMIT);
        assert!(!full.distinct_options().1);
        assert_eq!(over.distinct_options(), (full.distinct_options().0, true));
    }
}
