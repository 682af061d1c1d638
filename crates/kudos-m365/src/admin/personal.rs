//! Everything about one person: finding it, exporting it and erasing it.

use std::collections::HashSet;
use std::ops::ControlFlow;

use kudos_core::calendar::Timestamp;
use kudos_core::directory::NameQuery;
use kudos_core::export::{Kind, Record};
use kudos_core::keys::{CardKey, RowId};
use kudos_core::kudos::Member;
use kudos_core::store::{LARGEST_BLOCK, Query, Store, StoreError, StoreResult};
use kudos_core::write::{Watcher, write};
use serde_json::{Value, json};

use super::confirmed::recycle;
use super::records;
use super::reports::Report;
use crate::site::Site;
use crate::{ListStore, lists, rows};

/// An erasure ends with a scan that finds nothing. Past this many, somebody keeps adding rows.
const MOST_PASSES: usize = 4;

/// Everybody whom the site has known. Unlike the directory, that includes leavers.
pub struct SiteUsers {
    /// Each with the text that a search looks in.
    users: Vec<(Member, String)>,
    decompose: fn(&str) -> String,
}

impl SiteUsers {
    /// `decompose` gives Unicode's form NFD, whose tables the browser already has.
    pub async fn load(site: &Site, decompose: fn(&str) -> String) -> StoreResult<Self> {
        const USERS: &str =
            "web/siteusers?$select=Id,Title,Email,LoginName&$filter=PrincipalType%20eq%201";
        let users = site.collection(USERS).await?;
        let users = users.iter().filter_map(rows::site_user).map(|user| {
            let text = fold(&[&user.name, &user.email, user.sign_in_name()].join(" "), decompose);
            (user, text)
        });
        Ok(Self { users: users.collect(), decompose })
    }

    /// Those whose name and addresses hold every typed word, whatever its case and accents.
    pub fn matching(&self, query: &NameQuery) -> Vec<Member> {
        let typed = fold(query.text(), self.decompose);
        let matches =
            self.users.iter().filter(|(_, text)| typed.split(' ').all(|word| text.contains(word)));
        matches.map(|(user, _)| user.clone()).collect()
    }
}

fn fold(text: &str, decompose: fn(&str) -> String) -> String {
    let is_accent = |letter| ('\u{300}'..='\u{36f}').contains(&letter);
    decompose(&text.to_lowercase()).replace(is_accent, "").replace('’', "'")
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    /// How many rows of kudos have been looked at.
    Scanning(usize),
    Erasing {
        done: usize,
        of: usize,
    },
}

/// Where our lists mention one person. No row is in it twice.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Dossier {
    /// With the thanks that they added to others' kudos.
    pub given: Vec<RowId>,
    pub received: Vec<RowId>,
    /// Thanks that others added to this person's cards, which mean nothing without them.
    pub joined: Vec<RowId>,
    pub preferences: Vec<Record>,
    pub reports_made: Vec<Record>,
    /// Without the reporter, who was promised that only owners learn their name.
    pub reports_about: Vec<Record>,
    /// Reports about a card that lives on for its other recipients: exported, but not erased.
    reports_shared: Vec<Record>,
    /// Those of them that name a row that goes, and a row of the card that stays.
    reports_to_move: Vec<(RowId, RowId)>,
}

impl Dossier {
    /// Reads every row of every list, since no filter on a person works past 5,000 rows.
    pub async fn gather(
        site: &Site,
        person: &Member,
        progress: &dyn Fn(Progress),
    ) -> StoreResult<Self> {
        let mut dossier = Self::default();
        let reports = Report::all(site).await?;
        let reported = reports.iter().filter_map(|report| report.kudos).collect();
        let on_their_cards = dossier.scan_kudos(site, person, &reported, progress).await?;

        let columns = "$select=Id,Created,AuthorId,HideFromBoards";
        for item in site.all_items(lists::PREFERENCES, columns).await? {
            if let (Some(id), true) = (rows::row_id(&item), names(&item["AuthorId"], person)) {
                // An empty cell hides too.
                let text = format!("HideFromBoards: {}", item["HideFromBoards"] != false);
                let record = side_record(id, Kind::Preference, rows::created(&item), text);
                dossier.preferences.push(Record { from: Some(person.clone()), ..record });
            }
        }

        let (store, kudos) = (ListStore::new(site.clone()), dossier.kudos());
        for report in reports {
            let record = side_record(report.id, Kind::Report, report.created, report.reason);
            if report.reporter == Some(person.id) {
                dossier.reports_made.push(Record { from: Some(person.clone()), ..record });
            } else if let Some(row) = report.kudos {
                let card = on_their_cards.iter().find(|(reported, _)| *reported == row);
                let staying = staying_row(&store, card.map(|(_, card)| card), &kudos).await?;
                match (staying, kudos.contains(&row)) {
                    (None, true) => dossier.reports_about.push(record),
                    (None, false) => {}
                    (Some(staying), goes) => {
                        dossier.reports_to_move.extend(goes.then_some((report.id, staying)));
                        dossier.reports_shared.push(record);
                    }
                }
            }
        }
        Ok(dossier)
    }

