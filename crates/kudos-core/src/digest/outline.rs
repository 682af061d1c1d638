//! A digest in the reader's words, before it becomes HTML or plain text.

use phrasebook::{Plural, common, digest as text, review, wall};

use super::gather::Digest;
use crate::kudos::Card;
use crate::ledger::{Board, Standing};
use crate::period::Period;
use crate::review::Wording;
use crate::units;
use crate::view::View;

/// Everything here is text, and any of it may be a user's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outline {
    pub(super) title: String,
    /// The period, and each filter.
    pub(super) scope: Vec<String>,
    pub(super) total: String,
    pub(super) tables: Vec<Table>,
    pub(super) quotes_title: String,
    pub(super) quotes: Vec<Quote>,
    /// Its words and its address.
    pub(super) link: Option<(String, String)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Table {
    pub title: String,
    /// Rank, name and count.
    pub rows: Vec<(usize, String, String)>,
    pub note: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Quote {
    pub to: String,
    /// On one line, so that it can't pass for another part of the digest.
    pub message: String,
    pub from: String,
}

impl Digest {
    /// `link` gives the address of a view's query, where the wall has one.
    pub fn outline(
        &self,
        link: &dyn Fn(&str) -> Option<String>,
        wording: &Wording,
        plural: &dyn Fn(Plural, usize) -> String,
    ) -> Outline {
        let View { period, team, value, .. } = &self.view;
        let only = |phrase, name: &str| wording.say(phrase, &[("name", name)]);
        let scope = [
            Some(wording.period_with_dates(*period, self.today)),
            self.kept_from.map(|day| wording.kept_from(day)),
            team.as_ref().map(|key| only(units::only(key), self.programme.unit_label(key))),
            value.as_ref().map(|key| only(review::ONLY_VALUE, self.programme.value_label(key))),
        ];
        let row = |Standing { rank, count, who }: &Standing<String>| {
            (*rank, who.clone(), plural(common::TOTAL, *count))
        };
        let table = |(title, board): &(_, Board<String>)| Table {
            title: wording.say(*title, &[]),
            rows: board.standings.iter().map(row).collect(),
            note: (board.also_tied > 0).then(|| plural(wall::ALSO_TIED, board.also_tied)),
        };
        Outline {
            title: wording.say(text::TITLE, &[]),
            scope: scope.into_iter().flatten().collect(),
            total: plural(common::TOTAL, self.total),
            tables: self.boards.iter().map(table).collect(),
            quotes_title: wording.say(text::QUOTES, &[]),
            quotes: self.cards.iter().map(|card| self.quote(card, wording)).collect(),
            link: link(&self.query()).map(|address| (wording.say(text::SEE_ALL, &[]), address)),
        }
    }

    /// An email is read later, when "this month" may be another. So the link names the dates.
    fn query(&self) -> String {
        let period = match self.view.period {
            Period::AllTime => Period::AllTime,
            period => Period::Between(period.days(self.today)),
        };
        View { period, ..self.view.clone() }.query()
    }

    fn quote(&self, card: &Card, wording: &Wording) -> Quote {
        let kudos = card.first();
        let addressees = card.rows().iter().map(|row| match row.addressee(&self.programme) {
            "" => common::A_TEAM.text(wording.language),
            name => name,
        });
        let from = wording.say(text::FROM, &[("name", &kudos.giver.name)]);
        let date = (wording.date)(self.zone.day(kudos.created));
        let details = [&*from, self.programme.value_label(&kudos.value), &date];
        Quote {
            to: (wording.list)(&addressees.collect::<Vec<_>>()),
            message: kudos.message.split_whitespace().collect::<Vec<_>>().join(" "),
            from: details
                .into_iter()
                .filter(|part| !part.is_empty())
                .collect::<Vec<_>>()
                .join(" · "),
        }
    }
}
