// The user's language, and the file that holds a module's words in it. English is in the module itself.
import { download, once } from './assets.js';

/** @import { Component, Translation } from './types.js' */

/** How long a module that is otherwise ready waits for its translation. */
const PATIENCE_MS = 3000;

const downloadOnce = once(download);

/**
 * The user's language if `words` has it, or else English.
 * @param {Component} instance
 * @param {Record<string, unknown>} words
 */
export function languageOf({ context, hostContext }, words) {
  const locale = hostContext?.locale || context.pageContext?.cultureInfo?.currentUICultureName || navigator.language;
  const language = locale.split(/[-_]/)[0].toLowerCase();
  return language in words ? language : 'en';
}

/**
 * Starts the download. A module is of more use in English than not at all, so nothing here rejects.
 * @param {string | undefined} file
 * @returns {() => Promise<Translation | undefined>} Waits for it, but not for long.
 */
export function requestTranslation(file) {
  if (!file) return async () => undefined;
  const arrival = /** @type {Promise<Translation | undefined>} */ (downloadOnce(file).catch(console.error));
  return () =>
    new Promise((resolve) => {
      const timer = setTimeout(resolve, PATIENCE_MS);
      void arrival.then(resolve).then(() => clearTimeout(timer));
    });
}
