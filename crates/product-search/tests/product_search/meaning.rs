//! Finding what was meant, when it is not what was typed.

use product_search::Parameter::{Description, Name, RevenueType, ServiceArea};
use product_search::source::Synonyms;
use product_search::{Language, Wording};

use crate::support::searches::{catalogue, check, check_in, names};

#[test]
fn a_word_finds_its_other_forms_after_itself() {
    check(
        &[
            "Battery pack",
            "Batteries",
            "Switch",
            "Torch|Takes two batteries",
            "Gaming PC",
            "Fee||Subscription",
        ],
        &[
            (Name, "batteries", &["Batteries", "Battery pack", "Torch"]),
            (Name, "battery", &["Battery pack", "Batteries", "Torch"]),
            (Name, "switches", &["Switch"]),
            (Name, "swtichs", &["Switch -swtichs"]),
            (Name, "PCs", &["Gaming PC"]),
            (Description, "battery", &["Torch"]),
            (RevenueType, "subscriptions", &["Fee"]),
        ],
    );
}

#[test]
fn words_around_the_point_need_not_match() {
    check(
        &[
            "Azure",
            "Azure Backup",
            "Managed Backup",
            "Managed Backup Services",
            "Plan A",
            "Plan B",
            "IT Desk",
            "Desk",
        ],
        &[
            (Name, "Azure products", &["Azure", "Azure Backup"]),
            (Name, "what do we offer for Azure?", &["Azure", "Azure Backup"]),
            (Name, "I’m looking for Azure's backup", &["Azure Backup"]),
            (Name, "managed services", &["Managed Backup Services", "Managed Backup"]),
            (Name, "services", &["Managed Backup Services"]),
            (Name, "plan a", &["Plan A"]),
            (Name, "IT desk", &["IT Desk"]),
        ],
    );
}

#[test]
fn a_category_or_another_column_is_found_by_name() {
    check(
        &[
            "Audit|Of your security|Fee|Cloud",
            "Intranet||Fee|Modern Work",
            "Watch||Recurring|Security",
            "Security Review||Non-recurring|Security",
            "Cable|Fits the AB-1001~AB-2002",
            "Router~AB-1001~Made by Contoso",
            "Elastic Kubernetes Service (EKS)",
            "EKS Training",
        ],
        &[
            (Name, "Modern Work", &["Intranet"]),
            (Name, "Security", &["Security Review", "Watch", "Audit"]),
            (Name, "recurring", &["Watch"]),
            (Name, "AB-1001", &["Router", "Cable"]),
            (Name, "ab2002", &["Cable"]),
            (Name, "contoso router", &["Router"]),
            (Name, "EKS", &["Elastic Kubernetes Service (EKS)", "EKS Training"]),
            (Description, "contoso", &[]),
        ],
    );
}

#[test]
fn umlauts_may_be_spelt_out_and_a_word_is_found_inside_a_compound() {
    check(
        &[
            "Größenänderung",
            "Steuerprüfung",
            "Oel fuer Tueren",
            "Wartungsvertrag",
            "Vertrag",
            "클라우드보안서비스",
            "Headphones",
            "Adjustable Support|Non-recurring monitoring",
        ],
        &[
            (Name, "Groessenaenderung", &["Größenänderung"]),
            (Name, "steuerpruefung", &["Steuerprüfung"]),
            (Name, "Öl für Türen", &["Oel fuer Tueren"]),
            (Name, "pruefung", &["Steuerprüfung"]),
            (Name, "Vertrag", &["Vertrag", "Wartungsvertrag"]),
            (Name, "Wartung Vertrag", &["Wartungsvertrag"]),
            (Name, "보안", &["클라우드보안서비스"]),
            (Name, "phone", &["Headphones"]),
            (Name, "table", &[]),
            (Name, "port", &[]),
            (Name, "ring", &[]),
            (Name, "recurring", &[]),
        ],
    );
}

