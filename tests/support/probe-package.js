// A tiny package for testing the workbench itself. Its components only record what the host does to them.

import { renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { test as base } from './index.js';

const CARD_ID = '7c1d5f0a-3b52-4e0c-9d41-6a8f2b7e9c10';
const WEB_PART_ID = '0e6b9a44-81c7-4f3d-b2a5-5d90c3e1f872';
const RELATIONSHIP = 'http://schemas.microsoft.com/sharepoint/2012/app/relationships';

const TOOL = {
  name: 'Probe',
  description: { default: 'Shows its arguments.' },
  propertiesSchema: {
    type: 'object',
    properties: { text: { type: 'string' }, size: { type: 'string', enum: ['small', 'large'] } },
    required: ['text'],
  },
};

/** Runs in the frame. It leaves `probes`, `events` and `libraries` on the window. */
function factory(greeting, base, http) {
  Object.assign(window, { probes: [], events: [], libraries: { base, http } });
  class Probe extends (base.BaseCopilotComponent ?? base.BaseClientSideWebPart) {
    constructor() {
      super();
      this.number = window.probes.push(this);
      this.note(`constructed with ${this.context} context`);
    }
    note(event) {
      window.events.push(`${this.number} ${event}`);
    }
    async onInit() {
      this.note('onInit');
      await new Promise((resolve) => setTimeout(resolve));
      this.note('onInit ended');
    }
    render() {
      this.note('render');
      this.domElement.textContent = `${greeting} ${JSON.stringify(this.properties)}`;
    }
    onHostContextChanged(diff) {
      this.note(`changed ${JSON.stringify(diff)}`);
    }
    onThemeChanged(theme) {
      this.note(`theme ${theme.isInverted ? 'dark' : 'light'}`);
    }
    async onTeardown() {
      this.note('onTeardown');
    }
    onDispose() {
      this.note('onDispose');
      super.onDispose();
    }
  }
  return { default: Probe };
}

function component(id, componentType, dependencies, greeting, fields) {
  const libraries = Object.fromEntries(dependencies.map((name) => [name, { type: 'component', version: '1.24.0' }]));
  const scriptResources = { main: { type: 'path', path: `${id}.js` }, ...libraries };
  const loaderConfig = {
    internalModuleBaseUrls: ['HTTPS://SPCLIENTSIDEASSETLIBRARY/'],
    entryModuleId: 'main',
    scriptResources,
  };
  const manifest = JSON.stringify({
    id,
    alias: componentType,
    componentType,
    version: '1.0.0',
    loaderConfig,
    ...fields,
  });
  return {
    [`${id}.xml`]: `<Elements><ClientSideComponent Id="${id}" ComponentManifest="${manifest.replaceAll('"', '&quot;')}"/></Elements>`,
    [`ClientSideAssets/${id}.js`]: `define("${id}_1.0.0", ${JSON.stringify(dependencies)}, (${factory}).bind(null, "${greeting}"));`,
  };
}

function relationships(...links) {
  const elements = links.map(
    ([kind, target], index) => `<Relationship Id="r${index}" Type="${RELATIONSHIP}/${kind}" Target="/${target}"/>`,
  );
  return `<Relationships>${elements.join('')}</Relationships>`;
}

/** Writes only the parts that the workbench needs in order to run it. */
export function writeProbePackage(folder, { greeting = 'Hello', needs = [], tools = [TOOL] } = {}) {
  const parts = {
    '_rels/.rels': relationships(['package-manifest', 'AppManifest.xml']),
    '_rels/AppManifest.xml.rels': relationships(['manifest-feature', 'feature.xml']),
    '_rels/feature.xml.rels': relationships(
      ...[CARD_ID, WEB_PART_ID].map((id) => ['feature-elementmanifest', `${id}.xml`]),
    ),
    ...component(
      CARD_ID,
      'CopilotComponent',
      ['@microsoft/sp-copilot-component', '@microsoft/sp-http', ...needs],
      greeting,
      {
        capabilities: { availableDisplayModes: ['inline', 'fullscreen'] },
        tools,
      },
    ),
    ...component(WEB_PART_ID, 'WebPart', ['@microsoft/sp-webpart-base', '@microsoft/sp-http'], greeting),
  };
  const path = join(folder, 'probe.sppkg');
  writeFileSync(
    `${path}.new`,
    zipSync(Object.fromEntries(Object.entries(parts).map(([name, text]) => [name, strToU8(text)]))),
  );
  renameSync(`${path}.new`, path);
  return path;
}

/** The usual fixtures, on the probe. Its option `probe` takes `{ needs, args }`. */
export const test = base.extend({
  probe: [{}, { option: true }],
  async server({ folder, probe }, use) {
    await use({ packages: [writeProbePackage(folder, probe)], args: probe.args });
  },
});
