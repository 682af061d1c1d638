// Accessibility, languages and scripts.

import { expect, test } from './support/index.js';
import { SENTENCE, TOOL, board, button, candidates, confirmation, feed, filter, message, openWall, picker, seeEverything, send, stored } from './support/kudos.js';

/** Walks through every view, pausing at each. */
async function tour({ workbench, tenant }, look) {
  const compose = await workbench.fire(TOOL, { recipients: ['Alan', 'Grace', 'John Smith'], message: SENTENCE.message, team: 'Mars' });
  await button(compose, 'Improve with Copilot').click();
  await button(compose, 'Send kudos').click();
  await expect(compose.getByText('Choose who “John Smith” is')).toBeVisible();
  await look(compose);
  await candidates(compose).first().click();
  await button(compose, 'Shorter').click();
  await expect(compose.getByText('This draft was not sent.')).toBeVisible();
  await look(compose);
  await button(compose, 'Use this draft after all').click();
  await button(compose, /^Send kudos/).click();
  await expect(confirmation(compose)).toBeVisible();
  await look(compose);

  const answer = await workbench.fire(TOOL, { show: 'recognised' });
  await expect(board(answer, 'Top givers').first()).not.toContainText('…');
  await look(answer);

  const card = await workbench.fire(TOOL);
  await expect(card.getByRole('article')).toHaveCount(3);
  await look(card);
  await button(card, 'Open the wall').click();
  await button(card, 'Withdraw').first().click();
  await button(card, 'Report').first().click();
  await card.getByText('How kudos are counted').click();
  await look(card);
  await button(card, 'My kudos').click();
  await button(card, 'Copy for a review').click();
  await expect(card.getByText('Copied. Paste it into your review.').last()).toBeVisible();
  await look(card);
  await card.setMode('inline');

  await tenant.faults('noLists');
  const unready = await workbench.fire(TOOL);
  await expect(button(unready, 'Set up')).toBeVisible();
  await look(unready);
  await button(unready, 'Try with demo data').click();
  await expect(unready.getByRole('article')).toHaveCount(3);
  await look(unready);
}

for (const theme of ['light', 'dark']) {
  test(`axe finds nothing in any view, ${theme}`, async ({ workbench, tenant }) => {
    test.slow();
    await workbench.set({ theme });
    await tour({ workbench, tenant }, (card) => card.expectAccessible());
  });
}

test.describe('in forced colours, at 640 px zoomed to 200%', () => {
  test.use({ viewport: { width: 320, height: 450 }, deviceScaleFactor: 2, contextOptions: { forcedColors: 'active' } });

  test('every view works and nothing scrolls sideways', async ({ workbench, tenant }) => {
    await tour({ workbench, tenant }, async (card) => {
      const overflow = () => Math.max(...[document.documentElement, document.body].map((box) => box.scrollWidth - box.clientWidth));
      expect(await card.evaluate(overflow)).toBe(0);
    });
  });
});

test('an inline card asks for the height that it needs, as it grows and shrinks', async ({ workbench }) => {
  const card = await workbench.fire(TOOL, { recipient: 'John Smith' });
  const spare = async () => (await card.evaluate(() => innerHeight)) - Math.ceil((await card.locator('.app').boundingBox()).height);
  await expect(candidates(card)).toHaveCount(3);
  await expect.poll(spare).toBe(0);
  await candidates(card).first().click();
  await expect.poll(spare).toBe(0);
});

