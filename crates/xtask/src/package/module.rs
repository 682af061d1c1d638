//! Builds a wasm module, and leaves it in its folder as ES modules for the bundler: `glue.js`,
//! `packed.js` and, in a release, `translated.js`. A split module also leaves `part-NAME.js` for
//! each part in `parts.json`.

use std::collections::BTreeSet;

use std::path::PathBuf;
use std::process::Command;
use std::{env, panic, thread};

use anyhow::{Context, Result};

use super::profile::Profile;
use super::split::{self, FIRST, Parts};
use super::{function_order, import_names, packing, sections};
use crate::setup::{TARGET, WasmTools};
use crate::shell::{self, Run, announce, root};

/// The wasm of a release, in its module's folder. A split module's has all its pieces.
const WHOLE: &str = "whole.wasm";
const PARTS: &str = "parts.json";
/// What Rust's output uses beyond binaryen's defaults. Every supported browser has both.
const FEATURES: [&str; 2] = ["--enable-bulk-memory", "--enable-nontrapping-float-to-int"];

/// The module's folder, relative to the checkout.
pub fn folder(profile: Profile, name: &str) -> String {
    format!("target/modules/{}/{name}", profile_folder(profile))
}

/// A module that is whole has none.
pub fn parts(profile: Profile, name: &str) -> Result<Parts> {
    shell::read_json(format!("{}/{PARTS}", folder(profile, name)))
}

/// The wasm as cargo left it, with all its parts.
pub fn compiled(profile: Profile, name: &str) -> Result<Vec<u8>> {
    let artifact = format!("{TARGET}/{}/{}.wasm", profile_folder(profile), name.replace('-', "_"));
    shell::read(WasmTools::target_dir().join(artifact))
}

fn profile_folder(profile: Profile) -> &'static str {
    match profile {
        Profile::Quick => "debug",
        Profile::Release => "wasm",
    }
}

/// In a release, those of `names` that are in `split` are cut into parts.
pub fn build_all(
    tools: &WasmTools,
    profile: Profile,
    names: &BTreeSet<&str>,
    split: &[String],
) -> Result<()> {
    let is_split = |name| profile == Profile::Release && split.iter().any(|other| other == name);
    let modules: Vec<_> = names
        .iter()
        .map(|name| Module { tools, profile, name, is_split: is_split(name) })
        .collect();
    // One at a time, as Trunk will ask for them: building them together could unify their features.
    modules.iter().try_for_each(Module::compile)?;
    side_by_side(&modules, Module::prepare_if_changed)
}

fn side_by_side<T: Send>(
    items: impl IntoIterator<Item = T>,
    work: impl Fn(T) -> Result<()> + Sync,
) -> Result<()> {
    thread::scope(|scope| {
        let jobs: Vec<_> = items.into_iter().map(|item| scope.spawn(|| work(item))).collect();
        jobs.into_iter()
            .try_for_each(|job| job.join().unwrap_or_else(|cause| panic::resume_unwind(cause)))
    })
}

struct Module<'a> {
    is_split: bool,
    tools: &'a WasmTools,
    profile: Profile,
    name: &'a str,
}

