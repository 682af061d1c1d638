// Replaces the local tenant's data with one of its seeds.

import { messageOf } from '../protocol.js';
import { find } from './dom.js';
import { ask } from './server.js';

const SEEDS_BY_LABEL = {
  'The company: 150 kudos': { seed: 'company' },
  'Stored format 1, to upgrade: 150 kudos': { seed: 'format1', kudos: 150, people: 60 },
  'Stored format 1, to upgrade: 6,000 kudos': { seed: 'format1', kudos: 6000, people: 1200 },
  'Nothing set up': { seed: 'empty' },
};

/** @param {() => unknown} onReplaced */
export function setUpReseeding(onReplaced) {
  const seeds = find('#seed', HTMLSelectElement);
  seeds.append(...Object.entries(SEEDS_BY_LABEL).map(([label, seed]) => new Option(label, JSON.stringify(seed))));
  find('#reseed', HTMLButtonElement).onclick = async () => {
    if (!confirm('Delete everything in the local tenant, and start again?')) return;
    try {
      const headers = { 'Content-Type': 'application/json' };
      await ask('/_tenant/reseed', { method: 'POST', headers, body: seeds.value });
      await onReplaced();
    } catch (error) {
      find('#alert', HTMLElement).textContent = `The data was not replaced. ${messageOf(error)}`;
    }
  };
}
