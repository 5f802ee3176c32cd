// The lessons in order, and the request that sets a step. They hold no answers.
import { GAME } from './lessons/game.js';
import { LIFE } from './lessons/life.js';
import { RULES } from './lessons/rules.js';

export const PARTS = [
  { title: 'The rules', lessons: RULES },
  { title: 'Life and death', lessons: LIFE },
  { title: 'A whole game', lessons: GAME },
];

export const LESSONS = PARTS.flatMap(({ lessons }) => lessons);

/** The body of a request to api/exercise. @param {Omit<LessonStep, 'text' | 'task' | 'praise'>} step */
export function exerciseOf({ rows, board, rules, komi, handicap, moves = '', goal }) {
  const side = rows?.[0].length ?? 0;
  const stones = rows?.join('').padStart(side * side, '.');
  return { board: board ?? `${side}`, stones, rules, komi, handicap, moves, goal };
}
