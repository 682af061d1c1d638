// Turns a module's name into a fresh instance of it. Each module is fetched and compiled once.
import { engine, isSupported } from './browser.js';

/** @import { Build, CompiledModule, ModuleExports, PackedModule } from './types.js' */

// `currentScript` is set only while the bundle is first evaluated.
const bundle = /** @type {HTMLScriptElement} */ (document.currentScript);

export const bundleUrl = bundle?.src ?? '';

/** @param {string} base64 */
function decode(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index += 1) bytes[index] = text.charCodeAt(index);
  return bytes;
}

/**
 * @param {PackedModule} packed
 * @returns {Promise<CompiledModule>}
 */
async function compile({ glue, wasm }) {
  const unpacked = new Response(decode(wasm)).body?.pipeThrough(new DecompressionStream('gzip'));
  const response = new Response(unpacked, { headers: { 'Content-Type': 'application/wasm' } });
  return { glue, engine: WebAssembly, module: await WebAssembly.compileStreaming(response) };
}

/**
 * Runs an asset that lies beside the bundle. A script element needs no CORS, and the asset hands
 * its module to that element, so it touches no global and the host's AMD loader never sees it.
 * @param {string} file
 * @returns {Promise<PackedModule | CompiledModule>}
 */
function download(file) {
  return new Promise((resolve, reject) => {
    const script = document.createElement('script');
    script.src = new URL(file, bundleUrl).href;
    script.nonce = bundle.nonce;
    script.onload = script.onerror = () => {
      script.remove();
      if (script.delivery) resolve(script.delivery);
      else reject(new Error(`${script.src} did not load.`));
    };
    document.head.append(script);
  });
}

/**
 * Starts on the first module at once, while the host is still loading its own libraries.
 * @param {Build} build
 * @returns {(name: string) => Promise<ModuleExports>}
 */
export function createLoader(build) {
  const form = engine === 'wasm' ? 'packed' : 'fallback';
  /** @type {Map<string, Promise<CompiledModule>>} */
  const cache = new Map();

  /** @param {string} name */
  async function obtain(name) {
    if (name === build.first && form === 'packed') return compile(build.embedded);
    const file = build.assets[name]?.[form];
    if (!file) throw new Error(`This package has no ${form} asset for ${name}.`);
    const delivery = await download(file);
    return 'wasm' in delivery ? compile(delivery) : delivery;
  }

  /** @param {string} name */
  function compiled(name) {
    let pending = cache.get(name);
    if (!pending) {
      pending = obtain(name);
      cache.set(name, pending);
      // Forgetting a failure is what lets Retry work.
      pending.catch(() => cache.delete(name));
    }
    return pending;
  }

  if (isSupported) void compiled(build.first);

  // An instance for each mount keeps one card's panic from harming another.
  return async (name) => {
    const { glue, engine, module } = await compiled(name);
    const exports = glue(engine);
    await exports({ module_or_path: module });
    return exports;
  };
}
