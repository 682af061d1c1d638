// One person with a browser of their own, which starts with nothing stored.

import { TOOL, total } from '../../support/kudos.js';
import { Tenant } from '../../support/tenant.js';
import { Workbench } from '../../support/workbench.js';
import { watchFrame } from './probes.js';

const PATIENCE_MS = 900_000;
/** A view that has asked for nothing in this long has finished. */
const QUIET_MS = 1500;
const LOG_LENGTH = 5000;

export async function withVisitor(browser, server, visit) {
  const context = await browser.newContext({ viewport: { width: 1280, height: 900 } });
  try {
    context.setDefaultTimeout(PATIENCE_MS);
    await context.addInitScript(watchFrame);
    return await visit(new Visitor(await context.newPage(), server));
  } finally {
    await context.close();
  }
}

class Visitor {
  #firedAt;

  constructor(page, server) {
    this.page = page;
    this.workbench = new Workbench(page, server);
    this.tenant = new Tenant(server);
  }

  /** Fires the tool in a new chat. */
  async open(args, { mode = 'fullscreen', user = 'staff' } = {}) {
    await this.workbench.open(`?blank&user=${encodeURIComponent(user)}`);
    await this.tenant.clearRequests();
    this.#firedAt = Date.now();
    this.card = await this.workbench.fire(TOOL, args, { mode });
  }

  /** Opens a view that has a total, and waits until it has finished. */
  async count(args, options) {
    await this.open(args, options);
    await this.until('totalAt');
    const traffic = await this.traffic();
    const { totalAt, feedAt, longestStandstill } = await this.seen();
    const [totalMs, feedMs] = [totalAt - this.#firedAt, feedAt - this.#firedAt];
    return { ...traffic, total: await this.total(), totalMs, feedMs, longestStandstill };
  }

  async total() {
    return Number(/^[\d,]+/.exec(await total(this.card).textContent())[0].replaceAll(',', ''));
  }

  seen() {
    return this.card.evaluate(() => window.seen);
  }

  /** Waits until the probe has seen this, and fails at once if the card shows a failure instead. */
  async until(name) {
    const deadline = Date.now() + PATIENCE_MS;
    while (!(name in (await this.seen()))) {
      const [alert] = (await this.card.locator('[role=alert]').allTextContents()).filter(Boolean);
      if (alert || Date.now() > deadline) throw new Error(`The card gave no ${name}. ${alert ?? ''}`);
      await this.page.waitForTimeout(250);
    }
  }

  /** What SharePoint's API has answered since its log was cleared, once the view asks for no more. */
  async traffic() {
    let log = await this.tenant.requests();
    for (let before = -1; log.length !== before; log = await this.tenant.requests()) {
      before = log.length;
      await this.page.waitForTimeout(QUIET_MS);
    }
    if (log.length >= LOG_LENGTH) throw new Error('The view made more requests than the tenant’s log holds.');
    const calls = log.filter(({ url }) => url.includes('/_api/'));
    return { requests: calls.length, bytes: calls.reduce((sum, { bytes }) => sum + bytes, 0) };
  }

  async memory() {
    const devtools = await this.page.context().newCDPSession(this.page);
    await devtools.send('HeapProfiler.collectGarbage');
    const { usedSize, embedderHeapUsedSize } = await devtools.send('Runtime.getHeapUsage');
    const wasm = await this.card.evaluate(() => window.wasmMemory.buffer.byteLength);
    return { wasm, heaps: usedSize + embedderHeapUsedSize };
  }
}
