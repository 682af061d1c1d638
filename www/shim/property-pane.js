// Describes a web part's properties to SharePoint, which draws the pane.

/** @import { PaneField, PaneLibrary } from './types.js' */

/**
 * `@microsoft/sp-property-pane`. As a dependency of the bundle it would hold up every reader of the page, with React
 * and Fluent behind it, so it is loaded when the pane opens.
 */
export const PANE_LIBRARY_ID = 'f9e737b7-f0df-4597-ba8c-3060f82380db';

/** Each change loads the view again, so typing waits for a pause. */
const TYPING_MILLISECONDS = 500;

/**
 * @param {PaneLibrary} library
 * @param {PaneField[]} fields
 * @param {Record<string, unknown>} properties
 */
export function describePane(library, fields, properties) {
  const groupFields = fields.map(({ name, label, description, choices }) => {
    if (!choices) return library.PropertyPaneTextField(name, { label, description, deferredValidationTime: TYPING_MILLISECONDS });
    const chosen = properties[name] ?? choices[0].key;
    const options = choices.map((choice) => ({ ...choice, checked: choice.key === chosen }));
    return library.PropertyPaneChoiceGroup(name, { label, options });
  });
  return { pages: [{ groups: [{ groupFields }] }] };
}
