// An iframe in which the host stand-in runs one component.

import { messageOf } from '../protocol.js';
import { create } from './dom.js';
import { log } from './log.js';
import { catalog } from './server.js';
import { settings, signedInUser } from './settings.js';

/** @import { Fields, FrameControls, Manifest, PageLink } from '../protocol.js' */

/**
 * @typedef {object} Launch
 * @property {string} path
 * @property {Manifest} manifest
 * @property {Record<string, string>} query
 * @property {Fields} [properties] Of a web part.
 * @property {boolean} isLenient Whether forms, downloads, dialogs and the clipboard work.
 * @property {Pick<PageLink, 'hostContext' | 'request' | 'measured'>} host
 */

export class Frame {
  element = create('div', { className: 'frame' });

  /** Empty until the component has rendered. @type {FrameControls | undefined} */
  controls;

  /** @type {((diff: Fields) => void) | undefined} */
  #onChange;

  #settle = () => {};
  #hasUsersAct = false;

  #stall = create('p', { className: 'note stall', role: 'status' });

  /** @param {string} name */
  constructor(name) {
    this.name = name;
  }

  /** @type {(...entry: Parameters<PageLink['log']>) => ReturnType<typeof log>} */
  log = (kind, text, detail) => log(this.name, kind, text, structuredClone(detail));

  /**
   * Replaces the iframe without warning its component, as Copilot can.
   * @param {Launch} launch
   * @returns {Promise<void>} Resolves when the component has rendered or failed.
   */
  load({ path, manifest, query, properties, isLenient, host }) {
    const address = new URLSearchParams({
      componentId: manifest.id,
      culture: settings.locale,
      csp: settings.csp,
      ...query,
    });
    if (settings.kudosMock) address.set('kudosMock', '1');
    const iframe = create('iframe', { title: this.name, src: `${path}?${address}` });
    iframe.sandbox.add(
      'allow-scripts',
      'allow-same-origin',
      ...(isLenient ? ['allow-forms', 'allow-downloads', 'allow-modals'] : []),
    );
    iframe.allow = isLenient ? '' : "clipboard-read 'none'; clipboard-write 'none'";

    /** @type {PageLink} */
    const pageLink = {
      ...host,
      manifest,
      tenantId: catalog.tenantId,
      user: signedInUser(),
      quirks: settings.quirks,
      properties,
      theme: () => settings.theme,
      log: this.log,
      listen: (onChange) => (this.#onChange = onChange),
      request: (name, args) => {
        const entry = this.log('call', name, args);
        const answer = host.request(name, structuredClone(args));
        entry.setOutcome('held, with no answer yet');
        answer.then(
          (result) => entry.setOutcome(outcomeOf(name, args, result)),
          (error) => entry.setOutcome(`threw: ${messageOf(error)}`),
        );
        return answer;
      },
      stalled: (notice) => {
        if (notice) this.element.append(Object.assign(this.#stall, { textContent: notice }));
        else this.#stall.remove();
      },
      started: (controls) => {
        this.controls = controls;
        this.#settle();
      },
      failed: (reason) => this.fail(reason),
    };
    iframe.onload = () => {
      for (const type of ['click', 'keydown']) {
        iframe.contentWindow?.addEventListener(type, (event) => (this.#hasUsersAct ||= event.isTrusted), true);
      }
      if (iframe.contentDocument?.scripts.length) return;
      const reason =
        'The frame did not load. Either the workbench has stopped, or the arguments are too long for an address.';
      this.log('error', reason);
      this.fail(reason);
    };
    this.#show(Object.assign(iframe, { pageLink }));
    return new Promise((resolve) => (this.#settle = resolve));
  }

  /** Whether the user has clicked or typed in the frame since this was last asked. */
  takeUsersAct() {
    const hasActed = this.#hasUsersAct;
    this.#hasUsersAct = false;
    return hasActed;
  }

  /** @param {string} reason */
  fail(reason) {
    this.#show(create('p', { className: 'alert', role: 'alert' }, reason));
  }

  unload() {
    this.#show();
  }

  /** @param {Fields} diff */
  notify(diff) {
    this.#onChange?.(diff);
  }

  /** @param {HTMLElement[]} content */
  #show(...content) {
    this.#settle();
    this.controls = this.#onChange = undefined;
    this.element.replaceChildren(...content);
  }
}

/**
 * @param {string} name
 * @param {unknown[]} args
 * @param {unknown} result
 */
function outcomeOf(name, [first], result) {
  // The rest are not calls over the bridge, but links that the frame tried to open.
  if (!name.endsWith('Async')) return 'not opened';
  const { isError, mode = first } = Object(result);
  const verdict = isError ? 'rejected' : result === false || mode !== first ? 'refused' : 'accepted';
  return result === undefined ? verdict : `${verdict}: ${JSON.stringify(result)}`;
}
