//! What the fronts make of a request, with `--dev`.

use serde_json::{Value, json};

use crate::support::{Running, activity, file, path_of, send, with};

fn asking(parameters: Value) -> Value {
    with(activity(), "/value/parameters", parameters)
}

fn named(pairs: &[(&str, Value)]) -> Value {
    asking(pairs.iter().map(|(name, value)| json!({ "name": name, "value": value })).collect())
}

#[tokio::test]
async fn parameters_combine_by_name_and_empty_ones_are_no_filter() {
    let server = Running::dev(&[]).await;
    for nothing in [json!(""), json!("  "), json!("*"), Value::Null] {
        let activity = named(&[
            ("revenueType", json!("subscription")),
            ("serviceArea", nothing.clone()),
            ("productDescription", nothing),
            ("productName", json!("azure*")),
        ]);
        assert_eq!(
            server.invoke(&activity, None).await.titles(),
            ["Azure Cloud Operations", "Backup, Restore and DR"]
        );
    }
    let unnamed = with(asking(json!([{ "value": "cafe" }])), "/value/commandId", Value::Null);
    assert_eq!(server.invoke(&unnamed, None).await.titles(), ["Café Ordering App"]);
}

#[tokio::test]
async fn opening_lists_everything_by_name_and_pages_follow_on() {
    let server = Running::dev(&[]).await;
    for activity in [named(&[("initialRun", json!("true"))]), named(&[("productName", json!("a"))])]
    {
        let all = server.invoke(&activity, None).await.titles();
        assert!(all.len() > 10 && all[0] == "Azure Cloud Migration", "{all:?}");
        let page = async |skip: u64, count: u64| {
            let paged = with(
                activity.clone(),
                "/value/queryOptions",
                json!({ "skip": skip, "count": count }),
            );
            server.invoke(&paged, None).await.titles()
        };
        assert_eq!([page(0, 4).await, page(4, 4).await, page(8, u64::MAX).await].concat(), all);
        assert!(page(u64::MAX, 25).await.is_empty() && page(0, 0).await.is_empty());
    }
}

#[tokio::test]
async fn no_match_says_what_to_try() {
    let server = Running::dev(&[]).await;
    let activity =
        named(&[("productName", json!("[azure](x)")), ("serviceArea", json!("Catering"))]);
    let text = "No products match that product name and service area together. Try leaving one of them out.";
    assert_eq!(
        server.invoke(&activity, None).await.json(),
        json!({ "composeExtension": { "type": "message", "text": text } })
    );
    let missed = server.call_tool(json!({ "revenueType": "Recurring" }), None).await.json();
    assert_eq!(
        missed["result"]["structuredContent"]["choices"],
        json!({
            "revenueType": ["Fixed price", "Subscription", "Time and materials"],
            "serviceArea": ["Applications", "Cloud", "Data & AI", "Modern Work", "Security"],
        })
    );
}

#[tokio::test]
async fn other_traffic_and_bad_requests_get_their_own_status() {
    let server = Running::dev(&[]).await;
    for (activity, status, reason) in [
        (json!({ "type": "installationUpdate" }), 200, ""),
        (with(activity(), "/name", "composeExtension/selectItem"), 501, ""),
        (with(activity(), "/value/commandId", "other"), 400, "only command"),
        (with(activity(), "/value/queryOptions/skip", -1), 400, "not a query"),
        (json!("text"), 400, "not an activity"),
        (named(&[("serviceArea", json!("é".repeat(257)))]), 400, "serviceArea is longer than 256"),
        (named(&[("serviceArea", json!("é".repeat(256)))]), 200, "No products"),
    ] {
        server.invoke(&activity, None).await.assert_refused(status, reason);
    }
    assert_eq!(
        send(server.client.head(format!("{}/api/messages", server.origin)), None).await.status,
        200
    );
}

#[tokio::test]
async fn an_oversized_body_is_refused_with_or_without_a_stated_length() {
    use tokio::io::{AsyncReadExt, AsyncWriteExt};
    let server = Running::dev(&[]).await;
    let size = 256 * 1024 + 1;
    let chunked = format!("Transfer-Encoding: chunked\r\n\r\n{size:x}\r\n{}", " ".repeat(size));
    for path in ["/api/messages", "/mcp"] {
        for rest in [&format!("Content-Length: {size}\r\n\r\n"), &chunked] {
            let mut socket =
                tokio::net::TcpStream::connect(&server.origin["http://".len()..]).await.unwrap();
            let head = "Host: localhost\r\nContent-Type: application/json\r\nAccept: application/json, text/event-stream";
            socket
                .write_all(format!("POST {path} HTTP/1.1\r\n{head}\r\n{rest}").as_bytes())
                .await
                .unwrap();
            let mut status = [0; 12];
            socket.read_exact(&mut status).await.unwrap();
            assert_eq!(str::from_utf8(&status), Ok("HTTP/1.1 413"), "{path}");
        }
    }
}

#[tokio::test]
async fn dev_answers_neither_a_web_page_nor_a_tunnel() {
    let server = Running::dev(&[]).await;
    for path in ["/api/messages", "/mcp"] {
        for (name, value) in [
            ("Host", "rebound.example"),
            ("Origin", "https://page.example"),
            ("Origin", "null"),
            ("X-Forwarded-For", "192.0.2.1"),
            ("Forwarded", "for=192.0.2.1"),
        ] {
            send(server.post(path).header(name, value).json(&activity()), None)
                .await
                .assert_refused(403, "--dev");
        }
    }
}

