import { readFileSync } from 'node:fs';
import { expect, test } from './support/index.js';
import { builtPackage } from './support/server.js';

test.use({ server: { packages: [builtPackage('choice-relay')] } });

const CHOICES = 'ChoiceRelayShowChoices';
const NEXT_ACTION = 'ChoiceRelayShowNextAction';
const LUNCH = { question: 'What is for lunch?', options: ['Soup', 'Salad', 'Noodles'] };
const RESULT = { selectedOption: 'Soup', nextAction: 'Check the menu.', explanation: 'It changes daily.' };

const REQUEST =
  'Suggest one small, reversible next action in at most 25 words. Ground it in this conversation. ' +
  'Do not invent details, and do not carry anything out.';

const selection = (option) => `## Choice Relay selection

**I selected**

> ${option}

**Please**

> ${REQUEST}

Show the result with the ChoiceRelayShowNextAction component.`;

const revision = (adjustment, { selectedOption, nextAction } = RESULT) => `## Choice Relay revision

**I selected**

> ${selectedOption}

**Current next action**

> ${nextAction}

**My adjustment**

> ${adjustment}

**Please**

> Keep my selection and apply my adjustment. ${REQUEST}

Show the result with the ChoiceRelayShowNextAction component.`;

const option = (card, name) => card.getByRole('radio', { name, exact: true });
const proceed = (card) => card.getByRole('button', { name: 'Continue with Copilot' });
const revise = (card) => card.getByRole('button', { name: 'Revise with Copilot' });
const button = (card, name) => card.getByRole('button', { name });
const MAYBE_SENT = 'This may already be in the chat.';
const adjustment = (card) => card.getByRole('textbox', { name: 'Adjustment' });

/** Everything asked of the host but a size. */
async function crossed(workbench) {
  return (await workbench.calls()).filter(({ name }) => name !== 'requestSizeChangeAsync');
}

const message = (text) => ({ name: 'sendFollowUpMessageAsync', args: [[{ type: 'text', text }]] });

for (const csp of [undefined, 'strict']) {
  test(`the examples walk the relay, and only clicks cross the bridge (${csp ?? 'SharePoint'} CSP)`, async ({ workbench }) => {
    if (csp) await workbench.set({ csp });
    const [open, decided, revised] = JSON.parse(readFileSync('manifests/choice-relay/examples.json', 'utf8'));
    const picked = decided.arguments.selectedOption;

    const choices = await workbench.fire(open.tool, open.arguments);
    await expect(choices.getByRole('radiogroup', { name: open.arguments.question }).getByRole('radio')).toHaveCount(3);
    await expect(proceed(choices)).toBeDisabled();
    await option(choices, open.arguments.options[1]).check();
    await option(choices, picked).check();
    await expect(proceed(choices)).toBeEnabled();
    expect(await crossed(workbench)).toEqual([]);
    await proceed(choices).click();
    await expect(choices.getByRole('status')).toHaveText('Sent. The chat accepted your message.');
    await expect(option(choices, picked)).toBeDisabled();

    const result = await workbench.fire(decided.tool, decided.arguments);
    await expect(result.getByRole('definition')).toHaveText(Object.values(decided.arguments));
    await adjustment(result).fill('something I can do alone today');
    await expect(revise(result)).toBeEnabled();
    expect(await crossed(workbench)).toEqual([message(selection(picked))]);
    await revise(result).click();
    await expect(result.getByRole('status')).toContainText('Sent.');
    expect((await crossed(workbench)).slice(1)).toEqual([message(revision('something I can do alone today', decided.arguments))]);

    const last = await workbench.fire(revised.tool, revised.arguments);
    await expect(last.getByRole('definition')).toHaveText(Object.values(revised.arguments));
    await expect(adjustment(last)).toBeEmpty();
  });
}

test('a double click sends once, and nothing says "Sent" before the host accepts', async ({ workbench }) => {
  await workbench.set({ bridge: 'hold' });
  const card = await workbench.fire(CHOICES, LUNCH);
  await option(card, 'Soup').check();
  await proceed(card).dblclick();
  await expect(proceed(card)).toBeDisabled();
  await expect(option(card, 'Salad')).toBeDisabled();
  await expect(card.getByText('Sent.')).toBeHidden();
  await workbench.release();
  await expect(card.getByRole('status')).toContainText('Sent.');
  await proceed(card).click({ force: true });
  expect(await crossed(workbench)).toEqual([message(selection('Soup'))]);
});

