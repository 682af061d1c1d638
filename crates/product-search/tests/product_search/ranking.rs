//! What a query finds, and in which order.

use std::sync::Arc;

use product_search::Parameter::{Description, Name, RevenueType, ServiceArea};
use product_search::{Catalogue, Product, Query};

use crate::support::searches::check;

#[test]
fn the_exact_name_is_first_then_names_then_descriptions() {
    check(
        &[
            "Advice|Azure cloud, Azure cloud",
            "Azure Cloud Migration Plan",
            "Azure Cloud Backup",
            "Cloud Azure",
            "Azure Cloud",
            "Azure Desk|In the cloud",
            "Azure",
        ],
        &[(
            Name,
            "azure cloud",
            &[
                "Azure Cloud",
                "Azure Cloud Backup",
                "Azure Cloud Migration Plan",
                "Cloud Azure",
                "Azure Desk",
                "Advice",
            ],
        )],
    );
    check(
        &["Copilot", "Copilot+", "🚀"],
        &[
            (Name, "copilot+", &["Copilot+", "Copilot"]),
            (Name, "Copilot", &["Copilot", "Copilot+"]),
            (Name, "🚀", &["🚀"]),
        ],
    );
}

#[test]
fn words_match_joined_or_apart() {
    check(
        &[
            "Ledger|Built on Power BI",
            "Sales|Built on PowerBI",
            "PowerBI Check",
            "Microsoft Power BI Premium",
            "Power BI",
            "Power Apps|For a big team",
        ],
        &[
            (
                Name,
                "Power BI",
                &["Power BI", "PowerBI Check", "Microsoft Power BI Premium", "Ledger", "Sales"],
            ),
            (
                Name,
                "PowerBI",
                &["Power BI", "PowerBI Check", "Microsoft Power BI Premium", "Sales", "Ledger"],
            ),
            (
                Name,
                "PowerB",
                &[
                    "Power BI",
                    "PowerBI Check",
                    "Microsoft Power BI Premium",
                    "Sales",
                    "Power Apps -PowerB",
                    "Ledger -PowerB",
                ],
            ),
            (Name, "PowerBIPremium", &["Microsoft Power BI Premium"]),
            (Name, "powerbi premium", &["Microsoft Power BI Premium"]),
            (Description, "PowerBI", &["Sales", "Ledger"]),
            (Description, "Power BI", &["Ledger", "Sales"]),
        ],
    );
}

#[test]
fn case_accents_and_a_half_typed_last_word_are_tolerated() {
    check(
        &["Café Société", "Strasse", "Data & AI", "Team Site", "Teams Phone", "Azureデータ分析"],
        &[
            (Name, "CAFE societe", &["Café Société"]),
            (Name, "Straße", &["Strasse"]),
            (Name, "cafe\u{301} soc", &["Café Société"]),
            (Name, "ca societe", &["Café Société -ca"]),
            (Name, "data and ai", &["Data & AI"]),
            (Name, "teams p", &["Teams Phone"]),
            (Name, "分析", &["Azureデータ分析"]),
        ],
    );
}

#[test]
fn one_typo_in_a_longer_word_is_tolerated_and_ranked_last() {
    check(
        &[
            "Azure Migration",
            "Trailing Costs",
            "Course|Training for all",
            "Power BI",
            "SQL 2019",
            "Data Desk",
            "Date Picker",
        ],
        &[
            (Name, "migraton", &["Azure Migration -migraton"]),
            (Name, "azrue migration", &["Azure Migration -azrue"]),
            (Name, "azre", &["Azure Migration -azre"]),
            (Name, "azure mirgat", &["Azure Migration -mirgat"]),
            (Name, "powrebi", &["Power BI -powrebi"]),
            (Name, "training", &["Course", "Trailing Costs -training"]),
            (Name, "mygratoin", &[]),
            (Name, "data", &["Data Desk"]),
            (Name, "sql 2018", &["SQL 2019 -2018"]),
        ],
    );
}

