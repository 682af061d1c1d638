//! `$batch`: several requests to one site. Each stands alone, so some can fail while others land.

use std::collections::HashSet;

use axum::http::{HeaderMap, HeaderName, HeaderValue, StatusCode};

use super::call::{Call, split_path};
use super::dispatch::respond;
use super::refusals;
use crate::exchange::{Outcome, Reply, Request};
use crate::strike::Strike;

const PART_LIMIT: usize = 100;
const BYTE_LIMIT: usize = 1_048_576;
const BOUNDARY: &str = "batchresponse_8f2c41d7-5b0a-4e96-a3d1-c7e90b6f2a58";

struct Part {
    request: Request,
    is_in_change_set: bool,
    content_id: Option<HeaderValue>,
}

pub fn answer(call: &Call, strike_part: &dyn Fn(&Request) -> Strike) -> Outcome<Reply> {
    if call.request.body.len() > BYTE_LIMIT {
        return Err(refusals::bad_request(format!("A batch holds at most {BYTE_LIMIT} bytes.")));
    }
    let content_type = call.request.header("content-type").unwrap_or_default();
    let body = call.request.body.replace("\r\n", "\n");
    let requests = parse(&call.request.origin, content_type, &body, true)
        .ok_or_else(|| refusals::bad_request("The batch is malformed."))?;
    let mut ids = HashSet::new();
    let mut changes = requests.iter().filter(|part| part.is_in_change_set);
    if call.request.header("odata-version") == Some("4.0")
        && !changes.all(|part| part.content_id.as_ref().is_some_and(|id| ids.insert(id.clone())))
    {
        return Err(refusals::bad_request("Each part of a change set needs its own Content-ID."));
    }
    if requests.len() > PART_LIMIT {
        return Err(refusals::bad_request(format!("A batch holds at most {PART_LIMIT} requests.")));
    }
    let mut body: String = requests
        .iter()
        .map(|Part { request, .. }| write_part(&answer_part(call, request, &strike_part(request))))
        .collect();
    body += &format!("--{BOUNDARY}--\r\n");
    Ok(Reply::new(StatusCode::OK, &format!("multipart/mixed; boundary={BOUNDARY}"), body))
}

fn answer_part(batch: &Call, request: &Request, strike: &Strike) -> Reply {
    let reply = respond(request, |format| {
        if let Some(refusal) = strike.failure_kind().and_then(refusals::of_fault) {
            return Err(refusal);
        }
        if !split_path(request).is_some_and(|(site, _)| site.eq_ignore_ascii_case(batch.site.path))
        {
            return Err(refusals::bad_request("A batch can address only its own site."));
        }
        Call { request, format, strike, person: batch.person.clone(), ..*batch }.run()
    });
    strike.complete(reply)
}

/// The requests in a multipart body. Only the outermost may hold change sets.
fn parse(origin: &str, content_type: &str, body: &str, is_outermost: bool) -> Option<Vec<Part>> {
    let boundary =
        content_type.strip_prefix("multipart/mixed")?.split_once("boundary=")?.1.trim_matches('"');
    let (parts, _) = body.split_once(&format!("--{boundary}--"))?;
    let mut requests = Vec::new();
    for part in parts.split(&format!("--{boundary}\n")).skip(1) {
        let (headers, content) = split_headers(part)?;
        match headers.get("content-type")?.to_str().ok()? {
            "application/http" => requests.push(Part {
                request: parse_request(origin, content)?,
                is_in_change_set: !is_outermost,
                content_id: headers.get("content-id").cloned(),
            }),
            change_set if is_outermost => {
                requests.extend(parse(origin, change_set, content, false)?)
            }
            _ => return None,
        }
    }
    Some(requests)
}

fn parse_request(origin: &str, text: &str) -> Option<Request> {
    let (line, rest) = text.trim_start().split_once('\n')?;
    let (method, url) = line.strip_suffix(" HTTP/1.1")?.split_once(' ')?;
    let (headers, body) = split_headers(rest)?;
    Some(Request::new(
        method.parse().ok()?,
        origin,
        url.strip_prefix(origin)?,
        headers,
        body.trim().to_owned(),
    ))
}

fn split_headers(text: &str) -> Option<(HeaderMap, &str)> {
    let (head, content) = text.split_once("\n\n").unwrap_or((text, ""));
    let header = |line: &str| {
        let (name, value) = line.split_once(':')?;
        Some((name.parse::<HeaderName>().ok()?, value.trim().parse().ok()?))
    };
    Some((
        head.lines().filter(|line| !line.is_empty()).map(header).collect::<Option<_>>()?,
        content,
    ))
}

fn write_part(reply: &Reply) -> String {
    let headers: String = reply
        .headers
        .iter()
        .map(|(name, value)| format!("{}: {value}\r\n", name.to_uppercase()))
        .collect();
    let (status, body) = (reply.status, String::from_utf8_lossy(&reply.body));
    format!(
        "--{BOUNDARY}\r\nContent-Type: application/http\r\nContent-Transfer-Encoding: binary\r\n\r\nHTTP/1.1 {status}\r\n{headers}\r\n{body}\r\n"
    )
}