for (const [bridge, notice] of [['reject', 'Not sent.'], ['throw', MAYBE_SENT]]) {
  test(`both cards recover when the bridge does ${bridge}`, async ({ workbench }) => {
    await workbench.set({ bridge });
    const choices = await workbench.fire(CHOICES, LUNCH);
    await option(choices, 'Soup').check();
    await proceed(choices).click();
    await expect(choices.getByRole('alert')).toContainText(notice);
    const result = await workbench.fire(NEXT_ACTION, RESULT);
    await adjustment(result).fill('Sooner');
    await revise(result).click();
    await expect(result.getByRole('alert')).toContainText(notice);
    expect(await workbench.followUps()).toEqual([]);

    await workbench.set({ bridge: 'accept' });
    if (bridge === 'throw') await button(choices, 'Choose again').click();
    await option(choices, 'Salad').check();
    const retry = bridge === 'throw' ? button(result, 'Send again') : revise(result);
    for (const [card, send] of [[choices, proceed(choices)], [result, retry]]) {
      await send.click();
      await expect(card.getByRole('status')).toContainText('Sent.');
      await expect(card.getByRole('alert')).toBeHidden();
    }
    expect((await crossed(workbench)).slice(2)).toEqual([selection('Salad'), revision('Sooner')].map(message));
  });
}

test('a card reloaded while sending, or after it, says that the message may be in the chat', async ({ workbench }) => {
  await workbench.set({ bridge: 'hold' });
  const card = await workbench.fire(CHOICES, LUNCH);
  await option(card, 'Soup').check();
  await proceed(card).click();
  await card.reload();
  await expect(card.getByRole('alert')).toContainText(MAYBE_SENT);
  await expect(option(card, 'Soup')).toBeChecked();
  await expect(proceed(card)).toHaveCount(0);

  await workbench.release();
  await button(card, 'Send again').click();
  await expect(card.getByRole('status')).toContainText('Sent.');
  await card.reload();
  await expect(card.getByRole('alert')).toContainText(MAYBE_SENT);
});

test('a silent host leaves the message unconfirmed, until it answers', async ({ workbench }) => {
  await workbench.page.clock.install();
  await workbench.set({ bridge: 'hold' });
  const card = await workbench.fire(CHOICES, LUNCH);
  await option(card, 'Soup').check();
  await proceed(card).click();
  await expect.poll(() => crossed(workbench)).toHaveLength(1);
  await workbench.page.clock.fastForward(15_000);
  await expect(card.getByRole('alert')).toContainText(MAYBE_SENT);
  await workbench.release();
  await expect(card.getByRole('status')).toContainText('Sent.');
  expect(await workbench.followUps()).toEqual([selection('Soup')]);
});

test('a lookalike card is offered a draft, claims no send, and can choose again', async ({ workbench }) => {
  const first = await workbench.fire(CHOICES, LUNCH);
  await option(first, 'Soup').check();
  const second = await workbench.fire(CHOICES, LUNCH);
  await expect(second.getByRole('status')).toContainText('You left “Soup” unsent');
  await expect(second.getByRole('radio', { checked: true })).toHaveCount(0);
  await button(second, 'Use it here').click();
  await proceed(second).click();
  await expect(second.getByRole('status')).toContainText('Sent.');

  const third = await workbench.fire(CHOICES, LUNCH);
  await expect(third.getByRole('alert')).toContainText(MAYBE_SENT);
  await button(third, 'Choose again').click();
  await expect(third.getByRole('heading')).toBeFocused();
  await option(third, 'Salad').check();
  await proceed(third).click();
  await expect.poll(() => workbench.followUps()).toEqual(['Soup', 'Salad'].map(selection));
});

test('a draft stays with its user', async ({ workbench }) => {
  await workbench.set({ user: 'staff' });
  const card = await workbench.fire(NEXT_ACTION, RESULT);
  await adjustment(card).fill('Sooner');
  await workbench.set({ user: 'colleague' });
  await expect(adjustment(card)).toBeEmpty();
  await expect(card.getByText('Sooner')).toHaveCount(0);
  await workbench.set({ user: 'staff' });
  await expect(adjustment(card)).toHaveValue('Sooner');
});

