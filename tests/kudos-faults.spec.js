import { expect, test } from './support/index.js';
import { READ_BACK_FAILS, SENTENCE, TOOL, WRITE, board, briefing, button, candidates, confirmation, emptyWall, feed, filter, message, openWall, picker, seeEverything, send, stored, total, write } from './support/kudos.js';

const copies = async (tenant) => (await stored(tenant, SENTENCE.message)).length;

test.describe('a send lands exactly once through', () => {
  test('a double click', async ({ workbench, tenant }) => {
    await tenant.faults({ kind: 'latency', ...WRITE, milliseconds: 500 });
    const card = await workbench.fire(TOOL, SENTENCE);
    await button(card, 'Send kudos').dblclick();
    await expect(confirmation(card)).toBeVisible();
    expect((await tenant.requests()).filter(({ method, url }) => method === 'POST' && url.includes(WRITE.url))).toHaveLength(1);
    expect(await copies(tenant)).toBe(1);
  });

  test('a lost reply', async ({ workbench, tenant }) => {
    await tenant.faults({ kind: 'lostReply', times: 1 });
    await send(await workbench.fire(TOOL, SENTENCE));
    expect(await copies(tenant)).toBe(1);
  });

  test('a lost reply and an outage, with no further click', async ({ workbench, tenant }) => {
    await tenant.faults({ kind: 'lostReply', ...WRITE, times: 1 }, READ_BACK_FAILS);
    const card = await workbench.fire(TOOL, SENTENCE);
    await button(card, 'Send kudos').click();
    await expect(card.getByText('Couldn’t confirm whether that went through.')).toBeVisible();
    await expect(card.getByText('Couldn’t send')).toHaveCount(0);
    await expect(message(card)).not.toBeEditable();
    await tenant.faults({ kind: 'lostReply', url: '/recycle' });
    await expect(confirmation(card)).toBeVisible();
    expect(await copies(tenant)).toBe(1);

    await button(card, 'Undo').click();
    await expect(message(card)).toBeEditable();
    expect(await copies(tenant)).toBe(0);
  });

  for (const interruption of ['reload', 'teardown']) {
    test(`a ${interruption} in mid-request`, async ({ workbench, tenant }) => {
      await tenant.faults({ kind: 'latency', ...WRITE, milliseconds: 20_000 });
      const card = await workbench.fire(TOOL, SENTENCE);
      await button(card, 'Send kudos').click();
      await expect.poll(() => copies(tenant)).toBe(1);
      if (interruption === 'teardown') await card.teardown();
      await card.reload();
      await expect(confirmation(card)).toBeVisible();
      expect(await copies(tenant)).toBe(1);
    });
  }

  test('a busy service, which the card admits to', async ({ workbench, tenant }) => {
    await tenant.faults({ kind: 'throttle', ...WRITE, times: 2, retryAfter: 2 });
    const card = await workbench.fire(TOOL, SENTENCE);
    await button(card, 'Send kudos').click();
    await expect(card.getByText('busy, retrying')).toBeVisible();
    await expect(confirmation(card)).toBeVisible();
    await expect(card.getByText('busy, retrying')).toBeHidden();
    expect(await copies(tenant)).toBe(1);
  });

  test('a replayed card', async ({ workbench, tenant }) => {
    const [first, twin] = [await workbench.fire(TOOL, SENTENCE), await workbench.fire(TOOL, SENTENCE)];
    await expect(button(twin, 'Send kudos')).toBeEnabled();
    await send(first);
    const reminder = new RegExp(`You already thanked Alan Partridge on .*${new Date().getFullYear()}: “${SENTENCE.message}”`);
    await button(twin, 'Send kudos').click();
    await expect(twin.getByText(reminder)).toBeVisible();

    await workbench.page.evaluate(() => sessionStorage.clear());
    await first.reload();
    await expect(first.getByText(reminder)).toBeVisible();
    expect(await copies(tenant)).toBe(1);
    await button(first, 'Send kudos again').click();
    await expect(confirmation(first)).toBeVisible();
    expect(await copies(tenant)).toBe(2);
  });
});

