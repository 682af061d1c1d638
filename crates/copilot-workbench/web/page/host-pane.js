// The controls for the settings. Each is named after its setting.

import { QUIRKS } from '../protocol.js';
import { find, labelledSwitch, onRadio } from './dom.js';
import { makeRoom } from './panes.js';
import { accounts } from './server.js';
import { changeSettings, onSettings, settings, signedInUser } from './settings.js';

const WIDTHS = [320, 415, 640, 720, 1024, 1280];
const LOCALES = ['en-US', 'en-GB', 'de-DE', 'fr-FR', 'es-ES', 'pl-PL', 'ja-JP', 'ar-SA', 'he-IL'];

const pane = find('[data-pane=host]', HTMLElement);
const select = (/** @type {string} */ name) => find(`select[name=${name}]`, HTMLSelectElement);
const quirkSwitches = () => [...find('#quirks', HTMLFieldSetElement).querySelectorAll('input')];

export function setUpHostPane() {
  const languages = new Intl.DisplayNames('en', { type: 'language', style: 'short', languageDisplay: 'standard' });
  select('user').append(...accounts.map(({ name, role }) => new Option(`${name} (${role})`, role)));
  select('width').append(new Option('Fill', '0'), ...WIDTHS.map((width) => new Option(`${width} px`, String(width))));
  select('locale').append(...LOCALES.map((locale) => new Option(languages.of(locale), locale)));
  find('#quirks', HTMLFieldSetElement).append(
    ...Object.entries(QUIRKS).map(([value, label]) => labelledSwitch(label, { name: 'quirks', value })),
  );
  pane.onchange = ({ target }) => {
    const { name, value, checked } = /** @type {HTMLInputElement} */ (target);
    const quirks = quirkSwitches().flatMap((input) => (input.checked ? [input.value] : []));
    void changeSettings({ [name]: name === 'quirks' ? quirks : (checked ?? value) });
  };
  onRadio('theme', (theme) => changeSettings({ theme }));
  onSettings(show);
  onSettings((changed) => changed.includes('width') && makeRoom(settings.width));
  show();
}

function show() {
  document.documentElement.dataset['theme'] = settings.theme;
  document.documentElement.style.setProperty('--card-width', settings.width ? `${settings.width}px` : '100%');
  document.documentElement.style.setProperty('--chosen-width', `${settings.width}px`);
  find('#width-note', HTMLElement).hidden = !settings.width;
  find(`[name=theme][value=${settings.theme}]`, HTMLInputElement).checked = true;
  find('[name=kudosMock]', HTMLInputElement).checked = settings.kudosMock;
  find('#user-description', HTMLElement).textContent = signedInUser().description;
  for (const input of quirkSwitches()) input.checked = settings.quirks.some((quirk) => quirk === input.value);
  for (const control of pane.querySelectorAll('select')) {
    const value = String(Reflect.get(settings, control.name));
    // The page's address can hold a value that the list does not offer.
    if (![...control.options].some((option) => option.value === value)) control.append(new Option(value));
    control.value = value;
  }
}
