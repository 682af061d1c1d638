// One load of one card: up to the paint that shows it ready.

import { Workbench } from '../support/workbench.js';
import { DOWNLOADS } from './cdn.js';

const UNLIMITED = { latency: 0, downloadThroughput: -1, uploadThroughput: -1 };
const PATIENCE_MS = 60_000;
/** For a first card to finish what it does after its paint. */
const SETTLING_MS = 600;

/** Runs in every frame before its scripts. With no `selector`, a card is ready once it shows any text. */
function watchForCard(selector) {
  if (window === top) return;
  const elementsIn = (root) =>
    [...root.querySelectorAll('*')].flatMap((element) => [element, ...(element.shadowRoot ? elementsIn(element.shadowRoot) : [])]);
  const hasText = (element) => [...element.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());
  const showsCard = (element) => (selector ? element.matches(selector) : hasText(element)) && element.checkVisibility();

  top.cardPainted = new Promise((resolve) => {
    // A message posted from an animation frame arrives just after that frame has been painted.
    const afterPaint = new MessageChannel();
    afterPaint.port1.onmessage = () => {
      const resources = performance.getEntriesByType('resource').map((entry) => entry.toJSON());
      resolve({ milliseconds: performance.now(), resources });
    };
    const look = () => {
      if (document.body && elementsIn(document.body).some(showsCard)) afterPaint.port2.postMessage(null);
      else requestAnimationFrame(look);
    };
    requestAnimationFrame(look);
  });
}

/** The workbench's own files are not slowed: they say nothing about the real host, and cost every card the same. */
export async function slowDown(page, origin, conditions) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditionsByRule', {
    offline: false,
    matchedNetworkConditions: [
      { urlPattern: `${origin}/workbench/web/*`, ...UNLIMITED },
      { urlPattern: `${origin}/_layouts/*`, ...UNLIMITED },
      { urlPattern: '', ...(conditions ?? UNLIMITED) },
    ],
  });
  return devtools;
}

async function paint(workbench, { tool, args }) {
  await workbench.fire(tool, args);
  return workbench.page.evaluate(
    (patience) => Promise.race([window.cardPainted, new Promise((resolve) => setTimeout(resolve, patience))]),
    PATIENCE_MS,
  );
}

/**
 * Returns `{ sinceFrame, sinceRequest, bytes }`: the milliseconds since the frame's navigation and since the
 * request for the bundle. A context of its own gives the load a new process, with only the host's scripts cached.
 * With `isSecond`, the same card has been in the chat before it.
 */
export async function timeLoad(browser, cdn, subject, { conditions, isSecond } = {}) {
  const context = await browser.newContext({ viewport: { width: 1280, height: 900 } });
  try {
    await context.addInitScript(watchForCard, subject.ready);
    const page = await context.newPage();
    const workbench = new Workbench(page, cdn);
    await workbench.open();
    await workbench.set(subject.settings ?? {});
    await page.evaluate((paths) => Promise.all(paths.map(async (path) => (await fetch(path)).text())), cdn.hostScripts());
    await slowDown(page, cdn.url, conditions);
    if (isSecond) {
      await paint(workbench, subject);
      await page.waitForTimeout(SETTLING_MS);
    }
    const painted = await paint(workbench, subject);
    if (!painted) throw new Error(`${subject.name} never became ready. ${(await workbench.unexpectedErrors()).join(' ')}`);
    // The compose card asks for this part as it is drawn, and is ready without it.
    const downloads = painted.resources.filter(({ name }) => DOWNLOADS.test(name) && !name.includes('-part-services_'));
    const sizes = new Map(downloads.map(({ name, encodedBodySize }) => [name, encodedBodySize]));
    return {
      sinceFrame: painted.milliseconds,
      sinceRequest: painted.milliseconds - downloads[0].startTime,
      bytes: [...sizes.values()].reduce((sum, size) => sum + size, 0),
    };
  } finally {
    await context.close();
  }
}
