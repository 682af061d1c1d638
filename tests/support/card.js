// A card or web part is a Playwright FrameLocator, with what the host can do to it added on.

import { expect } from '@playwright/test';

const WCAG_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

export function cardIn(page, number) {
  const onCard = (method, argument) =>
    page.evaluate(
      ([number, method, argument]) => window.workbench.conversation.cards[number - 1][method](argument),
      [number, method, argument],
    );
  const control = (method) => (argument) =>
    page.evaluate(
      ([number, method, argument]) => window.workbench.conversation.cards[number - 1].frame.controls[method](argument),
      [number, method, argument],
    );
  const card = frameAt(page, `#card-${number} iframe`);
  return Object.assign(card, {
    setMode: (mode) => onCard('setMode', mode),
    /** A new frame with the same arguments, as when a chat is reopened. */
    reload: () => onCard('load'),
    render: (times = 1) => control('render')(times),
    setProperties: control('setProperties'),
    /** Tears down and disposes of the oldest instance in the frame. */
    teardown: control('teardown'),
    /** Starts another instance in the same document. */
    addInstance: control('addInstance'),
    /** Starts a new instance in the newest one's container, and only then tears the older one down. */
    reuseContainer: control('reuseContainer'),
    /** The container of one instance, counted from 1. */
    instance: (place) => card.locator(`#provider > [data-instance="${place}"]`),
  });
}

export function webPartIn(page) {
  return Object.assign(frameAt(page, '#site-page iframe'), {
    reload: () => page.evaluate(() => window.workbench.sitePage.load()),
    render: (times = 1) => page.evaluate((times) => window.workbench.sitePage.frame.controls.render(times), times),
    teardown: () => page.evaluate(() => window.workbench.sitePage.frame.controls.teardown()),
  });
}

function frameAt(page, selector) {
  const iframe = page.locator(selector);
  return Object.assign(iframe.contentFrame(), {
    /** Runs a function in the frame's window. */
    evaluate: async (script, argument) =>
      (await (await iframe.elementHandle()).contentFrame()).evaluate(script, argument),
    expectAccessible: () => expectAccessible(page, [selector, 'body']),
    async screenshot(path) {
      // The conversation scrolls, so it would cut off a card that is taller than the window.
      const viewport = page.viewportSize();
      const { height } = await iframe.boundingBox();
      const isCutOff = height > (await page.locator('main').boundingBox()).height;
      if (isCutOff) await page.setViewportSize({ ...viewport, height: Math.ceil(height) + 200 });
      const image = await iframe.screenshot({ path, animations: 'disabled' });
      if (isCutOff) await page.setViewportSize(viewport);
      return image;
    },
  });
}

export async function expectAccessible(page, scope) {
  // Imported late, because it is large and most tests do not need it.
  const { AxeBuilder } = await import('@axe-core/playwright');
  // Text that is still fading in has not reached its contrast.
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const { violations } = await new AxeBuilder({ page }).include(scope).withTags(WCAG_AA).analyze();
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => ({ id, html, failureSummary })),
  );
  expect(found, 'WCAG 2.2 AA violations').toEqual([]);
}
