// Going elsewhere in the middle of something hides no failure, and loses no words.

import { expect, test } from './support/index.js';
import { READ_BACK_FAILS, SENTENCE, TOOL, WRITE, button, confirmation, feed, message, openWall, send, stored, write } from './support/kudos.js';

const SLOW_SETTINGS = { kind: 'latency', url: 'KudosWallSettings', milliseconds: 1500, times: 1 };

for (const quirks of [[], ['replaceFrame']]) {
  test(`a send that fails is reported on the wall that was opened meanwhile ${quirks}`, async ({ workbench, tenant }) => {
    await workbench.set({ quirks });
    const card = await workbench.fire(TOOL, SENTENCE);
    await expect(button(card, 'Send kudos')).toBeEnabled();
    await tenant.faults(SLOW_SETTINGS, { kind: 'forbidden', ...WRITE });
    await button(card, 'Send kudos').click();
    await button(card, 'Open the wall').click();
    await expect(feed(card).first()).toBeVisible();
    await expect(card.getByText('Couldn’t send.')).toBeVisible();
    await expect(message(card)).toHaveValue(SENTENCE.message);
  });
}

test('Manage waits for a send, and a closed card comes back with its failure', async ({ workbench, tenant }) => {
  await workbench.set({ user: 'owner' });
  const wall = await openWall(workbench);
  await button(wall, 'Give kudos').click();
  await write(wall, 'Ana', 'For Ana');
  await tenant.faults({ kind: 'lostReply', ...WRITE }, READ_BACK_FAILS);
  await button(wall, 'Send kudos').click();
  await expect(wall.getByText('Couldn’t confirm')).toBeVisible();
  await expect(button(wall, 'Manage')).toBeDisabled();
  await button(wall, 'Close').click();
  const [{ Id }] = await tenant.sql("SELECT Id FROM KudosWall WHERE Message = 'For Ana'");
  await tenant.control('DELETE', `lists/KudosWall/items/${Id}`);
  await tenant.faults();
  await expect(wall.getByText('Couldn’t send.')).toBeVisible();
  await expect(button(wall, 'Manage')).toBeEnabled();
});

test('an unconfirmed undo goes on to its end on the wall', async ({ workbench, tenant }) => {
  const card = await workbench.fire(TOOL, { recipients: ['Ana', 'Bo', 'Cy'], message: 'For the launch' });
  await send(card);
  await tenant.faults({ kind: 'lostReply', url: '/recycle', times: 1 }, { kind: 'serverError', url: '=Id eq' });
  await button(card, 'Undo').click();
  await expect(card.getByText('Couldn’t confirm')).toBeVisible();
  await button(card, 'Open the wall').click();
  await expect(card.getByRole('heading', { name: 'Kudos Wall' })).toBeVisible();
  await tenant.faults();
  await expect(message(card)).toHaveValue('For the launch');
  expect(await stored(tenant, 'For the launch')).toEqual([]);
});

test('a kudos that was sent still says so when it can’t be read again', async ({ workbench, tenant }) => {
  const card = await workbench.fire(TOOL, SENTENCE);
  await send(card);
  await tenant.faults({ kind: 'serverError', url: 'GroupKey eq' });
  await button(card, 'Open the wall').click();
  await expect(card.getByRole('heading', { name: 'Kudos Wall' })).toBeVisible();
  await card.setMode('inline');
  await expect(confirmation(card)).toHaveText('Kudos sent to Alan Partridge');
  await tenant.faults();
  await expect(button(card, 'Undo')).toBeVisible();
});

test('a half-typed report outlasts a reload', async ({ workbench, tenant }) => {
  await tenant.plant('KudosWall', [{ Author: 'owner', Recipient: 'member', Message: 'Unkind' }]);
  const wall = await openWall(workbench);
  const unkind = feed(wall).filter({ hasText: 'Unkind' });
  await button(unkind, 'Report').click();
  await unkind.getByRole('textbox').fill('Half a sen');
  await wall.reload();
  await expect(unkind.getByRole('textbox')).toHaveValue('Half a sen');
});
