//! People, from Graph and from SharePoint's own people picker.
//!
//! Graph matches words in any order, but needs an admin's consent and, with the basic scope, has no
//! departments. The picker needs no consent and has them. Both are asked, and either is enough.

use std::cell::Cell;
use std::pin::pin;
use std::time::Duration;

use async_trait::async_trait;
use futures::future::{Either, select};
use kudos_core::concurrent::join_few;
use kudos_core::directory::{Directory, MOST_CANDIDATES, Matches, NameQuery, Person};
use kudos_core::login::is_guest_login;
use kudos_core::store::{StoreError, StoreResult};
use serde::Serialize;
use serde_json::Value;

use crate::http::{DEADLINE, MOST_TRIES, Request, Service, encode, json_body};
use crate::refusal::refusal;
use crate::rows::text;
use crate::site::Site;

const PICKER: &str =
    "SP.UI.ApplicationPages.ClientPeoplePickerWebServiceInterface.clientPeoplePickerSearchUser";
/// One more than is shown tells that there are more. Without departments, further ones are no use.
const ASKED_OF_GRAPH: usize = MOST_CANDIDATES + 1;

/// How long an answer from one directory waits for the other's, and then for missing details.
/// Together they keep a search within two seconds of its first answer.
const WAIT_FOR_OTHER: Duration = Duration::from_millis(1000);
const WAIT_FOR_DETAILS: Duration = Duration::from_millis(800);

pub struct M365Directory {
    site: Site,
    graph_url: String,
    graph_refused: Cell<bool>,
    /// Graph has been busy or silent, so it is left alone while the picker answers.
    graph_resting: Cell<bool>,
}

impl M365Directory {
    /// The picker searches the whole tenant from any `site` that the user can reach.
    pub fn new(site: Site, graph_url: &str) -> Self {
        let graph_url = graph_url.trim_end_matches('/').to_owned();
        Self { site, graph_url, graph_refused: Cell::new(false), graph_resting: Cell::new(false) }
    }

    /// What the picker and Graph say. Once one has served, the other gets only a moment more.
    async fn ask_both(&self, query: &NameQuery, most: usize) -> [StoreResult<Vec<Person>>; 2] {
        let client = self.site.client();
        match select(pin!(self.ask_picker_each_way(query, most)), pin!(self.ask_graph(query, 1)))
            .await
        {
            Either::Left((Ok(picked), graph)) => {
                let graphed = client.within(WAIT_FOR_OTHER, graph).await;
                if graphed == Err(StoreError::Unreachable) {
                    self.graph_resting.set(true);
                }
                [Ok(picked), graphed]
            }
            Either::Left((picked, graph)) => [picked, graph.await],
            Either::Right((Ok(graphed), picker)) if !graphed.is_empty() => {
                [client.within(WAIT_FOR_OTHER, picker).await, Ok(graphed)]
            }
            Either::Right((graphed, picker)) => [picker.await, graphed],
        }
    }

    pub(crate) async fn ask_graph(
        &self,
        query: &NameQuery,
        tries: u32,
    ) -> StoreResult<Vec<Person>> {
        if self.graph_refused.get() {
            return Err(StoreError::NoAccess);
        }
        if self.graph_resting.get() && tries == 1 {
            return Err(StoreError::Busy);
        }
        let request = Request {
            service: Service::Graph,
            url: format!(
                "{}/v1.0/users?$search={}&$select=displayName,mail,userPrincipalName&$count=true&$top={ASKED_OF_GRAPH}",
                self.graph_url,
                encode(&graph_search(query))
            ),
            // The preference is Graph's documented remedy for an ampersand in a search.
            headers: vec![
                ("ConsistencyLevel", "eventual".into()),
                ("Prefer", "legacySearch=false".into()),
            ],
            body: None,
        };
        let found =
            self.site.client().send_with(tries, DEADLINE, &request).await.and_then(|response| {
                let body = self.site.client().parse(&response.body);
                let users =
                    body["value"].as_array().ok_or_else(|| refusal(response.status, &body))?;
                Ok(users.iter().filter_map(graph_person).collect())
            });
        self.graph_refused.set(matches!(found, Err(StoreError::NoAccess | StoreError::SignedOut)));
        self.graph_resting.set(found == Err(StoreError::Busy));
        found
    }

    pub(crate) async fn ask_picker(&self, typed: &str, most: usize) -> StoreResult<Vec<Person>> {
        const USERS: u32 = 1;
        let entities = picker_entities(&self.site, typed, USERS, most).await?;
        Ok(entities.iter().filter_map(picker_person).collect())
    }

