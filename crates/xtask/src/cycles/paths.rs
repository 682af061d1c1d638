//! Finds the paths, such as `crate::a::B`, in Rust source.

use proc_macro2::{TokenStream, TokenTree};
use syn::UseTree;

pub type ItemPath = Vec<String>;

/// The name that [`in_use_tree`] gives to a glob import.
pub const GLOB: &str = "*";

/// Each name that a `use` brings in, with its path.
pub fn in_use_tree(tree: &UseTree) -> Vec<(String, ItemPath)> {
    match tree {
        UseTree::Name(leaf) => vec![(leaf.ident.to_string(), vec![leaf.ident.to_string()])],
        UseTree::Rename(leaf) => vec![(leaf.rename.to_string(), vec![leaf.ident.to_string()])],
        UseTree::Glob(_) => vec![(GLOB.into(), Vec::new())],
        UseTree::Group(group) => group.items.iter().flat_map(in_use_tree).collect(),
        UseTree::Path(branch) => {
            let parent = branch.ident.to_string();
            let under_parent = |(name, mut path): (String, ItemPath)| {
                path.retain(|segment| segment != "self");
                path.insert(0, parent.clone());
                (if name == "self" { parent.clone() } else { name }, path)
            };
            in_use_tree(&branch.tree).into_iter().map(under_parent).collect()
        }
    }
}

/// Reads tokens rather than syntax, so that it sees into macros such as `view!`.
pub fn in_code(code: TokenStream) -> Vec<ItemPath> {
    let tokens: Vec<_> = code.into_iter().collect();
    let is = |at: usize, mark: char| matches!(tokens.get(at), Some(TokenTree::Punct(punct)) if punct.as_char() == mark);
    let mut paths = Vec::new();
    let mut at = 0;
    while let Some(token) = tokens.get(at) {
        let follows_dot = at > 0 && is(at - 1, '.') && !(at > 1 && is(at - 2, '.'));
        at += 1;
        match token {
            TokenTree::Group(group) => paths.extend(in_code(group.stream())),
            TokenTree::Ident(word) if word == "use" => {
                let end = (at..tokens.len()).find(|at| is(*at, ';')).unwrap_or(at);
                // `use<'a>` and Leptos's `use:directive` are no imports, and don't parse as one.
                if let Ok(tree) = syn::parse2(tokens[at..end].iter().cloned().collect()) {
                    paths.extend(in_use_tree(&tree).into_iter().map(|(_, path)| path));
                    at = end;
                }
            }
            TokenTree::Ident(first) if !follows_dot => {
                let mut path = vec![first.to_string()];
                while is(at, ':')
                    && is(at + 1, ':')
                    && let Some(TokenTree::Ident(next)) = tokens.get(at + 2)
                {
                    path.push(next.to_string());
                    at += 3;
                }
                let names_a_field = path.len() == 1 && is(at, ':') && !is(at + 1, ':');
                if !names_a_field {
                    paths.push(path);
                }
            }
            _ => {}
        }
    }
    paths
}
