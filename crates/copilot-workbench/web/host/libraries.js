// Stand-ins for the framework libraries that a tenant supplies.

import { PANE_FIELDS } from '../protocol.js';
import { BaseClientSideWebPart, BaseCopilotComponent, asEs5 } from './base-classes.js';
import { RESPONSE_TYPES } from './graph-client.js';
import { AadHttpClient, HttpClient, SPHttpClient } from './http-clients.js';
import { namingGaps, page } from './page-link.js';

/** @param {new () => object} base */
const chosenKind = (base) => (page.quirks.includes('nativeBase') ? base : asEs5(base));

const PROPERTY_PANE_ID = 'f9e737b7-f0df-4597-ba8c-3060f82380db';

const paneFields = Object.entries(PANE_FIELDS).map(([kind, type]) => [
  `PropertyPane${kind}`,
  (/** @type {string} */ targetProperty, /** @type {object} */ properties) => ({ type, targetProperty, properties }),
]);

/** @param {string} id */
async function loadComponentById(id) {
  if (id !== PROPERTY_PANE_ID) throw new Error(`The workbench lacks the component ${id}.`);
  return standIn('@microsoft/sp-property-pane');
}

/** @type {Record<string, object>} */
const LIBRARIES = {
  '@microsoft/sp-copilot-component': {
    BaseCopilotComponent: chosenKind(BaseCopilotComponent),
    createCopilotTextContent: (/** @type {string} */ text) => ({ type: 'text', text }),
  },
  '@microsoft/sp-webpart-base': { BaseClientSideWebPart: chosenKind(BaseClientSideWebPart) },
  '@microsoft/sp-property-pane': Object.fromEntries(paneFields),
  '@microsoft/sp-loader': { SPComponentLoader: { loadComponentById } },
  '@microsoft/sp-http': { SPHttpClient, HttpClient, AadHttpClient },
  '@microsoft/sp-core-library': {
    DisplayMode: { Read: 1, Edit: 2 },
    Version: { parse: (/** @type {string} */ text) => ({ toString: () => text }) },
  },
  '@microsoft/microsoft-graph-client': { ResponseType: RESPONSE_TYPES },
};

/**
 * @param {string} name
 * @returns {object | undefined}
 */
export function standIn(name) {
  const library = LIBRARIES[name];
  return library && namingGaps(name, { __esModule: true, ...library });
}
