// The framework's HTTP clients. None throws on an HTTP error, and none retries a 429.

import { page } from './page-link.js';

const PUBLIC_GRAPH = 'https://graph.microsoft.com';
const READS = ['GET', 'HEAD', 'OPTIONS'];
/** The framework drops a digest this long before it expires. */
const DIGEST_MARGIN_MILLISECONDS = 15_000;

/** @type {Record<string, Record<string, string>>} */
const DEFAULTS_BY_ODATA_VERSION = {
  '3.0': { Accept: 'application/json', 'Content-Type': 'application/json;odata=verbose;charset=utf-8' },
  '4.0': { Accept: 'application/json;odata.metadata=minimal', 'Content-Type': 'application/json;charset=utf-8' },
};

/** Not a `Response`, and neither is the framework's. */
class HttpClientResponse {
  /** @param {Response} response */
  constructor(response) {
    this.ok = response.ok;
    this.status = response.status;
    this.statusText = response.statusText;
    this.url = response.url;
    this.headers = response.headers;
    this.json = () => response.json();
    this.text = () => response.text();
    this.blob = () => response.blob();
    this.arrayBuffer = () => response.arrayBuffer();
    /** @type {() => HttpClientResponse} */
    this.clone = () => new HttpClientResponse(response.clone());
  }
}

export class HttpClient {
  static configurations = { v1: {} };

  /**
   * @param {string} url
   * @param {unknown} configuration
   * @param {RequestInit} [options]
   */
  async fetch(url, configuration, options = {}) {
    const { name, configurations } = /** @type {typeof HttpClient} */ (this.constructor);
    if (configuration !== configurations.v1) throw new Error(`Pass ${name}.configurations.v1 as the second argument.`);
    return new HttpClientResponse(await this.send(url, { ...options, headers: new Headers(options.headers) }));
  }

  /** @type {HttpClient['fetch']} */
  get(url, configuration, options) {
    return this.fetch(url, configuration, { ...options, method: 'GET' });
  }

  /** @type {HttpClient['fetch']} */
  post(url, configuration, options) {
    return this.fetch(url, configuration, { ...options, method: 'POST' });
  }

  /**
   * @param {string} url
   * @param {RequestInit & { headers: Headers }} options
   */
  send(url, options) {
    return fetch(url, options);
  }
}

export class SPHttpClient extends HttpClient {
  /** @override */
  static configurations = { v1: {} };

  /** @type {Map<string, { value: string, expires: number }>} */
  #digests = new Map();

  /**
   * @override
   * @type {HttpClient['send']}
   */
  async send(url, options) {
    const { headers, method = 'GET' } = options;
    const site = url.split(/\/_api\//i)[0] ?? '';
    headers.set('Authorization', `Bearer ${page.user.login}`);
    if (!headers.has('OData-Version')) headers.set('OData-Version', '4.0');
    setByVersion(headers, 'Accept');
    if (method.toUpperCase() !== 'GET') setByVersion(headers, 'Content-Type');
    const needsDigest = !READS.includes(method.toUpperCase()) && !headers.has('X-RequestDigest');
    if (needsDigest) headers.set('X-RequestDigest', await this.#digest(site));
    const response = await fetch(url, options);
    if (needsDigest && response.status === 403) this.#digests.delete(site);
    return response.status === 401 ? fetch(url, options) : response;
  }

  /**
   * Like the framework, this reads any reply but a 401 as JSON. So a page of HTML rejects with a SyntaxError, and an
   * error in JSON gives the digest "undefined".
   * @param {string} site
   */
  async #digest(site) {
    const kept = this.#digests.get(site);
    if (kept && kept.expires > Date.now()) return kept.value;
    const headers = { Authorization: `Bearer ${page.user.login}`, ...DEFAULTS_BY_ODATA_VERSION['3.0'] };
    const asked = Date.now();
    const response = await fetch(`${site}/_api/contextinfo`, { method: 'POST', headers, cache: 'no-cache' });
    if (response.status === 401) {
      throw Object.assign(new Error(`The request digest for ${site} could not be fetched (401).`), { httpStatus: 401 });
    }
    const info = await response.json();
    const expires = asked + info.FormDigestTimeoutSeconds * 1000 - DIGEST_MARGIN_MILLISECONDS;
    if (expires > Date.now()) this.#digests.set(site, { value: info.FormDigestValue, expires });
    return String(info.FormDigestValue);
  }
}

/**
 * @param {Headers} headers
 * @param {string} name
 */
function setByVersion(headers, name) {
  const value = headers.get(name) ?? DEFAULTS_BY_ODATA_VERSION[headers.get('OData-Version') ?? '']?.[name];
  if (value === undefined) throw new Error(`Set ${name}, or set OData-Version to 3.0 or 4.0.`);
  headers.set(name, value);
}

export class AadHttpClient extends HttpClient {
  /** @override */
  static configurations = { v1: {} };

  #resource;

  /** @param {string} resource */
  constructor(resource) {
    super();
    this.#resource = resource;
  }

  /**
   * @override
   * @type {HttpClient['send']}
   */
  async send(url, options) {
    options.headers.set('Authorization', `Bearer ${await getToken(this.#resource)}`);
    return fetch(onLoopback(url), options);
  }
}

/** @param {string} url */
export const onLoopback = (url) =>
  url.startsWith(`${PUBLIC_GRAPH}/`) ? url.replace(PUBLIC_GRAPH, location.origin) : url;

/**
 * @param {string} resource
 * @returns {Promise<string>}
 */
export async function getToken(resource) {
  if (![location.origin, PUBLIC_GRAPH].includes(resource.replace(/\/$/, ''))) {
    page.log('warning', `The workbench lacks the service ${resource}; it has tokens only for Graph.`);
    throw new Error(`AADSTS500011: The resource ${resource} was not found in the tenant.`);
  }
  const response = await fetch('/_tenant/token', { headers: { Authorization: `Bearer ${page.user.login}` } });
  if (!response.ok) throw new Error(await response.text());
  const { token, hangs } = await response.json();
  return hangs ? new Promise(() => {}) : token;
}
