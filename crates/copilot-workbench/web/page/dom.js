// Builds elements. Text is only ever set as text.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} [properties]
 * @param {(Node | string)[]} children
 */
export function create(tag, properties, ...children) {
  const element = document.createElement(tag);
  Object.assign(element, properties);
  element.append(...children);
  return element;
}

/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 */
export function find(selector, type) {
  const element = document.querySelector(selector);
  if (element instanceof type) return element;
  throw new Error(`The page has no ${type.name} at ${selector}.`);
}

/**
 * @param {string} label
 * @param {() => unknown} onclick
 */
export const smallButton = (label, onclick) => create('button', { type: 'button', className: 'small', onclick }, label);

/**
 * @param {string} label
 * @param {Partial<HTMLInputElement>} properties
 */
export const labelledSwitch = (label, properties) =>
  create('label', { className: 'switch' }, create('input', { type: 'checkbox', role: 'switch', ...properties }), label);

/**
 * Calls back with the value of each radio button that the user picks in a group.
 * @param {string} name
 * @param {(value: string) => void} onPick
 */
export function onRadio(name, onPick) {
  document.addEventListener('change', ({ target }) => {
    if (target instanceof HTMLInputElement && target.name === name) onPick(target.value);
  });
}

/** @param {unknown} value */
export const pretty = (value) => JSON.stringify(value, null, 2);
