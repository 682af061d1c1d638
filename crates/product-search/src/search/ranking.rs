//! Scores the products for a query. A match has every word and earns each word's points, and BM25
//! only breaks ties. Where nothing matches, the closest are those with the most telling words.

use std::ops::Range;

use tantivy::{Result, Score};

use super::column::as_written;
use super::index::{Index, exactly};
use super::wanted::{self, Wanted};
use super::ways::Points;
use super::words::{key, key_of, words};
use crate::{Parameter, Query};

const WHOLE_NAME_POINTS: Score = 5_000.0;
const WHOLE_CODE_POINTS: Score = 2_000.0;
/// A shorter number is more likely a quantity than a code.
const SHORTEST_CODE: usize = 5;
const WHOLE_CATEGORY_POINTS: Score = 2.0;
/// For a filler in the column that was asked for, as in "Managed Services", and in any other.
const FILLER_POINTS: [Score; 2] = [1.5, 0.05];
/// For a name that starts with the text. Less than any word earns.
const LEADING_POINTS: Score = 0.5;
const BM25_SHARE: Score = 0.02;
/// How near to the closest product another must be to be shown with it.
const CLOSE_ENOUGH: Score = 0.6;

/// The name or the description that was asked for.
struct Text<'a> {
    parameter: Parameter,
    typed: &'a str,
    words: Vec<Wanted>,
}

pub struct Ranking<'a> {
    index: &'a Index,
    texts: Vec<Text<'a>>,
    /// For each filter by a choice, whether each product passes it.
    choices: Vec<Vec<bool>>,
}

impl<'a> Ranking<'a> {
    pub fn new(index: &'a Index, query: &'a Query) -> Result<Self> {
        let [name, description, revenue_type, service_area] = index.columns;
        let everywhere = [
            (name, Points::ASKED),
            (service_area, Points::CATEGORY),
            (revenue_type, Points::CATEGORY),
            (description, Points::DESCRIPTION),
            (index.other, Points::OTHER),
        ];
        let mut ranking = Self { index, texts: Vec::new(), choices: Vec::new() };
        for (parameter, typed) in query.filters() {
            let columns = match parameter {
                Parameter::Name => &everywhere[..],
                Parameter::Description => &[(description, Points::ASKED)],
                Parameter::RevenueType | Parameter::ServiceArea => {
                    let column = index.columns[parameter as usize];
                    ranking.choices.push(wanted::choice(index, column, typed)?);
                    continue;
                }
            };
            let words = wanted::words_in(index, columns, typed)?;
            ranking.texts.push(Text { parameter, typed, words });
        }
        Ok(ranking)
    }

    /// The place and score of each product that matches, or would but for a typo. `starting_as` gives the places of the
    /// names whose keys start with a key.
    pub fn matches(
        &self,
        starting_as: impl Fn(&str) -> Range<usize>,
    ) -> Result<Vec<(usize, Score)>> {
        let required = || self.words().filter(|word| !word.is_filler);
        let mut places = self.within_choices(match required().min_by_key(|word| word.holders) {
            Some(rarest) => rarest.places().collect(),
            None => (0..self.index.product_count()).collect(),
        })?;
        for word in required() {
            places.retain(|&place| word.points[place] > 0);
        }
        let mut scores: Vec<_> = places.into_iter().map(|place| (place, 0.0)).collect();
        if scores.is_empty() {
            return Ok(scores);
        }
        for word in self.words() {
            for (place, score) in &mut scores {
                *score += earned(word, word.points[*place]);
            }
        }
        self.break_ties(&mut scores)?;
        if let Some(name) = self.texts.iter().find(|text| text.parameter == Parameter::Name) {
            let point = name.words.iter().filter(|word| !word.is_filler);
            let point = key(&point.map(|word| word.word.clone()).collect::<Vec<_>>());
            self.reward_whole_values(name.typed, &point, &mut scores)?;
            let leading = starting_as(&point);
            let [first, end] = [leading.start, leading.end]
                .map(|bound| scores.partition_point(|(place, _)| *place < bound));
            scores[first..end].iter_mut().for_each(|(_, score)| *score += LEADING_POINTS);
        }
        Ok(scores)
    }

    /// For when nothing matches. Only words are dropped: these still have the choices that were
    /// asked for, and a word of each text.
    pub fn closest(&self) -> Result<Vec<(usize, Score)>> {
        if self.words().all(|word| word.is_filler || word.holders == 0) {
            return Ok(Vec::new());
        }
        let mut places = self.within_choices((0..self.index.product_count()).collect())?;
        for text in &self.texts {
            let has_a_word = |place: usize| {
                text.words.iter().any(|word| !word.is_filler && word.points[place] > 0)
            };
            places.retain(|&place| has_a_word(place));
        }
        let mut scores: Vec<_> = places.into_iter().map(|place| (place, 0.0)).collect();
        for word in self.words().filter(|word| !word.is_filler) {
            let rarity = (1.0 + word.points.len() as Score / word.holders.max(1) as Score).ln();
            for (place, score) in &mut scores {
                *score += rarity.sqrt() * 100.0 * closeness(word.points[*place]);
            }
        }
        let best = scores.iter().map(|(_, score)| *score).fold(0.0, Score::max);
        scores.retain(|(_, score)| *score >= best * CLOSE_ENOUGH);
        self.break_ties(&mut scores)?;
        Ok(scores)
    }

