// What the page asks of the workbench's server.

/** @import { Account, Fields, Manifest } from '../protocol.js' */
/** @typedef {{ prompt: string, tool: string, arguments: Fields }} Example */
/** @typedef {{ tenantId: string, revision: string, manifests: Manifest[], examples: Example[], findings: string[] }} Catalog */

/**
 * @param {string} path
 * @param {RequestInit} [options]
 */
export async function ask(path, options) {
  const response = await fetch(path, options);
  if (!response.ok) throw new Error(`${path} answered ${response.status}: ${await response.text()}`);
  return response;
}

/** @returns {Promise<Catalog>} */
async function fetchCatalog() {
  /** @type {Catalog} */
  const fetched = await (await ask('/workbench/catalog')).json();
  for (const { loaderConfig } of fetched.manifests) {
    loaderConfig.internalModuleBaseUrls = loaderConfig.internalModuleBaseUrls.map((path) => location.origin + path);
  }
  return fetched;
}

export let catalog = await fetchCatalog();

/** @type {Account[]} */
export const accounts = (await (await ask('/_tenant/accounts')).json()).filter(
  (/** @type {Account} */ { role }) => role !== 'app',
);

/**
 * @param {string} user An account's role, or anybody's login.
 * @returns {Account}
 */
export function signIn(user) {
  const account = accounts.find(({ role, login, email }) => [role, login, email].includes(user));
  return account ?? { role: user, name: user, login: user, email: user, description: 'Named in the page’s address.' };
}

/** @returns {Promise<boolean>} Whether a package had changed on disk. */
export async function refreshCatalog() {
  if ((await (await ask('/workbench/revision')).json()) === catalog.revision) return false;
  catalog = await fetchCatalog();
  return true;
}

export const allTools = () => catalog.manifests.flatMap((manifest) => manifest.tools ?? []);

/** @param {string} name */
export const manifestOfTool = (name) =>
  catalog.manifests.find(({ tools }) => tools?.some((tool) => tool.name === name));

/**
 * The tools of the package that holds this one. A package's components share the address of their assets.
 * @param {string} name
 */
export function toolsBeside(name) {
  const assets = (/** @type {Manifest | undefined} */ manifest) => manifest?.loaderConfig.internalModuleBaseUrls[0];
  return catalog.manifests.flatMap((other) =>
    assets(other) === assets(manifestOfTool(name)) ? (other.tools ?? []) : [],
  );
}

/** @param {string} prefix */
const hostedBy = (prefix) =>
  catalog.manifests.filter(
    ({ componentType, supportedHosts = ['SharePointWebPart'] }) =>
      componentType === 'WebPart' && supportedHosts.some((host) => host.startsWith(prefix)),
  );

export const webParts = () => hostedBy('SharePoint');

export const teamsParts = () => hostedBy('Teams');
