import { expect, test } from './support/index.js';
import { SENTENCE, TOOL, board, button, candidates, confirmation, feed, filter, message, openWall, picker, seeEverything, send, stored } from './support/kudos.js';

for (const csp of ['standard', 'strict']) {
  test(`a sentence becomes a kudos that survives a restart (${csp} policy)`, async ({ workbench, tenant }) => {
    await seeEverything(tenant);
    if (csp === 'strict') await workbench.set({ csp });
    const words = 'You turned a hard renewal into a partnership. <b>Thank you</b> & well done!';
    const card = await workbench.fire(TOOL, SENTENCE);
    await expect(message(card)).toHaveValue(SENTENCE.message);
    await expect(filter(card, 'Team')).toHaveValue('client-services');
    await expect(card.getByText('Who can read it: the site’s owners and “Everyone except external users”.')).toBeVisible();
    await message(card).fill(words);
    await card.getByRole('radio', { name: 'Client impact' }).check();
    expect(await stored(tenant, words)).toEqual([]);
    await send(card);
    expect(await stored(tenant, words)).toEqual([{ giver: 'Maya Lindqvist', recipient: 'Alan Partridge', value: 'client-impact', team: 'client-services' }]);

    await workbench.restart();
    const wall = await workbench.fire(TOOL);
    await expect(wall.getByRole('article').first()).toContainText(words);
    await button(wall, 'Open the wall').click();
    await expect(feed(wall).first()).toContainText(words);
    await filter(wall, 'Team').selectOption('Client Services');
    await filter(wall, 'Value').selectOption('Client impact');
    await expect(board(wall, 'Most recognised').filter({ hasText: 'Alan Partridge' })).toBeVisible();
    await expect(board(wall, 'Top givers').filter({ hasText: 'Maya Lindqvist' })).toBeVisible();
  });
}

test('sloppy arguments never blank the card', async ({ workbench }) => {
  for (const args of [null, { recipient: null, message: null }, { recipient: '  ', colour: 'red' }, { recipient: { name: 'Alan' }, recipients: [null] }]) {
    await expect((await workbench.fire(TOOL, args)).getByRole('heading', { name: 'Newest kudos' })).toBeVisible();
  }
  const card = await workbench.fire(TOOL, { recipient: 'Alan', message: ['x'], value: 7 });
  await expect(card.getByText('Alan Partridge', { exact: true })).toBeVisible();
  await expect(message(card)).toHaveValue('');
  await expect(card.getByRole('alert')).toContainText('“7” isn’t the name of one company value');
  await button(card, 'Send kudos').click();
  await expect(card.getByText('Write a message.')).toBeVisible();
});

test('a message that is too long is shown whole and cannot be sent', async ({ workbench }) => {
  const long = '🎉'.repeat(501);
  const card = await workbench.fire(TOOL, { ...SENTENCE, message: long });
  await expect(card.getByRole('radio', { name: 'Teamwork' })).not.toBeChecked();
  await expect(card.getByText('Alan Partridge', { exact: true })).toBeVisible();
  await expect(message(card)).toHaveValue(long);
  await expect(card.getByText('501/500')).toBeVisible();
  await expect(button(card, 'Send kudos')).toBeDisabled();
  await message(card).fill('🎉'.repeat(500));
  await send(card);
});

test('the message can be typed before any service has answered', async ({ workbench, tenant }) => {
  await tenant.faults({ kind: 'latency', milliseconds: 60_000 });
  const card = await workbench.fire(TOOL, SENTENCE);
  await message(card).fill('Typed at once');
  await expect(card.getByText('13/500')).toBeVisible();
  await expect(button(card, 'Send kudos')).toBeDisabled();
});

for (const quirks of [[], ['replaceFrame']]) {
  test(`a draft survives changes of theme and mode ${quirks}`, async ({ workbench }) => {
    await workbench.set({ quirks });
    const card = await workbench.fire(TOOL, SENTENCE);
    await filter(card, 'Team').selectOption('Finance');
    await card.getByRole('radio', { name: 'Innovation' }).check();
    await message(card).fill('My own words');
    await workbench.set({ theme: 'dark' });
    await button(card, 'Open the wall').click();
    await expect(feed(card).first()).toBeVisible();
    await button(card, 'Give kudos').click();
    await expect(message(card)).toHaveValue('My own words');
    await message(card).fill('My own words, polished');
    await card.setMode('inline');
    await expect(feed(card)).toHaveCount(0);
    await expect(message(card)).toHaveValue('My own words, polished');
    await expect(filter(card, 'Team')).toHaveValue('finance');
    await expect(card.getByRole('radio', { name: 'Innovation' })).toBeChecked();
  });
}

