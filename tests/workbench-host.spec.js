// The host stand-in keeps to the documented contract, and has each quirk that it offers.

import { join } from 'node:path';
import { expect } from './support/index.js';
import { test } from './support/probe-package.js';
import { ROOT } from './support/server.js';

const events = (card) => card.evaluate(() => window.events.splice(0));
const hostContext = (card) => card.evaluate(() => window.probes[0].hostContext);
const bridge = (card, name, argument) =>
  card.evaluate(
    ([name, argument]) => window.probes[0].context.copilotBridge[name](argument).catch(() => 'thrown'),
    [name, argument],
  );
const text = (text) => [{ type: 'text', text }];

/** Calls the data site through `spHttpClient`. A rejection gives the error's name. */
const askSharePoint = (card, endpoint, options) =>
  card.evaluate(
    async ([endpoint, options]) => {
      window.asking = new AbortController();
      const { v1 } = window.libraries.http.SPHttpClient.configurations;
      try {
        const url = `${location.origin}/sites/kudos/_api/${endpoint}`;
        const response = await window.probes[0].context.spHttpClient.fetch(url, v1, { ...options, signal: window.asking.signal });
        return { status: response.status, url: response.url, body: await response.text() };
      } catch (error) {
        return error.name;
      }
    },
    [endpoint, options],
  );
const ENSURE_ALAN = ['web/ensureuser', { method: 'POST', body: '{"logonName":"alan.partridge@fernhill.example"}' }];

test('a component lives through the documented steps in order', async ({ workbench }) => {
  const card = await workbench.fire('Probe', { text: 'a&b' });
  await expect(card.getByText('Hello {"text":"a&b"}')).toBeVisible();
  expect(await events(card)).toEqual([
    '1 constructed with undefined context',
    '1 onInit',
    '1 onInit ended',
    '1 render',
  ]);
  expect(await card.evaluate(() => new URL(location.href).searchParams.get('properties'))).toBe('{"text":"a&b"}');

  await workbench.set({ theme: 'dark' });
  expect(await hostContext(card)).toMatchObject({ theme: 'dark', displayMode: 'inline' });
  await card.teardown();
  await card.render();
  expect(await events(card)).toEqual(['1 changed {"theme":"dark"}', '1 render', '1 onTeardown', '1 onDispose']);
});

test('lifecycle quirks change that order', async ({ workbench }) => {
  await workbench.set({ quirks: ['earlyRender', 'disposeFirst', 'bareContext'] });
  const card = await workbench.fire('Probe');
  await workbench.set({ theme: 'dark' });
  expect(await hostContext(card)).toEqual({});
  await card.teardown();
  expect((await events(card)).slice(1)).toEqual([
    '1 onInit',
    '1 render',
    '1 onInit ended',
    '1 onDispose',
    '1 onTeardown',
  ]);
});

test('the base class can be called as a function unless it is set to be native', async ({ workbench }) => {
  const card = await workbench.fire('Probe');
  const callBase = () => card.evaluate(() => window.libraries.base.BaseCopilotComponent.apply({}));
  await callBase();
  await workbench.set({ quirks: ['nativeBase'] });
  await expect(callBase()).rejects.toThrow(/without 'new'/);
});

test('instances can share a document or a container, and get new arguments', async ({ workbench }) => {
  const card = await workbench.fire('Probe', { text: 'first' });
  await card.setProperties({ text: 'changed' });
  await card.addInstance({ text: 'second' });
  await events(card);
  await card.reuseContainer({ text: 'third' });
  expect((await events(card)).slice(-3)).toEqual(['3 render', '2 onTeardown', '2 onDispose']);
  await expect(card.instance(1)).toContainText('changed');
  await expect(card.instance(2)).toContainText('third');
  await card.render(2000);
  expect(await events(card)).toHaveLength(4000);
});

