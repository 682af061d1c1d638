// Accessibility and languages of the owners' screens.

import { expect, test } from './support/index.js';
import { button } from './support/kudos.js';
import { count, field, manage, plantReportedCard, storedSettings } from './support/owners.js';
import { tour } from './support/owners-tour.js';

for (const theme of ['light', 'dark']) {
  test(`axe finds nothing on any screen, ${theme}`, async ({ workbench, tenant }) => {
    test.slow();
    await workbench.set({ theme });
    await tour({ workbench, tenant }, (card) => card.expectAccessible());
  });
}

test('at 320 px in forced colours nothing scrolls sideways, and the bars still show', async ({ workbench, tenant }) => {
  test.slow();
  await workbench.page.emulateMedia({ forcedColors: 'active' });
  await workbench.set({ width: 320 });
  await tour({ workbench, tenant }, async (card, name) => {
    const overflow = () => card.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth);
    await expect.poll(overflow, name).toBe(0);
    if (name !== 'insights') return;
    const colour = (selector) => card.locator(selector).first().evaluate((part) => getComputedStyle(part).backgroundColor);
    expect(await colour('.column .bar')).not.toBe(await colour('.sheet'));
    expect(await colour('.track .bar')).not.toBe(await colour('.track'));
  });
});

test('a value is added and a kudos removed by keyboard alone, and an IME’s Enter saves nothing', async ({ workbench, tenant }) => {
  await plantReportedCard(tenant);
  const card = await manage(workbench);
  const { keyboard } = workbench.page;
  const press = async (control, key = 'Tab') => {
    await expect(control).toBeVisible();
    for (let presses = 0; presses < 30 && !(await control.evaluate((element) => element.matches(':focus'))); presses++) {
      await keyboard.press(key);
    }
    await expect(control).toBeFocused();
    await keyboard.press('Enter');
  };
  await press(button(card, 'Settings'));
  await press(button(card, 'Add a value'));
  await expect(field(card, 'Name')).toBeFocused();
  await keyboard.insertText('思いや');
  await field(card, 'Name').dispatchEvent('keydown', { key: 'Enter', isComposing: true });
  await keyboard.insertText('り');
  await keyboard.press('Enter');
  await expect(button(card, 'Add a value')).toBeFocused();
  expect((await storedSettings(tenant)).values.slice(4)).toMatchObject([{ label: '思いやり' }]);

  await press(button(card, 'Reports 1'), 'Shift+Tab');
  await press(button(card, 'Remove kudos'));
  await press(button(card, 'Yes, remove it'));
  await expect(card.locator('[id^=closed-]')).toBeFocused();
  expect(await count(tenant, 'KudosWall')).toBe(150);
});

for (const [locale, opener, heading, pages] of [
  ['de-DE', 'Verwalten', 'Kudos pro Tag', ['Auswertung', 'Meldungen 1', 'Einstellungen', 'Personendaten', 'Aufbewahrung', 'Verirrte Zeilen', 'Import', 'Listen und Zugriff']],
  ['fr-FR', 'Gérer', 'Kudos par jour', ['Analyses', 'Signalements 1', 'Paramètres', 'Données personnelles', 'Conservation', 'Lignes égarées', 'Importation', 'Listes et accès']],
  ['es-ES', 'Administrar', 'Kudos por día', ['Estadísticas', 'Denuncias 1', 'Configuración', 'Datos personales', 'Conservación', 'Filas sueltas', 'Importación', 'Listas y acceso']],
]) {
  test(`the screens follow the locale ${locale}`, async ({ workbench, tenant }) => {
    await plantReportedCard(tenant);
    await workbench.set({ user: 'owner', locale });
    const card = await workbench.openWebPart();
    await button(card, opener).click();
    await expect(card.getByRole('navigation').getByRole('button')).toHaveText(pages);
    await expect(card.getByRole('heading', { name: heading })).toBeVisible();
  });
}
