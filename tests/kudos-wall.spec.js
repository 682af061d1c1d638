import { expect, test } from './support/index.js';
import { TOOL, board, briefing, button, candidates, changeSettings, copyForReview, emptyWall, feed, filter, message, openWall, picker, seeEverything, send, stored, total } from './support/kudos.js';

const LIST = "/sites/kudos/_api/web/lists/getbytitle";
const kudos = (Author, Recipient, Message, more) => ({ Author, Recipient, Message, ValueKey: 'teamwork', TeamKey: 'finance', ...more });
const standings = async (wall, name) => (await board(wall, name).allTextContents()).sort();

/** Sends a kudos through the product, as another user, and signs back in as the usual one. */
async function sendAs(workbench, user, args) {
  await workbench.set({ user });
  await send(await workbench.fire(TOOL, args));
  await workbench.open();
  await workbench.set({ user: 'staff' });
}

test('totals count every row, and boards follow the stated rules', async ({ workbench, tenant }) => {
  await emptyWall(tenant);
  await tenant.plant('KudosWall', [
    kudos('staff', 'colleague', 'First'),
    kudos('staff', 'colleague', 'Same day', { ValueKey: 'innovation' }),
    kudos('owner', 'colleague', 'Second giver'),
    kudos('owner', 'owner', 'To myself'),
    kudos('owner', 'staff', 'Tied', { TeamKey: 'engineering' }),
    kudos('owner', 'member', 'Tied too'),
  ]);
  const wall = await openWall(workbench);
  await expect(total(wall)).toHaveText('6 kudos · This month');
  await expect(feed(wall)).toHaveCount(6);
  await expect.poll(() => standings(wall, 'Most recognised')).toEqual(['1Alan PartridgeClient Services2 kudos', '2Marcus ReidPeople1 kudos', '2Maya LindqvistEngineering1 kudos']);
  await expect.poll(() => standings(wall, 'Top givers')).toEqual(['1Olivia HartleyPeople3 kudos', '2Maya LindqvistEngineering1 kudos']);

  await tenant.quiet();
  await tenant.clearRequests();
  await filter(wall, 'Value').selectOption('Innovation');
  await expect(feed(wall)).toHaveText([/Same day/]);
  await expect(board(wall, 'Most recognised')).toHaveCount(0);
  await filter(wall, 'Team').selectOption('Engineering');
  await expect(wall.getByText('No kudos here yet')).toBeVisible();
  expect((await tenant.requests()).filter(({ url }) => url.includes('RecipientId'))).toEqual([]);
});

for (const timezoneId of ['Australia/Sydney', 'America/Los_Angeles']) {
  test.describe(`a viewer in ${timezoneId}`, () => {
    test.use({ timezoneId });

    test('sees the organisation’s months, in winter and in summer time', async ({ workbench, tenant }) => {
      await emptyWall(tenant);
      await tenant.plant('KudosWall', [
        kudos('staff', 'colleague', 'July in London', { Created: '2025-06-30T23:30:00Z' }),
        kudos('staff', 'colleague', 'December in London', { Created: '2025-12-31T23:30:00Z' }),
      ]);
      for (const [now, expected] of [['2026-01-15T12:00:00Z', /December in London/], ['2025-08-15T12:00:00Z', /July in London/]]) {
        await workbench.page.clock.setFixedTime(now);
        const answer = await workbench.fire(TOOL, { period: 'last-month' });
        await expect(total(answer)).toHaveText('1 kudos · Last month');
        await expect(feed(answer)).toHaveText([expected]);
      }
    });
  });
}

test('the feed pages to the oldest kudos', async ({ workbench, tenant }) => {
  const [{ cards }] = await tenant.sql('SELECT count(DISTINCT GroupKey) cards FROM KudosWall WHERE Message IS NOT NULL');
  const [oldest] = await tenant.sql('SELECT Message FROM KudosWall ORDER BY Id LIMIT 1');
  const wall = await openWall(workbench);
  await filter(wall, 'Period').selectOption('All time');
  for (let shown = 12; shown < cards; shown += 12) {
    await expect(feed(wall)).toHaveCount(shown);
    await button(wall, 'Show more kudos').click();
  }
  await expect(feed(wall)).toHaveCount(cards);
  await expect(feed(wall).last()).toContainText(oldest.Message);
  await expect(button(wall, 'Show more kudos')).toHaveCount(0);
  await expect(button(wall, 'Victor Lang').first()).toBeVisible();
});

test('a new filter returns the feed to its first page', async ({ workbench }) => {
  const wall = await openWall(workbench, { period: 'all-time' });
  await button(wall, 'Show more kudos').click();
  await expect(feed(wall)).toHaveCount(24);
  await filter(wall, 'Value').selectOption('Teamwork');
  await expect(feed(wall)).toHaveCount(12);
  await expect(button(wall, 'Show more kudos')).toBeVisible();
});

