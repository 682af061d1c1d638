// The entry point of a Teams app's bundle: a web part that takes its theme and its links from Teams.
import { Teams } from './teams.js';
import { register as registerWebPart } from './web-part.js';

/** @param {import('./types.js').Build} build */
export const register = (build) => registerWebPart(build, () => new Teams());