    /// How many rows there are to erase.
    pub fn rows(&self) -> usize {
        self.erasable_rows().len()
    }

    fn kudos(&self) -> Vec<RowId> {
        [&*self.joined, &self.given, &self.received].concat()
    }

    /// In an order that can stop anywhere: a report goes before the kudos by which it is found, and
    /// an opt-out holds until there is nothing left to rank.
    fn erasable_rows(&self) -> Vec<(&'static str, RowId)> {
        let reports = self.reports_about.iter().chain(&self.reports_made);
        (reports.map(|report| (lists::REPORTS, report.id)))
            .chain(self.kudos().into_iter().map(|row| (lists::KUDOS, row)))
            .chain(self.preferences.iter().map(|preference| (lists::PREFERENCES, preference.id)))
            .collect()
    }

    /// Gives each `reported` row that is on a card that they received, with that card.
    async fn scan_kudos(
        &mut self,
        site: &Site,
        person: &Member,
        reported: &HashSet<RowId>,
        progress: &dyn Fn(Progress),
    ) -> StoreResult<Vec<(RowId, CardKey)>> {
        let (mut cards_received, mut reported_cards, mut scanned) = (HashSet::new(), Vec::new(), 0);
        let mut take = |items: Vec<Value>| {
            for (id, item) in items.iter().filter_map(|item| Some((rows::row_id(item)?, item))) {
                let card = rows::card(item);
                if reported.contains(&id) {
                    reported_cards.extend(card.clone().map(|card| (id, card)));
                }
                if names(&item["AuthorId"], person) {
                    self.given.push(id);
                } else if names(&item["RecipientId"], person) {
                    self.received.push(id);
                    cards_received.extend(card);
                } else if card.is_some_and(|card| card.giver() == person.id) {
                    self.joined.push(id);
                }
            }
            scanned += items.len();
            progress(Progress::Scanning(scanned));
            ControlFlow::Continue(())
        };

        let query = format!("$select=Id,AuthorId,RecipientId,GroupKey&$top={LARGEST_BLOCK}");
        site.each_page(site.items(lists::KUDOS, &query).await?, &mut take).await?;
        reported_cards.retain(|(_, card)| cards_received.contains(card));
        Ok(reported_cards)
    }
}

/// Hands over everything about `person`, and gives what it found. It scans afresh, as an erasure
/// does, since rows may have been added after the preview.
pub async fn export(
    site: &Site,
    person: &Member,
    take: &mut dyn FnMut(&[Record]),
) -> StoreResult<Dossier> {
    let dossier = Dossier::gather(site, person, &|_| ()).await?;
    records::read(site, &dossier.kudos(), take).await?;
    for records in [
        &dossier.preferences,
        &dossier.reports_made,
        &dossier.reports_about,
        &dossier.reports_shared,
    ] {
        take(records);
    }
    Ok(dossier)
}

/// Moves everything about `person` to the recycle bin. After a failure, call it again.
pub async fn erase(
    site: &Site,
    person: &Member,
    progress: &dyn Fn(Progress),
    watcher: &dyn Watcher,
) -> StoreResult<()> {
    for _ in 0..MOST_PASSES {
        let dossier = Dossier::gather(site, person, progress).await?;
        let doomed = dossier.erasable_rows();
        if doomed.is_empty() {
            return Ok(());
        }
        for (report, row) in dossier.reports_to_move {
            let fields = json!({ "KudosId": row.0 });
            let is_moved = async || {
                let reports = Report::all(site).await?;
                let is_left =
                    reports.iter().any(|other| other.id == report && other.kudos != Some(row));
                Ok((!is_left).then_some(()))
            };
            write(site.change_item(lists::REPORTS, report, "*", &fields), is_moved, watcher)
                .await?;
        }
        for (done, (list, row)) in doomed.iter().enumerate() {
            progress(Progress::Erasing { done, of: doomed.len() });
            recycle(site, list, *row, watcher).await?;
        }
    }
    Err(StoreError::Conflict)
}

async fn staying_row(
    store: &ListStore,
    card: Option<&CardKey>,
    doomed: &[RowId],
) -> StoreResult<Option<RowId>> {
    let Some(card) = card else { return Ok(None) };
    let rows = store.find(Query::Cards(std::slice::from_ref(card))).await?.rows;
    let staying = rows.iter().filter(|row| !doomed.contains(&row.id));
    Ok(staying.map(|row| row.id).min())
}

fn names(cell: &Value, person: &Member) -> bool {
    rows::user_id(cell) == Some(person.id)
}

fn side_record(id: RowId, kind: Kind, created: Option<Timestamp>, text: String) -> Record {
    Record {
        id,
        kind,
        created,
        from: None,
        to: None,
        value: String::new(),
        team: String::new(),
        text,
    }
}
