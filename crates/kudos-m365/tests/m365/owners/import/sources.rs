//! Our own export, and the list of PnP's sample.

use std::rc::Rc;

use kudos_core::calendar::Timestamp;
use kudos_core::export::{Kind, Spreadsheet, Wording};
use kudos_core::store::Store;
use kudos_m365::admin::import::{ImportError, export_everything, read_sample_list};
use kudos_m365::lists;
use local_tenant::Seed;
use serde_json::json;

use super::support::*;
use crate::owners::plant_card;
use crate::support::{World, zone};

async fn exported(world: &World) -> String {
    let headings = "Date (Asia/Tokyo),Type,From,From (email),To,To (email),Value,Team,Message,ID";
    let wording = Wording {
        separator: b';',
        headings: headings.split(',').map(String::from).collect::<Vec<_>>().try_into().unwrap(),
        other_cells: Some("In reply to".into()),
        kind: |kind| match kind {
            Kind::TeamKudos => "Kudos to a team",
            Kind::AddedThanks => "Added thanks",
            Kind::Reply => "Reply",
            _ => "Kudos",
        },
    };
    let programme = world.store("owner").programme().await.unwrap();
    let mut sheet = Spreadsheet::new(wording, programme, zone("Asia/Tokyo"));
    let mut take = |records: &[_]| records.iter().for_each(|record| sheet.add(record));
    export_everything(&world.site("owner"), Timestamp::MIN, &mut take).await.unwrap();
    String::from_utf8(sheet.into_bytes()).unwrap()
}

#[tokio::test]
async fn an_export_gives_the_same_wall_on_an_empty_site_and_adds_nothing_to_its_own() {
    let old = World::new(Seed::Company).await;
    import(&old, HISTORY).await;
    let (key, _) = plant_card(&old, "colleague", &["staff", "member"]).await;
    let reply =
        json!({ "Author": "owner", "Kind": "reply", "CardKey": key, "Message": "+1 for:\n- this" });
    old.tenant.plant(lists::RESPONSES, &[reply]).unwrap();
    let hiding = json!({ "Author": "staff", "HiddenCard": key, "HideFromBoards": false });
    old.tenant.plant(lists::PREFERENCES, &[hiding]).unwrap();
    let (file, expected) = (exported(&old).await, wall(&old).await);
    assert!(expected.len() > 100 && expected.iter().any(|card| card.ends_with("+1 for:\n- this")));

    let new = new_wall().await;
    import(&new, &file).await;
    assert_eq!(wall(&new).await, expected);
    assert_eq!(import(&old, &file).await, 0);
}

#[tokio::test]
async fn the_sample_s_list_is_read_from_its_site() {
    let world = new_wall().await;
    let (home, other) = (world.site("owner"), world.root_site("owner").sibling("/sites/people"));
    let address = format!("{}/Lists/Praise/AllItems.aspx", other.url());
    assert_eq!(read_sample_list(&home, &address).await.unwrap_err(), ImportError::NoSampleList);

    other.post("web/lists", &json!({ "BaseTemplate": 100, "Title": "Praise" })).await.unwrap();
    let list = lists::by_title("Praise");
    for (name, kind) in [
        ("Message", "Note\" RichText=\"TRUE"),
        ("Recipient", "User"),
        ("Giver", "User"),
        ("Team", "Text"),
        ("KudosType", "Text"),
    ] {
        let xml = format!(r#"<Field Type="{kind}" Name="{name}" DisplayName="{name}" />"#);
        let field = json!({ "parameters": { "SchemaXml": xml, "Options": 8 } });
        other.post(&format!("{list}/fields/CreateFieldAsXml"), &field).await.unwrap();
    }
    let number = async |mailbox: &str| {
        let user = json!({ "logonName": format!("{mailbox}@fernhill.example") });
        other.post("web/ensureuser", &user).await.unwrap()["Id"].clone()
    };
    let row = json!({ "Title": "Kudos", "Message": "Note: <b>R&amp;D</b>", "Team": "Legal",
        "KudosType": "Going the extra mile", "Created": "2025-02-03T04:05:06Z",
        "GiverId": number("alan.partridge").await, "RecipientId": number("john.smith2").await });
    other.post(&format!("{list}/items"), &row).await.unwrap();

    let (title, table) = read_sample_list(&home, &address).await.unwrap();
    import_table(&world, &Rc::new(table)).await.unwrap();
    let card =
        "2025-02-03T04:05 Alan Partridge > John Smith/Legal [Going the extra mile] Note: R&D +";
    assert_eq!((&*title, wall(&world).await), ("Praise", vec![card.to_owned()]));
}

#[tokio::test]
async fn a_file_whose_accents_are_saved_apart_has_the_same_people_and_kudos() {
    let world = new_wall().await;
    let file =
        "Date,From,To,Value,Message\n2020-01-01,Jürgen Müller,Maya Lindqvist,Teamwork,Für dich";
    let resaved = file.replace('ü', "u\u{308}").replace("Teamwork", "Ｔｅａｍｗｏｒｋ");
    assert_eq!((import(&world, &resaved).await, import(&world, file).await), (1, 0));
    assert_eq!(
        world.number(
            "SELECT count(*) FROM KudosWall WHERE GiverName IS NULL AND ValueKey = 'teamwork'"
        ),
        1
    );
}
