// Stand-ins for the framework libraries that a tenant supplies.

import { BaseClientSideWebPart, BaseCopilotComponent, asEs5 } from './base-classes.js';
import { RESPONSE_TYPES } from './graph-client.js';
import { AadHttpClient, HttpClient, SPHttpClient } from './http-clients.js';
import { namingGaps, page } from './page-link.js';

/** @param {new () => object} base */
const chosenKind = (base) => (page.quirks.includes('nativeBase') ? base : asEs5(base));

/** @type {Record<string, object>} */
const LIBRARIES = {
  '@microsoft/sp-copilot-component': {
    BaseCopilotComponent: chosenKind(BaseCopilotComponent),
    createCopilotTextContent: (/** @type {string} */ text) => ({ type: 'text', text }),
  },
  '@microsoft/sp-webpart-base': { BaseClientSideWebPart: chosenKind(BaseClientSideWebPart) },
  '@microsoft/sp-http': { SPHttpClient, HttpClient, AadHttpClient },
  '@microsoft/sp-core-library': {
    DisplayMode: { Read: 1, Edit: 2 },
    Version: { parse: (/** @type {string} */ text) => ({ toString: () => text }) },
  },
  '@microsoft/microsoft-graph-client': { ResponseType: RESPONSE_TYPES },
};

/** @param {string} name */
export function standIn(name) {
  const library = LIBRARIES[name];
  return library && namingGaps(name, { __esModule: true, ...library });
}
