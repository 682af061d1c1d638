// The entry point of a fallback asset: a module that wasm2js has translated, for a frame that
// forbids wasm. The glue takes `WebAssembly` as a parameter, so this stands in for it.

/** @import { CompiledModule, Engine, Glue } from './types.js' */

/**
 * @param {Glue} glue
 * @param {(imports: object) => object} translated Makes an instance's exports.
 * @returns {CompiledModule}
 */
export function withoutWasm(glue, translated) {
  class Module {}

  class Instance {
    /** @param {object} imports */
    constructor(imports) {
      this.exports = translated(imports);
    }
  }

  /** @type {(module: Module, imports: object) => Promise<Instance>} */
  const instantiate = async (_module, imports) => new Instance(imports);
  const engine = /** @type {Engine} */ (/** @type {unknown} */ ({ Module, Instance, instantiate }));
  return { glue, engine, module: new Module() };
}
