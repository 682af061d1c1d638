// Example turns: which are offered, and how one follows what a card has sent.

import { plainArguments } from './schema.js';
import { catalog, toolsBeside } from './server.js';

/** @import { FollowUp } from './conversation.js' */
/** @import { Example } from './server.js' */

/**
 * The examples for a tool's whole package, since one conversation may pass through several tools.
 * @param {string} name
 * @returns {Example[]}
 */
export function examplesBeside(name) {
  const tools = toolsBeside(name);
  const given = catalog.examples.filter((example) => tools.some(({ name }) => name === example.tool));
  const madeUp = tools
    .filter(({ name }) => !given.some((example) => example.tool === name))
    .map(({ name, propertiesSchema }) => ({
      prompt: `Show ${name}`,
      tool: name,
      arguments: plainArguments(propertiesSchema),
      quotes: {},
    }));
  return [...given, ...madeUp];
}

/**
 * With what it quotes from the latest message of its package's cards, as a model would.
 * @param {Example} example
 * @param {FollowUp[]} followUps
 */
export function argumentsOf(example, followUps) {
  const tools = toolsBeside(example.tool);
  const message = followUps.findLast(({ tool }) => tools.some(({ name }) => name === tool))?.text ?? '';
  const quotes = message.match(/(^>.*\n?)+/gm)?.map((quote) => quote.replaceAll(/^> ?/gm, '').trim()) ?? [];
  const quoted = Object.entries(example.quotes)
    .map(([name, place]) => [name, quotes[place - 1]])
    .filter(([, quote]) => quote);
  return quoted.length > 0 ? { ...example.arguments, ...Object.fromEntries(quoted) } : example.arguments;
}
