//! A message as Graph takes it. Nobody's text can become markup: HTML is escaped, and the card has
//! only `TextRun`s, in which Teams reads no Markdown.

use kudos_core::chat::{ChatMessage, Notice};
use serde::Serialize;

use crate::http::json_body;

const ATTACHMENT_ID: &str = "kudos";

pub(super) fn body(message: &ChatMessage) -> String {
    let (content, attachments) = match message {
        ChatMessage::Private(words) => (html(words), Vec::new()),
        // The sentence is what a notification shows.
        ChatMessage::Notice(notice) => (
            format!("{}<attachment id=\"{ATTACHMENT_ID}\"></attachment>", html(notice.title)),
            vec![Attachment {
                id: ATTACHMENT_ID,
                content_type: "application/vnd.microsoft.card.adaptive",
                content: card(notice),
            }],
        ),
    };
    json_body(&NewMessage { body: Body { content_type: "html", content }, attachments })
}

fn html(text: &str) -> String {
    let mut html = String::from("<p>");
    for letter in text.chars() {
        match letter {
            '&' => html.push_str("&amp;"),
            '<' => html.push_str("&lt;"),
            '>' => html.push_str("&gt;"),
            '"' => html.push_str("&quot;"),
            '\n' => html.push_str("<br>"),
            _ => html.push(letter),
        }
    }
    html + "</p>"
}

fn card(notice: &Notice) -> String {
    let block = |text, size, weight, color| Block {
        kind: "RichTextBlock",
        inlines: [Run { kind: "TextRun", text, size, weight, color }],
    };
    let mut body = Vec::new();
    if !notice.value.is_empty() {
        body.push(block(&notice.value, "Default", "Bolder", "Accent"));
    }
    // Not every Teams client breaks a line within a run.
    for line in notice.message.split(['\n']).filter(|line| !line.trim().is_empty()) {
        body.push(block(line, "Large", "Default", "Default"));
    }
    let mut actions = Vec::new();
    if let Some(url) = &notice.link {
        actions.push(Action { kind: "Action.OpenUrl", title: notice.link_label, url });
    }
    json_body(&Card { kind: "AdaptiveCard", version: "1.4", body, actions })
}

#[derive(Serialize)]
struct NewMessage {
    body: Body,
    attachments: Vec<Attachment>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Body {
    content_type: &'static str,
    content: String,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Attachment {
    id: &'static str,
    content_type: &'static str,
    /// JSON, as a string.
    content: String,
}

#[derive(Serialize)]
struct Card<'a> {
    #[serde(rename = "type")]
    kind: &'a str,
    version: &'a str,
    body: Vec<Block<'a>>,
    actions: Vec<Action<'a>>,
}

#[derive(Serialize)]
struct Block<'a> {
    #[serde(rename = "type")]
    kind: &'a str,
    inlines: [Run<'a>; 1],
}

#[derive(Serialize)]
struct Run<'a> {
    #[serde(rename = "type")]
    kind: &'a str,
    text: &'a str,
    size: &'a str,
    weight: &'a str,
    color: &'a str,
}

#[derive(Serialize)]
struct Action<'a> {
    #[serde(rename = "type")]
    kind: &'a str,
    title: &'a str,
    url: &'a str,
}
