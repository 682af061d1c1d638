//! The options of `serve`, each also an environment variable.

use std::net::SocketAddr;
use std::path::PathBuf;
use std::str::FromStr;

use url::Url;
use uuid::Uuid;

use crate::Language;
use crate::http::is_private;
use crate::source::ColumnNames;

#[derive(Clone, Debug, clap::Args)]
pub struct Settings {
    /// Skip authentication. Listens on loopback only
    #[arg(long)]
    pub dev: bool,
    /// The address to listen on [default: 127.0.0.1, on Azure Functions' port or 3978]
    #[arg(long, value_name = "IP:PORT", env = "PRODUCT_SEARCH_LISTEN")]
    pub listen: Option<SocketAddr>,

    /// Who may see every row: an Entra group's object id, or `everyone` in the tenant but its guests
    #[arg(
        long,
        value_name = "GROUP|everyone",
        env = "PRODUCT_SEARCH_AUDIENCE",
        help_heading = "Access"
    )]
    pub audience: Option<Audience>,
    /// Your Entra tenant's id
    #[arg(long, value_name = "ID", env = "PRODUCT_SEARCH_TENANT_ID", help_heading = "Access")]
    pub tenant_id: Option<Uuid>,
    /// The client id of the app registration, which is also the bot's id
    #[arg(long, value_name = "ID", env = "PRODUCT_SEARCH_APP_ID", help_heading = "Access")]
    pub app_id: Option<Uuid>,
    /// The Application ID URI of the single sign-on registration, for MCP tokens
    #[arg(long, value_name = "URI", env = "PRODUCT_SEARCH_APP_ID_URI", help_heading = "Access")]
    pub app_id_uri: Option<String>,
    /// The Bot Framework channels that may call
    #[arg(
        long,
        value_name = "A,B",
        value_delimiter = ',',
        default_value = "msteams,m365extensions"
    )]
    #[arg(env = "PRODUCT_SEARCH_CHANNELS", help_heading = "Access")]
    pub channels: Vec<String>,
    /// Those of them that need no endorsement by the token's signing key
    #[arg(long, value_name = "A,B", value_delimiter = ',')]
    #[arg(env = "PRODUCT_SEARCH_UNENDORSED_CHANNELS", help_heading = "Access")]
    pub unendorsed_channels: Vec<String>,

    /// The SharePoint site that holds the list, such as https://contoso.sharepoint.com/sites/sales
    #[arg(long, value_name = "URL", value_parser = private_url, requires = "list", conflicts_with = "csv")]
    #[arg(env = "PRODUCT_SEARCH_SITE", help_heading = "Source")]
    pub site: Option<Url>,
    /// The list's title or id
    #[arg(long, requires = "site", env = "PRODUCT_SEARCH_LIST", help_heading = "Source")]
    pub list: Option<String>,
    /// How often to ask for the list's changes
    #[arg(long, value_name = "SECONDS", default_value_t = 60, value_parser = clap::value_parser!(u64).range(1..=86_400))]
    #[arg(env = "PRODUCT_SEARCH_REFRESH_SECONDS", help_heading = "Source")]
    pub refresh_seconds: u64,
    /// How often to copy the whole list, which is how a change of permissions is noticed
    #[arg(long, value_name = "SECONDS", default_value_t = 900, value_parser = clap::value_parser!(u64).range(1..=86_400))]
    #[arg(env = "PRODUCT_SEARCH_RECOPY_SECONDS", help_heading = "Source")]
    pub recopy_seconds: u64,
    /// Serve a list of which Graph does not say whether items have permissions of their own
    #[arg(long, env = "PRODUCT_SEARCH_NO_RESTRICTED_ITEMS", help_heading = "Source")]
    pub no_restricted_items: bool,
    /// The client id of a user-assigned managed identity [default: the system-assigned one]
    #[arg(long, value_name = "ID", env = "PRODUCT_SEARCH_IDENTITY_ID", help_heading = "Source")]
    pub identity_id: Option<Uuid>,

    #[command(flatten)]
    pub services: Services,
    #[command(flatten)]
    pub file: FileSettings,
}

/// The options that `serve` and `query` share.
#[derive(Clone, Debug, clap::Args)]
#[command(next_help_heading = "Source")]
pub struct FileSettings {
    /// A CSV file or an .xlsx workbook, such as a list's "Export to CSV"
    #[arg(long, visible_alias = "file", value_name = "FILE", env = "PRODUCT_SEARCH_CSV")]
    pub csv: Option<PathBuf>,
    /// The address of the list that the file came from, to link each ID to its item
    #[arg(long, value_name = "URL", value_parser = private_url, requires = "csv")]
    #[arg(env = "PRODUCT_SEARCH_LIST_URL")]
    pub list_url: Option<Url>,
    /// A file with a group of synonyms on each line, such as: laptop, notebook
    #[arg(long, value_name = "FILE", env = "PRODUCT_SEARCH_SYNONYMS")]
    pub synonyms: Option<PathBuf>,
    /// The list's language, for plurals and for words such as "the"
    #[arg(long, value_enum, ignore_case = true, default_value_t, env = "PRODUCT_SEARCH_LANGUAGE")]
    pub language: Language,
    #[command(flatten)]
    pub columns: ColumnNames,
}

#[derive(Clone, Debug, clap::Args)]
#[command(next_help_heading = "Microsoft's addresses")]
pub struct Services {
    /// Entra's sign-in service
    #[arg(long, value_name = "URL", value_parser = private_url, env = "PRODUCT_SEARCH_LOGIN_URL")]
    #[arg(default_value = "https://login.microsoftonline.com")]
    pub login_url: Url,
    /// Microsoft Graph
    #[arg(long, value_name = "URL", value_parser = private_url, env = "PRODUCT_SEARCH_GRAPH_URL")]
    #[arg(default_value = "https://graph.microsoft.com")]
    pub graph_url: Url,
    /// The Bot Framework's OpenID metadata
    #[arg(long, value_name = "URL", value_parser = private_url, env = "PRODUCT_SEARCH_BOT_METADATA_URL")]
    #[arg(default_value = "https://login.botframework.com/v1/.well-known/openidconfiguration")]
    pub bot_metadata_url: Url,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Audience {
    Everyone,
    Group(Uuid),
}

impl FromStr for Audience {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if text.eq_ignore_ascii_case("everyone") {
            return Ok(Self::Everyone);
        }
        let group = text.parse().map_err(|_| "give a group's object id (a GUID), or `everyone`")?;
        Ok(Self::Group(group))
    }
}

/// An `https` address, or an `http` one on this machine.
pub(crate) fn private_url(text: &str) -> Result<Url, String> {
    let url = Url::parse(text).map_err(|error| format!("{error}. Start it with https://"))?;
    if is_private(&url) { Ok(url) } else { Err("start it with https://".to_owned()) }
}
