// What each card has told the model, and the limit on it.

import { create, find, pretty } from './dom.js';

/** @typedef {{ content?: { text: string }[], structuredContent?: object }} ModelContext */

/** The stricter reading of the documented "10 KB". */
export const MOST_CONTEXT_BYTES = 10_000;

const view = find('#model-context', HTMLElement);

/** By card, the latest update last. @type {Map<string, ModelContext>} */
export const contexts = new Map();

/** @param {ModelContext} context */
export const texts = ({ content = [], structuredContent }) => [
  ...content.map(({ text }) => text),
  ...(structuredContent ? [JSON.stringify(structuredContent)] : []),
];

/** @param {ModelContext} context */
export const bytesOf = (context) => new Blob(texts(context)).size;

export const isContextTooLong = () => [...contexts.values()].some((context) => bytesOf(context) > MOST_CONTEXT_BYTES);

/**
 * @param {string} card
 * @param {ModelContext} [context] Left out when the card is gone.
 */
export function setModelContext(card, context) {
  contexts.delete(card);
  if (context) contexts.set(card, context);
  show();
}

function show() {
  const sections = [...contexts]
    .reverse()
    .flatMap(([card, context]) => [
      create('h3', {}, card),
      create(
        'p',
        { className: bytesOf(context) > MOST_CONTEXT_BYTES ? 'problems' : 'hint' },
        `${bytesOf(context).toLocaleString('en')} of ${MOST_CONTEXT_BYTES.toLocaleString('en')} bytes`,
      ),
      ...(context.content ?? []).map(({ text }) => create('pre', {}, text)),
      ...(context.structuredContent ? [create('pre', {}, pretty(context.structuredContent))] : []),
    ]);
  view.replaceChildren(
    ...(sections.length ? sections : [create('p', { className: 'hint' }, 'No card has told the model anything yet.')]),
  );
}

show();
