//! `$batch`: many writes in one request. It is no transaction, so each part has its own outcome.

use std::fmt::Write;
use std::time::Duration;

use kudos_core::store::{StoreError, StoreResult};
use serde::Serialize;
use serde_json::Value;

use crate::http::{self, LONGEST_WAIT, MOST_TRIES, Request, Service, json_body};
use crate::refusal::{is_throttled, refusal};
use crate::site::Site;

pub const MOST_PARTS: usize = 100;
/// SharePoint takes 1,048,576.
const MOST_BYTES: usize = 1_000_000;
/// Long work is sure to be throttled, so it outwaits more than a card does.
const MOST_WAITS: u32 = 5;
/// SharePoint runs the parts one by one, and a batch that is given up on keeps running.
const DEADLINE: Duration = Duration::from_secs(300);

/// One write. Its `path` is under `_api/`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Part {
    method: &'static str,
    path: String,
    etag: Option<String>,
    body: String,
}

/// What SharePoint said to one part.
struct Reply<'a> {
    status: u16,
    retry_after: Option<u64>,
    body: &'a str,
}

impl Reply<'_> {
    fn outcome(&self, site: &Site) -> StoreResult<Value> {
        let body = site.client().parse(self.body);
        match self.status {
            200..300 => Ok(body),
            status if is_throttled(status, "") => Err(StoreError::Busy),
            status => Err(refusal(status, &body)),
        }
    }
}

impl Part {
    pub fn post(path: String, body: &impl Serialize) -> Self {
        Self { method: "POST", path, etag: None, body: json_body(body) }
    }

    /// Changes what is at `path`, unless it has changed since `etag`. `*` overwrites.
    pub fn merge(path: String, etag: &str, body: &Value) -> Self {
        Self { method: "PATCH", path, etag: Some(etag.into()), body: body.to_string() }
    }

    /// Deletes for good, on the same condition.
    pub fn delete(path: String, etag: &str) -> Self {
        Self { method: "DELETE", path, etag: Some(etag.into()), body: String::new() }
    }

    fn spell(&self, site: &Site) -> String {
        let url = format!("{}/_api/{}", site.url(), self.path).replace(' ', "%20");
        let condition = self.etag.as_ref().map(|etag| format!("If-Match: {etag}\r\n"));
        format!(
            "Content-Type: application/http\r\nContent-Transfer-Encoding: binary\r\n\r\n\
             {} {url} HTTP/1.1\r\nOData-Version: 4.0\r\nAccept: application/json;odata.metadata=none\r\n\
             Content-Type: application/json;charset=utf-8\r\n{}\r\n{}\r\n",
            self.method,
            condition.unwrap_or_default(),
            self.body
        )
    }
}

/// Sends any number of `parts`, and gives the outcome of each. Throttled ones wait and go again.
///
/// After an error any of them may have been stored, so the caller must read back.
pub async fn send(site: &Site, parts: &[Part]) -> StoreResult<Vec<StoreResult<Value>>> {
    let spelt: Vec<_> = parts.iter().map(|part| part.spell(site)).collect();
    let mut outcomes = vec![None; parts.len()];
    let mut fruitless_waits = 0;
    loop {
        let unsent = (0..parts.len()).filter(|place| outcomes[*place].is_none());
        let places = as_many_as_fit(unsent, &spelt);
        if places.is_empty() {
            return Ok(outcomes.into_iter().flatten().collect());
        }
        let texts: Vec<_> = places.iter().map(|place| spelt[*place].as_str()).collect();
        let answer = patiently(site, async || exchange(site, &texts, DEADLINE).await).await?;
        // A server may stop at a part that fails. Those after it have not run, and go again.
        let replies = replies(&answer).filter(|replies| replies.len() <= places.len());
        let mut wait = None;
        for (place, reply) in places.into_iter().zip(replies.ok_or(StoreError::Garbled)?) {
            if is_throttled(reply.status, "") {
                wait = wait.max(Some(reply.retry_after.unwrap_or(2 << fruitless_waits)));
                continue;
            }
            fruitless_waits = 0;
            outcomes[place] = Some(reply.outcome(site));
        }
        if let Some(wait) = wait.map(Duration::from_secs) {
            fruitless_waits += 1;
            if fruitless_waits > MOST_WAITS || wait > LONGEST_WAIT * MOST_WAITS {
                return Err(StoreError::Busy);
            }
            site.client().0.back_off(wait).await;
        }
    }
}

/// One request, with the patience of a card. The last parts may get no outcome.
pub(crate) async fn send_once(site: &Site, parts: &[Part]) -> StoreResult<Vec<StoreResult<Value>>> {
    let spelt: Vec<_> = parts.iter().map(|part| part.spell(site)).collect();
    let texts: Vec<_> = spelt.iter().map(String::as_str).collect();
    let answer = exchange(site, &texts, http::DEADLINE).await?;
    let replies = replies(&answer).filter(|replies| replies.len() <= parts.len());
    let replies = replies.ok_or(StoreError::Garbled)?;
    if let Some(throttled) = replies.iter().find(|reply| is_throttled(reply.status, "")) {
        // The caller tries those again. A wait that is too long is then reported.
        let wait = throttled.retry_after.map(|seconds| seconds.to_string());
        _ = site.client().wait_for_turn(1, MOST_TRIES, wait).await;
    }
    Ok(replies.iter().map(|reply| reply.outcome(site)).collect())
}

