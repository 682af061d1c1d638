// Measures product-search beside its Node peer. Linux only: it uses taskset and /proc.
// Usage: node run.js BINARY PRODUCTS [SECONDS_A_TURN]

import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { Agent, request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { activities, csv, products } from './data.js';

const LIST_URL = 'https://contoso.example/sites/sales/Lists/Products';
const ROUNDS = 3;
const CONNECTIONS = [1, 8];
const COMPARED_QUERIES = 80;

const [binary, count, seconds = '2'] = process.argv.slice(2);
if (!binary || !(Number(count) > 0)) throw new Error('Usage: node run.js BINARY PRODUCTS [SECONDS_A_TURN]');
const folder = mkdtempSync(join(tmpdir(), 'product-search-'));
const file = join(folder, 'products.csv');
const bodies = prepare();
const agent = new Agent({ keepAlive: true });

// Each server has core 0 to itself during its turn, and the load comes from core 1.
execFileSync('taskset', ['-a', '-p', '-c', '1', String(process.pid)]);
const servers = [
  await start('product-search', [binary, 'serve', '--dev', '--listen', '127.0.0.1:0', '--csv', file, '--list-url', LIST_URL]),
  await start('Node peer', [process.execPath, fileURLToPath(new URL('peer.js', import.meta.url)), file, LIST_URL]),
];
await compareAnswers();
for (let round = 0; round < ROUNDS; round++) {
  for (const server of servers) {
    for (const tally of server.tallies) await load(server.url, tally);
  }
}
console.table(Object.fromEntries(servers.map((server) => [server.name, summary(server)])));
process.exit();

function prepare() {
  const list = products(Number(count));
  writeFileSync(file, csv(list));
  process.on('exit', () => rmSync(folder, { recursive: true }));
  return activities(list);
}

/**
 * @param {string} name
 * @param {string[]} command
 */
async function start(name, command) {
  const began = performance.now();
  // The peer's SDK refuses to run without credentials under NODE_ENV=production.
  const env = { PATH: process.env.PATH };
  const child = spawn('taskset', ['-c', '0', ...command], { env, stdio: ['ignore', 'pipe', 'inherit'] });
  process.on('exit', () => child.kill());
  child.on('exit', () => { throw new Error(`${name} stopped`); });
  const [line] = await once(createInterface(child.stdout), 'line');
  const url = `${line.replace('Listening on ', '')}/api/messages`;
  const tallies = CONNECTIONS.map((connections) => ({ connections, sent: 0, elapsed: 0, latencies: /** @type {number[]} */ ([]) }));
  return { name, pid: child.pid, url, startSeconds: (performance.now() - began) / 1000, tallies };
}

/**
 * @param {string} url
 * @param {string} body
 * @returns {Promise<Buffer[]>}
 */
async function post(url, body) {
  const sent = request(url, { method: 'POST', agent, headers: { 'content-type': 'application/json' } }).end(body);
  const [response] = await once(sent, 'response');
  if (response.statusCode !== 200) throw new Error(`${url} answered ${response.statusCode}`);
  return response.toArray();
}

/** Warms both servers up, and shows that neither is quick by answering less. */
async function compareAnswers() {
  for (const { name, url } of servers) {
    let cards = 0;
    let bytes = 0;
    for (const body of bodies.slice(0, COMPARED_QUERIES)) {
      const reply = Buffer.concat(await post(url, body));
      cards += JSON.parse(reply.toString()).composeExtension.attachments?.length ?? 0;
      bytes += reply.length;
    }
    console.log(`${name}: ${cards} cards in ${bytes} bytes for the first ${COMPARED_QUERIES} queries`);
  }
}

/** @typedef {Awaited<ReturnType<typeof start>>} Server */

/**
 * One turn, in which each connection sends its next query as soon as it has a reply.
 * @param {string} url
 * @param {Server['tallies'][number]} tally
 */
async function load(url, tally) {
  const began = performance.now();
  await Promise.all(Array.from({ length: tally.connections }, async () => {
    while (performance.now() - began < Number(seconds) * 1000) {
      const asked = performance.now();
      await post(url, bodies[tally.sent++ % bodies.length]);
      tally.latencies.push(performance.now() - asked);
    }
  }));
  tally.elapsed += performance.now() - began;
}

/** @param {Server} server */
function summary({ pid, startSeconds, tallies }) {
  const status = readFileSync(`/proc/${pid}/status`, 'utf8');
  /** @param {string} field */
  const mebibytes = (field) => Number(status.match(`${field}:\\s*(\\d+)`)?.[1]) / 1024;
  /** @type {Record<string, number>} */
  const figures = { 'start s': startSeconds, 'RSS MiB': mebibytes('VmRSS'), 'peak MiB': mebibytes('VmHWM') };
  for (const { connections, elapsed, latencies } of tallies) {
    latencies.sort((a, b) => a - b);
    figures[`${connections}: req/s`] = (latencies.length / elapsed) * 1000;
    for (const percent of [50, 99]) {
      figures[`${connections}: p${percent} ms`] = latencies[Math.ceil((latencies.length * percent) / 100) - 1];
    }
  }
  return Object.fromEntries(Object.entries(figures).map(([name, figure]) => [name, Number(figure.toFixed(1))]));
}
