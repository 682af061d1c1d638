// The Teams stand-in in a tab of its own is a Playwright page, with what Teams can do to it added on.

import { expectAccessible } from './card.js';

/** For `test.use`: a touch screen of 360 px, which lays out at 980 px until the page says otherwise. */
export const PHONE = { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true };

export function teamsIn(tab) {
  const control = (name) => (argument) => tab.evaluate(([name, argument]) => window.standIn[name](argument), [name, argument]);
  return Object.assign(tab, {
    /** `light`, `dark` or `contrast`. */
    setTheme: control('setTheme'),
    /** Covers the lowest 300 px and shrinks `visualViewport`, as iOS does. For Android, use `setViewportSize`. */
    showKeyboard: (isShown = true) => control('showKeyboard')(isShown),
    /** Lets a slow SDK answer. */
    answer: control('answer'),
    /** The links that the app has opened, and how: `{ name, args }`. */
    calls: () => tab.evaluate(() => window.standIn.calls),
    expectAccessible: () => expectAccessible(tab, 'body'),
  });
}
