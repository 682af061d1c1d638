// Fetches and unpacks what lies beside the bundle.

import { rejoinOperands } from './operands.js';

/** @import { Delivery, Packed } from './types.js' */

// `currentScript` is set only while the bundle is first evaluated.
const bundle = /** @type {HTMLScriptElement} */ (document.currentScript);

export const bundleUrl = bundle?.src ?? '';

/** @param {Packed} packed */
export async function unpack({ wasm, layout }) {
  const text = atob(wasm);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index += 1) bytes[index] = text.charCodeAt(index);
  const unpacked = new Response(bytes).body?.pipeThrough(new DecompressionStream('gzip'));
  return rejoinOperands(new Uint8Array(await new Response(unpacked).arrayBuffer()), layout);
}

/**
 * Runs an asset. A script element needs no CORS, and the asset hands what it holds to that
 * element, so it touches no global and the host's AMD loader never sees it.
 * @param {string} file
 * @returns {Promise<Delivery>}
 */
export function download(file) {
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
 * Has `obtain` run once for each name. Forgetting a failure is what lets the user try again.
 * @template T
 * @param {(name: string) => Promise<T>} obtain
 * @returns {(name: string) => Promise<T>}
 */
export function once(obtain) {
  /** @type {Map<string, Promise<T>>} */
  const cache = new Map();
  return (name) => {
    let pending = cache.get(name);
    if (!pending) {
      pending = obtain(name);
      cache.set(name, pending);
      pending.catch(() => cache.delete(name));
    }
    return pending;
  };
}
