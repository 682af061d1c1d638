//! Makes sense of what a model answers, however little it has.

use serde::Serialize;
use serde_json::{Value, json};

use super::prompt::Call;

/// A model that is stuck in a loop must not open a hundred frames.
const MOST_CALLS: usize = 5;
const EXCERPT_LENGTH: usize = 200;

#[derive(Debug, Default, Serialize)]
pub struct Reply {
    pub text: String,
    /// Those that a card can be made of. Their arguments may still not fit the tool's schema.
    pub calls: Vec<Call>,
    /// What was wrong with the rest, in sentences.
    pub problems: Vec<String>,
}

impl Reply {
    /// `tools` are those that the model could call, and none when it was asked only to speak.
    pub(super) fn read(completion: &Value, tools: &[&str]) -> Option<Self> {
        let choice = &completion["choices"][0];
        let message = Some(&choice["message"]).filter(|message| message.is_object())?;
        let mut reply = Self { text: text(message).trim().to_owned(), ..Self::default() };
        if tools.is_empty() {
            return Some(reply);
        }
        let calls = message["tool_calls"].as_array().map_or(&[][..], Vec::as_slice);
        for call in calls.iter().take(MOST_CALLS) {
            match read_call(&call["function"], tools) {
                Ok(call) => reply.calls.push(call),
                Err(problem) => reply.problems.push(problem),
            }
        }
        if calls.len() > MOST_CALLS {
            reply.problems.push(format!(
                "The model made {} calls at once, and only the first {MOST_CALLS} were taken.",
                calls.len()
            ));
        }
        if choice["finish_reason"] == "length" {
            reply.problems.push("The model's answer was cut off at its limit of tokens.".into());
        } else if calls.is_empty() && reply.text.is_empty() {
            reply.problems.push("The model answered with no text and no tool call.".into());
        }
        Some(reply)
    }
}

fn text(message: &Value) -> String {
    match &message["content"] {
        Value::String(text) => text.clone(),
        Value::Array(parts) => parts.iter().filter_map(|part| part["text"].as_str()).collect(),
        _ => message["refusal"].as_str().unwrap_or_default().to_owned(),
    }
}

fn read_call(function: &Value, tools: &[&str]) -> Result<Call, String> {
    let Some(tool) = tools.iter().find(|tool| function["name"] == **tool) else {
        let name = excerpt(&function["name"].to_string());
        return Err(format!("The model called {name}, which is not one of the agent's tools."));
    };
    // The protocol has JSON in a string. Some servers send the object itself, or nothing.
    let given = &function["arguments"];
    let arguments = match given {
        Value::String(text) if text.trim().is_empty() => json!({}),
        Value::String(text) => serde_json::from_str(text).unwrap_or_default(),
        Value::Null => json!({}),
        other => other.clone(),
    };
    if !arguments.is_object() {
        let given = excerpt(&given.as_str().map_or_else(|| given.to_string(), str::to_owned));
        return Err(format!("The model's arguments for {tool} are not a JSON object: {given}"));
    }
    Ok(Call { tool: (*tool).to_owned(), arguments })
}

/// The start of somebody else's text, on one line and unable to steer a terminal.
pub fn excerpt(text: &str) -> String {
    let line = text.split_whitespace().collect::<Vec<_>>().join(" ");
    let start: String = line.chars().take(EXCERPT_LENGTH).collect();
    let more = if start.len() < line.len() { "…" } else { "" };
    start.replace(char::is_control, "\u{fffd}") + more
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(message: Value) -> Reply {
        Reply::read(&json!({ "choices": [{ "message": message }] }), &["Menu"]).unwrap()
    }

    fn calling(name: &str, arguments: Value) -> Value {
        json!({ "function": { "name": name, "arguments": arguments } })
    }

    #[test]
    fn arguments_are_taken_in_each_form_that_servers_use() {
        let forms = [json!("{\"day\":1}"), json!({ "day": 1 }), json!(""), Value::Null];
        let reply = read(json!({ "tool_calls": forms.map(|form| calling("Menu", form)) }));
        let arguments: Vec<_> = reply.calls.into_iter().map(|call| call.arguments).collect();
        assert_eq!(json!(arguments), json!([{ "day": 1 }, { "day": 1 }, {}, {}]));
        assert!(reply.problems.is_empty());
    }

    #[test]
    fn a_bad_call_is_explained_and_spoils_no_other() {
        let calls = [
            calling("Bill", json!("{}")),
            calling("Menu", json!("{\"day")),
            calling("Menu", json!("{}")),
        ];
        let reply = read(json!({ "content": [{ "text": "Here." }], "tool_calls": calls }));
        assert_eq!((&*reply.text, reply.calls.len()), ("Here.", 1));
        assert_eq!(
            reply.problems,
            [
                "The model called \"Bill\", which is not one of the agent's tools.",
                "The model's arguments for Menu are not a JSON object: {\"day",
            ]
        );
    }

    #[test]
    fn silence_a_flood_and_a_cut_off_answer_are_problems() {
        assert!(read(json!({ "content": null })).problems[0].contains("no text and no tool call"));
        let flood = read(json!({ "tool_calls": vec![calling("Menu", json!("{}")); 40] }));
        assert_eq!(flood.calls.len(), MOST_CALLS);
        assert!(flood.problems[0].contains("40 calls"));
        let cut =
            json!({ "choices": [{ "message": { "content": "We" }, "finish_reason": "length" }] });
        assert!(Reply::read(&cut, &["Menu"]).unwrap().problems[0].contains("cut off"));
    }

    #[test]
    fn closing_words_may_be_none_and_start_no_card() {
        let again =
            json!({ "choices": [{ "message": { "tool_calls": [calling("Menu", json!("{}"))] } }] });
        let reply = Reply::read(&again, &[]).unwrap();
        assert!(reply.calls.is_empty() && reply.problems.is_empty());
    }

    #[test]
    fn an_excerpt_is_one_short_harmless_line() {
        assert_eq!(excerpt("a\n b\u{1b}[2J"), "a b\u{fffd}[2J");
        assert_eq!(excerpt(&"é".repeat(300)), "é".repeat(EXCERPT_LENGTH) + "…");
    }
}
