//! A digest for Outlook, which keeps inline styles, and for Teams, which keeps little but the tags.
//!
//! Text has no colour or ground of its own, so that it suits a light or a dark reader.

use html_escape::encode_quoted_attribute as escaped;

use super::outline::{Outline, Quote, Table};

const FONT: &str = "font-family:'Segoe UI',Arial,sans-serif";
const ACCENT: &str = "#2886de";

impl Outline {
    pub fn html(&self) -> String {
        let mut parts = vec![
            text("h2", "margin:0;font-size:24px", &self.title),
            text("p", "margin:4px 0 0;font-size:14px", &self.scope.join(" · ")),
            bold(&format!("margin:16px 0 0;font-size:32px;color:{ACCENT}"), &self.total),
        ];
        parts.extend(self.tables.iter().map(table));
        parts.extend((!self.quotes.is_empty()).then(|| heading(&self.quotes_title)));
        parts.extend(self.quotes.iter().map(quote));
        parts.extend(self.link.iter().map(|(words, address)| {
            let link = format!(r#"<a href="{}">{}</a>"#, escaped(address), escaped(words));
            element("p", "margin:24px 0 0;font-size:14px", &link)
        }));
        let body = element("div", "max-width:600px;overflow-wrap:anywhere", &parts.concat());
        format!(r#"<meta charset="utf-8">{body}"#)
    }
}

fn table(Table { title, rows, note }: &Table) -> String {
    let cell = |style: &str, words: &str| {
        text(
            "td",
            &format!("padding:6px 8px;border-bottom:1px solid #c7c7c7;font-size:14px;{style}"),
            words,
        )
    };
    let row = |(rank, name, count): &(usize, String, String)| {
        let cells = [
            cell("width:20px;font-weight:600", &rank.to_string()),
            cell("", name),
            cell("text-align:right;white-space:nowrap", count),
        ];
        format!("<tr>{}</tr>", cells.concat())
    };
    let rows = element(
        "table",
        "width:100%;border-collapse:collapse",
        &rows.iter().map(row).collect::<String>(),
    );
    let note = note.as_ref().map(|note| text("p", "margin:6px 8px 0;font-size:12px", note));
    [heading(title), rows, note.unwrap_or_default()].concat()
}

fn quote(Quote { to, message, from }: &Quote) -> String {
    let message = format!(r#"<span dir="auto">{}</span>"#, escaped(message));
    let lines = [
        bold("margin:0;font-size:14px", to),
        element("p", "margin:4px 0;font-size:16px", &message),
        text("p", "margin:0;font-size:12px", from),
    ];
    let style = format!("margin:12px 0 16px;padding:0 0 0 12px;border-left:3px solid {ACCENT}");
    element("blockquote", &style, &lines.concat())
}

fn heading(words: &str) -> String {
    text("h3", "margin:24px 0 4px;font-size:16px", words)
}

fn bold(style: &str, words: &str) -> String {
    element("p", style, &format!("<b>{}</b>", escaped(words)))
}

fn text(tag: &str, style: &str, words: &str) -> String {
    element(tag, style, &escaped(words))
}

/// Outlook doesn't pass a font down into a table, so each element has it.
fn element(tag: &str, style: &str, html: &str) -> String {
    format!(r#"<{tag} style="{FONT};{style}">{html}</{tag}>"#)
}
