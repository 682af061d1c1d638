use kudos_import::{Cause, Columns, Field, FileProblem, MOST_ROWS, Sort, file_to_mend};
use phrasebook::{Language, admin, common};

use crate::support::{Wall, refusals, rows, table};

const CLEAN: &str = "Date,From,To,Value,Message
2024-03-05 14:30,ana@x.example,bo@x.example; Old Timer,Teamwork,\"Thanks, both\"
2024-03-06 09:00,bo@x.example,ana@x.example,Client impact,\"Two
lines\"
";
const EXPECTED: [&str; 3] = [
    "2024-03-05T13:30:00Z Ana Costa > Bo Li [teamwork/legal] Thanks, both",
    "2024-03-05T13:30:00Z Ana Costa > Old Timer [teamwork/] Thanks, both",
    "2024-03-06T08:00:00Z Bo Li > Ana Costa [client-impact/legal] Two\nlines",
];

#[test]
fn files_as_people_save_them_give_the_clean_file_s_result() {
    for file in [
        CLEAN.to_owned(),
        format!("\u{feff}{}", CLEAN.replace('\n', "\r\n")),
        CLEAN.replace('\n', "\r"),
        format!("[Draft] Kudos, 2024\nExported by,Olivia\n,,,,\n\n{CLEAN},,,,\n\n"),
        format!("ListSchema={{\"a\":[\"<x y=\\\"1\\\"/>\"]}}{CLEAN}"),
        CLEAN.replace("2024-03-06", "Date,From,To,Value,Message\n2024-03-06"),
        "sep=;\n DATUM ;Absender;EMPFÄNGER;Kategorie;Nachricht\n\
         05.03.2024 14:30;ANA@X.EXAMPLE;bo li, Old Timer;#teamwork;Thanks, both\n\
         06.03.2024 09:00;\"Li, Bo\";Ana Costa <ana@x.example>;#ClientImpact;\"Two\nlines\""
            .into(),
        "Comment\tRecipient emails\tRecipient names\tSender_Email\tType\tCreated on\tTime\n\
         Thanks, both\t\tBo Li and Old Timer\tana@x.example\tTEAMWORK\t5 Mar 2024\t2:30 PM\n\
         \"Two\nlines\"\tana@x.example\tCosta, Ana\ti:0#.f|membership|bo@x.example\tclient-impact\t6 Mar 2024\t9:00"
            .into(),
    ] {
        let plan = Wall::default().plan(&file);
        assert_eq!((rows(&plan), refusals(&plan)), (EXPECTED.map(String::from).into(), vec![]), "{file}");
    }
}

#[test]
fn cells_with_no_headings_are_guessed_by_what_they_hold() {
    let plan =
        Wall::default().plan("7|2024-03-05 14:30|ana@x.example|bo@x.example|Well done you\n");
    assert_eq!(rows(&plan), ["2024-03-05T13:30:00Z Ana Costa > Bo Li [/legal] Well done you"]);
}

#[test]
fn what_can_t_be_read_is_refused_whole() {
    let utf_16: Vec<u8> = CLEAN.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(table(utf_16), Err(FileProblem::NotUtf8(1)));
    assert_eq!(table(b"Date,From\n2024-03-05,J\xfcrgen"), Err(FileProblem::NotUtf8(2)));
    for empty in ["", "Date,From,To,Message\n", "one\ncolumn\n", "{\"success\":false}"] {
        assert_eq!(table(empty), Err(FileProblem::Empty), "{empty}");
    }
    assert_eq!(table("{\"result\":\n[{"), Err(FileProblem::BadJson(2)));
    assert_eq!(
        table(format!("To,From\n{}", "a,b\n".repeat(MOST_ROWS + 1))),
        Err(FileProblem::TooLarge)
    );
}