    async fn ask_picker_each_way(
        &self,
        query: &NameQuery,
        most: usize,
    ) -> StoreResult<Vec<Person>> {
        let mut people = Vec::new();
        for spelling in query.spellings() {
            people.extend(self.ask_picker(&spelling, most).await?);
        }
        Ok(people)
    }

    /// Fills in the title and department of somebody whom only Graph found.
    async fn add_details(&self, person: &mut Person) {
        // Without them the person can still be thanked, so a failure here is not the search's.
        let asked = self.ask_picker(person.sign_in_name(), MOST_CANDIDATES);
        let found = self.site.client().within(WAIT_FOR_DETAILS, asked).await.unwrap_or_default();
        if let Some(detailed) = found.into_iter().find(|found| found.login == person.login) {
            *person = detailed;
        }
    }
}

#[async_trait(?Send)]
impl Directory for M365Directory {
    async fn search_among(&self, query: &NameQuery, most: usize) -> StoreResult<Matches> {
        let [picked, mut graphed] = self.ask_both(query, most).await;
        if picked.is_err() && graphed == Err(StoreError::Busy) {
            graphed = self.ask_graph(query, MOST_TRIES).await;
        }
        let graphed = graphed.unwrap_or_default();
        if picked.is_err() && !graphed.is_empty() {
            return Ok(Matches::new(query, graphed, most));
        }
        let picked = picked?;
        let mut matches = Matches::new(query, picked.iter().cloned().chain(graphed), most);
        let bare = matches
            .people
            .iter_mut()
            .take(MOST_CANDIDATES)
            .filter(|person| !picked.contains(person));
        join_few(bare.map(|person| self.add_details(person))).await;
        Ok(matches)
    }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct PickerSearch<'a> {
    query_params: PickerParameters<'a>,
}

#[derive(Serialize)]
#[serde(rename_all = "PascalCase")]
struct PickerParameters<'a> {
    allow_email_addresses: bool,
    maximum_entity_suggestions: usize,
    principal_source: u32,
    principal_type: u32,
    query_string: &'a str,
}

/// What SharePoint's people picker finds. `principal_types` is a mask of `PrincipalType`.
pub(crate) async fn picker_entities(
    site: &Site,
    typed: &str,
    principal_types: u32,
    most: usize,
) -> StoreResult<Vec<Value>> {
    const ALL_SOURCES: u32 = 15;
    let query_params = PickerParameters {
        allow_email_addresses: false,
        // One more tells that there are more.
        maximum_entity_suggestions: most + 1,
        principal_source: ALL_SOURCES,
        principal_type: principal_types,
        query_string: typed,
    };
    // Under OData 4 the picker can find nobody. These are the headers that PnPjs sends.
    let headers = [
        ("OData-Version", "3.0"),
        ("Accept", "application/json"),
        ("Content-Type", "application/json;charset=utf-8"),
    ];
    // The answer is JSON inside a JSON string.
    let answer =
        site.call(PICKER, &headers, Some(&json_body(&PickerSearch { query_params }))).await?;
    match site.client().parse(answer["value"].as_str().unwrap_or_default()) {
        Value::Array(entities) => Ok(entities),
        _ => Err(StoreError::Garbled),
    }
}

/// A `$search` expression in which typed text stays inside its quotes.
fn graph_search(query: &NameQuery) -> String {
    let properties: &[&str] = match query {
        NameQuery::Address(_) => &["mail", "userPrincipalName"],
        NameQuery::Name(_) => &["displayName"],
    };
    let mut clauses = Vec::new();
    for spelling in query.spellings() {
        let escaped = spelling.replace('\\', "\\\\").replace('"', "\\\"");
        clauses.extend(properties.iter().map(|property| format!("\"{property}:{escaped}\"")));
    }
    clauses.join(" OR ")
}

fn graph_person(user: &Value) -> Option<Person> {
    let login =
        format!("i:0#.f|membership|{}", user["userPrincipalName"].as_str()?.to_ascii_lowercase());
    Some(Person {
        name: text(&user["displayName"]),
        email: text(&user["mail"]),
        is_guest: is_guest_login(&login),
        login,
        lacks_details: true,
        ..Person::default()
    })
}

fn picker_person(entity: &Value) -> Option<Person> {
    let login = entity["Key"].as_str()?.to_ascii_lowercase();
    let details = &entity["EntityData"];
    Some(Person {
        name: text(&entity["DisplayText"]),
        email: text(&details["Email"]),
        title: text(&details["Title"]),
        department: text(&details["Department"]),
        is_guest: is_guest_login(&login) || details["PrincipalType"] == "GUEST_USER",
        login,
        lacks_details: false,
    })
}
