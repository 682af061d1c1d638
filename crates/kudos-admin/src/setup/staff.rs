//! Choosing who the staff are.

use copilot_host::{Host, Phrase, fill, plural, say};
use fluent_controls::{Choice, RadioCards, announce};
use kudos_core::directory::NameQuery;
use kudos_m365::admin::staff::{Group, Staff, find_groups};
use kudos_m365::site::Site;
use kudos_ui::naming::isolate;
use leptos::prelude::*;
use phrasebook::admin::MATCHES;
use phrasebook::setup as text;
use ui_kit::{maybe, view, when};

use crate::parts::{introduction, search_box};
use crate::problem::Fallible;

const HEADING_ID: &str = "staff";
const FOUND_ID: &str = "groups-found";

const KEEP: &str = "keep";
const EMPLOYEES: &str = "employees";
const MEMBERS: &str = "members";
const GROUP: &str = "group";

#[derive(Clone, Copy)]
pub struct StaffChooser {
    site: StoredValue<Site, LocalStorage>,
    option: RwSignal<String>,
    typed: RwSignal<String>,
    found: RwSignal<Option<Vec<Group>>>,
    /// The claim of the chosen one among those found.
    claim: RwSignal<String>,
}

impl StaffChooser {
    pub fn new(site: StoredValue<Site, LocalStorage>) -> Self {
        let [option, typed, claim] = [(); 3].map(|()| RwSignal::default());
        Self { site, option, typed, found: RwSignal::default(), claim }
    }

    /// Chooses for an owner who hasn't. A wall in use is never opened to everyone by default.
    pub fn suggest(self, has_staff: bool, has_history: bool) {
        if matches!(&*self.option.get_untracked(), "" | KEEP) {
            let usual = if has_history { "" } else { EMPLOYEES };
            self.option.set(if has_staff { KEEP } else { usual }.into());
        }
    }

    pub fn keep(self) {
        self.option.set(KEEP.into());
    }

    /// `None` keeps the present staff.
    pub fn chosen(self, host: Host) -> Fallible<Option<Staff>> {
        Ok(match &*self.option.get() {
            "" | KEEP => None,
            EMPLOYEES => Some(Staff::Employees { tenant_id: host.tenant_id() }),
            MEMBERS => Some(Staff::SiteMembers),
            _ => {
                let mut found = self.found.get().into_iter().flatten();
                let group = found.find(|group| group.claim == self.claim.get());
                Some(Staff::Group(group.ok_or(text::CHOOSE_GROUP)?))
            }
        })
    }

    pub fn view(self, present: Option<String>) -> AnyView {
        let choice = |key, label: &str, description: Phrase| Choice {
            description: say(description).into(),
            ..Choice::new(key, label)
        };
        let others = [
            choice(EMPLOYEES, say(text::EMPLOYEES), text::EMPLOYEES_HINT),
            choice(MEMBERS, say(text::MEMBERS), text::MEMBERS_HINT),
            choice(GROUP, say(text::GROUP), text::GROUP_HINT),
        ];
        let keep =
            |name: String| Choice::new(KEEP, &fill(text::NO_CHANGE, &[("name", &isolate(&name))]));
        let choices = present.map(keep).into_iter().chain(others).collect();
        view! {
            {introduction(HEADING_ID, text::WHO, text::WHO_HINT)}
            <RadioCards labelled_by=HEADING_ID choices value=move || self.option.get() on_change=move |option| self.option.set(option) />
            {when(move || self.option.get() == GROUP, move || self.group_search())}
        }
    }

    fn group_search(self) -> AnyView {
        let host = Host::current();
        // A group's name is taken as typed: "Sales, Europe" is no surname and given name.
        let search = move |_: NameQuery| async move {
            let groups =
                find_groups(&self.site.get_value(), self.typed.get_untracked().trim()).await?;
            announce(host, &plural(MATCHES, groups.len(), &[]));
            self.found.set(Some(groups));
            Ok(())
        };
        let results = move |groups: Vec<Group>| {
            let count = plural(MATCHES, groups.len(), &[]);
            let choice = |group: &Group| Choice {
                description: if group.includes_every_guest() {
                    say(text::WITH_GUESTS).into()
                } else {
                    group.email.clone()
                },
                ..Choice::new(&group.claim, &group.name)
            };
            let choices: Vec<_> = groups.iter().map(choice).collect();
            let cards = (!choices.is_empty()).then(|| {
                view! { <RadioCards labelled_by=FOUND_ID choices value=move || self.claim.get() on_change=move |claim| self.claim.set(claim) /> }
            });
            view! { <p class="caption muted" id=FOUND_ID>{count}</p> {cards} }
        };
        view! {
            <div class="quotation stack tight-stack">
                {search_box("group-name", text::GROUP_NAME, self.typed, search)}
                {maybe(move || self.found.get(), results)}
            </div>
        }
    }
}
