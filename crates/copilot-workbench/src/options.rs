//! The command line.

use std::path::PathBuf;

use clap::{Args, Parser, Subcommand};
use serde_json::Value;
use sppkg::stamp::{Link, Name, Site};

/// Holds the default database and the generated certificate, under the current folder.
pub const STATE_FOLDER: &str = ".workbench";

/// Not an option, which would show in the list of processes and in the shell's history.
pub const KEY_VARIABLE: &str = "WORKBENCH_MODEL_KEY";

/// Runs the Copilot components and web parts of SharePoint Framework packages, with no tenant.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true, subcommand_negates_reqs = true)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub serve: ServeOptions,
}

#[derive(Subcommand)]
pub enum Command {
    /// Report what would fail silently in a tenant. Exits with 1 if there is an error.
    Check {
        #[arg(required = true, value_name = "FILE.sppkg")]
        packages: Vec<PathBuf>,
        /// A node_modules folder with @microsoft/app-manifest, for Microsoft's JSON schemas [default: the nearest].
        #[arg(long, value_name = "DIR", value_parser = existing_folder)]
        schemas: Option<PathBuf>,
    },
    /// Put sentences to a model and compare its tool calls with the expected ones. Exits with 1 below the pass mark, and 2 with no whole score.
    Eval(EvalOptions),
    /// Put your organisation's name, links and data site into a package. What you leave out is kept.
    Stamp(StampOptions),
}

#[derive(Args)]
pub struct EvalOptions {
    /// The package whose instructions and tools the model gets.
    #[arg(value_name = "FILE.sppkg")]
    pub package: PathBuf,
    /// A JSON file: {"today": "2026-11-20", "cases": [{"say", "tool", "arguments"}]}.
    #[arg(value_name = "CASES.json")]
    pub cases: PathBuf,
    /// Run only these cases, counted from 1.
    #[arg(long, value_name = "N,N", value_delimiter = ',')]
    pub only: Vec<usize>,
    /// How many of the cases must pass.
    #[arg(long, default_value_t = 100, value_name = "PERCENT", value_parser = clap::value_parser!(u8).range(..=100))]
    pub pass_mark: u8,
    #[command(flatten)]
    pub model: ModelOptions,
}

#[derive(Args)]
#[command(next_help_heading = "A model in Copilot's place")]
pub struct ModelOptions {
    /// An OpenAI-compatible server, such as http://127.0.0.1:8080/v1. Its key, if any, comes from WORKBENCH_MODEL_KEY.
    #[arg(long, value_name = "URL", requires = "model")]
    pub model_url: Option<String>,
    /// The model's name on that server.
    #[arg(long, value_name = "NAME", requires = "model_url")]
    pub model: Option<String>,
    /// How long to wait for each answer.
    #[arg(long, default_value_t = 120, value_name = "SECONDS", requires = "model", value_parser = clap::value_parser!(u64).range(1..=86_400))]
    pub model_timeout: u64,
    /// A field to add to each request, such as temperature=0. May be repeated.
    #[arg(long, value_name = "NAME=VALUE", requires = "model", value_parser = request_field)]
    pub model_option: Vec<(String, Value)>,
}

#[derive(Args)]
pub struct StampOptions {
    /// The package to start from. It is changed only if --output names it.
    #[arg(value_name = "FILE.sppkg")]
    pub package: PathBuf,
    #[command(flatten)]
    pub values: StampValues,
    /// Where to write the result [default: FILE-stamped.sppkg, beside the package].
    #[arg(long, value_name = "FILE")]
    pub output: Option<PathBuf>,
}

#[derive(Args)]
#[group(required = true, multiple = true)]
pub struct StampValues {
    /// The publisher that Teams and the app catalog show: at most 32 characters.
    #[arg(long)]
    pub name: Option<Name>,
    /// The https address of your website or help page.
    #[arg(long, value_name = "URL")]
    pub website: Option<Link>,
    /// The https address of your privacy statement.
    #[arg(long, value_name = "URL")]
    pub privacy: Option<Link>,
    /// The https address of your terms of use.
    #[arg(long, value_name = "URL")]
    pub terms: Option<Link>,
    /// The SharePoint site that holds the data: the address of any of its pages, or a path such as /sites/kudos.
    #[arg(long, value_name = "URL")]
    pub site: Option<Site>,
}

