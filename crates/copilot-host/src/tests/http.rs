use wasm_bindgen_test::wasm_bindgen_test;

use super::card;
use crate::testing::settle;
use crate::{HttpError, HttpRequest, HttpResponse, js};

/// Answers the page's next `fetch` with this script, which sees the `request`.
fn next_fetch(answer: &str) -> String {
    format!(
        "const real = fetch; window.fetch = async (request) => {{ window.fetch = real; {answer} }}"
    )
}

fn get(url: &str) -> HttpRequest<'_> {
    HttpRequest { method: "GET", url, headers: &[], body: None }
}

#[wasm_bindgen_test]
async fn sharepoint_is_reached_through_the_hosts_client() {
    let (card, host) = card(
        "link.answers.fetch = async () => new Response('Slow down', { status: 429, headers: { 'Retry-After': '7' } })",
    );
    let request = HttpRequest {
        method: "POST",
        url: "/items",
        headers: &[("If-Match", "*")],
        body: Some("{}"),
    };
    let expected = HttpResponse {
        status: 429,
        url: String::new(),
        retry_after: Some("7".into()),
        text: "Slow down".into(),
    };
    assert_eq!(host.sharepoint(request).await, Ok(expected));
    assert_eq!(
        card.calls("fetch"),
        [
            r#"["/items",{"name":"v1"},{"method":"POST","headers":{"If-Match":"*"},"body":"{}","cache":"no-store","signal":{}}]"#
        ]
    );
    card.run("link.answers.fetch = () => new Response('<html>').json()");
    assert_eq!(host.sharepoint(request).await, Err(HttpError::NoDigest));
    card.run("delete link.libraries.http");
    assert_eq!(host.sharepoint(request).await, Err(HttpError::NoClient));
}

#[wasm_bindgen_test]
async fn unmounting_aborts_a_request_and_its_caller_never_resumes() {
    let (mut card, host) = card(
        "link.answers.fetch = (url, configuration, { signal }) => new Promise((_, fail) => signal.onabort = fail)",
    );
    let (resumed, answers) = std::sync::mpsc::channel();
    ui_kit::Task::default()
        .run(async move { _ = resumed.send(host.sharepoint(get("/items")).await) });
    settle().await;
    card.unmount();
    settle().await;
    assert_eq!(card.run("return link.calls.fetch[0][2].signal.aborted"), true);
    assert!(answers.try_recv().is_err());
}

#[wasm_bindgen_test]
async fn graph_gets_the_token_and_no_other_address_does() {
    let (card, host) =
        card(&next_fetch("return new Response(request.headers.get('Authorization'))"));
    let graph = host.graph_url();
    let answer = host.graph(get(&format!("{graph}/v1.0/me"))).await;
    assert_eq!(answer.map(|answer| answer.text).as_deref(), Ok("Bearer token"));

    card.run("link.instance.context.pageContext.legacyPageContext.msGraphEndpointUrl += '/graph'");
    let elsewhere = format!("{graph}/graph-like/v1.0/me");
    assert_eq!(host.graph(get(&elsewhere)).await, Err(HttpError::NotGraph));
    assert_eq!(card.calls("getToken"), [format!(r#"["{graph}"]"#)]);
}

#[wasm_bindgen_test]
async fn a_token_failure_differs_from_a_network_failure() {
    let (card, host) = card(&next_fetch("throw new TypeError('offline')"));
    let url = format!("{}/v1.0/me", host.graph_url());
    assert_eq!(host.graph(get(&url)).await, Err(HttpError::Network));
    card.run("link.answers.getToken = async () => { throw new Error('AADSTS65001') }");
    assert_eq!(host.graph(get(&url)).await, Err(HttpError::Token));
}

#[wasm_bindgen_test]
async fn an_images_address_lasts_until_it_is_dropped() {
    let (card, host) = card(
        "link.answers.fetch = async (url) => new Response('pixels', { headers: { 'Content-Type': url } })",
    );
    assert_eq!(host.sharepoint_image("text/html").await, None);
    let image = host.sharepoint_image("image/png").await.expect("an image");
    assert_eq!(image.bytes, 6);
    let read = format!("return fetch('{}').then(blob => blob.text())", image.url);
    assert_eq!(js::settle(Ok(card.run(&read))).await, Ok("pixels".into()));
    drop(image);
    assert!(js::settle(Ok(card.run(&read))).await.is_err());
}
