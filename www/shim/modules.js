// Turns a module's name into a fresh instance of it. Each module is fetched and compiled once.
import { download, once, unpack } from './assets.js';
import { engine, isSupported } from './browser.js';
import { languageOf, requestTranslation } from './language.js';
import { Parts } from './parts.js';

/** @import { Build, CompiledModule, Early, Load, PackedModule } from './types.js' */

/**
 * @param {PackedModule} packed
 * @returns {Promise<CompiledModule>}
 */
async function compile(packed) {
  return { glue: packed.glue, engine: WebAssembly, module: await WebAssembly.compile(await unpack(packed)) };
}

/**
 * Starts on the first module at once, while the host is still loading its own libraries.
 * @param {Build} build
 * @returns {Load}
 */
export function createLoader(build) {
  const form = engine === 'wasm' ? 'packed' : 'fallback';

  const compiled = once(async (name) => {
    if (name === build.first && form === 'packed') return compile(build.embedded);
    const file = build.assets[name]?.[form];
    if (!file) throw new Error(`This package has no ${form} asset for ${name}.`);
    const delivery = /** @type {PackedModule | CompiledModule} */ (await download(file));
    return 'wasm' in delivery ? compile(delivery) : delivery;
  });

  // A fallback is whole.
  const parts = Object.fromEntries(
    Object.entries(build.assets).map(([name, assets]) => [
      name,
      new Parts(form === 'packed' ? assets.parts : {}, name === build.first ? build.embeddedParts : {}),
    ]),
  );

  /** @param {Early} kind */
  function preload(kind) {
    for (const [part, early] of Object.entries(build.earlyParts)) {
      if (early === kind) parts[build.first].preload(part);
    }
  }

  if (isSupported) {
    preload('preloaded');
    void compiled(build.first);
    preload('embedded');
  }

  // An instance for each mount keeps one card's panic from harming another.
  return async (name, instance) => {
    const files = build.assets[name]?.translations ?? {};
    const translation = requestTranslation(files[languageOf(instance, files)]);
    if (instance.hostContext?.displayMode === 'fullscreen') preload('preloadedInFullscreen');
    const { glue, engine, module } = await compiled(name);
    const exports = glue(engine);
    const loader = parts[name].loaderFor(await exports({ module_or_path: module }));
    // So that their views need no skeleton.
    if (name === build.first) await Promise.all(Object.keys(build.embeddedParts).map(loader.loadPart));
    return { mount: exports.mount, parts: loader, translation: await translation() };
  };
}
