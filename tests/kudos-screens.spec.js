// The web part's other layouts, the digest, and a phone.
import { expectAccessible } from './support/card.js';
import { expect, test } from './support/index.js';
import { button, candidates, changeSettings, confirmation, feed, filter, message, picker, stored, total } from './support/kudos.js';
import { PHONE } from './support/teams.js';

const LEGAL = { Author: 'owner', Recipient: 'staff', TeamKey: 'legal' };

test('a wall opens on its team, Back returns there, and an unknown one is said so in each layout', async ({ workbench }) => {
  const wall = await workbench.openTab('', { properties: { onlyTeam: 'Finance', onlyValue: 'teamwork' } });
  await expect(filter(wall, 'Value')).toHaveValue('teamwork');
  await filter(wall, 'Team').selectOption('All teams');
  await filter(wall, 'Value').selectOption('All values');
  await wall.reload();
  await expect(total(wall)).toBeVisible();
  await expect(filter(wall, 'Team')).toHaveValue('');
  await wall.goBack();
  await wall.goBack();
  await expect(filter(wall, 'Team')).toHaveValue('finance');

  for (const layout of ['wall', 'strip', 'display']) {
    const tab = await workbench.openTab('', { properties: { layout, onlyTeam: 'Mars' } });
    await expect(tab.getByText('“Mars”')).toBeVisible();
    if (layout !== 'wall') await expect(tab.getByRole('article')).toHaveCount(0);
  }
});

test('the strip fits its width, shows what is given from it, and leads to the wall', async ({ workbench, tenant }) => {
  await changeSettings(tenant, { page: '/sites/kudos/SitePages/Wall.aspx' });
  const strip = await workbench.openTab('', { properties: { layout: 'strip', onlyValue: 'Teamwork' } });
  const [address, cards] = [strip.url(), strip.getByRole('article')];
  await expect(cards).toHaveText(Array(4).fill(/Teamwork/));
  await expect(strip.getByRole('link', { name: 'Open the wall' })).toHaveAttribute('href', /Wall\.aspx\?kudosValue=teamwork$/);
  await expectAccessible(strip, 'body');
  await strip.setViewportSize({ width: 700, height: 900 });
  await expect(cards).toHaveCount(2);

  await button(strip, 'Give kudos').click();
  await picker(strip).fill('Alan Partridge');
  await candidates(strip).click();
  await message(strip).fill('From the home page');
  await strip.getByRole('radio', { name: 'Teamwork' }).check();
  await button(strip, 'Send kudos').click();
  await button(strip, 'Close').click();
  await expect(cards.first()).toContainText('From the home page');
  expect(strip.url()).toBe(address);
});

test('the display takes in a new kudos, fits any words, drops a withdrawn one, and writes nothing', async ({ workbench, tenant, context }) => {
  await context.clock.install();
  await tenant.clearRequests();
  const display = await workbench.openTab('', { properties: { layout: 'display' } });
  const card = display.getByRole('article');
  const later = async () => {
    await context.clock.fastForward(4000);
    return card.textContent();
  };
  await expect(card).toBeVisible();
  const [id] = await tenant.plant('KudosWall', [{ ...LEGAL, Message: `https://example.com/a ${'感謝\n'.repeat(159)}` }]);
  await expect.poll(later, { intervals: [100] }).toContain('感謝');
  const overflow = () => card.locator('.message').evaluate((box) => box.scrollHeight - box.clientHeight);
  await expect.poll(overflow).toBe(0);
  await expect(card).toBeInViewport({ ratio: 1 });
  await expect(display.locator('.display :is(a, button, .new)')).toHaveCount(0);
  await expectAccessible(display, 'body');

  await tenant.control('DELETE', `lists/KudosWall/items/${id}`);
  await expect.poll(later, { intervals: [100] }).not.toContain('感謝');
  const posts = (await tenant.requests()).filter(({ method }) => method !== 'GET');
  expect(posts.filter(({ url }) => !/\/(GetChanges|contextinfo)$/.test(url))).toEqual([]);
});

