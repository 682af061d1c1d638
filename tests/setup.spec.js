// From an empty site to a first kudos, and back from damage.

import { expect, test } from './support/index.js';
import { SENTENCE, TOOL, button, changeSettings, message, send } from './support/kudos.js';
import { SITE, beginSetUp, count, field, finishSetUp, list, manage, radio, siteUser, storedSettings } from './support/owners.js';

const READY = 'The lists are ready, and their rights are correct.';
const verdict = (card) => card.locator('#verdict');

test.describe('on an empty site', () => {
  test.use({ server: { empty: true }, timezoneId: 'Australia/Sydney' });

  test('an owner sets up, keeps their draft, and staff send a first kudos', async ({ workbench, tenant }) => {
    const address = `${workbench.url}${SITE}/SitePages/Home.aspx?web=1`;
    await workbench.set({ user: 'owner' });
    const card = await workbench.fire(TOOL, SENTENCE);
    await message(card).fill('Typed before set-up');
    await button(card, 'Set up').click();
    await field(card, 'Site address').fill(address);
    await button(card, 'Continue').click();
    await expect(radio(card, 'Everyone except external users')).toBeChecked();
    await expect(field(card, 'Time zone')).toHaveValue('Australia/Sydney');

    await field(card, 'Time zone').selectOption('Europe/Berlin');
    await card.setMode('fullscreen');
    await workbench.set({ theme: 'dark' });
    await card.setMode('inline');
    await finishSetUp(card);
    await expect(verdict(card)).toHaveText(READY);
    await expect(verdict(card)).toBeFocused();
    expect(await storedSettings(tenant)).toMatchObject({ timeZone: 'Europe/Berlin', audience: 'Everyone except external users' });

    await card.getByText('Other ways').click();
    const command = await card.getByRole('code').filter({ hasText: '/sites/appcatalog' }).textContent();
    expect(command).toContain(`Set-SPOStorageEntity -Site '${workbench.url}/sites/appcatalog' -Key 'KudosWallSiteUrl'`);
    await tenant.control('PUT', 'properties/KudosWallSiteUrl', { value: /-Value '(.+?)'/.exec(command)[1] });
    await button(card, 'Check again').click();
    await button(card, 'Open the wall').click();
    await expect(message(card)).toHaveValue('Typed before set-up');

    await workbench.set({ user: 'staff' });
    await send(await workbench.fire(TOOL, { ...SENTENCE, value: 'Teamwork' }));
    expect(await tenant.sql('SELECT Message, TeamKey FROM KudosWall')).toEqual([{ Message: SENTENCE.message, TeamKey: 'client-services' }]);
    expect((await tenant.as('guest').fetch('GET', `${list('KudosWall')}/items`)).status).toBe(403);
  });

  test('where the catalog allows it, set-up writes the tenant property itself', async ({ workbench, tenant }) => {
    await tenant.faults('customScript');
    const card = await beginSetUp(workbench);
    await finishSetUp(card);
    await expect(card.getByText('Everyone’s cards now use this site.')).toBeVisible();
    expect((await tenant.control('GET', 'properties/KudosWallSiteUrl')).value).toBe(workbench.url + SITE);
  });

  test('an owner of the site hands the last step to an owner of the app catalog', async ({ workbench, tenant }) => {
    const owners = `${SITE}/_api/web/associatedownergroup/users`;
    await tenant.as('owner').post(owners, { LoginName: (await tenant.as('member').get(`${SITE}/_api/web/currentuser`)).LoginName });
    const card = await beginSetUp(workbench, { user: 'member' });
    await finishSetUp(card);
    await button(card, 'Use this site for everyone').click();
    await expect(card.getByRole('alert')).toContainText('Only an owner of the app catalog can do this');

    const marcus = await siteUser(tenant, 'member');
    await tenant.as('member').post(`${SITE}/_api/web/roleassignments/addroleassignment(principalid=${marcus},roledefid=1073741829)`);
    await tenant.as('member').post(`${SITE}/_api/web/roleassignments/removeroleassignment(principalid=3,roledefid=1073741829)`);
    const admin = await beginSetUp(workbench);
    await button(admin, 'Use this site for everyone').click();
    await expect(admin.getByText('Everyone’s cards now use this site.')).toBeVisible();
  });

  test('a failure says why, and the same button finishes the job', async ({ workbench, tenant }) => {
    const card = await beginSetUp(workbench);
    await radio(card, 'Another group').check();
    await finishSetUp(card);
    await expect(card.getByRole('alert')).toContainText('Search for the group');
    await field(card, 'Group name').fill('Client');
    await field(card, 'Group name').press('Enter');
    await radio(card, 'Client Services Team').check();

    await tenant.faults({ kind: 'serverError', url: 'CreateFieldAsXml', skip: 3, times: 1 });
    await button(card, 'Set up').click();
    await expect(card.getByText('It is safe to run this again.')).toBeVisible();
    await button(card, 'Set up').click();
    await expect(verdict(card)).toHaveText(READY);

    // A second visit, before the admin has set the property, must not widen the staff to the default.
    const again = await beginSetUp(workbench);
    await expect(button(again, 'Use this site for everyone')).toBeVisible();
    await expect(button(again, 'Set up')).toHaveCount(0);
    expect((await tenant.as('colleague').fetch('GET', `${list('KudosWall')}/items`)).status).toBe(200);
    expect((await tenant.as('staff').fetch('GET', `${list('KudosWall')}/items`)).status).toBe(403);
  });

  test('a bad address and a foreign list are explained, and nothing is written', async ({ workbench, tenant }) => {
    await tenant.control('POST', 'lists', { title: 'KudosWall', columns: ['Notes'] });
    const card = await beginSetUp(workbench, { address: 'https://other.example/sites/kudos' });
    await expect(field(card, 'Site address')).toHaveAccessibleDescription(/must be in your organisation/);
    await field(card, 'Site address').fill('/sites/kudso');
    await button(card, 'Continue').click();
    await expect(field(card, 'Site address')).toHaveAccessibleDescription(/There is no site at .*\/sites\/kudso/);
    await field(card, 'Site address').fill(SITE);
    await button(card, 'Continue').click();
    await expect(card.getByRole('alert')).toContainText('a list called KudosWall that Kudos Wall didn’t create');
    expect((await tenant.requests()).filter(({ method }) => method !== 'GET')).toEqual([]);
  });

  test('somebody else is told whom to ask, and the site refuses them a list', async ({ workbench, tenant }) => {
    const card = await beginSetUp(workbench, { user: 'staff' });
    await expect(card.getByRole('alert')).toContainText('Ask Olivia Hartley, or your SharePoint admin.');
    await expect(button(card, 'Set up')).toHaveCount(0);
    expect((await tenant.as('staff').fetch('POST', `${SITE}/_api/web/lists`, { BaseTemplate: 100, Title: 'KudosWall' })).status).toBe(403);
  });

  test('set-up outlasts a lost reply, and nothing stops it unasked', async ({ workbench, tenant }) => {
    const card = await beginSetUp(workbench);
    await expect(field(card, 'Time zone')).toBeVisible();
    await tenant.faults({ kind: 'lostReply', url: 'CreateFieldAsXml', times: 1 }, { kind: 'serverError', url: '/fields?', skip: 2 });
    await finishSetUp(card);
    await expect(card.getByText('Couldn’t confirm')).toBeVisible();
    await expect(button(card, 'Use another site')).toBeDisabled();
    await card.setProperties(SENTENCE);
    await expect(card.getByText('If you leave now, it stops half-way.')).toBeVisible();

    await tenant.faults();
    await expect(verdict(card)).toHaveText(READY, { timeout: 90_000 });
    await expect(card.getByText('A new request is waiting.')).toBeVisible();
    await button(card, 'Back to the wall').click();
    await expect(message(card)).toHaveValue(SENTENCE.message);
  });

  test('new arguments bring the card back', async ({ workbench }) => {
    const card = await beginSetUp(workbench);
    await expect(field(card, 'Time zone')).toBeVisible();
    await card.setProperties(SENTENCE);
    await expect(message(card)).toHaveValue(SENTENCE.message);
  });
});

