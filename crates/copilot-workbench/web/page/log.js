// The log of bridge calls, lifecycle steps, requests and problems, newest first.

import { create, find, pretty } from './dom.js';

/** @import { LogKind } from '../protocol.js' */

const MOST_ENTRIES = 2000;
const clock = new Intl.DateTimeFormat(undefined, { timeStyle: 'medium' });
const list = find('#log', HTMLOListElement);
const counters = document.querySelectorAll('.problem-count');
const PROBLEMS = ['console', 'warning', 'error'];
/** A stack's first file, line and column. */
const PLACE = /^(?: +at |\S*@).*\/([^/\s]+:\d+:\d+)\)?$/m;
let problems = 0;

/** Oldest first. @type {{ source: string, kind: LogKind, text: string, detail: unknown, outcome?: string }[]} */
export const entries = [];

/**
 * @param {string} source
 * @param {LogKind} kind
 * @param {string} text
 * @param {unknown} [detail] A stack, or data.
 */
export function log(source, kind, text, detail) {
  const isProblem = PROBLEMS.includes(kind);
  const isStack = typeof detail === 'string';
  const outcome = create('span', { className: 'outcome' });
  const more = detail === undefined ? undefined : create('pre', {}, isStack ? detail : pretty(detail));
  const body = more ? [create('details', {}, create('summary', {}, text, outcome), more)] : [text, outcome];
  const origin = [clock.format(), source, isProblem && kind, isStack && PLACE.exec(detail)?.[1]];
  const item = create('li', {}, create('small', {}, origin.filter(Boolean).join(' · ')), ...body);
  item.dataset['kind'] = kind;
  list.prepend(item);
  /** @type {(typeof entries)[number]} */
  const entry = { source, kind, text, detail };
  if (entries.push(entry) > MOST_ENTRIES) {
    entries.shift();
    list.lastElementChild?.remove();
  }
  if (isProblem) countProblems(problems + 1);
  return {
    /** @param {string} words How the call ended, or that it has not. */
    setOutcome(words) {
      entry.outcome = words;
      outcome.textContent = ` → ${words}`;
      outcome.classList.toggle('bad', !/^(accepted|answered)/.test(words));
    },
  };
}

/** @param {number} count */
function countProblems(count) {
  problems = count;
  for (const counter of counters) counter.textContent = count > 0 ? String(count) : '';
}

find('#clear-log', HTMLButtonElement).onclick = () => {
  entries.length = 0;
  list.replaceChildren();
  countProblems(0);
};

find('#log-network', HTMLInputElement).onchange = () => list.classList.toggle('with-network');