test('a kudos with no value is shown, counted, copied and told without one', async ({ workbench, tenant }) => {
  await emptyWall(tenant);
  await tenant.plant('KudosWall', [kudos('colleague', 'staff', 'Just thanks', { ValueKey: null })]);
  const wall = await openWall(workbench, { show: 'received' });
  await expect(total(wall)).toHaveText('1 kudos · This year');
  await expect(feed(wall)).toHaveText([/Maya LindqvistFinanceJust thanks/]);
  await expect.poll(() => briefing(workbench)).toContain('"value":null,"message":"Just thanks"');
  expect(await copyForReview(workbench, wall)).toMatch(/to Maya Lindqvist:\nJust thanks$/);
  await filter(wall, 'Value').selectOption('Teamwork');
  await expect(total(wall)).toHaveText('0 kudos · This year');
});

test('the filters survive a replaced frame', async ({ workbench }) => {
  await workbench.set({ quirks: ['replaceFrame'] });
  const card = await workbench.fire(TOOL, { period: 'last-month' });
  await filter(card, 'Team').selectOption('Finance');
  await button(card, 'Open the wall').click();
  await expect(card.getByRole('heading', { name: 'Kudos Wall' })).toBeVisible();
  await expect(filter(card, 'Team')).toHaveValue('finance');
  await filter(card, 'Period').selectOption('All time');
  await card.setMode('inline');
  await expect(button(card, 'Open the wall')).toBeVisible();
  await expect(filter(card, 'Period')).toHaveValue('all-time');
});

test('the filters survive a trip to the owners’ pages', async ({ workbench }) => {
  await workbench.set({ user: 'owner' });
  const wall = await openWall(workbench, { period: 'last-month' });
  await filter(wall, 'Team').selectOption('Finance');
  await button(wall, 'My kudos').click();
  await wall.getByRole('radio', { name: 'Given' }).check();
  await button(wall, 'Manage').click();
  await button(wall, 'Back to the wall').click();
  await expect(wall.getByRole('radio', { name: 'Given' })).toBeChecked();
  await button(wall, 'All kudos').click();
  await expect(filter(wall, 'Team')).toHaveValue('finance');
  await expect(filter(wall, 'Period')).toHaveValue('last-month');
});

test('a kudos deleted after the scan leaves the feed and the total', async ({ workbench, tenant }) => {
  await emptyWall(tenant);
  const [oldest] = await tenant.plant('KudosWall', Array.from({ length: 14 }, (_, n) => kudos('staff', 'colleague', `Number ${n}`)));
  await changeSettings(tenant, { boards: 'off' });
  const wall = await openWall(workbench);
  await expect(total(wall)).toContainText('14 kudos');
  await tenant.control('DELETE', `lists/KudosWall/items/${oldest}`);
  await button(wall, 'Show more kudos').click();
  await expect(total(wall)).toContainText('13 kudos');
  await expect(wall.getByRole('article')).toHaveCount(13);
});

test('giving and withdrawing on the wall move the feed and the boards', async ({ workbench, tenant }) => {
  await emptyWall(tenant);
  const wall = await openWall(workbench);
  await button(wall, 'Give kudos').click();
  await picker(wall).fill('Ana');
  await candidates(wall).click();
  await message(wall).fill('From the wall');
  await send(wall);
  await expect(board(wall, 'Most recognised')).toHaveText([/Ana Ferreira/]);
  await button(wall, 'Undo').click();
  await expect(total(wall)).toContainText('0 kudos');
  await send(wall);
  await button(wall, 'Close').click();

  const [{ Id }] = await tenant.sql('SELECT Id FROM KudosWall');
  expect((await tenant.as('colleague').fetch('POST', `${LIST}('KudosWall')/items(${Id})/recycle`)).status).toBe(403);
  await button(feed(wall), 'Withdraw').click();
  await button(wall, 'Yes, withdraw it').click();
  await expect(total(wall)).toContainText('0 kudos');
  await expect(board(wall, 'Most recognised')).toHaveCount(0);
  expect(await stored(tenant, 'From the wall')).toEqual([]);
});

