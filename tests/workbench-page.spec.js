// The workbench's page, as its user sees it.

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test as withBuiltPackages } from './support/index.js';
import { test, writeProbePackage } from './support/probe-package.js';

withBuiltPackages(
  'Kudos Wall opens on its own example turn, and passes the package check',
  async ({ workbench, page }) => {
    await workbench.open('');
    await expect(page.locator('.user-turn')).toContainText('Alan Partridge');
    await expect(workbench.card(1).getByLabel('Message', { exact: true })).toHaveValue(/client engagement/);
    expect((await workbench.log()).filter(({ source }) => source === 'Package check')).toEqual([]);
  },
);

withBuiltPackages(
  'the example turns walk the whole relay, and a follow-up is the next prompt',
  async ({ workbench, page }) => {
    await workbench.open('');
    await page.getByRole('button', { name: 'New chat' }).click();
    await page.getByLabel('Tool').selectOption('ChoiceRelayShowChoices');
    const fire = page.getByRole('button', { name: 'Fire turn' });
    await fire.dblclick();
    await workbench.card(1).getByText('Meet every other week', { exact: true }).click();
    await workbench.card(1).getByRole('button', { name: 'Continue with Copilot' }).click();
    await expect(page.locator('.follow-up').getByRole('heading')).toHaveText('Choice Relay selection');
    await expect(page.locator('.card')).toHaveCount(1);

    await page.getByRole('radio', { name: 'I have made my pick' }).check();
    await fire.click();
    await expect(workbench.card(2).getByRole('button', { name: 'Revise with Copilot' })).toBeInViewport();
    await expect(workbench.card(2).getByRole('definition').first()).toHaveText('Meet every other week');
    await expect(page.locator('.user-turn')).toHaveCount(2);
    await page.getByRole('radio', { name: 'My adjustment' }).check();
    await fire.click();
    await expect(workbench.card(3).getByRole('definition')).toContainText(['Meet every other week', 'Write a three-line']);

    const editor = page.getByLabel('Arguments');
    await editor.fill('{"half": ');
    await page.getByLabel('Tool').selectOption('KudoswallTool');
    await expect(editor).toHaveValue(/Alan Partridge/);
    await page.getByLabel('Tool').selectOption('ChoiceRelayShowNextAction');
    await expect(editor).toHaveValue('{"half": ');
    await page.getByRole('radio', { name: 'My adjustment' }).check();
    await page.getByRole('radio', { name: 'What you typed' }).check();
    await expect(editor).toHaveValue('{"half": ');
  },
);

test('another package opens on a turn made from its schema', async ({ workbench, page }) => {
  await workbench.open('');
  await expect(workbench.card(1).getByText('Hello {"text":"Example text"}')).toBeVisible();
  await expect(page.getByRole('main').getByText('No model routes prompts here.')).toBeVisible();
  await expect(page.getByText('--model-url')).toBeVisible();
  await expect(page.getByLabel('Say something')).toBeHidden();
  // Between the two panes there is less room than this.
  await page.getByLabel('Width').selectOption('720');
  expect(await workbench.card(1).evaluate(() => innerWidth)).toBe(720);
});

test('arguments are checked against the schema, and can be fired anyway', async ({ workbench, page }) => {
  await workbench.open('');
  const editor = page.getByLabel('Arguments');
  const fire = page.getByRole('button', { name: 'Fire turn' });
  const fireAnyway = page.getByRole('button', { name: 'Fire anyway' });

  await editor.fill('{"text": ');
  await expect(editor).toHaveAccessibleDescription(/This is not JSON/);
  await expect(fireAnyway).toBeHidden();

  await editor.fill('{"size": "huge", "<b>": 1}');
  await expect(editor).toHaveAccessibleDescription(
    'text is required. size must be one of: small, large. <b> is not an argument of this tool.',
  );
  await expect(fire).toBeDisabled();
  await fireAnyway.click();
  await expect(workbench.card(2).getByText('{"size":"huge","<b>":1}')).toBeVisible();

  await editor.fill('{"text": "fine"}');
  await fire.click();
  await expect(workbench.card(3).getByText('fine')).toBeVisible();
  await page.getByRole('button', { name: 'New chat' }).click();
  await expect(page.locator('iframe')).toHaveCount(0);
});

test('the controls set the host and the tenant, and outlast a reload', async ({ workbench, tenant, page }) => {
  await workbench.open('');
  await page.getByRole('radio', { name: 'Dark' }).check();
  await page.getByLabel('Signed-in user').selectOption('owner');
  await page.getByLabel('Width').selectOption('415');
  await page.getByRole('switch', { name: 'Do not list fullscreen' }).check();
  await page.getByRole('radio', { name: 'Tenant' }).check();
  await page.getByRole('switch', { name: 'Throttle (429' }).check();
  await expect.poll(() => tenant.control('GET', 'faults')).toMatchObject([{ kind: 'throttle' }]);

  await page.reload();
  const card = workbench.card(1);
  await expect(card.getByText('Hello')).toBeVisible();
  const owner = (await tenant.users()).find(({ role }) => role === 'owner');
  expect(await card.evaluate(() => window.probes[0].context.pageContext.user.email)).toBe(owner.email);
  expect(await card.evaluate(() => window.probes[0].hostContext)).toMatchObject({
    theme: 'dark',
    availableDisplayModes: ['inline'],
  });
  expect((await card.owner().boundingBox()).width).toBe(415);
  await page.getByRole('radio', { name: 'Tenant' }).check();
  await expect(page.getByRole('switch', { name: 'Throttle (429' })).toBeChecked();
});

