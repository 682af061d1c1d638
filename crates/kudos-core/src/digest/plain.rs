//! A digest where only text can be pasted.

use super::outline::{Outline, Quote, Table};

impl Outline {
    pub fn plain_text(&self) -> String {
        let mut parts =
            vec![[self.title.clone(), self.scope.join("\n")].join("\n"), self.total.clone()];
        parts.extend(self.tables.iter().map(table));
        parts.extend((!self.quotes.is_empty()).then(|| self.quotes_title.clone()));
        parts.extend(
            self.quotes
                .iter()
                .map(|Quote { to, message, from }| format!("{to}\n“{message}”\n{from}")),
        );
        parts.extend(self.link.iter().map(|(words, address)| format!("{words}\n{address}")));
        parts.join("\n\n")
    }
}

fn table(Table { title, rows, note }: &Table) -> String {
    let rows = rows.iter().map(|(rank, name, count)| format!("{rank}. {name} · {count}"));
    [title.clone()].into_iter().chain(rows).chain(note.clone()).collect::<Vec<_>>().join("\n")
}
