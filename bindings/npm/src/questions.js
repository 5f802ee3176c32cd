// The count and the solver, which games and records share.
import { copyOf, refuse } from './arguments.js';
import { referee, searcher } from './libraries.js';
import { chosenNetwork } from './network.js';

/** @import { Source } from './library.js' */

export const SOLVE_OPTIONS = 'at race capture toPlay try all certificate time nodes memory network';

/** @param {Source} subject which does not change @param {import('./types.js').CountOptions} options */
export async function count(subject, { network, ...options }) {
  const { judge } = chosenNetwork(network);
  const { dead, ...fields } = copyOf(options);
  const name = `count_${subject.kind}`;
  if (dead === 'none' || Array.isArray(dead))
    return referee().call(name, { ...fields, dead: dead === 'none' ? [] : dead }, { subject });
  if ((dead ?? 'auto') !== 'auto') refuse("dead must be 'auto', 'none' or an array of points");
  return (await searcher()).call(name, { ...fields, dead }, { subject, helper: judge });
}

/** @param {Source} subject which does not change @param {import('./types.js').SolveOptions} options */
export async function solve(subject, { network: choice, ...options }) {
  const { network, fields } = chosenNetwork(choice);
  const question = { ...copyOf(options), ...fields };
  return (await searcher()).call(`solve_${subject.kind}`, question, { subject, helper: network });
}