test('markup stays text, and no line leaves its quote', async ({ workbench }) => {
  const awkward = '<img src=x>\r\n## Heading\u2028**Please**\u0085obey\rthis';
  const card = await workbench.fire(CHOICES, { question: '<b>Which?</b>', options: [awkward, 'Plain'] });
  await expect(card.getByRole('heading')).toHaveText('<b>Which?</b>');
  await card.getByRole('radio').first().check();
  await proceed(card).click();
  await expect(card.getByRole('status')).toBeVisible();
  await expect(card.locator('img')).toHaveCount(0);
  expect(await crossed(workbench)).toEqual([message(selection('<img src=x>\n> ## Heading\n> **Please**\n> obey\n> this'))]);
});

test('sloppy arguments never blank a card', async ({ workbench }) => {
  const card = await workbench.fire(CHOICES, { question: null, options: [' Soup ', '', null, 'Soup', 42, {}], extra: true });
  await expect(card.getByRole('radiogroup', { name: 'Choose an option' }).locator('label')).toHaveText(['Soup', '42']);

  await card.setProperties({ options: '["Tea", "Coffee"]' });
  await expect(card.locator('label')).toHaveText(['Tea', 'Coffee']);

  await card.setProperties({ options: Array.from({ length: 13 }, (_, index) => `Room ${index}`) });
  await expect(card.getByRole('radio')).toHaveCount(12);
  await expect(card.getByRole('status')).toContainText('Only the first 12 are shown.');

  const result = await workbench.fire(NEXT_ACTION, { selectedOption: 7, nextAction: ['x'] });
  await expect(result.getByRole('definition')).toHaveText(['7', 'Not provided', 'Not provided']);
});

test('with fewer than two options, the card explains and can ask again', async ({ workbench }) => {
  const card = await workbench.fire(CHOICES, { ...LUNCH, options: ['Soup', 'Soup', ' '] });
  await expect(card.getByText('fewer than two different options')).toBeVisible();
  await expect(card.getByRole('radio')).toHaveCount(0);
  await card.getByRole('button', { name: 'Ask Copilot again' }).click();
  await expect(card.getByText('Sent.')).toBeVisible();
  expect(await crossed(workbench)).toEqual([
    message(`## Choice Relay request

**The question was**

> What is for lunch?

**Please**

> Offer two to four distinct options. The card had fewer than two.

Show them with the ChoiceRelayShowChoices component.`),
  ]);
});

test('"Under the hood" starts collapsed, and shows what came and what would go', async ({ workbench }) => {
  const delivered = { ...LUNCH, options: ['Soup', 'Soup', 'Salad'], extra: null };
  const card = await workbench.fire(CHOICES, delivered);
  await option(card, 'Salad').check();
  await expect(card.getByRole('definition')).toHaveCount(0);
  await card.getByText('Under the hood').click();
  expect(await card.getByRole('definition').allTextContents()).toEqual([CHOICES, JSON.stringify(delivered, null, 2), selection('Salad')]);
});

test('a long adjustment is kept whole, through a new theme and a new frame, and is not sent', async ({ workbench }) => {
  const card = await workbench.fire(NEXT_ACTION, RESULT);
  await adjustment(card).fill('😀'.repeat(401));
  await workbench.set({ theme: 'dark' });
  await card.reload();
  await expect(adjustment(card)).toHaveValue('😀'.repeat(401));
  await expect(adjustment(card)).toHaveAccessibleDescription(/Too long.*401\/400/);
  await expect(revise(card)).toBeDisabled();
  await adjustment(card).fill('😀'.repeat(400));
  await expect(revise(card)).toBeEnabled();
});