/// Tries `work` again, a minute later, where the usual retries have given up on a busy service.
pub(crate) async fn patiently<T>(
    site: &Site,
    work: impl AsyncFn() -> StoreResult<T>,
) -> StoreResult<T> {
    for _ in 0..MOST_WAITS {
        match work().await {
            Err(StoreError::Busy) => site.client().0.back_off(LONGEST_WAIT).await,
            outcome => return outcome,
        }
    }
    work().await
}

fn as_many_as_fit(places: impl Iterator<Item = usize>, spelt: &[String]) -> Vec<usize> {
    let mut bytes = 0;
    let fits = |place: &usize| {
        let is_first = bytes == 0;
        bytes += spelt[*place].len();
        is_first || bytes <= MOST_BYTES
    };
    places.take(MOST_PARTS).take_while(fits).collect()
}

async fn exchange(site: &Site, parts: &[&str], deadline: Duration) -> StoreResult<String> {
    let mut mark = String::from("kudos");
    while parts.iter().any(|part| part.contains(&format!("_{mark}"))) {
        mark.push('s');
    }
    let mut body = String::new();
    // A change set may fail as a whole, with one reply, so each part has its own.
    for (id, part) in (1..).zip(parts) {
        _ = write!(
            body,
            "--batch_{mark}\r\nContent-Type: multipart/mixed; boundary=changeset_{mark}\r\n\r\n\
             --changeset_{mark}\r\nContent-ID: {id}\r\n{part}--changeset_{mark}--\r\n"
        );
    }
    let request = Request {
        service: Service::SharePoint,
        url: format!("{}/_api/$batch", site.url()),
        headers: vec![
            ("Content-Type", format!("multipart/mixed; boundary=batch_{mark}")),
            ("Prefer", "odata.continue-on-error".into()),
        ],
        body: Some(format!("{body}--batch_{mark}--\r\n")),
    };
    let response = site.client().send_with(MOST_TRIES, deadline, &request).await?;
    match response.status {
        200..300 => Ok(response.body),
        status => Err(refusal(status, &site.client().parse(&response.body))),
    }
}

/// `None` unless `answer` is whole, and has at least one. Replies may come inside change sets.
fn replies(answer: &str) -> Option<Vec<Reply<'_>>> {
    let boundary = answer.trim_start().lines().next().filter(|line| line.starts_with("--"))?;
    let whole = answer.trim_end().strip_suffix("--")?.strip_suffix(boundary)?;
    let messages = whole.split("\r\n--").filter_map(|part| part.split_once("\r\nHTTP/1.1 "));
    let replies = messages.map(|(_, message)| {
        let (head, body) = message.split_once("\r\n\r\n").unwrap_or((message, ""));
        let mut headers = head.lines().filter_map(|line| line.split_once(':'));
        let retry_after = headers.find(|(name, _)| name.eq_ignore_ascii_case("Retry-After"));
        Some(Reply {
            status: head.get(..3)?.parse().ok()?,
            retry_after: retry_after.and_then(|(_, seconds)| seconds.trim().parse().ok()),
            body,
        })
    });
    replies.collect::<Option<Vec<_>>>().filter(|replies| !replies.is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;

    const ANSWER: &str = "--b\r\nContent-Type: multipart/mixed; boundary=c\r\n\r\n\
        --c\r\nContent-Type: application/http\r\n\r\nHTTP/1.1 200 OK\r\nA: b\r\n\r\n\
        {\"a\":\"HTTP/1.1 500 --b\"}\r\n--c--\r\n\
        --b\r\nContent-Type: application/http\r\n\r\nHTTP/1.1 429 \r\nRETRY-AFTER: 7\r\n\r\n\r\n--b--\r\n";

    #[test]
    fn replies_are_read_inside_and_outside_change_sets() {
        let replies = replies(ANSWER).unwrap();
        let seen: Vec<_> =
            replies.iter().map(|it| (it.status, it.retry_after, it.body.trim())).collect();
        assert_eq!(seen, [(200, None, r#"{"a":"HTTP/1.1 500 --b"}"#), (429, Some(7), "")]);
    }

    #[test]
    fn an_answer_that_is_cut_short_or_no_batch_has_no_replies() {
        let cut = &ANSWER[..ANSWER.find("--c--").unwrap() + 5];
        for answer in [cut, "", "<html>", "--b\r\n--b--"] {
            assert!(replies(answer).is_none(), "{answer}");
        }
    }

    #[test]
    fn a_request_is_limited_in_parts_and_in_bytes() {
        for (size, fit) in [(10, MOST_PARTS), (300_000, 3), (MOST_BYTES + 1, 1)] {
            let spelt = vec!["x".repeat(size); (fit + 1).max(4)];
            assert_eq!(as_many_as_fit(0..spelt.len(), &spelt).len(), fit);
        }
    }
}
