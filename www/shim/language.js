/**
 * The user's language, if `words` has it.
 * @param {import('./types.js').Component} instance
 * @param {Record<string, unknown>} words
 */
export function languageOf({ context, hostContext }, words) {
  const locale = hostContext?.locale || context.pageContext?.cultureInfo?.currentUICultureName || navigator.language;
  const language = locale.split(/[-_]/)[0].toLowerCase();
  return language in words ? language : 'en';
}
