// The host's side of the bridge. It refuses calls that break the documented contract.

import { MOST_CONTEXT_BYTES, bytesOf, isContextTooLong, setModelContext } from './model-context.js';
import { onSettings, settings } from './settings.js';

/** @import { Card } from './card.js' */
/** @import { ModelContext } from './model-context.js' */

/** @type {(() => void)[]} */
const held = [];

onSettings(() => {
  if (settings.bridge !== 'hold') for (const release of held.splice(0)) release();
});

/**
 * @param {Card} card
 * @param {string} name
 * @param {unknown[]} args
 * @returns {Promise<unknown>}
 */
export async function answer(card, name, [first, second]) {
  /** @param {string} expected */
  const broken = (expected) => {
    card.frame.log('error', `${name} takes ${expected}.`);
    return new Error(`It takes ${expected}.`);
  };
  switch (name) {
    case 'requestDisplayModeAsync':
      if (first !== 'fullscreen' && first !== 'inline') throw broken('a display mode');
      if (first === 'fullscreen' && !settings.quirks.includes('fullscreenDenied') && card.offersFullscreen()) {
        void card.setMode(first);
      }
      return { mode: card.mode };
    case 'requestSizeChangeAsync':
      if (!isPixels(first) || !isPixels(second)) throw broken('a width and a height in pixels');
      return card.resize(second);
    case 'updateModelContextAsync':
      if (!isModelContext(first)) throw broken('{ content?: text blocks, structuredContent?: object }');
      return updateModelContext(card, first);
    case 'sendFollowUpMessageAsync':
      if (!isBlocks(first) || first.length === 0) throw broken('an array of text blocks');
      return sendFollowUp(card, first.map(({ text }) => text).join('\n\n'));
    case 'openLinkAsync':
      if (typeof first !== 'string' || !URL.canParse(first)) throw broken('an absolute URL as a string');
      return { isError: !(await accepts()) };
    default:
      return card.frame.log('warning', 'Copilot opens links only through openLinkAsync.');
  }
}

/** Behaves as the Bridge setting says. */
async function accepts() {
  if (settings.bridge === 'hold') await new Promise((release) => held.push(() => release(undefined)));
  if (settings.bridge === 'throw') throw new Error('The bridge is set to throw.');
  return settings.bridge !== 'reject';
}

/**
 * @param {Card} card
 * @param {ModelContext} context
 */
function updateModelContext(card, context) {
  // This call has no `isError` with which to reject.
  if (['reject', 'throw'].includes(settings.bridge)) throw new Error('The bridge is set to fail.');
  if (bytesOf(context) > MOST_CONTEXT_BYTES) {
    card.frame.log(
      'error',
      `The model context is ${bytesOf(context)} bytes. Over ${MOST_CONTEXT_BYTES}, it blocks the user’s next message.`,
    );
  }
  setModelContext(card.frame.name, context);
}

/**
 * @param {Card} card
 * @param {string} text
 */
async function sendFollowUp(card, text) {
  const isUsersAct = card.frame.takeUsersAct();
  if (!isUsersAct) card.frame.log('warning', 'A follow-up was sent with no action by the user.');
  if (!(await accepts())) return { isError: true };
  if (card.isClosed) {
    card.frame.log('warning', 'A held message was dropped, because its chat has ended.');
    return { isError: true };
  }
  if (isContextTooLong()) {
    card.frame.log('warning', 'The message was blocked, because the model context is too long.');
    return { isError: true };
  }
  card.followUp(text, isUsersAct);
  return {};
}

/**
 * @param {unknown} value
 * @returns {value is number}
 */
function isPixels(value) {
  return typeof value === 'number' && value >= 0;
}

/**
 * @param {unknown} value
 * @returns {value is { text: string }[]}
 */
function isBlocks(value) {
  return Array.isArray(value) && value.every((block) => block?.type === 'text' && typeof block.text === 'string');
}

/**
 * @param {unknown} value
 * @returns {value is ModelContext}
 */
function isModelContext(value) {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return false;
  const { content = [], structuredContent = {}, ...others } = /** @type {Record<string, unknown>} */ (value);
  return isBlocks(content) && typeof structuredContent === 'object' && Object.keys(others).length === 0;
}
