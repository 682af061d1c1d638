// Stands in for the workbench page when the SharePoint page or the Teams app is opened in a tab by itself.

import { catalog, signIn, signInProblem, teamsParts, webParts } from '../page/server.js';
import { TEAMS_PAGE } from '../protocol.js';

/** @import { PageLink } from '../protocol.js' */

/** @returns {PageLink} */
export function linkForOwnTab() {
  const address = new URL(location.href).searchParams;
  const [parts, kind] = location.pathname === TEAMS_PAGE ? [teamsParts(), 'Teams app'] : [webParts(), 'web part'];
  const manifest = parts.find(({ id }) => id === address.get('componentId')) ?? parts[0];
  if (!manifest) throw new Error((document.body.textContent = `No package has a ${kind}.`));
  /** @type {{ name: string, args: unknown[] }[]} */
  const calls = [];
  const prefersDark = matchMedia('(prefers-color-scheme: dark)').matches;
  const isDark = address.has('theme') ? address.get('theme') === 'dark' : prefersDark;
  const user = signIn(address.get('user') ?? 'staff');
  void signInProblem(user).then((problem) => problem && console.warn(problem));
  return {
    manifest,
    tenantId: catalog.tenantId,
    user,
    quirks: [],
    properties: propertiesIn(address),
    theme: () => (isDark ? 'dark' : 'light'),
    hostContext: () => ({}),
    listen() {},
    log: (kind, text) => console[kind === 'error' ? 'error' : kind === 'warning' ? 'warn' : 'debug'](`${kind}: ${text}`),
    async request(name, args) {
      calls.push({ name, args });
      console.info(name, ...args);
    },
    measured() {},
    stalled() {},
    started(controls) {
      // For scripts that drive the tab, such as end-to-end tests.
      Reflect.set(window, 'standIn', { ...controls, calls });
      document.documentElement.dataset['started'] = '';
    },
    failed: (reason) => (document.body.textContent = reason),
  };
}

/**
 * @param {URLSearchParams} address
 * @returns {import('../protocol.js').Fields}
 */
function propertiesIn(address) {
  try {
    const properties = JSON.parse(address.get('properties') ?? '{}');
    if (properties?.constructor === Object) return properties;
  } catch {
    // Reported below, like JSON of another shape.
  }
  throw new Error((document.body.textContent = 'In the address, properties must be a JSON object.'));
}