test('added thanks are shown by name, count in no figure, and go with the card', async ({ workbench, tenant }) => {
  await emptyWall(tenant);
  await sendAs(workbench, 'colleague', { recipients: ['Ana', 'Bo', 'Maya'], message: 'For the launch' });
  const wall = await openWall(workbench);
  await tenant.faults({ kind: 'lostReply', url: 'KudosWallResponses', times: 1 });
  await button(wall, 'Add my thanks').click();
  await expect(feed(wall)).toHaveText([/Maya Lindqvist joined in/]);
  await expect(button(wall, 'Remove my thanks')).toBeFocused();
  await wall.reload();
  await button(wall, 'Remove my thanks').click();
  await expect(wall.getByText('joined in')).toHaveCount(0);
  await button(wall, 'Add my thanks').click();
  await expect(button(wall, 'Remove my thanks')).toBeVisible();

  await workbench.set({ user: 'colleague' });
  await expect(button(wall, 'Withdraw')).toBeVisible();
  await expect(feed(wall)).toHaveText([/Maya Lindqvist joined in/]);
  await expect(total(wall)).toContainText('3 kudos');
  await expect.poll(() => standings(wall, 'Top givers')).toEqual(['1Alan PartridgeClient Services3 kudos']);
  await button(wall, 'Withdraw').click();
  await button(wall, 'Yes, withdraw it').click();
  await expect(total(wall)).toContainText('0 kudos');
  await wall.reload();
  await expect(total(wall)).toContainText('0 kudos');
});

test('one person’s kudos name the cards’ other recipients too', async ({ workbench, tenant }) => {
  await emptyWall(tenant);
  await sendAs(workbench, 'colleague', { recipients: ['Ana', 'Maya'], message: 'For the launch' });
  const mine = await workbench.fire(TOOL, { show: 'received' });
  await expect(feed(mine)).toHaveText([/Ana Ferreira.*Maya Lindqvist/]);
  await expect(total(mine)).toContainText('1 kudos');
});

test('words written as a key are never shown or told', async ({ workbench, tenant }) => {
  const forged = { TeamKey: 'Finance are useless', ValueKey: 'Finance are useless' };
  await emptyWall(tenant);
  await tenant.plant('KudosWall', [kudos('owner', 'staff', 'Honest'), kudos('member', 'owner', 'Forged', forged)]);
  for (const boards of ['teams', 'named']) {
    await changeSettings(tenant, { boards });
    const wall = await openWall(workbench);
    await expect(wall.getByRole('article')).toHaveCount(2);
    await expect.poll(() => briefing(workbench)).toContain(boards === 'teams' ? 'Most recognised teams' : 'Forged');
    await expect(wall.getByText('useless')).toHaveCount(0);
    expect(await briefing(workbench)).not.toContain('useless');
    await wall.setMode('inline');
  }
});

test('my kudos, received and given, are easy to copy', async ({ workbench, tenant }) => {
  await emptyWall(tenant);
  const received = Array.from({ length: 12 }, (_, n) => kudos('colleague', 'staff', `Received ${n}`));
  await tenant.plant('KudosWall', [...received, kudos('staff', 'owner', 'Given'), kudos('owner', 'member', 'Not mine')]);
  const wall = await openWall(workbench);
  await button(wall, 'My kudos').click();
  await expect(total(wall)).toHaveText('12 kudos · This year');
  const text = await copyForReview(workbench, wall);
  expect(text.match(/from Alan Partridge to Maya Lindqvist \(Teamwork\):\nReceived \d+/g)).toHaveLength(12);
  await wall.getByRole('radio', { name: 'Given' }).check();
  await expect(feed(wall)).toHaveText([/Olivia Hartley/]);
});

test('a name opens that person’s kudos, from the launcher too', async ({ workbench, tenant }) => {
  await emptyWall(tenant);
  await tenant.plant('KudosWall', [kudos('owner', 'colleague', 'For Alan'), kudos('colleague', 'member', 'From Alan')]);
  const card = await workbench.fire(TOOL);
  await button(card, 'Alan Partridge').first().click();
  await expect(card.getByRole('heading', { name: 'Alan Partridge' })).toBeVisible();
  await expect(feed(card)).toHaveText([/For Alan/]);
  await button(card, 'Back').click();
  await button(card, 'Open the wall').click();
  await button(board(card, 'Most recognised'), 'Marcus Reid').click();
  await expect(feed(card)).toHaveText([/From Alan/]);
  await button(card, 'Back').click();
  await expect(feed(card)).toHaveCount(2);
});

