// How the host behaves. The page's address holds the settings, so they survive a reload and can be shared.

import { QUIRKS } from '../protocol.js';
import { signIn } from './server.js';

/** @import { Quirk, Theme } from '../protocol.js' */

/**
 * @typedef {object} Settings
 * @property {Theme} theme
 * @property {number} width In pixels; 0 fills the space.
 * @property {string} user An account's role, or anybody's login.
 * @property {string} locale
 * @property {string} csp
 * @property {string} bridge
 * @property {boolean} kudosMock
 * @property {Quirk[]} quirks
 */

/** @type {Settings} */
const DEFAULTS = {
  theme: matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light',
  width: 0,
  user: 'staff',
  locale: 'en-US',
  csp: 'standard',
  bridge: 'accept',
  kudosMock: false,
  quirks: [],
};

/** @type {Record<string, RegExp>} */
const VALID = {
  theme: /^(light|dark)$/,
  width: /^\d{1,4}$/,
  user: /^[!-~]+$/,
  locale: /^[a-z]{2,3}(-[a-z]{4})?(-([a-z]{2}|\d{3}))?$/i,
  csp: /^(standard|strict)$/,
  bridge: /^(accept|reject|throw|hold)$/,
  kudosMock: /^[01]$/,
  quirks: new RegExp(`^((${Object.keys(QUIRKS).join('|')})(,|$))*$`),
};

export const settings = { ...DEFAULTS };

/** @type {((changed: string[]) => unknown)[]} */
const listeners = [];

/** @param {(changed: string[]) => unknown} listener */
export const onSettings = (listener) => listeners.push(listener);

/** @param {unknown} value */
const asText = (value) => String(typeof value === 'boolean' ? Number(value) : value);

/**
 * @param {string} name
 * @param {string} text
 */
function parse(name, text) {
  if (!VALID[name]?.test(text)) throw new Error(`“${text}” is not a valid value for the setting ${name}.`);
  if (name === 'quirks') return text.split(',').filter(Boolean);
  if (name === 'kudosMock') return text === '1';
  return name === 'width' ? Number(text) : text;
}

/**
 * Takes values, or their text. Resolves when every frame has followed.
 * @param {Record<string, unknown>} changes
 */
export async function changeSettings(changes) {
  const differing = Object.entries(changes).filter(
    ([name, value]) => asText(value) !== asText(Reflect.get(settings, name)),
  );
  Object.assign(settings, Object.fromEntries(differing.map(([name, value]) => [name, parse(name, asText(value))])));
  const address = new URL(location.href);
  for (const [name, value] of Object.entries(settings)) {
    if (asText(value) === asText(Reflect.get(DEFAULTS, name))) address.searchParams.delete(name);
    else address.searchParams.set(name, asText(value));
  }
  history.replaceState(null, '', address);
  await Promise.all(listeners.map((listener) => listener(differing.map(([name]) => name))));
}

export const settingsInAddress = () =>
  Object.fromEntries([...new URL(location.href).searchParams].filter(([name]) => name in DEFAULTS));

export const signedInUser = () => signIn(settings.user);
