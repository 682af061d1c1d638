//! The slice of OData's URL syntax that both services share: tokens and `$filter`.

use std::cmp::Ordering;
use std::iter::Peekable;
use std::vec;

use serde_json::Value;

#[derive(Debug, PartialEq)]
pub enum Token {
    /// A name, a number or a keyword.
    Word(String),
    /// A quoted literal, without any type prefix such as `guid` or `datetime`.
    Text(String),
    Mark(char),
}

/// Gives `None` where a quote is left open.
pub fn tokens(source: &str) -> Option<Vec<Token>> {
    const MARKS: &str = "(),=";
    let mut found = Vec::new();
    let mut chars = source.chars().peekable();
    while let Some(first) = chars.next() {
        if first == '\'' {
            let mut text = String::new();
            loop {
                match chars.next()? {
                    '\'' if chars.next_if_eq(&'\'').is_none() => break,
                    other => text.push(other),
                }
            }
            found.push(Token::Text(text));
        } else if MARKS.contains(first) {
            found.push(Token::Mark(first));
        } else if first != ' ' {
            let mut word = String::from(first);
            while let Some(next) =
                chars.next_if(|&next| !MARKS.contains(next) && !" '".contains(next))
            {
                word.push(next);
            }
            if !(matches!(word.as_str(), "guid" | "datetime") && chars.peek() == Some(&'\'')) {
                found.push(Token::Word(word));
            }
        }
    }
    Some(found)
}

