//! From sources to a checked `.sppkg`.

mod agent_record;
mod bundle;
mod examples;
mod function_order;
mod import_names;
mod module;
mod operands;
mod packing;
mod profile;
mod sections;
mod sources;
mod split;
mod words;

use std::collections::BTreeMap;

use std::collections::BTreeSet;

use anyhow::{Context, Result, bail, ensure};
use sppkg::stamp::{Site, Stamp};
use sppkg::{Package, Severity};

use self::bundle::Bundler;
pub use self::profile::Profile;
use self::sources::{ComponentConfig, Config, Plan};
pub use self::sources::{NAMES, PACKAGES};
use crate::setup::{Node, WasmTools};
use crate::shell::{self, announce};

pub struct Packager {
    pub node: Node,
    pub wasm: WasmTools,
    /// Whether a changed agent may keep its version.
    pub unreleased: bool,
    profile: Profile,
}

impl Packager {
    pub fn set_up(profile: Profile) -> Result<Self> {
        let node = Node::set_up()?;
        let wasm = WasmTools::set_up(&node)?;
        Ok(Self { node, wasm, unreleased: false, profile })
    }

    /// One package's failure does not keep the other from being built.
    pub fn build_all(&self) -> Result<()> {
        let failures: Vec<_> = NAMES.iter().filter_map(|name| self.build(name).err()).collect();
        let messages: Vec<_> = failures.iter().map(|error| format!("{error:#}")).collect();
        ensure!(messages.is_empty(), messages.join("\n"));
        Ok(())
    }

    pub fn build(&self, name: &str) -> Result<()> {
        announce(format!("Packaging {name}"));
        self.try_build(name).with_context(|| name.to_owned())
    }

    fn try_build(&self, name: &str) -> Result<()> {
        let config: Config = shell::read_json(format!("config/{name}.json"))?;
        let site = config.site()?;
        examples::copy_to_workbench(name)?;
        let mut plans = config.plans(name)?;
        if self.profile == Profile::Release {
            agent_record::check(name, &plans[0].solution, self.unreleased)?;
        }

        let components = plans.iter().flat_map(|plan| plan.components);
        let modules: BTreeSet<&str> =
            components.flat_map(|c| &c.modules).map(String::as_str).collect();
        module::build_all(&self.wasm, self.profile, &modules, &config.split_modules)?;

        let version = plans[0].solution.version;
        let mut bundler = Bundler::new(&self.node, self.profile, version, config.takes_site());
        for Plan { solution, components, .. } in &mut plans {
            for (component, settings) in solution.components.iter_mut().zip(*components) {
                component.bundle = bundler.bundle(component, settings)?;
            }
            solution.assets = bundler.take_assets();
        }
        // A bundle over its budget must not keep the next package from being written.
        let outcomes: Vec<_> = plans.iter().map(|plan| self.write(plan, site.clone())).collect();
        outcomes.into_iter().collect()
    }

    fn write(&self, Plan { name, solution, components }: &Plan, site: Option<Site>) -> Result<()> {
        let mut bytes = solution.to_bytes()?;
        if site.is_some() {
            bytes = Stamp { site, ..Stamp::default() }.apply(&Package::from_bytes(&bytes)?)?;
        }
        let package = Package::from_bytes(&bytes)?;
        check(&package)?;
        let path = self.profile.package_path(name);
        shell::write(&path, &bytes)?;
        println!("{} (version {}, {})", path.display(), solution.version, kilobytes(bytes.len()));
        match self.profile {
            Profile::Quick => Ok(()),
            Profile::Release => weigh(&package, components),
        }
    }
}

/// The quick checks of `copilot-workbench check`, on the bytes that would ship. Tests run the rest.
fn check(package: &Package) -> Result<()> {
    let findings = sppkg::check(package);
    for finding in &findings {
        eprintln!("{finding}");
    }
    let sound = findings.iter().all(|finding| finding.severity != Severity::Error);
    ensure!(
        sound,
        "the package would fail in a tenant, so it was not written. Mend the errors above."
    );
    Ok(())
}

/// Prints what each asset costs to download, and holds each card to its budget.
fn weigh(package: &Package, components: &[ComponentConfig]) -> Result<()> {
    let (mut budgets, mut excesses) = (BTreeMap::new(), Vec::new());
    for component in components {
        budgets.insert(component.alias.clone(), component.budget_bytes);
        for (part, budget) in &component.part_budgets {
            budgets.insert(format!("{}-part-{part}", component.modules[0]), *budget);
        }
    }
    for (file, bytes) in package.assets().filter(|(file, _)| file.ends_with(".js")) {
        let size = packing::gzip(bytes, flate2::Compression::default())?.len();
        let budget = file.rsplit_once('_').and_then(|(stem, _hash)| budgets.remove(stem));
        let note =
            budget.map(|budget| format!(" (budget {})", kilobytes(budget))).unwrap_or_default();
        println!("  {:>9} gzipped  {file}{note}", kilobytes(size));
        if let Some(budget) = budget.filter(|budget| size > *budget) {
            excesses.push(format!("{file} is {} bytes over its budget", size - budget));
        }
    }
    ensure!(budgets.is_empty(), "these have a budget, but are not in the package: {budgets:?}");
    if !excesses.is_empty() {
        bail!(
            "{}. Make it smaller, or mark what a card rarely needs as #[lazy].",
            excesses.join("; ")
        );
    }
    Ok(())
}

fn kilobytes(bytes: usize) -> String {
    format!("{:.1} KB", bytes as f64 / 1000.0)
}
