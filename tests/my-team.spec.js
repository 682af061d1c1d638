// My team, for a manager and for everybody else.

import { expect, test } from './support/index.js';
import { briefing, button, changeSettings, copyForReview, emptyWall, message, openWall, send } from './support/kudos.js';

const lines = (wall) => wall.getByRole('list', { name: 'My team' }).getByRole('listitem');

test('a manager sees who was overlooked, thanks them, and copies a text for their review', async ({ workbench, tenant }) => {
  await emptyWall(tenant);
  await changeSettings(tenant, { myTeam: true });
  await workbench.set({ user: 'owner' });
  const wall = await openWall(workbench);
  await button(wall, 'My team').click();
  await expect(lines(wall)).toHaveCount(4);
  await expect(wall.getByText(/No kudos in the last 60 days: .*Marcus Reid/)).toBeVisible();
  await expect.poll(() => briefing(workbench)).toContain('Marcus Reid');

  const marcus = lines(wall).filter({ hasText: 'Marcus Reid' });
  await button(lines(wall).filter({ hasNotText: 'Marcus Reid' }).first(), 'Thank').click();
  await button(marcus, 'Thank').click();
  await message(wall).fill('<b>Calm</b> in a hard week');
  await send(wall);
  expect(await tenant.sql('SELECT GiverTeamKey FROM KudosWall')).toEqual([{ GiverTeamKey: 'people' }]);
  await expect(marcus).toContainText(/1 kudos.*<b>Calm<\/b> in a hard week/);
  await expect(marcus).not.toContainText('Nothing lately');
  await wall.expectAccessible();

  expect(await copyForReview(workbench, marcus)).toMatch(/^Kudos received by Marcus Reid: 1\n.*from Olivia Hartley to Marcus Reid:\n<b>Calm/s);
});

test('it is offered to no one else, and its link says why', async ({ workbench, tenant }) => {
  const open = () => workbench.openTab('?kudosPerson=my-team');
  await expect((await open()).getByText('haven’t turned on My team')).toBeVisible();
  expect((await tenant.requests()).filter(({ url }) => url.includes('GetMyProperties'))).toEqual([]);

  await changeSettings(tenant, { myTeam: true });
  const wall = await open();
  await expect(wall.getByText('your Microsoft 365 profile names no direct reports')).toBeVisible();
  await button(wall, 'All kudos').click();
  await expect(button(wall, 'My team')).toHaveCount(0);
});