test('the host owns the display mode', async ({ workbench, page }) => {
  const card = await workbench.fire('Probe');
  const request = (mode) => card.evaluate((mode) => window.probes[0].requestDisplayModeAsync(mode), mode);
  expect(await request('fullscreen')).toEqual({ mode: 'fullscreen' });
  expect(await request('inline')).toEqual({ mode: 'fullscreen' });
  await expect.poll(() => hostContext(card)).toMatchObject({ displayMode: 'fullscreen' });
  expect((await card.owner().boundingBox()).width).toBe(1280);
  await page.getByRole('button', { name: 'Collapse' }).click();
  await expect.poll(() => hostContext(card)).toMatchObject({ displayMode: 'inline' });

  await workbench.set({ quirks: ['fullscreenDenied'] });
  expect(await request('fullscreen')).toEqual({ mode: 'inline' });
  await workbench.set({ quirks: ['fullscreenUnlisted'] });
  expect((await hostContext(card)).availableDisplayModes).toEqual(['inline']);

  await workbench.set({ quirks: ['replaceFrame'] });
  await events(card);
  await card.setMode('fullscreen');
  expect(await events(card)).toContain('1 onInit');
  expect((await hostContext(card)).displayMode).toBe('fullscreen');
});

test('only a size request sizes the frame', async ({ workbench, page }) => {
  await workbench.set({ width: 320 });
  const card = await workbench.fire('Probe', { text: 'word '.repeat(300) });
  await expect(page.getByText('This card is taller than its frame')).toBeVisible();
  expect(await card.owner().boundingBox()).toMatchObject({ width: 320, height: 240 });
  expect(await card.evaluate(() => window.probes[0].requestSizeChangeAsync(999, 333))).toBe(true);
  expect(await card.owner().boundingBox()).toMatchObject({ width: 320, height: 333 });

  await workbench.set({ quirks: ['followHeight', 'sizeRefused'] });
  expect(await card.evaluate(() => window.probes[0].requestSizeChangeAsync(320, 10))).toBe(false);
  await expect.poll(() => card.evaluate(() => document.body.scrollHeight - innerHeight)).toBe(0);
});

test('the bridge accepts, rejects, throws and holds', async ({ workbench, page }) => {
  const card = await workbench.fire('Probe');
  const send = (message) => bridge(card, 'sendFollowUpMessageAsync', text(message));
  expect(await send('<img src=x>\n**accepted**')).toEqual({});
  await workbench.set({ bridge: 'reject' });
  expect(await send('rejected')).toEqual({ isError: true });
  await workbench.set({ bridge: 'throw' });
  expect(await send('thrown')).toBe('thrown');
  await workbench.set({ bridge: 'hold' });
  const held = send('held');
  await expect.poll(() => workbench.calls('sendFollowUpMessageAsync')).toHaveLength(4);
  expect(await workbench.followUps()).toHaveLength(1);
  await workbench.release();
  await held;
  expect(await workbench.followUps()).toEqual(['<img src=x>\n**accepted**', 'held']);

  expect(await bridge(card, 'openLinkAsync', `${workbench.url}/elsewhere`)).toEqual({ isError: false });
  expect(await workbench.calls('openLinkAsync')).toEqual([
    { name: 'openLinkAsync', args: [`${workbench.url}/elsewhere`] },
  ]);
  expect(page.context().pages()).toHaveLength(1);
});

test('a call of the wrong shape is refused and logged', async ({ workbench }) => {
  workbench.allowErrors(/takes/);
  const card = await workbench.fire('Probe');
  expect(await bridge(card, 'sendFollowUpMessageAsync', 'a bare string')).toBe('thrown');
  expect(await bridge(card, 'updateModelContextAsync', text('bare blocks'))).toBe('thrown');
  expect(await workbench.log('error')).toHaveLength(2);
});

test('model context over 10 KB of UTF-8 blocks the next message', async ({ workbench, page }) => {
  workbench.allowErrors(/model context is 10002 bytes/);
  const card = await workbench.fire('Probe');
  await bridge(card, 'updateModelContextAsync', { content: text('é'.repeat(5001)) });
  expect(await bridge(card, 'sendFollowUpMessageAsync', text('blocked'))).toEqual({ isError: true });
  await bridge(card, 'updateModelContextAsync', { content: text('é'.repeat(5000)) });
  expect(await bridge(card, 'sendFollowUpMessageAsync', text('sent'))).toEqual({});
  expect(await workbench.modelContext()).toEqual({ content: text('é'.repeat(5000)) });

  await page.getByRole('button', { name: 'Inspect' }).click();
  await page.getByRole('radio', { name: 'Context' }).check();
  await expect(page.getByText('10,000 of 10,000 bytes')).toBeVisible();
});

