//! Turns `locales/*.ftl` into the crate's constants, or fails the build with every fault in them.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

use phrasebook_compiler::{Book, Holding, read_files};

const FOLDER: &str = "../../locales";

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed={FOLDER}");
    let is_wasm = env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|target| target == "wasm32");
    let holding = if is_wasm { Holding::English } else { Holding::EveryLanguage };
    match Book::check(&read_files(Path::new(FOLDER))?) {
        Ok(book) => {
            let folder = env::var_os("OUT_DIR").map(PathBuf::from).unwrap_or_default();
            fs::write(folder.join("book.rs"), book.source(holding))?;
        }
        Err(faults) => faults.iter().for_each(|fault| println!("cargo::error={fault}")),
    }
    Ok(())
}
