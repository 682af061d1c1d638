//! A file of sentences, each with the call that it should lead to.

use anyhow::{Context, Result, bail, ensure};
use jiff::civil::Date;
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::Value;
use sppkg::{Agent, AgentTool};

use super::arguments::{Arguments, differences, is_absent, misfit};
use crate::model::{Dialogue, Reply, Turn, excerpt};

pub struct Suite {
    today: Date,
    pub cases: Vec<Case>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    #[serde(default, rename = "about")]
    _about: String,
    today: Option<String>,
    cases: Vec<Value>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Case {
    pub say: String,
    #[serde(default)]
    before: Vec<Turn>,
    /// It must be given, as null if no call is expected, so that leaving it out is no silent choice.
    #[serde(deserialize_with = "Option::deserialize")]
    tool: Option<String>,
    #[serde(default)]
    arguments: Option<Arguments>,
    /// Arguments that must be there, in the model's own words.
    #[serde(default)]
    free: Vec<String>,
    /// What the call should show, for the agent's own tests.
    #[serde(default, rename = "card")]
    _card: IgnoredAny,
}

impl Suite {
    /// Refuses cases that no model could pass, and names each.
    pub fn parse(json: &[u8], agent: &Agent) -> Result<Self> {
        let json = json.strip_prefix("\u{feff}".as_bytes()).unwrap_or(json);
        let file: File = serde_json::from_slice(json)
            .context(r#"expected a JSON object with "about", "today" and "cases""#)?;
        let today = match file.today {
            Some(text) => text.parse().ok().with_context(|| {
                format!("today is {text:?}, and must be a date such as 2026-11-20")
            })?,
            None => jiff::ZonedDateTime::now().date(),
        };
        ensure!(!file.cases.is_empty(), "it has no cases");
        let (mut cases, mut faults) = (Vec::new(), String::new());
        for (number, json) in (1..).zip(&file.cases) {
            match Case::read(json, agent) {
                Ok(case) => cases.push(case),
                Err(fault) => {
                    let say = excerpt(json["say"].as_str().unwrap_or_default());
                    faults += &format!("\n  case {number} (\"{say}\"): {fault}");
                }
            }
        }
        ensure!(faults.is_empty(), "it has faulty cases:{faults}");
        Ok(Self { today, cases })
    }

    pub fn dialogue(&self, case: &Case) -> Dialogue {
        let turns = case.before.iter().cloned().chain([Turn::User { text: case.say.clone() }]);
        Dialogue { today: self.today, user: None, turns: turns.collect(), contexts: Vec::new() }
    }
}

impl Case {
    fn read(json: &Value, agent: &Agent) -> Result<Self> {
        ensure!(json.is_object(), "it is not a JSON object");
        let case = Self::deserialize(json)?;
        ensure!(!case.say.trim().is_empty(), "say is empty");
        let given: Vec<_> =
            case.arguments.iter().flatten().filter(|(_, value)| !is_absent(value)).collect();
        let names: Vec<_> = given.iter().map(|(name, _)| *name).chain(&case.free).collect();
        let Some(name) = &case.tool else {
            ensure!(names.is_empty(), "it has arguments, but no tool");
            return Ok(case);
        };
        let Some(AgentTool { parameters: schema, .. }) = tool_named(agent, name) else {
            let known: Vec<_> = agent.tools.iter().map(|tool| tool.name.as_str()).collect();
            bail!("the agent has no tool {name}; it has {}", known.join(", "));
        };
        for argument in &names {
            ensure!(
                schema["properties"].get(argument).is_some(),
                "{name} has no argument {argument}"
            );
        }
        for (argument, value) in given {
            if let Some(problem) = misfit(value, &schema["properties"][argument]) {
                bail!("{argument} {problem}");
            }
        }
        for required in schema["required"].as_array().into_iter().flatten() {
            let is_named = names.iter().any(|name| required == *name);
            ensure!(is_named, "{name} requires {required}; put it in arguments or in free");
        }
        Ok(case)
    }

