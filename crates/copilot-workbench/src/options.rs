//! The command line.

use std::path::PathBuf;

use clap::{Args, Parser, Subcommand};
use sppkg::stamp::{Link, Name, Site};

/// Holds the default database and the generated certificate, under the current folder.
pub const STATE_FOLDER: &str = ".workbench";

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
    },
    /// Put your organisation's name, links and data site into a package. What you leave out is kept.
    Stamp(StampOptions),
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
