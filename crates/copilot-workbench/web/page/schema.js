// Checks and makes up arguments. Copilot accepts only this much of JSON Schema.

import { messageOf } from '../protocol.js';

/** @import { Fields } from '../protocol.js' */

/**
 * @param {unknown} value
 * @returns {Fields}
 */
const fieldsOf = (value) => (typesOf(value)[0] === 'object' ? /** @type {Fields} */ (value) : {});

/** @param {unknown} value */
const stringsIn = (value) => (Array.isArray(value) ? value.filter((item) => typeof item === 'string') : []);

/**
 * A package's schema can be any JSON at all. What is malformed is left out, and the package check reports it.
 * @param {unknown} schema
 */
function read(schema) {
  const { type, enum: allowed, properties, required, ...rest } = fieldsOf(schema);
  return {
    types: stringsIn([type].flat()),
    allowed: Array.isArray(allowed) && allowed.length > 0 ? allowed : undefined,
    properties: new Map(Object.entries(fieldsOf(properties))),
    required: stringsIn(required),
    items: rest['items'],
    fallback: rest['default'],
    takesOthers: Boolean(rest['additionalProperties']),
  };
}

/** @param {unknown} value */
function typesOf(value) {
  if (value === null) return ['null'];
  if (Array.isArray(value)) return ['array'];
  return Number.isInteger(value) ? ['number', 'integer'] : [typeof value];
}

/**
 * @param {unknown} value
 * @param {unknown} schema
 * @param {string} [subject]
 * @returns {string[]}
 */
export function problemsWith(value, schema, subject = 'The arguments') {
  const { types, allowed, properties, required, items, takesOthers } = read(schema);
  const [type, ...others] = typesOf(value);
  if (types.length > 0 && !types.some((name) => name === type || others.includes(name))) {
    return [`${subject} must be of type ${types.join(' or ')}, not ${type}.`];
  }
  if (allowed && !allowed.includes(value)) return [`${subject} must be one of: ${allowed.map(messageOf).join(', ')}.`];
  if (Array.isArray(value)) return value.flatMap((item, index) => problemsWith(item, items, `${subject}[${index}]`));
  if (type !== 'object') return [];

  const fields = fieldsOf(value);
  return [
    ...required.filter((name) => !Object.hasOwn(fields, name)).map((name) => `${name} is required.`),
    ...Object.entries(fields).flatMap(([name, field]) => {
      if (properties.has(name)) return problemsWith(field, properties.get(name), name);
      return takesOthers ? [] : [`${name} is not an argument of this tool.`];
    }),
  ];
}

/**
 * The plainest arguments that fit: those that are required or have a default.
 * @param {unknown} schema
 * @returns {Fields}
 */
export function plainArguments(schema) {
  const { properties, required } = read(schema);
  const wanted = [...properties].filter(([name, field]) => required.includes(name) || read(field).fallback !== undefined);
  return Object.fromEntries(wanted.map(([name, field]) => [name, plainValue(name, field)]));
}

/**
 * @param {string} name
 * @param {unknown} schema
 * @returns {unknown}
 */
function plainValue(name, schema) {
  const { types, allowed, items, fallback } = read(schema);
  if (fallback !== undefined) return fallback;
  if (allowed) return allowed[0];
  if (types[0] === 'array') return [plainValue(name, items)];
  if (types[0] === 'boolean') return false;
  return types[0] === 'integer' || types[0] === 'number' ? 1 : `Example ${name}`;
}
