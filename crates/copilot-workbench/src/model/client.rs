//! The one place that knows the model's address and key.

use std::error::Error;
use std::net::IpAddr;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use reqwest::header::{AUTHORIZATION, HeaderMap, HeaderValue};
use reqwest::redirect::Policy;
use reqwest::{Client, StatusCode, Url};
use serde_json::Value;
use sppkg::Agent;

use super::prompt::Dialogue;
use super::reply::{Reply, excerpt};
use crate::options::{KEY_VARIABLE, ModelOptions};

const MOST_REPLY_BYTES: usize = 1 << 20;
/// A shorter key is a placeholder such as `x`, and hiding it would garble every answer.
const SHORTEST_SECRET: usize = 8;

pub struct Model {
    pub name: String,
    endpoint: Url,
    key: Option<String>,
    options: Vec<(String, Value)>,
    timeout: Duration,
    client: Client,
}

/// Why there is no reply, in sentences that hold no secret.
pub struct Failure {
    pub message: String,
    /// Whether every other request would fail in the same way.
    pub is_lasting: bool,
}

impl Model {
    /// Nothing is sent until the first question.
    pub fn from_options(options: &ModelOptions) -> Result<Option<Self>> {
        let (Some(url), Some(name)) = (&options.model_url, &options.model) else { return Ok(None) };
        let endpoint = endpoint(url)?;
        let key = std::env::var_os(KEY_VARIABLE)
            .map(|key| key.to_string_lossy().trim().to_owned())
            .filter(|key| !key.is_empty());
        let mut headers = HeaderMap::new();
        if let Some(key) = &key {
            let mut bearer = HeaderValue::from_str(&format!("Bearer {key}"))
                .with_context(|| format!("{KEY_VARIABLE} holds a character that no key has"))?;
            bearer.set_sensitive(true);
            headers.insert(AUTHORIZATION, bearer);
            if endpoint.scheme() == "http" && !is_loopback(&endpoint) {
                eprintln!("warning: --model-url is not https, so the key travels unencrypted");
            }
        }
        let timeout = Duration::from_secs(options.model_timeout);
        // A redirect would take the conversation to a server that the user did not name.
        let client =
            Client::builder().default_headers(headers).redirect(Policy::none()).timeout(timeout);
        let client = if is_loopback(&endpoint) { client.no_proxy() } else { client };
        Ok(Some(Self {
            name: name.clone(),
            endpoint,
            key,
            options: options.model_option.clone(),
            timeout,
            client: client.build().context("cannot make a client for the model")?,
        }))
    }

    /// Without the query, which may hold a secret.
    pub fn address(&self) -> String {
        format!("{}{}", self.endpoint.origin().ascii_serialization(), self.endpoint.path())
    }

    pub async fn ask(&self, agent: &Agent, dialogue: &Dialogue) -> Result<Reply, Failure> {
        let mut request = dialogue.request(agent);
        request["model"] = self.name.as_str().into();
        // Of two options with one name, the later counts.
        for (name, value) in self.options.iter().rev() {
            if request.get(name).is_none() {
                request[name] = value.clone();
            }
        }
        let (status, body) = self.post(&request).await?;
        let body = self.without_key(&body);
        if !status.is_success() {
            return Err(self.refusal(status, &body));
        }
        let offered = agent.tools.iter().filter(|_| !dialogue.awaits_closing_words());
        let tools: Vec<_> = offered.map(|tool| tool.name.as_str()).collect();
        Reply::read(&serde_json::from_str(&body).unwrap_or_default(), &tools).ok_or_else(|| {
            passing(format!(
                "{} did not answer with a chat completion. It said: {}",
                self.address(),
                complaint(&body)
            ))
        })
    }

    async fn post(&self, request: &Value) -> Result<(StatusCode, String), Failure> {
        let sent = self.client.post(self.endpoint.clone()).json(request).send().await;
        let mut response = sent.map_err(|error| self.unanswered(error))?;
        let mut body = Vec::new();
        while let Some(chunk) = response.chunk().await.map_err(|error| self.unanswered(error))? {
            body.extend(chunk);
            if body.len() > MOST_REPLY_BYTES {
                return Err(passing("The model's answer is over 1 MiB, and was dropped.".into()));
            }
        }
        Ok((response.status(), String::from_utf8_lossy(&body).into_owned()))
    }