test('a failed send says why and keeps the draft', async ({ workbench, tenant }) => {
  const card = await workbench.fire(TOOL, SENTENCE);
  for (const [kind, reason] of [['forbidden', 'You don’t have access'], ['serverError', 'HTTP 500'], ['throttle', 'too busy']]) {
    await tenant.faults({ kind, ...WRITE });
    await button(card, 'Send kudos').click();
    await expect(card.getByRole('alert')).toContainText(reason);
    await expect(message(card)).toHaveValue(SENTENCE.message);
  }
  await tenant.faults();
  await send(card);
  expect(await copies(tenant)).toBe(1);
});

test('when some rows fail, the card says who is missing and a retry adds only those', async ({ workbench, tenant }) => {
  const refusal = { kind: 'serverError', ...WRITE, times: 1 };
  await tenant.faults({ ...refusal, inBatch: true, skip: 1 }, refusal);
  const card = await workbench.fire(TOOL, { recipients: ['Ana', 'Bo', 'Cy'], message: 'For the launch' });
  await send(card);
  await expect(card.getByText('Not yet sent to Bo Nilsen.')).toBeVisible();
  await card.reload();
  await button(card, 'Try again').click();
  await expect(confirmation(card)).toContainText('Bo Nilsen');
  expect((await stored(tenant, 'For the launch')).map(({ recipient }) => recipient)).toEqual(['Ana Ferreira', 'Cy Okafor', 'Bo Nilsen']);
});

const STATES = [['forbidden', 'You don’t have access'], ['serverError', 'HTTP 500'], ['throttle', 'too busy'], ['noLists', 'isn’t set up yet']];

for (const mode of ['inline', 'fullscreen']) {
  for (const url of [undefined, "KudosWall')"]) {
    test(`each failure of ${url ? 'the kudos list' : 'everything'} is its own state, ${mode}`, async ({ workbench, tenant }) => {
      await tenant.faults({ kind: 'latency', url, milliseconds: 60_000 });
      const card = await workbench.fire(TOOL, {}, { mode });
      await expect(card.getByRole('progressbar', { name: 'Loading…' }).first()).toBeVisible();
      for (const [kind, words] of STATES) {
        await tenant.faults({ kind, url });
        await card.reload();
        await expect(card.getByText(kind === 'noLists' && url ? 'The list KudosWall is missing' : words)).toBeVisible();
        await expect(card.getByText(/No kudos|0 kudos/)).toHaveCount(0);
        await expect(button(card, 'Try with demo data')).toHaveCount(kind === 'noLists' && !url ? 1 : 0);
      }
      await tenant.faults();
      await button(card, 'Try again').click();
      await expect(card.getByRole('article').first()).toBeVisible();
    });
  }
}

test('an empty wall invites the first kudos', async ({ workbench, tenant }) => {
  await emptyWall(tenant);
  const card = await workbench.fire(TOOL);
  await expect(card.getByText('Be the first to thank a colleague.')).toBeVisible();
  await button(card, 'Open the wall').click();
  await expect(total(card)).toContainText('0 kudos');
  await expect(card.getByText('Be the first to thank a colleague.')).toBeVisible();
});

test('a failed search says so, and never falls back to the demo roster', async ({ workbench, tenant }) => {
  await tenant.faults('noGraphConsent', { kind: 'serverError', url: 'peoplepicker' });
  const card = await workbench.fire(TOOL, SENTENCE);
  await expect(card.getByText('Couldn’t search for people.')).toBeVisible();
  await expect(candidates(card)).toHaveCount(0);
  await tenant.faults('noGraphConsent');
  await button(card, 'Try again').click();
  await expect(card.getByRole('combobox', { name: /^Who is/ })).toBeFocused();
  await candidates(card).click();
  await expect(filter(card, 'Team')).toHaveValue('client-services');
});

