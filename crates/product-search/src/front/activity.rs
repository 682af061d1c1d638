//! The parts of a Bot Framework activity that a search needs.

use serde::Deserialize;
use serde_json::value::RawValue;

use crate::auth::Sender;
use crate::query::PAGE_SIZE;
use crate::{Parameter, Query, QueryTooLong};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Activity {
    pub r#type: String,
    pub name: Option<String>,
    /// Its shape depends on `name`.
    pub value: Option<Box<RawValue>>,
    service_url: Option<String>,
    channel_id: Option<String>,
    from: Option<Party>,
    conversation: Option<Party>,
    channel_data: Option<ChannelData>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Party {
    aad_object_id: Option<String>,
    tenant_id: Option<String>,
}

#[derive(Deserialize)]
struct ChannelData {
    tenant: Option<Tenant>,
}

#[derive(Deserialize)]
struct Tenant {
    id: Option<String>,
}

impl Activity {
    pub fn sender(&self) -> Sender<'_> {
        let parties = [&self.from, &self.conversation].into_iter().flatten();
        let tenant = self.channel_data.as_ref().and_then(|data| data.tenant.as_ref());
        let tenants = parties.map(|party| &party.tenant_id).chain(tenant.map(|tenant| &tenant.id));
        Sender {
            service_url: self.service_url.as_deref(),
            channel: self.channel_id.as_deref().unwrap_or_default(),
            tenants: tenants.filter_map(Option::as_deref).collect(),
        }
    }

    pub fn user(&self) -> Option<&str> {
        self.from.as_ref()?.aad_object_id.as_deref()
    }
}

/// The value of a `composeExtension/query`.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Search {
    pub command_id: Option<String>,
    parameters: Option<Vec<Argument>>,
    query_options: Option<Paging>,
}

#[derive(Deserialize)]
struct Argument {
    name: Option<String>,
    value: Option<serde_json::Value>,
}

#[derive(Clone, Copy, Default, Deserialize)]
struct Paging {
    skip: Option<usize>,
    count: Option<usize>,
}

impl Search {
    /// Names other than the four, `initialRun` among them, are no filter.
    pub fn query(&self) -> Result<Query, QueryTooLong> {
        let arguments = self.parameters.iter().flatten().filter_map(|argument| {
            let parameter = match argument.name.as_deref() {
                None | Some("") => Parameter::Name,
                Some(name) => Parameter::named(name)?,
            };
            // A model may well send 365 without its quotes.
            let value = argument.value.as_ref()?;
            Some((parameter, value.as_str().map_or_else(|| value.to_string(), str::to_owned)))
        });
        let arguments: Vec<_> = arguments.collect();
        Query::new(arguments.iter().map(|(parameter, text)| (*parameter, Some(text.as_str()))))
    }

    pub fn skip(&self) -> usize {
        self.query_options.unwrap_or_default().skip.unwrap_or(0)
    }

    pub fn count(&self) -> usize {
        self.query_options.unwrap_or_default().count.unwrap_or(PAGE_SIZE).min(PAGE_SIZE)
    }
}
