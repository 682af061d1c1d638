use kudos_core::calendar::Day;
use kudos_core::digest::{Digest, Outline};
use kudos_core::ledger::Source;
use kudos_core::review::Wording;
use kudos_core::store::{Archive, StoreResult};
use kudos_core::view::View;
use kudos_m365::lists::KUDOS;
use local_tenant::FaultKind;
use serde_json::json;

use super::support::{at, bare_wall, change_setting, give};
use crate::support::{World, zone};
use crate::visit::Shelf;

async fn digest(world: &World, shelf: &Shelf) -> StoreResult<Outline> {
    let (store, now) = (world.store("member"), at("2026-11-20T12:00:00Z"));
    let (source, view) =
        (Source { archive: &store, cache: shelf, now }, View::from_query("kudosTeam=legal"));
    let digest = Digest::read(source, zone("Europe/London"), &view, now.utc_day()).await?;
    let wording =
        Wording { language: Default::default(), date: &Day::iso, list: &|names| names.join(", ") };
    let plural = |phrase: phrasebook::Plural, count: usize| {
        phrase.text(wording.language, "other").replace("{count}", &count.to_string())
    };
    Ok(digest.outline(
        &|query| Some(format!("https://wall.example/page?a=1&{query}")),
        &wording,
        &plural,
    ))
}

#[tokio::test]
async fn a_digest_says_what_the_wall_may_say_now_and_words_stay_text() {
    let (world, shelf) = (bare_wall().await, Shelf::default());
    let on = |day: &str| at(&format!("2026-{day}T10:00:00Z"));
    give(&world, "Last month's", on("10-31"), json!({}));
    give(&world, "Another team's", on("11-01"), json!({ "TeamKey": "sales" }));
    give(&world, "<b>Bold</b> &\n\n\"more\"", on("11-02"), json!({ "ValueKey": "teamwork" }));
    let to_hide = give(&world, "To hide", on("11-03"), json!({}));
    let to_withdraw = give(&world, "To withdraw", on("11-04"), json!({}));
    give(&world, "To a member", on("11-05"), json!({ "Recipient": "member" }));
    let first = digest(&world, &shelf).await.unwrap().plain_text();
    assert!(
        ["\n4 kudos\n", "\n2. ", "To hide", "To withdraw", "To a member"]
            .iter()
            .all(|part| first.contains(part)),
        "{first}"
    );

    world.store("staff").set_hidden(&to_hide.to_string(), true).await.unwrap();
    world.store("member").set_opt_out(true).await.unwrap();
    world.tenant.recycle(KUDOS, to_withdraw).unwrap();
    let outline = digest(&world, &shelf).await.unwrap();
    let expected = [
        "Kudos digest\nThis month (2026-11-01 to 2026-11-20)\nOnly the team Legal",
        "2 kudos",
        "Most recognised\n1. Maya Lindqvist (Engineering) · 1 kudos",
        "Top givers\n1. Olivia Hartley (People) · 2 kudos",
        "Some of the newest",
        "Maya Lindqvist\n“<b>Bold</b> & \"more\"”\nFrom Olivia Hartley · Teamwork · 2026-11-02",
        "See them all on the Kudos Wall\nhttps://wall.example/page?a=1&kudosPeriod=2026-11-01..2026-11-30&kudosTeam=legal",
    ];
    assert_eq!(outline.plain_text(), expected.join("\n\n"));
    let html = outline.html();
    assert!(
        html.contains("&lt;b&gt;Bold&lt;/b&gt; &amp; &quot;more&quot;")
            && html.contains("?a=1&amp;kudosPeriod"),
        "{html}"
    );

    for (boards, has_teams) in [("teams", true), ("off", false)] {
        change_setting(&world, "boards", boards);
        let text = digest(&world, &shelf).await.unwrap().plain_text();
        assert_eq!(text.contains("Most recognised teams\n1. Legal · 2 kudos"), has_teams, "{text}");
        assert_eq!(text.contains("\n1. "), has_teams, "{text}");
        assert!(!text.contains("Top givers"), "{text}");
    }

    world.fail(FaultKind::ServerError, "GET", "HideFromBoards", 1);
    assert!(digest(&world, &shelf).await.is_err());
}
