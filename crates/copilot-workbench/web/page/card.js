// One tool call in the conversation: its frame, its display mode and the host's controls for it.

import { answer } from './bridge.js';
import { create, smallButton } from './dom.js';
import { Frame } from './frame.js';
import { setModelContext } from './model-context.js';
import { fitPanes } from './panes.js';
import { manifestOfTool } from './server.js';
import { changeSettings, settings } from './settings.js';

/** @import { DisplayMode, Fields } from '../protocol.js' */

/**
 * @typedef {object} Surroundings
 * @property {(text: string, isUsersAct: boolean) => void} addFollowUp
 * @property {() => Promise<unknown>} collapseAll
 * @property {() => unknown} editedArguments Those in the page's editor.
 */

const FIRST_HEIGHT = 240;
const MANY_RENDERS = 5000;

export class Card {
  /** @type {DisplayMode} */
  mode = 'inline';

  /** Whether its chat has ended. */
  isClosed = false;

  #properties;
  #surroundings;
  #hasOwnSize = false;
  #status = create('span', { role: 'status' });
  #modeButton = smallButton('', () => this.setMode(this.mode === 'inline' ? 'fullscreen' : 'inline'));
  #cutOffReason = create('span');
  #cutOff = create(
    'p',
    { className: 'note cut-off', hidden: true },
    this.#cutOffReason,
    smallButton('Follow its height', () => changeSettings({ quirks: [...settings.quirks, 'followHeight'] })),
  );

  /**
   * @param {number} number
   * @param {string} tool
   * @param {unknown} properties
   * @param {Surroundings} surroundings
   */
  constructor(number, tool, properties, surroundings) {
    this.tool = tool;
    this.#properties = properties;
    this.#surroundings = surroundings;
    this.frame = new Frame(`Card ${number}: ${tool}`);
    this.element = create(
      'li',
      { className: 'card', id: `card-${number}` },
      this.#bar(),
      this.frame.element,
      this.#cutOff,
    );
    this.#setHeight(FIRST_HEIGHT);
  }

  /** @param {DisplayMode} [mode] Left out, the component's own default. */
  start(mode) {
    this.mode =
      mode ??
      (this.offersFullscreen() ? manifestOfTool(this.tool)?.capabilities?.defaultDisplayMode : undefined) ??
      'inline';
    return this.load();
  }

  /** Starts afresh with the same arguments, as when a chat is reopened. */
  async load() {
    this.#showMode();
    this.#hasOwnSize = false;
    this.#cutOffReason.textContent = 'This card is taller than its frame, and has asked for no size.';
    this.#cutOff.hidden = true;
    setModelContext(this.frame.name);
    const manifest = manifestOfTool(this.tool);
    if (!manifest) return this.frame.fail(`No package has the tool ${this.tool} any more.`);
    return this.frame.load({
      path: '/_layouts/15/PortableComponent.aspx',
      manifest,
      query: { usePwBrokeredAuth: 'true', properties: JSON.stringify(this.#properties) },
      isLenient: settings.quirks.includes('lenientFrame'),
      host: {
        hostContext: () => this.#hostContext(),
        request: (name, args) => answer(this, name, args),
        measured: (isCutOff, height) => this.#measured(isCutOff, height),
      },
    });
  }

  offersFullscreen() {
    const modes = manifestOfTool(this.tool)?.capabilities?.availableDisplayModes ?? [];
    return modes.includes('fullscreen') && !settings.quirks.includes('fullscreenUnlisted');
  }

  /** @param {DisplayMode} mode */
  async setMode(mode) {
    if (mode === this.mode) return;
    if (mode === 'fullscreen') void this.#surroundings.collapseAll();
    this.mode = mode;
    this.#showMode();
    if (settings.quirks.includes('replaceFrame')) return this.load();
    // The change arrives apart from the answer to a request, and after it.
    await new Promise((resolve) => setTimeout(resolve));
    this.changeContext({ displayMode: this.mode });
  }

  /** @param {Fields} diff */
  changeContext(diff) {
    if (settings.quirks.includes('bareContext')) return;
    this.frame.log('host', 'onHostContextChanged', diff);
    this.frame.notify(diff);
  }

  /**
   * @param {number} height
   * @returns {boolean} Whether the host agrees.
   */
  resize(height) {
    if (settings.quirks.includes('sizeRefused')) {
      this.#cutOffReason.textContent = `This card is taller than its frame. The host refused its request for ${Math.ceil(height)} px.`;
      return false;
    }
    this.#hasOwnSize = true;
    this.#cutOff.hidden = true;
    this.#setHeight(height);
    return true;
  }

  /**
   * @param {string} text
   * @param {boolean} isUsersAct
   */
  followUp(text, isUsersAct) {
    this.#status.textContent = 'A message was added to the conversation.';
    this.#surroundings.addFollowUp(text, isUsersAct);
  }

  close() {
    this.isClosed = true;
    this.frame.unload();
    setModelContext(this.frame.name);
  }

  /** What Copilot is known to send: no dimensions, and `desktop` even in a browser. */
  #hostContext() {
    if (settings.quirks.includes('bareContext')) return {};
    return {
      theme: settings.theme,
      displayMode: this.mode,
      availableDisplayModes: this.offersFullscreen() ? ['inline', 'fullscreen'] : ['inline'],
      platform: 'desktop',
      hostContainer: 'web',
      locale: settings.locale.toLowerCase(),
    };
  }

  /**
   * @param {boolean} isCutOff
   * @param {number} contentHeight
   */
  #measured(isCutOff, contentHeight) {
    if (this.mode !== 'inline') return;
    if (settings.quirks.includes('followHeight')) requestAnimationFrame(() => this.#setHeight(contentHeight));
    else this.#cutOff.hidden = !isCutOff || this.#hasOwnSize;
  }

  /** @param {number} height */
  #setHeight(height) {
    this.element.style.setProperty('--card-height', `${Math.ceil(height)}px`);
  }

  #showMode() {
    const isFullscreen = this.mode === 'fullscreen';
    this.element.classList.toggle('fullscreen', isFullscreen);
    fitPanes();
    this.#status.textContent = '';
    this.#modeButton.textContent = isFullscreen ? 'Collapse' : 'Fullscreen';
    this.#modeButton.hidden = !isFullscreen && !this.offersFullscreen();
  }

  #bar() {
    const edited = this.#surroundings.editedArguments;
    const actions = create(
      'div',
      { className: 'row card-actions', hidden: true },
      smallButton('Reload, as a reopened chat', () => this.load()),
      smallButton(`Render ${MANY_RENDERS.toLocaleString('en')} times`, () => this.frame.controls?.render(MANY_RENDERS)),
      smallButton('Pass the edited arguments', () => this.frame.controls?.setProperties?.(edited())),
      smallButton('Add a second instance', () => this.frame.controls?.addInstance?.(edited())),
      smallButton('Reuse the container', () => this.frame.controls?.reuseContainer?.(edited())),
      smallButton('Tear down', () => this.frame.controls?.teardown()),
    );
    const more = smallButton('Lifecycle', () => {
      actions.hidden = !actions.hidden;
      more.ariaExpanded = String(!actions.hidden);
    });
    more.ariaExpanded = 'false';
    const logo = create('img', { src: '/workbench/web/page/logo.svg', alt: '', width: 20, height: 20 });
    return create(
      'div',
      { className: 'card-bar' },
      logo,
      create('h2', {}, this.tool),
      this.#status,
      this.#modeButton,
      more,
      actions,
    );
  }
}
