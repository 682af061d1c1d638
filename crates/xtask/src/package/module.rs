//! Builds a wasm module, and leaves it in its folder as ES modules for the bundler: `glue.js`,
//! `packed.js` and, in a release, `translated.js`.

use std::collections::BTreeSet;
use std::io::Write;
use std::path::PathBuf;
use std::process::Command;
use std::{env, panic, thread};

use anyhow::{Context, Result};
use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::write::GzEncoder;

use super::profile::Profile;
use super::{function_order, import_names};
use crate::setup::{TARGET, WasmTools};
use crate::shell::{self, Run, announce, root};

/// The wasm of a release, in its module's folder.
const SHIPPED: &str = "shipped.wasm";
/// What Rust's output uses beyond binaryen's defaults. Every supported browser has both.
const FEATURES: [&str; 2] = ["--enable-bulk-memory", "--enable-nontrapping-float-to-int"];

/// The module's folder, relative to the checkout.
pub fn folder(profile: Profile, name: &str) -> String {
    format!("target/modules/{}/{name}", profile_folder(profile))
}

fn profile_folder(profile: Profile) -> &'static str {
    match profile {
        Profile::Quick => "debug",
        Profile::Release => "wasm",
    }
}

pub fn build_all(tools: &WasmTools, profile: Profile, names: &BTreeSet<&str>) -> Result<()> {
    let modules: Vec<_> = names.iter().map(|name| Module { tools, profile, name }).collect();
    // One at a time, as Trunk will ask for them: building them together could unify their features.
    modules.iter().try_for_each(Module::compile)?;
    thread::scope(|scope| {
        let jobs: Vec<_> =
            modules.iter().map(|module| scope.spawn(|| module.prepare_if_changed())).collect();
        jobs.into_iter()
            .try_for_each(|job| job.join().unwrap_or_else(|cause| panic::resume_unwind(cause)))
    })
}

struct Module<'a> {
    tools: &'a WasmTools,
    profile: Profile,
    name: &'a str,
}

impl Module<'_> {
    fn compile(&self) -> Result<()> {
        let mut cargo = self.tools.cargo("build")?;
        cargo.args(["--package", self.name]);
        if self.profile == Profile::Release {
            self.set_release_flags(cargo.args(["--profile", "wasm"]))?;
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
        let artifact = format!(
            "{TARGET}/{}/{}.wasm",
            profile_folder(self.profile),
            self.name.replace('-', "_")
        );
        let wasm = shell::read(WasmTools::target_dir().join(artifact))?;
        let recipe = [
            include_str!("module.rs"),
            include_str!("function_order.rs"),
            include_str!("import_names.rs"),
        ];
        let recipe = recipe.concat().into_bytes();
        let stamp =
            shell::digest([wasm, shell::read(self.page())?, shell::read("Trunk.toml")?, recipe]);
        if shell::read_text(self.file("stamp")).is_ok_and(|old| old == stamp) {
            return Ok(());
        }
        announce(format!("Preparing the module {}", self.name));
        shell::write(self.file("stamp"), "")?;
        self.run_trunk()?;
        let glue = shell::read_text(self.trunk_output(".js"))?;
        let wasm = shell::read(self.trunk_output("_bg.wasm"))?;
        match self.profile {
            Profile::Quick => self.pack(&glue, &wasm)?,
            Profile::Release => {
                let glue = self.make_compressible(glue, &wasm)?;
                self.pack(&glue, &shell::read(self.file(SHIPPED))?)?;
                self.translate()?;
            }
        }
        shell::write(self.file("stamp"), stamp)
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

    /// Reorders the functions and shortens the imports' names. Writes [`SHIPPED`], and gives its glue.
    fn make_compressible(&self, mut glue: String, wasm: &[u8]) -> Result<String> {
        let wasm = import_names::shorten(wasm, &mut glue)?;
        shell::write(self.file("named.wasm"), function_order::named_in_order(&wasm)?)?;
        let mut wasm_opt = self.tools.command("wasm-opt")?;
        wasm_opt.args([&self.file("named.wasm"), "--output", &self.file(SHIPPED)]).args(FEATURES);
        wasm_opt.arg("--reorder-functions-by-name").run()?;
        Ok(glue)
    }

    fn pack(&self, glue: &str, wasm: &[u8]) -> Result<()> {
        let glue =
            format!("export default (WebAssembly) => {{\n{glue}\nreturn wasm_bindgen;\n}};\n");
        shell::write(self.file("glue.js"), glue)?;

        let gzipped = match self.profile {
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
        let wasm = BASE64_STANDARD.encode(gzipped);
        shell::write(
            self.file("packed.js"),
            format!("import glue from './glue.js';\nexport default {{ glue, wasm: '{wasm}' }};\n"),
        )
    }

    /// The same module as JavaScript, for a frame that forbids wasm.
    fn translate(&self) -> Result<()> {
        let mut wasm2js = self.tools.command("wasm2js")?;
        wasm2js.arg(self.file(SHIPPED)).args([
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

    fn trunk_output(&self, suffix: &str) -> String {
        self.file(&format!("trunk/{}{suffix}", self.name))
    }
}

pub fn gzip(bytes: &[u8], level: Compression) -> Result<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::new(), level);
    encoder.write_all(bytes)?;
    Ok(encoder.finish()?)
}
