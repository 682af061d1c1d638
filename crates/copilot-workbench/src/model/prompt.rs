//! What the model is sent. The chat and `eval` share it, so a score speaks for the chat too.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use sppkg::Agent;

/// A component's tool has no result of its own, and what its card shows comes as context.
const TOOL_RESULT: &str = "The card is now shown to the user.";
const CONTEXT_HEADING: &str = "Context from a card in this conversation. The user did not type it:";

#[derive(Clone, Deserialize)]
#[serde(tag = "role", rename_all = "lowercase", deny_unknown_fields)]
pub enum Turn {
    User {
        text: String,
    },
    Assistant {
        #[serde(default)]
        text: String,
        #[serde(default)]
        calls: Vec<Call>,
    },
}

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub struct Call {
    pub tool: String,
    pub arguments: Value,
}

#[derive(Deserialize)]
pub struct Dialogue {
    pub today: Date,
    /// The name of whoever is signed in.
    pub user: Option<String>,
    pub turns: Vec<Turn>,
    /// What each card has told the model. As in Copilot, it travels with the latest user turn.
    pub contexts: Vec<String>,
}

impl Dialogue {
    /// The body of a request, but for the model's name and options.
    pub(super) fn request(&self, agent: &Agent) -> Value {
        let tools = agent.tools.iter().map(|tool| {
            let function = json!({ "name": tool.name, "description": tool.description, "parameters": tool.parameters });
            json!({ "type": "function", "function": function })
        });
        let mut request =
            json!({ "messages": self.messages(agent), "tools": tools.collect::<Vec<_>>() });
        if self.awaits_closing_words() {
            request["tool_choice"] = json!("none");
        }
        request
    }

    /// Whether the cards of this turn are shown, so that only the model's words about them are left.
    pub(super) fn awaits_closing_words(&self) -> bool {
        matches!(self.turns.last(), Some(Turn::Assistant { calls, .. }) if !calls.is_empty())
    }

    fn messages(&self, agent: &Agent) -> Vec<Value> {
        let mut messages = vec![json!({ "role": "system", "content": self.system(agent) })];
        let latest = self.turns.iter().rposition(|turn| matches!(turn, Turn::User { .. }));
        let mut calls_made = 0;
        for (index, turn) in self.turns.iter().enumerate() {
            match turn {
                Turn::User { text } => {
                    for context in self.contexts.iter().filter(|_| Some(index) == latest) {
                        let quoted = format!("{CONTEXT_HEADING}\n<context>\n{context}\n</context>");
                        say(&mut messages, "user", &quoted);
                    }
                    say(&mut messages, "user", text);
                }
                Turn::Assistant { text, calls } if calls.is_empty() => {
                    say(&mut messages, "assistant", text);
                }
                Turn::Assistant { text, calls } => {
                    messages.extend(call_messages(text, calls, calls_made));
                    calls_made += calls.len();
                }
            }
        }
        messages
    }

    /// What changes comes last, so that a server can cache the rest.
    fn system(&self, agent: &Agent) -> String {
        let user = self.user.as_ref().map(|name| format!(" The user is {name}."));
        let today = self.today.strftime("%A, %Y-%m-%d");
        format!("{}\n\nToday is {today}.{}", agent.instructions.trim(), user.unwrap_or_default())
    }
}

/// Some chat templates refuse two messages in a row from one side, so those are joined.
fn say(messages: &mut Vec<Value>, role: &str, text: &str) {
    match messages.last_mut().filter(|last| last["role"] == role) {
        Some(last) => {
            let earlier = last["content"].as_str().unwrap_or_default();
            last["content"] = format!("{earlier}\n\n{text}").into();
        }
        None => messages.push(json!({ "role": role, "content": text })),
    }
}

fn call_messages(text: &str, calls: &[Call], first: usize) -> Vec<Value> {
    // Some servers take only ids of nine letters and digits.
    let ids = (first..first + calls.len()).map(|number| format!("call{number:05}"));
    let made = ids.clone().zip(calls).map(|(id, call)| {
        let function = json!({ "name": call.tool, "arguments": call.arguments.to_string() });
        json!({ "id": id, "type": "function", "function": function })
    });
    let asking =
        json!({ "role": "assistant", "content": text, "tool_calls": made.collect::<Vec<_>>() });
    let results =
        ids.map(|id| json!({ "role": "tool", "tool_call_id": id, "content": TOOL_RESULT }));
    [asking].into_iter().chain(results).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn request(turns: Value) -> Value {
        let agent = Agent {
            name: "Lunch".into(),
            instructions: "Be brief.\n".into(),
            starters: Vec::new(),
            tools: Vec::new(),
        };
        let dialogue = json!({ "today": "2026-11-20", "user": "Ann", "turns": turns, "contexts": ["Soup is off"] });
        Dialogue::deserialize(dialogue).unwrap().request(&agent)
    }

    #[test]
    fn the_context_travels_with_the_latest_user_turn_and_sides_alternate() {
        let request = request(json!([
            { "role": "user", "text": "Lunch?" },
            { "role": "assistant", "calls": [{ "tool": "Menu", "arguments": { "day": 1 } }] },
            { "role": "user", "text": "Unanswered" },
            { "role": "user", "text": "Soup" },
        ]));
        let call = json!({ "id": "call00000", "type": "function", "function": { "name": "Menu", "arguments": "{\"day\":1}" } });
        let last =
            format!("Unanswered\n\n{CONTEXT_HEADING}\n<context>\nSoup is off\n</context>\n\nSoup");
        assert_eq!(
            request["messages"],
            json!([
                { "role": "system", "content": "Be brief.\n\nToday is Friday, 2026-11-20. The user is Ann." },
                { "role": "user", "content": "Lunch?" },
                { "role": "assistant", "content": "", "tool_calls": [call] },
                { "role": "tool", "tool_call_id": "call00000", "content": TOOL_RESULT },
                { "role": "user", "content": last },
            ])
        );
        assert_eq!(request.get("tool_choice"), None);
    }

    #[test]
    fn after_its_calls_the_model_may_only_speak() {
        let request = request(json!([
            { "role": "user", "text": "Lunch?" },
            { "role": "assistant", "calls": [{ "tool": "Menu", "arguments": {} }] },
        ]));
        assert_eq!(request["tool_choice"], "none");
    }
}
