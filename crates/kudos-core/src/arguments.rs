//! The arguments of `KudoswallTool`. The doc comments on [`ToolArguments`] are prompts: they
//! become the descriptions that the model reads.

use crate::addressing::split_entries;
use crate::draft::Draft;
use crate::programme::slug;

pub const TOOL_NAME: &str = "KudoswallTool";

/// Shows a Kudos Wall card. Call it whenever the user wants to thank, praise or recognise a
/// colleague or a team, or to see, find or ask about kudos. To thank, give `recipient` and
/// `message`: the card is a draft that the user reviews and sends, and calling this tool sends
/// nothing. To look, give `show` and any filters. With no arguments it shows the newest kudos.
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
    /// The company value that the user named, such as Teamwork, in their own words. It presets a
    /// draft, and filters an answer.
    pub value: Option<String>,
    /// The team, department or division that the user named, such as Finance. With a recipient it
    /// says which team that person is in; in a question it filters the answer.
    pub team: Option<String>,
    /// The colleague whose kudos the user asks to see, by name or email address. Leave it out for
    /// the user's own kudos, and when thanking.
    pub person: Option<String>,
    /// The period that the user asks about. Leave it out when they name none. For any other
    /// period use `from` and `to`.
    #[cfg_attr(
        not(target_arch = "wasm32"),
        schemars(extend("enum" = crate::period::Period::NAMED.map(|(key, _)| key)))
    )]
    pub period: Option<String>,
    /// The first day of the period that the user asks about, as YYYY-MM-DD. Never a name.
    pub from: Option<String>,
    /// The last day of that period, as YYYY-MM-DD. Leave it out for "since". Never a name.
    pub to: Option<String>,
    /// Words to find in the messages, such as a project's name. Give only the words that matter.
    pub search: Option<String>,
    /// What to show. `recognised`: who was recognised. `received` or `given`: the kudos that the
    /// user, or `person`, got or gave. `hidden`: those that the user has hidden. `my-team`: what a
    /// manager's direct reports received. `about`: the company's values, and who can see what.
    /// `compose`: a draft, when the user wants to thank but names nobody.
    #[cfg_attr(not(target_arch = "wasm32"), schemars(extend("enum" = Show::NAMED.map(|(name, _)| name))))]
    pub show: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Show {
    Recognised,
    Received,
    Given,
    Hidden,
    MyTeam,
    About,
    Compose,
}

impl Show {
    const NAMED: [(&str, Self); 7] = [
        ("recognised", Self::Recognised),
        ("received", Self::Received),
        ("given", Self::Given),
        ("hidden", Self::Hidden),
        ("my-team", Self::MyTeam),
        ("about", Self::About),
        ("compose", Self::Compose),
    ];

    pub fn named(name: &str) -> Option<Self> {
        let name = slug(name);
        let mut spellings = Self::NAMED.into_iter().chain([("recognized", Self::Recognised)]);
        spellings.find(|(known, _)| *known == name).map(|(_, show)| show)
    }
}

/// Which inline view the arguments ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Compose,
    Answer,
    About,
    Launch,
}

/// A name that means no one thing on this wall, as the model or a link spelt it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unknown {
    Value(String),
    Team(String),
}

impl Unknown {
    pub fn name(&self) -> &str {
        let (Self::Value(name) | Self::Team(name)) = self;
        name
    }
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
            person: field("person"),
            period: field("period"),
            from: field("from"),
            to: field("to"),
            search: field("search"),
            show: field("show"),
        }
    }

    pub fn purpose(&self) -> Purpose {
        let names_recipient = self.recipient.is_some() || !self.recipients.is_empty();
        let filters = [
            &self.value,
            &self.team,
            &self.person,
            &self.period,
            &self.from,
            &self.to,
            &self.search,
        ];
        match self.show.as_deref().map(Show::named) {
            Some(Some(Show::Compose)) => Purpose::Compose,
            // Words for somebody are never thrown away for a view.
            _ if self.message.is_some() && (names_recipient || self.show.is_none()) => {
                Purpose::Compose
            }
            Some(Some(Show::About)) => Purpose::About,
            Some(Some(_)) => Purpose::Answer,
            _ if names_recipient || self.private == Some(true) => Purpose::Compose,
            Some(None) => Purpose::Answer,
            None if filters.iter().any(|filter| filter.is_some()) => Purpose::Answer,
            None => Purpose::Launch,
        }
    }

    /// Everybody who is named, since a model can mix up whom to thank and whom to look at.
    pub(crate) fn people(&self) -> impl Iterator<Item = &String> {
        let person =
            self.person.iter().filter(|_| self.recipient.is_none() && self.recipients.is_empty());
        self.recipient.iter().chain(&self.recipients).chain(person)
    }

    /// The draft as far as it is known before any request. A question presets nothing.
    pub fn draft(&self) -> Draft {
        if self.purpose() != Purpose::Compose {
            return Draft::default();
        }
        let team = self.team.iter().filter(|_| self.people().next().is_none());
        let mut named = String::new();
        for name in self.people().chain(team) {
            named = named + name + ";";
        }
        Draft {
            unresolved: split_entries(&named),
            is_private: self.private == Some(true),
            named_value: self.value.clone(),
            named_team: self.team.clone(),
            message: self.message.clone().unwrap_or_default(),
            ..Draft::default()
        }
    }
}
