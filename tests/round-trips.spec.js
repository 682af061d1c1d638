// What a click or a visit must wait for.

import { expect, test } from './support/index.js';
import { SENTENCE, TOOL, WRITE, board, button, changeSettings, confirmation, keptCounts, openWall, stored, total } from './support/kudos.js';

const API = /\/_api\//;
const earlierKudos = /startswith\(SendKey/;

for (const [recipients, write] of [[['Alan Partridge'], /\/items$/], [['Alan Partridge', 'Bo Nilsen', 'Ana Ferreira'], /\$batch$/]]) {
  test(`Send to ${recipients.length} is one request`, async ({ workbench, page, tenant }) => {
    await page.clock.setFixedTime(Date.now());
    let looks = 0;
    page.on('requestfinished', (request) => (looks += Number(earlierKudos.test(request.url()))));
    const card = await workbench.fire(TOOL, { recipients, message: SENTENCE.message });
    await expect.poll(() => looks).toBe(recipients.length);
    await button(card, /^Send kudos/).click({ trial: true });

    // No other request is ever answered.
    await page.route(API, (route) => (write.test(route.request().url()) ? route.continue() : undefined));
    await button(card, /^Send kudos/).click();
    await expect(confirmation(card)).toBeVisible();
    expect(await stored(tenant, SENTENCE.message)).toHaveLength(recipients.length);
  });
}

test('a card that has been left for over a minute looks again before it sends', async ({ workbench, page, tenant }) => {
  const opened = Date.now();
  await page.clock.setFixedTime(opened);
  const card = await workbench.fire(TOOL, SENTENCE);
  await button(card, 'Send kudos').click({ trial: true });
  await changeSettings(tenant, { otherReaders: ['Guests'] });
  await page.clock.setFixedTime(opened + 61_000);
  await button(card, 'Send kudos').click();
  await expect(card.getByText(/Guests/)).toBeVisible();
  expect(await stored(tenant, SENTENCE.message)).toEqual([]);
});

for (const quirks of [[], ['storageDenied']]) {
  test(`a card is reminded of what its twin is still sending (${quirks})`, async ({ workbench, tenant }) => {
    await workbench.set({ quirks });
    const [first, twin] = [await workbench.fire(TOOL, SENTENCE), await workbench.fire(TOOL, SENTENCE)];
    await button(twin, 'Send kudos').click({ trial: true });
    await tenant.faults({ kind: 'noReply', ...WRITE, times: 1 });
    await button(first, 'Send kudos').click();
    await expect.poll(() => stored(tenant, SENTENCE.message)).toHaveLength(1);
    await button(twin, 'Send kudos').click();
    await expect(twin.getByText(/You already thanked Alan/)).toBeVisible();
    expect(await stored(tenant, SENTENCE.message)).toHaveLength(1);
  });
}

test('a second visit asks at once for all that its boards need', async ({ workbench, page, tenant }) => {
  await page.clock.setFixedTime(Date.now());
  const first = await openWall(workbench);
  await expect(board(first, 'Most recognised').first()).toBeVisible();
  const before = parseInt(await total(first).textContent());
  await expect.poll(() => keptCounts(first)).toHaveLength(1);
  await tenant.plant('KudosWall', [{ Author: 'owner', Recipient: 'member', Message: 'Since then' }]);
  await page.evaluate(() => sessionStorage.clear());
  await workbench.open();

  const held = [];
  await page.route(API, (route) => (route.request().url().endsWith('contextinfo') ? route.continue() : held.push(route)));
  const second = await openWall(workbench);
  const needs = [/Settings/, /Departments/, /ChangeToken/, /GetChanges/, /p_ID/, /HideFromBoards/, /select=AuthorId,HiddenCard/];
  await expect.poll(() => needs.filter((need) => !held.some((route) => need.test(route.request().url())))).toEqual([]);
  await Promise.all(held.splice(0).map((route) => route.continue()));
  await expect(board(second, 'Most recognised').first()).toBeVisible();
  await expect(total(second)).toContainText(`${before + 1} kudos`);
});
