// Replies, kudos to teams, notices and artwork, as an owner meets them.

import { expect, test } from './support/index.js';
import { button, changeSettings } from './support/kudos.js';
import { SITE, count, exported, field, go, manage, radio, siteUser, storedSettings } from './support/owners.js';

const PAGE = 'Address of the wall’s page';
const TELL = 'Tell recipients in Teams';
const SAVE = 'Save notices and links';

test('a reported reply on a team’s kudos is exported, and removed alone', async ({ workbench, tenant }) => {
  const CardKey = `${await siteUser(tenant, 'colleague')}-team`;
  const kudos = { Author: 'colleague', Kind: 'team', TeamKey: 'finance', Message: 'A clean close', GroupKey: CardKey };
  const [KudosId] = await tenant.plant('KudosWall', [kudos]);
  const reply = { Author: 'member', Kind: 'reply', CardKey, Message: '=<b>For once</b>' };
  const [ResponseId] = await tenant.plant('KudosWallResponses', [reply]);
  await tenant.plant('KudosWallReports', [{ Author: 'staff', KudosId, CardKey, ResponseId, Reason: 'Unkind' }]);

  const card = await manage(workbench);
  expect((await exported(workbench, card)).text).toMatch(/"Kudos to a team","Alan Partridge","[^"]+","Finance","",/);
  const replies = await exported(workbench, card, 'Export replies');
  expect(replies.name).toMatch(/^kudos-replies_/);
  expect(replies.text).toContain(`"'=<b>For once</b>","${ResponseId}","ID: ${KudosId}"`);

  await go(card, 'Reports');
  await expect(card.getByRole('article')).toContainText(
    /Reply by .?Marcus Reid.*=<b>For once<\/b>.*Finance \(team\).*A clean close.*Unkind/s,
  );
  await button(card, 'Remove reply').click();
  await card.expectAccessible();
  await button(card, 'Yes, remove it').click();
  await expect(card.getByText('The reply is removed.')).toBeVisible();
  const left = [`KudosWall WHERE Id = ${KudosId}`, `KudosWallResponses WHERE Id = ${ResponseId}`, 'KudosWallReports'];
  expect(await Promise.all(left.map((from) => count(tenant, from)))).toEqual([1, 0, 0]);
});

test('an owner names the page and turns notices on, beside another owner’s change', async ({ workbench, tenant }) => {
  await changeSettings(tenant, { page: undefined });
  const card = await manage(workbench, 'Settings');
  const nudge = card.getByText('can’t open the wall yet');
  await expect(nudge).toBeVisible();
  await expect(field(card, TELL)).not.toBeChecked();

  await field(card, PAGE).fill('https://elsewhere.example/wall');
  await button(card, SAVE).click();
  await expect(field(card, PAGE)).toHaveAccessibleDescription(new RegExp(`must start with ${workbench.url}`));
  await card.expectAccessible();
  await button(card, 'Use this page').click();
  await expect(field(card, PAGE)).toHaveValue(`${workbench.url}${SITE}/SitePages/Home.aspx`);
  await button(card, SAVE).click();
  await expect(nudge).toBeHidden();
  expect((await storedSettings(tenant)).page).toBe(`${SITE}/SitePages/Home.aspx`);

  await field(card, TELL).check();
  await changeSettings(tenant, { page: '/sites/people/SitePages/Wall.aspx' });
  await button(card, SAVE).click();
  await expect(card.getByText('another owner changed this meanwhile')).toBeVisible();
  await expect(field(card, PAGE)).toHaveValue(`${workbench.url}/sites/people/SitePages/Wall.aspx`);
  await button(card, SAVE).click();
  await expect
    .poll(() => storedSettings(tenant))
    .toMatchObject({ tellsInTeams: true, page: '/sites/people/SitePages/Wall.aspx' });
});

test('a value’s artwork and colour are chosen from pictures, and previewed', async ({ workbench, tenant }) => {
  const card = await manage(workbench, 'Settings');
  await card.getByRole('button', { name: /^Edit .?Client impact/ }).click();
  await expect(radio(card, 'Teal')).toBeChecked();
  const outlines = (scope) => scope.locator('path').evaluateAll((paths) => paths.map((path) => path.getAttribute('d')));
  await radio(card, 'Trophy').check();
  await radio(card, 'Gold').check();
  const preview = card.locator('.look-preview');
  await expect(preview.locator('svg')).toHaveAttribute('data-colour', 'gold');
  expect(await outlines(preview)).toEqual(await outlines(card.getByTitle('Trophy')));
  await card.expectAccessible();
  await button(card, 'Save').click();
  await expect.poll(async () => (await storedSettings(tenant)).values[1]).toMatchObject({ icon: 'trophy', colour: 'gold' });
});

test('the check says whether the chat scopes are approved, and starts no chat', async ({ workbench, tenant }) => {
  const card = await workbench.openWebPart();
  await button(card, 'Check this tenant').click();
  const result = card.getByRole('listitem').filter({ hasText: 'Teams chat is approved' });
  await button(card, 'Run the check').click();
  await expect(result).toContainText('passed');
  await tenant.faults('noChatConsent');
  await button(card, 'Run the check').click();
  await expect(result).toContainText('Chat.Create and ChatMessage.Send');
  expect((await tenant.requests()).filter(({ url }) => url.includes('/chats'))).toEqual([]);
});
