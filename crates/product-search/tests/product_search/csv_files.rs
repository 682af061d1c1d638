//! One table, as SharePoint exports it and as people save it.

use product_search::source::{ColumnNames, FileError, Table};
use product_search::{Parameter, Product};
use url::Url;

use crate::support::searches::check;

const HEADER: &str = "Product Name,Product Description,Revenue Type,Service Area";
const ROWS: &str = "Café,\"Tea; \"\"cake\"\",\r\nand more\",Fee,\"[\"\"Cloud\"\",\"\"Data\"\"]\"\r\nC#,<b>Bold</b> &amp;,,Apps\r\n";
const SCHEMA: &str = r#"ListSchema={"schemaXmlList":["<Field DisplayName=\"Product Description\" Name=\"field_1\" />","<Field Name=\"field_2\" DisplayName=\"Revenue Type\"><CHOICES/></Field>"]}"#;

fn expected() -> Vec<Product> {
    let list = |values: &[&str]| values.iter().map(|&value| value.to_owned()).collect();
    let product = |name: &str, description: &str, types, areas| Product {
        name: name.to_owned(),
        description: description.to_owned(),
        revenue_type: list(types),
        service_area: list(areas),
        ..Product::default()
    };
    vec![
        product("Café", "Tea; \"cake\",\nand more", &["Fee"], &["Cloud", "Data"]),
        product("C#", "<b>Bold</b> &amp;", &[], &["Apps"]),
    ]
}

fn read(file: &[u8], names: &ColumnNames, list: Option<&Url>) -> Result<Vec<Product>, FileError> {
    Table::read(file, names, list).map(|table| table.products)
}

fn table(file: &str) -> Table {
    Table::read(file.as_bytes(), &ColumnNames::default(), None).expect("a table")
}

fn products(file: impl AsRef<[u8]>) -> Result<Vec<Product>, String> {
    read(file.as_ref(), &ColumnNames::default(), None).map_err(|error| error.to_string())
}

#[test]
fn every_form_of_the_table_gives_the_same_products() {
    let with = |d: char| {
        format!(
            "Title{d}Description{d}Revenue Type{d}Service Area\nCafé{d}\"Tea; \"\"cake\"\",\nand more\"{d}Fee{d}\"Cloud;#Data\"\nC#{d}\"<b>Bold</b> &amp;\"{d}{d}Apps"
        )
    };
    for file in [
        format!("{HEADER}\r\n{ROWS}"),
        format!("{HEADER}\r\n{ROWS}").replace("\r\n", "\r"),
        format!("\u{FEFF}{SCHEMA}\r\n{HEADER}\r\n{ROWS}"),
        format!("\u{FEFF}{SCHEMA}{HEADER}\r\n{ROWS}"),
        format!("{SCHEMA}\nTitle,field_1,field_2,Service_x0020_Area\n{ROWS}"),
        format!("\"ListSchema={{\"\"schemaXmlList\"\":[\",cut up by Excel,,\n{HEADER}\n{ROWS}"),
        format!(" PRODUCT  NAME ,productdescription,revenue_type,Service\u{A0}area\n{ROWS}"),
        format!("Product,,,\nOur offer; 2027\n\n,,,\n{HEADER}\n\n{ROWS},,,\n \n{HEADER}\n"),
        format!("{HEADER},,\n{ROWS}"),
        format!("sep=;\n{}", with(';')),
        with('\t'),
        with('|'),
        with(',').replace(";#", "; "),
        with(',').replace("Café,", "Café ,  ").replace("\",Fee,", "\"  , Fee, "),
    ] {
        assert_eq!(products(&file), Ok(expected()), "{file}");
    }
}

#[test]
fn an_error_names_the_line_and_the_cause() {
    for (file, start) in [
        (String::new(), "the file is empty"),
        (
            "Offer\n\nLabel;Description;Service Area\n".to_owned(),
            "line 3: no column is called \"Product Name\"",
        ),
        ("Label,Type\nTea,Product\nAdvice,Service".to_owned(), "line 1: no column is called"),
        (format!("{HEADER},service area\n"), "line 1: two columns are called \"Service Area\""),
        (format!("{HEADER}\nA,B,C,\"D\nE,F,G,H\n"), "line 2: a cell opens with a quote"),
        (
            format!("{HEADER}\nA,\"open,X,Y\nB,plain,X,Y\nC,27\" screen,X,Y\n"),
            "line 2: a cell opens with a quote",
        ),
        (format!("{HEADER}\n,B,C,D\n"), "no row could be read. The first is on line 2"),
    ] {
        let error = products(&file).unwrap_err();
        assert!(error.starts_with(start), "{error}");
    }
    let error = products([HEADER.as_bytes(), b"\nA,B,C,D\nCaf\xE9,B,C,D"].concat()).unwrap_err();
    assert!(error.starts_with("line 3: the text is not UTF-8"), "{error}");
}

#[test]
fn rich_text_becomes_its_words() {
    let cell = "<div class=\"\"ExternalClass9F\"\"><style>p{}</style><p>\u{200B}R&amp;D&#58;&nbsp;<b>two</b></p><ul><li>a &lt; b</li><li>c</li></ul></div>";
    let read = products(format!("{HEADER}\nA,\"{cell}\",C,D")).unwrap();
    assert_eq!(read[0].description, "R&D: two\na < b\nc");
}

