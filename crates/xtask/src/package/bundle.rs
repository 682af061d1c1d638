//! Joins the shim and the built modules into a package's JavaScript assets, with esbuild.

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};
use sppkg::stamp::EMPTY_SITE_SLOT;
use sppkg::write::{Component, Version, asset_name};

use super::profile::Profile;
use super::sources::{ComponentConfig, Early};
use super::{module, words};
use crate::setup::Node;
use crate::shell::{self, Run};

/// Far below the supported browsers, so that an older one can parse a bundle and say that it is too old.
const SYNTAX: &str = "--target=es2018";
/// Stands for the site's slot until esbuild, which would drop the slot's comments, has run.
const SITE_PLACEHOLDER: &str = "SITE_PLACEHOLDER";

pub struct Bundler<'a> {
    node: &'a Node,
    profile: Profile,
    version: Version,
    takes_site: bool,
    /// File names and contents by stem: components and packages share the assets of a module.
    built: BTreeMap<String, (String, Vec<u8>)>,
    /// Those of the package in hand.
    assets: BTreeMap<String, Vec<u8>>,
}

impl<'a> Bundler<'a> {
    pub fn new(node: &'a Node, profile: Profile, version: Version, takes_site: bool) -> Self {
        Self { node, profile, version, takes_site, built: BTreeMap::new(), assets: BTreeMap::new() }
    }

    /// Adds the component's bundle and all that it may download, and gives the bundle's name.
    /// What it passes to the shim is the `Build` of www/shim/types.d.ts.
    pub fn bundle(&mut self, component: &Component, config: &ComponentConfig) -> Result<String> {
        let first = config
            .modules
            .first()
            .with_context(|| format!("{} lists no module. Add one", component.alias))?;
        let mut assets = json!({});
        for name in &config.modules {
            assets[name] = self.module_assets(name, name == first)?;
        }
        let folder = module::folder(self.profile, first);
        let (mut imports, mut embedded_parts) = (String::new(), String::new());
        let mut early_parts = config.early_parts.clone();
        if self.profile == Profile::Quick {
            early_parts.clear();
        }
        for (part, early) in &early_parts {
            ensure!(
                assets[first]["parts"].get(part).is_some(),
                "{} lists the early part {part:?}, but {first} has no such part",
                component.alias
            );
            if *early == Early::Embedded {
                imports += &format!("import part_{part} from '{TO_ROOT}/{folder}/part-{part}.js';");
                embedded_parts += &format!("{part}: part_{part},");
            }
        }
        let mut build = json!({
            "moduleId": component.module_id(self.version)?,
            "dependencies": component.libraries.iter().map(|library| library.name()).collect::<Vec<_>>(),
            "alias": component.alias,
            "first": first,
            "assets": assets,
            "earlyParts": early_parts,
            "notices": words::notices(),
        });
        if component.is_web_part() {
            build["pane"] = words::property_pane();
        }
        let site = if self.takes_site { SITE_PLACEHOLDER } else { "undefined" };
        let shim = match (component.is_web_part(), component.runs_in_teams()) {
            (true, true) => "teams-app",
            (true, false) => "web-part",
            (false, _) => "copilot-component",
        };
        let entry = format!(
            "import {{ register }} from '{TO_ROOT}/www/shim/{shim}.js';
             import embedded from '{TO_ROOT}/{folder}/packed.js';
             {imports}
             register({{ ...{build}, siteUrl: {site}, embedded, embeddedParts: {{ {embedded_parts} }} }});"
        );
        self.add(&component.alias, &entry)
    }

    /// The assets of the components that were bundled since the last call.
    pub fn take_assets(&mut self) -> BTreeMap<String, Vec<u8>> {
        std::mem::take(&mut self.assets)
    }

    fn module_assets(&mut self, name: &str, is_embedded: bool) -> Result<Value> {
        let folder = module::folder(self.profile, name);
        let delivery = |file: &str| {
            format!(
                "import packed from '{TO_ROOT}/{folder}/{file}.js';
                 document.currentScript.delivery = packed;"
            )
        };
        let mut assets = json!({ "parts": {}, "translations": {} });
        if !is_embedded {
            assets["packed"] = self.add(name, &delivery("packed"))?.into();
        }
        for part in module::parts(self.profile, name)?.keys() {
            let file = format!("part-{part}");
            assets["parts"][part] = self.add(&format!("{name}-{file}"), &delivery(&file))?.into();
        }
        for (language, translation) in words::translations(&module::compiled(self.profile, name)?)?
        {
            let entry = format!("document.currentScript.delivery = {translation};");
            let file = self.add(&format!("{name}-language-{language}"), &entry)?;
            assets["translations"][language] = file.into();
        }
        if self.profile == Profile::Release {
            let entry = format!(
                "import {{ withoutWasm }} from '{TO_ROOT}/www/shim/fallback.js';
                 import glue from '{TO_ROOT}/{folder}/glue.js';
                 import translated from '{TO_ROOT}/{folder}/translated.js';
                 document.currentScript.delivery = withoutWasm(glue, translated);"
            );
            assets["fallback"] = self.add(&format!("{name}-fallback"), &entry)?.into();
        }
        Ok(assets)
    }

    fn add(&mut self, stem: &str, entry: &str) -> Result<String> {
        if let Some((name, code)) = self.built.get(stem) {
            self.assets.insert(name.clone(), code.clone());
            return Ok(name.clone());
        }
        let path = format!("{}/{stem}.js", module::folder(self.profile, "entries"));
        shell::write(&path, entry)?;
        let mut esbuild = self.node.tool("esbuild")?;
        esbuild.args([&path, "--bundle", "--format=iife", SYNTAX, "--log-level=error"]);
        if self.profile == Profile::Release {
            // Only wasm-bindgen's glue warns, about ways of loading that the shim never uses.
            esbuild.args(["--minify", "--pure:console.warn"]);
        }
        let code = esbuild.text()?;
        ensure!(
            code.matches(SITE_PLACEHOLDER).count() == entry.matches(SITE_PLACEHOLDER).count(),
            "esbuild has dropped or copied {SITE_PLACEHOLDER} in {path}, so stamping would go wrong"
        );
        let code = code.replace(SITE_PLACEHOLDER, EMPTY_SITE_SLOT);
        let name = asset_name(stem, &code);
        self.assets.insert(name.clone(), code.clone().into_bytes());
        self.built.insert(stem.to_owned(), (name.clone(), code.into_bytes()));
        Ok(name)
    }
}

/// The way back from the folder of the entry files.
const TO_ROOT: &str = "../../../..";
