// The pane in which the user does the model's job: picking a tool and its arguments.

import { messageOf } from '../protocol.js';
import { create, find, onRadio, pretty } from './dom.js';
import { argumentsOf, examplesBeside } from './examples.js';
import { problemsWith } from './schema.js';
import { allTools } from './server.js';

/** @import { FollowUp } from './conversation.js' */
/** @import { Example } from './server.js' */

const TYPED = 'typed';

export class Composer {
  #tool = find('#tool', HTMLSelectElement);
  #editor = find('#arguments', HTMLTextAreaElement);
  #choices = find('#examples', HTMLFieldSetElement);
  #fire = find('#fire', HTMLButtonElement);
  #fireAnyway = find('#fire-anyway', HTMLButtonElement);

  /** @type {Example[]} */
  #examples = [];

  /** The example in the editor, until it is edited. @type {Example | undefined} */
  #example;

  /** What the user last typed for each tool. @type {Map<string, string>} */
  #typed = new Map();

  /** @type {FollowUp[]} */
  #followUps = [];

  /** What the editor last held that was JSON. @type {unknown} */
  arguments = {};

  /** @param {() => void} onFire */
  constructor(onFire) {
    this.#fire.onclick = this.#fireAnyway.onclick = ({ detail: clicks }) => {
      if (clicks < 2) onFire();
    };
    this.#tool.onchange = () => this.#showTool();
    this.#editor.oninput = () => {
      this.#typed.set(this.#tool.value, this.#editor.value);
      this.#example = undefined;
      this.#check();
    };
    onRadio('example', (value) => this.#pick(value === TYPED ? undefined : this.#examples[Number(value)]));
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

  /** @param {FollowUp[]} followUps Those in the conversation, which examples may quote. */
  quoteFrom(followUps) {
    this.#followUps = followUps;
    if (this.#example) this.#pick(this.#example);
  }

  #showTool() {
    const tool = this.#tool.value;
    this.#examples = examplesBeside(tool);
    this.#choices.replaceChildren(
      create('legend', {}, 'Example turns'),
      ...this.#examples.map(({ prompt }, index) => choice(String(index), prompt)),
      choice(TYPED, 'What you typed'),
    );
    this.#pick(this.#typed.has(tool) ? undefined : this.#examples.find((example) => example.tool === tool));
  }

  /** @param {Example | undefined} example Left out, what the user typed for this tool. */
  #pick(example) {
    this.#example = example;
    if (example) this.#tool.value = example.tool;
    this.#editor.value = example
      ? pretty(argumentsOf(example, this.#followUps))
      : (this.#typed.get(this.#tool.value) ?? '');
    this.#check();
  }

  #check() {
    const picked = this.#example ? String(this.#examples.indexOf(this.#example)) : TYPED;
    for (const radio of this.#choices.querySelectorAll('input')) radio.checked = radio.value === picked;
    find(`#examples label:has([value=${TYPED}])`, HTMLElement).hidden = !this.#typed.has(this.#tool.value);

    const tool = allTools().find(({ name }) => name === this.#tool.value);
    const notJson = this.#readEditor();
    const misfits = tool ? problemsWith(this.arguments, tool.propertiesSchema) : ['No package has a Copilot component.'];
    const problems = notJson ? [notJson] : misfits;
    find('#tool-description', HTMLElement).textContent = tool?.description?.default ?? '';
    find('#argument-problems', HTMLElement).replaceChildren(...problems.map((problem) => create('p', {}, problem)));
    this.#editor.ariaInvalid = String(problems.length > 0);
    this.#fire.disabled = problems.length > 0;
    this.#fireAnyway.hidden = !(tool && !notJson && problems.length > 0);
  }

  /** @returns {string | undefined} Why it could not be read. */
  #readEditor() {
    try {
      this.arguments = JSON.parse(this.#editor.value.trim() || '{}');
      return undefined;
    } catch (error) {
      return `This is not JSON: ${messageOf(error)}`;
    }
  }
}

/**
 * @param {string} value
 * @param {string} label
 */
const choice = (value, label) =>
  create('label', {}, create('input', { type: 'radio', name: 'example', value }), create('span', { dir: 'auto' }, label));
