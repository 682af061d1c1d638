import { expect, test } from './support/index.js';
import { SENTENCE, TOOL, briefing, button, candidates, changeSettings, confirmation, message, picker, send, stored } from './support/kudos.js';

const PRIVATE = { recipient: 'Priya Raman', message: 'Thank you for covering while I was off sick.', private: 'true' };

const recipients = (card) => card.getByRole('group', { name: 'Recipients' });
const privately = (card) => card.getByRole('checkbox', { name: /^Thank privately/ });
const tabStorage = (card) => card.evaluate(() => JSON.stringify({ ...sessionStorage }));
const openedLinks = async (workbench) => (await workbench.calls('openLinkAsync')).map(({ args }) => new URL(args[0]));

/** What was sent to SharePoint with these words in it. */
const writesOf = async (tenant, words) =>
  (await tenant.requests()).filter(({ url, body }) => url.includes('/_api/') && JSON.stringify(body ?? '').includes(words));

test('a near miss waits for a choice, in the arguments and in the picker', async ({ workbench }) => {
  const card = await workbench.fire(TOOL, { ...SENTENCE, recipient: 'Alan Partrige' });
  await expect(card.getByText('Did you mean…')).toBeVisible();
  await expect(candidates(card)).toHaveText([/Alan Partridge/]);
  await card.expectAccessible();
  await candidates(card).click();

  await picker(card).fill('Mueller');
  await expect(candidates(card)).toHaveText([/Jürgen Müller/]);
  await picker(card).press('Enter');
  await expect(candidates(card)).toHaveAttribute('aria-selected', 'false');
  await expect(button(card, 'Remove Jürgen Müller')).toHaveCount(0);
});

test('a pasted list adds everyone, and asks about the namesakes with the own department first', async ({ workbench }) => {
  const card = await workbench.fire(TOOL, { ...SENTENCE, recipient: 'Ana; Bo;' });
  await picker(card).fill('Okafor, Cy <cy.okafor@fernhill.example>; Smith, John; alan.partridge@fernhill.example');
  await expect(candidates(card)).toHaveText([/Add all 3/]);
  await picker(card).press('Enter');
  await expect(candidates(card)).toHaveText([/Engineering/, /Finance/, /Sales/]);
  await candidates(card).first().click();
  await button(card, /^Send kudos/).click();
  await expect(confirmation(card)).toHaveText(/Ana Ferreira, Bo Nilsen, Cy Okafor, Alan Partridge,? and John Smith/);
});

test('a team gets one row, no chat, and a link to copy', async ({ workbench, tenant }) => {
  await changeSettings(tenant, { tellsInTeams: true });
  const card = await workbench.fire(TOOL, { team: 'the Finance team', message: 'Thank you for closing the year.' });
  await expect(recipients(card)).toContainText('The whole team');
  await privately(card).check();
  await expect(card.getByRole('alert')).toContainText('A team can’t be thanked privately.');
  await privately(card).uncheck();
  await send(card);
  await expect(confirmation(card)).toHaveText('Kudos sent to Finance');
  expect(await tenant.sql("SELECT Kind, RecipientId, TeamKey FROM KudosWall WHERE Message = 'Thank you for closing the year.'")).toEqual([
    { Kind: 'team', RecipientId: null, TeamKey: 'finance' },
  ]);
  await button(card, 'Copy the link').click();
  await expect(card.getByText(/Link copied|Copy the link from here: http/)).toBeVisible();
  await expect(button(card, /in Teams/)).toHaveCount(0);
  expect(await tenant.chatMessages()).toEqual([]);
});

test('"my manager" is found, and a manager is asked what "my team" means', async ({ workbench }) => {
  await expect(recipients(await workbench.fire(TOOL, { recipient: 'my manager' }))).toContainText('Tomás Herrera');
  await workbench.set({ user: 'owner' });
  const card = await workbench.fire(TOOL, { recipient: 'my team' });
  await expect(candidates(card)).toHaveText([/People\s*The whole team/, /Your 4 direct reports/]);
  await candidates(card).last().click();
  await expect(card.getByRole('combobox', { name: /^Team for/ })).toHaveCount(4);
});

test('recipients are told once, and the receipt offers Teams for the rest', async ({ workbench, tenant }) => {
  await changeSettings(tenant, { tellsInTeams: true });
  await tenant.faults({ kind: 'serverError', method: 'POST', url: '/v1.0/chats', body: 'bo.nilsen' });
  const card = await workbench.fire(TOOL, { recipients: ['Ana', 'Bo'], message: 'For the **launch**' });
  await expect(card.getByText('Sending also posts it in your Teams chat with Ana Ferreira and Bo Nilsen.')).toBeVisible();
  await button(card, /^Send kudos/).click();
  await expect(card.getByText('Told in Teams: Ana Ferreira. Couldn’t tell Bo Nilsen in Teams.')).toBeVisible();
  await card.expectAccessible();
  const [notice, ...others] = await tenant.chatMessages();
  expect([notice.toName, notice.texts, others]).toEqual(['Ana Ferreira', ['For the **launch**'], []]);

  await button(card, 'Tell Bo Nilsen in Teams').click();
  await expect.poll(() => openedLinks(workbench)).toHaveLength(1);
  const [{ searchParams }] = await openedLinks(workbench);
  expect(searchParams.get('users')).toBe('bo.nilsen@fernhill.example');
  expect(searchParams.get('message')).toContain(notice.links[0]);

  await button(card, 'Undo').click();
  await expect(card.getByText('Its message in Teams stays')).toBeVisible();
  expect(await tenant.chatMessages()).toHaveLength(1);
});

