// The pane in which the user does the model's job: picking a tool and its arguments.

import { messageOf } from '../protocol.js';
import { create, find, onRadio, pretty } from './dom.js';
import { plainArguments, problemsWith } from './schema.js';
import { allTools, catalog, toolsBeside } from './server.js';

/** @import { Example } from './server.js' */

export class Composer {
  #tool = find('#tool', HTMLSelectElement);
  #editor = find('#arguments', HTMLTextAreaElement);
  #fire = find('#fire', HTMLButtonElement);
  #fireAnyway = find('#fire-anyway', HTMLButtonElement);

  /** @type {Example[]} */
  #examples = [];

  /** The example in the editor, until it is edited. @type {Example | undefined} */
  #example;

  /** What the editor last held that was JSON. @type {unknown} */
  arguments = {};

  /** @param {() => void} onFire */
  constructor(onFire) {
    this.#fire.onclick = this.#fireAnyway.onclick = onFire;
    this.#tool.onchange = () => this.#showTool();
    this.#editor.oninput = () => this.#pick(undefined);
    onRadio('example', (index) => this.#pick(this.#examples[Number(index)]));
    this.refresh();
  }

  /** The turn to fire, if there is a tool at all. */
  turn() {
    return this.#tool.value
      ? { tool: this.#tool.value, arguments: this.arguments, prompt: this.#example?.prompt }
      : undefined;
  }

  /** Follows the packages, keeping what the user has typed. */
  refresh() {
    const chosen = this.#tool.value;
    const names = allTools().map(({ name }) => name);
    this.#tool.replaceChildren(...names.map((name) => new Option(name, name, false, name === chosen)));
    // The page opens on the first package's first example.
    if (!chosen) this.#tool.value = examplesBeside(this.#tool.value)[0]?.tool ?? '';
    if (chosen && this.#tool.value === chosen) this.#check();
    else this.#showTool();
  }

  #currentTool() {
    return allTools().find(({ name }) => name === this.#tool.value);
  }

  #showTool() {
    this.#examples = examplesBeside(this.#tool.value);
    const choices = this.#examples.map(({ prompt }, index) =>
      create(
        'label',
        {},
        create('input', { type: 'radio', name: 'example', value: String(index) }),
        create('span', { dir: 'auto' }, prompt),
      ),
    );
    find('#examples', HTMLFieldSetElement).replaceChildren(create('legend', {}, 'Example turns'), ...choices);
    this.#pick(this.#examples.find(({ tool }) => tool === this.#tool.value));
  }

  /** @param {Example | undefined} example */
  #pick(example) {
    this.#example = example;
    if (example) {
      this.#tool.value = example.tool;
      this.#editor.value = pretty(example.arguments);
    }
    for (const [index, radio] of find('#examples', HTMLFieldSetElement).querySelectorAll('input').entries()) {
      radio.checked = this.#examples[index] === example;
    }
    this.#check();
  }

  #check() {
    const tool = this.#currentTool();
    let problems;
    let isJson = false;
    try {
      this.arguments = JSON.parse(this.#editor.value.trim() || '{}');
      isJson = true;
      problems = tool
        ? problemsWith(this.arguments, tool.propertiesSchema ?? {})
        : ['No package has a Copilot component.'];
    } catch (error) {
      problems = [`This is not JSON: ${messageOf(error)}`];
    }
    find('#tool-description', HTMLElement).textContent = tool?.description?.default ?? '';
    find('#argument-problems', HTMLElement).replaceChildren(...problems.map((problem) => create('p', {}, problem)));
    this.#editor.ariaInvalid = String(problems.length > 0);
    this.#fire.disabled = problems.length > 0;
    this.#fireAnyway.hidden = !(tool && isJson && problems.length > 0);
  }
}

/**
 * The examples for a tool's whole package, since one conversation may pass through several tools.
 * @param {string} name
 * @returns {Example[]}
 */
function examplesBeside(name) {
  const tools = toolsBeside(name);
  const given = catalog.examples.filter((example) => tools.some(({ name }) => name === example.tool));
  const madeUp = tools
    .filter(({ name }) => !given.some((example) => example.tool === name))
    .map(({ name, propertiesSchema }) => ({
      prompt: `Show ${name}`,
      tool: name,
      arguments: plainArguments(propertiesSchema ?? {}),
    }));
  return [...given, ...madeUp];
}
