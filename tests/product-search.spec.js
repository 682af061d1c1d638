// Product search, judged by clients and schemas that others wrote.

import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { test as base, expect } from '@playwright/test';
import Ajv from 'ajv-draft-04';
import addFormats from 'ajv-formats';
import { strFromU8, unzipSync } from 'fflate';

const BINARY = process.env.PRODUCT_SEARCH_BIN ?? join(process.env.CARGO_TARGET_DIR ?? 'target', 'debug', 'product-search');
const FIXTURES = 'crates/product-search/tests/fixtures';
const LIST_URL = 'https://contoso.example/sites/sales/Lists/Products';
const APP_ID = '22222222-2222-4222-8222-222222222222';
const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

const test = base.extend({
  source: ['', { option: true }],
  origin: async ({ source }, use) => {
    const file = source ? ['--csv', source, '--list-url', LIST_URL] : [];
    const server = spawn(BINARY, ['serve', '--dev', '--listen', '127.0.0.1:0', ...file], { stdio: ['ignore', 'pipe', 'ignore'] });
    const [line] = await once(createInterface(server.stdout), 'line');
    await use(line.replace('Listening on ', ''));
    server.kill();
  },
  mcp: async ({ origin }, use) => {
    const client = new Client({ name: 'test', version: '1.0.0' });
    await client.connect(new StreamableHTTPClientTransport(new URL('/mcp', origin)));
    await use(client);
    await client.close();
  },
});

test.describe('the MCP TypeScript SDK', () => {
  test('lists one read-only tool and calls it, with no session', async ({ mcp }) => {
    const { tools } = await mcp.listTools();
    expect(tools).toMatchObject([{ name: 'productSearch', annotations: { readOnlyHint: true } }]);
    expect(mcp.transport.sessionId).toBeUndefined();

    const result = await mcp.callTool({ name: 'productSearch', arguments: { productName: 'PowerBI', serviceArea: '*', revenueType: null } });
    expect(result.structuredContent.results.map(({ title }) => title)).toEqual([
      'Power BI',
      'PowerBI Report Health Check',
      'Power BI Dashboard Starter',
      'Finance Analytics Accelerator',
    ]);
    expect(JSON.parse(result.content[0].text)).toEqual(result.structuredContent);
  });

  test('sends a number for text and text for a number, and is told which results are only close', async ({ mcp }) => {
    const { structuredContent } = await mcp.callTool({ name: 'productSearch', arguments: { productName: 'Azure 365', skip: '1', count: '1' } });
    expect(structuredContent).toMatchObject({ closest: true, nextSkip: 2, results: [{ missingWords: ['365'] }] });
    const missed = await mcp.callTool({ name: 'productSearch', arguments: { productName: 365 } });
    expect(missed.structuredContent).toMatchObject({ total: 0, choices: { serviceArea: expect.arrayContaining(['Cloud']) } });
  });

  test('is told what is wrong with its arguments', async ({ mcp }) => {
    for (const [given, reason] of [[{ name: 'Azure' }, 'productName'], [{ productName: 'a'.repeat(257) }, '256 characters']]) {
      const result = await mcp.callTool({ name: 'productSearch', arguments: given });
      expect(result).toMatchObject({ isError: true, content: [{ text: expect.stringContaining(reason) }] });
    }
    await expect(mcp.callTool({ name: 'other' })).rejects.toThrow('The only tool is productSearch');
  });
});

