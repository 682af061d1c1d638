//! Turns Markdown into steps from which the page builds elements, so no text is ever read as HTML.

use pulldown_cmark::{Event, Options, Parser, Tag};
use serde::Serialize;

/// Deeper nesting is flattened, since enough of it crashes a browser.
const MOST_DEPTH: usize = 16;

#[derive(Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Step {
    /// An element with no attributes.
    Open(&'static str),
    /// The number at which the list that has just opened starts.
    Start(u64),
    Text(String),
    Close,
}

/// HTML stays text. A link or an image becomes its text and its address, and loads nothing.
pub fn steps(markdown: &str) -> Vec<Step> {
    let mut steps = Vec::new();
    // For each open element, the address to write after it.
    let mut open: Vec<Option<String>> = Vec::new();
    for event in Parser::new_ext(markdown, Options::ENABLE_TABLES | Options::ENABLE_STRIKETHROUGH) {
        match event {
            Event::Start(tag) => {
                if open.len() < MOST_DEPTH {
                    steps.push(Step::Open(element(&tag)));
                    if let Tag::List(Some(first)) = tag {
                        steps.push(Step::Start(first));
                    }
                }
                open.push(match tag {
                    Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. } => {
                        Some(dest_url.into_string())
                    }
                    _ => None,
                });
            }
            Event::End(_) => {
                if let Some(address) = open.pop().flatten()
                    && !matches!(steps.last(), Some(Step::Text(text)) if *text == address)
                {
                    steps.push(Step::Text(format!(" ({address})")));
                }
                if open.len() < MOST_DEPTH {
                    steps.push(Step::Close);
                }
            }
            Event::Text(text) | Event::Html(text) | Event::InlineHtml(text) => {
                steps.push(Step::Text(text.into_string()));
            }
            Event::Code(code) => {
                steps.extend([Step::Open("code"), Step::Text(code.into_string()), Step::Close]);
            }
            Event::SoftBreak | Event::HardBreak => steps.extend([Step::Open("br"), Step::Close]),
            Event::Rule => steps.extend([Step::Open("hr"), Step::Close]),
            // The rest come only from extensions that are off.
            _ => {}
        }
    }
    steps
}

fn element(tag: &Tag) -> &'static str {
    match tag {
        Tag::Paragraph | Tag::HtmlBlock => "p",
        // The page's own headings are above it.
        Tag::Heading { .. } => "h3",
        Tag::BlockQuote(_) => "blockquote",
        Tag::CodeBlock(_) => "pre",
        Tag::List(Some(_)) => "ol",
        Tag::List(None) => "ul",
        Tag::Item => "li",
        Tag::Table(_) => "table",
        Tag::TableHead | Tag::TableRow => "tr",
        Tag::TableCell => "td",
        Tag::Emphasis => "em",
        Tag::Strong => "strong",
        Tag::Strikethrough => "del",
        _ => "span",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Elements in square brackets, which cannot be mistaken for the text's own HTML.
    fn drawn(markdown: &str) -> String {
        let draw = |step| match step {
            Step::Open(name) => format!("[{name} "),
            Step::Start(number) => format!("from {number} "),
            Step::Text(text) => text,
            Step::Close => "]".to_owned(),
        };
        steps(markdown).into_iter().map(draw).collect()
    }

    #[test]
    fn a_cards_message_keeps_its_structure() {
        assert_eq!(
            drawn("## Pick\n\n**I selected**\n\n> Soup\n> and `bread`\n\n3. Go"),
            "[h3 Pick][p [strong I selected]][blockquote [p Soup[br ]and [code bread]]][ol from 3 [li Go]]"
        );
    }

    #[test]
    fn html_links_and_images_are_only_text() {
        assert_eq!(drawn("<script>a()</script>"), "[p <script>a()</script>]");
        assert_eq!(
            drawn("<b>[go](javascript:a) ![cat](/c.png) <https://a.example>"),
            "[p <b>[span go (javascript:a)] [span cat (/c.png)] [span https://a.example]]"
        );
    }

    #[test]
    fn deep_nesting_is_flattened_and_loses_no_text() {
        let expected =
            format!("{}deep{}", "[blockquote ".repeat(MOST_DEPTH), "]".repeat(MOST_DEPTH));
        assert_eq!(drawn(&format!("{} deep", ">".repeat(5000))), expected);
    }
}
