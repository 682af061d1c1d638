use kudos_core::directory::Person;
use kudos_core::keys::{CardKey, UserId};
use kudos_core::kudos::Member;
use kudos_core::policy::Retention;
use kudos_import::labels::Target;
use kudos_import::people::{Standing, candidates};
use kudos_import::{Cause, Choices, Columns, Named, Plan};

use crate::support::{Wall, at, refusals, rows, table};

fn member(id: u32, name: &str, email: &str) -> Member {
    let (name, login) = (name.into(), format!("i:0#.f|membership|{email}"));
    Member { id: UserId(id), name, email: email.into(), login, department: String::new() }
}

fn cards(plan: &Plan) -> Vec<String> {
    let all = plan.kudos.iter().chain(&plan.responses);
    all.map(|row| plan.keys(row, [UserId(1); 2]).0.to_string()).collect()
}

#[test]
fn a_leaver_is_one_person_under_the_site_s_number_or_a_lasting_stand_in() {
    let mut wall = Wall::default();
    wall.roster.add(member(40, "Victor Lang", "victor@x.example"));
    let plan = wall.plan(
        "Date,From,To,Message\n2024-01-01,victor lang,OLD TIMER,a\n\
         2024-01-02,Old Timer <old@x.example>,Ana Costa <ana@old.example>,b",
    );
    assert!(plan.people.iter().all(|person| person.standing == Standing::Former));
    let numbers: Vec<_> = plan.people.iter().map(|person| person.number.unwrap()).collect();
    assert_eq!((numbers[0], numbers[1]), (UserId(40), numbers[2]));
    assert!(numbers[2].is_stand_in() && numbers[3].is_stand_in() && numbers[2] != numbers[3]);

    // Somebody else who has that number keeps it.
    let mut other = Wall::default();
    other.roster.add(member(numbers[2].0, "First Comer", "first@x.example"));
    let plan = other.plan("Date,From,To,Message\n2024-01-02,old@x.example,Bo Li,b");
    assert_eq!(plan.people[0].number, Some(UserId(numbers[2].0 + 1)));
}

#[test]
fn what_the_site_has_is_left_out_even_under_an_earlier_stand_in() {
    let (mut wall, stand_in) = (Wall::default(), UserId(UserId::STAND_INS.start));
    wall.roster.add(member(1, "Ana Costa", "ana@x.example"));
    wall.roster.add(Member {
        login: "bo@x.example".into(),
        ..member(stand_in.0, "Bo Li", "bo@x.example")
    });
    let card = CardKey::new(UserId(1), "native");
    let saying = (at("2024-03-05T13:30:59Z"), "It's  fine");
    wall.holdings.add_kudos((UserId(1), Ok(stand_in)), saying, Some(card.clone()));
    let plan = wall.plan(
        "Date,Type,From,To,Message,ID,In reply to\n\
         2024-03-05 14:30,Kudos,Ana Costa,bo@x.example,It's fine,1,\n\
         2024-03-05 14:31,Kudos,Ana Costa,bo@x.example,It's fine,2,\n\
         2024-03-06 09:00,Reply,Ana Costa,,Indeed,1,ID: 1\n\
         2024-03-06 09:00,Reply,Ana Costa,,Lost,2,ID: 9\n\
         2024-03-06 09:00,Report,Ana Costa,,Rude,3,",
    );
    assert_eq!((plan.already_there, plan.counts().kudos, plan.counts().replies), (1, 1, 1));
    assert_eq!(cards(&plan)[1], card.to_string());
    assert_eq!(refusals(&plan), [(5, Cause::NoKudos), (6, Cause::NotAKudos("Report".into()))]);
}

#[test]
fn rows_share_a_card_by_their_words_and_minute_unless_the_file_names_cards() {
    let distinct = |file: &str| {
        let mut keys = cards(&Wall::default().plan(file));
        keys.dedup();
        keys.len()
    };
    let file = |second_time: &str, [one, other]: [&str; 2]| {
        format!(
            "Date,Type,From,To,Message,ID,In reply to\n2024-03-05 14:30,Kudos,Ana Costa,Bo Li,Hi,1,{one}\n\
             2024-03-05 {second_time},Kudos,Ana Costa,Old Timer,Hi,2,{other}"
        )
    };
    assert_eq!(distinct(&file("14:30", ["", ""])), 1);
    assert_eq!(distinct(&file("14:31", ["", ""])), 2);
    assert_eq!(distinct(&file("14:31", ["1", "1"])), 1);
    assert_eq!(distinct(&file("14:30", ["1", "2"])), 2);
    let many: Vec<_> = (0..45).map(|number| format!("p{number}@y.example")).collect();
    assert_eq!(
        distinct(&format!("Date,From,To,Message\n2024-03-05,Bo Li,{},Hi", many.join(" "))),
        3
    );
}

#[test]
fn labels_are_matched_made_or_dropped_as_the_owner_says() {
    let file = "Date,Type,From,To,Value,Team,Message\n\
        2024-03-01,Kudos,Bo Li,Ana Costa,Grit,legal,a\n\
        2024-03-02,Kudos to a team,Bo Li,Night shift,Spark,,b\n\
        2024-03-03,,Bo Li,Sales,Extra Mile,,c";
    let mut wall = Wall::default();
    let plan = wall.plan(file);
    assert_eq!(plan.entries.values.new_ones(&plan.values).collect::<Vec<_>>(), ["Grit", "Spark"]);
    assert_eq!(plan.entries.teams.new_ones(&plan.teams).collect::<Vec<_>>(), ["Night shift"]);

    wall.choices.values.insert("Grit".into(), Target::Key("innovation".into()));
    wall.choices.teams.insert("Night shift".into(), Target::Nothing);
    let plan = wall.plan(file);
    let expected = [
        "2024-03-01T11:00:00Z Bo Li > Ana Costa [innovation/legal] a",
        "2024-03-03T11:00:00Z Bo Li > ToTeam [extra-mile/sales] c",
    ];
    assert_eq!(
        (rows(&plan), refusals(&plan)),
        (expected.map(String::from).into(), vec![(3, Cause::NoTeam)])
    );
}

