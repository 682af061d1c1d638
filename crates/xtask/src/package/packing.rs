//! Wasm as it travels: gzipped and base64-encoded, in an ES module for the bundler.

use std::io::Write;

use anyhow::Result;
use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::write::GzEncoder;
use serde_json::{Value, json};

use super::operands;
use super::profile::Profile;

/// The `PackedModule` of www/shim/types.d.ts.
pub fn module(profile: Profile, wasm: &[u8]) -> Result<String> {
    let packed = pack(profile, &[wasm])?;
    Ok(format!("import glue from './glue.js';\nexport default {{ glue, ...{packed} }};\n"))
}

/// The `PackedPart`. With a copy of each piece that it shares, a part is one request.
pub fn part(profile: Profile, pieces: &[(&String, Vec<u8>)]) -> Result<String> {
    let mut packed = pack(profile, &Vec::from_iter(pieces.iter().map(|(_, wasm)| &wasm[..])))?;
    packed["pieces"] = pieces.iter().map(|(name, wasm)| json!([name, wasm.len()])).collect();
    Ok(format!("export default {packed};\n"))
}

/// The `Packed` of some modules, one after another.
fn pack(profile: Profile, modules: &[&[u8]]) -> Result<Value> {
    let (mut joined, mut code) = (Vec::new(), Vec::new());
    for wasm in modules {
        if profile == Profile::Release {
            let section = operands::code(wasm)?;
            code.push(joined.len() + section.start..joined.len() + section.end);
        }
        joined.extend_from_slice(wasm);
    }
    let (bytes, layout) = operands::set_apart(&joined, &code);
    Ok(json!({ "layout": layout, "wasm": encode(profile, &bytes)? }))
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
