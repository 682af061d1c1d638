//! What the wall is asked to show, how that is spelt in a link, and where each tab was left.

use serde::{Deserialize, Serialize};

use crate::arguments::Unknown;
use crate::calendar::Day;
use crate::keys::{Role, UserId};
use crate::ledger::{Among, Filter, Ledger};
use crate::period::Period;
use crate::programme::Programme;
use crate::search::LONGEST_SEARCH;
use crate::team::DIVISION_MARK;

const PERSON: &str = "kudosPerson";
const PART: &str = "kudosPart";
const PERIOD: &str = "kudosPeriod";
const TEAM: &str = "kudosTeam";
const VALUE: &str = "kudosValue";
const ONLY: &str = "kudosOnly";
const SEARCH: &str = "kudosSearch";
const EVERYONE: &str = "all";
const REPORTS: &str = "my-team";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub struct View {
    pub whose: Whose,
    /// That person's part.
    pub role: Role,
    pub period: Period,
    /// The key of a team, or of a [division](crate::units).
    pub team: Option<String>,
    pub value: Option<String>,
    pub among: Among,
    /// What is searched for, as it was typed.
    pub words: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Whose {
    Everyone,
    /// Whoever is looking.
    Mine,
    Person(UserId),
    /// The direct reports of whoever is looking. Only the period and the value apply, and
    /// [`crate::my_team`] does the counting.
    Reports,
}

/// Who is looking.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Viewer {
    pub id: UserId,
    /// The key of their department's team.
    pub team: Option<String>,
}

impl View {
    pub fn of(whose: Whose) -> Self {
        let period =
            if whose == Whose::Everyone { Period::default() } else { Period::FOR_ONE_PERSON };
        let (role, among) = (Role::Recipient, Among::Shown);
        Self { whose, role, period, team: None, value: None, among, words: String::new() }
    }

    /// The kudos that make up somebody's figure on this view's boards.
    pub fn behind_figure(&self, role: Role, user: UserId) -> Self {
        Self { whose: Whose::Person(user), role, among: Among::OnBoards, ..self.clone() }
    }

    /// The same for a team's figure.
    pub fn behind_team_figure(&self, team: &str) -> Self {
        Self { team: Some(team.into()), among: Among::OnBoards, ..self.clone() }
    }

    /// What the viewer has hidden.
    pub fn hidden() -> Self {
        Self { among: Among::Hidden, period: Period::AllTime, ..Self::of(Whose::Mine) }
    }

    /// Whether what the viewer's team received as a whole is in it.
    pub fn includes_own_team(&self) -> bool {
        (self.whose, self.role, self.among) == (Whose::Mine, Role::Recipient, Among::Shown)
    }

    /// The view that is drawn for this one: an earlier period stands in while its own has nothing
    /// yet. `None` until the `viewer` is known, where that matters.
    pub fn shown(
        &self,
        today: Day,
        viewer: Option<&Viewer>,
        ledger: &Ledger,
    ) -> Option<(Period, Filter)> {
        let filter = self.filter(today, viewer)?;
        let during = |period: Period| Filter { days: period.days(today), ..filter.clone() };
        let is_empty =
            |period| ledger.counted(&during(period)).is_some_and(|mut rows| rows.next().is_none());
        let period = self.period.or_earlier(filter.person.is_some(), is_empty);
        Some((period, during(period)))
    }

    fn filter(&self, today: Day, viewer: Option<&Viewer>) -> Option<Filter> {
        let (person, own_team) = match self.whose {
            Whose::Everyone => (None, None),
            Whose::Mine => (Some(viewer?.id), viewer?.team.clone()),
            Whose::Person(user) => (Some(user), None),
            Whose::Reports => return None,
        };
        let is_own_received = self.whose == Whose::Mine && self.role == Role::Recipient;
        // Only a recipient sees what they have hidden, whatever a link asks for.
        let among =
            if self.among == Among::Hidden && !is_own_received { Among::Shown } else { self.among };
        Some(Filter {
            days: self.period.days(today),
            team: self.team.clone(),
            value: self.value.clone(),
            person: person.map(|user| (self.role, user)),
            own_team: own_team.filter(|_| self.includes_own_team()),
            among,
        })
    }

    /// Drops, and gives, the filters that name nothing on this wall, as an old link's may. A team
    /// that has been merged gives way to its heir.
    pub fn take_unknown(&mut self, programme: &Programme) -> Vec<Unknown> {
        let asked = self.team.take();
        self.team = asked.as_deref().and_then(|key| programme.unit(key));
        let name = |key: String| key.strip_prefix(DIVISION_MARK).unwrap_or(&key).to_owned();
        let team = asked.filter(|_| self.team.is_none()).map(name).map(Unknown::Team);
        let value = self.value.take_if(|key| programme.value(key).is_none()).map(Unknown::Value);
        team.into_iter().chain(value).collect()
    }

