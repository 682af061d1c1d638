// Switches for the local tenant's faults. The tenant holds their state.

import { create, find, labelledSwitch } from './dom.js';
import { SWITCHES_BY_GROUP } from './fault-switches.js';
import { ask } from './server.js';

/** @import { Fault, FaultSwitch } from './fault-switches.js' */

const pane = find('#faults', HTMLElement);
const switches = Object.values(SWITCHES_BY_GROUP).flat();

/** @returns {Promise<Fault[]>} */
const currentFaults = async () => (await ask('/_tenant/faults')).json();

/**
 * @param {Fault[]} faults
 * @param {Fault} wanted
 */
const hasKindOf = (faults, wanted) => faults.some(({ kind }) => kind === wanted.kind);

/** Changes are made in turn, since each rewrites the whole list. */
let changing = Promise.resolve();

export function setUpTenantPane() {
  for (const [name, group] of Object.entries(SWITCHES_BY_GROUP)) {
    pane.append(create('fieldset', {}, create('legend', {}, name), ...group.map(drawSwitch)));
  }
}

/** @param {FaultSwitch} faultSwitch */
function drawSwitch({ label, faults }) {
  /** @param {Event} event */
  const onchange = ({ target }) => {
    const { checked } = /** @type {HTMLInputElement} */ (target);
    changing = changing.then(() => setFaults(faults, checked)).catch(reportError);
    showFaults().catch(reportError);
  };
  return labelledSwitch(label, { onchange });
}

/**
 * @param {Fault[]} faults
 * @param {boolean} areOn
 */
async function setFaults(faults, areOn) {
  const others = (await currentFaults()).filter((fault) => !hasKindOf(faults, fault));
  const body = JSON.stringify(areOn ? [...others, ...faults] : others);
  await ask('/_tenant/faults', { method: 'PUT', headers: { 'Content-Type': 'application/json' }, body });
}

/** A restart, another tab or another switch may have changed them. */
export async function showFaults() {
  const before = changing;
  await before;
  const active = await currentFaults();
  if (changing !== before) return;
  pane.querySelectorAll('input').forEach((input, index) => {
    input.checked = switches[index]?.faults.every((fault) => hasKindOf(active, fault)) ?? false;
  });
}
