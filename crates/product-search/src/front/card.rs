//! A product as an Adaptive Card with its preview.

use serde::Serialize;
use serde_json::value::{RawValue, to_raw_value};

use super::literal::{self, clip};
use crate::{Found, Parameter};

/// Microsoft advises 80 KB a message, counted as UTF-16. This leaves room for the envelope.
const REPLY_UNITS: usize = 39_800;
/// The lengths to which a card's texts are cut, in turn, until it fits its share of the reply.
const LENGTHS: [usize; 9] = [4000, 2000, 1000, 600, 400, 300, 200, 120, 60];
/// SharePoint's own limit for a single line of text.
const LABEL_LENGTH: usize = 255;
const PREVIEW_LENGTH: usize = 90;

/// A card for each product. Where even the shortest texts overflow, the last cards are left out.
pub fn attachments(products: &[Found]) -> Vec<Box<RawValue>> {
    let mut attachments = Vec::with_capacity(products.len());
    let mut room = REPLY_UNITS;
    for (done, product) in products.iter().enumerate() {
        let (attachment, units) = fitted(product, room / (products.len() - done));
        let Some(left) = room.checked_sub(units) else {
            break;
        };
        room = left;
        attachments.push(attachment);
    }
    attachments
}

fn fitted(found: &Found, share: usize) -> (Box<RawValue>, usize) {
    let mut length = LENGTHS[0];
    loop {
        let json = attachment(found, length);
        let text = json.get();
        let units = if text.is_ascii() { text.len() } else { text.encode_utf16().count() };
        let longest = length.min(found.product.description.len().max(LABEL_LENGTH));
        match LENGTHS.into_iter().find(|&shorter| shorter < longest) {
            Some(shorter) if units > share => length = shorter,
            _ => return (json, units),
        }
    }
}

fn attachment(Found { product, missing_words }: &Found, length: usize) -> Box<RawValue> {
    let label = |text: &str| clip(text, length.min(LABEL_LENGTH)).into_owned();
    let name = label(&product.name);
    let description = clip(&product.description, length);
    let facts = [
        (Parameter::RevenueType, &product.revenue_type),
        (Parameter::ServiceArea, &product.service_area),
    ]
    .map(|(parameter, choices)| (format!("{}: ", parameter.title()), label(&choices.join(", "))));

    let heading = runs(&name).map(|run| Run { size: Some("large"), weight: Some("bolder"), ..run });
    let mut body = vec![Block { spacing: None, inlines: heading.collect() }];
    // A list of results has no place for a message, so each card and preview carries its own.
    let caveat = match missing_words.as_slice() {
        [] => String::new(),
        words => label(&format!("Closest result, without: {}", words.join(", "))),
    };
    if !caveat.is_empty() {
        let inlines = runs(&caveat).map(|run| Run { weight: Some("bolder"), ..run }).collect();
        body.push(Block { spacing: Some("none"), inlines });
    }
    if !description.is_empty() {
        body.push(Block { spacing: None, inlines: runs(&description).collect() });
    }
    for ((title, value), spacing) in facts.iter().zip([None, Some("none")]) {
        let title = runs(title).map(|run| Run { weight: Some("bolder"), ..run });
        let value = runs(if value.is_empty() { "Not given" } else { value });
        body.push(Block { spacing, inlines: title.chain(value).collect() });
    }

    let summary = [&caveat, &facts[1].1, &facts[0].1, &*description];
    let summary = summary.into_iter().filter(|part| !part.is_empty());
    let summary = summary.collect::<Vec<_>>().join(" · ");
    let url = product.url.as_deref();
    let attachment = Attachment {
        content_type: "application/vnd.microsoft.card.adaptive",
        content: AdaptiveCard {
            version: "1.5",
            metadata: url.map(|web_url| Metadata { web_url }),
            body,
            actions: url.map(|url| [OpenUrl { title: "Open item", url }]),
        },
        preview: Preview {
            content_type: "application/vnd.microsoft.card.thumbnail",
            content: Thumbnail {
                title: literal::title(&name),
                text: literal::html(&clip(&summary, length.min(PREVIEW_LENGTH))),
            },
        },
    };
    to_raw_value(&attachment).expect("a card is made of strings")
}

/// The only way for list text into a card: a `TextBlock` or a `FactSet` would run its Markdown.
fn runs(text: &str) -> impl Iterator<Item = Run<'_>> {
    literal::runs(text).map(|text| Run { text, size: None, weight: None })
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Attachment<'a> {
    content_type: &'static str,
    content: AdaptiveCard<'a>,
    preview: Preview,
}

#[derive(Serialize)]
#[serde(tag = "type")]
struct AdaptiveCard<'a> {
    version: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    metadata: Option<Metadata<'a>>,
    body: Vec<Block<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    actions: Option<[OpenUrl<'a>; 1]>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Metadata<'a> {
    web_url: &'a str,
}

#[derive(Serialize)]
#[serde(tag = "type", rename = "RichTextBlock")]
struct Block<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    spacing: Option<&'static str>,
    inlines: Vec<Run<'a>>,
}

#[derive(Serialize)]
#[serde(tag = "type", rename = "TextRun")]
struct Run<'a> {
    text: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    size: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    weight: Option<&'static str>,
}

#[derive(Serialize)]
#[serde(tag = "type", rename = "Action.OpenUrl")]
struct OpenUrl<'a> {
    title: &'static str,
    url: &'a str,
}

/// It has no `tap`, so picking a result inserts the card with no further request.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Preview {
    content_type: &'static str,
    content: Thumbnail,
}

#[derive(Serialize)]
struct Thumbnail {
    title: String,
    text: String,
}