test('the confirmation, Undo and the filters outlast a replaced frame', async ({ workbench, tenant }) => {
  await workbench.set({ quirks: ['replaceFrame'] });
  const card = await workbench.fire(TOOL, SENTENCE);
  await send(card);
  await button(card, 'Open the wall').click();
  await filter(card, 'Team').selectOption('Finance');
  await card.setMode('inline');
  await expect(confirmation(card)).toBeVisible();
  await button(card, 'Open the wall').click();
  await expect(filter(card, 'Team')).toHaveValue('finance');
  await card.setMode('inline');
  await button(card, 'Undo').click();
  await expect(message(card)).toHaveValue(SENTENCE.message);
  expect(await stored(tenant, SENTENCE.message)).toEqual([]);
});

test('a name that was typed and not picked holds up the send', async ({ workbench, tenant }) => {
  const card = await workbench.fire(TOOL, SENTENCE);
  await picker(card).fill('Ana');
  await expect(candidates(card)).toHaveCount(1);
  await button(card, 'Send kudos').click();
  await expect(card.getByText('Choose who “Ana” is')).toBeVisible();
  await candidates(card).click();
  await send(card);
  expect(await stored(tenant, SENTENCE.message)).toMatchObject([{ value: null }, { recipient: 'Ana Ferreira' }]);
});

test('the host owns the display mode', async ({ workbench }) => {
  await workbench.set({ quirks: ['fullscreenDenied'] });
  const card = await workbench.fire(TOOL);
  await button(card, 'Open the wall').click();
  await expect.poll(() => workbench.calls('requestDisplayModeAsync')).toEqual([{ name: 'requestDisplayModeAsync', args: ['fullscreen'] }]);
  await expect(card.getByRole('heading', { name: 'Newest kudos' })).toBeVisible();
  for (const quirk of ['fullscreenUnlisted', 'bareContext']) {
    await workbench.set({ quirks: [quirk] });
    await expect(card.getByRole('article')).toHaveCount(3);
    await expect(button(card, 'Open the wall')).toHaveCount(0);
  }
});

test('only new arguments reset the card', async ({ workbench }) => {
  const card = await workbench.fire(TOOL, SENTENCE);
  await message(card).fill('Mine');
  await card.setProperties({ message: SENTENCE.message, recipient: SENTENCE.recipient });
  await card.render(50);
  await expect(message(card)).toHaveValue('Mine');
  await card.setProperties({ recipient: 'Ana', message: 'For Ana' });
  await expect(message(card)).toHaveValue('For Ana');
  await expect(card.getByText('Ana Ferreira', { exact: true })).toBeVisible();
});

test('two cards in one document keep apart', async ({ workbench, tenant }) => {
  const card = await workbench.fire(TOOL, SENTENCE);
  await card.addInstance({ recipient: 'Ana', message: 'For Ana', value: 'Innovation' });
  const [first, second] = [card.instance(1), card.instance(2)];
  await send(second);
  await expect(first.getByRole('radio', { checked: true })).toHaveCount(0);
  await expect(message(first)).toHaveValue(SENTENCE.message);
  expect(await stored(tenant, 'For Ana')).toMatchObject([{ recipient: 'Ana Ferreira', value: 'innovation' }]);
});

test('namesakes are offered, and none is chosen for the user', async ({ workbench, tenant }) => {
  const card = await workbench.fire(TOOL, { recipient: 'Smith, John', message: 'For John' });
  await expect(candidates(card)).toHaveCount(3);
  await expect(candidates(card).filter({ hasText: 'john.smith2@' })).toContainText('Site Reliability Engineer · Engineering');
  await button(card, 'Send kudos').click();
  await expect(card.getByText('Choose who “Smith, John” is')).toBeVisible();
  await candidates(card).filter({ hasText: 'Sales' }).click();
  await send(card);
  expect(await stored(tenant, 'For John')).toMatchObject([{ recipient: 'John Smith', team: 'sales' }]);
});

test('a name that matches nobody can be corrected in place', async ({ workbench }) => {
  const card = await workbench.fire(TOOL, { ...SENTENCE, recipient: 'Zebulon Quark' });
  await expect(card.getByText('Nobody matches “Zebulon Quark”')).toBeVisible();
  await card.getByRole('combobox', { name: 'Who is “Zebulon Quark”?' }).fill('Alan Part');
  await candidates(card).click();
  await send(card);
});

for (const faults of [[], ['noGraphConsent']]) {
  test(`the picker finds awkward spellings ${faults}`, async ({ workbench, tenant }) => {
    await tenant.faults(faults);
    const card = await workbench.fire(TOOL);
    await button(card, 'Give kudos').click();
    for (const [typed, name] of [['Mu\u0308ller', 'Jürgen Müller'], ['O’Donnell', "Siobhán O'Donnell"], ['Whitlock (R&D', 'Sam Whitlock'], ['Grace', 'Grace WhitfieldGuest']]) {
      await picker(card).fill(typed);
      await expect(candidates(card)).toContainText([name]);
    }
  });
}

