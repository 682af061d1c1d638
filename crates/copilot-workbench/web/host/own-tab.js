// Stands in for the workbench page when the SharePoint page is opened in a tab by itself, as a link opens it.

import { catalog, signIn, webParts } from '../page/server.js';

/** @import { PageLink } from '../protocol.js' */

/** @returns {PageLink} */
export function linkForOwnTab() {
  const address = new URL(location.href).searchParams;
  const manifest = webParts().find(({ id }) => id === address.get('componentId')) ?? webParts()[0];
  if (!manifest) throw new Error((document.body.textContent = 'No package has a web part.'));
  const prefersDark = matchMedia('(prefers-color-scheme: dark)').matches;
  const isDark = address.has('theme') ? address.get('theme') === 'dark' : prefersDark;
  return {
    manifest,
    tenantId: catalog.tenantId,
    user: signIn(address.get('user') ?? 'staff'),
    quirks: [],
    properties: propertiesIn(address),
    theme: () => (isDark ? 'dark' : 'light'),
    hostContext: () => ({}),
    listen() {},
    log: (kind, text) => console[kind === 'error' ? 'error' : 'debug'](`${kind}: ${text}`),
    request: async (name, args) => console.info(name, ...args),
    measured() {},
    started: () => (document.documentElement.dataset['started'] = ''),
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
