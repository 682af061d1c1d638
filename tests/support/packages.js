// A package as a file: its parts, and its agent against Microsoft's own schemas.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Ajv from 'ajv-draft-04';
import addFormats from 'ajv-formats';
import { strFromU8, unzipSync } from 'fflate';
import { ROOT } from './server.js';

export const source = (...path) => readFileSync(join(ROOT, ...path), 'utf8');

export function openPackage(file) {
  const parts = unzipSync(readFileSync(file));
  const paths = (pattern) => Object.keys(parts).filter((path) => pattern.test(path));
  const texts = (pattern) => paths(pattern).map((path) => strFromU8(parts[path]));
  const agent = unzipSync(parts[paths(/\.zip$/)[0]]);
  return { parts, agent, paths, texts, agentFile: (name) => JSON.parse(strFromU8(agent[name])) };
}

/** Checks a document against the schema that it names, as shipped in `@microsoft/app-manifest`. */
export function schemaErrors(document) {
  const path = new URL(document.$schema).pathname;
  const ajv = addFormats(new Ajv({ strict: false, allErrors: true, unicodeRegExp: false }));
  const validate = ajv.compile(JSON.parse(source('node_modules/@microsoft/app-manifest/build', path)));
  return validate(document) ? [] : validate.errors;
}
