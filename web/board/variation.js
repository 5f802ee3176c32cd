// A variation laid over a position, as books print one.
import { opposite } from '../shared/wording.js';
import { symbolOf } from './shapes.js';

/**
 * Nothing is taken off, and a point shows the first move that is played on it.
 * @param {Picture} picture @param {string} position
 * @param {string[]} line @param {Colour} first
 * @returns {Scene}
 */
export function withVariation(picture, position, line, first) {
  const stones = [...position];
  /** @type {[string, string][]} */
  const labels = [];
  line.forEach((name, i) => {
    const point = picture.indexOf(name);
    if (stones[point] !== '.') return;
    stones[point] = symbolOf(i % 2 ? opposite(first) : first);
    labels.push([name, `${i + 1}`]);
  });
  return { stones: stones.join(''), labels };
}
