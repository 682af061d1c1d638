// Starts the page. If a package keeps it from starting, this says so and waits for a better one.

import { detailOf, messageOf } from '../protocol.js';

const POLL_MILLISECONDS = 1000;

const revision = () =>
  fetch('/workbench/revision').then(
    (response) => response.text(),
    () => undefined,
  );

const first = revision();
try {
  await import('./main.js');
} catch (error) {
  const alert = /** @type {HTMLElement} */ (document.getElementById('alert'));
  alert.textContent = `The page could not start: ${messageOf(error)} “copilot-workbench check” may say why. The page will try again when a package changes.`;
  console.error(detailOf(error));
  setInterval(async () => {
    if (![undefined, await first].includes(await revision())) location.reload();
  }, POLL_MILLISECONDS);
}
