// The column of turns: what the user said, and the cards that answered.

import { Card } from './card.js';
import { create, find } from './dom.js';
import { setModelContext } from './model-context.js';
import { allTools, manifestOfTool } from './server.js';

/** @import { DisplayMode } from '../protocol.js' */

export class Conversation {
  /** @type {Card[]} */
  cards = [];

  #turns = find('#turns', HTMLOListElement);
  #editedArguments;

  /** @param {() => unknown} editedArguments */
  constructor(editedArguments) {
    this.#editedArguments = editedArguments;
  }

  /**
   * @param {{ tool: string, arguments: unknown, prompt?: string | undefined, mode?: DisplayMode }} turn
   * @returns {Promise<number>} The card's number, once it has rendered.
   */
  async fire({ tool, arguments: properties, prompt, mode }) {
    if (!manifestOfTool(tool))
      throw new Error(
        `No package has the tool ${tool}. There are: ${allTools()
          .map(({ name }) => name)
          .join(', ')}.`,
      );
    const collapseAll = () => Promise.all(this.cards.map((card) => card.setMode('inline')));
    void collapseAll();
    const number = this.cards.length + 1;
    const card = new Card(number, tool, properties, {
      collapseAll,
      editedArguments: this.#editedArguments,
      addFollowUp: (text) => this.#addFollowUp(text),
    });
    this.cards.push(card);
    // A follow-up that has had no answer is this turn's prompt.
    const followUp = this.#turns.querySelector('.follow-up:last-child');
    const first = followUp ?? (prompt ? this.#turns.appendChild(userTurn(prompt)) : card.element);
    this.#turns.append(card.element);
    await card.start(mode);
    first.scrollIntoView({ block: 'start' });
    return number;
  }

  clear() {
    for (const card of this.cards.splice(0)) setModelContext(card.frame.name);
    this.#turns.replaceChildren();
  }

  /** @param {string} text */
  #addFollowUp(text) {
    const turn = this.#turns.appendChild(userTurn(text));
    turn.classList.add('follow-up');
    turn.append(
      create(
        'p',
        { className: 'hint' },
        'Sent by the card as the user. Fire the turn with which a model would answer.',
      ),
    );
    turn.scrollIntoView({ block: 'nearest' });
  }
}

/** @param {string} text */
const userTurn = (text) =>
  create('li', { className: 'user-turn' }, create('p', { className: 'text', dir: 'auto' }, text));
