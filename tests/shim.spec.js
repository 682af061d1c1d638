// What the shim promises, whichever module it carries: loading, failing well, and leaving nothing behind.

import { expect, test } from './support/index.js';

const CHOICES = 'ChoiceRelayShowChoices';
const LUNCH = { question: 'What is for lunch?', options: ['Soup', 'Salad'] };
const DINNER = { question: 'What is for dinner?', options: ['Rice', 'Pasta', 'Stew'] };
const KUDOS = { recipient: 'Alan Partridge', message: 'Thank you.' };
const FALLBACKS = '**/*-fallback_*.js';

const retry = (card) => card.getByRole('button', { name: 'Retry' });
const option = (card, name) => card.getByRole('radio', { name });
const message = (card) => card.getByRole('textbox', { name: 'Message' });



/** The renderer unwraps what the DOM gives it, so a DOM that refuses makes a real panic. */
async function panic(card) {
  await card.evaluate(() => {
    document.createElement = (tag) => {
      if (tag === 'input') throw new Error('No more inputs.');
      return Document.prototype.createElement.call(document, tag);
    };
  });
  await card.setProperties(DINNER);
  await expect(card.getByRole('alert')).toHaveText('Something went wrong, and this stopped working.');
  await card.evaluate(() => delete document.createElement);
}

test.describe('downloads', () => {
  

  for (const [csp, engine] of [['standard', 'wasm'], ['strict', 'fallback']]) {
    test(`under the ${csp} policy, a module is told its bundle's address and that the engine is ${engine}`, async ({ workbench, page }) => {
      await workbench.set({ csp });
      await page.addInitScript(watchLink);
      const bundle = page.waitForRequest(`**/${CHOICES}_*.js`);
      const card = await workbench.fire(CHOICES, LUNCH);
      await expect(option(card, 'Soup')).toBeVisible();
      const told = await card.evaluate(() => ({ bundleUrl: window.link.bundleUrl, engine: window.link.engine }));
      expect(told).toEqual({ bundleUrl: (await bundle).url(), engine });
    });
  }

  test('a failed load shows a notice, and Retry works once the network does', async ({ workbench, page }) => {
    await workbench.set({ csp: 'strict' });
    await page.route(FALLBACKS, (route) => route.abort());
    const card = await workbench.fire(CHOICES, LUNCH);
    await expect(card.getByRole('alert')).toContainText('This didn’t load.');

    await retry(card).press('Enter');
    await expect(retry(card)).toBeFocused();

    await page.unroute(FALLBACKS);
    await retry(card).click();
    await expect(option(card, 'Soup')).toBeVisible();
    await expect(retry(card)).toHaveCount(0);
  });

  test('a sign-in page in place of an asset counts as a failed load', async ({ workbench, page }) => {
    await workbench.set({ csp: 'strict' });
    await page.route(FALLBACKS, (route) => route.fulfill({ contentType: 'text/html', body: '<h1>Sign in</h1>' }));
    workbench.allowErrors(/Unexpected token/);
    const card = await workbench.fire(CHOICES, LUNCH);
    await expect(card.getByRole('alert')).toContainText('This didn’t load.');
  });

  test('when a later module fails to load, the card keeps working and loses nothing', async ({ workbench, page }) => {
    await page.route('**/kudos-admin_*.js', (route) => route.abort());
    const card = await workbench.fire('KudoswallTool', {}, { mode: 'fullscreen' });
    await card.getByRole('button', { name: 'Give kudos' }).first().click();
    await card.getByRole('button', { name: 'Check this tenant' }).click();
    await expect(retry(card)).toBeVisible();
    await message(card).fill('Typed after the failure.');

    await page.unrouteAll();
    await retry(card).click();
    await card.getByRole('button', { name: 'Back to the wall' }).click();
    await expect(message(card)).toHaveValue('Typed after the failure.');
  });
});

test.describe('the notice', () => {
  for (const [locale, label] of [['de-DE', 'Erneut versuchen'], ['fr-FR', 'Réessayer'], ['es-ES', 'Reintentar'], ['ja-JP', 'Retry']]) {
    test(`has a button for a user in ${locale}`, async ({ workbench, page }) => {
      await workbench.set({ csp: 'strict', locale });
      await page.route(FALLBACKS, (route) => route.abort());
      const card = await workbench.fire(CHOICES, LUNCH);
      await expect(card.getByRole('button')).toHaveText(label);
    });
  }

  test('follows the theme, and is accessible in both', async ({ workbench, page }) => {
    await workbench.set({ csp: 'strict', width: 320 });
    await page.route(FALLBACKS, (route) => route.abort());
    const card = await workbench.fire(CHOICES, LUNCH);
    for (const [theme, color] of [['light', 'rgb(36, 36, 36)'], ['dark', 'rgb(255, 255, 255)']]) {
      await workbench.set({ theme });
      await expect(card.getByRole('alert')).toHaveCSS('color', color);
      await card.expectAccessible();
    }
  });
});

for (const csp of ['standard', 'strict']) {
  test(`a panic stops one card, spares its neighbour, and can be retried (${csp} policy)`, async ({ workbench, page }) => {
    const logged = [];
    page.on('console', (line) => logged.push(line.text()));
    workbench.allowErrors(/unreachable|abort/);
    await workbench.set({ csp });
    const card = await workbench.fire(CHOICES, LUNCH);
    await card.addInstance(LUNCH);

    await panic(card);
    expect(logged.join('\n')).toContain('panicked at');
    await card.render(3);
    await expect(option(card.instance(2), 'Soup')).toHaveCount(0);
    await card.instance(1).getByText('Salad').first().click();
    await expect(option(card.instance(1), 'Salad')).toBeChecked();

    await retry(card).click();
    await expect(option(card.instance(2), 'Rice')).toBeVisible();
  });
}