test('a department that could not be looked up is admitted', async ({ workbench, tenant }) => {
  await tenant.faults({ kind: 'serverError', url: 'peoplepicker' });
  const card = await workbench.fire(TOOL, SENTENCE);
  await expect(card.getByText('Couldn’t look up the department of Alan Partridge.')).toBeVisible();
  await filter(card, 'Team').selectOption('Finance');
  await expect(card.getByText('Couldn’t look up')).toHaveCount(0);
});

test('an unreadable row is admitted, and the rest of the wall stands', async ({ workbench, tenant }) => {
  const [id] = await tenant.plant('KudosWall', [{ Author: 'staff', Message: 'To nobody' }]);
  const wall = await openWall(workbench);
  await expect(wall.getByText(`1 row of the list can’t be read, and is not in these figures (ID ${id}). A site owner finds it under Manage, “Stray rows”.`)).toBeVisible();
  await expect(feed(wall)).toHaveCount(12);
  await expect(total(wall)).toBeVisible();
});

test('no board names anybody while the opt-outs are unknown', async ({ workbench, tenant }) => {
  await tenant.faults({ kind: 'serverError', url: 'HideFromBoards' });
  const wall = await openWall(workbench);
  await expect(wall.getByText('The boards are hidden')).toBeVisible();
  await expect(board(wall, 'Most recognised')).toHaveCount(0);
  await expect.poll(async () => (await workbench.modelContext())?.content[0].text).toContain('"boards":[]},"kudos":[]');
  await tenant.faults();
  await button(wall, 'Try again').click();
  await expect(board(wall, 'Most recognised').first()).toBeVisible();
});

test('a card follows the tenant property, not the site that an earlier card found', async ({ workbench, tenant }) => {
  await expect((await workbench.fire(TOOL)).getByRole('article')).toHaveCount(3);
  await tenant.control('DELETE', 'properties/KudosWallSiteUrl');
  const card = await workbench.fire(TOOL);
  await expect(card.getByText('isn’t set up yet')).toBeVisible();
  await expect(card.getByRole('article')).toHaveCount(0);
});

test.describe('demo data', () => {
  test('is asked for in the address, says so, and touches no service', async ({ workbench, tenant }) => {
    await workbench.set({ mock: true });
    const card = await workbench.fire(TOOL, SENTENCE);
    await expect(card.getByText('Demo data These people are invented, and nothing is saved.')).toBeVisible();
    await picker(card).fill('John Smith');
    await expect(candidates(card)).toHaveCount(3);
    await candidates(card).first().click();
    await send(card);
    await button(card, 'Open the wall').click();
    await expect(feed(card).nth(1)).toContainText(SENTENCE.message);
    await expect(feed(card).first()).toContainText('NewRobin Ashdown');
    await expect(card.getByText('Demo data')).toBeVisible();
    expect(await tenant.requests()).toEqual([]);
  });

  test('is one click away where nothing is set up, and gives way to a real list', async ({ workbench, tenant }) => {
    await tenant.faults('noLists');
    const card = await workbench.fire(TOOL);
    await button(card, 'Try with demo data').click();
    await expect(card.getByRole('article')).toHaveCount(3);
    await button(card, 'Leave the demo').click();
    await button(card, 'Try with demo data').click();
    await expect(card.getByText('nothing is saved')).toBeVisible();
    await card.reload();
    await expect(card.getByText('nothing is saved')).toBeVisible();

    await tenant.faults();
    await card.reload();
    await expect(card.getByRole('article')).toHaveCount(3);
    await expect(card.getByText('nothing is saved')).toHaveCount(0);
  });
});

