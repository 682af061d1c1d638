//! A self-signed certificate for localhost. Trusting it is left to the user.

use std::fs::{self, OpenOptions};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::{Duration, UNIX_EPOCH};

use anyhow::{Context, Result};
use rcgen::{CertificateParams, DnType, ExtendedKeyUsagePurpose, IsCa, KeyPair, date_time_ymd};

use crate::options::STATE_FOLDER;

const DAY: Duration = Duration::from_secs(24 * 60 * 60);
const VALID_DAYS: u32 = 365;

pub struct PemFiles {
    pub cert: PathBuf,
    pub key: PathBuf,
}

/// Keeps the same certificate until it is about to expire, so that it is trusted only once.
pub fn for_localhost() -> Result<PemFiles> {
    let folder = Path::new(STATE_FOLDER);
    let files = PemFiles { cert: folder.join("localhost.crt"), key: folder.join("localhost.key") };
    let age = fs::metadata(&files.cert)
        .and_then(|file| file.modified())
        .ok()
        .and_then(|made| made.elapsed().ok());
    if !files.key.exists() || age.is_none_or(|age| age > DAY * (VALID_DAYS - 1)) {
        generate(&files).with_context(|| {
            format!("cannot make a certificate in {STATE_FOLDER}; pass one with --cert and --key")
        })?;
    }
    Ok(files)
}

fn generate(files: &PemFiles) -> Result<()> {
    let now = date_time_ymd(1970, 1, 1) + UNIX_EPOCH.elapsed()?;
    let mut params = CertificateParams::new(["localhost".to_owned(), "127.0.0.1".to_owned()])?;
    params.distinguished_name.push(DnType::CommonName, "copilot-workbench on localhost");
    // It cannot sign for other sites, so trusting it risks nothing beyond localhost.
    params.is_ca = IsCa::ExplicitNoCa;
    params.extended_key_usages = vec![ExtendedKeyUsagePurpose::ServerAuth];
    params.not_before = now - DAY;
    params.not_after = now + DAY * VALID_DAYS;
    let key = KeyPair::generate()?;

    fs::create_dir_all(STATE_FOLDER)?;
    // The current folder is often somebody's repository, and the key must stay out of it.
    fs::write(Path::new(STATE_FOLDER).join(".gitignore"), "*\n")?;
    let mut private = OpenOptions::new();
    private.write(true).create(true).truncate(true);
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut private, 0o600);
    private.open(&files.key)?.write_all(key.serialize_pem().as_bytes())?;
    Ok(fs::write(&files.cert, params.self_signed(&key)?.pem())?)
}

/// The command that makes this system's Chrome and Edge trust a certificate.
pub fn trust_command(cert: &Path) -> String {
    let cert = cert.display();
    match std::env::consts::OS {
        "windows" => format!("certutil -user -addstore Root {cert}"),
        "macos" => format!(
            "security add-trusted-cert -p ssl -k ~/Library/Keychains/login.keychain-db {cert}"
        ),
        _ => format!("certutil -d sql:$HOME/.pki/nssdb -A -t P,, -n copilot-workbench -i {cert}"),
    }
}
