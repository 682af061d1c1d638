// The `context` that Copilot components and web parts have in common.

import { graphClient } from './graph-client.js';
import { AadHttpClient, HttpClient, SPHttpClient, getToken } from './http-clients.js';
import { culture, isRightToLeft, namingGaps, page } from './page-link.js';

const spHttpClient = new SPHttpClient();

/**
 * @param {HTMLElement} domElement
 * @param {{ path: string, title: string }} site The page's own site. The root site's path is empty.
 * @param {object} [members] Those that only this kind of component has.
 */
export function createContext(domElement, site, members) {
  return namingGaps('context', {
    domElement,
    instanceId: crypto.randomUUID(),
    manifest: page.manifest,
    isServedFromLocalhost: false,
    pageContext: pageContext(site),
    spHttpClient,
    httpClient: new HttpClient(),
    aadHttpClientFactory: { getClient: async (/** @type {string} */ resource) => new AadHttpClient(resource) },
    aadTokenProviderFactory: { getTokenProvider: async () => ({ getToken }) },
    msGraphClientFactory: {
      async getClient(/** @type {unknown} */ version) {
        if (version !== '3') throw new Error("Pass '3' to msGraphClientFactory.getClient.");
        return graphClient;
      },
    },
    ...members,
  });
}

/** @param {{ path: string, title: string }} site */
function pageContext({ path, title }) {
  const { name, email, login, role } = page.user;
  const urls = { absoluteUrl: location.origin + path, serverRelativeUrl: path || '/' };
  return namingGaps('pageContext', {
    // The framework's is a Guid, not a string.
    aadInfo: namingGaps('aadInfo', { tenantId: { toString: () => page.tenantId } }),
    site: urls,
    web: { ...urls, title },
    user: {
      displayName: name,
      email,
      loginName: login,
      isExternalGuestUser: role === 'guest',
      isAnonymousGuestUser: false,
    },
    cultureInfo: { currentCultureName: culture.toString(), currentUICultureName: culture.toString(), isRightToLeft },
    legacyPageContext: { msGraphEndpointUrl: location.origin, webAbsoluteUrl: urls.absoluteUrl },
  });
}
