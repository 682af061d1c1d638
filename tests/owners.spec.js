// Settings, moderation and personal data.

import { expect, test } from './support/index.js';
import { SENTENCE, TOOL, briefing, button, changeSettings, feed, filter, total } from './support/kudos.js';
import {
  backToWall, choosePerson, count, exported, field, go, list, manage, plantReportedCard, plantStrays, radio, siteUser, storedSettings,
} from './support/owners.js';

const OPEN_REPORTS = 'KudosWallReports WHERE Dismissed IS NOT 1';
const status = async (tenant, user, path, body, headers) => (await tenant.as(user).fetch('POST', path, body, headers)).status;

/** Runs in a frame: how many ledgers its browser keeps. */
async function countCached() {
  const result = (request) => new Promise((resolve, reject) => Object.assign(request, { onsuccess: () => resolve(request.result), onerror: reject }));
  if ((await indexedDB.databases()).length === 0) return 0;
  const database = await result(indexedDB.open('copilot-host'));
  return result(database.transaction('cache').objectStore('cache').count()).finally(() => database.close());
}

test('only owners are offered Manage, and the lists refuse everyone else', async ({ workbench, tenant }) => {
  const { first, report } = await plantReportedCard(tenant);
  const [{ Id }] = await tenant.sql("SELECT Id FROM KudosWallSettings WHERE Title = 'settings'");
  await workbench.set({ user: 'member' });
  const card = await workbench.openWebPart();
  await expect(total(card)).toBeVisible();
  await expect(button(card, 'Manage')).toHaveCount(0);

  const merge = { 'X-HTTP-Method': 'MERGE', 'If-Match': '*' };
  for (const user of ['staff', 'member']) {
    expect(await status(tenant, user, `${list('KudosWallSettings')}/items(${Id})`, { Settings: '{}' }, merge)).toBe(403);
    expect(await status(tenant, user, `${list('KudosWallDepartments')}/items`, { Title: 'Mine' })).toBe(403);
    expect(await status(tenant, user, `${list('KudosWall')}/items(${first})/recycle`)).toBe(403);
  }
  expect(await status(tenant, 'colleague', `${list('KudosWallReports')}/items(${report})/recycle`)).toBe(400);
  expect((await tenant.as('colleague').get(`${list('KudosWallReports')}/items`)).value).toEqual([]);
});

test('values and departments are added, renamed and retired, and history stays right', async ({ workbench, tenant }) => {
  await plantReportedCard(tenant);
  const card = await manage(workbench, 'Settings');
  const edit = async (opener, change) => {
    await button(card, opener).click();
    await expect(field(card, 'Name')).toBeFocused();
    await change();
    await button(card, 'Save').click();
    await expect(field(card, 'Name')).toHaveCount(0);
  };
  await edit('Edit Teamwork', async () => {
    await field(card, 'Name').fill('One <b>team</b>');
    await card.getByRole('checkbox', { name: /^Retired/ }).check();
  });
  await expect(button(card, 'Edit One <b>team</b>')).toBeFocused();
  await edit('Add a value', async () => {
    await field(card, 'Name').fill('innovation');
    await field(card, 'Name').press('Enter');
    await expect(card.getByRole('alert')).toContainText('already in the list');
    await field(card, 'Name').fill('Teamwork');
    await field(card, 'Description').fill('A fresh start');
    await radio(card, 'Leaf').check();
    await go(card, 'Reports');
    await workbench.set({ theme: 'dark' });
    await go(card, 'Settings');
  });
  await edit('Edit Client Services', () => field(card, 'Name').fill('Customer Care'));
  await edit('Add a department', () => field(card, 'Name').fill('Design'));
  expect((await storedSettings(tenant)).values.at(-1)).toEqual({ key: 'teamwork-2', label: 'Teamwork', icon: 'leaf', description: 'A fresh start', retired: false });

  await backToWall(card);
  await expect(feed(card).first()).toContainText('One <b>team</b>');
  await expect(filter(card, 'Team').getByRole('option', { name: 'Design' })).toBeAttached();
  await workbench.set({ user: 'staff' });
  const compose = await workbench.fire(TOOL, SENTENCE);
  await expect(radio(compose, 'Teamwork')).toBeAttached();
  await expect(radio(compose, 'One <b>team</b>')).toHaveCount(0);
  // Alan's department is Client Services, which is no longer any team's name.
  await expect(button(compose, 'Remove Alan Partridge')).toBeVisible();
  await expect(filter(compose, 'Team').getByRole('option', { name: 'Customer Care' })).toBeAttached();
  await expect(filter(compose, 'Team').locator(':checked')).toHaveText('No team');
});

