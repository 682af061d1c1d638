// The part of Teams' SDK that SharePoint hands to a web part as `context.sdks.microsoftTeams`.

import { address, culture, namingGaps, page } from './page-link.js';

/** @type {Record<string, string>} */
const THEME_NAMES = { light: 'default', dark: 'dark', contrast: 'contrast' };

export class TeamsSdk {
  #isChannel;
  #behaviour = address.get('sdk');
  #theme = THEME_NAMES[address.get('theme') ?? page.theme()] ?? 'default';
  /** Teams keeps only the last handler. @type {((theme: string) => void) | undefined} */
  #onTheme;

  /** Lets a slow SDK answer. */
  answer = () => {};
  #isAnswering = new Promise((resolve) => (this.answer = () => resolve(true)));

  /** @param {boolean} isChannel */
  constructor(isChannel) {
    this.#isChannel = isChannel;
    if (this.#behaviour !== 'slow') this.answer();
  }

  /** @param {string} theme */
  setTheme = (theme) => {
    this.#theme = THEME_NAMES[theme] ?? 'default';
    this.#onTheme?.(this.#theme);
  };

  sdks() {
    if (this.#behaviour === 'missing') return {};
    const app = namingGaps('teamsJs.app', {
      getContext: () => this.#ask(() => this.#context()),
      openLink: (/** @type {string} */ url) => this.#ask(() => page.request('app.openLink', [url])),
      registerOnThemeChangeHandler: (/** @type {(theme: string) => void} */ handler) => {
        this.#requireWorking();
        this.#onTheme = handler;
      },
    });
    // SharePoint's own copy of the context is deprecated, so it can't be relied on for a link.
    return { microsoftTeams: { teamsJs: namingGaps('teamsJs', { app }), context: { theme: this.#theme } } };
  }

  /** A reload gives the same sub-entity again. */
  #context() {
    const clientType = address.get('client') === 'phone' ? 'ios' : 'desktop';
    const userClickTime = Number(address.get('clicked'));
    return {
      app: { theme: this.#theme, locale: culture.toString().toLowerCase(), userClickTime, host: { name: 'Teams', clientType } },
      page: { frameContext: 'content', subPageId: address.get('subEntity') },
      user: { userPrincipalName: page.user.login },
      channel: this.#isChannel ? { displayName: 'General' } : undefined,
    };
  }

  /** @param {() => unknown} reply */
  #ask(reply) {
    this.#requireWorking();
    return this.#isAnswering.then(reply);
  }

  #requireWorking() {
    if (this.#behaviour === 'throwing') throw new Error('The library has not yet been initialized');
  }
}
