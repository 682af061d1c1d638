// The parts of a kudos card, by the roles and names that a user would know them by.

import { expect } from '@playwright/test';

export const TOOL = 'KudoswallTool';
export const SENTENCE = { recipient: 'Alan Partridge', message: 'Thank you for being excellent with client engagement.' };
/** Narrows a fault to the writing of a kudos. */
export const WRITE = { method: 'POST', url: "getbytitle('KudosWall')/items" };

/** A send reads its card's rows to learn what became of a write. */
export const READ_BACK_FAILS = { kind: 'serverError', url: 'GroupKey eq' };

export const button = (scope, name) => scope.getByRole('button', { name, exact: true });
export const message = (card) => card.getByRole('textbox', { name: 'Message', exact: true });
export const picker = (card) => card.getByRole('combobox', { name: 'Add a recipient' });
export const filter = (card, name) => card.getByRole('combobox', { name, exact: true });
export const candidates = (card) => card.getByRole('listbox').getByRole('option');
export const confirmation = (card) => card.getByRole('heading', { name: /^Kudos sent to/ });
export const feed = (card) => card.getByRole('list', { name: 'Kudos feed' }).getByRole('listitem');
export const board = (card, name) => card.getByRole('list', { name, exact: true }).getByRole('listitem');
export const total = (card) => card.getByRole('status').filter({ hasText: /\d kudos/ });

export const openWall = (workbench, args = {}) => workbench.fire(TOOL, args, { mode: 'fullscreen' });

export async function write(card, name, words) {
  await picker(card).fill(name);
  await candidates(card).click();
  await message(card).fill(words);
}

export async function send(card) {
  await button(card, 'Send kudos').click();
  await expect(confirmation(card)).toBeVisible();
}

/** Gives what lands on the clipboard. */
export async function copyForReview({ page }, wall) {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await button(wall, 'Copy for a review').click();
  await expect(wall.getByText('Copied. Paste it into your review.').last()).toBeVisible();
  return page.evaluate(() => navigator.clipboard.readText());
}

/** What the model was last told. */
export const briefing = async (workbench) => (await workbench.modelContext())?.content[0].text ?? '';

/** The stored rows with this message, oldest first. */
export const stored = (tenant, text) =>
  tenant.sql(`SELECT g.title giver, r.title recipient, ValueKey value, TeamKey team FROM KudosWall
    JOIN site_users g ON g.id = AuthorId AND g.site = r.site
    JOIN site_users r ON r.id = RecipientId AND r.site = (SELECT site FROM site_users GROUP BY site ORDER BY count(*) DESC)
    WHERE Message = '${text.replaceAll("'", "''")}' ORDER BY KudosWall.Id`);

/** Removes every kudos, so that a test can plant just the ones that it counts. */
export async function emptyWall(tenant) {
  for (const { Id } of await tenant.sql('SELECT Id FROM KudosWall')) {
    await tenant.control('DELETE', `lists/KudosWall/items/${Id}`);
  }
}

/** Leaves nothing of the seed new for the usual user, so that the newest kudos lead. */
export async function seeEverything(tenant) {
  const { Id } = await tenant.as('staff').get('/sites/kudos/_api/web/currentuser');
  const [{ last }] = await tenant.sql('SELECT max(Id) last FROM KudosWall');
  await tenant.plant('KudosWallMarks', [{ Author: 'staff', MarkKey: `seen ${Id}`, Mark: String(last) }]);
}

export async function changeSettings(tenant, changes) {
  const [{ Id, Settings }] = await tenant.sql("SELECT Id, Settings FROM KudosWallSettings WHERE Title = 'settings'");
  await tenant.control('PATCH', `lists/KudosWallSettings/items/${Id}`, { Settings: JSON.stringify({ ...JSON.parse(Settings), ...changes }) });
}

/** The sizes of what the page keeps in IndexedDB. */
export const keptCounts = (card) =>
  card.evaluate(async () => {
    const answer = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const sizes = [];
    for (const { name } of await indexedDB.databases()) {
      const database = await answer(indexedDB.open(name));
      for (const store of database.objectStoreNames) {
        sizes.push(...(await answer(database.transaction(store).objectStore(store).getAll())).map((bytes) => bytes.byteLength));
      }
      database.close();
    }
    return sizes;
  });
