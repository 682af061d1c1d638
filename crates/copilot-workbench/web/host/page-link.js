// Connects a frame to the workbench page, and reports to it what happens in the frame.

import { SITE_PAGE, TEAMS_PAGE, messageOf } from '../protocol.js';
import { watchConsole, watchFailures, watchRequests } from './watch.js';

/** @import { FrameControls, PageLink } from '../protocol.js' */

export const page = await findPage();
export const address = new URL(location.href).searchParams;
export const culture = new Intl.Locale(address.get('culture') ?? 'en-US');
export const isRightToLeft = ['ar', 'fa', 'he', 'ur'].includes(culture.language);

const PATIENCE_SECONDS = 5;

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
  watchFailures(page.log);
  watchRequests(page.log);
  // In a tab by itself, the console is the log.
  if (window.frameElement) watchConsole(page.log);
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
 * Calls `onInit`, and says so if that takes long, since the host shows nothing meanwhile.
 * @param {{ onInit: () => unknown }} component
 */
export function initialise(component) {
  page.log('host', 'onInit');
  const initialising = Promise.resolve(component.onInit());
  let isLate = false;
  const timer = setTimeout(() => {
    isLate = true;
    const notice = `onInit has not ended after ${PATIENCE_SECONDS} seconds. Until it does, the host does not call render.`;
    page.log('warning', notice);
    if (!page.quirks.includes('earlyRender')) page.stalled(notice);
  }, PATIENCE_SECONDS * 1000);
  return initialising.finally(() => {
    clearTimeout(timer);
    if (!isLate) return;
    page.log('host', 'onInit has ended');
    page.stalled();
  });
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
