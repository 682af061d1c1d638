// `cargo xtask bench --wall N`: what each view costs among N kudos, beside its limit.

import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { chromium } from '@playwright/test';
import config from '../../playwright.config.js';
import { Server } from '../support/server.js';
import { Tenant } from '../support/tenant.js';
import { measureLauncher, measurePopularLauncher } from './wall/launcher.js';
import { measurePeople, measurePeriods } from './wall/periods.js';
import { Report } from './wall/report.js';
import { measureSlowService } from './wall/slow-service.js';
import { withVisitor } from './wall/visitor.js';

/** The last two add many rows, which would change what the others measure. */
const MEASURES = [measureLauncher, measurePeople, measurePeriods, measureSlowService, measurePopularLauncher];

const kudos = Number(parseArgs({ options: { kudos: { type: 'string' } } }).values.kudos);
const folder = await mkdtemp(join(tmpdir(), 'bench-'));
const server = new Server(folder, { kudos, people: 20_000 });
let browser;
try {
  await server.start();
  browser = await chromium.launch(config.use.launchOptions);
  const report = new Report(`The wall at ${kudos.toLocaleString('en')} kudos`);
  const inNewBrowser = (visit) => withVisitor(browser, server, visit);
  for (const measure of MEASURES) await measure({ tenant: new Tenant(server), report, inNewBrowser });
  report.finish();
} finally {
  await browser?.close();
  await server.stop();
  await rm(folder, { recursive: true, force: true });
}
