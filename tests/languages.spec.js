// English is in each module, and every other language is a file that only its users download.

import { watchAssets } from './support/assets.js';
import { expect, test } from './support/index.js';
import { SENTENCE, TOOL, button, confirmation } from './support/kudos.js';

const FILES = '**/*-language-*.js';
const languageFiles = (assets) => assets.filter((stem) => stem.includes('-language-'));

for (const [locale, language, label, files] of [
  ['en-GB', 'en', 'Send kudos', []],
  ['ja-JP', 'en', 'Send kudos', []],
  ['de-CH', 'de', 'Kudos senden', ['kudos-wall-language-de']],
]) {
  test(`a card in ${locale} downloads ${files[0] ?? 'no language'}`, async ({ workbench, page }) => {
    await workbench.set({ locale });
    const assets = watchAssets(page);
    const card = await workbench.fire(TOOL, SENTENCE);
    await expect(button(card.locator(`.app[lang=${language}]`), label)).toBeEnabled();
    expect(languageFiles(assets)).toEqual(files);
  });
}

test('the owners’ phrases come only with the owners’ screens', async ({ workbench, page }) => {
  await workbench.set({ user: 'owner', locale: 'de-DE' });
  const assets = watchAssets(page);
  const response = page.waitForResponse(FILES);
  const card = await workbench.fire(TOOL, {}, { mode: 'fullscreen' });
  const forStaff = await (await response).text();
  expect(forStaff).toContain('Verwalten');
  expect(forStaff).not.toContain('Kudos pro Tag');

  await button(card, 'Verwalten').click();
  await expect(card.getByRole('heading', { name: 'Kudos pro Tag' })).toBeVisible();
  expect(languageFiles(assets)).toEqual(['kudos-wall-language-de', 'kudos-admin-language-de']);
});

for (const [fault, answer] of [
  ['fails to load', (route) => route.abort()],
  ['is a sign-in page', (route) => route.fulfill({ contentType: 'text/html', body: '<h1>Sign in</h1>' })],
  ['never arrives', () => {}],
]) {
  test(`if the language’s file ${fault}, the card works in English`, async ({ workbench, page }) => {
    workbench.allowErrors(/Unexpected token/);
    await workbench.set({ locale: 'de-DE' });
    await page.route(FILES, answer);
    const card = await workbench.fire(TOOL, SENTENCE);
    await button(card.locator('.app[lang=en]'), 'Send kudos').click();
    await expect(confirmation(card)).toBeVisible();
  });
}
