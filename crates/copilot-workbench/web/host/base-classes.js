// The classes that components extend. Their members are empty until the host has initialised them.

import { page } from './page-link.js';

/** @import { Fields, PanePage } from '../protocol.js' */

/**
 * @typedef {object} InstanceState
 * @property {{ domElement: HTMLElement, instanceId: string }} context
 * @property {unknown} properties
 * @property {Fields} [hostContext]
 * @property {boolean} [renderedOnce]
 * @property {boolean} [isDisposed]
 */

/** @type {WeakMap<object, InstanceState>} */
const states = new WeakMap();

class BaseComponent {
  get context() {
    return states.get(this)?.context;
  }

  get properties() {
    return states.get(this)?.properties;
  }

  get domElement() {
    return this.context?.domElement;
  }

  get instanceId() {
    return this.context?.instanceId;
  }

  get manifest() {
    return this.context && page.manifest;
  }

  get componentId() {
    return this.manifest?.id;
  }

  get isDisposed() {
    return states.get(this)?.isDisposed ?? false;
  }

  async onInit() {}

  render() {
    throw new Error('The component must define render().');
  }

  onDispose() {}

  dispose() {
    const state = states.get(this);
    if (!state || state.isDisposed) return;
    this.onDispose();
    state.isDisposed = true;
  }
}

export class BaseCopilotComponent extends BaseComponent {
  get hostContext() {
    return states.get(this)?.hostContext;
  }

  /** @type {(diff: Fields) => void} */
  onHostContextChanged() {}

  async onTeardown() {}

  /** @param {unknown[]} args */
  requestDisplayModeAsync(...args) {
    return callHost('requestDisplayModeAsync', args);
  }

  /** @param {unknown[]} args */
  requestSizeChangeAsync(...args) {
    return callHost('requestSizeChangeAsync', args);
  }
}

export class BaseClientSideWebPart extends BaseComponent {
  /** `DisplayMode.Read`. */
  get displayMode() {
    return 1;
  }

  get renderedOnce() {
    return states.get(this)?.renderedOnce ?? false;
  }

  get width() {
    return this.domElement?.clientWidth;
  }

  /** @type {(theme: object) => void} */
  onThemeChanged() {}

  async loadPropertyPaneResources() {}

  /** @returns {{ pages: PanePage[] }} */
  getPropertyPaneConfiguration() {
    return { pages: [] };
  }

  onPropertyPaneConfigurationStart() {}

  /** @type {(name: string, earlier: unknown, value: unknown) => void} */
  onPropertyPaneFieldChanged() {}
}

/**
 * The same class as a function, which bundles compiled to ES5 call with `apply`.
 * @param {new () => object} base
 */
export function asEs5(base) {
  return Object.defineProperty(function () {}, 'prototype', { value: base.prototype });
}

/**
 * Constructs a component with no arguments and initialises it afterwards, as the host does.
 * @template {BaseComponent} T
 * @param {new () => object} Component
 * @param {new () => T} Base
 * @param {InstanceState} state
 */
export function instantiate(Component, Base, state) {
  const instance = new Component();
  if (!(instance instanceof Base)) throw new Error(`The bundle’s class does not extend ${Base.name}.`);
  const members = [instance, Component.prototype].flatMap((owner) => Object.getOwnPropertyNames(owner));
  const reserved = members.find((member) => member.startsWith('_internal'));
  if (reserved)
    throw new Error(`The component defines ${reserved}; names that start with _internal belong to the base class.`);
  states.set(instance, state);
  return instance;
}

/**
 * A call over the bridge. Only data crosses it, and a failure is opaque.
 * @param {string} name
 * @param {unknown[]} args
 */
export async function callHost(name, args) {
  const sent = JSON.parse(JSON.stringify(args));
  try {
    return structuredClone(await page.request(name, sent));
  } catch (cause) {
    throw new Error(`${name} failed.`, { cause });
  }
}
