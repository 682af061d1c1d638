//! What an import will write, what the site has already, and what can't come.

use std::rc::Rc;

use kudos_core::calendar::Timestamp;
use kudos_core::keys::{CardKey, UserId};
use kudos_core::programme::Programme;
use rustc_hash::FxHashMap;

use crate::cards::Cards;
use crate::columns::Choices;
use crate::digest;
use crate::entries::{Entries, Entry};
use crate::headings::{Field, Sort};
use crate::holdings::{self, Holdings};
use crate::labels::{ItemKind, Target};
use crate::pause::now_and_then;
use crate::people::{Person, Standing};
use crate::refusals::{Cause, Refusal};

pub struct Plan {
    pub entries: Rc<Entries>,
    /// One for each of the entries' people, as are the targets for their labels.
    pub people: Rc<[Person]>,
    pub values: Vec<Target>,
    pub teams: Vec<Target>,
    /// Each oldest first.
    pub kudos: Vec<Planned>,
    pub responses: Vec<Planned>,
    /// In the order of the file.
    pub refusals: Vec<Refusal>,
    /// How many kudos and responses the site has already.
    pub already_there: usize,
    /// The key of each person's team, by their department today.
    own_teams: Vec<String>,
    cards: Cards,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counts {
    pub kudos: usize,
    pub thanks: usize,
    pub replies: usize,
}

/// A row to write. People are their places in [`Plan::people`].
#[derive(Clone, Copy, Debug)]
pub struct Planned {
    /// Its place in the table.
    pub row: usize,
    pub created: Timestamp,
    pub giver: usize,
    pub content: Content,
    entry: usize,
    card: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Content {
    ToPerson(usize),
    ToTeam,
    Thanks,
    Reply,
}

/// What is needed only while a plan is made.
struct Planner<'a> {
    plan: Plan,
    holdings: &'a Holdings,
    /// For each person, the first place at which they are among the people.
    same: Vec<usize>,
    /// The id and the row of each copy so far, by a digest of all that makes two the same.
    seen: FxHashMap<u64, Vec<(Option<u64>, usize)>>,
    cards_by_id: FxHashMap<u64, usize>,
}

impl Plan {
    pub async fn make(
        (entries, people): (Rc<Entries>, Rc<[Person]>),
        (programme, choices): (&Programme, &Choices),
        holdings: &Holdings,
        pause: &impl AsyncFn(),
    ) -> Self {
        let mut firsts = FxHashMap::default();
        let same = people.iter().enumerate().map(|(place, person)| match &person.standing {
            Standing::Account(login) => *firsts.entry(Ok(login)).or_insert(place),
            Standing::Former => *firsts.entry(Err(person.number)).or_insert(place),
            Standing::Namesakes => place,
        });
        let same = same.collect();
        let mut known = FxHashMap::default();
        let own_teams = people.iter().map(|Person { department, .. }| {
            let team = *known
                .entry(department)
                .or_insert_with(|| programme.team_of_department(department));
            team.map(|team| team.key.clone()).unwrap_or_default()
        });
        let plan = Self {
            own_teams: own_teams.collect(),
            values: entries.values.targets(ItemKind::Value, programme, &choices.values),
            teams: entries.teams.targets(ItemKind::Team, programme, &choices.teams),
            refusals: entries.refusals.clone(),
            entries: Rc::clone(&entries),
            people: Rc::clone(&people),
            kudos: Vec::new(),
            responses: Vec::new(),
            already_there: 0,
            cards: Cards::default(),
        };
        let (seen, cards_by_id) = Default::default();
        let mut planner = Planner { plan, holdings, same, seen, cards_by_id };
        for of_responses in [false, true] {
            for (place, entry) in entries.all.iter().enumerate() {
                if matches!(entry.sort, Sort::Thanks | Sort::Reply) == of_responses {
                    now_and_then(place, pause).await;
                    if let Err(cause) = planner.add(place, entry) {
                        planner.plan.refusals.push(Refusal { row: entry.row, cause });
                    }
                }
            }
        }
        planner.plan.refusals.sort_unstable_by_key(|refusal| refusal.row);
        planner.plan
    }

