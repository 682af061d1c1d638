// Draws Markdown. The server parses it, and text is still only ever set as text.

import { create } from './dom.js';
import { ask } from './server.js';

/** @typedef {{ open: string } | { start: number } | { text: string } | 'close'} Step */

/**
 * Shows the source until the server has answered, and for good if it does not.
 * @param {string} source
 */
export function markdown(source) {
  const element = create('div', { className: 'text', dir: 'auto' }, source);
  const drawn = ask('/workbench/markdown', { method: 'POST', body: source })
    .then((response) => response.json())
    .then(
      (steps) => draw(element, steps),
      () => {},
    );
  return { element, drawn };
}

/**
 * @param {HTMLElement} root
 * @param {Step[]} steps
 */
function draw(root, steps) {
  root.replaceChildren();
  root.classList.add('markdown');
  let parent = root;
  for (const step of steps) {
    if (step === 'close') parent = parent.parentElement ?? root;
    else if ('open' in step) parent = parent.appendChild(document.createElement(step.open));
    else if ('start' in step) parent.setAttribute('start', String(step.start));
    else parent.append(step.text);
  }
}
