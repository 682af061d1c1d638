// The chat box, through which a model takes Copilot's place.

import { messageOf } from '../protocol.js';
import { create, find } from './dom.js';
import { log } from './log.js';
import { MOST_CONTEXT_BYTES, contexts, isContextTooLong, texts } from './model-context.js';
import { problemsWith } from './schema.js';
import { agentOfTool, allTools, askModel, catalog } from './server.js';
import { signedInUser } from './settings.js';

/** @import { Conversation, FollowUp } from './conversation.js' */
/** @import { Reply } from './server.js' */

export class Chat {
  #form = find('#chat', HTMLFormElement);
  #agent = find('#agent', HTMLSelectElement);
  #box = find('#say', HTMLTextAreaElement);
  #stop = find('#stop', HTMLButtonElement);
  #again = find('#ask-again', HTMLButtonElement);
  #conversation;

  /** The question that the model is working on. @type {AbortController | undefined} */
  #asking;

  /** @param {Conversation} conversation */
  constructor(conversation) {
    this.#conversation = conversation;
    this.#form.onsubmit = (event) => {
      event.preventDefault();
      if (this.#send(this.#box.value.trim())) this.#box.value = '';
    };
    this.#box.onkeydown = (event) => {
      if (event.key !== 'Enter' || event.shiftKey || event.isComposing) return;
      event.preventDefault();
      this.#form.requestSubmit();
    };
    this.#agent.onchange = () => this.#showAgent();
    this.#stop.onclick = () => {
      this.cancel();
      this.#show({ status: 'Stopped.', offer: 'Try again' });
    };
    this.refresh();
  }

  get isOn() {
    return Boolean(catalog.model) && catalog.agents.length > 0;
  }

  /** Follows the packages and the model. */
  refresh() {
    const chosen = this.#agent.value;
    const options = catalog.agents.map((agent) => new Option(agent.name, String(agent.package)));
    for (const option of options) option.selected = option.value === chosen;
    this.#agent.replaceChildren(...options);
    this.#agent.hidden = options.length < 2;
    document.body.classList.toggle('with-model', this.isOn);
    for (const name of document.querySelectorAll('.model-name')) name.textContent = catalog.model;
    this.#showAgent();
  }

  focus() {
    this.#box.focus();
  }

  /** @param {FollowUp} followUp */
  followUp({ tool, isUsersAct }) {
    const owner = agentOfTool(tool)?.package;
    if (!this.isOn || owner === undefined) return;
    this.#agent.value = String(owner);
    this.#showAgent();
    if (isUsersAct) return void this.#ask(owner);
    // A card that sends whenever it renders would keep the model busy, and its bill growing, for ever.
    this.cancel();
    this.#again.onclick = () => this.#ask(owner);
    this.#show({ status: 'A card sent a message with no action by you, so it was not passed on.', offer: 'Pass it on' });
  }

  /** Drops the answer that is awaited, if any. */
  cancel() {
    this.#asking?.abort();
    this.#asking = undefined;
    this.#show({});
  }

  #showAgent() {
    const agent = catalog.agents.find((agent) => String(agent.package) === this.#agent.value);
    this.#box.placeholder = `Message ${agent?.name ?? ''}`;
    find('#welcome h2', HTMLElement).textContent = agent?.name ?? '';
    const starters = (agent?.starters ?? []).map((text) => {
      const onclick = () => {
        this.#send(text);
        this.focus();
      };
      return create('button', { type: 'button', dir: 'auto', onclick }, text);
    });
    find('#starters', HTMLElement).replaceChildren(...starters);
  }

  /**
   * @param {string} text
   * @returns {boolean} Whether it entered the conversation.
   */
  #send(text) {
    if (!text) return false;
    if (isContextTooLong()) {
      const limit = MOST_CONTEXT_BYTES.toLocaleString('en');
      this.cancel();
      this.#show({ problem: `A card’s context is over ${limit} bytes, so Copilot would block this message. See Inspect, Context.` });
      return false;
    }
    const owner = Number(this.#agent.value);
    this.#conversation.say(owner, text);
    void this.#ask(owner);
    return true;
  }

  /**
   * Gets the model's answer and then, if that made cards, its words about them.
   * @param {number} owner
   */
  async #ask(owner) {
    this.cancel();
    const { signal } = (this.#asking = new AbortController());
    this.#again.onclick = () => this.#ask(owner);
    this.#show({ status: `Waiting for ${catalog.model}…`, isWaiting: true });
    const cards = this.#conversation.cards.filter(({ tool }) => agentOfTool(tool)?.package === owner);
    const told = cards.map(({ frame }) => texts(contexts.get(frame.name) ?? {}).join('\n')).filter(Boolean);
    const next = async () => {
      const turns = this.#conversation.turnsWith(owner);
      const dialogue = { today: today(), user: signedInUser().name, turns, contexts: told };
      const entry = log('Model', 'model', `Asked ${catalog.model}`, dialogue);
      const reply = await askModel(owner, dialogue, signal).catch((error) => {
        entry.setOutcome(signal.aborted ? 'stopped' : 'failed');
        throw error;
      });
      entry.setOutcome('answered');
      log('Model', 'model', reply.calls.map(({ tool }) => `Called ${tool}`).join(', ') || 'Answered in words', reply);
      return reply;
    };
    try {
      const reply = await next();
      this.#take(owner, reply);
      if (reply.calls.length > 0) this.#take(owner, await next());
      this.#show({ status: `${catalog.model} has answered.`, isQuiet: true });
    } catch (error) {
      if (signal.aborted) return;
      log('Model', 'warning', messageOf(error));
      this.#show({ problem: messageOf(error), offer: 'Try again' });
    }
  }

  /**
   * @param {number} owner
   * @param {Reply} reply
   */
  #take(owner, reply) {
    if (!reply.text && reply.calls.length === 0 && reply.problems.length > 0) throw new Error(reply.problems.join(' '));
    // Copilot passes on careless arguments too, so the card is still made.
    const misfits = reply.calls.flatMap(({ tool, arguments: given }) => {
      const problems = problemsWith(given, allTools().find(({ name }) => name === tool)?.propertiesSchema);
      return problems.length > 0 ? [`The model’s arguments do not fit the schema of ${tool}: ${problems.join(' ')}`] : [];
    });
    const remarks = [...reply.problems, ...misfits];
    for (const remark of remarks) log('Model', 'warning', remark);
    this.#conversation.answer(owner, reply, remarks);
  }

  /** @param {{ status?: string, isQuiet?: boolean, problem?: string, offer?: string, isWaiting?: boolean }} state */
  #show({ status = '', isQuiet = false, problem = '', offer = '', isWaiting = false }) {
    const hadFocus = [this.#stop, this.#again].some((button) => button === document.activeElement);
    find('#chat-status', HTMLElement).textContent = status;
    find('#chat-status', HTMLElement).classList.toggle('unseen', isQuiet);
    find('#chat-problem', HTMLElement).textContent = problem;
    this.#stop.hidden = !isWaiting;
    this.#again.hidden = !offer;
    this.#again.textContent = offer;
    if (hadFocus) this.focus();
  }
}

/** In the browser's time zone, which is the one that cards use. */
function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}
