//! Checks the settings as a whole, before anything listens or calls out.

use std::env;
use std::net::{Ipv4Addr, SocketAddr};

use url::Url;

use crate::auth::Trust;
use crate::graph::Credential;
use crate::http::under;
use crate::settings::{Audience, Settings};

const DEFAULT_PORT: u16 = 3978;
const FUNCTIONS_PORT: &str = "FUNCTIONS_CUSTOMHANDLER_PORT";
/// Not an option, because other users of a machine can read a command line.
const CLIENT_SECRET: &str = "PRODUCT_SEARCH_CLIENT_SECRET";

const NEEDS_SOURCE: &str = "a source: --csv FILE, or --site URL with --list NAME";
const NEEDS_TENANT: &str = "your tenant's id: --tenant-id ID";
const NEEDS_APP: &str = "the app registration's client id: --app-id ID";
const NEEDS_AUDIENCE: &str = "who may search, since a copy ignores the list's own permissions: \
    --audience GROUP_ID, or --audience everyone";
const NEEDS_CREDENTIAL: &str = "a way to call Graph, which has the list and says who is a member \
    or a guest: a managed identity, or the variable PRODUCT_SEARCH_CLIENT_SECRET with --tenant-id \
    and --app-id";

#[derive(Debug, thiserror::Error)]
pub enum PlanError {
    #[error("the server still needs\n  - {}\n`serve --help` lists the options and their environment variables. To try it with no settings, run `product-search serve --dev`.", .0.join("\n  - "))]
    Missing(Vec<&'static str>),
    #[error(
        "--dev skips authentication, so it listens only on a loopback address such as 127.0.0.1, not on {0}"
    )]
    DevInPublic(SocketAddr),
    #[error("--dev skips authentication, and Azure Functions would publish it. Remove --dev.")]
    DevInFunctions,
    #[error(
        "--dev does not know who is asking, so it cannot keep to a group. Remove --dev or --audience."
    )]
    DevWithGroup,
    #[error("the environment variable {0} is not valid. Azure sets it; remove it elsewhere.")]
    Variable(&'static str),
}

pub struct Plan {
    pub address: SocketAddr,
    /// `None` with `--dev`.
    pub trust: Option<Trust>,
    /// Present when there is a list to mirror or a caller to check.
    pub credential: Option<Credential>,
}

impl Plan {
    pub fn new(settings: &Settings) -> Result<Self, PlanError> {
        let address = address(settings)?;
        if settings.dev && matches!(settings.audience, Some(Audience::Group(_))) {
            return Err(PlanError::DevWithGroup);
        }
        let (is_live, mirrors) = (!settings.dev, settings.site.is_some());
        let calls_graph = mirrors || is_live;
        let credential = if calls_graph { credential(settings)? } else { None };

        let needs = [
            (is_live && !mirrors && settings.file.csv.is_none(), NEEDS_SOURCE),
            (is_live && settings.tenant_id.is_none(), NEEDS_TENANT),
            (is_live && settings.app_id.is_none(), NEEDS_APP),
            ((is_live || mirrors) && settings.audience.is_none(), NEEDS_AUDIENCE),
            (calls_graph && credential.is_none(), NEEDS_CREDENTIAL),
        ];
        let missing: Vec<_> =
            needs.into_iter().filter_map(|(lacks, need)| lacks.then_some(need)).collect();
        let trust = match (settings.tenant_id, settings.app_id, settings.audience) {
            _ if settings.dev && missing.is_empty() => None,
            (Some(tenant_id), Some(app_id), Some(audience)) if missing.is_empty() => Some(Trust {
                audience,
                tenant_id,
                app_id,
                app_id_uri: settings.app_id_uri.clone(),
                channels: settings.channels.clone(),
                unendorsed_channels: settings.unendorsed_channels.clone(),
                services: settings.services.clone(),
            }),
            _ => return Err(PlanError::Missing(missing)),
        };
        Ok(Self { address, trust, credential })
    }
}

fn address(settings: &Settings) -> Result<SocketAddr, PlanError> {
    let port = match variable(FUNCTIONS_PORT) {
        Some(_) if settings.dev => return Err(PlanError::DevInFunctions),
        Some(port) => port.parse().map_err(|_| PlanError::Variable(FUNCTIONS_PORT))?,
        None => DEFAULT_PORT,
    };
    let address = settings.listen.unwrap_or((Ipv4Addr::LOCALHOST, port).into());
    if settings.dev && !address.ip().is_loopback() {
        return Err(PlanError::DevInPublic(address));
    }
    Ok(address)
}

fn credential(settings: &Settings) -> Result<Option<Credential>, PlanError> {
    if let Some(secret) = variable(CLIENT_SECRET) {
        return Ok(settings.tenant_id.zip(settings.app_id).map(|(tenant, app)| {
            let path = [&tenant.to_string(), "oauth2", "v2.0", "token"];
            let token_url = under(&settings.services.login_url, path);
            Credential::ClientSecret { token_url, client_id: app.to_string(), secret }
        }));
    }
    let (Some(endpoint), Some(header)) =
        (variable("IDENTITY_ENDPOINT"), variable("IDENTITY_HEADER"))
    else {
        return Ok(None);
    };
    let endpoint = Url::parse(&endpoint).map_err(|_| PlanError::Variable("IDENTITY_ENDPOINT"))?;
    let client_id = settings.identity_id.map(|id| id.to_string());
    Ok(Some(Credential::ManagedIdentity { endpoint, header, client_id }))
}

fn variable(name: &str) -> Option<String> {
    env::var(name).ok().filter(|value| !value.is_empty())
}