/// The names in a `$select` or an `$expand`.
pub fn names(list: Option<&str>) -> Vec<&str> {
    list.unwrap_or_default().split(',').map(str::trim).filter(|name| !name.is_empty()).collect()
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Operator {
    Eq,
    Ne,
    Lt,
    Le,
    Gt,
    Ge,
    StartsWith,
    SubstringOf,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Condition {
    pub field: String,
    pub operator: Operator,
    pub value: Value,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Filter {
    Is(Condition),
    And(Box<Filter>, Box<Filter>),
    Or(Box<Filter>, Box<Filter>),
}

impl Filter {
    /// Gives `None` for bad syntax and for what SharePoint lacks, such as `endswith` and arithmetic.
    pub fn parse(source: &str) -> Option<Self> {
        Self::parse_with(source, false)
    }

    /// Graph also has `in`, which is read as a chain of `or`.
    pub fn parse_for_graph(source: &str) -> Option<Self> {
        Self::parse_with(source, true)
    }

    fn parse_with(source: &str, has_in: bool) -> Option<Self> {
        let tokens = tokens(source)?;
        // The parser and the tree's users recurse, so the size of a filter has to be bounded.
        if tokens.len() > 1000 {
            return None;
        }
        let mut parser = Parser { tokens: tokens.into_iter().peekable(), has_in };
        parser.any().filter(|_| parser.tokens.next().is_none())
    }

    pub fn conditions(&self) -> Vec<&Condition> {
        match self {
            Self::Is(condition) => vec![condition],
            Self::And(left, right) | Self::Or(left, right) => {
                [left.conditions(), right.conditions()].concat()
            }
        }
    }

    /// The length of its longest chain of `or`.
    pub fn alternatives(&self) -> usize {
        match self {
            Self::Is(_) => 1,
            Self::And(left, right) => left.alternatives().max(right.alternatives()),
            Self::Or(left, right) => left.alternatives() + right.alternatives(),
        }
    }

    /// Tests an object's properties, ignoring letter case as both services do.
    pub fn accepts(&self, object: &Value) -> bool {
        match self {
            Self::Is(condition) => condition.accepts(&object[&condition.field]),
            Self::And(left, right) => left.accepts(object) && right.accepts(object),
            Self::Or(left, right) => left.accepts(object) || right.accepts(object),
        }
    }
}

impl Condition {
    fn accepts(&self, actual: &Value) -> bool {
        let lower = |value: &Value| value.as_str().map(str::to_lowercase);
        let texts = lower(actual).zip(lower(&self.value));
        let order = match (&texts, actual.as_f64().zip(self.value.as_f64())) {
            (Some((actual, wanted)), _) => Some(actual.cmp(wanted)),
            (_, Some((actual, wanted))) => actual.partial_cmp(&wanted),
            _ => (*actual == self.value).then_some(Ordering::Equal),
        };
        match self.operator {
            Operator::Eq => order.is_some_and(Ordering::is_eq),
            Operator::Ne => order.is_none_or(Ordering::is_ne),
            Operator::Lt => order.is_some_and(Ordering::is_lt),
            Operator::Le => order.is_some_and(Ordering::is_le),
            Operator::Gt => order.is_some_and(Ordering::is_gt),
            Operator::Ge => order.is_some_and(Ordering::is_ge),
            Operator::StartsWith => {
                texts.is_some_and(|(actual, wanted)| actual.starts_with(&wanted))
            }
            Operator::SubstringOf => texts.is_some_and(|(actual, wanted)| actual.contains(&wanted)),
        }
    }
}

struct Parser {
    tokens: Peekable<vec::IntoIter<Token>>,
    has_in: bool,
}

impl Parser {
    fn any(&mut self) -> Option<Filter> {
        self.chain("or", Self::all, Filter::Or)
    }

    fn all(&mut self) -> Option<Filter> {
        self.chain("and", Self::term, Filter::And)
    }

    fn chain(
        &mut self,
        keyword: &str,
        operand: fn(&mut Self) -> Option<Filter>,
        join: fn(Box<Filter>, Box<Filter>) -> Filter,
    ) -> Option<Filter> {
        let mut filter = operand(self)?;
        while self
            .tokens
            .next_if(|token| matches!(token, Token::Word(word) if word == keyword))
            .is_some()
        {
            filter = join(Box::new(filter), Box::new(operand(self)?));
        }
        Some(filter)
    }

    fn term(&mut self) -> Option<Filter> {
        if self.mark('(').is_some() {
            let inner = self.any()?;
            return self.mark(')').map(|()| inner);
        }
        let name = self.word()?;
        if self.has_in && self.tokens.next_if_eq(&Token::Word("in".to_owned())).is_some() {
            return self.one_of(&name);
        }
        if self.mark('(').is_none() {
            return Some(Filter::Is(Condition {
                field: name,
                operator: self.operator()?,
                value: self.literal()?,
            }));
        }
        let (operator, field, value) =
            match (name.as_str(), self.tokens.next()?, self.mark(',')?, self.tokens.next()?) {
                ("startswith", Token::Word(field), (), Token::Text(text)) => {
                    (Operator::StartsWith, field, text)
                }
                ("substringof", Token::Text(text), (), Token::Word(field)) => {
                    (Operator::SubstringOf, field, text)
                }
                _ => return None,
            };
        self.mark(')').map(|()| Filter::Is(Condition { field, operator, value: value.into() }))
    }

    fn one_of(&mut self, field: &str) -> Option<Filter> {
        let equal = |value| {
            Filter::Is(Condition { field: field.to_owned(), operator: Operator::Eq, value })
        };
        self.mark('(')?;
        let mut filter = equal(self.literal()?);
        while self.mark(',').is_some() {
            filter = Filter::Or(Box::new(filter), Box::new(equal(self.literal()?)));
        }
        self.mark(')').map(|()| filter)
    }

    fn operator(&mut self) -> Option<Operator> {
        Some(match self.word()?.as_str() {
            "eq" => Operator::Eq,
            "ne" => Operator::Ne,
            "lt" => Operator::Lt,
            "le" => Operator::Le,
            "gt" => Operator::Gt,
            "ge" => Operator::Ge,
            _ => return None,
        })
    }

    fn literal(&mut self) -> Option<Value> {
        match self.tokens.next()? {
            Token::Text(text) => Some(text.into()),
            // Numbers, booleans and null are spelt as in JSON.
            Token::Word(word) if !word.starts_with(['"', '[', '{']) => word.parse().ok(),
            _ => None,
        }
    }

    fn word(&mut self) -> Option<String> {
        match self.tokens.next()? {
            Token::Word(word) => Some(word),
            _ => None,
        }
    }

    fn mark(&mut self, mark: char) -> Option<()> {
        self.tokens.next_if_eq(&Token::Mark(mark)).map(drop)
    }
}