test('SharePoint calls carry the user and a digest, and a 429 is not retried', async ({ workbench, tenant }) => {
  const [, colleague] = await tenant.users();
  await workbench.set({ user: colleague.role });
  const card = await workbench.fire('Probe');
  const call = (method, path, body) =>
    card.evaluate(
      async ([method, path, body]) => {
        const { spHttpClient, pageContext } = window.probes[0].context;
        const url = pageContext.web.absoluteUrl + path;
        const response = await spHttpClient[method](url, window.libraries.http.SPHttpClient.configurations.v1, {
          body,
        });
        return { status: response.status, body: await response.text() };
      },
      [method, path, JSON.stringify(body)],
    );

  expect((await call('get', '/_api/web/currentuser')).body).toContain(colleague.name);
  expect((await call('post', '/sites/kudos/_api/web/ensureuser', { logonName: colleague.login })).status).toBe(200);
  await tenant.faults({ kind: 'throttle', times: 1 });
  expect((await call('get', '/_api/web/currentuser')).status).toBe(429);
  await expect(card.evaluate(() => window.probes[0].context.spHttpClient.get('/_api/web', {}))).rejects.toThrow(
    /configurations.v1/,
  );
});

test('the throttle page reaches a component as the framework passes it on', async ({ workbench, tenant }) => {
  const card = await workbench.fire('Probe');
  await tenant.faults({ kind: 'throttlePage', url: 'contextinfo' });
  expect(await askSharePoint(card, ...ENSURE_ALAN)).toBe('SyntaxError');
  await tenant.faults({ kind: 'serverError', url: 'contextinfo', times: 1 });
  expect(await askSharePoint(card, ...ENSURE_ALAN)).toMatchObject({ status: 403, body: expect.stringContaining('-2130575251') });
  await tenant.faults({ kind: 'throttlePage406', every: 1 });
  expect(await askSharePoint(card, ...ENSURE_ALAN)).toMatchObject({ status: 406, url: expect.stringContaining('/_layouts/15/Throttle.htm') });
  expect((await askSharePoint(card, ...ENSURE_ALAN)).status).toBe(200);
  expect((await workbench.log('warning')).filter(({ text }) => text.includes('Accept'))).toEqual([]);
});

test('a list’s settings are stale unless the cache is bypassed', async ({ workbench, tenant }) => {
  const card = await workbench.fire('Probe');
  const list = "web/lists/getbytitle('KudosWall')";
  const security = async (options) => JSON.parse((await askSharePoint(card, `${list}?$select=WriteSecurity`, options)).body).WriteSecurity;
  expect(await security()).toBe(2);
  await tenant.as('owner').post(`/sites/kudos/_api/${list}`, { WriteSecurity: 1 }, { 'X-HTTP-Method': 'MERGE' });
  expect([await security(), await security({ cache: 'no-store' })]).toEqual([2, 1]);
});

test('a request that gets no reply can be aborted', async ({ workbench, tenant }) => {
  const card = await workbench.fire('Probe');
  await tenant.faults('noReply');
  const asked = askSharePoint(card, 'web');
  await expect.poll(() => tenant.requests()).toMatchObject([{ fault: 'noReply' }]);
  await card.evaluate(() => window.asking.abort());
  expect(await asked).toBe('AbortError');
});

test('a token can hang without using up the browser’s connections', async ({ workbench, tenant }) => {
  const card = await workbench.fire('Probe');
  await tenant.faults('tokenHangs');
  await card.evaluate(async () => {
    const provider = await window.probes[0].context.aadTokenProviderFactory.getTokenProvider();
    const note = () => window.events.push('token settled');
    for (let count = 0; count < 10; count++) provider.getToken(location.origin).then(note, note);
  });
  const answered = () => performance.getEntriesByName(`${location.origin}/_tenant/token`).length;
  await expect.poll(() => card.evaluate(answered)).toBe(10);
  expect((await askSharePoint(card, 'web')).status).toBe(200);
  expect(await events(card)).not.toContain('token settled');
});

