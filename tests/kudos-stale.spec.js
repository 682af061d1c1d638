// A wall that stays open while the lists, the settings and the date move on.

import { expect, test } from './support/index.js';
import { board, briefing, button, changeSettings, emptyWall, feed, filter, openWall, total } from './support/kudos.js';
import { count, siteUser } from './support/owners.js';

const reason = (wall) => wall.getByRole('textbox', { name: 'What is wrong with this kudos?' });
const optOut = (wall) => wall.getByRole('checkbox', { name: 'Keep my name off the boards' });

/** Leaves only cards from Alan on the wall, one for each of `rows`, and gives their ids. */
async function plantCards(tenant, ...rows) {
  await emptyWall(tenant);
  const giver = await siteUser(tenant, 'colleague');
  const usual = { Author: 'colleague', Recipient: 'member', Message: 'Thanks', ValueKey: 'teamwork', TeamKey: 'finance' };
  return tenant.plant('KudosWall', rows.map((row, place) => ({ ...usual, GroupKey: `${giver}-card${place}`, ...row })));
}

/** Opens a wall whose boards name Marcus, makes `change` behind its back, and moves the clock on. */
async function staleWall(workbench, tenant, change) {
  await plantCards(tenant, {}, { Recipient: 'owner' });
  const opened = Date.now();
  await workbench.page.clock.setFixedTime(opened);
  const wall = await openWall(workbench);
  await expect.poll(() => briefing(workbench)).toContain('"name":"Marcus Reid"');
  await change();
  await workbench.page.clock.setFixedTime(opened + 4000);
  return wall;
}

const toldOfFinance = async (workbench) =>
  (await workbench.calls('updateModelContextAsync')).map((call) => JSON.stringify(call)).filter((call) => call.includes('Finance'));

for (const [name, change, recognised] of [
  ['an opt-out', (tenant) => tenant.plant('KudosWallPreferences', [{ Author: 'member', HideFromBoards: true }]), [/Olivia/]],
  ['boards being turned off', (tenant) => changeSettings(tenant, { boards: 'off' }), []],
  ['settings that can no longer be read', (tenant) => tenant.faults({ kind: 'serverError', url: 'KudosWallSettings' }), []],
]) {
  test(`a new filter obeys ${name}`, async ({ workbench, tenant }) => {
    const wall = await staleWall(workbench, tenant, () => change(tenant));
    await filter(wall, 'Team').selectOption('Finance');
    await expect.poll(() => toldOfFinance(workbench)).not.toEqual([]);
    expect((await toldOfFinance(workbench)).join()).not.toContain('Marcus');
    await expect(board(wall, 'Most recognised')).toHaveText(recognised);
    await expect(feed(wall)).toHaveCount(2);
  });
}

test('a new filter’s total and feed do not wait for the opt-outs, but its boards do', async ({ workbench, tenant }) => {
  const wall = await staleWall(workbench, tenant, () => tenant.faults({ kind: 'noReply', url: 'HideFromBoards' }));
  await filter(wall, 'Period').selectOption('All time');
  await expect(total(wall)).toHaveText('2 kudos · All time');
  await expect(wall.getByRole('article')).toHaveCount(2);
  await expect(board(wall, 'Most recognised')).toHaveCount(0);
});

test('a summary is asked for only after a new opt-out has left the briefing', async ({ workbench, tenant }) => {
  const wall = await staleWall(workbench, tenant, () => tenant.plant('KudosWallPreferences', [{ Author: 'member', HideFromBoards: true }]));
  await button(wall, 'Summarise with Copilot').click();
  await expect(button(wall, 'Sent to Copilot')).toBeVisible();
  expect(await briefing(workbench)).toContain('Olivia');
  expect(await briefing(workbench)).not.toContain('Marcus');
  expect(await workbench.followUps()).toHaveLength(1);
});

