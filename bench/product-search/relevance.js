// Scores product-search and MiniSearch on judged queries.
// Usage: node relevance.js BINARY JUDGED_QUERIES CATALOGUE

import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import MiniSearch from 'minisearch';
import { catalogue } from './catalogues.js';
import { tolerant } from './tolerant.js';

const FIRST_SCREEN = 10;

/** @typedef {{ names: string[], areClosest: boolean }} Answer */

const [binary, judged, path] = process.argv.slice(2);
if (!path) throw new Error('Usage: node relevance.js BINARY JUDGED_QUERIES CATALOGUE');
const folder = mkdtempSync(join(tmpdir(), 'product-search-'));
process.on('exit', () => rmSync(folder, { recursive: true }));
const { file, rows } = catalogue(path, folder);
const index = new MiniSearch({ idField: 'place', fields: Object.keys(rows[0]) });
index.addAll(rows.map((row, place) => ({ ...row, place })));

/** @type {Record<string, (text: string) => Answer>} */
const engines = {
  'product-search': (text) => {
    const options = ['query', '--csv', file, '--product-name', text, '--count', String(FIRST_SCREEN)];
    /** @type {{ productName: string, missingWords?: string[] }[]} */
    const found = JSON.parse(execFileSync(binary, options, { encoding: 'utf8', stdio: 'pipe' }));
    return { names: found.map(({ productName }) => productName), areClosest: found.some((product) => product.missingWords) };
  },
  MiniSearch: (text) => miniSearch(text, 'AND'),
  'MiniSearch, then any word': (text) => {
    const answer = miniSearch(text, 'AND');
    return answer.names.length ? answer : miniSearch(text, 'OR');
  },
};

/** @type {Record<string, Record<string, number>>} */
const scores = {};
/** @type {Record<string, number>} */
const all = {};
for (const { kind, text, wanted } of queries()) {
  /** @type {Record<string, number>} */
  const marks = { queries: 1 };
  for (const [engine, ask] of Object.entries(engines)) {
    const answer = ask(text);
    marks[engine] = Number(isRight(answer, wanted));
    if (!marks[engine] && engine === 'product-search') console.log(`Missed "${text}": ${answer.names.slice(0, 4).join('; ') || 'nothing'}`);
  }
  for (const tally of [scores[kind] ??= {}, all]) {
    for (const [column, mark] of Object.entries(marks)) tally[column] = (tally[column] ?? 0) + mark;
  }
}
console.log(`${rows.length} products`);
console.table({ ...scores, all });

function queries() {
  const lines = readFileSync(judged, 'utf8').split('\n').filter((line) => line.trim() && !line.startsWith('#'));
  return lines.map((line) => {
    const [kind, text, names] = line.split('|').map((part) => part.trim());
    const wanted = names.split('; ').filter(Boolean);
    const unknown = wanted.find((name) => !rows.some((row) => row.name === name));
    if (unknown) throw new Error(`${path} has no product called "${unknown}". Is it the catalogue of ${judged}?`);
    return { kind, text, wanted };
  });
}

/**
 * @param {string} text
 * @param {'AND' | 'OR'} combineWith
 * @returns {Answer}
 */
function miniSearch(text, combineWith) {
  const found = index.search(text, { ...tolerant, combineWith }).slice(0, FIRST_SCREEN);
  return { names: found.map(({ id }) => rows[id].name), areClosest: combineWith === 'OR' };
}

/**
 * The first result is wanted, and all that are wanted are on the first screen. Where none is, nothing is called a match.
 * @param {Answer} answer
 * @param {string[]} wanted
 */
function isRight({ names, areClosest }, wanted) {
  if (!wanted.length) return !names.length || areClosest;
  return wanted.includes(names[0]) && wanted.every((name) => names.includes(name));
}
