//! `/mcp`: the search as a read-only tool. It keeps no sessions, so any copy can answer any request.

use std::sync::Arc;

use rmcp::model::{
    CallToolRequestParams, CallToolResponse, CallToolResult, ContentBlock, Implementation,
    JsonObject, ListToolsResult, PaginatedRequestParams, ServerCapabilities, ServerConfig, Tool,
    ToolAnnotations,
};
use rmcp::service::RequestContext;
use rmcp::transport::streamable_http_server::session::never::NeverSessionManager;
use rmcp::transport::streamable_http_server::{StreamableHttpServerConfig, StreamableHttpService};
use rmcp::{ErrorData, RoleServer, ServerHandler};

use serde_json::{Value, json};

use super::arguments::Arguments;
use super::limits::MAX_BODY_BYTES;
use super::literal::clip;
use crate::query::{COMMAND, COMMAND_GUIDANCE, PAGE_SIZE};
use crate::shelf::{LOADING, Shelf};
use crate::{Catalogue, Found, Outcome, Parameter};

/// Copilot takes about 4,096 tokens from a tool.
const RESULT_BYTES: usize = 12_000;
const SHORTEST_DESCRIPTION: usize = 200;
const LABEL_LENGTH: usize = 255;
const CHOICES_OFFERED: usize = 30;
const CHOICE_LENGTH: usize = 80;

pub(super) fn service(shelf: Shelf) -> StreamableHttpService<Handler, NeverSessionManager> {
    let config = StreamableHttpServerConfig::default()
        .with_legacy_session_mode(false)
        .with_json_response(true)
        .with_max_request_body_bytes(MAX_BODY_BYTES)
        // The router has already asked for a token, or with --dev for a loopback host.
        .disable_allowed_hosts();
    StreamableHttpService::new(move || Ok(Handler(shelf.clone())), Arc::default(), config)
}

pub fn tool() -> Tool {
    let mut properties: JsonObject = Parameter::ALL
        .into_iter()
        .map(|parameter| {
            (
                parameter.name().to_owned(),
                json!({ "type": "string", "description": parameter.guidance() }),
            )
        })
        .collect();
    let skip = "How many matches to pass over. For more results, give the last result's nextSkip.";
    let count = format!("How many matches to return, at most {PAGE_SIZE}, which is the default.");
    properties
        .insert("skip".into(), json!({ "type": "integer", "minimum": 0, "description": skip }));
    properties
        .insert("count".into(), json!({ "type": "integer", "minimum": 1, "description": count }));
    let schema = [("type".into(), "object".into()), ("properties".into(), properties.into())];
    let hints = ToolAnnotations::new()
        .read_only(true)
        .destructive(false)
        .idempotent(true)
        .open_world(false);
    Tool::new(COMMAND, COMMAND_GUIDANCE, JsonObject::from_iter(schema))
        .with_title("Search products and services")
        .with_annotations(hints)
}

pub(super) struct Handler(Shelf);

impl ServerHandler for Handler {
    fn get_info(&self) -> ServerConfig {
        ServerConfig::new(ServerCapabilities::builder().enable_tools().build())
            .with_server_info(Implementation::new("product-search", env!("CARGO_PKG_VERSION")))
    }

    async fn list_tools(
        &self,
        _: Option<PaginatedRequestParams>,
        _: RequestContext<RoleServer>,
    ) -> Result<ListToolsResult, ErrorData> {
        Ok(ListToolsResult::with_all_items(vec![tool()]))
    }

    async fn call_tool(
        &self,
        request: CallToolRequestParams,
        _: RequestContext<RoleServer>,
    ) -> Result<CallToolResponse, ErrorData> {
        if request.name != COMMAND {
            return Err(ErrorData::invalid_params(format!("The only tool is {COMMAND}."), None));
        }
        // As a tool's error, the reason reaches the model, which can put it right.
        let result = match self.call(&request.arguments.unwrap_or_default()) {
            Ok(result) => CallToolResult::structured(result),
            Err(reason) => CallToolResult::error(vec![ContentBlock::text(reason.to_string())]),
        };
        Ok(result.into())
    }
}

impl Handler {
    fn call(&self, arguments: &JsonObject) -> Result<Value, Box<dyn std::error::Error>> {
        let Arguments { query, skip, count } = Arguments::read(arguments)?;
        let catalogue = self.0.catalogue().ok_or(LOADING)?;
        let page = catalogue.search(&query, skip, count)?;
        let mut reply = json!({ "total": page.total });
        if let Some(advice) = page.advice(&query) {
            reply["message"] = advice.into();
            offer_choices(&catalogue, &mut reply);
        }
        if page.outcome == Outcome::Closest {
            reply["closest"] = true.into();
        }
        if !page.ignored_words.is_empty() {
            reply["ignoredWords"] = page.ignored_words.into();
        }
        let results = results(&page.found, RESULT_BYTES.saturating_sub(reply.to_string().len()));
        let next = skip.saturating_add(results.len());
        if next < page.total {
            reply["nextSkip"] = next.into();
        }
        reply["results"] = results.into();
        Ok(reply)
    }
}

/// As many as fit in `room`. Copilot makes its citations from `title`, `description` and `url`.
fn results(found: &[Found], room: usize) -> Vec<Value> {
    let length = (RESULT_BYTES / 4 / found.len().max(1)).max(SHORTEST_DESCRIPTION);
    let mut results = Vec::new();
    let mut bytes = 0;
    for Found { product, missing_words } in found {
        let mut result = json!({
            "title": clip(&product.name, LABEL_LENGTH),
            "description": clip(&product.description, length),
            "revenueType": clip(&product.revenue_type.join(", "), LABEL_LENGTH),
            "serviceArea": clip(&product.service_area.join(", "), LABEL_LENGTH),
        });
        if let Some(url) = &product.url {
            result["url"] = url.as_str().into();
        }
        if !missing_words.is_empty() {
            result["missingWords"] = missing_words.as_slice().into();
        }
        bytes += result.to_string().len();
        if bytes > room && !results.is_empty() {
            break;
        }
        results.push(result);
    }
    results
}

/// The model can only guess at the list's own choices, so a miss tells it what they are.
fn offer_choices(catalogue: &Catalogue, reply: &mut Value) {
    for (parameter, choices) in catalogue.choices() {
        let offered = choices.iter().take(CHOICES_OFFERED);
        reply["choices"][parameter.name()] =
            offered.map(|choice| clip(choice, CHOICE_LENGTH)).collect();
        if choices.len() > CHOICES_OFFERED {
            reply["choicesLeftOut"][parameter.name()] = (choices.len() - CHOICES_OFFERED).into();
        }
    }
}