test('a digest reaches the clipboard as HTML and text, however the frame lets it', async ({ workbench, tenant, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const wall = await workbench.openTab('?kudosTeam=legal&kudosPeriod=all-time');
  await expect(total(wall)).toBeVisible();
  const paste = async () => {
    const [item] = await navigator.clipboard.read();
    return Promise.all(['text/html', 'text/plain'].map(async (type) => (await item.getType(type)).text()));
  };
  for (const way of ['API', 'command']) {
    await tenant.plant('KudosWall', [{ ...LEGAL, Message: `<img src=x> by ${way}` }]);
    await button(wall, 'Copy a digest').click();
    await expect(wall.locator('.copied')).toContainText('Paste it into an email');
    const [html, text] = await wall.evaluate(paste);
    const [{ count }] = await tenant.sql("SELECT count(*) count FROM KudosWall WHERE TeamKey = 'legal'");
    expect(html).toContain(`&lt;img src=x&gt; by ${way}`);
    expect(text).toContain(`Only the team Legal\n\n${count} kudos\n\nMost recognised\n1. `);
    await wall.evaluate(() => void (navigator.clipboard.write = () => Promise.reject(new Error('Denied'))));
  }
  await wall.evaluate(() => void (document.execCommand = () => false));
  await button(wall, 'Copy a digest').click();
  await expect(wall.getByRole('textbox', { name: /^Selected for you/ })).toHaveValue(/^Kudos digest/);
});

test.describe('on a phone', () => {
  test.use({ ...PHONE, server: { teams: true } });

  /** What is too small for a finger or for iOS, says nothing without a tooltip, or has left its row. */
  const flaws = (page) =>
    page.locator('.app').evaluate((app) => {
      const all = (selector) => [...app.querySelectorAll(selector)].filter((element) => element.checkVisibility());
      const box = (element) => element.getBoundingClientRect();
      const targets = all('a, button, summary, select, textarea, input, [role=option]').map((one) => one.closest('label') ?? one);
      return [
        ...targets.filter((target) => Math.round(Math.min(box(target).width, box(target).height)) < 44),
        ...all('select, textarea, .input input').filter((input) => parseFloat(getComputedStyle(input).fontSize) < 16),
        ...all(':is(.feed, .status) .button > span').filter((label) => box(label).width < 10),
        ...all('.actions').filter((row) => row.scrollWidth > row.clientWidth || box(row).height >= 88),
      ].map((element) => element.outerHTML);
    });

  test('giving takes a name, words and a tap, with Send above the keyboard and every target 44 px', async ({ workbench, tenant }) => {
    await tenant.plant('KudosWall', [{ ...LEGAL, Message: 'See https://example.com/notes' }]);
    const wall = await workbench.openTeams('', { client: 'phone' });
    await expect(feed(wall).first().getByText('See https')).toBeInViewport({ ratio: 1 });
    await expect(button(feed(wall).first(), 'Report')).toBeVisible();
    expect(await flaws(wall)).toEqual([]);

    await button(wall, 'Give kudos').tap();
    await expect(picker(wall)).toBeFocused();
    await wall.keyboard.type('Alan Partridge');
    await candidates(wall).tap();
    await expect(message(wall)).toBeFocused();
    await wall.keyboard.insertText('From a phone. '.repeat(30));
    await button(wall, 'Filters').dispatchEvent('click');
    expect(await flaws(wall)).toEqual([]);
    await expectAccessible(wall, 'body');

    const send = button(wall, 'Send kudos');
    const isLaidOutAbove = async (keyboard) => {
      const [words, sending] = [await message(wall).boundingBox(), await send.boundingBox()];
      return words.y >= 0 && words.y + words.height <= sending.y && sending.y + sending.height <= keyboard;
    };
    // As on iOS, where the layout stays as it is, and then as on Android.
    await wall.showKeyboard();
    await expect.poll(() => isLaidOutAbove(PHONE.viewport.height - 300)).toBe(true);
    await wall.showKeyboard(false);
    await wall.setViewportSize({ width: 360, height: 300 });
    await expect.poll(() => isLaidOutAbove(300)).toBe(true);

    await send.tap();
    await expect(confirmation(wall)).toBeVisible();
    await expect(wall.locator('.compose article')).toBeVisible();
    expect(await flaws(wall)).toEqual([]);
    expect(await stored(tenant, 'From a phone. '.repeat(30).trim())).toHaveLength(1);
  });
});