test.describe('cards with the same arguments', () => {
  test('open with what the arguments say, and offer a draft to other people by name', async ({ workbench, tenant }) => {
    const first = await workbench.fire(TOOL, SENTENCE);
    await button(first, 'Remove Alan Partridge').click();
    await write(first, 'Cy', 'For Cy');

    const second = await workbench.fire(TOOL, SENTENCE);
    await expect(button(second, 'Remove Alan Partridge')).toBeVisible();
    await expect(message(second)).toHaveValue(SENTENCE.message);
    await expect(second.getByText('You have an unfinished kudos to Cy Okafor.')).toBeVisible();
    await button(second, 'Open it').click();
    await send(second);
    expect(await stored(tenant, 'For Cy')).toMatchObject([{ recipient: 'Cy Okafor' }]);

    await second.reload();
    await expect(second.getByText('You have used a card like this one already, for a kudos to Cy Okafor.')).toBeVisible();
  });

  test('never bring a withdrawn kudos back as a draft', async ({ workbench, tenant }) => {
    await seeEverything(tenant);
    const wall = await openWall(workbench);
    await button(wall, 'Give kudos').click();
    await write(wall, 'Alan', 'Taken back');
    await send(wall);
    await button(feed(wall).first(), 'Withdraw').click();
    await button(wall, 'Yes, withdraw it').click();
    await expect(feed(wall).first()).not.toContainText('Taken back');
    await wall.reload();
    await button(wall, 'Give kudos').click();
    await expect(message(wall)).toHaveValue('');
    await expect(wall.getByText('You have an unfinished kudos')).toHaveCount(0);
  });

  test('neither erase each other’s draft nor inherit a superseded one', async ({ workbench }) => {
    const [first, second] = [await workbench.fire(TOOL), await workbench.fire(TOOL)];
    await button(first, 'Give kudos').click();
    await write(first, 'Alan', 'Half a thought');
    await button(second, 'Open the wall').click();
    await expect(feed(second).first()).toBeVisible();
    await second.setMode('inline');
    await first.reload();
    await button(first, 'Open it').click();
    await expect(message(first)).toHaveValue('Half a thought');

    await button(first, 'Improve with Copilot').click();
    await button(first, 'Warmer').click();
    await expect(first.getByText('This draft was not sent.')).toBeVisible();
    const later = await workbench.fire(TOOL);
    await button(later, 'Give kudos').click();
    await expect(message(later)).toHaveValue('');
  });
});

test('an undo or a withdrawal that fails part of the way says so, and can be finished', async ({ workbench, tenant }) => {
  await seeEverything(tenant);
  const failSecond = () => tenant.faults({ kind: 'serverError', url: '/recycle', skip: 1, times: 1 });
  const card = await workbench.fire(TOOL, { recipients: ['Ana', 'Bo', 'Cy'], message: 'For the launch' });
  await send(card);
  await failSecond();
  await button(card, 'Undo').click();
  await expect(card.getByRole('alert')).toContainText('Couldn’t undo.');
  await expect(confirmation(card)).toHaveText('Kudos sent to Bo Nilsen and Cy Okafor');

  await button(card, 'Open the wall').click();
  await failSecond();
  await button(feed(card).first(), 'Withdraw').click();
  await button(card, 'Yes, withdraw it').click();
  await expect(feed(card).first().getByText('That didn’t go through.')).toBeVisible();
  await expect.poll(() => briefing(workbench)).toContain('some of its recipients still have it');
  await button(card, 'Yes, withdraw it').click();
  await expect.poll(() => stored(tenant, 'For the launch')).toEqual([]);
});

test('a new filter tries again whatever had failed', async ({ workbench, tenant }) => {
  await tenant.faults({ kind: 'serverError', url: 'currentuser' }, { kind: 'serverError', url: '=Id eq' });
  const wall = await openWall(workbench);
  await expect(wall.getByRole('alert')).toContainText('HTTP 500');
  await expect(total(wall)).toBeVisible();
  await tenant.faults();
  await filter(wall, 'Period').selectOption('This year');
  await expect(wall.getByRole('article')).toHaveCount(12);
  await expect(button(wall, 'Add my thanks').first()).toBeVisible();
});
