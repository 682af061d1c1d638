// The workbench's command line and servers.

import { X509Certificate } from 'node:crypto';
import { once } from 'node:events';
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import http from 'node:http';
import https from 'node:https';
import { join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { expect, test } from './support/index.js';
import { openPackage } from './support/packages.js';
import { writeProbePackage } from './support/probe-package.js';
import { ROOT, Server, builtPackage, runWorkbench } from './support/server.js';
import { Tenant } from './support/tenant.js';

const TENANT_ARGS = ['--tenant', 'contoso.sharepoint.com', '--https-port', '0'];

/** Unlike `fetch`, this can set Host and trust one certificate. */
async function request(url, options) {
  const [response] = await once(
    (url.startsWith('https') ? https : http).request(url, { agent: false, ...options }).end(),
    'response',
  );
  return response.resume();
}

async function withServer(folder, options, use) {
  const server = new Server(folder, { packages: [writeProbePackage(folder)], ...options });
  await server.start();
  return use(server).finally(() => server.stop());
}

const countKudos = async (server) => (await new Tenant(server).sql('select count(*) n from KudosWall'))[0].n;
const workbenchAddress = (server) => new URL(/https:\/\/contoso\S+/.exec(server.output)[0]);
const manifestsUrl = (server) => workbenchAddress(server).searchParams.get('debugManifestsFile');

test('a foreign Host or Origin is refused on every kind of route', async ({ folder }) => {
  await withServer(folder, {}, async ({ url }) => {
    for (const path of ['/', '/workbench/catalog', '/_tenant/accounts']) {
      expect((await request(url + path)).statusCode).toBe(200);
      expect((await request(url + path, { headers: { Host: 'example.test' } })).statusCode).toBe(403);
      expect((await request(url + path, { headers: { Origin: 'https://example.test' } })).statusCode).toBe(403);
    }
  });
});

test('data outlasts a restart, and a tenant of another size is kept beside it', async ({ folder }) => {
  const usual = await withServer(folder, {}, async (server) => {
    await new Tenant(server).plant('KudosWall', [{ Author: 'staff', Recipient: 'colleague', Message: 'Kept' }]);
    return countKudos(server);
  });
  expect(await withServer(folder, { kudos: 321, people: 60 }, countKudos)).toBe(321);
  expect(await withServer(folder, {}, countKudos)).toBe(usual);

  const clash = runWorkbench(folder, 'probe.sppkg', '--port=0', '--data=.workbench/tenant.sqlite', '--kudos=5');
  expect(clash).toMatchObject({ status: 1, stderr: expect.stringContaining('apply only to a new tenant') });
  expect(await withServer(folder, {}, countKudos)).toBe(usual);
});

test('bad input is refused with its cause', async ({ folder }) => {
  writeProbePackage(folder);
  writeFileSync(join(folder, 'notes.txt'), 'Not a package, a database or JSON.');
  const refusal = (...args) => runWorkbench(folder, '--port=0', ...args).stderr;
  expect(refusal('absent.sppkg')).toMatch(/cannot load absent.sppkg: the file cannot be read/);
  expect(refusal('notes.txt')).toMatch(/not a zip archive/);
  expect(refusal('probe.sppkg', 'probe.sppkg')).toMatch(/both hold the component/);
  expect(refusal('probe.sppkg', '--examples=notes.txt')).toMatch(/example turns from notes.txt: expected a JSON array/);
  expect(refusal('probe.sppkg', '--tenant=contoso')).toMatch(/such as contoso.sharepoint.com/);
  expect(refusal('probe.sppkg', ...TENANT_ARGS, '--cert=notes.txt', '--key=notes.txt')).toMatch(/PEM certificate/);
  expect(refusal('probe.sppkg', '--data=notes.txt')).toMatch(/cannot open the local tenant in notes.txt/);
  expect(readFileSync(join(folder, 'notes.txt'), 'utf8')).toBe('Not a package, a database or JSON.');
});

test('--examples supplies the opening turn', async ({ folder, page }) => {
  writeFileSync(
    join(folder, 'turns.json'),
    JSON.stringify([{ prompt: '<i>Say it</i>', tool: 'Probe', arguments: { text: 'mine' } }]),
  );
  await withServer(folder, { args: ['--examples=turns.json'] }, async ({ url }) => {
    await page.goto(url);
    await expect(page.locator('.user-turn')).toHaveText('<i>Say it</i>');
    await expect(page.frameLocator('iframe').getByText('mine')).toBeVisible();
  });
});

test('check passes our packages, and fails a damaged one and a tool name used twice', async ({ folder }) => {
  const ours = runWorkbench(ROOT, 'check', builtPackage('kudos-wall'), builtPackage('choice-relay'));
  expect(ours.stdout.match(/: 0 errors, 0 warnings$/gm), ours.stdout).toHaveLength(2);
  expect(ours).toMatchObject({ status: 0, stdout: expect.not.stringContaining('npm install') });

  copyFileSync(builtPackage('choice-relay'), join(folder, 'copy.sppkg'));
  writeFileSync(join(folder, 'cut.sppkg'), readFileSync(builtPackage('kudos-wall')).subarray(0, 5000));
  const { status, stdout } = runWorkbench(folder, 'check', 'cut.sppkg', builtPackage('choice-relay'), 'copy.sppkg');
  expect(stdout).toMatch(/cut.sppkg: refused: it is damaged/);
  expect(stdout).toMatch(/error: \S+\.xml: ChoiceRelayShowChoices: .* has a tool of this name too/);
  expect(stdout).toMatch(/error: \S+\.xml: 2653043b-.* has a component with this id too/);
  expect(stdout).toContain('npm install @microsoft/app-manifest');
  expect(status).toBe(1);
});

test('check holds the agent to Microsoft’s schemas, and parses scripts that load later', ({ folder }) => {
  const { parts, paths, agent, agentFile } = openPackage(builtPackage('choice-relay'));
  const change = (name, fields) => (agent[name] = strToU8(JSON.stringify({ ...agentFile(name), ...fields })));
  change('manifest.json', { manifestVersion: '9.9' });
  change('declarativeAgent.json', { conversationStarters: [], user_overrides: 7 });
  const [runtime] = agentFile('ai-plugin.json').runtimes;
  const dynamic = { ...runtime, spec: { url: runtime.spec.url }, run_for_functions: ['*'] };
  change('ai-plugin.json', { functions: [], runtimes: [dynamic] });
  parts[paths(/\.zip$/)[0]] = zipSync(agent);
  const [later] = paths(/-language-de_/);
  parts[later] = parts[later].subarray(0, 100);
  writeFileSync(join(folder, 'spoilt.sppkg'), zipSync(parts));

  const { status, stdout } = runWorkbench(folder, 'check', 'spoilt.sppkg', '--schemas', join(ROOT, 'node_modules'));
  expect(stdout.trim().split('\n')).toEqual([
    'spoilt.sppkg: 3 errors, 1 warning',
    expect.stringContaining(`error: ${later}: it is cut off`),
    expect.stringMatching(/error: declarativeAgent.json: Microsoft's schema refuses \/user_overrides: want array/),
    expect.stringMatching(/error: declarativeAgent.json: .*its root: .*conversationStarters/),
    expect.stringMatching(/warning: manifest.json: it was not held to a schema: .*"9.9"/),
  ]);
  expect(status).toBe(1);
  expect(runWorkbench(folder, 'check', 'spoilt.sppkg', '--schemas', '.').stderr).toContain('does not hold @microsoft/app-manifest');
});

test.describe('--tenant', () => {
  test.use({ ignoreHTTPSErrors: true, server: { args: TENANT_ARGS } });

  test('serves with a lasting certificate for localhost, and the headers that SharePoint needs', async ({ folder }) => {
    const certificate = join(folder, '.workbench/localhost.crt');
    const ca = await withServer(folder, { args: TENANT_ARGS }, async (server) => {
      expect(workbenchAddress(server).pathname).toBe('/_layouts/15/copilotworkbench.aspx');
      expect(workbenchAddress(server).search).toContain('&debug=true&noredir=true');
      expect(server.output).toMatch(/Trust the localhost certificate.*\n.*localhost.crt/);
      return readFileSync(certificate);
    });
    expect(new X509Certificate(ca).ca).toBe(false);

    for (const own of [[], ['--cert', certificate, '--key', '.workbench/localhost.key']]) {
      await withServer(folder, { args: [...TENANT_ARGS, ...own] }, async (server) => {
        const trusting = { ca, family: 4, servername: 'localhost' };
        for (const method of ['GET', 'OPTIONS']) {
          expect((await request(manifestsUrl(server), { ...trusting, method })).headers).toMatchObject({
            'access-control-allow-origin': '*',
            'access-control-allow-methods': 'HEAD, GET, OPTIONS',
            'access-control-allow-private-network': 'true',
          });
        }
        expect(
          (await request(manifestsUrl(server), { ...trusting, headers: { Host: 'example.test' } })).statusCode,
        ).toBe(403);
        expect((await request(new URL('/_tenant/accounts', manifestsUrl(server)).href, trusting)).statusCode).toBe(404);
      });
    }
  });

  test('a page on another origin loads and runs Kudos Wall through manifests.js', async ({ runningServer, page }) => {
    const site = http.createServer((_, response) =>
      response.setHeader('Content-Type', 'text/html').end('<!doctype html><main></main>'),
    );
    await once(site.listen(0, '127.0.0.1'), 'listening');
    try {
      await page.goto(`http://127.0.0.1:${site.address().port}/?kudosMock=1`);
      await page.evaluate(runAsSharePoint, manifestsUrl(runningServer));
      await expect(page.getByLabel('Message', { exact: true })).toHaveValue('From another origin');
    } finally {
      site.close();
    }
  });
});

/** The least of SharePoint's debug loader and Copilot's host. It shares no code with the workbench. */
async function runAsSharePoint(manifestsUrl) {
  class BaseCopilotComponent {
    async onInit() {}
    async requestSizeChangeAsync() {}
  }
  const libraries = {
    '@microsoft/sp-copilot-component': {
      BaseCopilotComponent,
      createCopilotTextContent: (text) => ({ type: 'text', text }),
    },
    '@microsoft/sp-http': { SPHttpClient: { configurations: { v1: {} } } },
  };
  const load = (src) =>
    new Promise((resolve, onerror) => {
      window.define = (...args) => resolve(args.at(-1)(...args.at(-2).map((name) => libraries[name])));
      document.head.append(Object.assign(document.createElement('script'), { src, crossOrigin: 'anonymous', onerror }));
    });

  const manifest = (await load(manifestsUrl)).getManifests().find(({ tools }) => tools?.[0]?.name === 'KudoswallTool');
  const { internalModuleBaseUrls, scriptResources, entryModuleId } = manifest.loaderConfig;
  const bundle = await load(internalModuleBaseUrls[0] + scriptResources[entryModuleId].path);
  const domElement = document.querySelector('main');
  const pageContext = {
    web: { absoluteUrl: location.origin },
    legacyPageContext: { msGraphEndpointUrl: location.origin },
  };
  const component = Object.assign(new bundle.default(), {
    domElement,
    hostContext: {},
    properties: { recipient: 'Alan Partridge', message: 'From another origin' },
    context: { domElement, manifest, pageContext, copilotBridge: { async updateModelContextAsync() {} } },
  });
  await component.onInit();
  component.render();
}