test.describe('adaptivecards', () => {
  test.use({ source: `${FIXTURES}/markup.csv` });

  /** Draws each card with Markdown on, as Teams has it, and each preview's text as Markdown and HTML. */
  async function render(page, origin, parameter = { name: 'initialRun', value: 'true' }) {
    const activity = readJson(`${FIXTURES}/query-activity.json`);
    activity.value.parameters = [parameter];
    const reply = await page.request.post(`${origin}/api/messages`, { data: activity });
    await page.setContent('<style>section { width: 420px; margin: 16px; border: 1px solid #ccc; font-family: sans-serif } header { padding: 8px; background: #eee }</style>');
    await page.addScriptTag({ path: 'node_modules/adaptivecards/dist/adaptivecards.js' });
    await page.addScriptTag({ path: 'node_modules/markdown-it/dist/browser/markdown-it.umd.min.js' });
    return page.evaluate((attachments) => attachments.flatMap(({ content, preview }) => {
      const { AdaptiveCards, markdownit } = window;
      const context = new AdaptiveCards.SerializationContext(AdaptiveCards.Versions.v1_5);
      const card = new AdaptiveCards.AdaptiveCard();
      card.parse(content, context);
      card.onExecuteAction = ({ url }) => { document.title = url; };
      const section = document.body.appendChild(document.createElement('section'));
      section.innerHTML = `<header><h3>${preview.content.title}</h3><p>${markdownit({ html: true }).renderInline(preview.content.text)}</p></header>`;
      section.append(card.render());
      const parsing = Array.from({ length: context.eventCount }, (_, index) => context.getEventAt(index));
      return [...parsing, ...card.validateProperties().validationEvents].map(({ message }) => message);
    }), (await reply.json()).composeExtension.attachments);
  }

  test('renders the four fields and the link, with no complaint', async ({ page, origin }, testInfo) => {
    expect(await render(page, origin)).toEqual([]);
    await page.screenshot({ path: testInfo.outputPath('cards.png'), fullPage: true });
    const card = page.locator('.ac-adaptiveCard', { hasText: 'Dashboard Starter' });
    await expect(card.locator('.ac-richTextBlock')).toHaveText([
      'Power BI Dashboard Starter',
      'Three dashboards on your own data in four weeks, with a hand-over to your analysts.',
      'Revenue type: Fixed price',
      'Service area: Data & AI, Cloud',
    ]);
    await card.getByText('Open item').click();
    await expect(page).toHaveTitle(`${LIST_URL}/DispForm.aspx?ID=1`);
  });

  test('marks a closest result in its preview and on its card', async ({ page, origin }, testInfo) => {
    expect(await render(page, origin, { name: 'productName', value: 'dashboards for **laptops**' })).toEqual([]);
    await page.screenshot({ path: testInfo.outputPath('closest.png') });
    await expect(page.locator('header p')).toHaveText(/^Closest result, without: laptops · /);
    await expect(page.locator('.ac-richTextBlock').nth(1)).toHaveText('Closest result, without: laptops');
  });

  test('shows Markdown, HTML and date macros as they were typed', async ({ page, origin }) => {
    await render(page, origin);
    const name = '<b>R&D</b> [x](https://a.example)';
    const description = '{{DATE(2026-02-14T06:08:39Z, SHORT)}} {{{TIME(2026-02-14T06:08:39Z)}}} **bold** <img src=x> &amp;';
    const section = page.locator('section', { hasText: 'R&D' });
    await expect(section.locator('.ac-richTextBlock')).toHaveText([name, description, 'Revenue type: 1. _one_', 'Service area: [y](z) <i>`c`</i>']);
    await expect(section.locator('header p')).toHaveText(`${`[y](z) <i>\`c\`</i> · 1. _one_ · ${description}`.slice(0, 89)}…`);
    expect((await section.locator('h3').textContent()).replaceAll('\u2060', '')).toBe(name);
    await expect(section.locator('a, b, i, em, strong, img, ol, code')).toHaveCount(0);
  });
});

test.describe('the app packages', () => {
  function packages(folder, ...more) {
    const options = ['--base-url', 'https://products.example.com/search/', '--app-id', APP_ID, '--out', folder, ...more];
    const paths = execFileSync(BINARY, ['package', ...options], { encoding: 'utf8', stdio: 'pipe' }).trim().split('\n');
    return paths.map((path) => Object.fromEntries(Object.entries(unzipSync(readFileSync(path))).map(
      ([name, bytes]) => [name, name.endsWith('.json') ? JSON.parse(strFromU8(bytes)) : Buffer.from(bytes)],
    )));
  }

  function problems(document) {
    const path = document.$schema.replace('https://developer.microsoft.com', 'node_modules/@microsoft/app-manifest/build');
    const validate = addFormats(new Ajv({ strict: false, allErrors: true, unicodeRegExp: false })).compile(readJson(path));
    validate(document);
    return validate.errors ?? [];
  }

  test("pass Microsoft's schemas, with or without single sign-on", () => {
    for (const more of [[], ['--sso-id', 'registration']]) {
      const [extension, agent] = packages(test.info().outputPath(), ...more);
      for (const document of [extension['manifest.json'], agent['manifest.json'], agent['declarativeAgent.json'], agent['ai-plugin.json']]) {
        expect(problems(document)).toEqual([]);
        expect(problems({ ...document, unknown: 1 })).not.toEqual([]);
      }
      for (const files of [extension, agent]) {
        const { color, outline } = files['manifest.json'].icons;
        expect([color, outline].map((name) => files[name].readUInt32BE(16))).toEqual([192, 32]);
      }
    }
  });

  test('describe what the server really offers', async ({ mcp }, testInfo) => {
    const [extension, agent] = packages(testInfo.outputPath(), '--sso-id', 'registration');
    const [{ botId, commands: [command] }] = extension['manifest.json'].composeExtensions;
    expect(botId).toBe(APP_ID);
    expect(command).toMatchObject({ id: 'productSearch', initialRun: true, context: ['commandBox', 'compose', 'message'] });
    expect(command.parameters.map(({ name }) => name)).toEqual(['productName', 'productDescription', 'revenueType', 'serviceArea']);
    expect(agent['manifest.json'].id).not.toBe(extension['manifest.json'].id);

    const definition = agent[agent['manifest.json'].copilotAgents.declarativeAgents[0].file];
    expect(definition.instructions).toContain('as a table');
    const [{ auth, spec }] = agent[definition.actions[0].file].runtimes;
    expect(auth).toEqual({ type: 'OAuthPluginVault', reference_id: 'registration' });
    expect(spec.url).toBe('https://products.example.com/search/mcp');
    expect(spec.mcp_tool_description.tools).toEqual((await mcp.listTools()).tools);
  });
});
