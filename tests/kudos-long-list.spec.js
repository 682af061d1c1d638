// The wall past the list threshold, and what the browser keeps of it.

import { expect, test } from './support/index.js';
import { TOOL, board, briefing, button, feed, keptCounts, openWall, total } from './support/kudos.js';
import { count, siteUser } from './support/owners.js';

test.use({ server: { kudos: 22_000, people: 4000 } });

/** The narrow rows that counting reads. */
const COUNTING = 'RecipientId,ValueKey';
const allTime = async (tenant) => `${(await count(tenant, 'KudosWall')).toLocaleString('en')} kudos · All time`;
const bytesCounted = async (tenant) =>
  (await tenant.requests()).filter(({ url }) => url.includes(COUNTING)).reduce((sum, { bytes }) => sum + bytes, 0);

test('the feed does not wait for the scan, and no part passes for the total', async ({ workbench, tenant }) => {
  await tenant.faults({ kind: 'latency', url: 'Id gt', milliseconds: 60_000 });
  const wall = await openWall(workbench, { period: 'all-time' });
  await expect(wall.getByRole('article')).toHaveCount(12);
  await expect(wall.getByText('5,000 rows read so far')).toBeVisible();
  await expect(total(wall)).toHaveCount(0);
  await expect(board(wall, 'Most recognised')).toHaveCount(0);
  expect(await briefing(workbench)).not.toContain('total');
});

test('a scan that fails half way resumes, and is exact', async ({ workbench, tenant }) => {
  await tenant.faults({ kind: 'serverError', url: 'Id gt 0 ', times: 1 });
  const wall = await openWall(workbench, { period: 'all-time' });
  await expect(wall.getByRole('alert')).toContainText('HTTP 500');
  await expect(total(wall)).toHaveCount(0);
  const before = await bytesCounted(tenant);
  await tenant.clearRequests();
  await button(wall, 'Try again').click();
  await expect(total(wall)).toHaveText(await allTime(tenant));
  expect(await bytesCounted(tenant)).toBeLessThan(before);
});

test('a second visit reads only what has changed, and a second user starts afresh', async ({ workbench, tenant }) => {
  const wall = await openWall(workbench, { period: 'all-time' });
  await expect(total(wall)).toHaveText(await allTime(tenant));
  await expect.poll(() => keptCounts(wall)).toHaveLength(1);

  const Created = new Date(Date.now() + 60_000).toISOString();
  await tenant.plant('KudosWall', [{ Author: 'owner', Recipient: 'member', Message: 'Since then', Created }]);
  for (const { Id } of await tenant.sql('SELECT Id FROM KudosWall ORDER BY Id LIMIT 3')) await tenant.control('DELETE', `lists/KudosWall/items/${Id}`);
  await tenant.quiet();
  await tenant.clearRequests();
  await wall.reload();
  await expect(total(wall)).toHaveText(await allTime(tenant));
  await expect(feed(wall).first()).toContainText('Since then');
  expect(await bytesCounted(tenant)).toBeLessThan(5000);

  await workbench.set({ user: 'colleague' });
  await expect.poll(() => keptCounts(wall).catch(() => [])).toHaveLength(2);
});

test('with storage denied, each visit counts afresh', async ({ workbench, tenant }) => {
  await workbench.set({ quirks: ['storageDenied'] });
  const wall = await openWall(workbench, { period: 'all-time' });
  await expect(total(wall)).toHaveText(await allTime(tenant));
  await tenant.plant('KudosWall', [{ Author: 'owner', Recipient: 'member', Created: '2019-06-01T12:00:00Z' }]);
  await button(wall, 'Refresh').click();
  await expect(total(wall)).toHaveText(await allTime(tenant));
});

test('the names on a very popular card are read when somebody looks', async ({ workbench, tenant }) => {
  const CardKey = `${await siteUser(tenant, 'colleague')}-popular`;
  const Created = new Date(Date.now() + 60_000).toISOString();
  await tenant.plant('KudosWall', [{ Author: 'colleague', Recipient: 'member', Message: 'Popular', GroupKey: CardKey, Created }]);
  const people = await tenant.sql("SELECT id, title FROM site_users WHERE site = '/sites/kudos' AND email != '' ORDER BY id DESC LIMIT 400");
  await tenant.plant('KudosWallResponses', people.map(({ id }) => ({ AuthorId: id, Kind: 'thanks', CardKey })));
  const card = feed(await openWall(workbench, { period: 'all-time' })).first();
  await card.getByText(/and others joined in/).click();
  await expect(card.getByText(/and 398 others joined in/)).toBeVisible();
  await expect(card.getByText(people.at(-1).title)).toBeVisible();
});

test('one person’s kudos are light however many have opted out, and the model still hears of none of those', async ({ workbench, tenant }) => {
  const Created = new Date(Date.now() + 60_000).toISOString();
  await tenant.plant('KudosWall', ['owner', 'member'].map((Author) => ({ Author, Recipient: 'staff', Message: `From the ${Author}`, Created })));
  await tenant.plant('KudosWallPreferences', [...Array(6000).fill('guest'), 'member'].map((Author) => ({ Author, HideFromBoards: true })));
  await tenant.clearRequests();
  await openWall(workbench, { show: 'received', period: 'all-time' });
  await expect.poll(() => briefing(workbench)).toContain('From the owner');
  expect(await briefing(workbench)).not.toContain('From the member');
  expect((await tenant.requests()).filter(({ url }) => url.includes('/_api/')).reduce((sum, { bytes }) => sum + bytes, 0)).toBeLessThan(100_000);
});

test('the launcher and the compose card never scan', async ({ workbench, tenant }) => {
  const card = await workbench.fire(TOOL);
  await expect(card.getByRole('article')).toHaveCount(3);
  await button(card, 'Give kudos').click();
  await expect(button(card, 'Send kudos')).toBeEnabled();
  const reads = (await tenant.requests()).filter(({ url }) => url.includes("('KudosWall')"));
  expect(reads.reduce((sum, { bytes }) => sum + bytes, 0)).toBeLessThan(30_000);
});
