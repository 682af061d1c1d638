// The first day in a tenant that does everything that SharePoint is reported to do.
import { expect, test } from './support/index.js';
import { SENTENCE, TOOL, WRITE, button, confirmation, feed, openWall, send, stored, total } from './support/kudos.js';
import { SITE, count, finishSetUp, list } from './support/owners.js';

const result = (card, name) => card.getByRole('listitem').filter({ hasText: name });

test.describe('from an empty tenant', () => {
  test.use({ server: { empty: true } });

  test('an owner sets up with no shell, and a colleague sends a kudos and finds it', async ({ workbench, tenant, page }) => {
    test.slow();
    await page.addInitScript(() => delete Uint8Array.fromBase64);
    await workbench.open('');
    await page.getByRole('radio', { name: 'Tenant' }).check({ force: true });
    await page.getByRole('switch', { name: 'Every reported behaviour' }).check();
    await expect.poll(() => tenant.control('GET', 'faults')).toHaveLength(9);
    await workbench.open('?blank&user=owner');

    const card = await workbench.fire(TOOL);
    await button(card, 'Set up').click();
    await button(card, 'Create the site').click();
    await finishSetUp(card);
    await button(card, 'Use this site for everyone').click({ timeout: 180_000 });
    await expect(card.getByText('Everyone’s cards now use this site.')).toBeVisible({ timeout: 90_000 });
    await expect(card.locator('#verdict')).toHaveText('The lists are ready, and their rights are correct.');

    await page.evaluate(() => sessionStorage.clear());
    await workbench.open('?blank&user=staff');
    await tenant.control('POST', 'faults', { kind: 'serverError', url: 'startswith(SendKey' });
    await tenant.control('POST', 'faults', { kind: 'throttlePage406', method: 'POST', body: 'SendKey', times: 1 });
    const draft = await workbench.fire(TOOL, { ...SENTENCE, value: 'Teamwork' });
    await expect(draft.getByText(/Who can read it.*Jeder, außer externen Benutzern/)).toBeVisible();
    await expect(draft.locator('.avatar img')).toBeVisible();
    await send(draft);
    await button(draft, 'Open the wall').click();
    await expect(feed(draft)).toHaveText([new RegExp(SENTENCE.message)]);
    await expect(total(draft)).toContainText('1 kudos');

    const struck = new Set((await tenant.requests()).map(({ fault }) => fault));
    expect([...struck]).toEqual(expect.arrayContaining(['throttlePage', 'throttlePage406', 'expiredDigest', 'serverError']));
  });

  test('the check says what is missing before set-up', async ({ workbench }) => {
    const card = await workbench.fire(TOOL, SENTENCE);
    await button(card, 'Check this tenant').click();
    await button(card, 'Run the check').click();
    await expect(card.getByRole('alert')).toHaveText('1 check failed.');
    await expect(result(card, 'The kudos site is found')).toContainText('An owner should finish set-up');
    await button(card, 'Back to the wall').click();
    await expect(card.getByRole('textbox', { name: 'Message' })).toHaveValue(SENTENCE.message);
  });
});

test('a digest that is withheld by throttling is asked for again', async ({ workbench, tenant }) => {
  await tenant.faults('noGraphConsent', { kind: 'throttlePage', url: 'contextinfo', times: 1 });
  const card = await workbench.fire(TOOL, SENTENCE);
  await expect(button(card, 'Remove Alan Partridge')).toBeVisible();
  await send(card);
});

test('a write whose reply never comes is read back at its deadline', async ({ workbench, tenant, page }) => {
  await page.clock.install();
  await workbench.open();
  await tenant.faults({ kind: 'noReply', ...WRITE });
  const card = await workbench.fire(TOOL, { ...SENTENCE, value: 'Teamwork' });
  await button(card, 'Send kudos').click();
  await expect.poll(() => stored(tenant, SENTENCE.message)).toHaveLength(1);
  await page.clock.fastForward(30_000);
  await expect(confirmation(card)).toBeVisible();
  expect(await stored(tenant, SENTENCE.message)).toHaveLength(1);
});

test('anyone can check the tenant, which leaves nothing and names nobody', async ({ workbench, tenant, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await tenant.faults('noGraphConsent');
  const card = await workbench.openWebPart();
  await button(card, 'Check this tenant').click();
  await button(card, 'Run the check').click();
  await expect(card.getByText('Kudos Wall works, without 2 optional parts.')).toBeVisible();
  await expect(result(card, 'Microsoft Graph finds people')).toContainText('approves User.ReadBasic.All');
  await card.expectAccessible();
  await button(card, 'Copy the result').click();
  await expect(card.getByText('Copied.')).toBeVisible();
  const report = await workbench.page.evaluate(() => navigator.clipboard.readText());
  expect(report).toContain('FindSite: passed (Property)\n');
  expect(report).toContain('ForgeryRefused: passed\n');
  expect(report).not.toMatch(/maya|fernhill|127\.0/i);
  expect(await count(tenant, 'KudosWall')).toBe(150);
});

test('in Copilot, the check tells a frame without wasm or a clipboard, and rights that allow editing', async ({ workbench, tenant }) => {
  await tenant.as('owner').post(`${list('KudosWall')}/roleassignments/addroleassignment(principalid=4,roledefid=1073741830)`);
  await workbench.set({ csp: 'strict' });
  const card = await openWall(workbench);
  await button(card, 'Check this tenant').click();
  await button(card, 'Run the check').click();
  await expect(result(card, 'WebAssembly runs here')).toContainText('This frame forbids it');
  await expect(result(card, 'A kudos can’t be edited')).toContainText('failed');
  await card.evaluate(() => (document.execCommand = () => false));
  await button(card, 'Copy the result').click();
  await expect(card.getByText('Select the text above and copy it.')).toBeVisible();
});

test('somebody given the site after set-up is told why they see no reports, and joins the owners', async ({ workbench, tenant }) => {
  await tenant.plant('KudosWallReports', [{ Author: 'colleague', KudosId: 99_999 }]);
  const { Id } = await tenant.as('staff').get(`${SITE}/_api/web/currentuser`);
  await tenant.as('owner').post(`${SITE}/_api/web/roleassignments/addroleassignment(principalid=${Id},roledefid=1073741829)`);
  const card = await workbench.openWebPart();
  await button(card, 'Manage').click();
  await expect(card.getByRole('alert')).toContainText('You own this site but not the wall’s lists');
  await button(card, 'Join the owners’ group').click();
  await expect(button(card, 'Reports 1')).toBeVisible();
  await button(card, 'See what is wrong').click();
  await expect(card.getByText('“Maya Lindqvist” needs Full Control on KudosWall, KudosWallResponses,')).toBeVisible();
});