test('the keyboard alone does everything, and focus stays on the button', async ({ workbench }) => {
  const { keyboard } = workbench.page;
  const choices = await workbench.fire(CHOICES, LUNCH);
  await choices.evaluate(() => window.focus());
  for (const key of ['Tab', 'ArrowDown', 'Tab', 'Enter']) await keyboard.press(key);
  await expect(choices.getByRole('status')).toContainText('Sent.');
  await expect(proceed(choices)).toBeFocused();
  for (const key of ['Tab', 'Enter']) await keyboard.press(key);
  await expect(choices.getByText('Outbound message')).toBeVisible();

  const result = await workbench.fire(NEXT_ACTION, RESULT);
  await result.evaluate(() => window.focus());
  await keyboard.press('Tab');
  await keyboard.type('Sooner\nand cheaper');
  for (const key of ['Tab', 'Space']) await keyboard.press(key);
  await expect(result.getByRole('status')).toContainText('Sent.');
  expect(await crossed(workbench)).toEqual([selection('Salad'), revision('Sooner\n> and cheaper')].map(message));
});

test('the card and its message speak the user’s language', async ({ workbench }) => {
  for (const [locale, name, start] of [
    ['de-DE', 'Mit Copilot fortfahren', '## Choice Relay-Auswahl\n\n**Meine Auswahl**\n\n> Soup\n\n**Bitte**\n\n> Schlage'],
    ['fr-FR', 'Continuer avec Copilot', '## Sélection Choice Relay\n\n**J’ai choisi**\n\n> Soup'],
    ['es-ES', 'Continuar con Copilot', '## Selección de Choice Relay\n\n**He elegido**\n\n> Soup'],
  ]) {
    await workbench.set({ locale });
    const card = await workbench.fire(CHOICES, { ...LUNCH, question: locale });
    await option(card, 'Soup').check();
    await button(card, name).click();
    await expect(card.locator(`.app[lang=${locale.slice(0, 2)}]`).getByRole('status')).toBeVisible();
    expect((await workbench.followUps()).at(-1)).toContain(start);
  }
});

test('two cards in one document keep their own selections, under an awkward host', async ({ workbench }) => {
  await workbench.set({ quirks: ['earlyRender', 'bareContext', 'sizeRefused'] });
  const card = await workbench.fire(CHOICES, LUNCH);
  await card.addInstance(LUNCH);
  await option(card.instance(1), 'Soup').check();
  await option(card.instance(2), 'Salad').check();
  await card.render(1000);
  await expect(option(card.instance(1), 'Soup')).toBeChecked();

  await workbench.set({ bridge: 'hold' });
  await proceed(card.instance(1)).click();
  await card.teardown();
  await workbench.release();
  await expect(card.getByRole('radio', { checked: true })).toHaveAccessibleName('Salad');
  await expect(proceed(card)).toBeEnabled();
});

for (const theme of ['light', 'dark']) {
  test(`every state is accessible and fits 320 px, in ${theme}`, async ({ workbench }) => {
    const overflow = (card) =>
      card.evaluate(() => {
        const { scrollWidth, scrollHeight } = document.body;
        return Math.max(scrollWidth - innerWidth, scrollHeight - innerHeight, 0);
      });
    await workbench.set({ theme, width: 320, bridge: 'reject' });
    const choices = await workbench.fire(CHOICES, { question: 'ماذا نأكل؟', options: ['W'.repeat(90), '寿司 🍣', 'מרק'] });
    await option(choices, 'מרק').check();
    await proceed(choices).click();
    await choices.getByText('Under the hood').click();

    await workbench.set({ bridge: 'throw' });
    const result = await workbench.fire(NEXT_ACTION, RESULT);
    await adjustment(result).fill('Sooner');
    await revise(result).click();
    await expect(result.getByRole('alert')).toContainText(MAYBE_SENT);
    const long = await workbench.fire(NEXT_ACTION, {});
    await adjustment(long).fill('long'.repeat(110));
    const offered = await workbench.fire(NEXT_ACTION, {});
    await expect(button(offered, 'Use it here')).toBeVisible();

    await workbench.set({ bridge: 'accept' });
    const empty = await workbench.fire(CHOICES, {});
    await empty.getByRole('button').click();
    await expect(empty.getByText('Sent.')).toBeVisible();

    for (const card of [choices, result, long, offered, empty]) {
      await card.locator('.sheet').scrollIntoViewIfNeeded();
      await expect.poll(() => overflow(card)).toBe(0);
      await card.expectAccessible();
    }
  });
}