#[test]
fn only_as_many_values_are_made_as_there_is_room_for() {
    let rows: String =
        (0..60).map(|number| format!("2024-03-01,Bo Li,Ana Costa,v{number},{number}\n")).collect();
    let plan = Wall::default()
        .plan(format!("Date,From,To,Value,Message\n{rows}2024-03-02,Bo Li,Ana Costa,v59,x"));
    let made: Vec<_> = plan.entries.values.new_ones(&plan.values).collect();
    assert_eq!((made.len(), made.last()), (46, Some(&"v59")));
}

#[test]
fn what_is_older_than_the_wall_keeps_does_not_come() {
    let mut wall = Wall::default();
    wall.programme.settings.policy.retention = Retention::of_months(12);
    let plan = wall
        .plan("Date,From,To,Message\n2025-06-14,Bo Li,Ana Costa,a\n2025-06-15,Bo Li,Ana Costa,b");
    assert_eq!((plan.counts().kudos, refusals(&plan)), (1, vec![(2, Cause::TooOld)]));
}

#[test]
fn a_bare_name_is_not_given_to_a_colleague_where_a_leaver_had_it_too() {
    let mut wall = Wall::default();
    wall.roster.add(member(7, "Bo Li", "bo.li@left.example"));
    let plan = wall.plan(
        "Date,From,To,Message\n2024-01-01,Ana Costa,Bo Li,a\n2024-01-01,Ana Costa,bo@x.example,b",
    );
    assert_eq!(
        (plan.counts().kudos, refusals(&plan)),
        (1, vec![(2, Cause::Namesakes("Bo Li".into()))])
    );
}

/// A later release must write the keys that this one has stored.
#[test]
fn keys_and_stand_ins_never_change() {
    let plan = Wall::default()
        .plan("Date,From,To,Message\n2024-03-05 14:30,old@x.example,Bo Li,Très bien");
    let giver = plan.people[0].number.unwrap();
    assert_eq!(
        plan.keys(&plan.kudos[0], [giver, UserId(2)]).1,
        "2005008382.2.importddf716f0fecf6336"
    );
}

#[test]
fn a_cell_s_people_are_neither_split_nor_dropped() {
    let recipients = |to: &str, email: &str| {
        let plan = Wall::default().plan(format!(
            "Date\tFrom\tTo\tTo email\tMessage\n2024-01-01\tAl Ex\t{to}\t{email}\tHi"
        ));
        Vec::from_iter(plan.people.iter().skip(1).map(|person| person.name.clone())).join("/")
    };
    for (to, email, expected) in [
        ("García López, María <m@y.example>", "", "García López, María"),
        ("Jo Doe, PhD <j@y.example>, Cy Ng <c@y.example>", "", "Jo Doe, PhD/Cy Ng"),
        ("Bo Li, Cy Ng, and Di Wu", "", "Bo Li/Cy Ng/Di Wu"),
        ("Bo Li AND Cy Ng", "", "Bo Li/Cy Ng"),
        ("van der Berg, Anna Maria", "anna.vanderberg@y.example", "van der Berg, Anna Maria"),
        ("Bo Li, Cy Ng", "cy@y.example", ""),
    ] {
        assert_eq!(recipients(to, email), expected, "{to}");
    }
}

#[test]
fn nothing_in_a_row_is_lost_in_silence() {
    let plan = Wall::default().plan(
        "ID,Parent ID,Date,From,To,Message,Team\n\
         1,,2024-03-05,Old Timer,Night shift,\"Above and beyond\" is you,Night shift\n\
         2,1,2024-03-06,Old Timer <old@y.example>,,Well deserved,\n\
         3,,2024-03-07,Ana Costa,Bo Li,Thanks, great work,",
    );
    let expected = [
        "2024-03-05T11:00:00Z Old Timer > ToTeam [/] \"Above and beyond\" is you",
        "2024-03-06T11:00:00Z Old Timer > Reply [/] Well deserved",
    ];
    assert_eq!(rows(&plan), expected);
    assert_eq!(refusals(&plan), [(4, Cause::TooManyCells)]);
    assert_eq!(plan.people[0].email, "old@y.example");
}

#[test]
fn a_leaver_s_kudos_go_to_no_namesake_and_to_no_heir_of_their_address() {
    let plan =
        Wall::default().plan("Date,From,To,Message\n2024-01-01,Bo Li <bo.li@left.example>,Bo Li,a");
    assert_eq!(refusals(&plan), [(2, Cause::Namesakes("Bo Li".into()))]);

    let found = |name: &str| {
        let heir = Person { name: "Ana Costa".into(), ..Person::default() };
        candidates(&Named { name: name.into(), email: "old@x.example".into() }, vec![heir]).len()
    };
    assert_eq!(["Victor Lang", "Annie Costa", ""].map(found), [0, 1, 1]);
}

#[test]
fn a_mended_file_is_read_as_the_first_was() {
    let first = table("Date,From,To,Message\n2024-01-01,a,b,c").unwrap();
    let columns = Columns::guess(&first);
    let choices = Choices { headings: columns.headings(&first), columns, ..Choices::default() };
    let suit = |file| choices.suit(&table(file).unwrap());
    assert!(suit("DATE;FROM;TO;MESSAGE;Line;Cause\n2024-01-02;a;b;d;2;x"));
    assert!(!suit("Date,To,From,Message\n2024-01-01,a,b,c"));
}
