// A SharePoint page with one web part on it.

import { BaseClientSideWebPart, instantiate } from './base-classes.js';
import { createContext } from './context.js';
import { loadComponentClass } from './loader.js';
import { boot, page } from './page-link.js';
import { siteTheme } from './site-theme.js';

/** @import { InstanceState } from './base-classes.js' */

const SITE = { path: '/sites/kudos', title: 'Recognition' };

function applySiteTheme() {
  const theme = siteTheme(page.theme());
  const { dataset, style } = document.documentElement;
  dataset['theme'] = page.theme();
  style.setProperty('--site-primary', theme.palette.themePrimary);
  style.setProperty('--site-background', theme.semanticColors.bodyBackground);
  style.setProperty('--site-text', theme.semanticColors.bodyText);
  return theme;
}

await boot(async () => {
  applySiteTheme();
  /** @type {InstanceState} */
  const state = {
    context: createContext(/** @type {HTMLElement} */ (document.getElementById('web-part')), SITE),
    properties: { ...page.manifest.preconfiguredEntries?.[0]?.properties, ...page.properties },
  };
  const webPart = instantiate(await loadComponentClass(), BaseClientSideWebPart, state);

  // The first theme comes before onInit, and no render follows a later one.
  const giveTheme = () => {
    const theme = applySiteTheme();
    if (webPart.isDisposed) return;
    page.log('host', 'onThemeChanged');
    webPart.onThemeChanged(theme);
  };
  giveTheme();
  page.listen(giveTheme);
  page.log('host', 'onInit');
  await webPart.onInit();
  page.log('host', 'render');
  webPart.render();
  state.renderedOnce = true;

  return {
    render(times) {
      for (let done = 0; done < times && !webPart.isDisposed; done += 1) webPart.render();
    },
    async teardown() {
      page.log('host', 'dispose');
      webPart.dispose();
    },
  };
});
