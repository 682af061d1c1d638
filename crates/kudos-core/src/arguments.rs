//! The arguments of `KudoswallTool`. The doc comments on [`ToolArguments`] are prompts: they
//! become the descriptions that the model reads.

use crate::addressing::split_entries;
use crate::draft::Draft;
use crate::ledger::Role;
use crate::period::Period;
use crate::programme::{Programme, slug};

pub const TOOL_NAME: &str = "KudoswallTool";

/// Shows a Kudos Wall card. Call it whenever the user wants to thank, praise or recognise a
/// colleague or a team, to see the kudos wall, or to know who has been recognised. With a recipient, the card
/// is a draft that the user reviews and sends; calling this tool sends nothing. Without one, it
/// shows the newest kudos, or answers the question that `show`, `value`, `team` and `period` ask.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema), schemars(default))]
pub struct ToolArguments {
    /// The one colleague or team to thank, exactly as the user gave them: a name, an email address,
    /// "the Finance team", "my manager" or "my team". Never guess a surname or an address. Leave it
    /// out when the user only wants to look.
    pub recipient: Option<String>,
    /// The colleagues or teams to thank when there are several: one entry for each, at most 20. Use
    /// it instead of `recipient`.
    pub recipients: Vec<String>,
    /// The thank-you, addressed to the recipient, in the user's language and under 300 characters.
    /// Use only the reason that the user gave. Leave it out when they gave none.
    pub message: Option<String>,
    /// True when the user wants to thank privately, quietly or in a direct message, or when the
    /// reason is personal, such as health or a bereavement. The words then go by Teams chat, and not
    /// on the wall. Leave it out otherwise.
    pub private: Option<bool>,
    /// The company value that the user named, such as Teamwork, Client impact, Innovation or Going
    /// the extra mile. With a recipient it presets the draft; without one it filters the answer.
    pub value: Option<String>,
    /// The team or department that the user named, such as Finance. With a recipient it says which
    /// team that person is in; in a question it filters the answer.
    pub team: Option<String>,
    /// The period that the user asks about. Leave it out when they name none.
    #[cfg_attr(
        not(target_arch = "wasm32"),
        schemars(extend("enum" = Period::NAMED.map(|(key, _)| key)))
    )]
    pub period: Option<String>,
    /// What the user asks to see: `recognised` for who was recognised, `received` for the user's own
    /// kudos, `given` for the kudos that the user gave. Leave it out when thanking someone.
    #[cfg_attr(not(target_arch = "wasm32"), schemars(extend("enum" = SHOW.map(|(name, _)| name))))]
    pub show: Option<String>,
}

const SHOW: [(&str, Option<Role>); 3] =
    [("recognised", None), ("received", Some(Role::Recipient)), ("given", Some(Role::Giver))];

/// Which inline view the arguments ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Compose,
    Answer,
    Launch,
}

/// An argument that names nothing that this wall has, as the model spelt it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unknown {
    Value(String),
    Team(String),
    Period(String),
    Show(String),
}

impl Unknown {
    pub fn name(&self) -> &str {
        let (Self::Value(name) | Self::Team(name) | Self::Period(name) | Self::Show(name)) = self;
        name
    }
}

/// The filters that the arguments ask for.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Question {
    pub period: Period,
    pub value: Option<String>,
    pub team: Option<String>,
    /// The viewer's part, when they ask about their own kudos.
    pub mine: Option<Role>,
    pub unknown: Vec<Unknown>,
}

impl ToolArguments {
    /// Reads each field on its own, so that one sloppy field spoils no other. Blank is absent.
    pub fn read(
        text: &dyn Fn(&str) -> Option<String>,
        texts: &dyn Fn(&str) -> Vec<String>,
    ) -> Self {
        let tidy = |text: &str| Some(text.trim().to_owned()).filter(|text| !text.is_empty());
        let field = |name| tidy(&text(name)?);
        Self {
            recipient: field("recipient"),
            recipients: texts("recipients").iter().filter_map(|name| tidy(name)).collect(),
            message: field("message"),
            // Whatever is not plainly a no counts as a yes, which is the safer mistake.
            private: field("private")
                .map(|word| !["false", "no", "0", "null"].contains(&&*slug(&word))),
            value: field("value"),
            team: field("team"),
            period: field("period"),
            show: field("show"),
        }
    }

    pub fn purpose(&self) -> Purpose {
        let filtered = self.value.is_some() || self.team.is_some();
        if self.names_recipient() {
            Purpose::Compose
        // Beside a message, a value or team is meant for a draft.
        } else if self.show.is_some()
            || self.period.is_some()
            || (filtered && self.message.is_none())
        {
            Purpose::Answer
        } else if self.team.is_some() || self.private == Some(true) {
            Purpose::Compose
        } else {
            Purpose::Launch
        }
    }

    fn names_recipient(&self) -> bool {
        self.recipient.is_some() || !self.recipients.is_empty()
    }

    /// The draft as far as it is known before any request.
    pub fn draft(&self) -> Draft {
        // In a question, the value and the team are filters.
        let preset =
            |name: &Option<String>| name.clone().filter(|_| self.purpose() != Purpose::Answer);
        let team = preset(&self.team).filter(|_| !self.names_recipient());
        let mut named = String::new();
        for name in self.recipient.iter().chain(&self.recipients).chain(&team) {
            named = named + name + ";";
        }
        Draft {
            unresolved: split_entries(&named),
            is_private: self.private == Some(true),
            named_value: preset(&self.value),
            named_team: preset(&self.team),
            message: self.message.clone().unwrap_or_default(),
            ..Draft::default()
        }
    }

    pub fn question(&self, programme: &Programme) -> Question {
        let mut unknown = Vec::new();
        let value =
            look_up(&self.value, &mut unknown, Unknown::Value, |name| programme.value_named(name));
        let team =
            look_up(&self.team, &mut unknown, Unknown::Team, |name| programme.team_named(name));
        let period = look_up(&self.period, &mut unknown, Unknown::Period, Period::named);
        let mine = look_up(&self.show, &mut unknown, Unknown::Show, |name| {
            let name = slug(name).replace("ized", "ised");
            SHOW.into_iter().find(|(known, _)| *known == name).map(|(_, role)| role)
        })
        .flatten();
        Question {
            period: period.unwrap_or(if mine.is_some() {
                Period::FOR_ONE_PERSON
            } else {
                Period::ThisMonth
            }),
            value: value.map(|value| value.key.clone()),
            team: team.map(|team| team.key.clone()),
            mine,
            unknown,
        }
    }
}

fn look_up<T>(
    name: &Option<String>,
    unknown: &mut Vec<Unknown>,
    report: fn(String) -> Unknown,
    find: impl FnOnce(&str) -> Option<T>,
) -> Option<T> {
    let name = name.as_ref()?;
    let found = find(name);
    if found.is_none() {
        unknown.push(report(name.clone()));
    }
    found
}