#[test]
fn symbols_and_operators_are_text() {
    check(
        &[
            "C# Course",
            "C++ Course",
            "C Course",
            "R&D Credits",
            "R for Data",
            "The \"Big\" Review",
            "Backup, Restore and DR",
        ],
        &[
            (Name, "C#", &["C# Course"]),
            (Name, "c++ course", &["C++ Course"]),
            (Name, "c course", &["C Course"]),
            (Name, "R&D", &["R&D Credits"]),
            (Name, "\"big", &["The \"Big\" Review"]),
            (Name, "review -big", &["The \"Big\" Review"]),
            (Name, "Backup, Restore & DR", &["Backup, Restore and DR"]),
            (Name, "credits OR review", &["R&D Credits -review", "The \"Big\" Review -credits"]),
            (Name, "productName:credits", &["R&D Credits -productname"]),
            (Name, "\"", &[]),
            (Description, "(.)", &[]),
            (ServiceArea, "?", &[]),
        ],
    );
}

#[test]
fn a_choice_is_matched_whole_before_it_is_matched_by_words() {
    check(
        &[
            "A||Recurring|Data & AI",
            "B||Non-recurring|Cloud|Security",
            "C||One-off fee|Cloud Security",
        ],
        &[
            (RevenueType, "recurring", &["A"]),
            (RevenueType, "recuring", &["A"]),
            (RevenueType, "nonrecurring", &["B"]),
            (RevenueType, "one off", &["C"]),
            (ServiceArea, "Security", &["B"]),
            (ServiceArea, "data and ai", &["A"]),
            (ServiceArea, "AI", &["A"]),
            (Description, "A", &[]),
        ],
    );
}

#[test]
fn an_empty_list_matches_nothing() {
    check(&[], &[(Name, "azure", &[]), (Name, "*", &[]), (ServiceArea, "cloud", &[])]);
}

/// Tantivy reads its lists of documents in blocks, which no small list crosses.
#[test]
fn a_long_list_gives_the_same_matches_as_a_scan() {
    const WORDS: [&str; 7] = ["amber", "birch", "coral", "denim", "ebony", "flint", "grape"];
    let mut seed = 1_usize;
    let mut pair = || {
        seed = seed * 16_807 % 65_537;
        format!("{} {}", WORDS[seed % 7], WORDS[seed / 7 % 7])
    };
    let products: Vec<_> = (0..9000)
        .map(|_| Product { name: pair(), description: pair(), ..Product::default() })
        .collect();
    let catalogue = Catalogue::new(products.clone(), Vec::new(), Arc::default()).unwrap();
    let cases: [(&str, &[&str]); 4] = [
        ("amber birch", &["amber", "birch"]),
        ("grape coarl fl", &["grape", "coral", "flint"]),
        ("denimebony", &["denim ebony"]),
        ("grape denimebony", &["grape", "denim ebony"]),
    ];
    for (text, parts) in cases {
        let has_all = |product: &&Product| {
            parts
                .iter()
                .all(|part| product.name.contains(part) || product.description.contains(part))
        };
        let query = Query::new([(Name, Some(text))]).unwrap();
        let found = catalogue.search(&query, 0, usize::MAX).unwrap().found;
        let found: Vec<_> = found.iter().map(|found| found.product).collect();
        assert!(!found.is_empty() && found.iter().all(has_all), "{text}");
        assert_eq!(found.len(), products.iter().filter(has_all).count(), "{text}");
    }
}

#[test]
fn part_of_a_choice_never_finds_its_opposite() {
    check(
        &["A||Recurring revenue|Copilot", "B||Non-recurring revenue|Copilot+"],
        &[
            (RevenueType, "Recurring", &["A"]),
            (RevenueType, "Recur", &["A"]),
            (RevenueType, "non recurring", &["B"]),
            (RevenueType, "revenue", &["A", "B"]),
            (ServiceArea, "Copilot+", &["B"]),
        ],
    );
}

#[test]
fn results_stay_while_and_is_being_typed() {
    let both: &[&str] = &["Backup Analytics", "Backup & Restore"];
    check(
        &["Backup & Restore", "Backup Analytics"],
        &[
            (Name, "Backup a", both),
            (Name, "Backup an", both),
            (Name, "Backup and r", &["Backup & Restore"]),
        ],
    );
}

#[test]
fn a_description_without_a_typo_beats_a_name_with_one() {
    check(
        &["Terms Review", "Health Check|A Teams review"],
        &[(Name, "Teams review", &["Health Check", "Terms Review -Teams"])],
    );
}
