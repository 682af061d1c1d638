// Playwright fixtures. Each test gets its own workbench process, tenant and page.

import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base, expect } from '@playwright/test';
import { Server } from './server.js';
import { Tenant } from './tenant.js';
import { Workbench } from './workbench.js';

export { expect };

export const test = base.extend({
  /**
   * What to start: `{ kudos, people, empty, teams, packages, args, env }`. The packages default to Kudos Wall and Choice
   * Relay, whose place the Teams app takes with `teams`.
   */
  server: [{}, { option: true }],

  /** An empty folder, in which the server runs. */
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  async folder({}, use) {
    const folder = await mkdtemp(join(tmpdir(), 'workbench-'));
    await use(folder);
    await rm(folder, { recursive: true, force: true });
  },

  async runningServer({ server: options, folder }, use) {
    const server = new Server(folder, options);
    await server.start();
    await use(server);
    await server.stop();
  },

  async tenant({ runningServer }, use) {
    await use(new Tenant(runningServer));
  },

  async workbench({ runningServer, page }, use) {
    const workbench = new Workbench(page, runningServer);
    await workbench.open();
    await use(workbench);
    expect(await workbench.unexpectedErrors(), 'uncaught errors and broken host contracts').toEqual([]);
    await page.close();
  },
});
