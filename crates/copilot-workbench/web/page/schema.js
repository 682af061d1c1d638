// Checks and makes up arguments. Copilot accepts only this much of JSON Schema.

/** @import { Fields, Schema } from '../protocol.js' */

/** @param {unknown} value */
function typesOf(value) {
  if (value === null) return ['null'];
  if (Array.isArray(value)) return ['array'];
  return Number.isInteger(value) ? ['number', 'integer'] : [typeof value];
}

/**
 * @param {unknown} value
 * @param {Schema} schema
 * @param {string} [subject]
 * @returns {string[]}
 */
export function problemsWith(value, schema, subject = 'The arguments') {
  const [type, ...others] = typesOf(value);
  const expected = [schema.type ?? []].flat();
  if (expected.length > 0 && !expected.some((name) => name === type || others.includes(name))) {
    return [`${subject} must be of type ${expected.join(' or ')}, not ${type}.`];
  }
  if (schema.enum && !schema.enum.includes(value)) return [`${subject} must be one of: ${schema.enum.join(', ')}.`];
  if (Array.isArray(value))
    return value.flatMap((item, index) => problemsWith(item, schema.items ?? {}, `${subject}[${index}]`));
  if (type !== 'object') return [];

  const fields = /** @type {Fields} */ (value);
  const known = new Map(Object.entries(schema.properties ?? {}));
  const missing = (schema.required ?? []).filter((name) => !Object.hasOwn(fields, name));
  return [
    ...missing.map((name) => `${name} is required.`),
    ...Object.entries(fields).flatMap(([name, field]) => {
      const fieldSchema = known.get(name);
      if (fieldSchema) return problemsWith(field, fieldSchema, name);
      return schema.additionalProperties ? [] : [`${name} is not an argument of this tool.`];
    }),
  ];
}

/**
 * The plainest arguments that fit: those that are required or have a default.
 * @param {Schema} schema
 * @returns {Fields}
 */
export function plainArguments({ properties = {}, required = [] }) {
  const wanted = Object.entries(properties).filter(([name, field]) => required.includes(name) || 'default' in field);
  return Object.fromEntries(wanted.map(([name, field]) => [name, plainValue(name, field)]));
}

/**
 * @param {string} name
 * @param {Schema} schema
 * @returns {unknown}
 */
function plainValue(name, schema) {
  if ('default' in schema) return schema.default;
  if (schema.enum) return schema.enum[0];
  if (schema.type === 'array') return [plainValue(name, schema.items ?? {})];
  if (schema.type === 'boolean') return false;
  return schema.type === 'integer' || schema.type === 'number' ? 1 : `Example ${name}`;
}
