// Times the first kudos in the Teams phone stand-in, on a slow processor and a slow network.

import { mkdtemp, rm } from 'node:fs/promises';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { chromium } from '@playwright/test';
import { TEAMS_PAGE } from '../../crates/copilot-workbench/web/protocol.js';
import config from '../../playwright.config.js';
import { Server } from '../support/server.js';
import { PHONE } from '../support/teams.js';
import { DOWNLOADS, startCdn } from './cdn.js';
import { slowDown } from './load.js';

const TARGET_MS = 3000;
const SLOWDOWN = 4;
const NETWORK = { latency: 50, downloadThroughput: 4e6 / 8, uploadThroughput: 1e6 / 8 };
const PATIENCE_MS = 120_000;

/** Runs before the page's scripts. */
function watchForKudos() {
  // A message posted from an animation frame arrives just after that frame has been painted.
  const afterPaint = new MessageChannel();
  afterPaint.port1.onmessage = () => {
    window.kudosPainted = { milliseconds: performance.now(), resources: performance.getEntriesByType('resource').map((entry) => entry.toJSON()) };
  };
  const look = () => {
    const shadow = document.querySelector('#web-part > div > div')?.shadowRoot;
    if (shadow?.querySelector('article')?.checkVisibility()) afterPaint.port2.postMessage(null);
    else requestAnimationFrame(look);
  };
  requestAnimationFrame(look);
}

/** A context of its own has nothing cached. The clock starts at the request for the bundle, where the host's work ends. */
async function loadCold(browser, cdn) {
  const context = await browser.newContext(PHONE);
  try {
    await context.addInitScript(watchForKudos);
    const page = await context.newPage();
    const devtools = await slowDown(page, cdn.url, NETWORK);
    await devtools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
    await page.goto(`${cdn.url}${TEAMS_PAGE}?client=phone`, { timeout: PATIENCE_MS });
    const painted = await page.waitForFunction(() => window.kudosPainted, null, { polling: 250, timeout: PATIENCE_MS });
    const { milliseconds, resources } = await painted.jsonValue();
    const downloads = resources.filter(({ name }) => DOWNLOADS.test(name));
    return {
      sinceFrame: milliseconds,
      sinceRequest: milliseconds - downloads[0].startTime,
      bytes: downloads.reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0),
    };
  } finally {
    await context.close();
  }
}

function report(loads, browser) {
  const sorted = (name) => loads.map((load) => Math.round(load[name])).sort((one, other) => one - other);
  const median = (name) => sorted(name)[Math.floor(loads.length / 2)];
  const figure = (name) => `${median(name)} ms (${sorted(name)[0]}–${sorted(name).at(-1)})`;
  console.log(`\nThe first kudos in the Teams phone stand-in: processor slowed ${SLOWDOWN} times, 4 Mbit/s, ${NETWORK.latency} ms of latency.`);
  console.log(`Medians (and ranges) of ${loads.length} cold loads. Chromium ${browser.version()}, ${cpus().length} × ${cpus()[0].model}.\n`);
  console.log(`Since the request for the bundle: ${figure('sinceRequest')}, ${median('sinceRequest') <= TARGET_MS ? 'within' : 'over'} the target of ${TARGET_MS} ms`);
  console.log(`Since the tab opened, with the stand-in's own start: ${figure('sinceFrame')}`);
  console.log(`Scripts downloaded: ${(median('bytes') / 1000).toFixed(1)} KB`);
}

const { runs } = parseArgs({ options: { runs: { type: 'string', default: '9' } } }).values;
const folder = await mkdtemp(join(tmpdir(), 'bench-'));
const server = new Server(folder, { teams: true });
let cdn, browser;
try {
  await server.start();
  cdn = await startCdn(server.url);
  browser = await chromium.launch(config.use.launchOptions);
  // The first load also waits for the CDN to compress the scripts.
  await loadCold(browser, cdn);
  const loads = [];
  while (loads.length < Number(runs)) loads.push(await loadCold(browser, cdn));
  report(loads, browser);
} finally {
  await browser?.close();
  cdn?.stop();
  await server.stop();
  await rm(folder, { recursive: true, force: true });
}
