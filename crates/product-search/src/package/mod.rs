//! Writes an app package for each front. Microsoft allows no package to hold both.

mod agent;
mod extension;

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde_json::{Value, json};
use url::Url;
use uuid::Uuid;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

const ICONS: [(&str, &[u8]); 2] = [
    ("color.png", include_bytes!("../../assets/color.png")),
    ("outline.png", include_bytes!("../../assets/outline.png")),
];

/// A short title and the prompt itself.
const SAMPLE_PROMPTS: [(&str, &str); 5] = [
    ("By topic", "Show me all the products related to PowerBI"),
    ("By service area", "Which products do we offer in the Security service area?"),
    ("By revenue type", "List our products with the Subscription revenue type"),
    ("By what it includes", "Find Azure products whose description mentions migration"),
    ("Combined", "Which fixed price products do we have in the Cloud service area?"),
];

#[derive(Clone, Debug, clap::Args)]
pub struct Options {
    /// The server's public address, such as https://products.example.com
    #[arg(long, value_name = "URL", value_parser = base_url)]
    pub base_url: Url,
    /// The client id of the app registration, which is also the bot's id
    #[arg(long, value_name = "ID")]
    pub app_id: Uuid,
    /// The id of the agent's single sign-on registration in the Teams Developer Portal
    #[arg(long, value_name = "ID")]
    pub sso_id: Option<String>,
    /// The name shown as the apps' developer
    #[arg(long, value_name = "NAME", default_value = "Product search", value_parser = publisher)]
    pub publisher: String,
    /// The page shown as the apps' website, privacy statement and terms [default: the base URL]
    #[arg(long, value_name = "URL", value_parser = base_url)]
    pub about_url: Option<Url>,
    /// Raise it to replace an app that is already uploaded
    #[arg(long, value_name = "X.Y.Z", default_value = env!("CARGO_PKG_VERSION"), value_parser = version)]
    pub app_version: String,
    /// The folder to write to
    #[arg(long, value_name = "DIR", default_value = "dist")]
    pub out: PathBuf,
}

#[derive(Debug, thiserror::Error)]
#[error("cannot write {}: {cause}. Choose another folder with --out.", path.display())]
pub struct PackageError {
    path: PathBuf,
    cause: io::Error,
}

type Documents = Vec<(&'static str, Value)>;

/// Returns the files that it wrote.
pub fn write(options: &Options) -> Result<Vec<PathBuf>, PackageError> {
    let packages = [
        ("product-search-extension.zip", extension::documents(options)),
        ("product-search-agent.zip", agent::documents(options)),
    ];
    let written = packages.into_iter().map(|(name, documents)| {
        let path = options.out.join(name);
        match fs::create_dir_all(&options.out).and_then(|()| write_zip(&path, &documents)) {
            Ok(()) => Ok(path),
            Err(cause) => Err(PackageError { path, cause }),
        }
    });
    written.collect()
}

fn write_zip(path: &Path, documents: &Documents) -> io::Result<()> {
    let mut zip = ZipWriter::new(File::create(path)?);
    for (name, document) in documents {
        zip.start_file(*name, SimpleFileOptions::default())?;
        serde_json::to_writer_pretty(&mut zip, document)?;
    }
    for (name, icon) in ICONS {
        zip.start_file(name, SimpleFileOptions::default())?;
        zip.write_all(icon)?;
    }
    zip.finish()?;
    Ok(())
}

/// What the two apps' manifests have in common.
fn manifest(options: &Options, id: Uuid, name: &str) -> Value {
    let about = options.about_url.as_ref().unwrap_or(&options.base_url);
    json!({
        "$schema": "https://developer.microsoft.com/json-schemas/teams/v1.29/MicrosoftTeams.schema.json",
        "manifestVersion": "1.29",
        "version": options.app_version,
        "id": id,
        "developer": {
            "name": options.publisher,
            "websiteUrl": about,
            "privacyUrl": about,
            "termsOfUseUrl": about,
        },
        "icons": { "color": "color.png", "outline": "outline.png" },
        "accentColor": "#0F6CBD",
        "name": { "short": name, "full": format!("{name} for the Products & Services list") },
        "description": { "short": SUMMARY, "full": DESCRIPTION },
        "permissions": ["identity"],
        "validDomains": [options.base_url.host_str()],
    })
}

const SUMMARY: &str = "Find the company's products and services by name, topic or service area.";
const DESCRIPTION: &str = "Searches the company's Products & Services list. Finds an offering by \
    its name, a technology or topic, words in its description, its revenue type or its service \
    area, even when a word is half typed or misspelt. Each result shows what the offering includes \
    and links to its item in the list.";

fn base_url(text: &str) -> Result<Url, String> {
    let url = crate::settings::private_url(text)?;
    if url.password().is_some() || !url.username().is_empty() {
        return Err("everyone with the app could read the credentials in it".to_owned());
    }
    Ok(url)
}

fn publisher(text: &str) -> Result<String, &'static str> {
    let fits = (1..=32).contains(&text.trim().chars().count());
    fits.then(|| text.trim().to_owned()).ok_or("Teams takes 1 to 32 characters")
}

fn version(text: &str) -> Result<String, &'static str> {
    let parts: Result<Vec<u32>, _> = text.split('.').map(str::parse).collect();
    match parts.as_deref() {
        Ok(&[major, minor, patch]) if major > 0 => Ok(format!("{major}.{minor}.{patch}")),
        _ => Err("give three numbers, from 1.0.0 up"),
    }
}
