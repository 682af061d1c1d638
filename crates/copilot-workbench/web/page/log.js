// The log of bridge calls, lifecycle steps, requests and problems, newest first.

import { create, find, pretty } from './dom.js';

/** @import { LogKind } from '../protocol.js' */

const MOST_ENTRIES = 2000;
const clock = new Intl.DateTimeFormat(undefined, { timeStyle: 'medium' });
const list = find('#log', HTMLOListElement);
const problemCount = find('#log-problems', HTMLElement);

/** Oldest first. @type {{ source: string, kind: LogKind, text: string, detail: unknown }[]} */
export const entries = [];

/**
 * @param {string} source
 * @param {LogKind} kind
 * @param {string} text
 * @param {unknown} [detail]
 */
export function log(source, kind, text, detail) {
  const isProblem = kind === 'warning' || kind === 'error';
  const summary =
    detail === undefined ? text : create('details', {}, create('summary', {}, text), create('pre', {}, pretty(detail)));
  const item = create(
    'li',
    {},
    create('small', {}, `${clock.format()} · ${source}${isProblem ? ` · ${kind}` : ''}`),
    summary,
  );
  item.dataset['kind'] = kind;
  list.prepend(item);
  if (entries.push({ source, kind, text, detail }) > MOST_ENTRIES) {
    entries.shift();
    list.lastElementChild?.remove();
  }
  if (isProblem) problemCount.textContent = String(Number(problemCount.textContent) + 1);
}

find('#clear-log', HTMLButtonElement).onclick = () => {
  entries.length = 0;
  list.replaceChildren();
  problemCount.replaceChildren();
};

find('#log-network', HTMLInputElement).onchange = () => list.classList.toggle('with-network');