test('the context names the tenant and the app catalog, and a photo loads as an image', async ({ workbench, tenant }) => {
  const card = await workbench.fire('Probe');
  const seen = await card.evaluate(async () => {
    const { pageContext, manifest } = window.probes[0].context;
    const photo = Object.assign(new Image(), { src: '/sites/kudos/_layouts/15/userphoto.aspx?size=M&accountname=nobody' });
    await photo.decode();
    const { tenantId } = pageContext.aadInfo;
    return { type: typeof tenantId, id: tenantId.toString(), assets: manifest.loaderConfig.internalModuleBaseUrls, side: photo.naturalWidth };
  });
  expect(seen).toMatchObject({ type: 'object', assets: [`${workbench.url}/sites/appcatalog/ClientSideAssets/0`], side: 72 });
  expect(await tenant.sql("select distinct login from site_users where title = 'Everyone except external users'")).toEqual([
    { login: `c:0-.f|rolemanager|spo-grid-all-users/${seen.id}` },
  ]);
});

test('Graph is on loopback, and gives no token without consent', async ({ workbench, tenant }) => {
  const card = await workbench.fire('Probe');
  const me = () =>
    card.evaluate(async () =>
      (await window.probes[0].context.msGraphClientFactory.getClient('3')).api('/me').select('displayName').get(),
    );
  expect((await me()).displayName).toBe((await tenant.users())[0].name);
  expect(await card.evaluate(() => window.probes[0].context.pageContext.legacyPageContext.msGraphEndpointUrl)).toBe(
    workbench.url,
  );
  await tenant.faults('noGraphConsent');
  await expect(me()).rejects.toThrow(/AADSTS65001/);
});

test('the frame follows the chosen policy, language and address, and reaches no other origin', async ({
  workbench,
}) => {
  const card = await workbench.fire('Probe');
  const compiles = () =>
    card.evaluate(() =>
      WebAssembly.compile(Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0)).then(
        () => true,
        () => false,
      ),
    );
  expect(await compiles()).toBe(true);
  await card.evaluate(
    (url) => fetch(url, { mode: 'no-cors' }).catch(() => {}),
    workbench.url.replace('127.0.0.1', 'localhost'),
  );
  await expect
    .poll(async () => (await workbench.log('warning')).at(-1)?.text)
    .toMatch(/blocked http:\/\/localhost.*connect-src/);

  await workbench.set({ csp: 'strict', locale: 'de-DE', mock: true });
  expect(await compiles()).toBe(false);
  expect(await card.evaluate(() => window.probes[0].context.pageContext.cultureInfo.currentUICultureName)).toBe(
    'de-DE',
  );
  expect(await card.evaluate(() => location.search)).toContain('kudosMock=1');
});

test('what the workbench lacks is named in its log', async ({ workbench }) => {
  const card = await workbench.fire('Probe');
  await card.evaluate(() => fetch('/v1.0/me/calendarView', { headers: { Authorization: 'Bearer staff' } }));
  await card.evaluate(() => window.probes[0].context.serviceScope);
  expect((await workbench.log('warning')).slice(-2).map(({ text }) => text)).toEqual([
    'The workbench lacks the endpoint GET /v1.0/me/calendarView',
    'The workbench lacks serviceScope in context.',
  ]);
});

test('a web part gets its theme before onInit and again on a change', async ({ workbench }) => {
  const webPart = await workbench.openWebPart();
  await expect(webPart.getByText('Hello {}')).toBeVisible();
  await workbench.set({ theme: 'dark' });
  expect((await events(webPart)).slice(1)).toEqual([
    '1 theme light',
    '1 onInit',
    '1 onInit ended',
    '1 render',
    '1 theme dark',
  ]);
  expect(await webPart.evaluate(() => 'copilotBridge' in window.probes[0].context)).toBe(false);
});

test.describe('a component that needs React', () => {
  const needs = ['react-dom', 'react'];

  test.describe(() => {
    test.use({ probe: { needs } });
    test('says how to supply it', async ({ workbench, page }) => {
      workbench.allowErrors(/lacks the library/);
      await workbench.fire('Probe');
      await expect(page.locator('#card-1').getByRole('alert')).toContainText(
        /lacks the library react-dom .*--libraries/,
      );
    });
  });

  test.describe(() => {
    test.use({ probe: { needs, args: ['--libraries', join(ROOT, 'node_modules')] } });
    test('runs with --libraries', async ({ workbench }) => {
      await expect((await workbench.fire('Probe')).getByText('Hello')).toBeVisible();
    });
  });
});
