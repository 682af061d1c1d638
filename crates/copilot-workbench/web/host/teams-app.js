// The page on which SharePoint shows a web part inside Teams. Its address says how Teams behaves.

import { createContext } from './context.js';
import { address, boot, page } from './page-link.js';
import { siteTheme } from './site-theme.js';
import { TeamsSdk } from './teams-sdk.js';
import { startWebPart } from './web-part.js';

const KEYBOARD_HEIGHT = 300;

const isChannel = address.get('scope') === 'channel';
const site = isChannel ? { path: '/sites/kudos', title: 'Recognition' } : { path: '', title: 'Communication site' };
const element = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * As on iOS, the keyboard covers the page, and only the visual viewport shrinks.
 * @param {boolean} isShown
 */
function showKeyboard(isShown) {
  const viewport = /** @type {VisualViewport} */ (visualViewport);
  element('keyboard').hidden = !isShown;
  element('keyboard').style.height = `${KEYBOARD_HEIGHT}px`;
  if (isShown) Object.defineProperty(viewport, 'height', { configurable: true, get: () => innerHeight - KEYBOARD_HEIGHT });
  else Reflect.deleteProperty(viewport, 'height');
  viewport.dispatchEvent(new Event('resize'));
}

/** A browser ignores the viewport meta of a frame, so the workbench page does the phone's scaling. */
function reportViewport() {
  const report = () => {
    const meta = document.querySelector('meta[name=viewport][content*="width=device-width"]');
    frameElement?.toggleAttribute('data-device-width', Boolean(meta));
  };
  new MutationObserver(report).observe(document.head, { childList: true, subtree: true, attributes: true });
}

await boot(async () => {
  const host = isChannel ? 'TeamsTab' : 'TeamsPersonalApp';
  if (!page.manifest.supportedHosts?.includes(host)) throw new Error(`${page.manifest.alias} does not support ${host}.`);
  reportViewport();
  const teams = new TeamsSdk(isChannel);
  const context = createContext(element('web-part'), site, { sdks: teams.sdks() });
  // A personal app has no properties, and the site's theme knows nothing of Teams'.
  const controls = await startWebPart(context, isChannel ? page.properties : {}, () => siteTheme('light'));
  return { ...controls, setTheme: teams.setTheme, answer: teams.answer, showKeyboard };
});
