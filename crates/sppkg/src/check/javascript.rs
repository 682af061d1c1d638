//! What can be told of a script without running it.

use std::collections::VecDeque;

use tree_sitter::{Node, Parser, Tree};

pub(super) struct Script<'a> {
    source: &'a [u8],
    tree: Tree,
}

impl<'a> Script<'a> {
    /// The error completes a sentence that starts with the script's name.
    pub fn parse(source: &'a [u8]) -> Result<Self, String> {
        if source.trim_ascii().is_empty() {
            return Err("is empty".to_owned());
        }
        let mut parser = Parser::new();
        parser
            .set_language(&tree_sitter_javascript::LANGUAGE.into())
            .expect("the grammar suits this version of the parser");
        let tree = parser.parse(source, None).expect("nothing cancels the parse");
        match first_fault(tree.root_node()) {
            Some(fault) => {
                let place = fault.start_position();
                Err(format!(
                    "is cut off, or is not JavaScript: it cannot be parsed from line {}, column {}",
                    place.row + 1,
                    place.column + 1
                ))
            }
            None => Ok(Self { source, tree }),
        }
    }

    /// Whether it could be an AMD module. A wrapper may reach `define` under another name.
    pub fn mentions_define(&self) -> bool {
        self.nodes().any(|node| node.kind().ends_with("identifier") && self.text(node) == "define")
    }

    /// What its outermost `define` asks for, as far as that is written out.
    pub fn dependencies(&self) -> Vec<&'a str> {
        let list = self.define_arguments().into_iter().find_map(|argument| match argument.kind() {
            "array" => Some(argument),
            "member_expression" => self.only_list_named(self.field(argument, "property")?),
            _ => None,
        });
        let names = list.into_iter().flat_map(children).filter(|name| name.kind() == "string");
        names.map(|name| self.text(name).trim_matches(['"', '\''])).collect()
    }

    fn define_arguments(&self) -> Vec<Node<'_>> {
        let is_define = |node: &Node| {
            node.kind() == "call_expression" && self.field(*node, "function") == Some("define")
        };
        let call = self.nodes().find(is_define);
        call.and_then(|call| call.child_by_field_name("arguments")).map_or_else(Vec::new, children)
    }

    /// For `define(build.id, build.dependencies, …)`: the list, if only one object has that key.
    fn only_list_named(&self, key: &str) -> Option<Node<'_>> {
        let mut values = self.nodes().filter(|node| {
            node.kind() == "pair"
                && self.field(*node, "key").is_some_and(|name| name.trim_matches('"') == key)
        });
        let pair = values.next().filter(|_| values.next().is_none())?;
        pair.child_by_field_name("value").filter(|value| value.kind() == "array")
    }

    /// Outermost first, and with no recursion, since a package chooses how deep they go.
    fn nodes(&self) -> impl Iterator<Item = Node<'_>> {
        let mut waiting = VecDeque::from([self.tree.root_node()]);
        std::iter::from_fn(move || {
            let node = waiting.pop_front()?;
            waiting.extend(children(node));
            Some(node)
        })
    }

    fn field(&self, node: Node, name: &str) -> Option<&'a str> {
        node.child_by_field_name(name).map(|child| self.text(child))
    }

    fn text(&self, node: Node) -> &'a str {
        node.utf8_text(self.source).unwrap_or_default()
    }
}

fn children(node: Node<'_>) -> Vec<Node<'_>> {
    node.named_children(&mut node.walk()).collect()
}

fn first_fault(root: Node<'_>) -> Option<Node<'_>> {
    let mut fault = Some(root).filter(Node::has_error)?;
    while let Some(inner) = fault.children(&mut root.walk()).find(Node::has_error) {
        fault = inner;
    }
    Some(fault)
}
