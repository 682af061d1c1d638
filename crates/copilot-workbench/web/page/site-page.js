// Shows a package's web part on a stand-in for a SharePoint page.

import { SITE_PAGE } from '../protocol.js';
import { find } from './dom.js';
import { Frame } from './frame.js';
import { PropertyPane } from './property-pane.js';
import { webParts } from './server.js';

export class SitePage {
  frame = new Frame('Web part');

  propertyPane = new PropertyPane(this.frame);

  #pane = find('#site-page', HTMLElement);
  #choice = find('#web-part', HTMLSelectElement);

  constructor() {
    find('#site-page .stage', HTMLElement).append(this.frame.element, this.propertyPane.element);
    find('#site-page .toolbar', HTMLElement).append(this.propertyPane.button);
    this.#choice.onchange = () => {
      this.propertyPane.properties = {};
      void this.load({});
    };
  }

  /** @param {boolean} isShown */
  show(isShown) {
    this.#pane.hidden = !isShown;
    return this.load({});
  }

  /** What the web part has added to its page's address, which a reload keeps. */
  #addedParameters() {
    const address = new URLSearchParams(this.frame.element.querySelector('iframe')?.contentWindow?.location.search);
    for (const name of ['componentId', 'culture', 'csp', 'kudosMock']) address.delete(name);
    return Object.fromEntries(address);
  }

  /** Follows the packages and the settings. The web part runs only while it is shown. */
  async load(query = this.#addedParameters()) {
    const all = webParts();
    const manifest = all.find(({ id }) => id === this.#choice.value) ?? all[0];
    this.#choice.replaceChildren(...all.map(({ alias, id }) => new Option(alias, id, false, id === manifest?.id)));
    find('#site-page .field', HTMLElement).hidden = all.length < 2;
    find('label:has([name=surface][value=page])', HTMLElement).hidden = !manifest && this.#pane.hidden;
    if (this.#pane.hidden) return this.frame.unload();
    if (!manifest) return this.frame.fail('No package has a web part.');
    await this.frame.load({
      path: SITE_PAGE,
      manifest,
      query,
      properties: this.propertyPane.properties,
      isLenient: true,
      host: { hostContext: () => ({}), request: async () => {}, measured() {} },
    });
    return this.propertyPane.refresh();
  }
}