test('a chat that never answers holds up neither the receipt nor Undo', async ({ workbench, tenant }) => {
  await changeSettings(tenant, { tellsInTeams: true });
  await tenant.faults({ kind: 'noReply', method: 'POST', url: '/messages' });
  const card = await workbench.fire(TOOL, SENTENCE);
  await send(card);
  await expect(card.getByText('Telling Alan Partridge in Teams…')).toBeVisible();
  await button(card, 'Undo').click();
  await expect(message(card)).toHaveValue(SENTENCE.message);
  expect(await stored(tenant, SENTENCE.message)).toEqual([]);
});

for (const fault of ['noChatConsent', 'noGraphConsent', 'tokenHangs']) {
  test(`nothing is promised or posted under ${fault}`, async ({ workbench, tenant }) => {
    await changeSettings(tenant, { tellsInTeams: true });
    await tenant.faults(fault);
    const card = await workbench.fire(TOOL, SENTENCE);
    await expect(recipients(card)).toContainText('Alan Partridge');
    await expect(button(card, 'Send kudos')).toBeEnabled();
    await expect(card.getByText('Sending also posts')).toHaveCount(0);
    await send(card);
    await expect(button(card, 'Tell them in Teams')).toBeVisible();
    expect((await tenant.requests()).filter(({ url }) => url.includes('/chats'))).toEqual([]);
  });
}

test('private thanks are posted, and are then neither in SharePoint, the tab nor the model', async ({ workbench, tenant }) => {
  await changeSettings(tenant, { tellsInTeams: true });
  const card = await workbench.fire(TOOL, PRIVATE);
  await expect(privately(card)).toBeChecked();
  await message(card).fill(`${PRIVATE.message} <3`);
  await expect.poll(() => tabStorage(card)).toContain('off sick');
  await button(card, 'Send privately').click();
  await expect(card.getByRole('heading', { name: 'Sent privately to Priya Raman' })).toBeFocused();
  await card.expectAccessible();
  expect(await tenant.chatMessages()).toMatchObject([{ toName: 'Priya Raman', content: `<p>${PRIVATE.message} &lt;3</p>` }]);
  await expect.poll(() => briefing(workbench)).toContain('Priya Raman');
  expect(await briefing(workbench)).not.toContain('off sick');

  await card.reload();
  await expect(card.getByText('to thank Priya Raman privately')).toBeVisible();
  expect(await tabStorage(card)).not.toContain('off sick');
  expect(await writesOf(tenant, 'off sick')).toEqual([]);
});

test('where the app may not post, each person gets a link and nothing is called sent', async ({ workbench, tenant }) => {
  const card = await workbench.fire(TOOL, { ...PRIVATE, recipient: 'Ana; Bo', private: true });
  await button(card, 'Continue in Teams').click();
  for (const name of ['Ana Ferreira', 'Bo Nilsen']) await button(card, `Open chat with ${name}`).click();
  await expect(card.getByText('Opened in Teams, for you to send there')).toHaveCount(2);
  await expect(card.getByRole('heading', { name: 'Finish in Teams' })).toBeVisible();
  expect((await openedLinks(workbench)).map(({ searchParams }) => Object.fromEntries(searchParams))).toEqual([
    { users: 'ana.ferreira@fernhill.example', message: PRIVATE.message },
    { users: 'bo.nilsen@fernhill.example', message: PRIVATE.message },
  ]);
  expect([await briefing(workbench), await tenant.chatMessages(), await writesOf(tenant, 'off sick')]).toEqual(['', [], []]);
});

test('an improved draft stays private when the model forgets to say so', async ({ workbench }) => {
  const card = await workbench.fire(TOOL, PRIVATE);
  await button(card, 'Improve with Copilot').click();
  await button(card, 'Warmer').click();
  await expect(card.getByText('This draft was not sent.')).toBeVisible();
  const improved = await workbench.fire(TOOL, { recipient: 'priya.raman@fernhill.example', message: 'Warmer words' });
  await expect(privately(improved)).toBeChecked();
  await improved.reload();
  await expect(privately(improved)).toBeChecked();
});

test('demo data posts nothing and opens no chat', async ({ workbench, tenant }) => {
  await workbench.set({ mock: true });
  const card = await workbench.fire(TOOL, { ...PRIVATE, recipient: 'my manager' });
  await button(card, 'Send privately').click();
  await expect(card.getByRole('heading', { name: 'With demo data, nothing is sent' })).toBeVisible();
  expect([await openedLinks(workbench), await tenant.chatMessages()]).toEqual([[], []]);
});

test('a value’s description is on the card, with no hover', async ({ workbench }) => {
  await workbench.set({ width: 360 });
  const card = await workbench.fire(TOOL, SENTENCE);
  await card.getByRole('radio', { name: 'Innovation' }).check();
  await expect(card.getByText('Finding a better way')).toBeVisible();
});
