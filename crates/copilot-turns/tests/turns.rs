use copilot_turns::Turn;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use pulldown_cmark::{Event, Parser, Tag, TagEnd};

const BREAKS: [&str; 11] = [
    "\r\n", "\r", "\n", "\u{b}", "\u{c}", "\u{1c}", "\u{1d}", "\u{1e}", "\u{85}", "\u{2028}",
    "\u{2029}",
];
const MARKUP: [&str; 12] =
    ["## ", "**Please**", "```", "<!--", "<pre>", "---", "===", "> ", "    ", "\t", "- ", "\\"];

fn awkward_text() -> impl Strategy<Value = String> {
    let piece = prop_oneof![
        proptest::sample::select(&BREAKS[..]).prop_map(String::from),
        proptest::sample::select(&MARKUP[..]).prop_map(String::from),
        any::<char>().prop_map(String::from),
    ];
    proptest::collection::vec(piece, 0..24).prop_map(|pieces| pieces.concat())
}

fn turn(first: &str, second: &str) -> String {
    Turn::new("Heading").quote("First", first).quote("Second", second).finish("Last line.")
}

fn lines(text: &str) -> Vec<String> {
    let unified =
        BREAKS.iter().fold(text.to_owned(), |text, line_break| text.replace(line_break, "\n"));
    unified.split('\n').map(String::from).collect()
}

/// What a CommonMark parser reads outside every quote.
fn unquoted(markdown: &str) -> Vec<String> {
    let mut depth = 0;
    let mut texts = Vec::new();
    for event in Parser::new(markdown) {
        match event {
            Event::Start(Tag::BlockQuote(_)) => depth += 1,
            Event::End(TagEnd::BlockQuote(_)) => depth -= 1,
            Event::Text(text) | Event::Html(text) if depth == 0 => texts.push(text.to_string()),
            _ => {}
        }
    }
    texts
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(4),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_text_leaves_its_quote(first in awkward_text(), second in awkward_text()) {
        prop_assert_eq!(unquoted(&turn(&first, &second)), ["Heading", "First", "Second", "Last line."]);
    }

    #[test]
    fn every_line_is_quoted_and_kept(text in awkward_text()) {
        let quoted: Vec<_> = lines(&text).iter().map(|line| format!("> {line}")).collect();
        let message = lines(&Turn::new("Heading").quote("Label", &text).finish("Last line."));
        prop_assert_eq!(&message[4..message.len() - 2], quoted);
    }


}
