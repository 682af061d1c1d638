//! Wasm as it travels: gzipped and base64-encoded, in an ES module for the bundler.

use std::io::Write;

use anyhow::Result;
use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::write::GzEncoder;
use serde_json::json;

use super::operands;
use super::profile::Profile;

/// The `PackedModule` of www/shim/types.d.ts.
pub fn module(profile: Profile, wasm: &[u8]) -> Result<String> {
    let code = match profile {
        Profile::Quick => 0..0,
        Profile::Release => operands::code(wasm)?,
    };
    let wasm = encode(profile, &operands::set_apart(wasm, code))?;
    Ok(format!("import glue from './glue.js';\nexport default {{ glue, wasm: '{wasm}' }};\n"))
}

/// The `PackedPart`. With a copy of each piece that it shares, a part is one request.
pub fn part(profile: Profile, pieces: &[(&String, Vec<u8>)]) -> Result<String> {
    let lengths: Vec<_> = pieces.iter().map(|(name, wasm)| (name, wasm.len())).collect();
    let joined: Vec<u8> = pieces.iter().flat_map(|(_, wasm)| wasm).copied().collect();
    let packed = json!({ "pieces": lengths, "wasm": encode(profile, &joined)? });
    Ok(format!("export default {packed};\n"))
}

fn encode(profile: Profile, wasm: &[u8]) -> Result<String> {
    let gzipped = match profile {
        Profile::Quick => gzip(wasm, Compression::fast())?,
        Profile::Release => {
            let mut smallest = Vec::new();
            zopfli::compress(
                // Each block gets its own code, and groups of similar functions differ from each other.
                zopfli::Options { maximum_block_splits: 100, ..zopfli::Options::default() },
                zopfli::Format::Gzip,
                wasm,
                &mut smallest,
            )?;
            smallest
        }
    };
    Ok(BASE64_STANDARD.encode(gzipped))
}

pub fn gzip(bytes: &[u8], level: Compression) -> Result<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::new(), level);
    encoder.write_all(bytes)?;
    Ok(encoder.finish()?)
}
