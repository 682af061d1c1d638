/**
 * How MiniSearch is asked: for every word, with the last half typed, and one typo in a longer word.
 * @type {import('minisearch').SearchOptions}
 */
export const tolerant = {
  combineWith: 'AND',
  boost: { name: 4 },
  prefix: (_, position, terms) => position === terms.length - 1,
  fuzzy: (term) => (term.length >= 5 ? 1 : false),
};
