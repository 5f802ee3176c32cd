// The package `tengen`. docs/npm.md is its manual.
import { referee } from './libraries.js';

export { Engine } from './engine.js';
export { TengenError } from './errors.js';
export { Game } from './game.js';
export { Network } from './network.js';
export { GameRecord, RecordNode } from './record.js';

/** The rule sets that `rules` can name; the first is the default.
 * @returns {import('./types.js').RuleSet[]} */
export const ruleSets = () => referee().call('rule_sets');
