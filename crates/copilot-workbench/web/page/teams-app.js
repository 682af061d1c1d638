// Shows a package's Teams app on a stand-in for Teams, on the desktop or on a phone.

import { TEAMS_PAGE, teamsLaunch } from '../protocol.js';
import { find } from './dom.js';
import { Frame } from './frame.js';
import { PropertyPane } from './property-pane.js';
import { teamsParts } from './server.js';
import { settings } from './settings.js';

const select = (/** @type {string} */ name) => find(`#teams-${name}`, HTMLSelectElement);
const input = (/** @type {string} */ name) => find(`#teams-${name}`, HTMLInputElement);

export class TeamsApp {
  frame = new Frame('Teams app');

  #pane = find('#teams-app', HTMLElement);
  #properties = new PropertyPane(this.frame);
  /** What the last link passed on. Teams gives it again on each reload. */
  #launch = {};

  constructor() {
    find('#teams-app .stage', HTMLElement).append(this.frame.element, this.#properties.element);
    find('#teams-reload', HTMLButtonElement).after(this.#properties.button);
    find('#teams-reload', HTMLButtonElement).onclick = () => this.load();
    find('#teams-answer', HTMLButtonElement).onclick = () => this.frame.controls?.answer?.();
    for (const name of ['part', 'scope', 'client', 'sdk']) select(name).onchange = () => this.load();
    input('contrast').onchange = () => this.followTheme();
    input('keyboard').onchange = () => this.#followKeyboard();
    input('link').oninput = () => input('link').setCustomValidity('');
    find('#teams-app form', HTMLFormElement).onsubmit = (event) => {
      event.preventDefault();
      void this.#openLink();
    };
  }

  /** @param {boolean} isShown */
  show(isShown) {
    this.#pane.hidden = !isShown;
    return this.load();
  }

  followTheme() {
    this.frame.controls?.setTheme?.(this.#theme());
  }

  /** Follows the packages and the settings. The app runs only while it is shown. */
  async load() {
    const all = teamsParts();
    const manifest = all.find(({ id }) => id === select('part').value) ?? all[0];
    select('part').replaceChildren(...all.map(({ alias, id }) => new Option(alias, id, false, id === manifest?.id)));
    find('label:has(#teams-part)', HTMLElement).hidden = all.length < 2;
    find('label:has([name=surface][value=teams])', HTMLElement).hidden = !manifest && this.#pane.hidden;
    if (this.#pane.hidden) return this.frame.unload();
    if (!manifest) return this.frame.fail('No package has a Teams app.');

    const [scope = '', client = '', sdk = ''] = ['scope', 'client', 'sdk'].map((name) => select(name).value);
    this.#pane.dataset['client'] = client;
    find('label:has(#teams-keyboard)', HTMLElement).hidden = client !== 'phone';
    find('#teams-answer', HTMLElement).hidden = sdk !== 'slow';
    this.#properties.button.hidden = scope !== 'channel';
    if (scope !== 'channel') void this.#properties.show(false);
    await this.frame.load({
      path: TEAMS_PAGE,
      manifest,
      query: { scope, client, sdk, theme: this.#theme(), ...this.#launch },
      properties: this.#properties.properties,
      isLenient: true,
      host: { hostContext: () => ({}), request: async () => {}, measured() {} },
    });
    this.#followKeyboard();
    return this.#properties.refresh();
  }

  /** A link opens the personal app. */
  async #openLink() {
    const launch = teamsLaunch(input('link').value.trim());
    if (!launch) {
      input('link').setCustomValidity('Paste a link that starts with https://teams.microsoft.com/l/entity/.');
      input('link').reportValidity();
      return;
    }
    this.#launch = input('drop').checked ? { clicked: launch.clicked } : launch;
    select('scope').value = 'personal';
    await this.load();
  }

  #theme() {
    return input('contrast').checked ? 'contrast' : settings.theme;
  }

  #followKeyboard() {
    this.frame.controls?.showKeyboard?.(select('client').value === 'phone' && input('keyboard').checked);
  }
}
