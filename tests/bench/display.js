// `cargo xtask bench --display`: what the office display holds after each day of a simulated week.
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import config from '../../playwright.config.js';
import { Server } from '../support/server.js';
import { Tenant } from '../support/tenant.js';
import { Workbench } from '../support/workbench.js';
import { kilobytes } from './wall/report.js';

const TURNS_IN_AN_HOUR = 12;
const HOUR_MS = 3_600_000;

/** Runs in the page. The display's ticks wait for `turn`, which also moves the clock. */
function takeOverTime() {
  const { setTimeout, URL, WebAssembly } = window;
  const [{ now }, { createObjectURL, revokeObjectURL }, { instantiate }] = [Date, URL, WebAssembly];
  const held = (window.held = { photos: new Set() });
  let [ahead, tick] = [0];
  Date.now = () => now() + ahead;
  window.setTimeout = (work, wait, ...rest) => (wait === 1000 ? ((tick = work), 0) : setTimeout(work, wait, ...rest));
  window.turn = (milliseconds) => {
    ahead += milliseconds;
    tick();
  };
  URL.createObjectURL = (blob) => [...held.photos.add(createObjectURL(blob))].at(-1);
  URL.revokeObjectURL = (url) => held.photos.delete(url) && revokeObjectURL(url);
  WebAssembly.instantiate = async (...args) => {
    const made = await instantiate(...args);
    held.memory = (made.instance ?? made).exports.memory ?? held.memory;
    return made;
  };
}

/** Runs in the page. Each turn brings another card, and a check unless one is under way. */
async function passAnHour([hour, turns]) {
  for (let turn = 0; turn < turns; turn++) {
    window.turn(hour / turns);
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, 20)));
  }
}

const folder = await mkdtemp(join(tmpdir(), 'bench-'));
const server = new Server(folder, {});
let browser;
try {
  await server.start();
  browser = await chromium.launch(config.use.launchOptions);
  const [tenant, context] = [new Tenant(server), await browser.newContext({ viewport: { width: 1280, height: 720 }, reducedMotion: 'reduce' })];
  await context.addInitScript(takeOverTime);
  const page = await new Workbench(await context.newPage(), server).openTab('', { properties: { layout: 'display' } });
  await page.getByRole('article').waitFor();
  const devtools = await context.newCDPSession(page);
  const people = await tenant.sql('SELECT DISTINCT RecipientId FROM KudosWall WHERE RecipientId IS NOT NULL');
  console.log('| After day | Wasm memory | JavaScript heap | DOM nodes | Listeners | Photos | On screen |\n|---|---|---|---|---|---|---|');
  for (let hour = 1; hour <= 7 * 24; hour++) {
    const Created = new Date(Date.now() + (hour - 1) * HOUR_MS).toISOString().replace(/\.\d+/, '');
    await tenant.plant('KudosWall', [{ ...people[hour % people.length], Message: `Hour ${hour}`, Created }]);
    await tenant.faults(hour > 50 && hour <= 56 ? ['serverError'] : []);
    await page.evaluate(passAnHour, [HOUR_MS, TURNS_IN_AN_HOUR]);
    if (hour % 24 > 0) continue;
    const shown = await page.locator('.message').textContent();
    await devtools.send('HeapProfiler.collectGarbage');
    const { usedSize } = await devtools.send('Runtime.getHeapUsage');
    const { nodes, jsEventListeners } = await devtools.send('Memory.getDOMCounters');
    const [wasm, photos] = await page.evaluate(() => [window.held.memory.buffer.byteLength, window.held.photos.size]);
    console.log(`| ${[hour / 24, kilobytes(wasm), kilobytes(usedSize), nodes, jsEventListeners, photos, shown].join(' | ')} |`);
  }
  console.log(`\nEach simulated hour brings one new kudos and ${TURNS_IN_AN_HOUR} turns. The third day has an outage of six hours.`);
} finally {
  await browser?.close();
  await server.stop();
  await rm(folder, { recursive: true, force: true });
}
