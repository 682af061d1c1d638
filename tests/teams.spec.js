// The wall as a Teams app, and the property pane that it shares with the web part.

import { expect, test } from './support/index.js';
import { SENTENCE, TOOL, button, emptyWall, feed, send } from './support/kudos.js';
import { manage } from './support/owners.js';
import { source } from './support/packages.js';
import { PHONE } from './support/teams.js';

const APP = JSON.parse(source('manifests/kudos-wall/teams-manifest.json')).id;
const PAGE = '/sites/kudos/SitePages/Home.aspx';
const LONG_AGO = new Date(Date.now() - 400 * 86_400_000).toISOString();

test.use({ server: { teams: true }, permissions: ['clipboard-read', 'clipboard-write'] });

/** Leaves one kudos that is on the wall, and one that only a link leads to. Gives that link. */
async function plantTwo(tenant, Message = 'Today') {
  await emptyWall(tenant);
  const row = { Author: 'colleague', Recipient: 'member', ValueKey: 'teamwork' };
  await tenant.plant('KudosWall', [{ ...row, Message: 'Long ago', Created: LONG_AGO }, { ...row, Message }]);
  const [{ Id }] = await tenant.sql("SELECT Id FROM KudosWall WHERE Message = 'Long ago'");
  return `https://teams.microsoft.com/l/entity/${APP}/wall?context=${encodeURIComponent(`{"subEntityId":"kudos=${Id}"}`)}`;
}

async function copied(tab, name) {
  await button(tab, name).first().click();
  await expect(tab.getByText('Link copied.').first()).toBeVisible();
  return tab.evaluate(() => navigator.clipboard.readText());
}

test('the app follows Teams’ three themes, in the wall and in Manage', async ({ workbench }) => {
  const tab = await workbench.openTeams('', { theme: 'dark', user: 'owner' });
  const app = tab.locator('.app');
  await expect(feed(tab).first()).toBeVisible();
  await expect(app).toHaveCSS('background-color', 'rgb(41, 41, 41)');
  await tab.setTheme('light');
  await expect(app).toHaveCSS('background-color', 'rgb(255, 255, 255)');
  await expect(button(tab, 'Give kudos')).toHaveCSS('background-color', 'rgb(15, 108, 189)');

  await tab.setTheme('contrast');
  await expect(app).toHaveCSS('background-color', 'rgb(0, 0, 0)');
  await expect(app.locator('.muted').first()).toHaveCSS('color', 'rgb(255, 255, 255)');
  await button(tab, 'Manage').hover();
  await tab.expectAccessible();
  await button(tab, 'Manage').click();
  await expect(button(tab, 'Settings')).toBeVisible();
  await expect(app).toHaveCSS('background-color', 'rgb(0, 0, 0)');
});

test('a link opens its kudos once, and without its sub-entity leads to what is new', async ({ workbench, tenant }) => {
  const link = await plantTwo(tenant);
  const tab = await workbench.openTeams(link);
  await expect(feed(tab)).toHaveText([/Long ago/, /Today/]);
  await tab.reload();
  await expect(tab.getByText('1 kudos · This month')).toBeVisible();
  await expect(feed(tab)).toHaveText([/Today/]);

  const clickedAgain = new URL(tab.url());
  clickedAgain.searchParams.set('clicked', '1');
  await tab.goto(clickedAgain.href);
  await expect(feed(tab)).toHaveText([/Long ago/, /Today/]);

  await tenant.plant('KudosWall', [{ Author: 'colleague', Recipient: 'owner', Message: 'For the owner' }, { Author: 'colleague', Recipient: 'member', Message: 'Newest' }]);
  const dropped = await workbench.openTeams(link, { subEntity: '', user: 'owner' });
  await expect(feed(dropped)).toHaveText([/New.*For the owner/, /Newest/, /Today/]);
});

test('copied links lead into Teams, and the frame’s address is left alone', async ({ workbench, tenant }) => {
  await plantTwo(tenant);
  const tab = await workbench.openTeams();
  const address = tab.url();
  const toCard = new URL(await copied(tab, 'Copy link'));
  expect(toCard.origin + toCard.pathname).toBe(`https://teams.microsoft.com/l/entity/${APP}/wall`);
  const { subEntityId } = JSON.parse(toCard.searchParams.get('context'));
  expect(subEntityId).toMatch(/^kudos=\d+$/);
  expect(toCard.searchParams.get('webUrl')).toBe(`${workbench.url}${PAGE}?${subEntityId}`);

  await tab.reload();
  await tab.getByRole('searchbox').fill('long & "ago"');
  await expect(feed(tab)).toHaveCount(0);
  const toView = await copied(tab, 'Copy a link to this view');
  expect(tab.url()).toBe(address);
  await expect((await workbench.openTeams(toView)).getByRole('searchbox')).toHaveValue('long & "ago"');
});

