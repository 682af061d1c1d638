// The same message extension as a Node developer would write it: Microsoft's Agents SDK, Express
// and MiniSearch. Like `serve --dev`, it checks no tokens. Usage: node peer.js FILE LIST_URL

import { createReadStream } from 'node:fs';
import { ActivityHandler, CloudAdapter } from '@microsoft/agents-hosting';
import { parse } from 'csv-parse';
import express from 'express';
import MiniSearch from 'minisearch';
import { tolerant } from './tolerant.js';

/** @typedef {import('./data.js').Product & { id: number }} Product */

const [file, listUrl] = process.argv.slice(2);
const index = new MiniSearch({ fields: ['name', 'description'] });
/** @type {Product[]} */
const products = [];
for await (const [id, name, description, revenueType, serviceArea] of createReadStream(file).pipe(parse({ from: 2 }))) {
  const product = { id: Number(id), name, description, revenueType, serviceArea };
  products.push(product);
  index.add(product);
}

/** @param {Record<string, string | undefined>} filters */
function search({ productName, productDescription, revenueType, serviceArea }) {
  const queries = [];
  if (productName) queries.push({ queries: [productName] });
  if (productDescription) queries.push({ queries: [productDescription], fields: ['description'] });
  const found = queries.length ? index.search({ queries }, tolerant).map(({ id }) => products[id - 1]) : products;
  return found.filter((product) =>
    (!revenueType || product.revenueType === revenueType) && (!serviceArea || product.serviceArea === serviceArea));
}

/** @param {Product} product */
function attachment({ id, name, description, revenueType, serviceArea }) {
  const url = `${listUrl}/DispForm.aspx?ID=${id}`;
  /** @param {object[]} runs */
  const block = (...runs) => ({ type: 'RichTextBlock', inlines: runs.map((run) => ({ type: 'TextRun', ...run })) });
  const body = [
    block({ text: name, size: 'large', weight: 'bolder' }),
    block({ text: description }),
    block({ text: 'Revenue type: ', weight: 'bolder' }, { text: revenueType }),
    block({ text: 'Service area: ', weight: 'bolder' }, { text: serviceArea }),
  ];
  const actions = [{ type: 'Action.OpenUrl', title: 'Open item', url }];
  const text = `${serviceArea} · ${revenueType} · ${description}`.slice(0, 90);
  return {
    contentType: 'application/vnd.microsoft.card.adaptive',
    content: { type: 'AdaptiveCard', version: '1.5', metadata: { webUrl: url }, body, actions },
    preview: { contentType: 'application/vnd.microsoft.card.thumbnail', content: { title: name, text } },
  };
}

class Extension extends ActivityHandler {
  /** @param {import('@microsoft/agents-hosting').TurnContext} context */
  async onInvokeActivity({ activity }) {
    const { parameters, queryOptions: { skip, count } } =
      /** @type {{ parameters: { name: string, value: string }[], queryOptions: { skip: number, count: number } }} */ (activity.value);
    const found = search(Object.fromEntries(parameters.map(({ name, value }) => [name, value])));
    const composeExtension = found.length
      ? { type: 'result', attachmentLayout: 'list', attachments: found.slice(skip, skip + count).map(attachment) }
      : { type: 'message', text: 'No products match.' };
    return { status: 200, body: { composeExtension } };
  }
}

const adapter = new CloudAdapter();
const extension = new Extension();
const server = express()
  .disable('etag')
  .use(express.json())
  .post('/api/messages', (request, response) => {
    Object.assign(request, { user: { name: 'anonymous' } });
    return adapter.process(request, response, (context) => extension.run(context));
  })
  .listen(0, '127.0.0.1', () => {
    const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());
    console.log(`Listening on http://127.0.0.1:${port}`);
  });
// Node closes a connection after five idle seconds, which could be just as this server's turn begins.
server.keepAliveTimeout = 0;
