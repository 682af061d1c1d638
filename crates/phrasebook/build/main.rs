//! Turns `locales/*.ftl` into the crate's constants, or fails the build with every fault in them.

mod book;

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed={}", book::FOLDER);
    match book::compile(&book::read_files(Path::new(book::FOLDER))?) {
        Ok(code) => {
            let folder = env::var_os("OUT_DIR").map(PathBuf::from).unwrap_or_default();
            fs::write(folder.join("book.rs"), code)?;
        }
        Err(faults) => faults.iter().for_each(|fault| println!("cargo::error={fault}")),
    }
    Ok(())
}
