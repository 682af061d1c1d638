// A SharePoint page with one web part on it.

import { createContext } from './context.js';
import { boot, page } from './page-link.js';
import { siteTheme } from './site-theme.js';
import { startWebPart } from './web-part.js';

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
  const context = createContext(/** @type {HTMLElement} */ (document.getElementById('web-part')), SITE, { sdks: {} });
  const controls = await startWebPart(context, page.properties, applySiteTheme);
  page.listen(controls.giveTheme);
  return controls;
});