    /// How many are to be written.
    pub fn rows(&self) -> usize {
        self.kudos.len() + self.responses.len()
    }

    pub fn counts(&self) -> Counts {
        let replies = self.responses.iter().filter(|row| row.content == Content::Reply).count();
        Counts { kudos: self.kudos.len(), thanks: self.responses.len() - replies, replies }
    }

    /// The dates of the first and the last kudos that are to come.
    pub fn dates(&self) -> Option<[Timestamp; 2]> {
        Some([self.kudos.first()?.created, self.kudos.last()?.created])
    }

    /// Who needs a number before `row` can be written.
    pub fn people_of(&self, row: &Planned) -> [usize; 2] {
        match row.content {
            Content::ToPerson(recipient) => [row.giver, recipient],
            _ => [row.giver, self.cards.all[row.card].giver],
        }
    }

    /// The key of the row's card, and a `SendKey` that starts with its giver's number. `numbers`
    /// has those of [`Self::people_of`].
    pub fn keys(&self, row: &Planned, [giver, other]: [UserId; 2]) -> (CardKey, String) {
        let card = &self.cards.all[row.card];
        let key = match row.content {
            Content::ToPerson(_) | Content::ToTeam => card.key_for_kudos(giver),
            _ => card.on_site.clone().unwrap_or_else(|| card.key_for_kudos(other)),
        };
        let send_key = match row.content {
            Content::ToPerson(_) => key.send_key(other),
            Content::ToTeam => key.team_send_key(self.filing(row)[1]),
            content => {
                let saying =
                    (content == Content::Reply).then(|| self.entries.all[row.entry].saying);
                let digest = holdings::response(&key, giver, saying);
                format!("{giver}.{}{digest:016x}", CardKey::IMPORTED)
            }
        };
        (key, send_key)
    }

    /// The keys of a kudos' value, its team and its giver's team. Where the file has no column for
    /// a team, today's department stands in.
    pub fn filing(&self, row: &Planned) -> [&str; 3] {
        let entry = &self.entries.all[row.entry];
        let team = |label, field, person: Option<usize>| match person {
            Some(person) if self.entries.columns.get(field).is_none() => &*self.own_teams[person],
            _ => key(&self.teams, label),
        };
        let recipient = match row.content {
            Content::ToPerson(person) => Some(person),
            _ => None,
        };
        [
            key(&self.values, entry.value),
            team(entry.team, Field::Team, recipient),
            team(entry.giver_team, Field::GiverTeam, Some(row.giver)),
        ]
    }
}

/// Empty for none, and for one that is yet to be made.
fn key(targets: &[Target], label: Option<usize>) -> &str {
    match label.map(|label| &targets[label]) {
        Some(Target::Key(key)) => key,
        _ => "",
    }
}

impl Planner<'_> {
    fn add(&mut self, place: usize, entry: &Entry) -> Result<(), Cause> {
        let mut people =
            entry.recipients.iter().chain([&entry.giver]).map(|one| &self.plan.people[*one]);
        if let Some(unclear) = people.find(|person| person.standing == Standing::Namesakes) {
            return Err(Cause::Namesakes(unclear.name.clone()));
        }
        let (row, created, giver) = (entry.row, entry.created, self.same[entry.giver]);
        let planned = |content| Planned { row, created, giver, content, entry: place, card: 0 };
        match (entry.sort, entry.team) {
            (Sort::Thanks, _) => self.add_response(entry, planned(Content::Thanks)),
            (Sort::Reply, _) => self.add_response(entry, planned(Content::Reply)),
            (Sort::TeamKudos, Some(team)) if self.plan.teams[team] != Target::Nothing => {
                self.add_kudos(entry, planned(Content::ToTeam))
            }
            (Sort::TeamKudos, _) => Err(Cause::NoTeam),
            (Sort::Kudos, _) => {
                let mut recipients = Vec::new();
                for recipient in entry.recipients.iter().map(|one| self.same[*one]) {
                    recipients.extend((!recipients.contains(&recipient)).then_some(recipient));
                }
                // A row is a repeat only where it has nobody new.
                let each = recipients.into_iter().map(|one| planned(Content::ToPerson(one)));
                each.map(|one| self.add_kudos(entry, one)).fold(Err(Cause::NoRecipient), Result::or)
            }
        }
    }