#[derive(Args)]
pub struct ServeOptions {
    /// Packages to run. Each is reloaded when its file changes.
    #[arg(required = true, value_name = "FILE.sppkg")]
    pub packages: Vec<PathBuf>,
    /// The port on 127.0.0.1; 0 takes any free one.
    #[arg(long, default_value_t = 4320, value_name = "N")]
    pub port: u16,
    /// A node_modules folder with the react and react-dom that the packages need.
    #[arg(long, value_name = "DIR", value_parser = existing_folder)]
    pub libraries: Option<PathBuf>,
    /// Example turns, as a JSON array of {"prompt", "tool", "arguments"}. May be repeated.
    #[arg(long, value_name = "FILE")]
    pub examples: Vec<PathBuf>,
    /// Open the page in a browser, if this machine has one. BROWSER names another, or none.
    #[arg(long, overrides_with = "open")]
    pub open: bool,
    #[command(flatten)]
    pub model: ModelOptions,
    #[command(flatten)]
    pub data: DataOptions,
    #[command(flatten)]
    pub tenant: TenantOptions,
}

#[derive(Args)]
#[command(next_help_heading = "The local tenant")]
pub struct DataOptions {
    /// Its SQLite file [default: one under .workbench/ for each size of tenant].
    #[arg(long = "data", value_name = "FILE")]
    pub file: Option<PathBuf>,
    /// Start with this many kudos [default with --people: 5 for each person].
    #[arg(long, value_name = "N")]
    pub kudos: Option<u32>,
    /// Start with this many people [default with --kudos: 1 for every 5 kudos, at least 100].
    #[arg(long, value_name = "N")]
    pub people: Option<u32>,
    /// Start with a site on which nothing has been set up.
    #[arg(long, conflicts_with_all = ["kudos", "people"])]
    pub empty: bool,
}

#[derive(Args)]
#[command(next_help_heading = "Microsoft's Copilot Workbench")]
pub struct TenantOptions {
    /// Also serve the packages over HTTPS to this tenant's pages. The tenant is never contacted.
    #[arg(long = "tenant", value_name = "contoso.sharepoint.com", value_parser = host_name)]
    pub host: Option<String>,
    /// The HTTPS port on localhost; 0 takes any free one.
    #[arg(long, default_value_t = 4321, value_name = "N", requires = "host")]
    pub https_port: u16,
    /// A PEM certificate for localhost [default: one is generated under .workbench/].
    #[arg(long, value_name = "FILE", requires_all = ["host", "key"])]
    pub cert: Option<PathBuf>,
    /// The certificate's PEM private key.
    #[arg(long, value_name = "FILE", requires = "cert")]
    pub key: Option<PathBuf>,
}

fn existing_folder(text: &str) -> Result<PathBuf, &'static str> {
    Some(PathBuf::from(text)).filter(|path| path.is_dir()).ok_or("there is no such folder")
}

/// A value that is not JSON is a string.
fn request_field(text: &str) -> Result<(String, Value), &'static str> {
    match text.split_once('=') {
        None | Some(("", _)) => Err("give a name and a value, such as temperature=0"),
        Some(("model" | "messages" | "tools" | "stream", _)) => {
            Err("the workbench decides this field")
        }
        Some((name, value)) => {
            Ok((name.to_owned(), serde_json::from_str(value).unwrap_or_else(|_| value.into())))
        }
    }
}

/// Also takes the address as a browser shows it.
fn host_name(text: &str) -> Result<String, &'static str> {
    let host = text.trim_start_matches("https://").trim_end_matches('/');
    let is_label = |label: &str| {
        !label.is_empty() && label.chars().all(|c| c.is_ascii_alphanumeric() || c == '-')
    };
    if host.contains('.') && host.split('.').all(is_label) {
        Ok(host.to_owned())
    } else {
        Err("give only the tenant's host name, such as contoso.sharepoint.com")
    }
}
