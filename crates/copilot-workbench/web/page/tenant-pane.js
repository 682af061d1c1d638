// Switches for the local tenant's faults. The tenant holds their state.

import { find, labelledSwitch } from './dom.js';
import { ask } from './server.js';

/** @typedef {{ kind: string }} Fault */

const FAULTS = {
  latency: 'Answer slowly',
  throttle: 'Throttle (429 with Retry-After)',
  forbidden: 'Deny access (403)',
  serverError: 'Fail (500)',
  lostReply: 'Lose the reply after a write',
  noGraphConsent: 'No consent for Graph',
  noLists: 'No lists',
};

const switches = find('#faults', HTMLFieldSetElement);

/** @returns {Promise<Fault[]>} */
const currentFaults = async () => (await ask('/_tenant/faults')).json();

/** Changes are made in turn, since each rewrites the whole list. */
let changing = Promise.resolve();

export function setUpTenantPane() {
  switches.append(...Object.entries(FAULTS).map(([value, label]) => labelledSwitch(label, { value })));
  switches.onchange = ({ target }) => {
    const { value: kind, checked } = /** @type {HTMLInputElement} */ (target);
    changing = changing.then(() => setFault(kind, checked)).catch(reportError);
  };
}

/**
 * @param {string} kind
 * @param {boolean} isOn
 */
async function setFault(kind, isOn) {
  const others = (await currentFaults()).filter((fault) => fault.kind !== kind);
  const body = JSON.stringify(isOn ? [...others, { kind }] : others);
  await ask('/_tenant/faults', { method: 'PUT', headers: { 'Content-Type': 'application/json' }, body });
}

/** A restart or another tab may have changed them. */
export async function showFaults() {
  const before = changing;
  await before;
  const faults = await currentFaults();
  if (changing !== before) return;
  for (const input of switches.querySelectorAll('input'))
    input.checked = faults.some(({ kind }) => kind === input.value);
}