test('a kudos is given, found and withdrawn by keyboard alone', async ({ workbench, tenant }) => {
  await seeEverything(tenant);
  const { keyboard } = workbench.page;
  const tabTo = async (target) => {
    await expect(target).toBeEnabled();
    const isFocused = () => target.evaluate((element) => element.matches(':focus'));
    for (let presses = 0; presses < 40 && !(await isFocused()); presses++) await keyboard.press('Tab');
    await expect(target).toBeFocused();
  };
  const activate = async (target) => {
    await tabTo(target);
    await keyboard.press('Enter');
  };
  const card = await workbench.fire(TOOL);
  await expect(card.getByRole('article')).toHaveCount(3);
  await activate(button(card, 'Give kudos'));
  await expect(card.getByRole('heading', { name: 'Give kudos' })).toBeFocused();
  await tabTo(picker(card));
  await keyboard.type('John Smith');
  await expect(card.getByRole('status').filter({ hasText: '3 people match' })).toBeVisible();
  await keyboard.press('Enter');
  await expect(candidates(card)).toHaveCount(3);
  await keyboard.press('Escape');
  await expect(picker(card)).toHaveAttribute('aria-expanded', 'false');
  await keyboard.press('ArrowDown');
  await expect(candidates(card)).toHaveCount(3);
  await keyboard.press('ArrowUp');
  await expect(picker(card)).toHaveAttribute('aria-activedescendant', await candidates(card).last().getAttribute('id'));
  await keyboard.press('Enter');
  await expect(picker(card)).toBeFocused();
  await tabTo(message(card));
  await keyboard.type('By keyboard');
  await tabTo(card.getByRole('radio').first());
  await keyboard.press('ArrowRight');
  await activate(button(card, /^Send kudos/));
  await expect(confirmation(card)).toBeFocused();
  expect(await stored(tenant, 'By keyboard')).toMatchObject([{ recipient: 'John Smith', value: 'client-impact' }]);

  await activate(button(card, 'Open the wall'));
  await activate(button(feed(card).first(), 'Withdraw'));
  await activate(button(card, 'Yes, withdraw it'));
  await expect(card.getByText('Kudos withdrawn.')).toBeAttached();
  await expect(card.getByRole('heading', { name: 'All kudos' })).toBeFocused();
});

test('Enter during an IME composition picks and sends nothing', async ({ workbench }) => {
  const card = await workbench.fire(TOOL, SENTENCE);
  await picker(card).fill('佐藤');
  await expect(candidates(card)).toHaveCount(1);
  await button(card, 'Improve with Copilot').click();
  const wish = card.getByRole('textbox', { name: 'Or say what to change' });
  await wish.fill('短く');
  for (const input of [picker(card), wish]) {
    await input.dispatchEvent('keydown', { key: 'Enter', isComposing: true });
    await input.dispatchEvent('keydown', { key: 'Enter', keyCode: 229 });
  }
  await expect(candidates(card)).toHaveCount(1);
  expect(await workbench.calls('sendFollowUpMessageAsync')).toEqual([]);
  await picker(card).dispatchEvent('keydown', { key: 'Enter' });
  await expect(button(card, 'Remove 佐藤 由紀')).toBeVisible();
});

test('Arabic, Hebrew, Japanese and emoji arrive whole and in their own direction', async ({ workbench, tenant }) => {
  await seeEverything(tenant);
  const words = 'شكرًا جزيلًا! 👩🏽‍💻 ありがとう';
  const card = await workbench.fire(TOOL, { recipients: ['ليلى', 'נועה', '佐藤'], message: words });
  await expect(message(card)).toHaveCSS('direction', 'rtl');
  await send(card);
  const newest = feed(await openWall(workbench)).first();
  await expect(newest.getByText(words, { exact: true })).toHaveCSS('direction', 'rtl');
  await expect(button(newest, 'נועה לוי')).toHaveCSS('direction', 'rtl');
  await expect(button(newest, '佐藤 由紀')).toHaveCSS('direction', 'ltr');
});

test.describe('the interface follows the user’s language', () => {
  test.use({ server: { kudos: 1500, people: 200 } });

  for (const [locale, sendLabel, period, allTime, count] of [
    ['de-DE', /^Kudos (erneut )?senden$/, 'Zeitraum', 'Gesamte Zeit', /1\.\d{3} Kudos/],
    ['fr-CA', /^Envoyer/, 'Période', 'Depuis le début', /1\s\d{3} kudos/],
    ['es-MX', /^Enviar kudos/, 'Periodo', 'Desde el inicio', /1,\d{3} kudos/],
    ['pl-PL', /^Wyślij podziękowanie/, 'Okres', 'Od początku', /1\s?\d{3} podziękowa(ń|nia)/],
    ['ar-AE', /إرسال الشكر$/, 'الفترة', 'كل الأوقات', /1,\d{3} (رسالة|رسائل) شكر/],
    ['ja-JP', /^Send kudos/, 'Period', 'All time', /1,\d{3} kudos/],
  ]) {
    test(locale, async ({ workbench }) => {
      await workbench.set({ locale });
      const card = await workbench.fire(TOOL, SENTENCE);
      await expect(button(card, sendLabel)).toBeEnabled();
      await expect(button(card, sendLabel)).toHaveCSS('direction', locale.startsWith('ar') ? 'rtl' : 'ltr');
      await card.setMode('fullscreen');
      await filter(card, period).selectOption(allTime);
      await expect(card.getByText(count)).toBeVisible();
    });
  }
});
