//! The people of a plan, as they are to be written.

use kudos_core::keys::UserId;
use kudos_core::store::{StoreError, StoreResult};
use kudos_core::write::Watcher;
use kudos_import::people::{Person, Standing};
use kudos_import::{Plan, Planned};
use serde_json::json;

use crate::admin::upgrade::patience::{MOST_TRIES, Patience};
use crate::batch::Part;
use crate::rows;
use crate::site::Site;

#[derive(Clone, Copy)]
pub struct Party<'a> {
    pub person: &'a Person,
    pub number: UserId,
    /// `None` where they go in as text.
    pub login: Option<&'a str>,
}

pub struct Parties<'a> {
    plan: &'a Plan,
    /// For each of the plan's people.
    numbers: Vec<Option<UserId>>,
    logins: Vec<Option<&'a str>>,
}

impl<'a> Parties<'a> {
    pub fn new(plan: &'a Plan) -> Self {
        let logins = plan.people.iter().map(|person| match &person.standing {
            Standing::Account(login) => Some(login.as_str()),
            _ => None,
        });
        let numbers = plan.people.iter().map(|person| person.number).collect();
        Self { plan, numbers, logins: logins.collect() }
    }

    /// Has the site meet those on `rows` whom it doesn't know yet.
    pub async fn number(
        &mut self,
        site: &Site,
        rows: &[Planned],
        watcher: &dyn Watcher,
    ) -> StoreResult<()> {
        let mut places: Vec<_> = rows.iter().flat_map(|row| self.plan.people_of(row)).collect();
        places.sort_unstable();
        places.dedup();
        let (mut patience, mut tries) = (Patience::default(), 0);
        loop {
            places.retain(|place| self.numbers[*place].is_none());
            if places.is_empty() {
                return Ok(());
            }
            let ensure = |place: &usize| {
                Part::post("web/ensureuser".into(), &json!({ "logonName": self.logins[*place] }))
            };
            let parts = places.iter().map(ensure).collect();
            let Some(outcomes) = patience.send(site, parts, watcher).await? else { continue };
            tries += 1;
            for (place, outcome) in places.iter().zip(outcomes) {
                match outcome.and_then(|user| rows::user_id(&user["Id"]).ok_or(StoreError::Garbled))
                {
                    Err(error) if tries == MOST_TRIES => return Err(error),
                    number => self.numbers[*place] = number.ok(),
                }
            }
        }
    }

    /// Its giver, and its recipient or its card's giver. They must have been numbered.
    pub fn of(&self, row: &Planned) -> [Party<'a>; 2] {
        self.plan.people_of(row).map(|place| Party {
            person: &self.plan.people[place],
            number: self.numbers[place].expect("each is numbered before their rows are made"),
            login: self.logins[place],
        })
    }

    /// The form has refused the account of one of [`Self::of`], as it does once somebody has left.
    pub fn write_as_text(&mut self, row: &Planned, which: usize) {
        self.logins[self.plan.people_of(row)[which]] = None;
    }
}
