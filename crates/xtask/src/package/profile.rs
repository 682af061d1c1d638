//! The two kinds of build.

use std::path::PathBuf;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Profile {
    /// Cargo's dev profile: for looking at a change, never for a tenant's app catalog.
    Quick,
    Release,
}

impl Profile {
    pub fn package_path(self, name: &str) -> PathBuf {
        let folder = match self {
            Self::Quick => "target/dev-packages",
            Self::Release => "dist",
        };
        format!("{folder}/{name}.sppkg").into()
    }
}
