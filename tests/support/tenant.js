// The local tenant: its control endpoints, and SharePoint and Graph as a given user.

import { setTimeout } from 'node:timers/promises';

const QUIET_MS = 1000;

export class Tenant {
  #server;

  constructor(server) {
    this.#server = server;
  }

  get url() {
    return this.#server.url;
  }

  get database() {
    return this.#server.database;
  }

  /** Replaces the faults, each a kind or `{ kind, method, url, skip, times, ... }`. None clears them. */
  faults(...faults) {
    return this.control(
      'PUT',
      'faults',
      faults.flat().map((fault) => (typeof fault === 'string' ? { kind: fault } : fault)),
    );
  }

  /** The accounts that can sign in: `{ role, name, login, email }`. */
  users() {
    return this.control('GET', 'accounts');
  }

  /** The rows of a read-only query. A list is a table of the same name. */
  sql(sql) {
    return this.control('POST', 'sql', { sql });
  }

  /** Adds rows with no rights or checks, and returns their ids. */
  plant(list, rows) {
    return this.control('POST', `lists/${list}/items`, rows);
  }

  /** What SharePoint and Graph have been asked, oldest first: `{ method, url, user, status, body, bytes }`. */
  requests() {
    return this.control('GET', 'requests');
  }

  /** What was delivered in Teams chats, oldest first: `{ from, fromName, to, toName, content, cards, texts, links }`. */
  chatMessages() {
    return this.control('GET', 'chat-messages');
  }

  clearRequests() {
    return this.control('DELETE', 'requests');
  }

  /** Waits until nothing more is asked, since a card goes on reading after it looks complete. */
  async quiet() {
    let before;
    let count = (await this.requests()).length;
    while (count !== before) {
      await setTimeout(QUIET_MS);
      [before, count] = [count, (await this.requests()).length];
    }
  }

  /** Any other endpoint under `/_tenant/`. */
  async control(method, path, body) {
    return read(await this.#send(method, `/_tenant/${path}`, body));
  }

  /** Calls as a role or login. `fetch` returns the response; the others return its JSON, or throw. */
  as(user) {
    const identity = { Authorization: `Bearer ${user}`, 'OData-Version': '4.0', Accept: 'application/json' };
    const call = async (method, path, body, headers) => {
      const [site, endpoint] = path.split('/_api/');
      const digest = async () =>
        (await read(await this.#send('POST', `${site}/_api/contextinfo`, undefined, identity))).FormDigestValue;
      const proof = endpoint && method !== 'GET' ? { 'X-RequestDigest': await digest() } : {};
      return this.#send(method, path, body, { ...identity, ...proof, ...headers });
    };
    return {
      fetch: call,
      get: async (path) => read(await call('GET', path)),
      post: async (path, body, headers) => read(await call('POST', path, body, headers)),
      delete: async (path) => read(await call('DELETE', path, undefined, { 'If-Match': '*' })),
    };
  }

  #send(method, path, body, headers) {
    // A kept connection would be dead after a restart.
    const common = { 'Content-Type': 'application/json', Connection: 'close' };
    return fetch(this.url + path, { method, headers: { ...common, ...headers }, body: JSON.stringify(body) });
  }
}

async function read(response) {
  const text = await response.text();
  if (!response.ok) throw new Error(`${response.status} from ${response.url}: ${text}`);
  return text ? JSON.parse(text) : undefined;
}
