//! The demo's past: the same every time, but ending now.

use crate::calendar::Timestamp;

const CARDS: usize = 90;
const MINUTE: i64 = 60_000;

const MESSAGES: [(&str, &str); 13] = [
    ("teamwork", "Thank you for pairing with me all afternoon. I'd still be stuck without you."),
    (
        "client-impact",
        "You turned a tense renewal call into a three-year plan. The client asked for you by name.",
    ),
    ("innovation", "Your little script turned two days of month-end checks into ten minutes."),
    (
        "extra-mile",
        "You stayed until the last box was unpacked, and still brought breakfast the next day.",
    ),
    (
        "teamwork",
        "You made our new starter's first week feel easy. They haven't stopped saying so.",
    ),
    ("innovation", "Asking why we needed the form at all was the best idea of the quarter."),
    (
        "client-impact",
        "The client read your report aloud to their board. Clear, honest and on time.",
    ),
    ("teamwork", "Thanks for covering for me at no notice. I came back to an empty queue."),
    (
        "extra-mile",
        "You spotted the wrong figure an hour before we published, and fixed it without fuss.",
    ),
    ("innovation", "The prototype settled in five minutes what we had argued about for a month."),
    (
        "client-impact",
        "You called back just to check that the fix had held. That's why they stay with us.",
    ),
    ("teamwork", "Your review comments are kind and exact. I learn something from every one."),
    ("extra-mile", "Thank you for rewriting the handbook. Nobody asked, and everybody needed it."),
];

const REPLIES: [Option<&str>; 7] = [
    Some("That made my day. Any time!"),
    None,
    None,
    None,
    Some("Thank you! I had plenty of help."),
    None,
    None,
];

/// Indexes into the roster. Recognition is uneven, so some come round more often.
const RECIPIENTS: [usize; 23] =
    [1, 4, 5, 3, 1, 0, 2, 7, 4, 9, 1, 10, 5, 8, 11, 0, 4, 13, 16, 1, 14, 17, 12];
const GIVERS: [usize; 17] = [2, 6, 9, 7, 0, 2, 17, 1, 6, 14, 3, 2, 11, 5, 15, 0, 10];

const JOINERS: [usize; 7] = [3, 8, 12, 5, 16, 10, 7];

/// A card between two people, each by their place in the roster.
pub struct PastKudos {
    pub draft: String,
    pub from: usize,
    pub to: usize,
    /// Who added their thanks.
    pub joined_by: Vec<usize>,
    pub value: &'static str,
    pub message: &'static str,
    /// The recipient's.
    pub reply: Option<&'static str>,
    pub created: Timestamp,
}

/// Oldest first.
pub fn until(now: Timestamp) -> impl Iterator<Item = PastKudos> {
    let kudos = move |age: usize| {
        let (value, message) = MESSAGES[age % MESSAGES.len()];
        // Close together lately, so that even the first days of a month have something to show.
        let minutes_ago = 12 + 70 * (age * age) as i64;
        let (from, to) = (GIVERS[age % GIVERS.len()], RECIPIENTS[age % RECIPIENTS.len()]);
        let others = JOINERS.into_iter().filter(|person| ![from, to].contains(person));
        PastKudos {
            draft: format!("demo{age}"),
            from,
            to,
            joined_by: others.take([0, 2, 0, 5, 1][age % 5]).collect(),
            value,
            message,
            reply: REPLIES[age % REPLIES.len()],
            created: Timestamp(now.0 - minutes_ago * MINUTE),
        }
    };
    (0..CARDS).rev().map(kudos).filter(|kudos| kudos.from != kudos.to)
}
