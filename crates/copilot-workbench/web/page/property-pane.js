// Draws the fields that a web part describes, and hands it each change at once.

import { PANE_FIELDS, messageOf } from '../protocol.js';
import { create, labelledSwitch } from './dom.js';

/** @import { Fields, PaneField } from '../protocol.js' */
/** @import { Frame } from './frame.js' */

export class PropertyPane {
  element = create('section', { className: 'property-pane', ariaLabel: 'Property pane', hidden: true });
  button = create('button', { type: 'button', ariaExpanded: 'false' }, 'Edit properties');

  /** What has been set, which outlives the frame. @type {Fields} */
  properties = {};

  #frame;

  /** @param {Frame} frame */
  constructor(frame) {
    this.#frame = frame;
    this.button.onclick = () => this.show(Boolean(this.element.hidden));
  }

  /** @param {boolean} isShown */
  show(isShown) {
    this.element.hidden = !isShown;
    this.button.ariaExpanded = String(isShown);
    return this.refresh();
  }

  /** Asks the web part for its fields, if the pane is open. */
  async refresh() {
    if (this.element.hidden) return;
    try {
      const { pages = [], properties = {} } = (await this.#frame.controls?.openPane?.()) ?? {};
      const content = pages.flatMap(({ header, groups }) => [
        ...hint(header?.description),
        ...groups.flatMap(({ groupName, groupFields }) => [
          ...(groupName ? [create('h2', {}, groupName)] : []),
          ...groupFields.flatMap((field) => this.#draw(field, properties[field.targetProperty])),
        ]),
      ]);
      this.element.replaceChildren(...(content.length > 0 ? content : hint('This web part has no properties.')));
    } catch (error) {
      this.#frame.log('error', messageOf(error));
      this.element.replaceChildren(create('p', { className: 'problems' }, messageOf(error)));
    }
  }

  /**
   * @param {PaneField} field
   * @param {unknown} value
   * @returns {HTMLElement[]}
   */
  #draw({ type, targetProperty, properties = {} }, value) {
    const { text = '', label = text, description, placeholder = '', options = [], min = 0, max = 100, step = 1 } = properties;
    const set = (/** @type {unknown} */ chosen) => {
      this.properties[targetProperty] = chosen;
      this.#frame.controls?.setProperty?.(targetProperty, chosen);
    };
    const input = (/** @type {Event} */ { target }) => /** @type {HTMLInputElement} */ (target);
    const labelled = (/** @type {HTMLElement} */ control) => [create('label', { className: 'field' }, label, control), ...hint(description)];

    switch (type) {
      case PANE_FIELDS.TextField:
        return labelled(create('input', { type: 'text', placeholder, value: String(value ?? ''), oninput: (event) => set(input(event).value) }));
      case PANE_FIELDS.Slider: {
        const range = { min: String(min), max: String(max), step: String(step), value: String(value ?? min) };
        return labelled(create('input', { type: 'range', ...range, oninput: (event) => set(input(event).valueAsNumber) }));
      }
      case PANE_FIELDS.Checkbox:
      case PANE_FIELDS.Toggle:
        return [labelledSwitch(label, { checked: Boolean(value), onchange: (event) => set(input(event).checked) })];
      case PANE_FIELDS.Dropdown:
      case PANE_FIELDS.ChoiceGroup: {
        const select = create('select', {}, ...options.map((option) => new Option(option.text)));
        select.selectedIndex = options.findIndex(({ key, checked }) => (value === undefined ? checked : key === value));
        select.onchange = () => set(options[select.selectedIndex]?.key);
        return labelled(select);
      }
      case PANE_FIELDS.Label:
        return hint(text);
      default:
        return hint(`The workbench cannot draw the field ${targetProperty}, of type ${type}.`);
    }
  }
}

/** @param {string | undefined} text */
const hint = (text) => (text ? [create('p', { className: 'hint' }, text)] : []);
