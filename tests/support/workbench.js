// Drives the workbench's page.

import { TEAMS_PAGE, teamsLaunch } from '../../crates/copilot-workbench/web/protocol.js';
import { cardIn, expectAccessible, webPartIn } from './card.js';
import { teamsIn } from './teams.js';

export class Workbench {
  #server;
  #uncaught = [];
  #allowed = [];

  constructor(page, server) {
    this.page = page;
    this.#server = server;
    page.on('pageerror', (error) => this.#uncaught.push(error.message));
  }

  get url() {
    return this.#server.url;
  }

  /** By default with no turn fired and both side panes closed. `open('')` is what a user first sees. */
  async open(query = '?blank') {
    await this.page.goto(`${this.url}/${query}`);
    await this.page.waitForFunction(() => 'workbench' in window);
  }

  /**
   * Takes `theme`, `width` and `bridge`, which open cards follow, and `user`, `locale`, `csp`, `mock` and
   * `quirks`, which reload them.
   */
  set({ mock, ...settings }) {
    const changes = mock === undefined ? settings : { ...settings, kudosMock: mock };
    return this.page.evaluate((changes) => window.workbench.changeSettings(changes), changes);
  }

  /** Lets the bridge accept the calls that it holds, and later ones. */
  release() {
    return this.set({ bridge: 'accept' });
  }

  /** Calls a tool, with no check of its arguments, and returns its card after the first render. */
  async fire(tool, args = {}, { mode, prompt } = {}) {
    const number = await this.page.evaluate(
      async (turn) => {
        await window.workbench.showSurface('copilot');
        return window.workbench.conversation.fire(turn);
      },
      { tool, arguments: args, mode, prompt },
    );
    return this.card(number);
  }

  /** A card of the conversation, counted from 1. */
  card(number) {
    return cardIn(this.page, number);
  }

  /** Shows the web part on a SharePoint page, loading it afresh. */
  async openWebPart({ properties = {} } = {}) {
    await this.page.evaluate((properties) => {
      window.workbench.sitePage.propertyPane.properties = properties;
      return window.workbench.showSurface('page');
    }, properties);
    return webPartIn(this.page);
  }

  /**
   * Opens the web part's page in a tab of its own, as a link does, and returns that Playwright page. `link` is an
   * address or a query such as `?kudos=…`. The settings are `user`, `theme`, `culture`, `csp` and the web
   * part's `properties`.
   */
  async openTab(link = '', settings = {}) {
    const address = new URL(link, `${this.url}/sites/kudos/SitePages/Home.aspx`);
    if (address.origin !== this.url) throw new Error(`${link} is not on the workbench.`);
    for (const [name, value] of Object.entries(settings))
      address.searchParams.set(name, name === 'properties' ? JSON.stringify(value) : value);
    const tab = await this.page.context().newPage();
    tab.on('pageerror', (error) => this.#uncaught.push(error.message));
    await tab.goto(address.href);
    await tab.locator('html[data-started]').waitFor();
    return tab;
  }

  /**
   * Opens the Teams app in a tab of its own, by a deep link if one is given. It needs `server: { teams: true }`. The
   * settings are those of `openTab`, with `theme: 'contrast'`, `client: 'phone'`, `scope: 'channel'` (which alone takes
   * `properties`), `sdk` (`slow`, `throwing`, `missing`) and `subEntity` (empty to drop the link's).
   */
  async openTeams(link = '', settings = {}) {
    const launch = link ? teamsLaunch(link) : {};
    if (!launch) throw new Error(`${link} is no deep link to a Teams app.`);
    return teamsIn(await this.openTab(TEAMS_PAGE, { ...launch, ...settings }));
  }

  /** The log, oldest first: `{ source, kind, text, detail, outcome }`. */
  log(kind) {
    return this.page.evaluate((kind) => window.workbench.log.filter((entry) => !kind || entry.kind === kind), kind);
  }

  /** What components have asked of the host, whether or not it agreed: `{ name, args }`. */
  async calls(name) {
    const calls = (await this.log('call')).map(({ text, detail }) => ({ name: text, args: detail }));
    return calls.filter((call) => !name || call.name === name);
  }

  /** The Markdown of the follow-up messages that have entered the conversation. */
  followUps() {
    return this.page.evaluate(() => window.workbench.conversation.followUps.map(({ text }) => text));
  }

  /** The latest `{ content, structuredContent }` from any card. */
  modelContext() {
    return this.page.evaluate(() => [...window.workbench.contexts.values()].at(-1));
  }

  /** Restarts the server on the same port and data. The page and its cards stay as they are. */
  async restart() {
    await this.#server.stop();
    await this.#server.start();
  }

  /** Checks the whole page, frames included. */
  expectAccessible() {
    return expectAccessible(this.page, 'html');
  }

  /** Any other uncaught error, or error in the log, fails the test. */
  allowErrors(...patterns) {
    this.#allowed.push(...patterns);
  }

  async unexpectedErrors() {
    const logged = this.page.isClosed()
      ? []
      : await this.page.evaluate(() => window.workbench?.log.filter(({ kind }) => kind === 'error') ?? []);
    const all = new Set([...this.#uncaught, ...logged.map(({ text }) => text)]);
    return [...all].filter((message) => !this.#allowed.some((pattern) => pattern.test(message)));
  }
}
