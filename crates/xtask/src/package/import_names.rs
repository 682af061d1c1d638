//! Renames a module's imports in its glue. wasm-bindgen ends each name in a hash, which gzip cannot shrink.

use anyhow::{Context, Result, ensure};

/// `renamings` is what wasm-opt's `--minify-imports` prints: lines of `old => new`.
pub fn shorten(mut glue: String, renamings: &str) -> Result<String> {
    for line in renamings.lines() {
        let (old, new) = line
            .split_once(" => ")
            .with_context(|| format!("wasm-opt printed {line:?}, not a renaming"))?;
        let key = format!(" {old}: ");
        ensure!(
            glue.matches(&key).count() == 1,
            "the glue does not define the import {old} exactly once"
        );
        glue = glue.replace(&key, &format!(" {new}: "));
    }
    Ok(glue)
}

#[cfg(test)]
mod tests {
    use super::shorten;

    const GLUE: &str = "{ __wbg_new_1: f, __wbg_new_12: g }";

    #[test]
    fn only_whole_names_are_replaced() {
        let glue = shorten(GLUE.into(), "__wbg_new_1 => a\n__wbg_new_12 => b\n");
        assert_eq!(glue.expect("both are defined"), "{ a: f, b: g }");
    }

    #[test]
    fn an_import_that_the_glue_lacks_stops_the_build() {
        let error = shorten(GLUE.into(), "__wbg_get_3 => a").expect_err("it is not defined");
        assert!(error.to_string().contains("__wbg_get_3"));
    }
}
