//! What the caller may do, under the tenant's standing conditions.

use super::call::Call;
use super::refusals;
use crate::FaultKind;
use crate::exchange::Outcome;
use crate::store::lists::List;
use crate::store::rights::{LIMITED_ACCESS, Rights, Role};
use crate::store::scopes::{self, Scope};
use crate::store::sites::{ROOT_SITE, VISITORS};

impl Call<'_> {
    pub fn rights(&self, scope: Scope) -> Outcome<Rights> {
        let is_closed = self.site == ROOT_SITE && self.is_under(FaultKind::ClosedRoot);
        let held = scope.roles_held(self.db, &self.person)?;
        let counted = held.iter().filter(|(holder, _)| !(is_closed && *holder == VISITORS));
        Ok(Rights(counted.fold(0, |sum, (_, role)| sum | self.rights_of(role).0)))
    }

    pub fn rights_of(&self, role: &Role) -> Rights {
        if role.id == LIMITED_ACCESS && self.is_under(FaultKind::Lockdown) {
            Rights(role.rights.0 & !Rights::USE_REMOTE_INTERFACES.0)
        } else {
            role.rights
        }
    }

    /// Refuses the call unless the caller has `needed` there, and returns all that they have.
    pub fn require(&self, scope: Scope, needed: Rights) -> Outcome<Rights> {
        Some(self.rights(scope)?)
            .filter(|rights| rights.include(needed))
            .ok_or_else(refusals::access_denied)
    }

    pub fn require_on_site(&self, needed: Rights) -> Outcome<Rights> {
        self.require(Scope::of_site(self.site), needed)
    }

    /// The caller's rights on each item that has stopped inheriting.
    pub fn item_rights(&self, list: &List) -> Outcome<Vec<(i64, Rights)>> {
        let on_item =
            |item| Ok((item, self.rights(Scope { site: self.site, list: list.id, item })?));
        scopes::detached_items(self.db, list)?.into_iter().map(on_item).collect()
    }

    /// Whether the caller may read the list, or at least one item in it.
    pub fn may_open(&self, list: &List) -> Outcome<bool> {
        Ok(self.rights(list.scope(self.site))?.include(Rights::VIEW_ITEMS)
            || self.item_rights(list)?.iter().any(|(_, rights)| rights.include(Rights::VIEW_ITEMS)))
    }
}