test('one switch turns every reported behaviour on and off', async ({ workbench, tenant, page }) => {
  const faults = async () => (await tenant.control('GET', 'faults')).map(({ kind, every }) => [kind, every].join(' ').trim());
  await workbench.open('');
  await page.getByRole('radio', { name: 'Tenant' }).check();
  await page.getByRole('switch', { name: 'throttle page (406)' }).check();
  await expect.poll(faults).toEqual(['throttlePage406 5']);
  await page.getByRole('switch', { name: 'Every reported behaviour' }).check();
  await expect
    .poll(faults)
    .toEqual(['throttlePage 23', 'throttlePage406 29', 'expiredDigest 1', 'tokenHangs', 'lockdown', 'closedRoot', 'otherLanguage', 'dateOffsets', 'noOr']);
  await expect(page.getByRole('switch', { name: 'Lockdown mode' })).toBeChecked();
  await workbench.expectAccessible();
  await page.getByRole('switch', { name: 'Every reported behaviour' }).uncheck();
  await expect.poll(faults).toEqual([]);
});

test('the tenant knows the fault of every switch', async ({ workbench, tenant, page }) => {
  await workbench.open('');
  await page.getByRole('radio', { name: 'Tenant' }).check();
  const [everything, ...singles] = await page.locator('#faults').getByRole('switch').all();
  for (const single of singles) await single.check();
  await expect.poll(() => tenant.control('GET', 'faults')).toHaveLength(singles.length);
  await expect(everything).toBeChecked();
});

test('the Tenant pane replaces the data with a format 1 site, once that is confirmed', async ({ workbench, tenant, page }) => {
  const stored = () => tenant.sql("SELECT Settings ->> 'format' AS format FROM KudosWallSettings WHERE Title = 'settings'");
  await workbench.open('');
  await page.getByRole('radio', { name: 'Tenant' }).check();
  await page.getByLabel('Start again with').selectOption('Stored format 1, to upgrade: 150 kudos');
  // Playwright dismisses a dialog that nothing listens for.
  await page.getByRole('button', { name: 'Replace the data' }).click();
  expect(await stored()).toEqual([{ format: 2 }]);
  page.once('dialog', (dialog) => dialog.accept());
  await page.getByRole('button', { name: 'Replace the data' }).click();
  await expect.poll(stored).toEqual([{ format: 1 }]);
});

test('a frame can be denied every kind of storage', async ({ workbench }) => {
  await workbench.set({ quirks: ['storageDenied'] });
  const card = await workbench.fire('Probe');
  for (const name of ['sessionStorage', 'localStorage', 'indexedDB']) {
    await expect(card.evaluate((name) => typeof window[name], name)).rejects.toThrow(`Access to ${name} is denied`);
  }
});

test('a bad setting in the address is named, and the page still works', async ({ workbench, page }) => {
  await workbench.open('?csp=lax');
  await expect(page.getByText('“lax” is not a valid value for the setting csp.')).toBeVisible();
  await expect(workbench.card(1).getByText('Hello')).toBeVisible();
});

test('arguments too long for an address give a notice, not a blank card', async ({ workbench, page }) => {
  workbench.allowErrors(/did not load/);
  await workbench.fire('Probe', { text: 'あ'.repeat(10_000) });
  await expect(page.locator('#card-1').getByRole('alert')).toContainText('too long for an address');
});

test('cards follow the package on disk, and outlive a damaged one', async ({ workbench, folder }) => {
  const card = await workbench.fire('Probe');
  writeFileSync(join(folder, 'probe.sppkg'), 'half a download');
  await expect.poll(async () => (await workbench.log('warning')).at(-1)?.text).toMatch(/damaged.*previous version/);
  await expect(card.getByText('Hello')).toBeVisible();
  writeProbePackage(folder, { greeting: 'Rebuilt' });
  await expect(card.getByText('Rebuilt')).toBeVisible();
});

test('the page says when the server has stopped, and carries on when it is back', async ({
  workbench,
  runningServer,
  page,
}) => {
  const card = await workbench.fire('Probe');
  await expect(card.getByText('Hello')).toBeVisible();
  await runningServer.stop();
  await expect(page.getByText('The workbench has stopped.')).toBeVisible();
  await runningServer.start();
  await expect(page.getByText('The workbench has stopped.')).toBeHidden();
});

for (const theme of ['light', 'dark']) {
  test(`the page is accessible in ${theme}`, async ({ workbench, page }) => {
    await workbench.open(`?theme=${theme}`);
    await expect(workbench.card(1).getByText('Hello')).toBeVisible();
    await page.getByLabel('Arguments').fill('{}');
    await workbench.expectAccessible();
    await page.getByRole('radio', { name: 'Log' }).check();
    await page.getByRole('radio', { name: 'SharePoint page' }).check();
    await expect(page.frameLocator('#site-page iframe').getByText('Hello')).toBeVisible();
    await workbench.expectAccessible();
  });
}

test('at 320 px the panes take turns, and a card has the whole width', async ({ workbench, page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await workbench.open('');
  await page.getByRole('button', { name: 'Add a turn' }).click();
  await expect(page.getByRole('region', { name: 'Conversation' })).toBeHidden();
  await page.getByRole('button', { name: 'Fire turn' }).click();
  await expect(workbench.card(2).getByText('Hello')).toBeInViewport();
  expect((await workbench.card(2).owner().boundingBox()).width).toBe(320);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
});
