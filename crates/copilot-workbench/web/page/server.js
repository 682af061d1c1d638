// What the page asks of the workbench's server.

/** @import { Account, Fields, Manifest } from '../protocol.js' */
/** @typedef {{ prompt: string, tool: string, arguments: Fields, quotes: Record<string, number> }} Example */
/** @typedef {{ package: number, name: string, starters: string[], tools: string[] }} Agent */
/** @typedef {{ text: string, calls: { tool: string, arguments: Fields }[], problems: string[] }} Reply */

/**
 * @typedef {object} Catalog
 * @property {string} tenantId
 * @property {string} revision
 * @property {Manifest[]} manifests
 * @property {Example[]} examples
 * @property {string | null} model Its name, which is all that the page knows of it.
 * @property {Agent[]} agents
 */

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

/**
 * @param {Account} user
 * @returns {Promise<string | undefined>} Why the tenant will refuse them.
 */
export async function signInProblem(user) {
  if (accounts.includes(user)) return undefined;
  if (await (await ask(`/_tenant/signs-in/${encodeURIComponent(user.login)}`)).json()) return undefined;
  const roles = accounts.map(({ role }) => role).join(', ');
  return `The tenant has no user “${user.login}” who can sign in, so it will refuse every request. Use a login, or one of: ${roles}.`;
}

/**
 * @param {number} owner The package whose agent is spoken to.
 * @param {object} dialogue
 * @param {AbortSignal} signal
 * @returns {Promise<Reply>}
 */
export async function askModel(owner, dialogue, signal) {
  const body = JSON.stringify(dialogue);
  const options = { method: 'POST', headers: { 'Content-Type': 'application/json' }, body, signal };
  const response = await fetch(`/workbench/chat/${owner}`, options).catch((cause) => {
    throw new Error('The workbench has stopped, so the model was not asked.', { cause });
  });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

/** @returns {Promise<boolean>} Whether a package or the model had changed. */
export async function refreshCatalog() {
  if ((await (await ask('/workbench/revision')).json()) === catalog.revision) return false;
  catalog = await fetchCatalog();
  return true;
}

/** @returns {Promise<string[]>} What the package check finds. */
export const fetchFindings = async () => (await ask('/workbench/findings')).json();

export const allTools = () => catalog.manifests.flatMap((manifest) => manifest.tools ?? []);

/** @param {string} name */
export const manifestOfTool = (name) =>
  catalog.manifests.find(({ tools }) => tools?.some((tool) => tool.name === name));

/** @param {string} name */
export const agentOfTool = (name) => catalog.agents.find(({ tools }) => tools.includes(name));

/**
 * The tools of the package that holds this one.
 * @param {string} name
 */
export const toolsBeside = (name) => allTools().filter((tool) => agentOfTool(name)?.tools.includes(tool.name));

/** @param {string} prefix */
const hostedBy = (prefix) =>
  catalog.manifests.filter(
    ({ componentType, supportedHosts = ['SharePointWebPart'] }) =>
      componentType === 'WebPart' && supportedHosts.some((host) => host.startsWith(prefix)),
  );

export const webParts = () => hostedBy('SharePoint');

export const teamsParts = () => hostedBy('Teams');
