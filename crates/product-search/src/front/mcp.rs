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
use serde::Deserialize;
use serde_json::{Value, json};

use super::limits::MAX_BODY_BYTES;
use super::literal::clip;
use crate::query::{COMMAND, COMMAND_GUIDANCE, PAGE_SIZE};
use crate::shelf::{LOADING, Shelf};
use crate::{Catalogue, Parameter, Product, Query};

/// Copilot takes about 4,096 tokens from a tool.
const RESULT_BYTES: usize = 12_000;
const SHORTEST_DESCRIPTION: usize = 200;
const LABEL_LENGTH: usize = 255;
const CHOICES_OFFERED: usize = 20;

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
        let result = match self.call(request.arguments.unwrap_or_default()) {
            Ok(result) => CallToolResult::structured(result),
            Err(reason) => CallToolResult::error(vec![ContentBlock::text(reason.to_string())]),
        };
        Ok(result.into())
    }
}

/// A misspelt name must not pass for a search with no filter.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct Arguments {
    product_name: Option<String>,
    product_description: Option<String>,
    revenue_type: Option<String>,
    service_area: Option<String>,
    skip: Option<usize>,
    count: Option<usize>,
}

impl Handler {
    fn call(&self, arguments: JsonObject) -> Result<Value, Box<dyn std::error::Error>> {
        let Arguments {
            product_name,
            product_description,
            revenue_type,
            service_area,
            skip,
            count,
        } = serde_json::from_value(arguments.into())?;
        let texts = [&product_name, &product_description, &revenue_type, &service_area];
        let query = Query::new(Parameter::ALL.into_iter().zip(texts.map(Option::as_deref)))?;
        let skip = skip.unwrap_or(0);
        let catalogue = self.0.catalogue().ok_or(LOADING)?;
        let matches =
            catalogue.search(&query, skip, count.unwrap_or(PAGE_SIZE).clamp(1, PAGE_SIZE))?;
        if matches.total == 0 {
            return Ok(no_match(&catalogue, &query));
        }
        let results = results(&matches.products);
        let next = skip + results.len();
        let mut page = json!({ "total": matches.total, "results": results });
        if next < matches.total {
            page["nextSkip"] = next.into();
        }
        Ok(page)
    }
}

/// Copilot makes its citations from `title`, `description` and `url`.
fn results(products: &[&Product]) -> Vec<Value> {
    let length = (RESULT_BYTES / 4 / products.len().max(1)).max(SHORTEST_DESCRIPTION);
    let mut results = Vec::new();
    let mut bytes = 0;
    for product in products {
        let mut result = json!({
            "title": clip(&product.name, LABEL_LENGTH),
            "description": clip(&product.description, length),
            "revenueType": clip(&product.revenue_type.join(", "), LABEL_LENGTH),
            "serviceArea": clip(&product.service_area.join(", "), LABEL_LENGTH),
        });
        if let Some(url) = &product.url {
            result["url"] = url.as_str().into();
        }
        bytes += result.to_string().len();
        if bytes > RESULT_BYTES && !results.is_empty() {
            break;
        }
        results.push(result);
    }
    results
}

/// The model can only guess at the list's own choices, so a miss tells it what they are.
fn no_match(catalogue: &Catalogue, query: &Query) -> Value {
    let mut result = json!({ "total": 0, "results": [], "message": query.advice() });
    for (parameter, _) in query.filters() {
        if matches!(parameter, Parameter::RevenueType | Parameter::ServiceArea) {
            let choices = catalogue.choices(parameter).into_iter().take(CHOICES_OFFERED);
            result["choices"][parameter.name()] = choices.map(|choice| clip(choice, 80)).collect();
        }
    }
    result
}
