//! The options of the `package` command.

use std::path::PathBuf;
use url::Url;
use uuid::Uuid;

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
