// The oldest supported browsers, and older ones, as Chromium with their missing APIs deleted.

import { createRequire } from 'node:module';
import { ESLint } from 'eslint';
import { expect, test } from './support/index.js';
import { SENTENCE, TOOL, button, feed, message, send } from './support/kudos.js';
import { openPackage, source } from './support/packages.js';
import { builtPackage } from './support/server.js';

const CHOICES = 'ChoiceRelayShowChoices';
const LUNCH = { question: 'What is for lunch?', options: ['Soup', 'Salad'] };
const VERSIONS = 'Chrome 110, Edge 110, Firefox 125, Safari 16.4 (iOS 16.4).';
/** The host's stand-in shares a component's frame. */
const HOST_NEEDS = ['URL.canParse_static'];

/** Each API that, by MDN's data, some browser of `browserslist` lacks: `Name`, `Name.member` or `Name.member_static`. */
function newerApis() {
  const { api, javascript, webassembly } = createRequire(import.meta.url)('@mdn/browser-compat-data');
  const oldest = JSON.parse(source('package.json')).browserslist.map((query) => query.replace('ios', 'safari_ios').split(' >= '));
  const order = new Intl.Collator('en', { numeric: true });
  const has = (support, version) =>
    [support].flat().some(({ version_added: added, flags, prefix, alternative_name: otherName }) =>
      added && !flags && !prefix && !otherName && order.compare(added.replace('≤', ''), version) <= 0);
  const isNewer = ({ __compat: data }) => data && !oldest.every(([browser, version]) => has(data.support[browser], version));
  return Object.entries({ ...api, ...javascript.builtins, WebAssembly: webassembly.api })
    .flatMap(([name, feature]) => [[name, feature], ...Object.entries(feature).map(([member, data]) => [`${name}.${member}`, data])])
    .filter(([, feature]) => isNewer(feature))
    .map(([path]) => path);
}

/** Only in the components' frames: the workbench's own page needs a current browser. */
const deleteApis = (page, paths) =>
  page.addInitScript((paths) => {
    if (window === top) return;
    for (const [name, member] of paths.map((path) => path.split('.'))) {
      const owner = name === 'TypedArray' ? Object.getPrototypeOf(Uint8Array) : window[name];
      if (!member) delete window[name];
      else if (member.endsWith('_static')) delete owner?.[member.replace('_static', '')];
      else for (const holder of [owner, owner?.prototype, name === 'Window' && window]) if (holder) delete holder[member];
    }
  }, paths);

for (const csp of ['standard', 'strict']) {
  test(`every module works with only the APIs of the oldest supported browsers (${csp} policy)`, async ({ workbench, page }) => {
    await deleteApis(page, newerApis().filter((path) => !HOST_NEEDS.includes(path)));
    await workbench.set({ csp, user: 'owner' });
    const choices = await workbench.fire(CHOICES, LUNCH);
    await expect(choices.getByRole('radio', { name: 'Soup' })).toBeVisible();
    expect(await choices.evaluate(() => [Uint8Array.fromBase64, Promise.withResolvers, AbortSignal.any].filter(Boolean).length)).toBe(0);

    const card = await workbench.fire(TOOL, SENTENCE);
    await expect(message(card)).toHaveValue(SENTENCE.message);
    await send(card);
    const webPart = await workbench.openWebPart();
    await expect(feed(webPart).first()).toContainText(SENTENCE.message);
    await button(webPart, 'Manage').click();
    await expect(button(webPart, 'Insights')).toBeVisible();
  });
}

for (const [browser, missing, locale, words] of [
  ['Chrome 109', 'Array.toSorted', 'en-GB', 'This browser is too old.'],
  ['Safari 16.3', 'DecompressionStream', 'de-DE', 'Dieser Browser ist zu alt.'],
  ['Firefox 124', 'Intl.Segmenter', 'fr-FR', 'Ce navigateur est trop ancien.'],
  ['Safari 12', 'DecompressionStream queueMicrotask Element.role WebAssembly', 'es-ES', 'Este navegador es demasiado antiguo.'],
]) {
  test(`a browser that lacks what ${browser} lacks is told which versions work, in ${locale}`, async ({ workbench, page }) => {
    await deleteApis(page, missing.split(' '));
    await workbench.set({ locale, csp: 'strict' });
    const fallbacks = [];
    page.on('request', (request) => request.url().includes('-fallback_') && fallbacks.push(request.url()));
    for (const open of [() => workbench.fire(TOOL, SENTENCE), () => workbench.openWebPart()]) {
      const surface = await open();
      await expect(surface.getByRole('alert')).toContainText(words);
      await expect(surface.getByRole('alert')).toContainText(VERSIONS);
      await expect(surface.getByRole('button', { name: /Retry|Erneut|Réessayer|Reintentar/ })).toHaveCount(0);
    }
    expect(fallbacks).toEqual([]);
  });
}

test('each bundle parses as ES2018, so that a much older browser reaches the notice', async () => {
  const parser = new ESLint({ overrideConfigFile: true, overrideConfig: { languageOptions: { ecmaVersion: 2018, sourceType: 'script' } } });
  const bundles = ['kudos-wall', 'choice-relay'].flatMap((name) => openPackage(builtPackage(name)).texts(/Assets\/[A-Z]\w+\.js$/));
  expect(bundles).toHaveLength(4);
  for (const bundle of bundles) expect((await parser.lintText(bundle))[0].messages).toEqual([]);
});