test('another owner’s change is neither overwritten nor hidden, and the boards obey', async ({ workbench, tenant }) => {
  const card = await manage(workbench, 'Settings');
  await radio(card, 'Teams only').check();
  await tenant.quiet();
  await changeSettings(tenant, { timeZone: 'Asia/Tokyo' });
  await button(card, 'Save boards and time zone').click();
  await expect(card.getByRole('alert')).toContainText('another owner changed this meanwhile');
  await expect(field(card, 'Time zone')).toHaveValue('Asia/Tokyo');
  await expect(radio(card, 'Teams only')).toBeChecked();
  await button(card, 'Save boards and time zone').click();
  await expect(card.getByRole('status').filter({ hasText: 'Saved.' })).toBeVisible();
  expect(await storedSettings(tenant)).toMatchObject({ boards: 'teams', timeZone: 'Asia/Tokyo' });

  await workbench.set({ user: 'staff' });
  const answer = await workbench.fire(TOOL, { show: 'recognised', period: 'all-time' });
  await expect(answer.getByRole('heading', { name: 'Most recognised teams' })).toBeVisible();
  await expect(answer.getByRole('heading', { name: 'Top givers' })).toHaveCount(0);
  await expect.poll(() => briefing(workbench)).toContain('Engineering');
});

test('removing a reported kudos corrects every count, and dismissing keeps one', async ({ workbench, tenant }) => {
  const [{ kept }] = await tenant.sql('SELECT min(Id) kept FROM KudosWall');
  await plantReportedCard(tenant);
  await tenant.plant('KudosWallReports', [{ Author: 'member', KudosId: kept }, { Author: 'member', KudosId: 99_999 }]);
  const card = await manage(workbench);
  await filter(card, 'Period').selectOption('All time');
  await expect(card.getByRole('definition').first()).toHaveText('152');
  await go(card, 'Reports 3');

  const cases = card.getByRole('article');
  await expect(cases.first()).toContainText('Alan Partridge to Marcus Reid and Olivia Hartley');
  await expect(cases.first()).toContainText(/At last you two did some work.*Reported by Maya Lindqvist.*This is sarcasm/);
  await expect(cases.last()).toContainText('no longer on the wall');
  await expect(button(cases.last(), 'Remove kudos')).toHaveCount(0);

  await tenant.faults({ kind: 'serverError', url: '/recycle', skip: 1, times: 1 });
  await button(cases.first(), 'Remove kudos').click();
  await button(card, 'Yes, remove it').click();
  await expect(card.getByText('HTTP 500')).toBeVisible();
  await button(card, 'Yes, remove it').click();
  await expect(card.locator('[id^=closed-]')).toBeFocused();
  for (const place of [1, 2]) await button(cases.nth(place), 'Dismiss').click();
  await expect(card.getByText('No open reports')).toBeVisible();
  expect([await count(tenant, 'KudosWall'), await count(tenant, OPEN_REPORTS)]).toEqual([150, 0]);

  await go(card, 'Insights');
  await expect(card.getByRole('definition').first()).toHaveText('150');
  await backToWall(card);
  await filter(card, 'Period').selectOption('All time');
  await expect(total(card)).toContainText('150 kudos');
});

test('a leaver’s data is previewed, exported and erased, through a failure', async ({ workbench, tenant }) => {
  const leaver = 'victor.lang@fernhill.example';
  const [given] = await tenant.plant('KudosWall', [{ Author: leaver, Recipient: 'staff', Message: 'Farewell, all' }, { Author: 'staff', Recipient: leaver }]);
  await tenant.plant('KudosWallPreferences', [{ Author: leaver, HideFromBoards: true }]);
  await tenant.plant('KudosWallReports', [{ Author: 'member', KudosId: given, Reason: 'Too sad' }]);
  const [{ id }] = await tenant.sql(`SELECT AuthorId id FROM KudosWall WHERE Id = ${given}`);
  const theirs = `KudosWall WHERE AuthorId = ${id} OR RecipientId = ${id}`;
  await tenant.plant('KudosWallResponses', [{ Author: leaver, Kind: 'thanks', CardKey: '7-any' }]);
  const responses = `KudosWallResponses WHERE AuthorId = ${id} OR CardKey IN (SELECT GroupKey FROM ${theirs} EXCEPT
    SELECT GroupKey FROM KudosWall WHERE AuthorId != ${id} AND RecipientId != ${id})`;
  const [kudos, all, thanks] = [await count(tenant, theirs), await count(tenant, 'KudosWall'), await count(tenant, responses)];

  const card = await manage(workbench);
  await expect.poll(() => card.evaluate(countCached)).toBe(1);
  await go(card, 'Personal data');
  await choosePerson(card, 'Lang, Victor');
  await expect(card.getByRole('row', { name: 'Kudos and thanks received' })).toContainText(String(await count(tenant, `KudosWall WHERE RecipientId = ${id}`)));
  const { name, text } = await exported(workbench, card);
  expect(name).toBe('kudos-victor-lang.csv');
  expect(text.split('\r\n')).toHaveLength(kudos + thanks + 4);
  expect(text).toMatch(/"Farewell, all"[^]*"Preference","Victor Lang"[^]*"Report","","",.*"Too sad"/);

  await button(card, 'Erase…').click();
  await expect(card.getByRole('alert')).toContainText(`Erase ${kudos + thanks + 2} rows about Victor Lang`);
  await expect(card.getByRole('listitem')).toHaveText([/recycle bin/, /Retention/, /others typed it/, /user list/]);
  expect(await count(tenant, 'KudosWall')).toBe(all);
  await tenant.faults({ kind: 'serverError', url: '/recycle', skip: 2, times: 1 });
  await button(card, 'Yes, erase').click();
  await button(card, 'Resume').click();
  await expect(card.getByText('Erased. A last scan found no row')).toBeVisible();
  const left = await Promise.all([theirs, responses, 'KudosWall', 'KudosWallPreferences', 'KudosWallReports'].map((from) => count(tenant, from)));
  expect(left).toEqual([0, 0, all - kudos, 0, 0]);
  expect(await card.evaluate(countCached)).toBe(0);
});

