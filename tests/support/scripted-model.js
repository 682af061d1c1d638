// A stand-in for an OpenAI-compatible server, on loopback, which answers as a test tells it to.

import { once } from 'node:events';
import http from 'node:http';
import { json } from 'node:stream/consumers';

export const MODEL_KEY = 'sk-made-up/for-tests';

export const says = (content) => ({ body: { choices: [{ message: { content } }] } });

export function calls(name, args) {
  const call = { function: { name, arguments: typeof args === 'string' ? args : JSON.stringify(args) } };
  return { body: { choices: [{ message: { content: null, tool_calls: [call] } }] } };
}

/** A reply that never comes. */
export const SILENCE = {};

export class ScriptedModel {
  /** Each is `{ url, headers, body, closed }`, where `closed` resolves when its connection does. */
  requests = [];

  /** Gives `{ body, status, headers }` for a request's body. */
  script = () => says('Hello.');

  #server = http.createServer(async (request, response) => {
    const asked = await json(request);
    this.requests.push({ url: request.url, headers: request.headers, body: asked, closed: once(response, 'close') });
    const { body, status = 200, headers } = this.script(asked);
    if (body) response.writeHead(status, headers).end(typeof body === 'string' ? body : JSON.stringify(body));
  });

  async start() {
    await once(this.#server.listen(0, '127.0.0.1'), 'listening');
    this.url = `http://127.0.0.1:${this.#server.address().port}/v1`;
  }

  /** The workbench's options for this model. */
  get args() {
    return ['--model-url', this.url, '--model', 'scripted'];
  }

  /** Answers the user's turns with these in order, and a tool's result with `closing`. */
  play(replies, closing = says('')) {
    this.script = ({ messages }) => (messages.at(-1).role === 'tool' ? closing : replies.shift());
  }

  /** The latest request that ended with a turn of the user's. */
  get lastQuestion() {
    return this.requests.findLast(({ body }) => body.messages.at(-1).role === 'user');
  }

  stop() {
    this.#server.close();
    this.#server.closeAllConnections();
  }
}