test('settings with a time zone that does not exist are repaired, and the rest is kept', async ({ workbench, tenant }) => {
  await changeSettings(tenant, { timeZone: 'Mars/Olympus', boards: 'teams' });
  const before = await storedSettings(tenant);
  await workbench.set({ user: 'owner' });
  const card = await workbench.openWebPart();
  await button(card, 'Set up').click();
  await expect(radio(card, 'As now: Everyone except external users')).toBeChecked();
  await field(card, 'Time zone').selectOption('Asia/Tokyo');
  await button(card, 'Repair').click();
  await button(card, 'Open the wall').click();
  await expect(card.getByRole('heading', { name: 'Most recognised teams' })).toBeVisible();
  expect(await storedSettings(tenant)).toEqual({ ...before, timeZone: 'Asia/Tokyo' });
  expect(await count(tenant, 'KudosWall')).toBe(150);
});

test('an owner checks the lists later, repairs them and changes the staff', async ({ workbench, tenant }) => {
  const card = await manage(workbench, 'Lists and access');
  await expect(verdict(card)).toHaveText(READY);
  await tenant.as('owner').post(`${list('KudosWallReports')}/resetroleinheritance`);
  await button(card, 'Check again').click();
  await expect(card.getByRole('listitem')).toHaveText(['KudosWallReports has the site’s rights, so its members can change any row.']);
  await button(card, 'Repair').click();
  await expect(verdict(card)).toHaveText(READY);

  await radio(card, 'The site’s members').check();
  await button(card, 'Make them the staff').click();
  await expect(radio(card, 'As now: Kudos Members')).toBeChecked();
  expect((await tenant.as('staff').fetch('GET', `${list('KudosWall')}/items`)).status).toBe(403);
  await workbench.set({ user: 'member' });
  await expect((await workbench.fire(TOOL, SENTENCE)).getByText(/Kudos Members/)).toBeVisible();
});

test('a change of staff that stops half-way says so, to the owner and to senders', async ({ workbench, tenant }) => {
  const card = await manage(workbench, 'Lists and access');
  await radio(card, 'The site’s members').check();
  await tenant.faults({ kind: 'serverError', url: 'removeroleassignment' });
  await button(card, 'Make them the staff').click();
  await expect(verdict(card)).toContainText('The check found');
  await expect(card.getByText('It is safe to run this again.')).toBeVisible();
  await expect(radio(card, 'The site’s members')).toBeChecked();
  await workbench.set({ user: 'member' });
  const draft = await workbench.fire(TOOL, SENTENCE);
  await expect(draft.getByText('the site’s owners, Kudos Members and Everyone except external users.')).toBeVisible();
});

test('the check reads past the browser’s cache', async ({ workbench, tenant }) => {
  const card = await manage(workbench, 'Lists and access');
  await expect(verdict(card)).toHaveText(READY);
  await tenant.as('owner').post(list('KudosWall'), { NoCrawl: false }, { 'X-HTTP-Method': 'MERGE', 'If-Match': '*' });
  await button(card, 'Check again').click();
  await expect(card.getByRole('listitem')).toHaveText(['KudosWall shows up in search.']);
});
