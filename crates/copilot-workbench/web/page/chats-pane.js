// What has been delivered in the local tenant's Teams chats, newest first.

import { SITE_PAGE, TEAMS_PAGE, teamsLaunch } from '../protocol.js';
import { create, find } from './dom.js';
import { ask } from './server.js';

/**
 * @typedef {object} ChatMessage
 * @property {number} id
 * @property {string} fromName
 * @property {string} to
 * @property {string} toName
 * @property {string} created
 * @property {string} contentType
 * @property {string} content
 * @property {string[]} texts
 * @property {string[]} links
 */

const clock = new Intl.DateTimeFormat(undefined, { dateStyle: 'short', timeStyle: 'short' });
const list = find('#chats', HTMLOListElement);
let shownIds = '';

export async function showChats() {
  /** @type {ChatMessage[]} */
  const messages = await (await ask('/_tenant/chat-messages')).json();
  // Redrawing would drop the focus and the selection.
  const ids = messages.map(({ id }) => id).join();
  if (ids === shownIds) return;
  shownIds = ids;
  find('#no-chats', HTMLElement).hidden = messages.length > 0;
  list.replaceChildren(...messages.reverse().map(draw));
}

/** @param {ChatMessage} message */
function draw(message) {
  const { fromName, toName, created, contentType, content, texts, links } = message;
  const body = contentType === 'html' ? content.replaceAll(/<attachment [^>]*><\/attachment>/g, '') : content;
  return create(
    'li',
    {},
    create('strong', {}, `${fromName} to ${toName}`),
    create('small', { className: 'hint' }, clock.format(new Date(created))),
    ...[body, ...texts].filter(Boolean).map((text) => create('p', { dir: 'auto' }, text)),
    ...links.flatMap((link) => [create('p', { className: 'hint' }, link), ...opener(link, message)]),
  );
}

/**
 * Only a link to the workbench's own SharePoint page, or to a Teams app, can be followed.
 * @param {string} link
 * @param {ChatMessage} message
 */
function opener(link, { to, toName }) {
  const launch = teamsLaunch(link);
  if (!launch && !link.startsWith(`${location.origin}${SITE_PAGE}?`)) return [];
  const address = new URL(launch ? `${TEAMS_PAGE}?${new URLSearchParams(launch)}` : link, location.origin);
  address.searchParams.set('user', to);
  return [create('a', { href: address.href, target: '_blank' }, `Open as ${toName}`)];
}
