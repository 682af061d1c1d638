//! A person's kudos as plain text, for a performance review.

use futures::future::try_join;
use phrasebook::review as text;
use phrasebook::{Language, Phrase, fill};

use crate::calendar::Day;
use crate::keys::Role;
use crate::kudos::{AddedThanks, Card, Reply};
use crate::ledger::Among;
use crate::period::{Days, Period};
use crate::programme::Programme;
use crate::store::{Archive, StoreResult};
use crate::summary::period_name;
use crate::thanks::thankers;
use crate::units;
use crate::view::View;
use crate::zone::Zone;

/// On all of a review's cards.
const MOST_REPLIES: usize = 3000;

/// What the text is made of.
pub struct Review<'a> {
    pub person: &'a str,
    /// With the period that is on show.
    pub view: &'a View,
    pub today: Day,
    /// [`Ledger::kept_from`](crate::ledger::Ledger::kept_from).
    pub kept_from: Option<Day>,
    /// The view's total, which counts a card once for each of its recipients that matches.
    /// `None` where the reader may not have that person's.
    pub total: Option<usize>,
    /// Newest first.
    pub cards: &'a [Card],
    pub programme: &'a Programme,
    pub zone: &'a Zone,
}

/// How the reader's language and region write things.
pub struct Wording<'a> {
    pub language: Language,
    pub date: &'a dyn Fn(Day) -> String,
    /// "Ana, Bo and Cy"
    pub list: &'a dyn Fn(&[&str]) -> String,
}

impl Review<'_> {
    /// Reads who has joined in and replied as it is now, and sets everything out.
    pub async fn write(&self, archive: &dyn Archive, wording: &Wording<'_>) -> StoreResult<String> {
        let keys: Vec<_> = self.cards.iter().filter_map(|card| card.first().card.clone()).collect();
        let (thanks, replies) =
            try_join(archive.thanks(&keys, None), archive.replies(&keys, Some(MOST_REPLIES)))
                .await?;
        let entries =
            self.cards.iter().map(|card| self.entry(card, &thanks, &replies.rows, wording));
        let admission = replies.has_more.then(|| wording.say(text::REPLIES_LEFT_OUT, &[]));
        Ok(std::iter::once(self.heading(wording))
            .chain(entries)
            .chain(admission)
            .collect::<Vec<_>>()
            .join("\n\n"))
    }

    fn heading(&self, wording: &Wording) -> String {
        let View { role, period, team, value, among, words, .. } = self.view;
        let when = wording.period_with_dates(*period, self.today);
        let title = if *role == Role::Giver { text::GIVEN } else { text::RECEIVED };
        let only = |phrase, name: &str| wording.say(phrase, &[("name", name)]);
        let lines = [
            Some(match self.total {
                Some(total) => {
                    wording.say(title, &[("name", self.person), ("count", &total.to_string())])
                }
                None => only(text::RECEIVED_UNCOUNTED, self.person),
            }),
            Some(when),
            self.kept_from.map(|day| wording.kept_from(day)),
            team.as_ref().map(|key| only(units::only(key), self.programme.unit_label(key))),
            value.as_ref().map(|key| only(text::ONLY_VALUE, self.programme.value_label(key))),
            (!words.trim().is_empty()).then(|| only(text::ONLY_WORDS, words.trim())),
            (*among == Among::OnBoards).then(|| wording.say(text::ONLY_ON_BOARDS, &[])),
        ];
        lines.into_iter().flatten().collect::<Vec<_>>().join("\n")
    }

    fn entry(
        &self,
        card: &Card,
        thanks: &[AddedThanks],
        replies: &[Reply],
        wording: &Wording,
    ) -> String {
        let kudos = card.first();
        let addressees: Vec<_> =
            card.rows().iter().map(|row| row.addressee(self.programme)).collect();
        let value = self.programme.value_label(&kudos.value);
        let heading = wording.say(
            if value.is_empty() { text::ENTRY_NO_VALUE } else { text::ENTRY },
            &[
                ("date", &(wording.date)(self.zone.day(kudos.created))),
                ("giver", &kudos.giver.name),
                ("recipients", &(wording.list)(&addressees)),
                ("value", value),
            ],
        );
        let mut lines = vec![heading, kudos.message.clone()];
        let on_card: Vec<_> =
            thanks.iter().filter(|row| Some(&row.card) == kudos.card.as_ref()).cloned().collect();
        let joiners = thankers(&on_card);
        if !joiners.is_empty() {
            let names = (wording.list)(&joiners.iter().map(String::as_str).collect::<Vec<_>>());
            lines.push(wording.say(text::JOINED, &[("names", &names)]));
        }
        for reply in replies.iter().filter(|reply| Some(&reply.card) == kudos.card.as_ref()) {
            // On one line, so that no reply can pass for an entry of its own.
            let words = reply.message.split_whitespace().collect::<Vec<_>>().join(" ");
            lines.push(wording.say(text::REPLY, &[("name", &reply.by.name), ("message", &words)]));
        }
        lines.join("\n")
    }
}

impl Wording<'_> {
    /// "This month (1 Mar 2026 to 5 Mar 2026)", which still says the same when it is read later.
    pub(crate) fn period_with_dates(&self, period: Period, today: Day) -> String {
        let name = |period| period_name(period, self.language, self.date);
        match (period, period.days(today)) {
            (Period::Between(_), _) => name(period),
            (Period::AllTime, _) => {
                self.say(text::UNTIL, &[("period", &name(period)), ("date", &(self.date)(today))])
            }
            (_, Days { first, last }) => {
                let so_far = Period::Between(Days { first, last: last.min(today) });
                format!("{} ({})", name(period), name(so_far))
            }
        }
    }

    pub(crate) fn kept_from(&self, day: Day) -> String {
        self.say(text::ONLY_KEPT, &[("date", &(self.date)(day))])
    }

    pub(crate) fn say(&self, phrase: Phrase, values: &[(&str, &str)]) -> String {
        fill(phrase.text(self.language), values)
    }
}
