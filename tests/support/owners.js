// The owners' screens, by the roles and names that an owner would know them by.

import { readFile } from 'node:fs/promises';
import { expect } from '@playwright/test';
import { TOOL, button } from './kudos.js';

export const SITE = '/sites/kudos';
export const list = (name) => `${SITE}/_api/web/lists/getbytitle('${name}')`;

export const field = (scope, name) => scope.getByLabel(name, { exact: true });
export const radio = (scope, name) => scope.getByRole('radio', { name });
export const go = (card, page) => card.getByRole('navigation').getByRole('button', { name: page }).click();
export const backToWall = (card) => button(card, 'Back to the wall').click();

/** Opens the web part as the site's owner, and one of the owners' pages in it. */
export async function manage(workbench, page = 'Insights') {
  await workbench.set({ user: 'owner' });
  const card = await workbench.openWebPart();
  await button(card, 'Manage').click();
  await go(card, page);
  return card;
}

/** Opens set-up from an inline card, and gives it the site's address. */
export async function beginSetUp(workbench, { user = 'owner', address = SITE, args } = {}) {
  await workbench.set({ user });
  const card = await workbench.fire(TOOL, args);
  await button(card, 'Set up').click();
  await field(card, 'Site address').fill(address);
  await field(card, 'Site address').press('Enter');
  return card;
}

/** Answers a new wall's three questions, and presses "Set up". */
export async function finishSetUp(card, { ranks = 'Yes', pages = 'Yes', myTeam = 'No' } = {}) {
  for (const [name, answer] of [['Rank people', ranks], ['May colleagues open', pages], ['Do managers get', myTeam]]) {
    await radio(card.getByRole('radiogroup', { name }), answer).check();
  }
  await button(card, 'Set up').click();
}

export async function choosePerson(card, typed) {
  await field(card, 'Name or email').fill(typed);
  await field(card, 'Name or email').press('Enter');
  await button(card, 'Choose').click();
  await expect(button(card, 'Erase…')).toBeVisible();
}

export const count = async (tenant, from) => (await tenant.sql(`SELECT count(*) n FROM ${from}`))[0].n;

export const storedSettings = async (tenant) => JSON.parse((await tenant.sql("SELECT Settings FROM KudosWallSettings WHERE Title = 'settings'"))[0].Settings);

export const siteUser = async (tenant, user) => (await tenant.as(user).get(`${SITE}/_api/web/currentuser`)).Id;

/** Plants Alan's card for Marcus and Olivia, Maya's added thanks, and Maya's report. */
export async function plantReportedCard(tenant, Message = 'At last you two did some work.') {
  const GroupKey = `${await siteUser(tenant, 'colleague')}-reported`;
  const card = { Author: 'colleague', Message, ValueKey: 'teamwork', GroupKey };
  const [first] = await tenant.plant('KudosWall', [{ ...card, Recipient: 'member' }, { ...card, Recipient: 'owner' }]);
  await tenant.plant('KudosWallResponses', [{ Author: 'staff', Kind: 'thanks', CardKey: GroupKey }]);
  const [report] = await tenant.plant('KudosWallReports', [{ Author: 'staff', KudosId: first, Reason: 'This is sarcasm, not thanks.' }]);
  return { first, report };
}

/** Plants stray rows of each group: most by Alan, and a broken one by Maya. Gives the ids of those among the kudos. */
export async function plantStrays(tenant) {
  const Author = 'colleague';
  const ids = await tenant.plant('KudosWall', [
    { Author },
    { Author: 'staff' },
    { Author, Recipient: 'member', Message: 'Well done', TeamKey: '<b>Finance</b> are useless, and so is everyone who works there' },
  ]);
  await tenant.plant('KudosWallPreferences', Array(13).fill({ Author, HideFromBoards: true }));
  await tenant.plant('KudosWallResponses', [{ Author, Kind: 'boo' }, { Author: 'member', Kind: 'thanks', CardKey: '7-withdrawn' }]);
  return ids;
}

/** Presses "Export CSV", and gives the file. */
export async function exported(workbench, card, label = 'Export CSV') {
  const saved = workbench.page.waitForEvent('download', { timeout: 0 });
  await expect(button(card, label)).toBeEnabled();
  await button(card, label).click();
  const download = await saved;
  return { name: download.suggestedFilename(), text: await readFile(await download.path(), 'utf8') };
}