test('Manage counts what waits, and a dismissed report can be brought back', async ({ workbench, tenant }) => {
  await plantReportedCard(tenant);
  await changeSettings(tenant, { retentionMonths: 6 });
  await workbench.set({ user: 'owner' });
  const card = await workbench.openWebPart();
  await expect(card.getByRole('img', { name: '1 reported kudos or reply is waiting. A purge is due.' })).toHaveText('2');
  await button(card, 'Manage').click();
  await go(card, 'Reports 1');
  await button(card, 'Dismiss').click();
  await button(card, 'Bring back').click();
  await expect(card.locator('[id^=case-]')).toBeFocused();
  await button(card, 'Dismiss').click();

  await card.getByRole('radio', { name: 'Dismissed' }).check();
  await expect(card.getByText('1 dismissed report is kept')).toBeVisible();
  await card.expectAccessible();
  await button(card, 'Bring back').click();
  await expect(button(card, 'Reports 1')).toBeVisible();
  expect(await count(tenant, OPEN_REPORTS)).toBe(1);
});

test('a case that fails to load stands beside the others, and one person’s reports go in one step', async ({ workbench, tenant }) => {
  await tenant.plant('KudosWallReports', Array.from({ length: 130 }, (_, place) => ({ Author: 'member', KudosId: 90_000 + place })));
  const { first } = await plantReportedCard(tenant);
  await tenant.faults({ kind: 'serverError', url: `Id eq ${first}` });
  const card = await manage(workbench, 'Reports');
  const cases = card.getByRole('article');
  await expect(cases).toHaveCount(20);
  await expect(cases.nth(1)).toContainText(/could not be read.*This is sarcasm.*HTTP 500/);
  await tenant.faults();
  await button(cases.nth(1), 'Try again').click();
  await expect(cases.nth(1)).toContainText('At last you two did some work');

  await expect(card.getByRole('group', { name: 'Marcus Reid' })).toContainText('130 open reports');
  await button(card, 'Dismiss all…').click();
  await button(card, 'Yes, dismiss them').click();
  await expect(card.locator('#all-done')).toBeFocused();
  await expect(cases).toHaveText([/This is sarcasm/]);
  expect(await count(tenant, OPEN_REPORTS)).toBe(1);
});

test('stray rows are shown by author and cause, and only the chosen ones are removed', async ({ workbench, tenant }) => {
  const [, mayas] = await plantStrays(tenant);
  const card = await manage(workbench, 'Stray rows');
  const pile = (group, name) => card.getByRole('region', { name: group }).getByRole('group', { name });
  const [unused, unlabelled] = ['Rows that count for nothing', 'unknown team or value'].map((group) => pile(group, 'Alan Partridge'));
  await expect(unused.getByRole('listitem')).toHaveText([/^1 row with no date.*KudosWall, ID \d+/, /^1 response of an unknown kind/, /^12 repeated preferences/]);
  await expect(unlabelled).toContainText('<b>Finance</b> are useless, and so is ev…');
  await expect(pile('kudos that are gone', 'Marcus Reid')).toBeVisible();

  await button(unused, 'Remove…').click();
  await expect(unused.getByRole('alert')).toContainText('Move 14 rows');
  await tenant.faults({ kind: 'serverError', inBatch: true, skip: 4, times: 1 });
  await button(card, 'Yes, remove').click();
  await expect(card.getByText('HTTP 500')).toBeVisible();
  await button(card, 'Yes, remove').click();
  await expect(card.locator('#strays-removed')).toBeFocused();
  await expect(unused).toHaveCount(0);
  expect([await count(tenant, 'KudosWall'), await count(tenant, 'KudosWallPreferences')]).toEqual([152, 1]);

  await button(unlabelled, 'Remove…').click();
  await expect(unlabelled.getByRole('alert')).toContainText('totals and boards will change');
  await button(card, 'Yes, remove').click();
  await expect(unlabelled).toHaveCount(0);
  expect(await tenant.sql(`SELECT Id FROM KudosWall WHERE Id >= ${mayas - 1}`)).toEqual([{ Id: mayas }]);
});