    /// The words that keep the product at `place` from being a match.
    pub fn missing_from(&self, place: usize) -> Vec<String> {
        self.as_typed(|word| !word.is_filler && !Points::is_found(word.points[place]))
    }

    pub fn is_match(&self, place: usize) -> bool {
        self.words().all(|word| word.is_filler || Points::is_found(word.points[place]))
    }

    /// The fillers that any of the products at `places` lacks.
    pub fn ignored_for(&self, places: &[usize]) -> Vec<String> {
        self.as_typed(|word| word.is_filler && places.iter().any(|&place| word.points[place] == 0))
    }

    fn as_typed(&self, is_chosen: impl Fn(&Wanted) -> bool) -> Vec<String> {
        let mut chosen = Vec::new();
        for text in &self.texts {
            for word in text.words.iter().filter(|word| is_chosen(word)) {
                let typed = spelling(&word.word, text.typed);
                if !chosen.contains(&typed) {
                    chosen.push(typed);
                }
            }
        }
        chosen
    }

    fn words(&self) -> impl Iterator<Item = &Wanted> {
        self.texts.iter().flat_map(|text| &text.words)
    }

    /// Those of `places` that pass every filter which has no words to weigh.
    fn within_choices(&self, mut places: Vec<usize>) -> Result<Vec<usize>> {
        for passes in &self.choices {
            places.retain(|&place| passes[place]);
        }
        // Signs alone, such as an emoji, match only a value that is just those.
        for text in self.texts.iter().filter(|text| text.words.is_empty()) {
            let mut named = Vec::new();
            if let Some(label) = self.index.columns[text.parameter as usize].label {
                let whole = exactly(label.whole, &as_written(text.typed));
                self.index.each_place(&whole, |place| named.push(place))?;
            }
            places.retain(|place| named.binary_search(place).is_ok());
        }
        Ok(places)
    }

    fn break_ties(&self, scores: &mut [(usize, Score)]) -> Result<()> {
        let mut terms = self.words().filter(|word| !word.is_filler).flat_map(|word| &word.terms);
        terms.try_for_each(|term| self.index.add_bm25(term, BM25_SHARE, scores))
    }

    /// For a name, a code or a category that is all that was typed, or its `point`: the key without fillers.
    fn reward_whole_values(
        &self,
        typed: &str,
        point: &str,
        scores: &mut [(usize, Score)],
    ) -> Result<()> {
        let wholes = [&as_written(typed), &key_of(typed), point];
        let is_code = point.len() >= SHORTEST_CODE && point.contains(char::is_numeric);
        let [names, _, revenue_types, service_areas] = self.index.columns;
        for (column, points) in [
            (names, WHOLE_NAME_POINTS),
            (self.index.other, if is_code { WHOLE_CODE_POINTS } else { WHOLE_CATEGORY_POINTS }),
            (revenue_types, WHOLE_CATEGORY_POINTS),
            (service_areas, WHOLE_CATEGORY_POINTS),
        ] {
            let Some(label) = column.label else { continue };
            for whole in wholes {
                self.index.each_place(&exactly(label.whole, whole), |place| {
                    if let Ok(at) = scores.binary_search_by_key(&place, |(place, _)| *place) {
                        scores[at].1 += points;
                    }
                })?;
            }
        }
        Ok(())
    }
}

fn earned(word: &Wanted, points: u8) -> Score {
    match points {
        0 => 0.0,
        _ if !word.is_filler => points.into(),
        _ => FILLER_POINTS[usize::from(points <= Points::CATEGORY.exact)],
    }
}

/// From 1 for the word itself in a name, through about a half in a description, down to a typo.
fn closeness(points: u8) -> Score {
    match points {
        0 => 0.0,
        1..200 => 0.2 + Score::from(points) * 0.04,
        _ => 1.0 - Score::from(Points::ASKED.exact - points) * 0.018,
    }
}

/// `word` as `text` spells it.
fn spelling(word: &str, text: &str) -> String {
    let is_edge = |sign: char| !sign.is_alphanumeric() && !matches!(sign, '#' | '+');
    let mut typed = text.split_whitespace().map(|typed| typed.trim_matches(is_edge));
    typed.find(|typed| words(typed) == [word]).unwrap_or(word).to_owned()
}
