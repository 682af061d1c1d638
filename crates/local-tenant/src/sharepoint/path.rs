//! A REST path, such as `web/lists/getbytitle('A/B')/items(7)`, as segments with arguments.

use std::str::FromStr;

use super::refusals;
use crate::exchange::{Outcome, Refusal, Request};
use crate::odata::{self, Token};

pub struct Segment {
    /// In lower case, as SharePoint ignores the case of a path.
    pub name: String,
    arguments: Vec<Argument>,
}

struct Argument {
    name: Option<String>,
    value: String,
}

impl Segment {
    pub fn named(name: &str) -> Self {
        Self { name: name.to_lowercase(), arguments: Vec::new() }
    }

    /// The only or first argument.
    pub fn key(&self) -> Option<&str> {
        self.arguments.first().map(|argument| argument.value.as_str())
    }

    /// An argument that is given by name, or else by position.
    pub fn argument<T: FromStr>(&self, position: usize, name: &str) -> Outcome<T> {
        self.optional_argument(position, name)?.ok_or_else(|| self.bad_argument(name))
    }

    pub fn optional_argument<T: FromStr>(&self, position: usize, name: &str) -> Outcome<Option<T>> {
        let by_name = self.arguments.iter().find(|argument| argument.name.as_deref() == Some(name));
        let argument =
            by_name.or(self.arguments.get(position).filter(|argument| argument.name.is_none()));
        argument
            .map(|argument| argument.value.parse().map_err(|_| self.bad_argument(name)))
            .transpose()
    }

    fn bad_argument(&self, name: &str) -> Refusal {
        refusals::bad_request(format!(
            "The parameter {name} of {} is missing or invalid.",
            self.name
        ))
    }
}

pub fn parse(path: &str, request: &Request) -> Outcome<Vec<Segment>> {
    let mut is_quoted = false;
    let parts = path.split(|letter| {
        is_quoted ^= letter == '\'';
        letter == '/' && !is_quoted
    });
    parts
        .filter(|part| !part.is_empty())
        .map(|part| segment(part, request).ok_or_else(|| refusals::bad_expression(path)))
        .collect()
}

fn segment(source: &str, request: &Request) -> Option<Segment> {
    let tokens = odata::tokens(source)?;
    let (name, inside) = match &tokens[..] {
        [Token::Word(name)] | [Token::Word(name), Token::Mark('('), Token::Mark(')')] => {
            return Some(Segment::named(name));
        }
        [Token::Word(name), Token::Mark('('), inside @ .., Token::Mark(')')] => (name, inside),
        _ => return None,
    };
    let argument = |tokens: &[Token]| match tokens {
        [value] => Some(Argument { name: None, value: literal(value, request)? }),
        [Token::Word(name), Token::Mark('='), value] => {
            Some(Argument { name: Some(name.to_lowercase()), value: literal(value, request)? })
        }
        _ => None,
    };
    let arguments =
        inside.split(|token| *token == Token::Mark(',')).map(argument).collect::<Option<_>>()?;
    Some(Segment { arguments, ..Segment::named(name) })
}

fn literal(token: &Token, request: &Request) -> Option<String> {
    match token {
        // An alias: its value is in the query string.
        Token::Word(alias) if alias.starts_with('@') => {
            match odata::tokens(request.parameter(alias)?)?.pop()? {
                Token::Word(value) | Token::Text(value) => Some(value),
                Token::Mark(_) => None,
            }
        }
        Token::Word(word) => {
            matches!(word.parse().ok()?, serde_json::Value::Number(_) | serde_json::Value::Bool(_))
                .then(|| word.clone())
        }
        Token::Text(text) => Some(text.clone()),
        Token::Mark(_) => None,
    }
}