test.describe('lifecycle', () => {
  for (const quirk of ['earlyRender', 'disposeFirst', 'bareContext', 'nativeBase']) {
    test(`a card appears and goes under a host with ${quirk}`, async ({ workbench }) => {
      await workbench.set({ quirks: [quirk] });
      const card = await workbench.fire(CHOICES, LUNCH);
      await expect(option(card, 'Soup')).toBeVisible();
      await card.teardown();
      await expect(card.instance(1).locator('*')).toHaveCount(0);
    });
  }

  test('a teardown in mid-load mounts nothing', async ({ workbench, page }) => {
    const card = await workbench.fire(CHOICES, LUNCH);
    await card.teardown();
    await page.evaluate(async (properties) => {
      const { controls } = window.workbench.conversation.cards[0].frame;
      const starting = controls.addInstance(properties);
      // Long enough for onInit to start the load, and too short for the load to end.
      for (let turn = 0; turn < 3; turn += 1) await null;
      await Promise.all([starting, controls.teardown()]);
    }, DINNER);
    await expect(card.instance(2)).toBeAttached();
    await expect(card.instance(2).locator('*')).toHaveCount(0);
  });

  test('a late teardown leaves a newer instance in the same container alone', async ({ workbench }) => {
    const card = await workbench.fire(CHOICES, LUNCH);
    await card.reuseContainer(DINNER);
    await expect(option(card, 'Rice')).toBeVisible();
    await expect(option(card, 'Soup')).toHaveCount(0);
  });

  test('the web part shows the wall, and leaves its container empty', async ({ workbench }) => {
    const webPart = await workbench.openWebPart();
    await expect(webPart.getByText('Most recognised')).toBeVisible();
    const container = await webPart.getByText('Most recognised').evaluateHandle((node) => node.getRootNode().host.parentNode);
    await webPart.teardown();
    expect(await container.evaluate((node) => node.childNodes.length)).toBe(0);
  });
});

for (const [name, tool, args, ready] of [
  ['choices card', CHOICES, LUNCH, (card) => option(card, 'Soup')],
  ['compose card', 'KudoswallTool', KUDOS, message],
]) {
  test(`1,000 renders of the ${name} change no DOM and ask for nothing`, async ({ workbench, page }) => {
    const untilSteady = watchSteadiness(page);
    const card = await workbench.fire(tool, args);
    await expect(ready(card)).toBeVisible();
    await card.evaluate(watchMutations);
    const activity = async () => ({ mutations: await card.evaluate(() => window.mutations), log: (await workbench.log()).length });
    await untilSteady(activity);

    const before = await activity();
    await card.render(1000);
    await untilSteady(activity);
    expect(await activity()).toEqual(before);

    await workbench.set({ theme: 'dark' });
    await expect.poll(async () => (await activity()).mutations, 'a real change is noticed').toBeGreaterThan(before.mutations);
  });

  test(`100 mounts and teardowns of the ${name} leave no node, listener or wasm instance`, async ({ workbench, page }) => {
    const untilSteady = watchSteadiness(page);
    const card = await workbench.fire(tool, args);
    const devtools = await page.context().newCDPSession(page);
    await card.evaluate(watchInstances);
    const remainsAfter = async (mounts) => {
      for (let done = 0; done < mounts; done += 1) await card.reuseContainer(args);
      await expect(ready(card)).toBeVisible();
      await untilSteady(async () => (await workbench.log()).at(-1));
      await page.evaluate(() => document.getElementById('clear-log').click());
      const count = async () => {
        await page.requestGC();
        const { nodes, jsEventListeners } = await devtools.send('Memory.getDOMCounters');
        const instances = await card.evaluate(() => window.memories.filter((memory) => memory.deref()).length);
        return { nodes, jsEventListeners, instances };
      };
      return untilSteady(count);
    };
    const before = await remainsAfter(3);
    const after = await remainsAfter(100);
    expect(await card.evaluate(() => window.memories.length)).toBe(103);
    for (const [kind, count] of Object.entries(after)) expect(count, kind).toBeLessThanOrEqual(before[kind]);
  });
}

/**
 * Gives a function that waits until `read` has the same answer twice in a row, and returns that answer.
 * On a busy machine a request can outlast the pause, so none may be under way.
 */
function watchSteadiness(page) {
  const underWay = new Set();
  page.on('request', (request) => request.frame() !== page.mainFrame() && underWay.add(request));
  for (const end of ['requestfinished', 'requestfailed']) page.on(end, (request) => underWay.delete(request));
  return async (read) => {
    for (let previous; ; await page.waitForTimeout(750)) {
      const current = await read();
      if (JSON.stringify([current]) === previous && underWay.size === 0) return current;
      previous = underWay.size === 0 && JSON.stringify([current]);
    }
  };
}

function watchMutations() {
  window.mutations = 0;
  const observer = new MutationObserver((records) => (window.mutations += records.length));
  const shadowRoots = [...document.querySelectorAll('*')].flatMap((element) => element.shadowRoot ?? []);
  for (const root of [document, ...shadowRoots]) {
    observer.observe(root, { subtree: true, childList: true, attributes: true, characterData: true });
  }
}

function watchInstances() {
  window.memories = [];
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...args) => {
    const instance = await instantiate(...args);
    // A part has no memory of its own.
    if (instance.exports.memory) window.memories.push(new WeakRef(instance.exports.memory));
    return instance;
  };
}

/** Catches the shim's link as the module reads from it. */
function watchLink() {
  const { get } = Reflect;
  Reflect.get = (target, ...rest) => {
    if (Object.hasOwn(target, 'switchTo')) window.link = target;
    return get(target, ...rest);
  };
}
