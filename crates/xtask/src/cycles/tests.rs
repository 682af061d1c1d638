use std::path::Path;

use anyhow::Context;

use super::{modules, refuse_circles, resolve};

const LIB: &str = "mod a; mod b; pub use a::A; pub use b::{B, B as Renamed};";
const B_USES_A: &str = "use crate::A; pub struct B(A);";

/// The check's complaint about a crate of these files, if any.
fn complaint(files: &[(&str, &str)], allowed: &[&[&str]]) -> Option<String> {
    let read = |wanted: &Path| {
        let file = files.iter().find(|(name, _)| Path::new(name) == wanted);
        file.map(|(_, text)| text.to_string()).context("no such file")
    };
    let modules = modules::load(Path::new("lib.rs"), &read).expect("the crate is valid");
    refuse_circles(&resolve::imports(&modules), allowed).err().map(|error| error.to_string())
}

fn with_a(code: &str, allowed: &[&[&str]]) -> Option<String> {
    let a = format!("pub struct A; {code}");
    complaint(&[("lib.rs", LIB), ("a.rs", &a), ("b.rs", B_USES_A)], allowed)
}

#[test]
fn a_circle_is_named_however_the_import_is_written() {
    for code in [
        "use crate::b::B;",
        "use super::Renamed;",
        "use crate::b::{self}; fn f(_: b::B) {}",
        "use crate::*; fn f(_: B) {}",
        "fn f() { use crate::{b::B}; }",
        "fn f() { view! { <p>{crate::B::new()}</p> } }",
        "mod inner { use super::super::B; }",
        "#[cfg(any(test, unix))] use crate::B;",
    ] {
        assert_eq!(
            with_a(code, &[]).expect(code).lines().take(3).collect::<Vec<_>>(),
            ["2 files import each other in a circle:", "  a.rs -> b.rs (B)", "  b.rs -> a.rs (A)"],
            "{code}"
        );
    }
}

#[test]
fn tests_comments_re_exports_and_other_crates_make_no_circle() {
    for code in [
        "#[cfg(test)] mod tests;",
        "#[cfg(all(test, unix))] mod tests { use crate::B; }",
        "/// See [`crate::B`].\nfn f() {}",
        "pub use crate::B;",
        "use other::b::B;",
        "use crate::*; fn f(b: u8) -> u8 { b }",
    ] {
        assert_eq!(with_a(code, &[]), None, "{code}");
    }
}

#[test]
fn a_child_may_use_its_parent_only_if_the_parent_does_not_use_it() {
    let with_parent = |parent| {
        let child = ("a/child.rs", "use super::Shared; pub fn run(_: Shared) {}");
        complaint(&[("lib.rs", "mod a;"), ("a/mod.rs", parent), child], &[])
    };
    assert_eq!(with_parent("mod child; pub use child::run; struct Shared;"), None);
    let complaint = with_parent("mod child; struct Shared; fn f() { child::run(Shared) }");
    assert!(complaint.expect("a circle").contains("a/mod.rs -> a/child.rs (run)"));
}

#[test]
fn an_allowance_must_match_a_circle() {
    let allowed: &[&[&str]] = &[&["b.rs", "a.rs"]];
    assert_eq!(with_a("use crate::B;", allowed), None);
    assert!(with_a("", allowed).expect("a stale allowance").starts_with("ALLOWED lists"));
}
