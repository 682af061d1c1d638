//! The macro behind `ui_kit::view!`, where it is documented.

mod names;
#[cfg(test)]
mod tests;

use proc_macro2::TokenStream;
use quote::{ToTokens, quote, quote_spanned};
use rstml::node::{Infallible, Node, NodeAttribute, NodeBlock, NodeElement};
use syn::{Error, Expr, Lit, Stmt};

const SVG_TAGS: [&str; 9] =
    ["svg", "g", "path", "rect", "circle", "line", "polyline", "polygon", "text"];

#[proc_macro]
pub fn view(markup: proc_macro::TokenStream) -> proc_macro::TokenStream {
    expand(markup.into()).unwrap_or_else(Error::into_compile_error).into()
}

fn expand(markup: TokenStream) -> syn::Result<TokenStream> {
    any_view(&rstml::parse2(markup)?)
}

/// An expression of type `AnyView`.
fn any_view(nodes: &[Node]) -> syn::Result<TokenStream> {
    Ok(match nodes {
        [Node::Element(element)] if !is_component(element) => {
            let tag = tag(element)?;
            quote!(#tag.finish())
        }
        [node] => {
            let value = value(node)?;
            quote!(::ui_kit::markup::erase(#value))
        }
        siblings => {
            let views = siblings.chunks(1).map(any_view).collect::<syn::Result<Vec<_>>>()?;
            quote!(::ui_kit::markup::erase(::std::vec![#(#views),*]))
        }
    })
}

/// An expression of type `Tag`.
fn tag(element: &NodeElement<Infallible>) -> syn::Result<TokenStream> {
    let name = element.name().to_string();
    let mut tag = match SVG_TAGS.contains(&name.as_str()) {
        true => quote!(::ui_kit::markup::Tag::svg(#name)),
        false => {
            let check = names::check(element)?;
            quote!(::ui_kit::markup::Tag::html({ #check #name }))
        }
    };
    for attribute in element.attributes() {
        tag.extend(attribute_call(attribute)?);
    }
    for child in &element.children {
        tag.extend(match child {
            Node::Element(child) if !is_component(child) => {
                let child = self::tag(child)?;
                quote!(.append(#child))
            }
            child => {
                let child = value(child)?;
                quote!(.child(#child))
            }
        });
    }
    Ok(tag)
}

fn attribute_call(attribute: &NodeAttribute) -> syn::Result<TokenStream> {
    let NodeAttribute::Attribute(keyed) = attribute else {
        return Err(Error::new_spanned(
            attribute,
            "spreading is not supported; name each attribute",
        ));
    };
    let name = keyed.key.to_string();
    if name.starts_with("on:") {
        let event = names::event(&keyed.key)?;
        let missing = || {
            Error::new_spanned(
                keyed,
                format!("`{name}` needs a handler, as in `{name}=move |_| …`"),
            )
        };
        let handler = keyed.value().ok_or_else(missing)?;
        // A handler of the wrong type is blamed on the call, so that takes the event's place.
        return Ok(quote_spanned!(event.span()=> .on(::leptos::ev::#event, #handler)));
    }
    // Classes, properties and directives are Leptos's own, which its spread syntax makes.
    if names::is_directive(&name) {
        return Ok(quote!(.with(::leptos::view! { <{..} #attribute /> })));
    }
    Ok(match keyed.value() {
        None => quote!(.fixed(#name, "")),
        Some(Expr::Lit(text)) if matches!(text.lit, Lit::Str(_)) => quote!(.fixed(#name, #text)),
        Some(Expr::Block(block)) => {
            let value = unbraced(&block.block);
            quote!(.attribute(#name, #value))
        }
        Some(value) => quote!(.attribute(#name, #value)),
    })
}

/// Any node but a plain element, as an expression that Leptos can render.
fn value(node: &Node) -> syn::Result<TokenStream> {
    match node {
        Node::Text(text) => Ok(text.to_token_stream()),
        Node::Block(NodeBlock::ValidBlock(block)) => Ok(unbraced(block)),
        Node::Element(NodeElement { open_tag, children, close_tag }) => {
            let children = (!children.is_empty()).then(|| any_view(children)).transpose()?;
            let children = children.map(|children| quote!({ #children }));
            Ok(quote!(::leptos::view! { #open_tag #children #close_tag }))
        }
        Node::RawText(text) => {
            Err(Error::new_spanned(text, "text needs quotes, and an expression needs {braces}"))
        }
        other => Err(Error::new_spanned(other, "expected an element, a \"string\" or a {block}")),
    }
}

/// Braces around a lone argument would draw a warning.
fn unbraced(block: &syn::Block) -> TokenStream {
    match block.stmts.as_slice() {
        [Stmt::Expr(value, None)] => value.to_token_stream(),
        _ => block.to_token_stream(),
    }
}

fn is_component(element: &NodeElement<Infallible>) -> bool {
    element.name().to_string().contains(char::is_uppercase)
}