#[tokio::test]
async fn long_texts_are_cut_so_that_a_whole_page_fits() {
    let rows: String = (1..=30)
        .map(|id| {
            format!("{id},{} {id:02},{},Fee,Data\n", "Name ".repeat(10), "🚀 words ".repeat(600))
        })
        .collect();
    let csv = file(&format!("ID,Title,Description,Revenue Type,Service Area\n{rows}"));
    let list = "https://contoso.example/sites/sales/Lists/Products%20and%20Services";
    let server = Running::dev(&["--csv", path_of(&csv), "--list-url", list]).await;
    let reply =
        server.invoke(&with(asking(json!([])), "/value/queryOptions/count", 100), None).await;
    assert_eq!(reply.titles().len(), 25);
    assert!(reply.text.encode_utf16().count() * 2 <= 80_000 && reply.text.contains('…'));

    let mut titles = Vec::new();
    let mut skip = json!(0);
    while !skip.is_null() {
        let reply = server.call_tool(json!({ "skip": skip }), None).await;
        let mut page = reply.json()["result"]["structuredContent"].take();
        assert!(page.to_string().len() < 12_500);
        titles.extend(reply.titles());
        skip = page["nextSkip"].take();
    }
    assert!(titles.len() == 30 && titles.is_sorted_by(|a, b| a < b));
}

#[tokio::test]
async fn a_reply_stays_within_the_limit_whatever_the_list_holds() {
    let row = format!("{0},{0},{0},{0}\n", "{".repeat(300));
    let csv = file(&format!("Title,Description,Revenue Type,Service Area\n{}", row.repeat(25)));
    let server = Running::dev(&["--csv", path_of(&csv)]).await;
    let reply = server.invoke(&asking(json!([])), None).await;
    assert!(!reply.titles().is_empty() && reply.text.encode_utf16().count() * 2 <= 80_000);
}

#[tokio::test]
async fn both_fronts_say_that_the_closest_are_not_matches() {
    let server = Running::dev(&[]).await;
    let text = "Do we sell a backup for Laptops?";
    let mut reply = server.invoke(&named(&[("productName", json!(text))]), None).await.json();
    let card = reply["composeExtension"]["attachments"][0].take();
    let caveat = "Closest result, without: Laptops";
    assert_eq!(card["content"]["body"][1]["inlines"][0]["text"], caveat);
    assert!(card["preview"]["content"]["text"].as_str().unwrap().starts_with(caveat));

    let call = async |text: &str| {
        let reply = server.call_tool(json!({ "productName": text }), None).await;
        reply.json()["result"]["structuredContent"].take()
    };
    let closest = call(text).await;
    assert_eq!(closest["results"][0]["title"], "Backup, Restore and DR");
    assert_eq!(closest["results"][0]["missingWords"], json!(["Laptops"]));
    assert!(closest["closest"] == true && closest["choices"]["serviceArea"][1] == "Cloud");
    assert!(closest["message"].as_str().unwrap().contains("not matches"));

    let matches = call("Azure services").await;
    assert_eq!((&matches["total"], &matches["ignoredWords"]), (&json!(4), &json!(["services"])));
    assert!(matches["closest"].is_null() && matches["results"][0]["missingWords"].is_null());
}

#[tokio::test]
async fn a_filter_on_an_absent_column_says_so() {
    let csv = file("Name,Revenue Type\nTea,Fee\n");
    let server = Running::dev(&["--csv", path_of(&csv)]).await;
    let activity = named(&[("productName", json!("tea")), ("serviceArea", json!("Shop"))]);
    let reply = server.invoke(&activity, None).await.json();
    let text = &reply["composeExtension"]["text"];
    assert!(text.as_str().unwrap().starts_with("This list has no service area column"));
    let reply =
        server.call_tool(json!({ "productName": "tea", "serviceArea": "Shop" }), None).await;
    assert_eq!(
        reply.json()["result"]["structuredContent"],
        json!({ "total": 0, "results": [], "message": text, "choices": { "revenueType": ["Fee"] } })
    );
}

#[tokio::test]
async fn the_tool_takes_numbers_with_or_without_quotes_and_names_a_bad_argument() {
    let csv = file("Name\nDynamics 365\nMicrosoft 365\nOffice 365\nTea\n");
    let server = Running::dev(&["--csv", path_of(&csv)]).await;
    for (skip, count) in [(json!("1"), json!(" 1 ")), (json!(1.0), json!(1))] {
        let arguments = json!({ "productName": 365, "skip": skip, "count": count });
        assert_eq!(server.call_tool(arguments, None).await.titles(), ["Microsoft 365"]);
    }
    for (name, value, reason) in [
        ("skip", json!(-1), "skip must be a whole number"),
        ("skip", json!("NaN"), "skip must be a whole number"),
        ("count", json!(2.5), "count must be a whole number"),
        ("count", json!("all"), "count must be a whole number"),
        ("serviceArea", json!(["Cloud", "Data"]), "serviceArea must be one text"),
        ("productName", json!(true), "productName must be one text"),
        ("query", json!("tea"), "There is no argument \"query\""),
    ] {
        let result = server.call_tool(json!({ name: value }), None).await.json()["result"].take();
        let text = result["content"][0]["text"].as_str().unwrap();
        assert!(result["isError"] == true && text.starts_with(reason), "{text}");
    }
}