test('a withdrawn kudos takes no thanks and no report, and leaves the wall', async ({ workbench, tenant }) => {
  const ids = await plantCards(tenant, {}, {});
  const reports = await count(tenant, 'KudosWallReports');
  const wall = await openWall(workbench);
  await expect(button(wall, 'Add my thanks')).toHaveCount(2);
  await emptyWall(tenant);
  await button(wall, 'Add my thanks').first().click();
  await expect(wall.getByText('That kudos has been withdrawn')).toBeVisible();
  await expect(feed(wall)).toHaveCount(ids.length - 1);
  await button(wall, 'Report').click();
  await button(wall, 'Send report').click();
  await expect(total(wall)).toHaveText('0 kudos · This month');
  await expect(wall.getByText('That kudos has been withdrawn')).toBeVisible();
  expect([await count(tenant, 'KudosWall'), await count(tenant, 'KudosWallReports')]).toEqual([0, reports]);
});

test('the second click of a double click does not take the thanks back', async ({ workbench, tenant }) => {
  await plantCards(tenant, {});
  const before = await count(tenant, 'KudosWallResponses');
  const wall = await openWall(workbench);
  await button(wall, 'Add my thanks').click();
  await expect(button(wall, 'Remove my thanks')).toBeFocused();
  await button(wall, 'Remove my thanks').dispatchEvent('click', { detail: 2 });
  // A removal that had begun would make the button busy, and then change its name.
  await button(wall, 'Remove my thanks').click({ trial: true });
  expect(await count(tenant, 'KudosWallResponses')).toBe(before + 1);
});

test('a half-typed report stays with its card through a refresh and a new filter', async ({ workbench, tenant }) => {
  await plantCards(tenant, { Message: 'Unkind' });
  const wall = await openWall(workbench);
  await button(wall, 'Report').click();
  await reason(wall).fill('Half a sen');
  await tenant.plant('KudosWall', [{ Author: 'owner', Recipient: 'member', Message: 'Newer' }]);
  const typed = reason(feed(wall).filter({ hasText: 'Unkind' }));
  await button(wall, 'Refresh').click();
  await expect(feed(wall)).toHaveCount(2);
  await expect(typed).toHaveValue('Half a sen');
  await filter(wall, 'Value').selectOption('Innovation');
  await expect(feed(wall)).toHaveCount(0);
  await filter(wall, 'Value').selectOption('All values');
  await expect(typed).toHaveValue('Half a sen');
});

test('an opt-out whose reply is lost is unconfirmed, and then shows what is stored', async ({ workbench, tenant }) => {
  const wall = await openWall(workbench);
  await expect(board(wall, 'Most recognised').first()).toBeVisible();
  const url = 'KudosWallPreferences';
  await tenant.faults({ kind: 'lostReply', method: 'POST', url }, { kind: 'serverError', method: 'GET', url: 'HideFromBoards', skip: 1 });
  await button(wall, 'My settings').click();
  await optOut(wall).check();
  await expect(wall.getByText('Couldn’t confirm')).toBeVisible();
  await tenant.faults({ kind: 'forbidden', method: 'POST', url });
  await expect(wall.getByRole('alert')).toHaveCount(0);
  await expect(optOut(wall)).toBeChecked();

  await optOut(wall).click();
  await expect(wall.getByRole('alert')).toContainText('That didn’t go through.');
  await expect(optOut(wall)).toBeChecked();
  expect(await count(tenant, url)).toBe(1);
});

for (const [occasion, moveOn] of [
  ['by itself', (page) => page.clock.fastForward('10:00')],
  ['at a new filter', (page, wall) => page.clock.setSystemTime('2026-01-01T00:05:00Z').then(() => filter(wall, 'Team').selectOption('Finance'))],
]) {
  test(`past a month’s last midnight, the whole wall moves on ${occasion}`, async ({ workbench, tenant }) => {
    const Created = '2025-12-20T12:00:00Z';
    await plantCards(tenant, { Created }, { Created });
    await workbench.page.clock.install({ time: '2025-12-31T23:55:00Z' });
    const wall = await openWall(workbench);
    await expect(total(wall)).toHaveText('2 kudos · This month');
    await tenant.plant('KudosWall', [{ Author: 'staff', Recipient: 'owner', Message: 'New year', TeamKey: 'finance', Created: '2026-01-01T00:01:00Z' }]);
    await moveOn(workbench.page, wall);
    await expect(total(wall)).toHaveText('1 kudos · This month');
    await expect(feed(wall)).toHaveText([/New year/]);
    await expect(board(wall, 'Most recognised')).toHaveText([/Olivia Hartley/]);
  });
}
