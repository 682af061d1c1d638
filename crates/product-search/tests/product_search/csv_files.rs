//! One table, as SharePoint exports it and as people save it.

use product_search::Product;
use product_search::source::ColumnNames;
use product_search::source::csv::read;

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
        url: None,
    };
    vec![
        product("Café", "Tea; \"cake\",\nand more", &["Fee"], &["Cloud", "Data"]),
        product("C#", "<b>Bold</b> &amp;", &[], &["Apps"]),
    ]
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
    ] {
        assert_eq!(products(&file), Ok(expected()), "{file}");
    }
}

#[test]
fn an_error_names_the_line_and_the_cause() {
    for (file, start) in [
        (String::new(), "line 1: the file is empty"),
        (
            "Offer\n\nTitle;Description;Service Area\n".to_owned(),
            "line 3: no column is called \"Revenue Type\"",
        ),
        (format!("{HEADER},service area\n"), "line 1: two columns are called \"Service Area\""),
        (
            format!("{SCHEMA}\r\n{HEADER}\r\n{ROWS}\r\n\r\nA,Tea, cake,Fee,Data\r\n"),
            "line 8: the header has 4 cells and this row has 5",
        ),
        (
            format!("{HEADER}\rA,B,C,D\rTotal: 1\r"),
            "line 3: the header has 4 cells and this row has 1",
        ),
        (format!("{HEADER}\nA,B,C,\"D\nE,F,G,H\n"), "line 2: a cell opens with a quote"),
        (
            format!("{HEADER}\nA,\"open,X,Y\nB,plain,X,Y\nC,27\" screen,X,Y\n"),
            "line 2: a cell opens with a quote",
        ),
        (format!("{HEADER}\nA,\"Best\" in class,X,Y\n"), "line 2: a cell opens with a quote"),
        (format!("{HEADER}\n,B,C,D\n"), "line 2: the row has no product name"),
        (
            format!("{HEADER},Link\nA,B,C,D,javascript:go()\n"),
            "line 2: the link \"javascript:go()\" is not a web address",
        ),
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
