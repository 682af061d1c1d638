// The part of MSGraphClientV3 that components commonly use: `api(path)` and its request builder.

import { getToken, onLoopback } from './http-clients.js';
import { namingGaps } from './page-link.js';

export const RESPONSE_TYPES = { ARRAYBUFFER: 'arraybuffer', BLOB: 'blob', JSON: 'json', RAW: 'raw', TEXT: 'text' };
const QUERY_OPTIONS = ['select', 'expand', 'filter', 'search', 'orderby', 'top', 'skip', 'count'];

export const graphClient = namingGaps('MSGraphClientV3', { api });

/** @param {string} path */
function api(path) {
  let version = 'v1.0';
  let responseType = '';
  const query = new URLSearchParams();
  const headers = new Headers();

  /**
   * @param {string} method
   * @param {unknown} [content]
   */
  async function send(method, content) {
    const url = new URL(
      URL.canParse(path) ? onLoopback(path) : `/${version}/${path.replace(/^\//, '')}`,
      location.origin,
    );
    query.forEach((value, name) => url.searchParams.set(name, value));
    headers.set('Authorization', `Bearer ${await getToken(location.origin)}`);
    if (content !== undefined) headers.set('Content-Type', 'application/json');
    const response = await fetch(url, {
      method,
      headers,
      body: content === undefined ? null : JSON.stringify(content),
    });
    return read(response, responseType);
  }

  /** @type {Record<string, (...args: never[]) => unknown>} */
  const setters = {
    ...Object.fromEntries(
      QUERY_OPTIONS.map((option) => [option, (value = true) => query.set(`$${option}`, String(value))]),
    ),
    version: (/** @type {string} */ name) => (version = name),
    responseType: (/** @type {string} */ name) => (responseType = name),
    header: (/** @type {string} */ name, /** @type {string} */ value) => headers.set(name, value),
    headers: (/** @type {HeadersInit} */ all) => new Headers(all).forEach((value, name) => headers.set(name, value)),
    query: (/** @type {string} */ all) => new URLSearchParams(all).forEach((value, name) => query.set(name, value)),
  };
  /** @type {Record<string, unknown>} */
  const request = namingGaps('GraphRequest', { get: () => send('GET'), delete: () => send('DELETE') });
  for (const method of ['post', 'put', 'patch']) {
    request[method] = (/** @type {unknown} */ content) => send(method.toUpperCase(), content);
  }
  for (const [name, set] of Object.entries(setters)) {
    request[name] = (/** @type {never[]} */ ...args) => {
      set(...args);
      return request;
    };
  }
  return request;
}

/**
 * @param {Response} response
 * @param {string} responseType
 */
async function read(response, responseType) {
  if (responseType === RESPONSE_TYPES.RAW) return response;
  const contentType = response.headers.get('Content-Type') ?? '';
  const isJson = contentType.includes('json');
  if (!response.ok) {
    const { code, message } = (isJson && (await response.json()).error) || { message: response.statusText };
    throw Object.assign(new Error(message), { code, statusCode: response.status });
  }
  if (response.status === 204) return undefined;
  if (responseType === RESPONSE_TYPES.ARRAYBUFFER) return response.arrayBuffer();
  if (responseType === RESPONSE_TYPES.BLOB || contentType.startsWith('image/')) return response.blob();
  return isJson && responseType !== RESPONSE_TYPES.TEXT ? response.json() : response.text();
}
