//! The JSON of Bonusly's API: a page, pages one after another or in an array, or an array of bonuses.

use rustc_hash::FxHashSet;
use serde::Deserialize;
use serde_json::Deserializer;

use crate::pause::now_and_then;
use crate::table::{FileProblem, Table};

const HEADINGS: [&str; 9] =
    ["Date", "Type", "From", "From (email)", "To", "Value", "Message", "ID", "In reply to"];

/// A page, which has only a `result`, or a bonus.
#[derive(Deserialize)]
struct Node {
    result: Option<Vec<Node>>,
    id: Option<String>,
    created_at: Option<String>,
    giver: Option<User>,
    receiver: Option<User>,
    receivers: Option<Vec<User>>,
    reason: Option<String>,
    reason_decoded: Option<String>,
    hashtag: Option<String>,
    value: Option<String>,
    parent_bonus_id: Option<String>,
    child_bonuses: Option<Vec<Node>>,
}

#[derive(Deserialize)]
struct User {
    email: Option<String>,
    full_name: Option<String>,
    display_name: Option<String>,
}

/// A row's line is its bonus's place in the file, add-ons included.
pub async fn read(text: &str, pause: &impl AsyncFn()) -> Result<Table, FileProblem> {
    let bad = |error: serde_json::Error| FileProblem::BadJson(error.line());
    let (mut table, mut seen) = (Table::new(HEADINGS), FxHashSet::default());
    let mut waiting: Vec<Node> = Vec::new();
    let mut pages = Deserializer::from_str(text).into_iter::<Node>();
    let is_array = text.trim_start().starts_with('[');
    if is_array {
        waiting = serde_json::from_str(text).map_err(bad)?;
        waiting.reverse();
    }
    loop {
        let mut node = match waiting.pop() {
            Some(node) => node,
            None if is_array => return Ok(table),
            None => match pages.next() {
                Some(page) => page.map_err(bad)?,
                None => return Ok(table),
            },
        };
        waiting.extend(node.result.take().into_iter().flatten().rev());
        for mut add_on in node.child_bonuses.take().into_iter().flatten().rev() {
            add_on.parent_bonus_id.clone_from(&node.id);
            waiting.push(add_on);
        }
        // An add-on can be listed by itself too, and pages can overlap.
        let is_bonus = node.created_at.is_some() || node.giver.is_some();
        if is_bonus && node.id.clone().is_none_or(|id| seen.insert(id)) {
            table.push(table.rows() + 1, node.cells().iter().map(String::as_str))?;
            now_and_then(table.rows(), pause).await;
        }
    }
}

impl Node {
    fn cells(self) -> [String; HEADINGS.len()] {
        let listed = self.receivers.filter(|all| !all.is_empty());
        let receivers = listed.unwrap_or_else(|| Vec::from_iter(self.receiver));
        let receivers = receivers.into_iter().map(User::parts).map(|(name, email)| match &*email {
            "" => name,
            _ => format!("{name} <{email}>"),
        });
        let (giver, giver_email) = self.giver.map(User::parts).unwrap_or_default();
        let (parent, hashtag) =
            (self.parent_bonus_id.unwrap_or_default(), self.hashtag.unwrap_or_default());
        let reason = self.reason_decoded.or(self.reason).unwrap_or_default();
        let message = words(&reason, &hashtag).to_owned();
        [
            self.created_at.unwrap_or_default(),
            if parent.is_empty() { "Kudos" } else { "Added thanks" }.into(),
            giver,
            giver_email,
            receivers.collect::<Vec<_>>().join("; "),
            self.value.filter(|value| !value.is_empty()).unwrap_or(hashtag),
            message,
            self.id.unwrap_or_default(),
            parent,
        ]
    }
}

impl User {
    fn parts(self) -> (String, String) {
        (self.full_name.or(self.display_name).unwrap_or_default(), self.email.unwrap_or_default())
    }
}

/// Without the points and the mentions that it starts with, or the value that it ends with: the
/// card shows those that matter.
fn words<'a>(reason: &'a str, hashtag: &str) -> &'a str {
    let is_points =
        |word: &str| word.strip_prefix('+').is_some_and(|rest| rest.parse::<u32>().is_ok());
    let mut rest = reason.trim();
    while let Some(word) = rest.split_whitespace().next()
        && (is_points(word) || word.starts_with('@'))
    {
        rest = rest[word.len()..].trim_start();
    }
    rest.strip_suffix(hashtag).filter(|_| hashtag.starts_with('#')).unwrap_or(rest).trim_end()
}
