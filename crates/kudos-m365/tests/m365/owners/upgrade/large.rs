//! Past the list view threshold, against what SQLite works out by itself.

use std::cell::RefCell;

use kudos_m365::admin::upgrade::{Outcome, Stage, upgrade};
use local_tenant::{FaultKind, Seed};

use super::support::*;
use crate::owners::Doubts;
use crate::support::World;

const KUDOS: &str = "SELECT concat_ws(' ', Id, Created, AuthorId, RecipientId, Message, GroupKey) \
    FROM KudosWall WHERE GroupKey LIKE AuthorId || '-%' ORDER BY Id";

#[tokio::test]
async fn a_long_list_loses_nothing_and_its_progress_adds_up() {
    let world = World::new(Seed::Format1 { kudos: 6200, people: 200 }).await;
    world.switch_on(&[FaultKind::IndexBuilding, FaultKind::NoOr, FaultKind::NoIdRanges]);
    let by_leaver = "AuthorId IN (SELECT site_users.id FROM site_users JOIN people ON login LIKE '%|' || upn \
        WHERE standing = 'leaver' AND site = '/sites/kudos')";
    let thanks = |condition: &str| {
        let columns = "concat_ws(' ', AuthorId, 'thanks', GroupKey, min(Created))";
        texts(
            &world,
            &format!(
                "SELECT {columns} FROM {OLD_THANKS} AND {condition} GROUP BY AuthorId, GroupKey ORDER BY 1"
            ),
        )
    };
    let (movable, staying) = (thanks(&format!("NOT {by_leaver}")), thanks(by_leaver));
    let before = texts(&world, KUDOS);
    assert!(movable.len() > 500 && before.len() > 5000, "{} {}", movable.len(), before.len());

    let reports = RefCell::new(Vec::new());
    let outcome =
        upgrade(&world.site("owner"), &|it| reports.borrow_mut().push(it), &Doubts::default())
            .await;
    assert_eq!(outcome, Ok(Outcome { thanks_left: staying.len() }));
    assert_eq!(
        (responses(&world), thanks("true"), texts(&world, KUDOS)),
        (movable, staying, before)
    );
    assert_finished(&world).await;

    let reports = reports.into_inner();
    assert!(reports.is_sorted_by_key(|it| (it.stage as u8, it.done)));
    let (rows, mut keying) = (
        count(&world, "KudosWall") as usize,
        reports.iter().filter(|it| it.stage == Stage::Keying),
    );
    assert!(keying.clone().all(|it| it.of == rows));
    assert_eq!(keying.next_back().unwrap().done, rows);
}
