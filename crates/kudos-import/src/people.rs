//! Who each name in a file is: a colleague, somebody who has left, or one of several namesakes.

use kudos_core::directory;
use kudos_core::keys::UserId;
use kudos_core::kudos::Member;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::digest;
use crate::names::{Named, name_key};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Person {
    pub standing: Standing,
    pub name: String,
    pub email: String,
    /// Today's. Empty without an account.
    pub department: String,
    /// `None` for a colleague whom the site has yet to meet.
    pub number: Option<UserId>,
    /// The number under which an earlier import, which found no account, may have stored them.
    pub earlier_number: Option<UserId>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Standing {
    /// With their sign-in claim.
    Account(String),
    /// The directory has nobody, so the name is kept as text.
    Former,
    Namesakes,
}

/// Everybody whom the site has known, and those whom imports have named.
#[derive(Default)]
pub struct Roster {
    known: Vec<Member>,
    /// By sign-in claim, address and name.
    places: FxHashMap<String, Vec<usize>>,
    numbers: FxHashSet<UserId>,
}

impl Roster {
    pub fn add(&mut self, member: Member) {
        if !self.numbers.insert(member.id) {
            return;
        }
        let mut keys = vec![
            member.login.clone(),
            member.sign_in_name().to_owned(),
            member.email.to_lowercase(),
            name_key(&member.name),
        ];
        keys.sort_unstable();
        keys.dedup();
        for key in keys.into_iter().filter(|key| !key.is_empty()) {
            self.places.entry(key).or_default().push(self.known.len());
        }
        self.known.push(member);
    }

    /// `found` holds the [`candidates`] for each of `named`.
    pub fn identify(&mut self, named: &[Named], found: &[Vec<directory::Person>]) -> Vec<Person> {
        let mut people = vec![None; named.len()];
        // Those with an address come first, so that a bare name can find the same leaver.
        for has_address in [true, false] {
            for (place, one) in named.iter().enumerate() {
                if one.email.is_empty() != has_address {
                    people[place] = Some(self.person(one, &found[place]));
                }
            }
        }
        people.into_iter().flatten().collect()
    }

    fn person(&mut self, named: &Named, found: &[directory::Person]) -> Person {
        let known = self.alike(named);
        let earlier_number = known.iter().copied().find(|number| number.is_stand_in());
        let former = |standing, number| Person {
            standing,
            name: named.shown().to_owned(),
            email: named.email.clone(),
            department: String::new(),
            number,
            earlier_number,
        };
        let number_of = |login: &str| self.under(login).last().map(|member| member.id);
        // The directory has forgotten a leaver of the same name, but the site has not.
        let has_namesake = |account: &directory::Person| {
            let is_another = |member: &Member| match member.id.is_stand_in() {
                true => !member.email.is_empty() && !account.has_address(&member.email),
                false => Some(member.id) != number_of(&account.login),
            };
            named.email.is_empty() && self.under(&name_key(&named.name)).any(is_another)
        };
        match (found, &known[..]) {
            ([account], _) if !has_namesake(account) => Person {
                standing: Standing::Account(account.login.clone()),
                name: account.name.clone(),
                email: account.email.to_lowercase(),
                department: account.department.clone(),
                number: number_of(&account.login),
                earlier_number,
            },
            ([], []) => former(Standing::Former, Some(self.enrol(named))),
            ([], [first, others @ ..]) if others.is_empty() || !named.email.is_empty() => {
                // A bare name takes the address that another row has given for it.
                let mut known = self.under(&name_key(&named.name));
                let email = match &*named.email {
                    "" => known.next().map_or("", |member| &member.email),
                    own => own,
                };
                Person { email: email.to_lowercase(), ..former(Standing::Former, Some(*first)) }
            }
            _ => former(Standing::Namesakes, None),
        }
    }

    fn under(&self, key: &str) -> impl Iterator<Item = &Member> + use<'_> {
        self.places.get(key).into_iter().flatten().map(|place| &self.known[*place])
    }

    /// By address, or by name where either side has no address.
    fn alike(&self, named: &Named) -> Vec<UserId> {
        let name = name_key(&named.name);
        let lacks_address = |member: &&Member| named.email.is_empty() || member.login.is_empty();
        let by_name = self.under(&name).filter(lacks_address);
        self.under(&named.email).chain(by_name).map(|member| member.id).collect()
    }

    /// The number follows from the address, so two owners who import at once agree on it.
    fn enrol(&mut self, named: &Named) -> UserId {
        let range = UserId::STAND_INS;
        let start = digest::of_text(&named.key());
        let number =
            |step| UserId(range.start + (start.wrapping_add(step) % range.len() as u64) as u32);
        let step = (0..).find(|step| !self.numbers.contains(&number(*step))).unwrap_or_default();
        self.add(Member {
            id: number(step),
            name: named.shown().to_owned(),
            email: named.email.clone(),
            login: named.email.clone(),
            department: String::new(),
        });
        number(step)
    }
}

/// Those of a search's results that `named` can mean. A search also finds what only starts so.
pub fn candidates(named: &Named, mut found: Vec<directory::Person>) -> Vec<directory::Person> {
    found.sort_unstable_by(|one, other| one.login.cmp(&other.login));
    found.dedup_by(|one, other| one.login == other.login);
    let (email, name) = (&named.email, name_key(&named.name));
    let only_starts_so = |person: &directory::Person| {
        [&person.email, person.sign_in_name()]
            .iter()
            .any(|own| own.to_lowercase().starts_with(email))
    };
    // A leaver's address is often made an alias of their manager's.
    let may_be_named = |person: &directory::Person| {
        let own = name_key(&person.name);
        name.is_empty() || name.split(' ').next_back() == own.split(' ').next_back()
    };
    // A directory finds somebody by an alias too, and doesn't say so.
    let is_alias = matches!(&found[..], [only] if !only_starts_so(only) && may_be_named(only));
    found.retain(|person| match email.is_empty() {
        true => name_key(&person.name) == name,
        false => is_alias || person.has_address(email),
    });
    found
}
