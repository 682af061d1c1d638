//! Starting, refusing to start, stopping, and `query`.

use std::process::Command;

use serde_json::{Value, json};

use crate::support::{APP, Mock, Running, SAMPLE, SECRET, TENANT, command, file, path_of};

#[track_caller]
fn assert_fails(command: &mut Command, reasons: &[&str]) {
    let output = command.output().expect("the binary");
    let error = String::from_utf8_lossy(&output.stderr);
    assert!(
        !output.status.success() && reasons.iter().all(|reason| error.contains(reason)),
        "{error}"
    );
}

#[tokio::test]
async fn serve_says_what_is_missing() {
    let mock = Mock::start().await;
    assert_fails(
        &mut command(&mock, &["serve"]),
        &["--csv FILE", "--tenant-id", "--app-id", "--audience", "--dev"],
    );
    let registered = ["serve", "--tenant-id", TENANT, "--app-id", APP];
    let list = ["--site", &mock.origin, "--list", "Products"];
    assert_fails(command(&mock, &registered).args(["--csv", SAMPLE]), &["--audience"]);
    assert_fails(command(&mock, &registered).args(["--audience", "everyone"]), &["a source"]);
    assert_fails(
        command(&mock, &registered).args(["--csv", SAMPLE, "--audience", APP]),
        &["CLIENT_SECRET"],
    );
    assert_fails(
        command(&mock, &registered).args(["--csv", SAMPLE, "--audience", "everyone"]),
        &["a guest", "CLIENT_SECRET"],
    );
    assert_fails(command(&mock, &registered).args(["--audience", "Sales"]), &["object id"]);
    assert_fails(command(&mock, &["serve", "--dev"]).args(list), &["--audience", "CLIENT_SECRET"]);
}

#[tokio::test]
async fn dev_refuses_to_be_public() {
    let mock = Mock::start().await;
    let dev = || command(&mock, &["serve", "--dev"]);
    for address in ["0.0.0.0:0", "[::]:0"] {
        assert_fails(dev().args(["--listen", address]), &["only on a loopback address"]);
    }
    assert_fails(dev().env("FUNCTIONS_CUSTOMHANDLER_PORT", "0"), &["Azure Functions"]);
    assert_fails(dev().args(["--audience", APP]), &["cannot keep to a group"]);
}

#[tokio::test]
async fn it_runs_as_the_azure_functions_files_say() {
    let host: Value =
        serde_json::from_str(include_str!("../../../../docs/azure-functions/host.json")).unwrap();
    let arguments = host["customHandler"]["description"]["arguments"].as_array().unwrap();
    let arguments: Vec<_> = arguments.iter().filter_map(Value::as_str).collect();
    let server = Running::start(
        command(&Mock::start().await, &arguments).env_remove("PRODUCT_SEARCH_LISTEN").envs([
            ("FUNCTIONS_CUSTOMHANDLER_PORT", "0"),
            ("PRODUCT_SEARCH_CSV", SAMPLE),
            ("PRODUCT_SEARCH_TENANT_ID", TENANT),
            ("PRODUCT_SEARCH_APP_ID", APP),
            ("PRODUCT_SEARCH_AUDIENCE", "everyone"),
            ("PRODUCT_SEARCH_CLIENT_SECRET", SECRET),
        ]),
    );
    assert!(!server.origin.ends_with(":3978"));
    for (function, status) in [("messages", 401), ("mcp", 401), ("health", 200)] {
        let path = format!(
            "{}/../../docs/azure-functions/{function}/function.json",
            env!("CARGO_MANIFEST_DIR")
        );
        let bindings: Value = serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap();
        let [method, route] = ["methods/0", "route"].map(|field| {
            bindings.pointer(&format!("/bindings/0/{field}")).unwrap().as_str().unwrap()
        });
        let request = server
            .client
            .request(method.to_uppercase().parse().unwrap(), format!("{}/{route}", server.origin));
        assert_eq!(request.send().await.unwrap().status(), status, "{function}");
    }
}

#[cfg(unix)]
#[tokio::test]
async fn sigterm_lets_a_request_finish() {
    use tokio::io::{AsyncReadExt, AsyncWriteExt};
    let mut server = Running::dev(&[]).await;
    assert!(server.log().contains("fictional catalogue"));
    let body = crate::support::activity().to_string();
    let head = format!(
        "POST /api/messages HTTP/1.1\r\nHost: localhost\r\nExpect: 100-continue\r\nContent-Length: {}\r\n\r\n",
        body.len()
    );
    let mut socket =
        tokio::net::TcpStream::connect(&server.origin["http://".len()..]).await.unwrap();
    socket.write_all(head.as_bytes()).await.unwrap();
    // "100 Continue" shows that the request is under way.
    socket.read_exact(&mut [0; 12]).await.unwrap();
    Command::new("sh").args(["-c", &format!("kill {}", server.child.id())]).status().unwrap();
    server.until_logged("Stopping").await;
    socket.write_all(body.as_bytes()).await.unwrap();
    let mut reply = String::new();
    socket.read_to_string(&mut reply).await.unwrap();
    assert!(reply.contains("200 OK") && reply.contains("Power BI"), "{reply}");
    assert!(server.child.wait().unwrap().success());
}

#[tokio::test]
async fn query_prints_the_matches_as_json() {
    let mock = Mock::start().await;
    let csv = file(
        "Title;Description;Revenue Type;Service Area\nTea;Hot;Fee;Café\nTea cake;Cold;Fee;Shop\n",
    );
    let query = |more: &[&str]| {
        let output = command(&mock, &["query"]).args(more).output().unwrap();
        assert!(output.status.success());
        (
            serde_json::from_slice::<Value>(&output.stdout).unwrap(),
            String::from_utf8(output.stderr).unwrap(),
        )
    };
    let tea = json!([{ "productName": "Tea", "productDescription": "Hot", "revenueType": ["Fee"], "serviceArea": ["Café"] }]);
    assert_eq!(
        query(&["--csv", path_of(&csv), "--product-name", "tea", "--service-area", "cafe"]),
        (tea, String::new())
    );
    let (matches, notes) = query(&["--product-name", "zebra"]);
    assert!(
        matches == json!([])
            && notes.contains("fictional catalogue")
            && notes.contains("No products match")
    );
    assert_fails(
        &mut command(&mock, &["query", "--csv", "absent.csv"]),
        &["cannot read absent.csv"],
    );
}

#[tokio::test]
async fn query_takes_synonyms_and_a_language_and_logs_what_it_leaves_out() {
    let csv = file("Name,SKU\nBuch,B-1\n,B-2\nRechner,R-1\n");
    let synonyms = file("Computer; Rechner\n");
    let mock = Mock::start().await;
    let options = ["query", "--file", path_of(&csv), "--synonyms", path_of(&synonyms)];
    for (text, name, missing) in
        [("die Bücher", "Buch", Value::Null), ("Computer neu", "Rechner", json!(["neu"]))]
    {
        let mut query = command(&mock, &options);
        let output = query.args(["--language", "german", "--product-name", text]).output().unwrap();
        let found: Value = serde_json::from_slice(&output.stdout).unwrap();
        assert_eq!((&found[0]["productName"], &found[0]["missingWords"]), (&json!(name), &missing));
        let log = String::from_utf8(output.stderr).unwrap();
        assert!(log.contains("line 3: left out a row that has no product name"), "{log}");
        assert_eq!(log.contains("the closest, not matches"), !missing.is_null());
    }
}
