// The entry point of a fallback asset: a module that wasm2js has translated, for a frame that
// forbids wasm. The glue takes `WebAssembly` as a parameter, so this stands in for it.

/** @import { CompiledModule, Engine, Glue } from './types.js' */
/** @typedef {Record<string, unknown>} Namespace */
/** @typedef {Record<string, Namespace>} Imports */
/** @typedef {(imports: Imports) => Namespace & { memory: { buffer: ArrayBuffer } }} Translated */

/**
 * @param {Glue} glue
 * @param {Translated} translated Makes an instance's exports.
 * @returns {CompiledModule}
 */
export function withoutWasm(glue, translated) {
  class Module {}

  class Instance {
    /** @param {Imports} imports */
    constructor(imports) {
      this.exports = link(translated, imports);
    }
  }

  /** @type {(module: Module, imports: Imports) => Promise<Instance>} */
  const instantiate = async (_module, imports) => new Instance(imports);
  const engine = /** @type {Engine} */ (/** @type {unknown} */ ({ Module, Instance, instantiate }));
  return { glue, engine, module: new Module() };
}

/**
 * When real wasm memory grows, its old buffer is detached, and that is how the glue learns to drop
 * its views of it. wasm2js only replaces the buffer. So the old one is detached here, wherever
 * control passes from the module to the glue: on entering an import, and on leaving an export.
 * @param {Translated} translated
 * @param {Imports} imports
 */
function link(translated, imports) {
  function detachOutgrownBuffer() {
    if (buffer === exports.memory.buffer) return;
    structuredClone(buffer, { transfer: [buffer] });
    buffer = exports.memory.buffer;
  }

  /** @param {Namespace} namespace */
  const watched = (namespace) =>
    mapValues(namespace, (member) => {
      if (typeof member !== 'function') return member;
      return (/** @type {unknown[]} */ ...args) => {
        detachOutgrownBuffer();
        try {
          return member(...args);
        } finally {
          detachOutgrownBuffer();
        }
      };
    });

  const exports = translated(mapValues(imports, watched));
  let { buffer } = exports.memory;
  return watched(exports);
}

/**
 * @template From, To
 * @param {Record<string, From>} record
 * @param {(value: From) => To} change
 */
function mapValues(record, change) {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value)]));
}
