// Connects a frame to the workbench page, and reports to it what happens in the frame.

import { SITE_PAGE, TEAMS_PAGE, messageOf } from '../protocol.js';

/** @import { FrameControls, PageLink } from '../protocol.js' */

export const page = await findPage();
export const address = new URL(location.href).searchParams;
export const culture = new Intl.Locale(address.get('culture') ?? 'en-US');
export const isRightToLeft = ['ar', 'fa', 'he', 'ur'].includes(culture.language);

/** The workbench's own endpoints and a package's assets, which the log leaves out. */
const NOT_REQUESTS = /^(?!\/)|^\/(_tenant|workbench|sites\/appcatalog\/ClientSideAssets)/;

async function findPage() {
  const link = /** @type {{ pageLink?: PageLink } | null} */ (window.frameElement)?.pageLink;
  if (link) return link;
  if ([SITE_PAGE, TEAMS_PAGE].includes(location.pathname)) return (await import('./own-tab.js')).linkForOwnTab();
  document.body.textContent = 'This frame runs only inside the workbench. Open the address that it printed.';
  throw new Error('The frame has no workbench page around it.');
}

/**
 * Runs the frame's start-up, and tells the page how it ended.
 * @param {() => Promise<FrameControls>} start
 */
export async function boot(start) {
  document.documentElement.lang = culture.toString();
  document.documentElement.dir = isRightToLeft ? 'rtl' : 'ltr';
  logFailures();
  logRequests();
  logLinks();
  if (page.quirks.includes('storageDenied')) denyStorage();
  try {
    page.started(await start());
  } catch (error) {
    reportError(error);
    page.failed(messageOf(error));
  }
}

/**
 * Names in the log each member that a component looks for and the stand-in lacks.
 * @template {object} T
 * @param {string} name
 * @param {T} standIn
 * @returns {T}
 */
export function namingGaps(name, standIn) {
  // Bundlers and promises probe for these, and shared code for the bridge that a web part never has.
  const known = new Set(['then', 'toJSON', 'default', '__esModule', 'copilotBridge']);
  return new Proxy(standIn, {
    get(target, member) {
      if (typeof member === 'string' && !(member in target) && !known.has(member)) {
        known.add(member);
        page.log('warning', `The workbench lacks ${member} in ${name}.`);
      }
      return Reflect.get(target, member);
    },
  });
}

/** As a browser does in a third party's frame when cookies are blocked. */
function denyStorage() {
  for (const name of ['sessionStorage', 'localStorage', 'indexedDB']) {
    Object.defineProperty(window, name, {
      get() {
        throw new DOMException(`Access to ${name} is denied for this document.`, 'SecurityError');
      },
    });
  }
}

function logFailures() {
  addEventListener('error', (event) => page.log('error', messageOf(event.error ?? event.message)));
  addEventListener('unhandledrejection', (event) => page.log('error', messageOf(event.reason)));
  addEventListener('securitypolicyviolation', ({ blockedURI, effectiveDirective }) =>
    page.log('warning', `The frame’s policy blocked ${blockedURI} (${effectiveDirective}).`),
  );
}

function logRequests() {
  const send = window.fetch;
  window.fetch = async (resource, options) => {
    const response = await send(resource, options);
    const method = options?.method ?? (resource instanceof Request ? resource.method : 'GET');
    const path = response.url.replace(location.origin, '');
    // The throttle page can answer 406 too.
    const isBadAccept = response.status === 406 && !response.redirected;
    if (response.status === 501) page.log('warning', `The workbench lacks the endpoint ${method} ${path}`);
    else if (isBadAccept) page.log('warning', `Accept does not match OData-Version in ${method} ${path}`);
    else if (!NOT_REQUESTS.test(path)) page.log('network', `${response.status} ${method} ${path}`);
    return response;
  };
}

/** The sandbox swallows new windows, as Copilot does, so say where they would have led. */
function logLinks() {
  window.open = (url) => {
    void page.request('window.open', [String(url)]);
    return null;
  };
  addEventListener('click', (event) => {
    const link = event.composedPath().find((node) => node instanceof HTMLAnchorElement);
    if (!link?.href || event.defaultPrevented || link.hasAttribute('download')) return;
    if (link.getAttribute('href')?.startsWith('#')) return;
    event.preventDefault();
    void page.request('link', [link.href]);
  });
}
