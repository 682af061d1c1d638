//! After a miss: who comes close.
//!
//! Both directories match only the starts of words. So we ask for the parts of the text that may be
//! right, and judge the answers here.

use strsim::osa_distance;

use super::found::{Candidate, Fit, Found};
use super::wording::{is_team_word, words};
use crate::directory::{Directory, NameQuery, Person};
use crate::programme::Programme;
use crate::store::StoreResult;
use crate::text::shortened;

/// The people picker gives at most 200, and is asked for one more than this.
const MOST_JUDGED: usize = 199;
/// The cost of a word that fits nothing, which is more than that of any slips.
const UNMATCHED: usize = 100;
/// How German is written on a keyboard without its letters.
const UMLAUTS: [(&str, &str); 4] = [("ä", "ae"), ("ö", "oe"), ("ü", "ue"), ("ß", "ss")];

/// The closest people and teams. It makes at most four searches, and stops at one that explains
/// every typed word.
pub async fn near_misses(
    query: &NameQuery,
    directory: &dyn Directory,
    programme: Option<&Programme>,
) -> StoreResult<Found> {
    let name = match query {
        NameQuery::Name(name) => name.clone(),
        NameQuery::Address(address) => {
            words(address.split(['@']).next().unwrap_or_default()).join(" ")
        }
    };
    let typed = words(&name);
    let mut closest = Closest { cost: usize::MAX, candidates: Vec::new() };
    for team in programme.iter().filter(|it| it.is_upgraded).flat_map(|it| &it.teams) {
        let label = words(&team.label);
        let name: Vec<_> = typed.iter().filter(|word| !is_team_word(word)).collect();
        let cost = name.iter().map(|word| slips(word, &label)).sum();
        if !team.retired && !name.is_empty() && cost < UNMATCHED {
            closest.consider(cost, Candidate::Team(team.clone()));
        }
    }
    for probe in probes(&name) {
        let people = match directory.search_among(&NameQuery::Name(probe), MOST_JUDGED).await {
            Err(_) if !closest.candidates.is_empty() => break,
            outcome => outcome?.people,
        };
        for person in people {
            if let Some(cost) = cost_of(&person, &typed) {
                closest.consider(cost, Candidate::Person(person));
            }
        }
        if closest.cost < UNMATCHED {
            break;
        }
    }
    let fit = if closest.candidates.is_empty() { Fit::Open } else { Fit::Near };
    Ok(Found::new(fit, closest.candidates))
}

struct Closest {
    cost: usize,
    candidates: Vec<Candidate>,
}

impl Closest {
    fn consider(&mut self, cost: usize, candidate: Candidate) {
        if cost < self.cost {
            self.cost = cost;
            self.candidates.clear();
        }
        if cost == self.cost && !self.candidates.contains(&candidate) {
            self.candidates.push(candidate);
        }
    }
}

/// What to ask for, the likeliest first.
fn probes(name: &str) -> Vec<String> {
    let name: String = name.chars().flat_map(char::to_lowercase).collect();
    let start = |word: &str, length| shortened(word, length).unwrap_or(word).to_owned();
    let spelt_out = respelt(&name, UMLAUTS);
    let mut wanted = vec![match spelt_out == name {
        // Most names with `ss` have no `ß`.
        true => respelt(&name, [0, 1, 2].map(|at| (UMLAUTS[at].1, UMLAUTS[at].0))),
        false => spelt_out,
    }];
    let parts: Vec<_> = name.split_whitespace().collect();
    match parts[..] {
        [first, .., last] => {
            let starts = [start(first, 2), start(last, 2)].join(" ");
            wanted.extend([first.to_owned(), last.to_owned(), starts]);
        }
        _ => wanted.extend([start(&name, 4), start(&name, 2)]),
    }
    let mut probes = Vec::new();
    for probe in wanted {
        if probe != name && probe.chars().count() > 1 && !probes.contains(&probe) {
            probes.push(probe);
        }
    }
    probes
}

/// `None` unless a word fits their name. The others may fit their department or title.
fn cost_of(person: &Person, typed: &[String]) -> Option<usize> {
    let name = words(&person.name);
    let role = words(&[person.department.as_str(), &person.title].join(" "));
    let fits_name = |word: &String| word.len() > 2 && slips(word, &name) < UNMATCHED;
    let cost = |word: &String| slips(word, &name).min(slips(word, &role));
    typed.iter().any(fits_name).then(|| typed.iter().map(cost).sum())
}

/// How few slips of the finger turn `typed` into one of `words`, or into its start.
fn slips(typed: &str, words: &[String]) -> usize {
    let plain = |word| respelt(word, [("ae", "a"), ("oe", "o"), ("ue", "u")]);
    let typed = plain(typed);
    let length = typed.chars().count();
    let allowed = match length {
        0..3 => 0,
        3..8 => 1,
        _ => 2,
    };
    let distance = |word: String| {
        // With a slip, three letters would start too many words.
        let start = shortened(&word, length).filter(|start| length > 3 || *start == typed);
        osa_distance(&typed, &word).min(osa_distance(&typed, start.unwrap_or(&word)))
    };
    let fewest = words.iter().map(|word| distance(plain(word))).min();
    fewest.filter(|slips| *slips <= allowed).unwrap_or(UNMATCHED)
}

fn respelt<const N: usize>(text: &str, changes: [(&str, &str); N]) -> String {
    let (mut respelt, mut rest) = (String::new(), text.chars());
    loop {
        let ahead = rest.as_str();
        let change = changes.iter().find_map(|(from, to)| Some((to, ahead.strip_prefix(from)?)));
        if let Some((to, after)) = change {
            respelt.push_str(to);
            rest = after.chars();
        } else if let Some(letter) = rest.next() {
            respelt.push(letter);
        } else {
            return respelt;
        }
    }
}
