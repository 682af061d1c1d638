use proc_macro2::{TokenStream, TokenTree};

use crate::expand;

/// The markup that the error points at, and its words.
fn error(markup: &str) -> (String, String) {
    let error = expand(markup.parse().expect("these are tokens")).expect_err("the markup is wrong");
    (error.span().source_text().unwrap_or_default(), error.to_string())
}

/// The markup that the compiler would point at, should it reject this name in the expansion.
fn blamed_for(name: &str, markup: &str) -> Option<String> {
    fn find(name: &str, tokens: TokenStream) -> Option<String> {
        tokens.into_iter().find_map(|token| match token {
            TokenTree::Group(group) => find(name, group.stream()),
            TokenTree::Ident(ident) if ident == name => ident.span().source_text(),
            _ => None,
        })
    }
    find(name, expand(markup.parse().expect("these are tokens")).expect("the markup parses"))
}

#[test]
fn names_reach_the_compiler_with_their_places() {
    let markup = r#"<p><buton titel="x" type="y" aria-lable=label on:clik=handler /></p>"#;
    for (name, written) in [
        ("buton", "buton"),
        ("titel", "titel"),
        ("r#type", "type"),
        ("aria_lable", "aria-lable"),
        ("clik", "clik"),
        ("on", "clik"),
        ("handler", "handler"),
    ] {
        assert_eq!(blamed_for(name, markup).as_deref(), Some(written));
    }
}

#[test]
fn names_that_html_leaves_open_are_not_checked() {
    assert_eq!(blamed_for("data_rank", r#"<p data-rank="1" />"#), None);
    assert_eq!(blamed_for("size", r#"<my-box size="1" />"#), None);
    assert_eq!(blamed_for("viewBox", r#"<svg viewBox="0 0 1 1" />"#), None);
}

#[test]
fn mistakes_of_syntax_are_named_where_they_are() {
    for (markup, place, words) in [
        ("<p>Hello there</p>", "Hello there", "text needs quotes"),
        (r#"<p>"a"</p> <div>"b""#, "<div>", "no corresponding close tag"),
        (r#"<div><b>"a"</div>"#, "</div>", "wrong close tag"),
        ("<p on:click />", "on:click", "needs a handler"),
        ("<p on:click:target=go />", "on:click:target", "one event's name"),
        ("<p {..rest} />", "{..rest}", "spreading"),
    ] {
        let (pointed_at, said) = error(markup);
        assert_eq!(pointed_at, place, "{markup}: {said}");
        assert!(said.contains(words), "{markup}: {said}");
    }
}
