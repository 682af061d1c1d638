// Tells the log what goes wrong in a frame, and what the frame asks of the network.

import { detailOf, messageOf } from '../protocol.js';

/** @import { PageLink } from '../protocol.js' */
/** @typedef {PageLink['log']} Log */

const OWN_ENDPOINTS = /^\/(_tenant|workbench)\//;
/** What the log leaves out unless it fails: a package's assets, and `data:` and `blob:` addresses. */
const NOT_REQUESTS = /^(?!\/)|^\/sites\/appcatalog\/ClientSideAssets/;
const LONGEST_ADDRESS = 2000;

/** @param {string} url */
const pathOf = (url) => (URL.canParse(url, location.href) ? new URL(url, location.href).href : url).replace(location.origin, '').slice(0, LONGEST_ADDRESS);

/** @param {Log} log */
export function watchFailures(log) {
  addEventListener('error', ({ error, message, filename, lineno, colno }) =>
    log('error', messageOf(error ?? message), detailOf(error, filename && `${filename}:${lineno}:${colno}`)),
  );
  addEventListener('unhandledrejection', ({ reason }) => log('error', messageOf(reason), detailOf(reason)));
  addEventListener('securitypolicyviolation', ({ blockedURI, effectiveDirective }) =>
    log('warning', `The frame’s policy blocked ${blockedURI} (${effectiveDirective}).`),
  );
  // These errors do not bubble.
  const onElementError = (/** @type {Event} */ { target }) => {
    if (!(target instanceof Element)) return;
    const url = target.getAttribute('src') ?? target.getAttribute('href') ?? '';
    log('failure', `The ${target.localName} ${pathOf(url)} could not be loaded.`);
  };
  addEventListener('error', onElementError, { capture: true });
}

/** @param {Log} log */
export function watchConsole(log) {
  for (const level of /** @type {const} */ (['error', 'warn'])) {
    const write = console[level];
    console[level] = (...values) => {
      write(...values);
      // Where nothing was thrown, the stack is that of the call, less this function.
      const caller = new Error().stack?.split('\n').filter((line) => line !== 'Error' && !line.includes(import.meta.url));
      const stack = detailOf(values.find((value) => value instanceof Error)) ?? caller?.join('\n');
      log('console', `console.${level}: ${values.map(messageOf).join(' ')}`, stack);
    };
  }
}

/** @param {Log} log */
export function watchRequests(log) {
  /**
   * @param {string} method
   * @param {string} url
   * @param {{ status: number, redirected: boolean }} response
   */
  function answered(method, url, { status, redirected }) {
    const path = pathOf(url);
    if (status === 501) log('warning', `The workbench lacks the endpoint ${method} ${path}`);
    // The throttle page can answer 406 too.
    else if (status === 406 && !redirected) log('warning', `Accept does not match OData-Version in ${method} ${path}`);
    else if (status >= 400) log('failure', `${status} ${method} ${path}`);
    else if (!OWN_ENDPOINTS.test(path) && !NOT_REQUESTS.test(path)) log('network', `${status} ${method} ${path}`);
  }

  /**
   * @param {string} method
   * @param {string} url
   * @param {string | undefined} reason None if the component itself gave up.
   */
  function unanswered(method, url, reason) {
    if (reason) log('warning', `No reply to ${method} ${pathOf(url)}: ${reason}`);
    else log('network', `Aborted ${method} ${pathOf(url)}`);
  }

  const send = window.fetch;
  window.fetch = async (resource, options) => {
    const request = resource instanceof Request ? resource : { method: 'GET', url: String(resource) };
    const method = options?.method ?? request.method;
    try {
      const response = await send(resource, options);
      answered(method, response.url || request.url, response);
      return response;
    } catch (error) {
      const isAborted = error instanceof DOMException && error.name === 'AbortError';
      unanswered(method, request.url, isAborted ? undefined : messageOf(error));
      throw error;
    }
  };

  /** What each request was last opened for. @type {WeakMap<XMLHttpRequest, [string, string]>} */
  const opened = new WeakMap();
  const { open } = XMLHttpRequest.prototype;
  XMLHttpRequest.prototype.open = function (/** @type {unknown[]} */ ...args) {
    if (!opened.has(this)) {
      const target = () => opened.get(this) ?? /** @type {[string, string]} */ (['', '']);
      this.addEventListener('load', () => {
        const [method, url] = target();
        answered(method, this.responseURL, { status: this.status, redirected: pathOf(url) !== pathOf(this.responseURL) });
      });
      this.addEventListener('error', () => unanswered(...target(), 'The request failed.'));
      this.addEventListener('timeout', () => unanswered(...target(), 'It timed out.'));
      this.addEventListener('abort', () => unanswered(...target(), undefined));
    }
    opened.set(this, [String(args[0]).toUpperCase(), String(args[1])]);
    Reflect.apply(open, this, args);
  };
}
