// `cargo xtask bench --wall N`: the wall at N kudos, and the round trips before the launcher has content.

import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { chromium } from '@playwright/test';
import config from '../../playwright.config.js';
import { TOOL, board, filter, openWall, total } from '../support/kudos.js';
import { Server } from '../support/server.js';
import { Tenant } from '../support/tenant.js';
import { Workbench } from '../support/workbench.js';

const PATIENCE_MS = 900_000;
const COUNTED = `SELECT count(*) n FROM KudosWall k WHERE EXISTS (SELECT 1 FROM KudosWall
  WHERE GroupKey = k.GroupKey AND RecipientId = k.RecipientId AND GroupKey LIKE AuthorId || '-%')`;

/** Runs in every frame before its scripts. */
function instrument() {
  window.longestTask = 0;
  new PerformanceObserver((list) => {
    for (const { duration } of list.getEntries()) window.longestTask = Math.max(window.longestTask, duration);
  }).observe({ type: 'longtask' });
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...args) => {
    const made = await instantiate(...args);
    window.wasmMemory = (made.instance ?? made).exports.memory;
    return made;
  };
}

/** Runs in the page: from a select's change to the end of the next paint. */
async function timeChange(select, index) {
  const boards = () => select.getRootNode().querySelector('.boards').textContent;
  const before = boards();
  select.selectedIndex = index;
  const start = performance.now();
  select.dispatchEvent(new Event('change'));
  do await new Promise(requestAnimationFrame);
  while (boards() === before);
  await new Promise((resolve) => setTimeout(resolve));
  return performance.now() - start;
}

async function scanTo(wall, period, tenant) {
  await tenant.clearRequests();
  const start = performance.now();
  await filter(wall, 'Period').selectOption(period);
  await total(wall).filter({ hasText: period }).waitFor();
  return performance.now() - start;
}

async function measure(page, workbench, tenant) {
  const blocks = async () => (await tenant.requests()).filter(({ url }) => url.includes('RecipientId')).length;
  const opened = performance.now();
  const wall = await openWall(workbench);
  await wall.getByRole('article').nth(9).waitFor();
  const feedMs = performance.now() - opened;
  const shownTotal = async () => Number((await total(wall).textContent()).replace(/\D/g, ''));
  const month = { total: await shownTotal(), requests: await blocks(), ms: performance.now() - opened };

  const restMs = await scanTo(wall, 'All time', tenant);
  const allTime = { total: await shownTotal(), requests: month.requests + (await blocks()), ms: month.ms + restMs };
  const [{ n: expected }] = await tenant.sql(COUNTED);
  if (allTime.total !== expected) throw new Error(`The wall says ${allTime.total}, and SQL says ${expected}.`);
  const longestTask = await wall.evaluate(() => window.longestTask);

  const changes = [];
  for (const [name, index] of [['Value', 1], ['Value', 0], ['Team', 1], ['Value', 2], ['Team', 2], ['Value', 0], ['Team', 0], ['Value', 3], ['Value', 0]]) {
    await board(wall, 'Top givers').last().getByRole('button').waitFor();
    await page.waitForTimeout(500);
    changes.push(await filter(wall, name).evaluate(timeChange, index));
  }
  changes.sort((a, b) => a - b);

  const devtools = await page.context().newCDPSession(page);
  await devtools.send('HeapProfiler.collectGarbage');
  const { usedSize, embedderHeapUsedSize } = await devtools.send('Runtime.getHeapUsage');
  const wasm = await wall.evaluate(() => window.wasmMemory.buffer.byteLength);
  await wall.setMode('inline');

  const [ms, mb] = [(value) => `${Math.round(value)} ms`, (bytes) => `${(bytes / 1e6).toFixed(1)} MB`];
  return [
    ['First feed page', ms(feedMs)],
    ['This month', `${month.total} kudos, ${month.requests} blocks, ${ms(month.ms)}`],
    ['All time (equal to SQL)', `${allTime.total} kudos, ${allTime.requests} blocks, ${ms(allTime.ms)}`],
    ['Longest main-thread task', longestTask ? ms(longestTask) : 'under 50 ms'],
    ['Filter to repainted boards, median (worst) of 9', `${ms(changes[4])} (${ms(changes[8])})`],
    ['Memory: wasm + JavaScript and DOM heaps', `${mb(wasm)} + ${mb(usedSize + embedderHeapUsedSize)}`],
  ];
}

/** With every answer held back by a long, known delay, the time until content counts the round trips. */
async function roundTrips(workbench, tenant) {
  const DELAY_MS = 2000;
  await workbench.page.evaluate(() => sessionStorage.clear());
  await tenant.faults({ kind: 'latency', milliseconds: DELAY_MS });
  const counts = [];
  while (counts.length < 2) {
    // A browser has six connections to a host, and the last card's photos must give them back.
    await workbench.page.waitForTimeout(3 * DELAY_MS);
    const start = performance.now();
    await (await workbench.fire(TOOL)).getByRole('article').first().waitFor();
    counts.push(Math.floor((performance.now() - start) / DELAY_MS));
  }
  return ['Round trips before the launcher has content: cold, later', counts.join(', ')];
}

const kudos = Number(parseArgs({ options: { kudos: { type: 'string' } } }).values.kudos);
const folder = await mkdtemp(join(tmpdir(), 'bench-'));
const server = new Server(folder, { kudos, people: 20_000 });
let browser;
try {
  await server.start();
  browser = await chromium.launch(config.use.launchOptions);
  const page = await browser.newPage({ viewport: { width: 1280, height: 900 } });
  page.setDefaultTimeout(PATIENCE_MS);
  await page.addInitScript(instrument);
  const [workbench, tenant] = [new Workbench(page, server), new Tenant(server)];
  await workbench.open();
  const rows = [...(await measure(page, workbench, tenant)), await roundTrips(workbench, tenant)];
  console.log(`| The wall at ${kudos} kudos | |\n|---|---|`);
  for (const cells of rows) console.log(`| ${cells.join(' | ')} |`);
} finally {
  await browser?.close();
  await server.stop();
  await rm(folder, { recursive: true, force: true });
}
