// Stands between the browser and the workbench, and serves scripts as a CDN does: gzipped and cacheable.

import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { gzipSync } from 'node:zlib';

/** A package's own assets, and the React that the host supplies to it. */
export const DOWNLOADS = /\/(ClientSideAssets|workbench\/libraries)\//;

/** The host stand-in's own scripts. */
const HOST = /^\/workbench\/web\/(host\/.*|protocol)\.js$/;

export async function startCdn(upstream) {
  const gzipped = new Map();

  async function serveDownload(path, response) {
    if (!gzipped.has(path)) {
      const original = await fetch(upstream + path);
      if (!original.ok) return response.writeHead(original.status).end(await original.text());
      gzipped.set(path, gzipSync(await original.arrayBuffer()));
    }
    const headers = { 'Content-Type': 'text/javascript', 'Content-Encoding': 'gzip', 'Cache-Control': 'max-age=3600' };
    return response.writeHead(200, headers).end(gzipped.get(path));
  }

  const server = createServer((incoming, response) => {
    const { url, method, headers } = incoming;
    if (DOWNLOADS.test(url) || HOST.test(url)) return void serveDownload(url, response);
    const outgoing = request(upstream + url, { method, headers }, (answer) => {
      answer.pipe(response.writeHead(answer.statusCode, answer.headers));
    });
    incoming.pipe(outgoing.on('error', () => response.destroy()));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    /** Those that a frame has asked for so far. */
    hostScripts: () => [...gzipped.keys()].filter((path) => HOST.test(path)),
    stop: () => server.close(),
  };
}
