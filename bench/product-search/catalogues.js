// Reads a public catalogue for MiniSearch, and gives product-search a file of the same rows.

import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';

/** @typedef {Record<string, string>} Row */

/**
 * A CSV file goes to product-search as it is. The cheat sheet is Markdown, and is first written as one.
 * @param {string} path
 * @param {string} folder For that file.
 * @returns {{ file: string, rows: Row[] }}
 */
export function catalogue(path, folder) {
  const text = readFileSync(path, 'utf8');
  if (!path.endsWith('.md')) {
    /** @type {Row[]} */
    const rows = parse(text, { columns: true, trim: true, bom: true });
    return { file: path, rows: rows.filter(({ name }) => name) };
  }
  const rows = cheatSheet(text);
  const file = join(folder, 'catalogue.csv');
  const lines = rows.map((row) => Object.values(row).map((cell) => `"${cell.replaceAll('"', '""')}"`).join());
  writeFileSync(file, ['name,description,category', ...lines].join('\n'));
  return { file, rows };
}

/**
 * Each `* **Name**: description [links]` under a `### Category`.
 * @param {string} markdown
 */
function cheatSheet(markdown) {
  const [products] = markdown.split('### Additional Resources');
  return products.split(/^ ?### /m).slice(1).flatMap((section) => {
    const category = section.split('\n')[0].trim();
    return [...section.matchAll(/^\s*\* \*\*?(.+?):?\*\*:?([^[\n]*)/gm)]
      .map(([, name, description]) => ({ name: name.trim(), description: description.trim(), category }));
  });
}
