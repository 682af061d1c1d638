// The parts of a split module. Each is fetched and compiled once, and linked into each instance that asks.
import { download, once, unpack } from './assets.js';

/** @import { PackedPart, PartLoader } from './types.js' */

export class Parts {
  #files;
  #compiled;

  /**
   * @param {Record<string, string>} files The asset of each part.
   * @param {Record<string, PackedPart>} embedded
   */
  constructor(files, embedded) {
    this.#files = files;
    this.#compiled = once(async (part) =>
      compile(embedded[part] ?? /** @type {PackedPart} */ (await download(files[part]))),
    );
  }

  /** @param {string} part */
  preload(part) {
    if (part in this.#files) void this.#compiled(part);
  }

  /**
   * @param {WebAssembly.ModuleImports} first The exports of an instance of the first part.
   * @returns {PartLoader}
   */
  loaderFor(first) {
    const loaded = new Set();
    const linked = new Map();
    const hasPart = (/** @type {string} */ part) => loaded.has(part) || !(part in this.#files);

    /** @param {string} part */
    const link = async (part) => {
      // `wall_team` lacks the pieces that it shares with `wall`.
      const [parent, child] = part.split('_');
      if (child) await link(parent);
      for (const [piece, module] of await this.#compiled(part)) {
        // Parts share pieces, and linking one a second time would reset its static data.
        if (!linked.has(piece)) linked.set(piece, WebAssembly.instantiate(module, { __wasm_split: first }));
        await linked.get(piece);
      }
      loaded.add(part);
    };
    return { hasPart, loadPart: async (part) => (hasPart(part) ? undefined : link(part).catch(console.error)) };
  }
}

/**
 * @param {PackedPart} packed
 * @returns {Promise<[string, WebAssembly.Module][]>}
 */
async function compile(packed) {
  const bytes = await unpack(packed);
  let end = 0;
  return Promise.all(
    packed.pieces.map(async ([piece, length]) => [piece, await WebAssembly.compile(bytes.subarray(end, (end += length)))]),
  );
}
