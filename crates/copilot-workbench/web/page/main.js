// Puts the page together and keeps it in step with the server.

import { detailOf, messageOf } from '../protocol.js';
import { Chat } from './chat.js';
import { showChats } from './chats-pane.js';
import { Composer } from './composer.js';
import { Conversation } from './conversation.js';
import { find, onRadio } from './dom.js';
import { setUpHostPane } from './host-pane.js';
import { entries, log } from './log.js';
import { contexts } from './model-context.js';
import { fitPanes, setUpPanes, uncoverConversation } from './panes.js';
import { setUpReseeding } from './reseed.js';
import { fetchFindings, refreshCatalog, signInProblem, webParts } from './server.js';
import { changeSettings, onSettings, settings, settingsInAddress, signedInUser } from './settings.js';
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
/** @type {Conversation} */
const conversation = new Conversation({
  editedArguments: () => composer.arguments,
  onFollowUp(followUp) {
    composer.quoteFrom(conversation.followUps);
    chat.followUp(followUp);
  },
  onInterruption: () => chat.cancel(),
});
const chat = new Chat(conversation);
const sitePage = new SitePage();
const teamsApp = new TeamsApp();

/** @param {string} surface `copilot`, `page` or `teams`. */
function showSurface(surface) {
  find(`[name=surface][value=${surface}]`, HTMLInputElement).checked = true;
  find('#copilot', HTMLElement).hidden = surface !== 'copilot';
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

function newChat() {
  conversation.clear();
  composer.quoteFrom([]);
  fitPanes();
}

let userProblem = '';

async function checkUser() {
  if (userProblem && alert.textContent === userProblem) alert.replaceChildren();
  userProblem = (await signInProblem(signedInUser())) ?? '';
  if (!userProblem) return;
  log('Workbench', 'warning', userProblem);
  alert.textContent = userProblem;
}

const reloadFrames = () => Promise.all([sitePage.load(), teamsApp.load(), ...conversation.cards.map((card) => card.load())]);

/** @param {string[]} changed */
async function followSettings(changed) {
  if (changed.includes('user')) await checkUser();
  if (changed.some((name) => !LIVE_SETTINGS.includes(name))) await reloadFrames();
  else if (changed.includes('theme')) {
    for (const card of conversation.cards) card.changeContext({ theme: settings.theme });
    sitePage.frame.notify({ theme: settings.theme });
    teamsApp.followTheme();
  }
}

let hasChecked = false;

async function logFindings() {
  hasChecked = true;
  for (const finding of await fetchFindings()) log('Package check', 'warning', finding);
}

function followPackages() {
  log('Workbench', 'host', 'A package changed on disk.');
  void logFindings();
  composer.refresh();
  chat.refresh();
  void reloadFrames();
}

async function followServer() {
  let hasChanged = false;
  try {
    hasChanged = await refreshCatalog();
    if (!find('#inspector', HTMLElement).hidden) await Promise.all([showFaults(), showChats(), hasChecked || logFindings()]);
    if (alert.textContent === STOPPED) alert.replaceChildren();
  } catch {
    if (alert.textContent !== STOPPED) alert.textContent = STOPPED;
  }
  setTimeout(followServer, POLL_MILLISECONDS);
  if (hasChanged) followPackages();
}

/** @param {unknown} error One of the page's own, which a faulty package can cause. */
function showCrash(error) {
  log('Workbench', 'error', messageOf(error), detailOf(error));
  alert.textContent = `Something failed in the workbench: ${messageOf(error)} See Inspect, Log.`;
}

// An event with no error is a notice of the browser's, such as that of a ResizeObserver.
addEventListener('error', ({ error }) => error && showCrash(error));
addEventListener('unhandledrejection', ({ reason }) => showCrash(reason));
setUpPanes({ composer: !isBlank && !chat.isOn, inspector: !isBlank });
setUpHostPane();
setUpTenantPane();
setUpReseeding(reloadFrames);
await changeSettings(settingsInAddress()).catch(
  (error) => (alert.textContent = `The settings in the address were not used. ${messageOf(error)}`),
);
onSettings(followSettings);
onRadio('surface', showSurface);
for (const button of document.querySelectorAll('.new-chat')) button.addEventListener('click', newChat);
find('#reload-cards', HTMLButtonElement).onclick = reloadFrames;
void checkUser();
void (isBlank || chat.isOn ? showSurface('copilot') : fireComposedTurn());
if (chat.isOn) chat.focus();
// A blank page checks the packages only once its inspector is opened.
if (!isBlank) await logFindings();
void followServer();

// For scripts that drive the page, such as end-to-end tests.
Reflect.set(window, 'workbench', { changeSettings, conversation, showSurface, sitePage, log: entries, contexts });