test('a person is found without accents, and a failed scan offers no part of their data', async ({ workbench, tenant }) => {
  await siteUser(tenant, 'juergen.mueller@fernhill.example');
  const card = await manage(workbench, 'Personal data');
  await field(card, 'Name or email').fill('jurgen muller');
  await button(card, 'Search').click();
  await tenant.faults({ kind: 'serverError', url: 'HideFromBoards', times: 1 });
  await button(card.getByRole('group', { name: 'Jürgen Müller' }), 'Choose').click();
  await expect(card.getByRole('alert')).toBeVisible();
  await expect(button(card, 'Erase…')).toHaveCount(0);
  await button(card, 'Try again').click();
  await expect(button(card, 'Erase…')).toBeVisible();
});

test('an export holds what was added after the preview', async ({ workbench, tenant }) => {
  const card = await manage(workbench, 'Personal data');
  await choosePerson(card, 'Lang, Victor');
  await tenant.plant('KudosWallReports', [{ Author: 'victor.lang@fernhill.example', KudosId: 99_999, Reason: 'Just now' }]);
  expect((await exported(workbench, card)).text).toContain('"Just now"');
  await expect(card.getByRole('row', { name: 'Reports they made' })).toContainText('1');
});

test('typing outlasts another Edit and Back, and a retry keeps another owner’s rename', async ({ workbench, tenant }) => {
  const card = await manage(workbench, 'Settings');
  await button(card, 'Edit Teamwork').click();
  await field(card, 'Description').fill('Mine');
  await button(card, 'Edit Innovation').click();
  await expect(card.getByText('Save or cancel this change first.')).toBeVisible();
  await backToWall(card);
  await button(card, 'Stay').click();

  const [first, ...others] = (await storedSettings(tenant)).values;
  await changeSettings(tenant, { values: [{ ...first, label: 'Theirs' }, ...others] });
  await button(card, 'Save').click();
  await expect(card.getByRole('alert')).toContainText('another owner changed this meanwhile');
  await expect(field(card, 'Name')).toHaveValue('Theirs');
  await button(card, 'Save').click();
  await expect(field(card, 'Name')).toHaveCount(0);
  expect((await storedSettings(tenant)).values[0]).toMatchObject({ label: 'Theirs', description: 'Mine' });
});

test('neither a double click nor a slow second click on Dismiss closes the next case', async ({ workbench, tenant, page }) => {
  await tenant.plant('KudosWallReports', [99_997, 99_998, 99_999].map((KudosId) => ({ Author: 'member', KudosId })));
  const card = await manage(workbench, 'Reports');
  await button(card, 'Dismiss').first().dblclick();
  await expect(card.getByText('The report is dismissed.')).toBeVisible();
  await page.mouse.down();
  await page.mouse.up();
  // This waits for any write that the click began.
  await button(card, 'Dismiss').last().click();
  await expect(card.getByText('The report is dismissed.')).toHaveCount(2);
  expect(await tenant.sql(`SELECT KudosId FROM ${OPEN_REPORTS}`)).toEqual([{ KudosId: 99_998 }]);
});

test('an unconfirmed removal is no failure, and Back asks before it stops one', async ({ workbench, tenant }) => {
  await plantReportedCard(tenant);
  const card = await manage(workbench, 'Reports');
  await button(card, 'Remove kudos').click();
  await tenant.faults({ kind: 'lostReply', url: '/recycle', times: 1 }, { kind: 'serverError', url: '$select=SendKey,Id&' });
  await button(card, 'Yes, remove it').click();
  await expect(card.getByText('Couldn’t confirm')).toBeVisible();
  await backToWall(card);
  await expect(card.locator('#leaving')).toBeFocused();
  await tenant.faults();
  await expect(card.getByText('The kudos is removed')).toBeVisible({ timeout: 90_000 });
  await expect(card.locator('#leaving')).toHaveCount(0);
  expect([await count(tenant, 'KudosWall'), await count(tenant, 'KudosWallReports')]).toEqual([150, 0]);
});