for (const [sdk, opener, after] of [
  ['slow', 'app.openLink', [/Long ago/, /See/]],
  ['throwing', 'window.open', [/See/]],
  ['missing', 'window.open', [/See/]],
]) {
  test(`while the SDK is ${sdk} the wall shows, and a link in a kudos opens by ${opener}`, async ({ workbench, tenant }) => {
    const tab = await workbench.openTeams(await plantTwo(tenant, 'See https://example.com/work'), { sdk });
    await expect(feed(tab)).toHaveText([/See/]);
    await tab.answer();
    await expect(feed(tab)).toHaveText(after);
    await tab.getByRole('link', { name: /example\.com/ }).click();
    await expect.poll(tab.calls).toEqual([{ name: opener, args: ['https://example.com/work'] }]);
  });
}

test('owners can have a notice from Copilot open the Teams app', async ({ workbench, tenant, page }) => {
  const catalogId = '0a1b2c3d-0000-4000-8000-00000000abcd';
  const settings = await manage(workbench, 'Settings');
  const id = settings.getByRole('textbox', { name: 'Id of the Teams app' });
  await expect(id).toHaveValue(APP);
  await settings.getByRole('checkbox', { name: 'Tell recipients in Teams' }).check();
  await settings.getByRole('checkbox', { name: 'Links open in the Teams app' }).check();
  await id.fill('Kudos');
  await id.press('Enter');
  await expect(id).toHaveAccessibleDescription(/32 digits and letters/);
  await id.fill(` ${catalogId} `);
  await id.press('Enter');
  await expect.poll(async () => JSON.stringify(await tenant.sql('SELECT Settings FROM KudosWallSettings'))).toContain(catalogId);

  await workbench.open();
  await send(await workbench.fire(TOOL, SENTENCE));
  await expect.poll(tenant.chatMessages.bind(tenant)).toMatchObject([{ links: [expect.stringContaining(`/l/entity/${catalogId}/wall?webUrl=`)] }]);
  await page.getByRole('button', { name: 'Inspect' }).click();
  await page.getByRole('radio', { name: 'Teams', exact: true }).check();
  const [tab] = await Promise.all([page.context().waitForEvent('page'), page.locator('#chats').getByRole('link').click()]);
  await expect(tab).toHaveURL(/teamshostedapp\.aspx\?subEntity=kudos%3D/);
  await expect(feed(tab).first()).toContainText(SENTENCE.message);
});

test('the property pane is in the page’s language, and a change shows at once', async ({ workbench, tenant, page }) => {
  await plantTwo(tenant);
  await tenant.plant('KudosWall', [{ Author: 'colleague', Recipient: 'member', ValueKey: 'innovation', Message: 'A bright idea' }]);
  await workbench.set({ locale: 'de-DE' });
  const part = await workbench.openWebPart();
  const cards = part.getByRole('article');
  await expect(cards).toHaveText([/A bright idea/, /Today/]);
  await button(page, 'Edit properties').click();
  const pane = page.getByRole('region', { name: 'Property pane' });
  await expect(pane.getByLabel('Layout').locator('option')).toHaveText(['Die ganze Pinnwand', 'Ein kompakter Streifen', 'Ein Bürobildschirm']);
  await expect(pane.getByLabel('Layout')).toHaveValue('Die ganze Pinnwand');
  await pane.getByLabel('Nur dieser Wert').fill('Innovation');
  await expect(cards).toHaveText([/A bright idea/]);
  await part.reload();
  await expect(pane.getByLabel('Nur dieser Wert')).toHaveValue('Innovation');
  await pane.getByLabel('Nur dieser Wert').fill('Teamwork');
  await expect(cards).toHaveText([/Today/]);
});

test('the workbench shows the app on a phone, follows a pasted link, and gives only a channel tab a pane', async ({ workbench, tenant, page }) => {
  const link = await plantTwo(tenant);
  const app = page.frameLocator('#teams-app iframe');
  await page.getByRole('radio', { name: 'Teams app' }).check();
  await page.getByLabel('Device').selectOption('phone');
  await page.getByLabel('Deep link').fill(link);
  await button(page, 'Open the link').click();
  await expect(feed(app)).toHaveText([/Long ago/, /Today/]);
  await expect(app.locator('.app')).toHaveCSS('width', '360px');
  await app.locator('meta[name=viewport]').evaluate((meta) => meta.remove());
  await expect(app.locator('.app')).toHaveCSS('width', '980px');

  await expect(button(page, 'Edit properties')).toBeHidden();
  await page.getByLabel('Shown as').selectOption('channel');
  await button(page, 'Edit properties').click();
  await expect(page.getByLabel('Only this team')).toBeVisible();
  await workbench.expectAccessible();
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the app sets the viewport in Teams, and leaves a SharePoint page’s alone', async ({ workbench }) => {
    const tab = await workbench.openTeams('', { client: 'phone' });
    await expect(feed(tab).first()).toBeVisible();
    const size = () => tab.evaluate(() => [document.documentElement.clientWidth, visualViewport.height]);
    expect(await size()).toEqual([360, 740]);
    await tab.showKeyboard();
    expect(await size()).toEqual([360, 440]);

    await workbench.page.context().route(`**${PAGE}*`, async (route) => {
      const response = await route.fetch();
      await route.fulfill({ response, body: (await response.text()).replace('width=device-width', 'width=500') });
    });
    const onPage = await workbench.openTab();
    await expect(feed(onPage).first()).toBeVisible();
    await expect(onPage.locator('meta[name=viewport]')).toHaveAttribute('content', /^width=500/);
  });
});
