//! The part of Fluent that needs no interpreter: text, variables and one choice by `$count`.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{self, Expression, InlineExpression, PatternElement, Variant, VariantKey};
use fluent_syntax::unicode::unescape_unicode_to_string;

use super::plurals::CATEGORIES;

pub const COUNT: &str = "count";

pub struct Message {
    pub default: Form,
    /// The whole text for each plural category, the default's included. Empty without a plural.
    pub forms: BTreeMap<String, Form>,
}

#[derive(Clone, Default)]
pub struct Form {
    /// With each variable as `{name}`.
    pub text: String,
    pub variables: BTreeSet<String>,
}

impl Message {
    pub fn read(entry: &ast::Message<&str>) -> Result<Self, String> {
        let (Some(pattern), []) = (&entry.value, &entry.attributes[..]) else {
            return Err("attributes are not supported".into());
        };
        let elements = &pattern.elements;
        let plural = elements.iter().enumerate().find_map(|(place, element)| match element {
            PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                Some((place, selector, variants))
            }
            _ => None,
        });
        let Some((place, selector, variants)) = plural else {
            return Ok(Self { default: Form::read(&[elements])?, forms: BTreeMap::new() });
        };
        if !matches!(selector, InlineExpression::VariableReference { id } if id.name == COUNT) {
            return Err(format!("only ${COUNT} can select a variant"));
        }

        let mut message = Self { default: Form::default(), forms: BTreeMap::new() };
        let (before, after) = (&elements[..place], &elements[place + 1..]);
        for variant in variants {
            let category = category(variant)?;
            let form = Form::read(&[before, &variant.value.elements, after])?;
            if variant.default {
                message.default = form.clone();
            }
            if message.forms.insert(category.to_owned(), form).is_some() {
                return Err(format!("[{category}] is there twice"));
            }
        }
        Ok(message)
    }

    pub fn is_plural(&self) -> bool {
        !self.forms.is_empty()
    }
}

fn category<'a>(variant: &Variant<&'a str>) -> Result<&'a str, String> {
    let (VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key }) =
        variant.key;
    if CATEGORIES.contains(&key) {
        Ok(key)
    } else {
        Err(format!("[{key}] is no plural category. Use {}", CATEGORIES.join(", ")))
    }
}

impl Form {
    fn read(parts: &[&[PatternElement<&str>]]) -> Result<Self, String> {
        let mut form = Self::default();
        for element in parts.iter().copied().flatten() {
            match element {
                PatternElement::TextElement { value } => form.text.push_str(value),
                PatternElement::Placeable { expression } => form.push(expression)?,
            }
        }
        if form.text.trim().is_empty() {
            return Err("the text is empty".into());
        }
        // The generated strings use control characters as separators.
        match form.text.chars().find(|letter| letter.is_control() && !letter.is_whitespace()) {
            Some(control) => Err(format!("the text holds the control character {control:?}")),
            None => Ok(form),
        }
    }

    fn push(&mut self, expression: &Expression<&str>) -> Result<(), String> {
        let unsupported = |what| Err(format!("{what} are not supported"));
        let Expression::Inline(inline) = expression else {
            return unsupported("two selections in one message");
        };
        match inline {
            InlineExpression::VariableReference { id } => {
                self.text.push_str(&format!("{{{}}}", id.name));
                self.variables.insert(id.name.to_owned());
            }
            InlineExpression::StringLiteral { value } => {
                self.text.push_str(&unescape_unicode_to_string(value));
            }
            InlineExpression::MessageReference { id, .. } => {
                let name = id.name;
                return Err(format!("references are not supported. A variable is {{ ${name} }}"));
            }
            InlineExpression::TermReference { .. } => return unsupported("terms"),
            InlineExpression::FunctionReference { .. } => return unsupported("functions"),
            InlineExpression::NumberLiteral { .. } => return unsupported("number literals"),
            InlineExpression::Placeable { .. } => return unsupported("nested braces"),
        }
        Ok(())
    }
}
