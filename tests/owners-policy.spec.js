// What a works council has agreed, as staff and owners meet it.

import { expect, test } from './support/index.js';
import { TOOL, button, changeSettings, feed, total } from './support/kudos.js';
import { count, field, manage, siteUser } from './support/owners.js';

const CLOSED = 'This colleague’s page can’t be opened on this wall.';

test('a closed page opens by no name, link, sentence or search', async ({ workbench, tenant }) => {
  await tenant.plant('KudosWall', [{ Author: 'owner', Recipient: 'colleague', Message: 'Well done' }]);
  const alan = `?kudosPerson=${await siteUser(tenant, 'colleague')}`;

  await changeSettings(tenant, { boards: 'teams' });
  const open = await workbench.openTab(alan);
  await expect(feed(open).first()).toContainText('Well done');
  await tenant.plant('KudosWallPreferences', [{ Author: 'colleague', HideFromBoards: true }]);
  await open.reload();
  await expect(open.getByText(CLOSED)).toBeVisible();
  await expect(feed(open)).toHaveCount(0);
  await open.close();

  await changeSettings(tenant, { boards: 'named', colleaguePages: false });
  await expect((await workbench.fire(TOOL, { person: 'Marcus' })).getByText(CLOSED)).toBeVisible();
  const wall = await workbench.openTab('?kudosSearch=done');
  await expect(feed(wall).first()).toContainText('Alan Partridge');
  await expect(button(wall, 'Alan Partridge')).toHaveCount(0);
  await wall.getByRole('searchbox').fill('Partridge');
  await expect(feed(wall)).toHaveCount(0);
});

test('a retention period hides at once, and the purge removes what it previewed', async ({ workbench, tenant }) => {
  const card = await manage(workbench, 'Retention');
  await field(card, 'Keep kudos for').selectOption('6 months');
  await button(card, 'Save the period').click();
  const previewed = Number(await card.getByRole('row', { name: /^Kudos/ }).getByRole('cell').textContent());
  const stored = await count(tenant, 'KudosWall');
  expect(previewed).toBeGreaterThan(20);

  const wall = await workbench.openTab('?kudosPeriod=all-time');
  await expect(wall.getByText('Kudos are kept for 6 months')).toBeVisible();
  await expect(total(wall)).toHaveText(`${stored - previewed} kudos · All time`);
  await wall.close();

  await button(card, 'Purge…').click();
  await button(card, 'Purge').click();
  await expect(card.getByText('The lists hold nothing that is past the period.')).toBeVisible();
  expect(await count(tenant, 'KudosWall')).toBe(stored - previewed);
});
