//! Putting small departments together.
//!
//! Each department is in exactly one group, whatever the filters, and every figure is a sum of whole
//! groups. So no difference of two figures is about fewer people than a group has.

use std::collections::BTreeMap;

use crate::programme::Team;

pub(super) const FEWEST_PEOPLE: usize = 5;

/// Places in the list of teams, in order.
pub(super) type Group = Vec<usize>;

pub(super) struct Division {
    /// Empty for the departments that have none, or whose division can't be shown.
    pub name: String,
    pub groups: Vec<Group>,
}

/// `met` is how many people of each team took part, which stands in for a missing headcount. With
/// too few people altogether there are no groups.
pub(super) fn divide(teams: &[Team], met: &[usize]) -> Vec<Division> {
    let size = |place: usize| headcount(&teams[place]).unwrap_or(met[place]);
    let total = |places: &[usize]| places.iter().map(|place| size(*place)).sum::<usize>();

    let (mut named, mut rest) = (BTreeMap::<_, Vec<_>>::new(), Vec::new());
    for (place, team) in teams
        .iter()
        .enumerate()
        .filter(|(place, team)| headcount(team).is_some() || met[*place] > 0)
    {
        match team.division_key() {
            Some(key) => named.entry(key).or_default().push(place),
            None => rest.push(place),
        }
    }
    // The company's total would betray a small remainder, so the smallest divisions join it.
    while let Some((key, people)) = named
        .iter()
        .map(|(key, places)| (key.clone(), total(places)))
        .min_by_key(|(_, people)| *people)
        && (people < FEWEST_PEOPLE || (!rest.is_empty() && total(&rest) < FEWEST_PEOPLE))
    {
        rest.extend(named.remove(&key).unwrap_or_default());
    }
    rest.sort_unstable();

    let named = named.into_values().map(|places| (teams[places[0]].division.clone(), places));
    let rest = (total(&rest) >= FEWEST_PEOPLE).then(|| (String::new(), rest));
    named.chain(rest).map(|(name, places)| Division { name, groups: pool(places, &size) }).collect()
}

/// A retired department's people work elsewhere by now, and are in that headcount.
pub(super) fn headcount(team: &Team) -> Option<usize> {
    team.headcount.filter(|_| !team.retired).map(|people| people as usize)
}

/// The small ones make one group. Where even that is small, it takes the smallest of the others.
fn pool(places: Vec<usize>, size: &dyn Fn(usize) -> usize) -> Vec<Group> {
    let (mut large, mut small): (Vec<_>, Vec<_>) =
        places.into_iter().partition(|place| size(*place) >= FEWEST_PEOPLE);
    if !small.is_empty()
        && small.iter().map(|place| size(*place)).sum::<usize>() < FEWEST_PEOPLE
        && let Some(smallest) = (0..large.len()).min_by_key(|index| size(large[*index]))
    {
        small.push(large.remove(smallest));
        small.sort_unstable();
    }
    large.into_iter().map(|place| vec![place]).chain((!small.is_empty()).then_some(small)).collect()
}
