use std::sync::Arc;

use async_trait::async_trait;
use kudos_core::addressing::{self, Candidate, Fit, Found, Relation, Sources};
use kudos_core::directory::{Directory, Matches, NameQuery, Person};
use kudos_core::programme::Programme;
use kudos_core::store::{Store, StoreResult};
use kudos_m365::profile;
use local_tenant::{FaultKind, Seed};

use crate::support::World;

struct Giver<'a>(&'a World, &'a str);

#[async_trait(?Send)]
impl Sources for Giver<'_> {
    async fn people(&self, query: &NameQuery, most: usize) -> StoreResult<Matches> {
        self.0.directory().search_among(query, most).await
    }

    async fn programme(&self) -> Option<Arc<Programme>> {
        self.0.store(self.1).programme().await.ok().map(Arc::new)
    }

    async fn own_department(&self) -> String {
        profile::read(&self.0.site(self.1)).await.unwrap().department
    }

    async fn near_misses(&self, query: &NameQuery) -> StoreResult<Found> {
        addressing::near_misses(query, &self.0.directory(), self.programme().await.as_deref()).await
    }

    async fn relatives(&self, relation: Relation) -> StoreResult<Found> {
        let (profile, programme) =
            (profile::read(&self.0.site(self.1)).await?, self.programme().await);
        addressing::relatives(relation, &profile, &self.0.directory(), programme.as_deref()).await
    }
}

async fn people(world: &World, typed: &str) -> (Fit, Vec<Person>) {
    let found = addressing::find(typed, &Giver(world, "staff")).await.unwrap();
    let person = |candidate: &Candidate| match candidate {
        Candidate::Person(person) => person.clone(),
        other => panic!("{other:?}"),
    };
    (found.fit, found.shown().iter().map(person).collect())
}

fn searches(world: &World) -> usize {
    world.tenant.requests().iter().filter(|request| request.url.contains("PeoplePicker")).count()
}

#[tokio::test]
async fn near_misses_are_found_with_and_without_graph_in_few_searches() {
    let world = World::new(Seed::Company).await;
    let rename = "UPDATE people SET name = 'Hannah Schroeder', words = ' hannah schroeder' WHERE name = 'Hannah Fischer'";
    world.tenant.sql(|db| db.execute(rename, [])).unwrap();
    for _ in ["with consent", "without"] {
        for (typed, fit, name, requests) in [
            ("Alan Partridge;", Fit::Certain, "Alan Partridge", 1),
            ("Alan Partrige", Fit::Near, "Alan Partridge", 2),
            ("Mueller", Fit::Near, "Jürgen Müller", 2),
            ("Schröder", Fit::Near, "Hannah Schroeder", 2),
            ("Henrik Product", Fit::Near, "Henrik Dahl", 2),
            ("Henrik Sales", Fit::Near, "Henrik Dahl", 4),
        ] {
            world.tenant.clear_requests();
            let (found_fit, found) = people(&world, typed).await;
            let names: Vec<_> = found.iter().map(|person| &*person.name).collect();
            assert_eq!(
                (found_fit, names, searches(&world)),
                (fit, vec![name], requests),
                "{typed}"
            );
        }
        world.switch_on(&[FaultKind::NoGraphConsent]);
    }
}

#[tokio::test]
async fn a_department_tells_namesakes_apart_in_a_large_company() {
    let world = World::new(Seed::Large { kudos: 100, people: 1500 }).await;
    let henriks = |department: &str| {
        let sql = format!(
            "SELECT count(*) FROM people WHERE name LIKE 'Henrik %' AND department LIKE '{department}'"
        );
        world.number(&sql) as usize
    };
    assert!(henriks("%") > 20 && henriks("Sales") > 0 && henriks("Engineering") > 1);

    let (_, found) = people(&world, "Henrik").await;
    let leading = found.iter().take_while(|person| person.department == "Engineering").count();
    assert_eq!((found.len(), leading), (8, henriks("Engineering").min(8)));

    let (fit, found) = people(&world, "Henrik Sales").await;
    assert_eq!((fit, found.len()), (Fit::Near, henriks("Sales").min(8)));
    assert!(found.iter().all(|person| person.department == "Sales"));
}

#[tokio::test]
async fn the_profile_names_the_manager_the_team_and_the_reports() {
    let world = World::new(Seed::Company).await;
    let (fit, managers) = people(&world, "my manager").await;
    assert_eq!((fit, &*managers[0].name), (Fit::Certain, "Tomás Herrera"));

    let find = async |user, typed| addressing::find(typed, &Giver(&world, user)).await;
    let own = find("staff", "my team").await.unwrap();
    assert!(matches!(own.certain(), Some(Candidate::Team(team)) if team.key == "engineering"));
    let led = find("owner", "my team").await.unwrap();
    assert!(matches!(led.shown(), [Candidate::Team(_), Candidate::Reports(all)] if all.len() == 4));
    let chief = find("meiling.tan@fernhill.example", "my manager").await.unwrap();
    assert_eq!((led.fit, chief.fit), (Fit::Open, Fit::NoManagerInProfile));

    world.fail(FaultKind::ServerError, "GET", "GetMyProperties", 1);
    assert!(find("staff", "my manager").await.is_err());
}

#[tokio::test]
async fn lists_in_format_1_offer_no_team() {
    let world = World::new(Seed::Format1 { kudos: 20, people: 60 }).await;
    for typed in ["Finance", "my team"] {
        assert_eq!(people(&world, typed).await, (Fit::AwaitsUpgrade, vec![]), "{typed}");
    }
}
