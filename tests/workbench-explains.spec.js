// What the workbench tells a developer about a component that misbehaves.

import { expect } from './support/index.js';
import { test, writeProbePackage } from './support/probe-package.js';

test('the log gives each bridge call its answer, and a held message ends with its chat', async ({ workbench, page }) => {
  workbench.allowErrors(/takes/);
  await workbench.set({ width: 320, quirks: ['sizeRefused'] });
  const card = await workbench.fire('Probe', { text: 'word '.repeat(300) });
  await card.evaluate(() => window.probes[0].requestSizeChangeAsync(320, 900));
  await card.evaluate(() => window.probes[0].requestSizeChangeAsync('tall').catch(() => {}));
  await expect(page.getByText('The host refused its request for 900 px.')).toBeVisible();
  for (const bridge of ['accept', 'reject', 'throw', 'hold']) {
    await workbench.set({ bridge });
    await card.evaluate((text) => {
      window.probes[0].context.copilotBridge.sendFollowUpMessageAsync([{ type: 'text', text }]).catch(() => {});
    }, bridge);
  }
  expect((await workbench.log('call')).map(({ outcome }) => outcome)).toEqual([
    'refused: false',
    'threw: It takes a width and a height in pixels.',
    'accepted: {}',
    'rejected: {"isError":true}',
    'threw: The bridge is set to throw.',
    'held, with no answer yet',
  ]);

  await page.getByRole('button', { name: 'Add a turn' }).click();
  await page.getByRole('button', { name: 'New chat' }).click();
  await workbench.release();
  await expect.poll(async () => (await workbench.log('warning')).at(-1).text).toContain('its chat has ended');
  await expect(page.locator('#turns > li')).toHaveCount(0);
});

test('failed requests, the console, a stack and an unknown user all leave a mark', async ({ workbench, tenant, page }) => {
  workbench.allowErrors(/must define render/);
  await workbench.set({ user: 'nobody@fernhill.example' });
  await expect(page.getByRole('alert')).toContainText('The tenant has no user “nobody@fernhill.example”');
  await workbench.set({ user: 'alan.partridge@fernhill.example' });
  await expect(page.locator('#alert')).toBeEmpty();

  const card = await workbench.fire('Probe');
  await tenant.faults({ kind: 'noReply', url: 'silent' });
  await card.evaluate(async () => {
    console.error('Broken', { code: 7 });
    await fetch('/_api/web/currentuser', { headers: { Accept: 'application/json' } });
    await fetch('/_api/silent', { signal: AbortSignal.timeout(1) }).catch(() => {});
    const request = new XMLHttpRequest();
    request.open('get', '/sites/appcatalog/ClientSideAssets/0/absent.js');
    await new Promise((onloadend) => Object.assign(request, { onloadend }).send());
    window.probes[0].render = window.libraries.base.BaseCopilotComponent.prototype.render;
  });
  await card.render();
  await page.getByRole('button', { name: 'Inspect' }).click();
  await page.getByRole('radio', { name: 'Log' }).check();
  await expect(page.locator('#log > li:visible')).toContainText([
    /error · base-classes\.js:\d+:\d+The component must define render\(\).*copilot-instance\.js/s,
    '404 GET /sites/appcatalog/ClientSideAssets/0/absent.js',
    'No reply to GET /_api/silent',
    '401 GET /_api/web/currentuser',
    'console.error: Broken {"code":7}',
  ]);
});

test('an onInit that does not end is named on the card', async ({ workbench, page }) => {
  await page.clock.install();
  const card = await workbench.fire('Probe');
  await card.evaluate(() => {
    window.probes[0].constructor.prototype.onInit = () => new Promise((end) => (window.end = end));
  });
  const adding = card.addInstance({});
  await expect.poll(() => card.evaluate(() => 'end' in window)).toBe(true);
  await page.clock.fastForward(5000);
  const notice = page.locator('#card-1').getByText('onInit has not ended after 5 seconds');
  await expect(notice).toBeVisible();
  await card.evaluate(() => window.end());
  await adding;
  await expect(notice).toBeHidden();
});

test('no schema leaves the page dead, and the page says so if it cannot start', async ({ workbench, folder, page }) => {
  const faulty = [
    { type: 'object', required: true, properties: { text: null, size: { enum: 7, default: 1 } } },
    { type: 7, required: 'text', properties: 'text' },
    { required: ['list', null], properties: { list: { type: 'array', items: null }, odd: { enum: [{ toString: 1 }], default: 1 } } },
    true,
  ];
  writeProbePackage(folder, { tools: faulty.map((propertiesSchema, index) => ({ name: `Faulty${index}`, propertiesSchema })) });
  await workbench.open('');
  await expect(workbench.card(1).getByText('Hello {"size":1}')).toBeVisible();
  for (const index of faulty.keys()) {
    await page.getByLabel('Tool').selectOption(`Faulty${index}`);
    await page.getByLabel('Arguments').fill('{"text": 1, "list": [1], "odd": 2, "size": 3}');
    await expect(page.getByRole('button', { name: /^Fire/, disabled: false })).toBeVisible();
  }
  expect(JSON.stringify(await workbench.log('warning'))).toContain('Faulty0: required must be a list');
  expect(await workbench.log('error')).toEqual([]);

  await page.route('**/workbench/catalog', (route) => route.fulfill({ json: {} }), { times: 1 });
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('The page could not start');
  writeProbePackage(folder, { greeting: 'Mended' });
  await expect(workbench.card(1).getByText('Mended')).toBeVisible();
});