    /// How a reply differs from the expected one. Nothing, if it passes.
    pub fn misses(&self, reply: &Reply, agent: &Agent) -> Vec<String> {
        if !reply.problems.is_empty() {
            let said =
                (!reply.text.is_empty()).then(|| format!("It said: {}", excerpt(&reply.text)));
            return reply.problems.iter().cloned().chain(said).collect();
        }
        let wanted = self.tool.as_deref().unwrap_or("no call");
        let miss = match reply.calls.as_slice() {
            [] if self.tool.is_none() => return Vec::new(),
            [] => format!("expected {wanted}, but it only said: {}", excerpt(&reply.text)),
            [call] if Some(&call.tool) == self.tool.as_ref() => {
                let none = Arguments::new();
                return differences(
                    self.arguments.as_ref().unwrap_or(&none),
                    &self.free,
                    call.arguments.as_object().unwrap_or(&none),
                    tool_named(agent, wanted).map_or(&Value::Null, |tool| &tool.parameters),
                );
            }
            [call] => {
                let arguments = excerpt(&call.arguments.to_string());
                format!("expected {wanted}, but it called {} with {arguments}", call.tool)
            }
            calls => format!("expected {wanted}, but it made {} calls", calls.len()),
        };
        vec![miss]
    }
}

fn tool_named<'a>(agent: &'a Agent, name: &str) -> Option<&'a AgentTool> {
    agent.tools.iter().find(|tool| tool.name == name)
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::model::prompt::Call;

    fn agent() -> Agent {
        let parameters = json!({
            "properties": { "dish": { "type": "string", "enum": ["soup"] }, "note": { "type": "string" } },
            "required": ["dish"],
        });
        let tool = AgentTool { name: "Order".into(), description: String::new(), parameters };
        Agent {
            name: "Lunch".into(),
            instructions: String::new(),
            starters: vec![],
            tools: vec![tool],
        }
    }

    fn parse(file: Value) -> Result<Suite> {
        Suite::parse(file.to_string().as_bytes(), &agent())
    }

    #[test]
    fn each_faulty_case_is_named_with_its_cause() {
        let order = |arguments| json!({ "say": "Hi", "tool": "Order", "arguments": arguments });
        let (cases, causes): (Vec<_>, Vec<_>) = [
            (json!({ "say": "Hi" }), "missing field `tool`"),
            (json!({ "say": "Hi", "tool": null, "argument": {} }), "unknown field `argument`"),
            (json!({ "say": "Hi", "tool": null, "free": ["note"] }), "it has arguments, but no"),
            (json!({ "say": "Hi", "tool": "Pay" }), "the agent has no tool Pay; it has Order"),
            (
                json!({ "say": "Hi", "tool": null, "before": [{ "role": "system" }] }),
                "unknown variant",
            ),
            (order(json!({ "dish": "soup", "size": 1 })), "Order has no argument size"),
            (order(json!({ "dish": "pie" })), "dish must be one of"),
            (order(json!({ "dish": "soup", "note": 1 })), "note must be of type string"),
            (order(json!({ "dish": "" })), "Order requires \"dish\""),
        ]
        .into_iter()
        .unzip();
        let error = parse(json!({ "cases": cases })).err().unwrap().to_string();
        for (number, cause) in (1..).zip(causes) {
            assert!(error.contains(&format!("case {number} (\"Hi\"): {cause}")), "{error}");
        }
    }

    #[test]
    fn a_faulty_file_is_refused() {
        let error = |file| parse(file).err().unwrap().to_string();
        assert!(error(json!({ "case": [] })).contains("expected a JSON object"));
        assert!(error(json!({ "cases": [] })).contains("no cases"));
        assert!(error(json!({ "today": "2026-02-30", "cases": [] })).contains("must be a date"));
    }

    #[test]
    fn only_the_one_expected_call_passes() {
        let cases = json!([{ "say": "Hi", "tool": null }, { "say": "Soup", "tool": "Order", "free": ["dish"] }]);
        let suite = parse(json!({ "cases": cases })).unwrap();
        let passes = |calls, problems: &[&str]| {
            let call = Call { tool: "Order".into(), arguments: json!({ "dish": "soup" }) };
            let problems = problems.iter().map(ToString::to_string).collect();
            let reply = Reply { text: "Hello".into(), calls: vec![call; calls], problems };
            [0, 1].map(|index| suite.cases[index].misses(&reply, &agent()).is_empty())
        };
        assert_eq!(passes(0, &[]), [true, false]);
        assert_eq!(passes(1, &[]), [false, true]);
        assert_eq!(passes(2, &[]), [false, false]);
        assert_eq!(passes(0, &["It called a tool that is not there."]), [false, false]);
    }
}
