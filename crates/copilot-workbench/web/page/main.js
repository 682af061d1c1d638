// Puts the page together and keeps it in step with the server.

import { messageOf } from '../protocol.js';
import { showChats } from './chats-pane.js';
import { Composer } from './composer.js';
import { Conversation } from './conversation.js';
import { find, onRadio } from './dom.js';
import { setUpHostPane } from './host-pane.js';
import { entries, log } from './log.js';
import { contexts } from './model-context.js';
import { fitPanes, setUpPanes, uncoverConversation } from './panes.js';
import { setUpReseeding } from './reseed.js';
import { catalog, refreshCatalog, webParts } from './server.js';
import { changeSettings, onSettings, settings, settingsInAddress } from './settings.js';
import { SitePage } from './site-page.js';
import { TeamsApp } from './teams-app.js';
import { setUpTenantPane, showFaults } from './tenant-pane.js';

const POLL_MILLISECONDS = 1000;
const STOPPED = 'The workbench has stopped. Start it again, and this page will carry on.';
/** A running frame can follow these. Any other setting needs a new frame. */
const LIVE_SETTINGS = ['theme', 'width', 'bridge'];

const isBlank = new URL(location.href).searchParams.has('blank');
const alert = find('#alert', HTMLElement);
const composer = new Composer(fireComposedTurn);
const conversation = new Conversation(() => composer.arguments);
const sitePage = new SitePage();
const teamsApp = new TeamsApp();

/** @param {string} surface `copilot`, `page` or `teams`. */
function showSurface(surface) {
  find(`[name=surface][value=${surface}]`, HTMLInputElement).checked = true;
  find('#conversation', HTMLElement).hidden = surface !== 'copilot';
  const loaded = Promise.all([sitePage.show(surface === 'page'), teamsApp.show(surface === 'teams')]);
  fitPanes();
  return loaded;
}

async function fireComposedTurn() {
  const turn = composer.turn();
  uncoverConversation();
  await showSurface(turn ? 'copilot' : webParts().length > 0 ? 'page' : 'teams');
  if (turn) await conversation.fire(turn);
}

const reloadFrames = () => Promise.all([sitePage.load(), teamsApp.load(), ...conversation.cards.map((card) => card.load())]);

/** @param {string[]} changed */
async function followSettings(changed) {
  if (changed.some((name) => !LIVE_SETTINGS.includes(name))) await reloadFrames();
  else if (changed.includes('theme')) {
    for (const card of conversation.cards) card.changeContext({ theme: settings.theme });
    sitePage.frame.notify({ theme: settings.theme });
    teamsApp.followTheme();
  }
}

function logFindings() {
  for (const finding of catalog.findings) log('Package check', 'warning', finding);
}

async function followServer() {
  try {
    if (await refreshCatalog()) {
      log('Workbench', 'host', 'A package changed on disk.');
      logFindings();
      composer.refresh();
      void reloadFrames();
    }
    if (!find('#inspector', HTMLElement).hidden) await Promise.all([showFaults(), showChats()]);
    if (alert.textContent === STOPPED) alert.replaceChildren();
  } catch {
    if (alert.textContent !== STOPPED) alert.textContent = STOPPED;
  }
  setTimeout(followServer, POLL_MILLISECONDS);
}

setUpPanes(!isBlank);
setUpHostPane();
setUpTenantPane();
setUpReseeding(reloadFrames);
await changeSettings(settingsInAddress()).catch(
  (error) => (alert.textContent = `The settings in the address were not used. ${messageOf(error)}`),
);
onSettings(followSettings);
onRadio('surface', showSurface);
find('#new-chat', HTMLButtonElement).onclick = () => conversation.clear();
find('#reload-cards', HTMLButtonElement).onclick = reloadFrames;
logFindings();
void followServer();
void (isBlank ? showSurface('copilot') : fireComposedTurn());

// For scripts that drive the page, such as end-to-end tests.
Reflect.set(window, 'workbench', { changeSettings, conversation, showSurface, sitePage, log: entries, contexts });
