// Prints each figure as it comes, as a row of a Markdown table.

const METHOD = `Bytes are the bodies of SharePoint's API responses, uncompressed, without scripts, photos or Graph.
Times run from firing the turn. Memory is wasm's, plus the JavaScript and DOM heaps.
A byte limit or a total that differs from SQL's fails the run. A time doesn't, since it depends on the machine.`;

export const kilobytes = (bytes) => `${(bytes / 1000).toLocaleString('en', { maximumFractionDigits: 1 })} KB`;
export const seconds = (milliseconds) => `${(milliseconds / 1000).toFixed(2)} s`;
export const counted = (kudos) => `${kudos.toLocaleString('en')} kudos`;

export class Report {
  #failures = [];

  constructor(title) {
    console.log(`| ${title} | Measured | At most |\n|---|---|---|`);
  }

  note(name, measured, limit = '') {
    console.log(`| ${name} | ${measured} | ${limit} |`);
  }

  traffic(name, { bytes, requests }, limit) {
    if (bytes > limit) this.#failures.push(`${name}: ${kilobytes(bytes)} is over ${kilobytes(limit)}.`);
    this.note(name, `${kilobytes(bytes)} in ${requests} requests`, kilobytes(limit) + mark(bytes > limit));
  }

  time(name, milliseconds, limit) {
    this.note(name, seconds(milliseconds), seconds(limit) + mark(milliseconds > limit));
  }

  total(name, shown, inSql) {
    if (shown !== inSql) this.#failures.push(`${name}: the wall says ${shown}, and SQL says ${inSql}.`);
  }

  finish() {
    console.log(`\n${METHOD}\n`);
    if (this.#failures.length === 0) return console.log('Every total equals SQL’s, and every byte limit is met.');
    console.error(this.#failures.join('\n'));
    process.exitCode = 1;
  }
}

const mark = (isMissed) => (isMissed ? ' **missed**' : '');