#[test]
fn each_row_that_can_t_come_has_its_line_and_cause_and_can_be_mended() {
    let file = "Kudos\r\n\r\nDate,From,To,Message\r\n\
        2024-03-05,Ana Costa,Bo Li,\"Fine\r\nwork\"\r\n\
        soon,Ana Costa,Bo Li,=1+1\r\n\r\n\
        2026-06-16,Ana Costa,Bo Li,Early\r\n\
        2024-03-05,,Bo Li,Anonymous\r\n\
        2024-03-05,Ana Costa,,To nobody\r\n\
        2024-03-05,Ana Costa,Bo Li;John Smith,Which\r\n\
        2024-03-05,Ana Costa,Bo Li,Fine work\r\n\
        2024-03-05,Ana Costa,Bo Li,Stray, comma\r\n\
        2024-03-05,Ana Costa,Bo Li,\"Open\r\n2024-03-06,Ana Costa,Bo Li,Swallowed\r\n";
    let plan = Wall::default().plan(file);
    assert_eq!(plan.counts().kudos, 1);
    let expected = [
        (6, Cause::BadDate("soon".into())),
        (8, Cause::Future),
        (9, Cause::NoGiver),
        (10, Cause::NoRecipient),
        (11, Cause::Namesakes("John Smith".into())),
        (12, Cause::Repeat(4)),
        (13, Cause::TooManyCells),
        (14, Cause::OpenQuote),
    ];
    assert_eq!(refusals(&plan), expected);

    let wording = (b';', ["Line", "Problem"]);
    let to_mend =
        file_to_mend(&plan.entries.table, &plan.refusals[..1], wording, &|_| "No date".into());
    let to_mend = String::from_utf8(to_mend).unwrap();
    assert!(to_mend.ends_with("\"soon\";\"Ana Costa\";\"Bo Li\";\"'=1+1\";\"6\";\"No date\"\r\n"));
    let mended = Wall::default().plan(to_mend.replace("soon", "2024-03-07"));
    assert_eq!(rows(&mended), ["2024-03-07T11:00:00Z Ana Costa > Bo Li [/legal] =1+1"]);
}

#[test]
fn bonusly_s_pages_give_kudos_and_add_ons_give_thanks() {
    let add_on = r#"{"id":"c","created_at":"2024-03-06T08:00:00Z","parent_bonus_id":"a","reason":"+5 yes",
        "giver":{"email":"js1@x.example"},"receiver":null}"#;
    let page = format!(
        r##"{{"success":true,"result":[{add_on},{{"id":"a","created_at":"2024-03-05T08:30:00-05:00",
        "reason":"x","reason_decoded":"+10 @bo @old for R&D, with @ana #teamwork","hashtag":"#teamwork",
        "value":null,"amount":10,"giver":{{"email":"ana@x.example"}},"receiver":null,"child_bonuses":[{add_on}],
        "receivers":[{{"email":"bo@x.example"}},{{"full_name":"Old Timer","email":"old@x.example"}}]}}]}}"##
    );
    let expected = [
        "2024-03-05T13:30:00Z Ana Costa > Bo Li [teamwork/legal] for R&D, with @ana",
        "2024-03-05T13:30:00Z Ana Costa > Old Timer [teamwork/] for R&D, with @ana",
        "2024-03-06T08:00:00Z John Smith > Thanks [/] yes",
    ];
    for file in [page.clone(), format!("{page}\n{page}"), format!("[{page},{page}]")] {
        let plan = Wall::default().plan(file);
        assert_eq!((rows(&plan), refusals(&plan)), (expected.map(String::from).into(), vec![]));
    }
}

#[test]
fn our_export_is_known_in_each_language() {
    for language in Language::ALL {
        let say = |phrase: phrasebook::Phrase| phrase.text(language);
        let email = |person| phrasebook::fill(say(admin::EMAIL_OF), &[("person", say(person))]);
        let headings = [
            (Field::Date, phrasebook::fill(say(admin::DATE_IN), &[("zone", "Asia/Tokyo")])),
            (Field::Sort, say(admin::KIND).into()),
            (Field::Giver, say(common::FROM).into()),
            (Field::GiverEmail, email(common::FROM)),
            (Field::Recipient, say(admin::TO).into()),
            (Field::RecipientEmail, email(admin::TO)),
            (Field::Value, say(common::VALUE).into()),
            (Field::Team, say(common::TEAM).into()),
            (Field::Message, say(common::MESSAGE).into()),
            (Field::Id, "ID".into()),
            (Field::Parent, say(admin::IN_REPLY_TO).into()),
        ];
        let line = headings.each_ref().map(|(_, heading)| heading.as_str()).join(";");
        let table = table(format!("{line}\n2024-03-05;Kudos")).unwrap();
        let columns = Columns::guess(&table);
        for (place, (field, heading)) in headings.iter().enumerate() {
            assert_eq!(columns.get(*field), Some(place), "{heading}");
        }
        assert_eq!(columns.named_zone(&table), Some("Asia/Tokyo"));
        let sorts = [admin::TEAM_KUDOS, admin::ADDED_THANKS, admin::REPLY, admin::REPORT];
        let expected = [Some(Sort::TeamKudos), Some(Sort::Thanks), Some(Sort::Reply), None];
        assert_eq!(sorts.map(|sort| Sort::named(say(sort))), expected, "{language:?}");
    }
}
