// From a site that the first release made to the present format.

import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';

import { expect, test as base } from './support/index.js';
import { SENTENCE, TOOL, button, feed, filter, send } from './support/kudos.js';
import { backToWall, count, go, manage } from './support/owners.js';

// What `sqlite3` makes of crates/local-tenant/tests/fixtures/format-1.sql, whose header says what it holds.
const RELEASED_TENANT = new URL('fixtures/format-1.sqlite.gz', import.meta.url);

const test = base.extend({
  async server({ folder }, use) {
    await writeFile(join(folder, 'released.sqlite'), gunzipSync(await readFile(RELEASED_TENANT)));
    await use({ args: ['--data', 'released.sqlite'] });
  },
});

const stored = async (tenant, title) => JSON.parse((await tenant.sql(`SELECT Settings FROM KudosWallSettings WHERE Title = '${title}'`))[0].Settings);

test('an owner upgrades through a failure and a stop, while staff go on sending', async ({ workbench, tenant }) => {
  const before = await stored(tenant, 'settings');
  let card = await manage(workbench);
  await expect(card.getByRole('heading', { name: 'An upgrade is ready' })).toBeVisible();
  await card.expectAccessible();

  await tenant.faults({ kind: 'forbidden', url: 'CreateFieldAsXml', skip: 3 });
  await button(card, 'Upgrade now').click();
  await expect(card.getByRole('alert')).toContainText('SharePoint refused.');
  expect(await stored(tenant, 'settings')).toEqual(before);

  await tenant.faults({ kind: 'noReply', url: '$batch', body: 'ValidateUpdateListItem' });
  await button(card, 'Upgrade now').click();
  await expect(card.getByText('Step 3 of 4, moving added thanks: 0 of 1')).toBeVisible();
  await expect.poll(() => count(tenant, 'KudosWallResponses WHERE AuthorId = 10')).toBe(1);
  await card.expectAccessible();
  await backToWall(card);
  await expect(card.getByText('If you leave now, it stops half-way.')).toBeVisible();
  await button(card, 'Stay').click();
  await button(card, 'Stop').click();
  await expect(card.getByRole('heading', { name: 'The upgrade isn’t finished' })).toBeFocused();
  await tenant.faults();

  await workbench.set({ user: 'staff' });
  // The file has a kudos from Maya to Alan, which his card would recall.
  await send(await workbench.fire(TOOL, { ...SENTENCE, recipient: 'Marcus Reid' }));

  card = await manage(workbench);
  await button(card, 'Resume the upgrade').click();
  await expect(card.locator('#upgraded')).toHaveText('The upgrade is done.');
  await expect(card.locator('#upgraded')).toBeFocused();
  await card.expectAccessible();
  expect(await stored(tenant, 'settings')).toEqual({ ...before, format: 2 });
  expect(await stored(tenant, 'keys')).toEqual({ keyedThrough: 9 });
  expect(await tenant.sql('SELECT AuthorId, Kind, Created FROM KudosWallResponses')).toEqual([{ AuthorId: 10, Kind: 'thanks', Created: '2026-12-31T21:28:18Z' }]);
  expect(await count(tenant, 'KudosWall WHERE GiverKey = AuthorId AND RecipientKey = RecipientId')).toBe(6);
  await go(card, 'Lists and access');
  await expect(card.locator('#verdict')).toHaveText('The lists are ready, and their rights are correct.');

  await backToWall(card);
  await filter(card, 'Period').selectOption('All time');
  await expect(feed(card).filter({ hasText: 'like clockwork' })).toContainText('Alan Partridge');

  // From now on, opening Manage keys the new rows and offers nothing.
  await tenant.plant('KudosWall', [{ Author: 'staff', Recipient: 'colleague', Message: 'With no keys' }]);
  await button(card, 'Manage').click();
  await expect.poll(() => stored(tenant, 'keys')).toEqual({ keyedThrough: 10 });
  await expect(card.getByRole('heading', { name: /upgrade/ })).toHaveCount(0);
});
