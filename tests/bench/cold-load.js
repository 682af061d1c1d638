// One cold load of one card: up to the paint that shows it ready.

import { Workbench } from '../support/workbench.js';
import { DOWNLOADS } from './cdn.js';

const UNLIMITED = { latency: 0, downloadThroughput: -1, uploadThroughput: -1 };
const PATIENCE_MS = 60_000;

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

/**
 * Returns `{ sinceFrame, sinceRequest, bytes }`: the milliseconds since the frame's navigation and since the
 * request for the bundle. A context of its own gives the load a new process, with only the host's scripts cached.
 */
export async function loadCold(browser, cdn, subject, conditions) {
  const context = await browser.newContext({ viewport: { width: 1280, height: 900 } });
  try {
    await context.addInitScript(watchForCard, subject.ready);
    const page = await context.newPage();
    const workbench = new Workbench(page, cdn);
    await workbench.open();
    await workbench.set(subject.settings ?? {});
    await page.evaluate((paths) => Promise.all(paths.map(async (path) => (await fetch(path)).text())), cdn.hostScripts());
    await slowDown(page, cdn.url, conditions);
    await workbench.fire(subject.tool, subject.args);
    const painted = await page.evaluate(
      (patience) => Promise.race([window.cardPainted, new Promise((resolve) => setTimeout(resolve, patience))]),
      PATIENCE_MS,
    );
    if (!painted) throw new Error(`${subject.name} never became ready. ${(await workbench.unexpectedErrors()).join(' ')}`);
    const downloads = painted.resources.filter(({ name }) => DOWNLOADS.test(name));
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