impl Module<'_> {
    fn compile(&self) -> Result<()> {
        let mut cargo = self.tools.cargo(if self.is_split { "rustc" } else { "build" })?;
        cargo.args(["--package", self.name]);
        if self.profile == Profile::Release {
            self.set_release_flags(cargo.args(["--profile", "wasm"]))?;
        }
        if self.is_split {
            // The splitter finds what uses what in the relocations, which need the symbols.
            cargo.args(["--features", "split", "--", "-Cstrip=none", "-Clink-arg=--emit-relocs"]);
        }
        cargo.run()
    }

    /// Panic messages name source files. Without this they would carry the builder's folders
    /// into the package, and no two machines would give the same bytes.
    fn set_release_flags(&self, command: &mut Command) -> Result<()> {
        let cargo_home = env::var_os("CARGO_HOME")
            .map(PathBuf::from)
            .or_else(|| Some(env::home_dir()?.join(".cargo")));
        let folders = [
            root().to_owned(),
            cargo_home
                .context("cannot find cargo's folder. Set CARGO_HOME")?
                .join("registry")
                .join("src"),
            self.tools.sysroot()?.join("lib").join("rustlib").join("src"),
        ];
        // With reference types wasm-bindgen makes a second table, which wasm2js cannot translate.
        // Turning them off works only in a stripped module, so other builds leave them on.
        let mut flags = vec!["-Ctarget-feature=-reference-types".to_owned()];
        flags.extend(folders.map(|folder| format!("--remap-path-prefix={}=", folder.display())));
        command.env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f"));
        Ok(())
    }

    fn prepare_if_changed(&self) -> Result<()> {
        let wasm = compiled(self.profile, self.name)?;
        let recipe = [
            include_str!("module.rs"),
            include_str!("function_order.rs"),
            include_str!("import_names.rs"),
            include_str!("operands.rs"),
            include_str!("packing.rs"),
            include_str!("sections.rs"),
            include_str!("split.rs"),
        ];
        let recipe = recipe.concat().into_bytes();
        let stamp = shell::digest([
            &wasm,
            &shell::read(self.page())?,
            &shell::read("Trunk.toml")?,
            &recipe,
        ]);
        if shell::read_text(self.file("stamp")).is_ok_and(|old| old == stamp) {
            return Ok(());
        }
        announce(format!("Preparing the module {}", self.name));
        shell::write(self.file("stamp"), "")?;
        let parts = match self.is_split {
            true => self.prepare_split(&wasm)?,
            false => self.prepare_whole().map(|()| Parts::new())?,
        };
        shell::write(self.file(PARTS), serde_json::to_string_pretty(&parts)?)?;
        if self.profile == Profile::Release {
            self.translate()?;
        }
        shell::write(self.file("stamp"), stamp)
    }

    fn prepare_whole(&self) -> Result<()> {
        self.run_trunk()?;
        let mut glue = shell::read_text(self.trunk_output(".js"))?;
        let mut wasm = shell::read(self.trunk_output("_bg.wasm"))?;
        if self.profile == Profile::Release {
            wasm = import_names::shorten(&sections::without_split_marker(&wasm)?, &mut glue)?;
            wasm = self.order_functions(&wasm, &self.file(WHOLE))?;
        }
        self.pack(&glue, &wasm)
    }

    /// Trunk has no step between cargo and wasm-bindgen, so this does its work for each piece.
    fn prepare_split(&self, wasm: &[u8]) -> Result<Parts> {
        let parts = split::split(wasm, &self.file("pieces"))?;
        let later: BTreeSet<_> = parts.values().flatten().map(String::as_str).collect();
        side_by_side(later.iter().copied().chain([FIRST]), |piece| {
            let wasm =
                sections::stripped(&shell::read(self.file(&format!("pieces/{piece}.wasm")))?)?;
            if piece != FIRST {
                return self.optimise(&wasm, &self.optimised(piece)).map(drop);
            }
            let (mut glue, wasm) = self.bind(&wasm)?;
            let wasm = import_names::shorten(&sections::without_null_elements(&wasm)?, &mut glue)?;
            self.pack(&glue, &self.optimise(&wasm, &self.optimised(FIRST))?)
        })?;
        side_by_side(&parts, |(part, pieces)| self.pack_part(part, pieces))?;

        // wasm2js can't link modules, so it gets the pieces joined again.
        let mut merge = self.tools.command("wasm-merge")?;
        merge.args([&self.optimised(FIRST), "__wasm_split"]);
        for piece in later {
            merge.args([&self.optimised(piece), piece]);
        }
        // It would validate each step, though the imports are resolved only in the last.
        merge.args(["--no-validation", "--output", &self.file(WHOLE)]).args(FEATURES).run()?;
        Ok(parts)
    }

    /// Gives the glue and its wasm, which still exports what the parts import.
    fn bind(&self, wasm: &[u8]) -> Result<(String, Vec<u8>)> {
        let input = self.file(&format!("bound/{}.wasm", self.name));
        shell::write(&input, wasm)?;
        let mut bindgen = self.tools.command("wasm-bindgen")?;
        bindgen.args(["--target", "no-modules", "--no-typescript", "--keep-lld-exports"]);
        bindgen.args(["--out-dir", &self.file("bound"), &input]).run()?;
        let output = |suffix| self.file(&format!("bound/{}{suffix}", self.name));
        Ok((shell::read_text(output(".js"))?, shell::read(output("_bg.wasm"))?))
    }

    /// Runs wasm-opt as the module's page has Trunk do, and orders the functions.
    fn optimise(&self, wasm: &[u8], path: &str) -> Result<Vec<u8>> {
        let page = shell::read_text(self.page())?;
        let options = page
            .split_once("data-wasm-opt-params=\"")
            .and_then(|(_, rest)| rest.split('"').next())
            .with_context(|| format!("{} has no data-wasm-opt-params", self.page()))?;
        shell::write(path, wasm)?;
        let mut wasm_opt = self.tools.command("wasm-opt")?;
        wasm_opt.args([path, "--output", path, "-Oz"]).args(options.split_whitespace()).run()?;
        self.order_functions(&shell::read(path)?, path)
    }

    /// wasm-bindgen and, in a release, wasm-opt.
    fn run_trunk(&self) -> Result<()> {
        let mut trunk = self.tools.command("trunk")?;
        trunk.args(["build", "--log", "warn", "--skip-version-check", "--dist"]);
        trunk.arg(root().join(self.file("trunk"))).arg(root().join(self.page()));
        // Trunk's own call of cargo finds nothing to do. Trunk also refuses the usual NO_COLOR=1.
        trunk.env("CARGO_TERM_QUIET", "true").env_remove("NO_COLOR");
        if self.profile == Profile::Release {
            self.set_release_flags(trunk.args(["--release", "--cargo-profile", "wasm"]))?;
        }
        trunk.run()
    }

    /// Also leaves the result at `path`.
    fn order_functions(&self, wasm: &[u8], path: &str) -> Result<Vec<u8>> {
        shell::write(path, function_order::named_in_order(wasm)?)?;
        let mut wasm_opt = self.tools.command("wasm-opt")?;
        wasm_opt
            .args([path, "--output", path, "--reorder-functions-by-name"])
            // Without a level, wasm-opt writes back the blocks and locals that -Oz had left out.
            .args(["--optimize-level=2", "--shrink-level=2"])
            .args(FEATURES)
            .run()?;
        shell::read(path)
    }

    fn pack(&self, glue: &str, wasm: &[u8]) -> Result<()> {
        let glue =
            format!("export default (WebAssembly) => {{\n{glue}\nreturn wasm_bindgen;\n}};\n");
        shell::write(self.file("glue.js"), glue)?;

        shell::write(self.file("packed.js"), packing::module(self.profile, wasm)?)
    }

    fn pack_part(&self, part: &str, pieces: &[String]) -> Result<()> {
        let pieces = pieces
            .iter()
            .map(|piece| Ok((piece, shell::read(self.optimised(piece))?)))
            .collect::<Result<Vec<_>>>()?;
        shell::write(self.file(&format!("part-{part}.js")), packing::part(self.profile, &pieces)?)
    }

    /// The same module as JavaScript, for a frame that forbids wasm.
    fn translate(&self) -> Result<()> {
        let mut wasm2js = self.tools.command("wasm2js")?;
        wasm2js.arg(self.file(WHOLE)).args([
            "--emscripten",
            "-Oz",
            "--output",
            &self.file("wasm2js.js"),
        ]);
        wasm2js.args(FEATURES).run()?;
        let code = shell::read_text(self.file("wasm2js.js"))?;
        shell::write(self.file("translated.js"), format!("{code}\nexport default instantiate;\n"))
    }

    fn page(&self) -> String {
        format!("www/{}.html", self.name)
    }

    fn file(&self, name: &str) -> String {
        format!("{}/{name}", folder(self.profile, self.name))
    }

    fn optimised(&self, piece: &str) -> String {
        self.file(&format!("pieces/optimised/{piece}.wasm"))
    }

    fn trunk_output(&self, suffix: &str) -> String {
        self.file(&format!("trunk/{}{suffix}", self.name))
    }
}
