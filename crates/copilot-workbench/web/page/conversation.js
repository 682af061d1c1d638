// The column of turns: what the user said, and the words and cards that answered.

import { Card } from './card.js';
import { create, find } from './dom.js';
import { markdown } from './markdown.js';
import { agentOfTool, allTools, catalog, manifestOfTool } from './server.js';

/** @import { DisplayMode } from '../protocol.js' */

/** @typedef {{ tool: string, arguments: unknown }} Call */
/** @typedef {{ role: 'user', text: string } | { role: 'assistant', text: string, calls: Call[] }} Turn */

/**
 * @typedef {object} FollowUp
 * @property {string} text
 * @property {string} tool Whose card sent it.
 * @property {boolean} isUsersAct Whether it followed a click or a key.
 */

/**
 * @typedef {object} Listeners
 * @property {() => unknown} editedArguments
 * @property {(followUp: FollowUp) => void} onFollowUp
 * @property {() => void} onInterruption A turn was fired by hand, or the chat was cleared.
 */

export class Conversation {
  /** @type {Card[]} */
  cards = [];

  /** @type {FollowUp[]} */
  followUps = [];

  /** Each with the package whose agent it belongs to. @type {{ package: number | undefined, turn: Turn }[]} */
  #transcript = [];

  #turns = find('#turns', HTMLOListElement);
  #listeners;

  /** @param {Listeners} listeners */
  constructor(listeners) {
    this.#listeners = listeners;
  }

  /**
   * Answers in the model's place.
   * @param {Call & { prompt?: string | undefined, mode?: DisplayMode }} turn
   * @returns {Promise<number>} The card's number, once it has rendered.
   */
  async fire({ tool, arguments: properties, prompt, mode }) {
    if (!manifestOfTool(tool))
      throw new Error(
        `No package has the tool ${tool}. There are: ${allTools()
          .map(({ name }) => name)
          .join(', ')}.`,
      );
    this.#listeners.onInterruption();
    const owner = agentOfTool(tool)?.package;
    // A message that has had no answer is this turn's prompt.
    const last = this.#transcript.at(-1);
    if (last?.turn.role !== 'user' || last.package !== owner) {
      if (prompt) this.say(owner, prompt);
      else this.#record(owner, { role: 'user', text: `Show ${tool}.` });
    }
    const call = { tool, arguments: properties };
    this.#record(owner, { role: 'assistant', text: '', calls: [call] });
    void this.collapseAll();
    const asked = this.#turns.querySelector(':scope > .user-turn:last-child');
    const number = this.cards.length + 1;
    const card = this.#addCard(call);
    await card.start(mode);
    reveal(asked ?? card.element, 'start');
    return number;
  }

  /**
   * @param {number | undefined} owner
   * @param {string} text What the user typed.
   */
  say(owner, text) {
    this.#record(owner, { role: 'user', text });
    reveal(this.#add('user-turn', create('p', { className: 'text', dir: 'auto' }, text)), 'nearest');
  }

  /**
   * Shows what the model said and called, and what was wrong with that.
   * @param {number} owner
   * @param {{ text: string, calls: Call[] }} reply
   * @param {string[]} remarks
   */
  answer(owner, { text, calls }, remarks) {
    const asked = this.#turns.querySelector(':scope > .user-turn:last-child');
    // Words about a card must not take it out of fullscreen, or scroll it away.
    if (asked) void this.collapseAll();
    if (text || calls.length > 0) this.#record(owner, { role: 'assistant', text, calls });
    const words = text ? markdown(text) : undefined;
    if (words) this.#add('model-turn', words.element);
    for (const remark of remarks) this.#add('note remark', remark);
    const starts = calls.map((call) => this.#addCard(call).start());
    reveal(asked, 'start');
    void Promise.all([words?.drawn, ...starts]).then(() => reveal(asked, 'start'));
  }

  /** @param {number} owner */
  turnsWith(owner) {
    return this.#transcript.filter((entry) => entry.package === owner).map(({ turn }) => turn);
  }

  collapseAll() {
    return Promise.all(this.cards.map((card) => card.setMode('inline')));
  }

  clear() {
    this.#listeners.onInterruption();
    for (const card of this.cards.splice(0)) card.close();
    this.followUps = [];
    this.#transcript = [];
    this.#turns.replaceChildren();
  }

  /** @param {Call} call */
  #addCard({ tool, arguments: properties }) {
    const card = new Card(this.cards.length + 1, tool, properties, {
      collapseAll: () => this.collapseAll(),
      editedArguments: this.#listeners.editedArguments,
      addFollowUp: (text, isUsersAct) => this.#addFollowUp({ text, tool, isUsersAct }),
    });
    this.cards.push(card);
    this.#turns.append(card.element);
    return card;
  }

  /** @param {FollowUp} followUp */
  #addFollowUp(followUp) {
    this.followUps.push(followUp);
    this.#record(agentOfTool(followUp.tool)?.package, { role: 'user', text: followUp.text });
    const { element, drawn } = markdown(followUp.text);
    const next = catalog.model ? '' : ' Fire the turn with which a model would answer.';
    const hint = create('p', { className: 'hint' }, `Sent by the card as the user.${next}`);
    const turn = this.#add('user-turn follow-up', element, hint);
    reveal(turn, 'nearest');
    void drawn.then(() => turn.matches(':last-child') && reveal(turn, 'nearest'));
    this.#listeners.onFollowUp(followUp);
  }

  /**
   * @param {number | undefined} owner
   * @param {Turn} turn
   */
  #record(owner, turn) {
    this.#transcript.push({ package: owner, turn });
  }

  /**
   * @param {string} className
   * @param {(Node | string)[]} content
   */
  #add(className, ...content) {
    return this.#turns.appendChild(create('li', { className }, ...content));
  }
}

/**
 * Scrolls up or down only, so that a card that is wider than the column keeps its start in view.
 * @param {Element | null} turn
 * @param {ScrollLogicalPosition} block
 */
function reveal(turn, block) {
  const column = find('#conversation', HTMLElement);
  const { scrollLeft } = column;
  turn?.scrollIntoView({ block });
  column.scrollLeft = scrollLeft;
}
