// The parts of the kudos module: when each is downloaded, and what a failed download leaves. Only a release is split.

import { watchAssets } from './support/assets.js';
import { expect, test } from './support/index.js';
import { SENTENCE, TOOL, button, candidates, confirmation, message, openWall, picker, send, stored } from './support/kudos.js';

const part = (name) => `kudos-wall-part-${name}`;
const block = (page, name) => page.route(`**/${part(name)}_*.js`, (route) => route.abort());
const failure = (scope) => scope.getByRole('alert').filter({ hasText: 'This didn’t load.' });
const boards = (scope) => scope.getByText('Most recognised');
const launcher = (scope) => scope.getByRole('heading', { name: 'Newest kudos' });

test.describe('downloads', () => {
  for (const [csp, atFirst, forTheWall] of [
    ['standard', ['KudosWall', part('services')], [part('wall')]],
    ['strict', ['KudosWall', 'kudos-wall-fallback'], []],
  ]) {
    test(`under the ${csp} policy, a card takes only what it needs, when it needs it`, async ({ workbench, page }) => {
      await workbench.set({ csp });
      const assets = watchAssets(page);
      const card = await workbench.fire(TOOL, SENTENCE);
      await expect(button(card, 'Send kudos')).toBeEnabled();
      expect(assets).toEqual(atFirst);

      await card.setMode('fullscreen');
      await expect(boards(card)).toBeVisible();
      expect(assets).toEqual([...atFirst, ...forTheWall]);
    });
  }

  test('the launcher takes one part', async ({ workbench, page }) => {
    const assets = watchAssets(page);
    await expect(launcher(await workbench.fire(TOOL, {}))).toBeVisible();
    expect(assets).toEqual(['KudosWall', part('launcher')]);
  });

  test('a start in fullscreen takes one part', async ({ workbench, page }) => {
    const assets = watchAssets(page);
    await expect(boards(await openWall(workbench))).toBeVisible();
    expect(assets).toEqual(['KudosWall', part('wall')]);
  });

  test('the web part has the wall in its bundle', async ({ workbench, page }) => {
    const assets = watchAssets(page);
    await expect(boards(await workbench.openWebPart())).toBeVisible();
    expect(assets).toEqual(['KudosWallWebPart']);
  });
});

test.describe('a failed download', () => {
  test('says so, and can be tried again until it works', async ({ workbench, page }) => {
    await block(page, 'launcher');
    const assets = watchAssets(page);
    const card = await workbench.fire(TOOL, {});
    await expect(failure(card)).toBeVisible();
    await card.expectAccessible();

    await button(card, 'Try again').click();
    await expect.poll(() => assets).toEqual(['KudosWall', part('launcher'), part('launcher')]);
    await expect(failure(card)).toBeVisible();

    await page.unrouteAll();
    await button(card, 'Try again').click();
    await expect(launcher(card)).toBeVisible();
    await expect(failure(card)).toHaveCount(0);
  });

  test('of the wall leaves the draft in use, and loses nothing', async ({ workbench, page }) => {
    await block(page, 'wall');
    const card = await workbench.fire(TOOL, SENTENCE);
    await card.setMode('fullscreen');
    await expect(failure(card)).toBeVisible();
    await message(card).fill('Typed after the failure.');

    await page.unrouteAll();
    await button(card, 'Try again').click();
    await expect(boards(card)).toBeVisible();
    await card.setMode('inline');
    await expect(message(card)).toHaveValue('Typed after the failure.');
  });

  test('of an async function gives an error, and a later call tries again', async ({ workbench, page }) => {
    await block(page, 'people');
    const card = await workbench.fire(TOOL, {});
    await button(card, 'Give kudos').click();
    await picker(card).fill('Alan Partrige');
    await expect(card.getByText('Couldn’t search')).toBeVisible();

    await page.unrouteAll();
    await picker(card).fill('Alan Patridge');
    await expect(candidates(card).first()).toContainText('Alan Partridge');
  });

  test('of the services leaves the words, and the next search tries again', async ({ workbench, page }) => {
    await block(page, 'services');
    const card = await workbench.fire(TOOL, SENTENCE);
    // The name is looked up again when the settings come.
    await expect(card.getByRole('radio', { name: 'Teamwork' })).toBeVisible();
    await expect(card.getByText('Couldn’t search')).toBeVisible();

    await page.unrouteAll();
    await button(card, 'Try again').click();
    await candidates(card).click();
    await send(card);
    await expect(card.getByRole('article')).toContainText(SENTENCE.message);
  });

  test('of any other part keeps nobody from sending, or from undoing', async ({ workbench, page, tenant }) => {
    await page.route(/kudos-wall-part-(?!services)/, (route) => route.abort());
    const card = await workbench.fire(TOOL, SENTENCE);
    await send(card);
    await expect(confirmation(card)).toContainText(SENTENCE.recipient);
    await expect(failure(card)).toBeVisible();
    expect(await stored(tenant, SENTENCE.message)).toHaveLength(1);

    await button(card, 'Undo').click();
    await expect(message(card)).toHaveValue(SENTENCE.message);
    expect(await stored(tenant, SENTENCE.message)).toHaveLength(0);
  });
});

test('two instances on a page share a download, and nothing else', async ({ workbench, page }) => {
  const assets = watchAssets(page);
  const card = await workbench.fire(TOOL, {});
  await expect(launcher(card.instance(1))).toBeVisible();
  await card.addInstance({});
  await expect(launcher(card.instance(2))).toBeVisible();
  expect(assets).toEqual(['KudosWall', part('launcher')]);

  await button(card.instance(2), 'Give kudos').click();
  await expect(message(card.instance(2))).toBeVisible();
  await expect(launcher(card.instance(1))).toBeVisible();

  await card.teardown();
  await button(card.instance(2), 'Close').click();
  await expect(card.instance(2).getByRole('article').first()).toBeVisible();
});