    /// Servers quote a request's headers in their errors.
    fn without_key(&self, body: &str) -> String {
        let Some(key) = self.key.as_ref().filter(|key| key.len() >= SHORTEST_SECRET) else {
            return body.to_owned();
        };
        // Written anew, JSON has no escapes of the server's choosing that would hide the key.
        let plain = serde_json::from_str::<Value>(body).map(|json| json.to_string());
        plain.as_deref().unwrap_or(body).replace(key, "[key]")
    }

    fn unanswered(&self, error: reqwest::Error) -> Failure {
        if error.is_timeout() {
            return passing(format!(
                "{} gave no answer in {} s. Try again, or raise --model-timeout.",
                self.name,
                self.timeout.as_secs()
            ));
        }
        let (is_lasting, error) = (error.is_connect(), error.without_url());
        let causes = std::iter::successors(Some(&error as &dyn Error), |&error| error.source());
        let cause = causes.last().map(ToString::to_string).unwrap_or_default();
        let message = if is_lasting {
            format!(
                "{} cannot be reached: {cause}. Start the model's server, or correct --model-url.",
                self.address()
            )
        } else {
            format!("The model's server broke off its answer: {cause}.")
        };
        Failure { message, is_lasting }
    }

    fn refusal(&self, status: StatusCode, body: &str) -> Failure {
        let said = format!("It said: {}", complaint(body));
        let (advice, is_lasting) = match status.as_u16() {
            // Its own words are left out, since they may quote a part of the key.
            401 | 403 if self.key.is_some() => (format!("Check the key in {KEY_VARIABLE}."), true),
            401 | 403 => (format!("Set {KEY_VARIABLE} to a key, and start again."), true),
            300..=399 => ("Redirects are not followed; give the final address.".to_owned(), true),
            404 | 405 => {
                (format!("Check --model, and --model-url, which usually ends in /v1. {said}"), true)
            }
            _ => (said, false),
        };
        Failure { message: format!("{} answered {status}. {advice}", self.address()), is_lasting }
    }
}

fn passing(message: String) -> Failure {
    Failure { message, is_lasting: false }
}

fn complaint(body: &str) -> String {
    let json: Value = serde_json::from_str(body).unwrap_or_default();
    let places = [&json["error"]["message"], &json["error"], &json["message"]];
    match places.into_iter().find_map(Value::as_str).unwrap_or(body).trim() {
        "" => "nothing".to_owned(),
        text => excerpt(text),
    }
}

/// Takes the API's base, or the whole address of its chat completions. No error quotes it.
fn endpoint(text: &str) -> Result<Url> {
    let url = Url::parse(text).ok().filter(|url| ["http", "https"].contains(&url.scheme()));
    let Some(mut url) = url else {
        bail!("--model-url must be an http or https address, such as http://127.0.0.1:8080/v1");
    };
    ensure!(
        url.username().is_empty() && url.password().is_none(),
        "--model-url must hold no name or password; put the key in {KEY_VARIABLE}"
    );
    let base = url.path().trim_end_matches('/').trim_end_matches("/chat/completions").to_owned();
    url.set_path(&format!("{base}/chat/completions"));
    Ok(url)
}

fn is_loopback(url: &Url) -> bool {
    let host = url.host_str().unwrap_or_default().trim_matches(['[', ']']);
    host == "localhost" || host.parse().is_ok_and(|ip: IpAddr| ip.is_loopback())
}

#[test]
fn an_address_is_completed_or_refused_without_being_quoted() {
    for given in ["v1", "v1/", "v1/chat/completions"] {
        let url = endpoint(&format!("http://127.0.0.1:1/{given}?version=2")).unwrap();
        assert_eq!(url.as_str(), "http://127.0.0.1:1/v1/chat/completions?version=2");
    }
    for given in ["localhost:1/secret", "http://me:secret@127.0.0.1/"] {
        let error = endpoint(given).unwrap_err().to_string();
        assert!(error.starts_with("--model-url must") && !error.contains("secret"), "{error}");
    }
}
