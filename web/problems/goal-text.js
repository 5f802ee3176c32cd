// A problem's goal in words. The server gives it as "live B1", "kill B1" or "race C1 F1".
import { colourName } from '../shared/wording.js';

/** @type {Record<string, {task: string, verb: string}>} */
const GOALS = {
  live: { task: 'Save the marked group', verb: 'save' },
  kill: { task: 'Kill the marked group', verb: 'kill' },
  race: { task: 'Win the race between the marked chains', verb: 'win the race of' },
};

/** For a pupil, beside the board. @param {string} goal @param {Colour} colour */
export const taskText = (goal, colour) =>
  `${colourName(colour)} to play. ${GOALS[goal.split(' ')[0]].task}.`;

/** For a list, where the stones are named. @param {string} goal @param {Colour} colour */
export const goalText = (goal, colour) =>
  `${colourName(colour)} to ${goal.replace(/^\w+/, (kind) => GOALS[kind].verb)}.`;
