// `cargo xtask bench --import N`: an owner imports a file of N rows, and the wall is then held to the file.

import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { chromium, expect } from '@playwright/test';
import config from '../../playwright.config.js';
import { button, emptyWall, filter, total } from '../support/kudos.js';
import { field, manage, storedSettings } from '../support/owners.js';
import { Server } from '../support/server.js';
import { Tenant } from '../support/tenant.js';
import { makeHistory, periodsOf } from './import/history.js';
import { seconds } from './wall/report.js';
import { withVisitor } from './wall/visitor.js';

const PEOPLE = 2000;
const MOST_BYTES = 200e6;
const SAMPLE_MS = 500;

const rows = Number(parseArgs({ options: { rows: { type: 'string' } } }).values.rows);
const folder = await mkdtemp(join(tmpdir(), 'bench-'));
const server = new Server(folder, { kudos: 1, people: PEOPLE });
const tenant = new Tenant(server);
const note = (name, measured) => console.log(`| ${name} | ${measured} |`);
const megabytes = (bytes) => `${(bytes / 1e6).toFixed(0)} MB`;
const failures = [];

let browser;
try {
  await server.start();
  await emptyWall(tenant);
  const { timeZone } = await storedSettings(tenant);
  const { csv, days } = makeHistory(rows, await tenant.sql("SELECT name, mail FROM people WHERE standing = 'staff'"), timeZone);
  const file = join(folder, 'history.csv');
  await writeFile(file, csv);
  browser = await chromium.launch(config.use.launchOptions);
  console.log(`| An import of ${rows.toLocaleString('en')} rows, ${megabytes(csv.length)} | Measured |\n|---|---|`);
  await withVisitor(browser, server, (visitor) => importFile(visitor, file));
  await withVisitor(browser, server, (visitor) => comparePeriods(visitor, periodsOf(days)));
  console.log(failures.length > 0 ? failures.join('\n') : '\nEvery period equals the file.');
  process.exitCode = Number(failures.length > 0);
} finally {
  await browser?.close();
  await server.stop();
  await rm(folder, { recursive: true, force: true });
}

async function importFile({ workbench, page }, file) {
  await workbench.open('?blank');
  const card = await manage(workbench, 'Import');
  const devtools = await page.context().newCDPSession(page);
  let mostBytes = 0;

  /** Times `begin` until `end` shows, and samples the memory meanwhile. */
  const step = async (name, begin, end) => {
    await card.evaluate(() => (window.seen.longestTask = 0));
    await tenant.clearRequests();
    const start = Date.now();
    await begin();
    do {
      const [alert] = await card.getByRole('alert').allTextContents();
      if (alert) throw new Error(`${name}: ${alert}`);
      const { usedSize, embedderHeapUsedSize, backingStorageSize } = await devtools.send('Runtime.getHeapUsage');
      const wasm = await card.evaluate(() => window.wasmMemory.buffer.byteLength);
      mostBytes = Math.max(mostBytes, wasm + usedSize + embedderHeapUsedSize + backingStorageSize);
    } while (!(await end.waitFor({ timeout: SAMPLE_MS }).then(() => true, () => false)));
    const took = Date.now() - start;
    const longest = await card.evaluate(() => window.seen.longestTask);
    const requests = (await tenant.requests()).filter(({ url }) => url.includes('/_api/')).length;
    note(name, `${seconds(took)}, ${requests} requests, longest task ${longest || 'under 50'} ms`);
  };
  const choose = () => field(card, 'File').setInputFiles(file);
  const preview = () => button(card, 'Preview').click();

  await step('Reading the file', choose, button(card, 'Preview'));
  await step('The preview', preview, button(card, 'Import now'));
  await step('Writing', () => button(card, 'Import now').click(), card.getByRole('status').filter({ hasText: 'Imported' }));
  await button(card, 'Close').click();
  await step('Reading it again', choose, button(card, 'Preview'));
  await step('The second preview', preview, button(card, 'Import now'));
  const left = await card.getByRole('row', { name: 'Kudos to import' }).getByRole('cell').textContent();
  if (left !== '0') failures.push(`A second run would write ${left} kudos.`);
  note('The most memory: wasm, the heaps and buffers, with no collection forced', megabytes(mostBytes));
  if (mostBytes > MOST_BYTES) failures.push(`The page took over ${megabytes(MOST_BYTES)}.`);
}

async function comparePeriods(visitor, periods) {
  const allTime = await visitor.count({ period: 'all-time' });
  if (allTime.total !== rows) failures.push(`All time: the wall says ${allTime.total}, and the file ${rows}.`);
  const { card } = visitor;
  await filter(card, 'Period').selectOption('Date range');
  for (const { first, last, kudos } of periods) {
    await field(card, 'First day').fill(first);
    await field(card, 'Last day').fill(last);
    const isEqual = expect(total(card)).toHaveText(new RegExp(`^${kudos.toLocaleString('en')} kudos`), { timeout: 30_000 });
    await isEqual.catch(async () => failures.push(`${first} to ${last}: the wall says ${await visitor.total()}, and the file ${kudos}.`));
  }
  note('Periods compared on the wall, as staff: all time, each year and each month', periods.length + 1);
}