test.describe('in a large company', () => {
  test.use({ server: { kudos: 100, people: 2000 } });

  test('the picker says when there are more', async ({ workbench }) => {
    const card = await workbench.fire(TOOL, { recipient: 'Priya' });
    await expect(candidates(card)).toHaveCount(8);
    await expect(card.getByText('More people match.')).toBeVisible();
  });
});

test('a slow search never replaces a newer one', async ({ workbench, tenant }) => {
  const card = await workbench.fire(TOOL, SENTENCE);
  await tenant.faults({ kind: 'latency', url: 'peoplepicker', body: 'John', milliseconds: 60_000 });
  const isSlow = (request) => request.postData()?.includes('John');
  const [sent, abandoned] = [workbench.page.waitForRequest(isSlow), workbench.page.waitForEvent('requestfailed', isSlow)];
  await picker(card).fill('John');
  await sent;
  await picker(card).fill('Ana');
  await abandoned;
  await expect(candidates(card)).toHaveText([/Ana Ferreira/]);
});

test('kudos to oneself is refused under any address', async ({ workbench, tenant }) => {
  const [{ upn, mail }] = await tenant.sql("SELECT upn, mail FROM people WHERE name = 'Katherine Doyle'");
  await workbench.set({ user: upn });
  const card = await workbench.fire(TOOL, { recipient: mail.toUpperCase(), message: 'Well done, me' });
  await button(card, 'Send kudos').click();
  await expect(card.getByText('You can’t give kudos to yourself.')).toBeVisible();
  await expect(button(card, 'Send kudos')).toBeEnabled();
  expect(await stored(tenant, 'Well done, me')).toEqual([]);
});

test('several people share one card, with a credit and a team each', async ({ workbench, tenant }) => {
  const card = await workbench.fire(TOOL, { recipients: ['Ana', 'Bo'], message: 'For the launch' });
  await filter(card, 'Team for Bo Nilsen').selectOption('Legal');
  await picker(card).fill('Cy');
  await candidates(card).click();
  await send(card);
  await expect(confirmation(card)).toHaveText(/Ana Ferreira, Bo Nilsen,? and Cy Okafor/);
  expect((await stored(tenant, 'For the launch')).map(({ team }) => team)).toEqual(['marketing', 'legal', 'product']);
  await expect(feed(await openWall(workbench)).filter({ hasText: 'For the launch' })).toHaveCount(1);
});

test('names past the limit are reported, not looked up', async ({ workbench, tenant }) => {
  const people = await tenant.sql("SELECT mail FROM people WHERE department IN ('Engineering', 'Finance', 'Sales', 'Product') AND id > 6 LIMIT 21");
  const card = await workbench.fire(TOOL, { recipients: people.map(({ mail }) => mail), message: 'Everyone' });
  await expect(card.getByText(`One kudos can thank at most 20 people. Not added: ${people[20].mail}`)).toBeVisible();
  await expect(card.getByRole('button', { name: /^Remove/ })).toHaveCount(20);
  await expect(picker(card)).toHaveCount(0);
});

test('the confirmation offers a Teams chat, and undo gives the draft back', async ({ workbench, tenant }) => {
  const words = 'Q&A #1 was 100% you';
  const card = await workbench.fire(TOOL, { recipient: 'Katherine', message: words });
  await button(card, /^Send kudos/).click();
  await button(card, 'Tell them in Teams').click();
  await expect.poll(() => workbench.calls('openLinkAsync')).toHaveLength(1);
  const link = new URL((await workbench.calls('openLinkAsync'))[0].args[0]);
  expect(link.origin + link.pathname).toBe('https://teams.microsoft.com/l/chat/0/0');
  expect(link.searchParams.get('users')).toMatch(/^kmurray@/);
  expect(link.searchParams.get('message')).toContain(words);

  await button(card, 'Undo').click();
  await expect(message(card)).toHaveValue(words);
  expect(await stored(tenant, words)).toEqual([]);
  await button(card, /^Send kudos/).click();
  await expect(confirmation(card)).toBeVisible();
  expect(await stored(tenant, words)).toHaveLength(1);
});

test('a missing photo shows initials and is asked for once', async ({ workbench, tenant }) => {
  const asked = async () => (await tenant.requests()).filter(({ url }) => /userphoto.*mueller/.test(url)).map(({ status }) => status);
  for (const text of ['First card', 'Second card']) {
    const card = await workbench.fire(TOOL, { recipients: ['Müller', 'Alan'], message: text });
    await expect(card.locator('[data-initials="AP"] img')).toBeVisible();
    await expect.poll(() => card.evaluate(() => Object.keys(sessionStorage).join())).toContain('no photo juergen');
    await expect(card.locator('[data-initials="JM"] img')).toBeHidden();
    expect(await asked()).toEqual([200]);
  }
});
