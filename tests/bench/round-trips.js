// Counts the requests that wait for one another. Every request to SharePoint or Graph is held, and all that are held are
// let go together once the card asks for no more.

import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import config from '../../playwright.config.js';
import { SENTENCE, TOOL, board, button, confirmation } from '../support/kudos.js';
import { Server } from '../support/server.js';
import { Tenant } from '../support/tenant.js';
import { Workbench } from '../support/workbench.js';

const QUIET_MS = 500;
const MOST_TRIPS = 12;

/** `start` gives what must come on screen. */
async function tripsUntil(page, start) {
  const held = [];
  await page.context().route(/\/(_api|v1\.0)\//, (route) => held.push(route));
  const goal = await start();
  const quiet = async () => {
    for (let before = -1; before !== held.length; await page.waitForTimeout(QUIET_MS)) before = held.length;
  };
  const letGo = () => Promise.all(held.splice(0).map((route) => route.continue().catch(() => {})));
  let trips = 0;
  for (await quiet(); !(await goal.isVisible()); await quiet()) {
    if ((trips += 1) > MOST_TRIPS) throw new Error(`${goal} never came.`);
    await letGo();
  }
  await letGo();
  await page.context().unrouteAll({ behavior: 'ignoreErrors' });
  // Long enough for the wall to keep what it has counted.
  await page.waitForTimeout(3 * QUIET_MS);
  return trips;
}

async function sending(workbench, recipients) {
  await workbench.open();
  const card = await workbench.fire(TOOL, { recipients, message: SENTENCE.message });
  await button(card, /^Send kudos/).click({ trial: true });
  await workbench.page.waitForTimeout(4 * QUIET_MS);
  return tripsUntil(workbench.page, () => button(card, /^Send kudos/).click().then(() => confirmation(card)));
}

async function visiting(workbench, open, goal = (wall) => board(wall, 'Most recognised').first()) {
  await workbench.open();
  return tripsUntil(workbench.page, async () => goal(await open(workbench)));
}

const inCopilot = (workbench) => workbench.fire(TOOL, {}, { mode: 'fullscreen' });
const onPage = (workbench) => workbench.openWebPart();
const inline = (workbench) => workbench.fire(TOOL);
const firstKudos = (card) => card.getByRole('article').first();

const folder = await mkdtemp(join(tmpdir(), 'bench-'));
const server = new Server(folder, { kudos: 3000, people: 300 });
let browser;
try {
  await server.start();
  browser = await chromium.launch(config.use.launchOptions);
  const tenant = new Tenant(server);
  const newVisitor = async () => new Workbench(await (await browser.newContext()).newPage(), server);
  const newTab = async ({ page }) => new Workbench(await page.context().newPage(), server);
  const people = await tenant.sql("SELECT email FROM site_users WHERE site = '/sites/kudos' AND login GLOB 'i:*' ORDER BY id DESC LIMIT 21");
  const [one, ...twenty] = people.map(({ email }) => email);

  console.log('\n| Requests that wait for one another | |\n|---|--:|');
  const row = (name, trips) => console.log(`| ${name} | ${trips} |`);
  for (const [name, open, goal] of [['the boards, in Copilot', inCopilot], ['the boards, on a page', onPage], ['the launcher’s kudos', inline, firstKudos]]) {
    const visitor = await newVisitor();
    row(`To ${name}`, await visiting(visitor, open, goal));
    row('… in a new tab', await visiting(await newTab(visitor), open, goal));
    await tenant.plant('KudosWall', [{ Author: 'owner', Recipient: 'member', Message: 'Since the last visit' }]);
    row('… in a new tab, after a new kudos', await visiting(await newTab(visitor), open, goal));
  }
  row('From Send to "sent", for one person', await sending(await newVisitor(), [one]));
  row('… for 20', await sending(await newVisitor(), twenty));
} finally {
  await browser?.close();
  await server.stop();
  await rm(folder, { recursive: true, force: true });
}
