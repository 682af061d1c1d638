//! Has the compiler check the names in markup against Leptos's own lists.
//!
//! Each name keeps its place in the source, so an error points at it and suggests the nearest match.

use proc_macro2::{Span, TokenStream};
use quote::{ToTokens, quote};
use rstml::node::{Infallible, NodeAttribute, NodeElement, NodeName};
use syn::spanned::Spanned;
use syn::{Error, Ident};

/// A statement that compiles only if Leptos knows this HTML tag and its attributes. It never runs.
pub fn check(element: &NodeElement<Infallible>) -> syn::Result<TokenStream> {
    let tag = element.name().to_string();
    // A custom element may have any name with a hyphen, and any attribute.
    if tag.contains('-') {
        return Ok(TokenStream::new());
    }
    let tag = identifier(&tag, element.name().span())?;
    let mut attributes = Vec::new();
    for attribute in element.attributes() {
        let NodeAttribute::Attribute(attribute) = attribute else { continue };
        let name = attribute.key.to_string();
        let is_custom = name.contains('-') && !name.starts_with("aria-");
        if !is_custom && !is_directive(&name) {
            attributes.push(identifier(&name.replace('-', "_"), attribute.key.span())?);
        }
    }
    Ok(quote! {
        _ = || {
            #[allow(unused_imports)]
            use ::leptos::prelude::*;
            _ = ::leptos::html::#tag();
            #(_ = ::leptos::html::#tag().#attributes("");)*
        };
    })
}

/// Whether this is an instruction to Leptos, such as `class:open`, rather than an attribute.
pub fn is_directive(name: &str) -> bool {
    name.contains(':') || name == "node_ref"
}

/// The `click` of `on:click`.
pub fn event(key: &NodeName) -> syn::Result<Ident> {
    let tokens: Vec<_> = key.to_token_stream().into_iter().collect();
    match tokens.as_slice() {
        [_on, _colon, event] => identifier(&event.to_string(), event.span()),
        _ => Err(Error::new_spanned(key, "expected one event's name, as in `on:click`")),
    }
}

fn identifier(name: &str, span: Span) -> syn::Result<Ident> {
    // Some names, such as `type` and `for`, are keywords in Rust.
    let parsed = syn::parse_str::<Ident>(name).or_else(|_| syn::parse_str(&format!("r#{name}")));
    let mut identifier = parsed.map_err(|_| Error::new(span, format!("HTML has no `{name}`")))?;
    identifier.set_span(span);
    Ok(identifier)
}