#[test]
fn columns_can_be_named_and_items_linked() {
    let file = b"ID,Title,Offer,Description,Revenue Type,Service Area,URL\n7,Ignored,Tea,B,C,D,\"https://a.example/tea, Tea\"";
    let names = ColumnNames { name_column: Some("offer".to_owned()), ..ColumnNames::default() };
    let own_link = &read(file, &names, None).unwrap()[0];
    assert_eq!(
        (own_link.name.as_str(), own_link.url.as_deref()),
        ("Tea", Some("https://a.example/tea"))
    );
    for view in ["", "/", "/AllItems.aspx?viewid=1"] {
        let list = format!("https://a.example/Lists/P{view}").parse().unwrap();
        let url = read(file, &names, Some(&list)).unwrap().remove(0).url;
        assert_eq!(url.as_deref(), Some("https://a.example/Lists/P/DispForm.aspx?ID=7"));
        let without_ids = read(HEADER.as_bytes(), &ColumnNames::default(), Some(&list));
        assert!(without_ids.unwrap_err().to_string().contains("needs an ID column"));
    }
}

#[test]
fn an_inch_mark_is_text_and_a_lookup_s_ids_are_not_choices() {
    let read = products(format!(
        "{HEADER}\n27\" screen,\"two\nlines\",Subscription;#2;#Fixed;#3,365;#2027"
    ))
    .unwrap();
    assert_eq!((&*read[0].name, &*read[0].description), ("27\" screen", "two\nlines"));
    assert_eq!(read[0].revenue_type, ["Subscription", "Fixed"]);
    assert_eq!(read[0].service_area, ["365", "2027"]);
}

#[test]
fn a_flaw_costs_its_row_or_its_link_and_gives_its_line() {
    for (rest, start) in [
        (
            "\r\n\r\nA,Tea, cake,Fee,Data\r\n",
            "line 8: left out a row of 5 cells, as the header has 4",
        ),
        ("Total: 2\r", "line 6: left out a row of 1 cells"),
        ("A,\"Best\" in class,X,Y\n", "line 6: left out a row in which a cell opens with a quote"),
        (",B,C,D\n", "line 6: left out a row that has no product name"),
        ("Total,,2,\n", "line 6: left out \"Total\", which looks like a footer"),
        ("Exported on 2 May,,,\n", "line 6: left out \"Exported on 2 May\""),
        (",,,\nPrices exclude tax,,,\n", "line 7: left out \"Prices exclude tax\""),
    ] {
        let Table { products, warnings, .. } =
            table(&format!("{SCHEMA}\r\n{HEADER}\r\n{ROWS}{rest}"));
        assert_eq!(products, expected(), "{rest}");
        assert!(warnings.len() == 1 && warnings[0].to_string().starts_with(start), "{warnings:?}");
    }
    let linked = table("Name,Link\nA,n/a\nB,javascript:go()\nC,https://a.example/");
    let links: Vec<_> = linked.products.iter().map(|product| product.url.as_deref()).collect();
    assert_eq!(links, [None, None, Some("https://a.example/")]);
    assert!(linked.warnings[0].to_string().starts_with("line 2: left out the link \"n/a\""));
}

#[test]
fn a_product_with_only_a_name_is_no_footer() {
    for (rest, count) in [
        ("Total Security,,,", 3),
        (",B,,\nTea,,,", 3),
        ("\nTotal,,,\nTea,Hot,,", 4),
        ("Sum,An adder,,", 3),
    ] {
        assert_eq!(table(&format!("{HEADER}\n{ROWS}{rest}")).products.len(), count, "{rest}");
    }
}

#[test]
fn only_the_name_is_needed_and_the_rest_is_kept_to_be_searched() {
    let file = "Product\n\nID;Name;Type;SKU;Live;Photo\n7;Tea;Product;T-1;TRUE;https://a.example/";
    let Table { products, absent, .. } = table(file);
    assert_eq!(products[0].other, ["Product", "T-1"]);
    assert_eq!(absent, Parameter::ALL[1..]);
    for (chosen, other) in [("sku", &["T-1"][..]), ("none", &[])] {
        let names = ColumnNames { other_columns: Some(vec![chosen.into()]), ..Default::default() };
        assert_eq!(read(file.as_bytes(), &names, None).unwrap()[0].other, other);
    }
}

#[test]
fn typed_choices_are_several() {
    let file = "Name,Service Area\nA,Cloud; Security;\nB,R&amp;D\nC,\"[\"\"a; b\"\"]\"";
    let areas: Vec<_> = table(file).products.into_iter().map(|one| one.service_area).collect();
    assert_eq!(areas, [&["Cloud", "Security"][..], &["R&amp;D"], &["a; b"]]);
    let rows = ["A|||Cloud, Security", "B|||Security", "C|||Security Training"];
    check(&rows, &[(Parameter::ServiceArea, "Security", &["A", "B"])]);
}

#[test]
fn no_row_is_misread_or_lost_without_a_warning() {
    for (file, names, lines) in [
        ("Name,Description,Revenue Type\nBackup,Fast, safe,\nTea,Hot,Fee", "Tea", vec![2]),
        ("Name,Description\nTea,Hot,\nCake,Sweet,", "Tea Cake", vec![]),
        ("Name,Price\nTea,1\n\nName,Description,Price\nAdvice,Good,3", "Advice", vec![1, 2]),
        (
            "Name,Size,Price\nTea,S,1\nTotal,2 items,3\nTotal products,,2\nCopyright 2026 Co,,",
            "Tea",
            vec![3, 4, 5],
        ),
    ] {
        let table = Table::read(file.as_bytes(), &ColumnNames::default(), None).unwrap();
        let found = Vec::from_iter(table.products.iter().map(|it| &*it.name)).join(" ");
        let warned = Vec::from_iter(table.warnings.iter().map(|warning| warning.line));
        assert_eq!((&*found, warned), (names, lines), "{file}");
    }
    let unnamed = b",Offering,Type\n0,Tea,Product\n1,Advice,Service\n2,Cake,Product";
    assert!(Table::read(unnamed, &ColumnNames::default(), None).is_err());
}
