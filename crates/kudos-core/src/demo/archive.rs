//! What the launcher and the wall need of the demo.

use async_trait::async_trait;

use super::{Demo, VIEWER};
use crate::calendar::Timestamp;
use crate::keys::{CardKey, Fingerprint, RowId, UserId};
use crate::kudos::{AddedThanks, Card, Kudos, Member, Reply};
use crate::programme::OptOuts;
use crate::store::{
    Archive, Block, Bookmark, Changes, Credit, Cursor, Hiding, Overview, Page, Party, Query,
    Recent, Report, Searchable, Store, StoreError, StoreResult, Walk,
};

#[async_trait(?Send)]
impl Overview for Demo {
    async fn opt_outs(&self, _: Option<&[UserId]>) -> StoreResult<OptOuts> {
        Ok(self.opted_out.get().then_some(VIEWER).into_iter().collect())
    }

    /// The company is small enough for any walk to be one block.
    async fn block(&self, _: Walk, _: Option<&Cursor>, _: usize) -> StoreResult<Block> {
        Ok(self.credits(&|_| true))
    }

    async fn credits_of(&self, party: &Party, since: Timestamp) -> StoreResult<Block> {
        let is_theirs = |credit: &Credit| match party {
            Party::Person(role, user) => credit.party(*role) == Some(*user),
            Party::Team(key) => credit.recipient.is_none() && credit.team == Fingerprint::of(key),
        };
        Ok(self.credits(&|credit| credit.created >= since && is_theirs(credit)))
    }

    async fn hidings(&self, _: Option<&[Card]>) -> StoreResult<Vec<Hiding>> {
        self.own_hidings().await
    }

    async fn own_hidings(&self) -> StoreResult<Vec<Hiding>> {
        Ok(self.hidings.borrow().clone())
    }

    async fn last_seen(&self) -> StoreResult<RowId> {
        Ok(RowId(self.last_seen.get()))
    }

    async fn mark_seen(&self, row: RowId) -> StoreResult<()> {
        self.last_seen.set(self.last_seen.get().max(row.0));
        Ok(())
    }
}

#[async_trait(?Send)]
impl Archive for Demo {
    fn address(&self) -> Option<&str> {
        None
    }

    async fn user(&self, id: UserId) -> StoreResult<Member> {
        let place = (id.0 as usize).checked_sub(1).filter(|place| *place < self.people.len());
        place.map(|place| self.member_at(place)).ok_or(StoreError::NotFound)
    }

    async fn searchable(&self, ids: &[RowId]) -> StoreResult<Vec<Searchable>> {
        let searchable = |Kudos { id, giver, recipient, message, team, .. }| {
            let team = recipient.is_none().then_some(team);
            let recipient = recipient.map(|person| person.name).unwrap_or_default();
            Searchable { id, message, names: [giver.name, recipient].join(" "), team }
        };
        Ok(self.find(Query::Ids(ids)).await?.rows.into_iter().map(searchable).collect())
    }

    async fn set_hidden(&self, card: &str, hidden: bool) -> StoreResult<()> {
        let (hiding, mut all) =
            (Hiding { by: VIEWER, card: Fingerprint::of(card) }, self.hidings.borrow_mut());
        all.retain(|other| *other != hiding);
        all.extend(hidden.then_some(hiding));
        Ok(())
    }

    async fn credits_by_id(&self, ids: &[RowId]) -> StoreResult<Block> {
        Ok(self.credits(&|credit| ids.contains(&credit.id)))
    }

    async fn for_others(&self, cards: &[CardKey], recipient: UserId) -> StoreResult<Vec<Kudos>> {
        let mut rows = self.find(Query::Cards(cards)).await?.rows;
        rows.retain(|row| !row.is_to(recipient));
        Ok(rows)
    }

    /// There is no change log, as nothing outlasts the card.
    async fn recent(&self, recent: Recent<'_>, _: usize) -> StoreResult<Page<Credit>> {
        let all = self.rows.borrow();
        let rows = all.iter().map(|(row, _)| row).filter(|row| recent.has(row)).map(Credit::from);
        Ok(Page { rows: rows.collect(), ..Page::default() })
    }

    async fn bookmark(&self) -> StoreResult<Bookmark> {
        Err(StoreError::NotFound)
    }

    async fn changes_after(&self, _: &str) -> StoreResult<Changes> {
        Err(StoreError::NotFound)
    }

    async fn thanks(&self, cards: &[CardKey], by: Option<UserId>) -> StoreResult<Vec<AddedThanks>> {
        let mut rows = self.thanks.borrow().clone();
        rows.retain(|row| cards.contains(&row.card) && by.is_none_or(|by| by == row.by));
        Ok(rows)
    }

    async fn first_thanks(&self, cards: &[CardKey], _: usize) -> StoreResult<Page<AddedThanks>> {
        Ok(Page { rows: self.thanks(cards, None).await?, ..Page::default() })
    }

    async fn add_thanks(&self, card: &CardKey, _: &Kudos) -> StoreResult<AddedThanks> {
        Ok(self.insert_thanks(card, self.member_at(0)))
    }

    async fn remove_thanks(&self, thanks: &AddedThanks) -> StoreResult<()> {
        self.thanks.borrow_mut().retain(|row| row != thanks);
        Ok(())
    }

    async fn replies(&self, cards: &[CardKey], _: Option<usize>) -> StoreResult<Page<Reply>> {
        let mut rows: Vec<_> =
            self.replies.borrow().iter().map(|(reply, _)| reply.clone()).collect();
        rows.retain(|reply| cards.contains(&reply.card));
        Ok(Page { rows, ..Page::default() })
    }

    async fn own_reply(&self, send_key: &str) -> StoreResult<Option<Reply>> {
        Ok(self
            .replies
            .borrow()
            .iter()
            .find(|(_, key)| key == send_key)
            .map(|(reply, _)| reply.clone()))
    }

    async fn add_reply(&self, card: &CardKey, message: &str, send_key: &str) -> StoreResult<Reply> {
        if self.own_reply(send_key).await?.is_some() {
            return Err(StoreError::Duplicate);
        }
        let (by, created) = (self.member_at(0), (self.now)());
        let reply =
            Reply { id: self.next_id(), card: card.clone(), by, created, message: message.into() };
        self.replies.borrow_mut().push((reply.clone(), send_key.into()));
        Ok(reply)
    }

    async fn has_reply(&self, id: RowId) -> StoreResult<bool> {
        Ok(self.replies.borrow().iter().any(|(reply, _)| reply.id == id))
    }

    async fn remove_reply(&self, id: RowId) -> StoreResult<()> {
        self.replies.borrow_mut().retain(|(reply, _)| reply.id != id);
        Ok(())
    }

    async fn set_opt_out(&self, hidden: bool) -> StoreResult<()> {
        self.opted_out.set(hidden);
        Ok(())
    }

    async fn report(&self, report: &Report, _: Option<&CardKey>) -> StoreResult<()> {
        self.reports.borrow_mut().push(report.clone());
        Ok(())
    }

    async fn own_reports(&self) -> StoreResult<Vec<Report>> {
        Ok(self.reports.borrow().clone())
    }

    async fn viewer_is_owner(&self) -> StoreResult<bool> {
        Ok(false)
    }

    async fn awaits_upgrade(&self) -> StoreResult<bool> {
        Ok(false)
    }
}
