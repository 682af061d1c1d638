// Loads a component's class by its manifest, as SharePoint's AMD loader does.

import { standIn } from './libraries.js';
import { culture, page } from './page-link.js';

/** @import { ScriptResource } from '../protocol.js' */
/** @typedef {{ dependencies: string[], factory: unknown }} Definition */

const { loaderConfig } = page.manifest;

/** @type {Map<string, Promise<unknown>>} */
const modules = new Map();

/** @returns {Promise<new () => object>} */
export async function loadComponentClass() {
  const entry = /** @type {{ default?: unknown } | undefined} */ (await load(loaderConfig.entryModuleId, []));
  if (typeof entry?.default !== 'function') throw new Error('The bundle’s default export is not a class.');
  return /** @type {new () => object} */ (entry.default);
}

/**
 * @param {string} key
 * @param {string[]} dependents
 */
function load(key, dependents) {
  if (dependents.includes(key)) throw new Error(`The module ${key} depends on itself.`);
  const module = modules.get(key) ?? evaluate(key, [...dependents, key]);
  modules.set(key, module);
  return module;
}

/**
 * @param {string} key
 * @param {string[]} chain
 * @returns {Promise<unknown>}
 */
async function evaluate(key, chain) {
  const resource = loaderConfig.scriptResources[key];
  if (!resource) throw new Error(`The bundle depends on ${key}, which is not among its manifest’s scriptResources.`);
  const library = resource.type === 'component' && standIn(key);
  if (library) return library;

  // A module's name is ignored: Microsoft's toolchain can give several bundles the same one.
  const { dependencies, factory } = await run(await locate(key, resource));
  const exports = {};
  const loads = dependencies.map((other) => (other === 'exports' ? exports : load(other, chain)));
  // Once all have settled, the failure that is reported is the first in the list, not the quickest.
  await Promise.allSettled(loads);
  const values = await Promise.all(loads);
  return (typeof factory === 'function' ? factory(...values) : factory) ?? exports;
}

/**
 * @param {string} key
 * @param {ScriptResource} resource
 */
async function locate(key, resource) {
  if (resource.type === 'component') {
    const url = `/workbench/libraries/${encodeURIComponent(key)}`;
    const response = await fetch(url);
    if (response.ok) return url;
    throw new Error(`The workbench lacks the library ${key} ${resource.version}. ${await response.text()}`);
  }
  const isCulture = (/** @type {string} */ name) => name.toLowerCase() === culture.toString().toLowerCase();
  const path =
    resource.type === 'path'
      ? resource.path
      : (Object.entries(resource.paths ?? {}).find(([name]) => isCulture(name))?.[1] ?? resource.defaultPath);
  return new URL(typeof path === 'string' ? path : path.path, `${loaderConfig.internalModuleBaseUrls[0]}/`).href;
}

/** The scripts that are loading, with what each has defined. @type {Map<unknown, Definition | undefined>} */
const loading = new Map();

/** @param {unknown[]} args */
function define(...args) {
  if (!loading.has(document.currentScript)) throw new Error('A script that the host did not load called define.');
  loading.set(document.currentScript, {
    dependencies: args.find((arg) => Array.isArray(arg)) ?? [],
    factory: args.at(-1),
  });
}
define.amd = {};

/**
 * Runs a script and returns the module that it defines. `define` is global only meanwhile.
 * @param {string} src
 */
async function run(src) {
  const script = Object.assign(document.createElement('script'), { src });
  loading.set(script, undefined);
  Reflect.set(window, 'define', define);
  try {
    await new Promise((resolve, reject) => {
      script.onload = resolve;
      script.onerror = () => reject(new Error(`The script ${src} could not be loaded.`));
      document.head.append(script);
    });
    const definition = loading.get(script);
    if (!definition) throw new Error(`The script ${src} defines no AMD module.`);
    return definition;
  } finally {
    loading.delete(script);
    if (loading.size === 0) Reflect.deleteProperty(window, 'define');
  }
}
