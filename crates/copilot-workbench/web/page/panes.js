// Opens and closes the two side panes, and switches between the inspector's tabs.

import { find, onRadio } from './dom.js';

const PANES = ['composer', 'inspector'];
const narrow = matchMedia('(width < 900px)');
const toggleOf = (/** @type {string} */ id) => find(`[aria-controls=${id}]`, HTMLButtonElement);

/**
 * @param {string} id
 * @param {boolean} isOpen
 */
function setOpen(id, isOpen) {
  const pane = find(`#${id}`, HTMLElement);
  if (!isOpen && pane.contains(document.activeElement)) toggleOf(id).focus();
  pane.hidden = !isOpen;
  toggleOf(id).ariaExpanded = String(isOpen);
}

/** On a narrow screen a pane covers the conversation. */
export function uncoverConversation() {
  if (narrow.matches) for (const id of PANES) setOpen(id, false);
}

/** @param {number} width That which the user has just chosen for frames. */
export function makeRoom(width) {
  if (!narrow.matches && find('main', HTMLElement).clientWidth < width) setOpen('composer', false);
}

let composerGaveWay = false;

/** The composer gives way to a fullscreen card, a SharePoint page or Teams, and comes back afterwards. */
export function fitPanes() {
  if (document.querySelector('.card.fullscreen, .surface:not([hidden])')) {
    composerGaveWay ||= toggleOf('composer').ariaExpanded === 'true';
    setOpen('composer', false);
  } else if (composerGaveWay) {
    composerGaveWay = false;
    setOpen('composer', !narrow.matches);
  }
}

/** @param {{ composer: boolean, inspector: boolean }} startsOpen As far as there is room. */
export function setUpPanes(startsOpen) {
  setOpen('composer', startsOpen.composer && !narrow.matches);
  setOpen('inspector', startsOpen.inspector && innerWidth >= 1280);
  for (const id of PANES) {
    toggleOf(id).onclick = () => {
      const wasOpen = toggleOf(id).ariaExpanded === 'true';
      uncoverConversation();
      setOpen(id, !wasOpen);
    };
  }
  narrow.onchange = uncoverConversation;
  onRadio('pane', (name) => {
    for (const section of find('#inspector', HTMLElement).querySelectorAll('section'))
      section.hidden = section.dataset['pane'] !== name;
  });
}
