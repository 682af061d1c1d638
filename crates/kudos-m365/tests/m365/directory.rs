use kudos_core::store::StoreError;
use local_tenant::{Fault, FaultKind, Seed};

use crate::support::World;

const SPELLINGS: [(&str, &str); 13] = [
    ("Partridge", "Alan Partridge"),
    ("Partridge, Alan", "Alan Partridge"),
    ("O'Donnell", "Siobhán O'Donnell"),
    ("O’Donnell", "Siobhán O'Donnell"),
    ("Müller", "Jürgen Müller"),
    ("Muller", "Jürgen Müller"),
    ("Sam Whitlock (R&D)", "Sam Whitlock (R&D)"),
    ("Roberto \"Rob\" Castellano", "Roberto \"Rob\" Castellano"),
    ("Dana Kowalczyk (80% FTE)", "Dana Kowalczyk (80% FTE)"),
    ("ليلى", "ليلى حداد"),
    ("佐藤", "佐藤 由紀"),
    ("Ana", "Ana Ferreira"),
    ("Katherine Doyle", "Katherine Doyle"),
];

#[tokio::test]
async fn people_are_found_with_their_department_with_and_without_graph() {
    let world = World::new(Seed::Company).await;
    for _ in ["with consent", "without"] {
        for (typed, name) in SPELLINGS {
            let person = world.search(typed).await.unwrap().unique().cloned().unwrap_or_default();
            assert_eq!(person.name, name, "{typed}");
            assert!(!person.department.is_empty() && !person.title.is_empty(), "{typed}");
            let by_address = world.search(&person.email.to_uppercase()).await.unwrap();
            assert_eq!(by_address.unique(), Some(&person));
        }
        world.tenant.add_fault(Fault::new(FaultKind::NoGraphConsent));
    }
}

#[tokio::test]
async fn graph_alone_finds_them_when_the_picker_fails() {
    let world = World::new(Seed::Company).await;
    world.fail(FaultKind::ServerError, "POST", "peoplepicker", u32::MAX);
    for (typed, name) in SPELLINGS {
        assert_eq!(
            world.search(typed).await.unwrap().unique().map(|person| &*person.name),
            Some(name),
            "{typed}"
        );
    }
    world.tenant.add_fault(Fault::new(FaultKind::NoGraphConsent));
    assert!(matches!(world.search("Alan").await, Err(StoreError::Failed(_))));
}

#[tokio::test]
async fn namesakes_are_all_offered() {
    let world = World::new(Seed::Company).await;
    let smiths = world.search("Smith, John").await.unwrap();
    let mut departments: Vec<_> = smiths.people.iter().map(|person| &person.department).collect();
    departments.sort();
    assert_eq!(departments, ["Engineering", "Finance", "Sales"]);
    assert!(!smiths.more);
}

#[tokio::test]
async fn typed_text_never_changes_the_shape_of_a_query() {
    let world = World::new(Seed::Company).await;
    for typed in
        ["zz\" OR \"displayName:Alan", "zz\\", "zz') or true or ('", "zz&$top=1#", "zz%27", "&"]
    {
        assert_eq!(world.search(typed).await.unwrap().people, [], "{typed}");
    }
    let refused: Vec<_> =
        world.tenant.requests().into_iter().filter(|request| request.status != 200).collect();
    assert!(refused.is_empty(), "{refused:?}");
}

#[tokio::test]
async fn a_guest_is_marked_and_a_leaver_is_gone() {
    let world = World::new(Seed::Company).await;
    assert!(world.search("Grace Whitfield").await.unwrap().unique().unwrap().is_guest);
    assert_eq!(world.search("Victor Lang").await.unwrap().people, []);
}

#[tokio::test]
async fn a_busy_graph_is_waited_for_only_when_the_picker_fails() {
    let world = World::new(Seed::Company).await;
    world.fail(FaultKind::Throttle, "GET", "/v1.0/users", 3);
    assert!(world.search("Alan").await.unwrap().unique().is_some());
    assert_eq!(world.waits.take().len(), 0);
    world.fail(FaultKind::ServerError, "POST", "peoplepicker", 1);
    assert!(world.search("Alan").await.unwrap().unique().is_some());
    assert_eq!(world.waits.take().len(), 1);
}