#[test]
fn each_language_has_its_own_forms_and_fillers() {
    for (language, name, text) in [
        (Language::German, "Wartungsvertrag", "haben wir Verträge"),
        (Language::French, "Journal", "je cherche des journaux"),
        (Language::Spanish, "Instalación", "busco las instalaciones"),
    ] {
        check_in(&catalogue(&[name], Wording::new(language, &[])), &[(Name, text, &[name])]);
    }
}

#[test]
fn the_closest_lose_words_but_never_a_filter() {
    let rows = [
        "Red Tent|Warm|Fee|Camping",
        "Blue Tent|Light|Fee|Beach",
        "Chair|Red|Fee|Camping",
        "C++ Course",
    ];
    let catalogue = catalogue(&rows, Wording::default());
    let found = |filters: &[_]| names(&catalogue, filters);
    assert_eq!(found(&[(Name, "Cheap, red tents")]), ["Red Tent -Cheap"]);
    assert_eq!(found(&[(Name, "C# course")]), ["C++ Course -C#"]);
    assert_eq!(found(&[(Name, "red tent"), (ServiceArea, "Beach")]), ["Blue Tent -red"]);
    assert_eq!(found(&[(Name, "tent"), (Description, "warm dry")]), ["Red Tent -dry"]);
    for filter in [
        (ServiceArea, "Garden"),
        (ServiceArea, "Beach huts"),
        (ServiceArea, "Beach services"),
        (Description, "dry"),
    ] {
        assert_eq!(found(&[(Name, "tent"), filter]), [""; 0], "{filter:?}");
    }
}

#[test]
fn synonyms_work_both_ways_in_any_form_and_after_the_word_itself() {
    let file = "# Ours\nlaptop, notebook\nDR; disaster recovery\nrecurring,subscription\n";
    let synonyms = Synonyms::read(file.as_bytes()).unwrap();
    let rows = [
        "Notebook Stand||Subscription",
        "Laptop Bag||Recurring",
        "DR Drill||Non-recurring",
        "Disaster Recovery Plan",
        "Recovery from a Disaster",
    ];
    check_in(
        &catalogue(&rows, Wording::new(Language::English, &synonyms.groups)),
        &[
            (Name, "laptop", &["Laptop Bag", "Notebook Stand"]),
            (Name, "notebooks bag", &["Laptop Bag"]),
            (Name, "dr", &["DR Drill", "Disaster Recovery Plan"]),
            (Name, "disaster recovery drill", &["DR Drill"]),
            (RevenueType, "Recurring", &["Laptop Bag", "Notebook Stand"]),
        ],
    );
}

#[test]
fn a_file_of_synonyms_is_read_as_people_write_it() {
    let read = |file: &str| Synonyms::read(file.as_bytes()).map_err(|error| error.to_string());
    for file in [
        "a b,c",
        "\u{FEFF}sep=;\r\n\r\n a b ; c ;;\r\n",
        "\"a b\"\t\"c\"",
        "\"a b, c\",",
        "a b = c",
    ] {
        assert_eq!(read(file).unwrap().groups, [["a b", "c"]], "{file}");
    }
    let titled = read("Synonyms\r\"Backup, Restore\",DR").unwrap();
    assert_eq!(titled.groups, [["Backup, Restore", "DR"]]);
    assert!(
        titled.warnings[0].to_string().starts_with("line 1: left out a line with only one term")
    );
    assert!(read("a,b\nc => d").unwrap_err().starts_with("line 2: synonyms work both ways"));
    assert!(read("laptop notebook").unwrap_err().starts_with("no line has two terms"));
}

#[test]
fn nothing_but_a_match_passes_for_one() {
    check(
        &["Patching", "Standing Desk", "Vitamin C", "Cable 1.5 m", "Fee||Tier 10|Italy"],
        &[
            (Name, "batch", &["Patching -batch"]),
            (Name, "Service Desk", &["Standing Desk -Service"]),
            (Name, "Vitamin A", &["Vitamin C -A"]),
            (Name, "Cable 15 m", &["Cable 1.5 m -15"]),
            (RevenueType, "Tier 1", &[]),
            (ServiceArea, "IT", &[]),
            (ServiceArea, "and", &[]),
        ],
    );
}
