// Runs a web part as SharePoint does, whether on a page or in Teams.

import { BaseClientSideWebPart, instantiate } from './base-classes.js';
import { loadComponentClass } from './loader.js';
import { initialise, page } from './page-link.js';

/** @import { Fields, FrameControls } from '../protocol.js' */
/** @import { InstanceState } from './base-classes.js' */

/**
 * @param {InstanceState['context']} context
 * @param {Fields | undefined} chosen The properties that the page's author has set.
 * @param {() => object} siteTheme
 * @returns {Promise<FrameControls & { giveTheme: () => void }>}
 */
export async function startWebPart(context, chosen, siteTheme) {
  const properties = { ...page.manifest.preconfiguredEntries?.[0]?.properties, ...chosen };
  /** @type {InstanceState} */
  const state = { context, properties };
  const webPart = instantiate(await loadComponentClass(), BaseClientSideWebPart, state);

  // The first theme comes before onInit, and no render follows a later one.
  const giveTheme = () => {
    const theme = siteTheme();
    if (webPart.isDisposed) return;
    page.log('host', 'onThemeChanged');
    webPart.onThemeChanged(theme);
  };
  giveTheme();
  await initialise(webPart);
  page.log('host', 'render');
  webPart.render();
  state.renderedOnce = true;

  return {
    giveTheme,
    render(times) {
      for (let done = 0; done < times && !webPart.isDisposed; done += 1) webPart.render();
    },
    async teardown() {
      page.log('host', 'dispose');
      webPart.dispose();
    },
    async openPane() {
      page.log('host', 'loadPropertyPaneResources');
      await webPart.loadPropertyPaneResources();
      const { pages } = webPart.getPropertyPaneConfiguration();
      webPart.onPropertyPaneConfigurationStart();
      return { pages, properties };
    },
    setProperty(name, value) {
      const earlier = properties[name];
      properties[name] = value;
      page.log('host', 'onPropertyPaneFieldChanged', { [name]: value });
      webPart.onPropertyPaneFieldChanged(name, earlier, value);
      webPart.render();
    },
  };
}
