// The lifecycle of one Copilot component.

import { BaseCopilotComponent, callHost, instantiate } from './base-classes.js';
import { createContext } from './context.js';
import { initialise, namingGaps, page } from './page-link.js';

/** @import { InstanceState } from './base-classes.js' */
/** @import { Fields } from '../protocol.js' */

/** In Copilot the page's site is always the tenant's root. */
const ROOT_SITE = { path: '', title: 'Home' };
const BRIDGE_CALLS = ['sendFollowUpMessageAsync', 'updateModelContextAsync', 'openLinkAsync'];

const copilotBridge = namingGaps(
  'copilotBridge',
  Object.fromEntries(BRIDGE_CALLS.map((name) => [name, (/** @type {unknown[]} */ ...args) => callHost(name, args)])),
);

export class CopilotInstance {
  /** @type {InstanceState} */
  #state;
  #component;
  #canRender = false;

  /**
   * @param {new () => object} Component
   * @param {HTMLElement} container
   * @param {unknown} properties
   */
  constructor(Component, container, properties) {
    this.container = container;
    this.#state = {
      context: createContext(container, ROOT_SITE, { copilotBridge }),
      properties: structuredClone(properties),
      hostContext: structuredClone(page.hostContext()),
    };
    this.#component = instantiate(Component, BaseCopilotComponent, this.#state);
  }

  async start() {
    const isEarly = page.quirks.includes('earlyRender');
    const initialising = initialise(this.#component);
    if (!isEarly) await initialising;
    this.#canRender = true;
    page.log('host', isEarly ? 'render, before onInit has ended' : 'render');
    this.#component.render();
    await initialising;
  }

  render() {
    if (this.#canRender) reporting(() => this.#component.render());
  }

  /** @param {Fields} diff */
  changeContext(diff) {
    this.#state.hostContext = { ...this.#state.hostContext, ...structuredClone(diff) };
    if (this.#canRender) reporting(() => this.#component.onHostContextChanged(structuredClone(diff)));
    this.render();
  }

  /** @param {unknown} properties */
  setProperties(properties) {
    this.#state.properties = structuredClone(properties);
    this.render();
  }

  async teardown() {
    this.#canRender = false;
    const dispose = () => {
      page.log('host', 'dispose');
      reporting(() => this.#component.dispose());
    };
    const disposesFirst = page.quirks.includes('disposeFirst');
    if (disposesFirst) dispose();
    page.log('host', 'onTeardown');
    await new Promise((resolve) => resolve(this.#component.onTeardown())).catch(reportError);
    if (!disposesFirst) dispose();
  }
}

/**
 * Keeps a component's exception in its own frame, where it is logged as uncaught.
 * @param {() => void} call
 */
function reporting(call) {
  try {
    call();
  } catch (error) {
    reportError(error);
  }
}