test('an opt-out holds for every viewer and for the model', async ({ workbench, tenant }) => {
  await emptyWall(tenant);
  await tenant.plant('KudosWall', [kudos('colleague', 'staff', 'For her'), kudos('owner', 'member', 'For him')]);
  const wall = await openWall(workbench);
  await expect(board(wall, 'Most recognised')).toHaveCount(2);
  await button(wall, 'My settings').click();
  await wall.getByRole('checkbox', { name: 'Keep my name off the boards' }).check();
  await expect(board(wall, 'Most recognised')).toHaveText([/Marcus Reid/]);

  await workbench.set({ user: 'colleague' });
  await expect(board(wall, 'Most recognised')).toHaveText([/Marcus Reid/]);
  await expect(total(wall)).toContainText('2 kudos');
  await expect.poll(() => briefing(workbench)).toContain('Marcus Reid');
  expect(await briefing(workbench)).not.toContain('Maya');
  const [{ Id }] = await tenant.sql('SELECT Id FROM KudosWallPreferences');
  expect((await tenant.as('colleague').fetch('POST', `${LIST}('KudosWallPreferences')/items(${Id})/recycle`)).status).toBe(403);
});

for (const [boards, shown] of [['teams', 1], ['off', 0]]) {
  test(`with boards set to ${boards}, nobody is ranked on screen or for the model`, async ({ workbench, tenant }) => {
    await changeSettings(tenant, { boards });
    const wall = await openWall(workbench);
    await expect.poll(() => briefing(workbench)).toContain('"total"');
    await expect(wall.getByRole('heading', { level: 3 })).toHaveText(Array(shown).fill('Most recognised teams'));
    const told = await briefing(workbench);
    for (const { name } of await tenant.sql('SELECT name FROM people')) expect(told).not.toContain(name);

    await wall.setMode('inline');
    await expect(wall.getByRole('article')).toHaveCount(3);
    await expect.poll(() => briefing(workbench)).toMatch(/newest kudos.*\{"kudos":\[\]\}$/s);
  });
}

test('a report reaches the owners and nobody else', async ({ workbench, tenant }) => {
  await seeEverything(tenant);
  const [id] = await tenant.plant('KudosWall', [kudos('member', 'colleague', 'Something unkind')]);
  const wall = await openWall(workbench);
  await button(feed(wall).first(), 'Report').click();
  await wall.getByRole('textbox', { name: 'What is wrong with this kudos?' }).fill('This is sarcasm');
  await button(wall, 'Send report').click();
  await expect(wall.getByText('Reported to the site’s owners.')).toBeVisible();
  const reports = async (user) => (await tenant.as(user).get(`${LIST}('KudosWallReports')/items`)).value.filter(({ KudosId }) => KudosId === id);
  expect(await reports('owner')).toMatchObject([{ Reason: 'This is sarcasm' }]);
  expect([await reports('member'), await reports('colleague')]).toEqual([[], []]);
  await expect(button(wall, 'Manage')).toHaveCount(0);
});

for (const csp of ['standard', 'strict']) {
  test(`the web part is the same wall, without Copilot’s controls (${csp} policy)`, async ({ workbench, tenant }) => {
    await seeEverything(tenant);
    if (csp === 'strict') await workbench.set({ csp });
    const part = await workbench.openWebPart();
    await button(part, 'Give kudos').click();
    await picker(part).fill('Alan');
    await expect(candidates(part)).toHaveCount(1);
    await picker(part).press('Enter');
    await message(part).fill('From a page');
    await expect(part.getByRole('button', { name: /Copilot|Open the wall/ })).toHaveCount(0);
    await send(part);
    await expect(feed(part).first()).toContainText('From a page');
    expect(await stored(tenant, 'From a page')).toHaveLength(1);
  });
}

test('Refresh obeys settings that have changed meanwhile', async ({ workbench, tenant }) => {
  const wall = await openWall(workbench);
  await expect.poll(() => briefing(workbench)).toContain('Most recognised');
  await changeSettings(tenant, { boards: 'off' });
  await button(wall, 'Refresh').click();
  await expect.poll(() => briefing(workbench)).toContain('"rankingPeopleIsTurnedOff":true,"boards":[]');
  await expect(board(wall, 'Most recognised')).toHaveCount(0);
});

test('an opt-out is saved, or its failure shown, though the wall is closed meanwhile', async ({ workbench, tenant }) => {
  const wall = await openWall(workbench);
  await button(wall, 'My settings').click();
  const optOut = wall.getByRole('checkbox', { name: 'Keep my name off the boards' });
  await expect(optOut).toBeVisible();
  const slow = { kind: 'latency', method: 'GET', url: 'KudosWallPreferences', milliseconds: 1500 };
  await tenant.faults(slow, { kind: 'serverError', method: 'POST', url: 'KudosWallPreferences', times: 1 });
  await optOut.check();
  await wall.setMode('inline');
  await expect(wall.getByRole('alert')).toContainText('That didn’t go through.');
  await wall.setMode('fullscreen');
  await button(wall, 'My settings').click();
  await optOut.check();
  await wall.setMode('inline');
  await expect.poll(() => tenant.sql('SELECT HideFromBoards FROM KudosWallPreferences')).toEqual([{ HideFromBoards: 1 }]);
});