    fn add_kudos(&mut self, entry: &Entry, row: Planned) -> Result<(), Cause> {
        let team = key(&self.plan.teams, entry.team).to_owned();
        let (addressee, to): (u64, Vec<_>) = match row.content {
            Content::ToPerson(person) => (person as u64, self.numbers(person).map(Ok).collect()),
            _ if team.is_empty() => (!(entry.team.unwrap_or(0) as u64), Vec::new()),
            _ => (digest::of_text(&team), vec![Err(&*team)]),
        };
        let earlier =
            self.note([row.giver as u64, addressee, entry.saying], entry.id, entry.row)?;
        let pairs = self.numbers(row.giver).flat_map(|giver| to.iter().map(move |to| (giver, *to)));
        let holdings = self.holdings;
        let copy =
            pairs.flat_map(|(giver, to)| holdings.copies(giver, to, entry.saying)).nth(earlier);
        let place = self.plan.cards.place(entry, row.giver, addressee);
        if let Some(id) = entry.id {
            self.cards_by_id.entry(id).or_insert(place);
        }
        let card = &mut self.plan.cards.all[place];
        match copy {
            Some(key) => {
                card.on_site = card.on_site.take().or(key.clone());
                self.plan.already_there += 1;
            }
            None => {
                card.is_coming = true;
                self.plan.kudos.push(Planned { card: place, ..row });
            }
        }
        Ok(())
    }

    fn add_response(&mut self, entry: &Entry, row: Planned) -> Result<(), Cause> {
        let place = entry.parent.and_then(|id| self.cards_by_id.get(&id)).ok_or(Cause::NoKudos)?;
        let (place, saying) = (*place, (row.content == Content::Reply).then_some(entry.saying));
        self.note([!(row.giver as u64), place as u64, saying.unwrap_or(0)], None, entry.row)?;
        let card = &self.plan.cards.all[place];
        let is_on =
            |key| self.numbers(row.giver).any(|by| self.holdings.has_response(key, by, saying));
        // A card's own giver has thanked already.
        if card.on_site.as_ref().is_some_and(is_on) || (saying.is_none() && card.giver == row.giver)
        {
            self.plan.already_there += 1;
        } else if card.on_site.is_none() && !card.is_coming {
            return Err(Cause::NoKudos);
        } else {
            self.plan.responses.push(Planned { card: place, ..row });
        }
        Ok(())
    }

    /// Gives how many copies came before. Only an id of its own makes a copy more than a repeat.
    fn note(&mut self, identity: [u64; 3], id: Option<u64>, row: usize) -> Result<usize, Cause> {
        let copies =
            self.seen.entry(digest::of_numbers(&identity)).or_insert_with(|| Vec::with_capacity(1));
        if let Some((_, first)) = copies.iter().find(|copy| copy.0 == id) {
            return Err(Cause::Repeat(self.plan.entries.table.line(*first)));
        }
        copies.push((id, row));
        Ok(copies.len() - 1)
    }

    /// Each under which the site may have somebody's rows.
    fn numbers(&self, person: usize) -> impl Iterator<Item = UserId> + use<> {
        let Person { number, earlier_number, .. } = self.plan.people[person];
        number.into_iter().chain(earlier_number.filter(|_| earlier_number != number))
    }
}