    /// The query of its link. It is empty for the view that the wall opens on.
    pub fn query(&self) -> String {
        let person = match self.whose {
            Whose::Everyone => None,
            Whose::Mine => Some("me".into()),
            Whose::Person(user) => Some(user.to_string()),
            Whose::Reports => Some(REPORTS.into()),
        };
        let only = match self.among {
            Among::Shown => None,
            Among::OnBoards => Some("boards".into()),
            Among::Hidden => Some("hidden".into()),
        };
        let pairs = [
            (PERSON, person),
            (PART, (self.role == Role::Giver).then(|| "given".into())),
            (PERIOD, (self.period != Self::of(self.whose).period).then(|| self.period.key())),
            (TEAM, self.team.clone()),
            (VALUE, self.value.clone()),
            (ONLY, only),
            (SEARCH, Some(self.words.clone()).filter(|words| !words.is_empty())),
        ];
        let given = pairs.into_iter().filter_map(|(name, value)| Some((name, value?)));
        form_urlencoded::Serializer::new(String::new()).extend_pairs(given).finish()
    }

    /// Its query on a page that opens on `home`, where an empty one can't mean everyone's kudos.
    pub fn query_beside(&self, home: &Self) -> String {
        if self == home { self.query() } else { self.query_for_any_page() }
    }

    /// Its query whatever the page opens on.
    pub fn query_for_any_page(&self) -> String {
        Some(self.query())
            .filter(|query| !query.is_empty())
            .unwrap_or_else(|| format!("{PERSON}={EVERYONE}"))
    }

    /// The view that an address asks for. `None` where it leaves that to the page.
    pub fn asked_for(query: &str) -> Option<Self> {
        let view = Self::from_query(query);
        let names_everyone =
            query.split('&').any(|pair| pair.split_once('=') == Some((PERSON, EVERYONE)));
        (names_everyone || !view.query().is_empty()).then_some(view)
    }

    /// Reads a [`Self::query`] among other parameters. What makes no sense is passed over.
    pub fn from_query(query: &str) -> Self {
        let get = |wanted: &str| {
            let mut pairs = form_urlencoded::parse(query.trim_start_matches('?').as_bytes());
            pairs
                .find(|(name, value)| name == wanted && !value.is_empty())
                .map(|(_, value)| value.into_owned())
        };
        let whose = match get(PERSON).as_deref() {
            Some("me") => Whose::Mine,
            Some(REPORTS) => Whose::Reports,
            person => person
                .and_then(|id| id.parse().ok())
                .map_or(Whose::Everyone, |id| Whose::Person(UserId(id))),
        };
        let role = match get(PART).as_deref() {
            Some("given") if whose != Whose::Everyone => Role::Giver,
            _ => Role::Recipient,
        };
        let among = match get(ONLY).as_deref() {
            Some("boards") => Among::OnBoards,
            Some("hidden") if (whose, role) == (Whose::Mine, Role::Recipient) => Among::Hidden,
            _ => Among::Shown,
        };
        let period =
            get(PERIOD).and_then(|key| Period::named(&key)).unwrap_or(Self::of(whose).period);
        if whose == Whose::Reports {
            return Self { period, value: get(VALUE), ..Self::of(whose) };
        }
        let words = get(SEARCH).unwrap_or_default().chars().take(LONGEST_SEARCH).collect();
        Self { whose, role, period, team: get(TEAM), value: get(VALUE), among, words }
    }
}

impl From<String> for View {
    fn from(query: String) -> Self {
        Self::from_query(&query)
    }
}

impl From<View> for String {
    fn from(view: View) -> Self {
        view.query()
    }
}

/// The view on show, and the two tabs as they were left. A colleague's page is neither, so its
/// filters go with it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tabs {
    current: View,
    everyone: View,
    mine: View,
    /// The tab that Back leads to is "My kudos".
    was_mine: bool,
}

impl Default for Tabs {
    fn default() -> Self {
        let everyone = View::of(Whose::Everyone);
        Self { current: everyone.clone(), everyone, mine: View::of(Whose::Mine), was_mine: false }
    }
}

impl Tabs {
    pub fn current(&self) -> &View {
        &self.current
    }

    /// Whether the view on show was opened from a tab, rather than being one.
    pub fn is_aside(&self) -> bool {
        matches!(self.current.whose, Whose::Person(_)) || self.current.among != Among::Shown
    }

    pub fn show(&mut self, view: View) {
        self.current = view;
        if !self.is_aside() && self.current.whose != Whose::Reports {
            self.was_mine = self.current.whose == Whose::Mine;
            *(if self.was_mine { &mut self.mine } else { &mut self.everyone }) =
                self.current.clone();
        }
    }

    pub fn tab(&self, is_mine: bool) -> View {
        if is_mine { &self.mine } else { &self.everyone }.clone()
    }

    pub fn last_tab(&self) -> View {
        self.tab(self.was_mine)
    }
}
