// A board that shows a position, and takes no input.
import { svg } from '../shared/dom.js';
import { geometryOf } from './geometry.js';
import { backdrop, contents } from './paint.js';

/**
 * What to show. Points are given by name.
 * @typedef {object} Scene
 * @property {string} stones X, O or a dot for each point
 * @property {Move | null} [last]
 * @property {string | null} [ko]
 * @property {Count | null} [count]
 * @property {string[]} [dead] in place of the count's
 * @property {[point: string, mark: string][]} [marks] see paint.js
 */

export class Picture {
  /** @type {Map<string, number>} */
  #indices;
  /** What is drawn on each spot. @type {({look: string, element: Element} | undefined)[]} */
  #drawn = [];
  #layer = svg('g');
  stones = '';
  /** @type {Set<string>} */
  dead = new Set();
  /** @type {Map<string, string>} */
  marks = new Map();

  /** @param {Layout} layout @param {boolean} hasCaptions */
  constructor(layout, hasCaptions) {
    this.layout = layout;
    this.geometry = geometryOf(layout, hasCaptions);
    this.#indices = new Map(layout.points.map(({ name }, i) => [name, i]));
    const { x, y, width, height } = this.geometry.box;
    const box = { class: 'board', viewBox: `${x} ${y} ${width} ${height}`, 'aria-hidden': 'true' };
    this.element = svg('svg', box, backdrop(layout, this.geometry), this.#layer);
    this.aspect = width / height;
  }

  /** @param {string} name */
  indexOf = (name) => this.#indices.get(name) ?? -1;

  /** A point's name as the board's own labels have it. @param {string} name */
  labelOf = (name) => this.layout.points[this.indexOf(name)]?.label ?? name;

  /** @param {Scene} scene */
  show({ stones, last, ko, count, dead, marks = [] }) {
    this.stones = stones;
    this.dead = new Set(dead ?? count?.dead);
    this.marks = new Map();
    if (last && !count) this.marks.set(last.point, 'last');
    if (ko) this.marks.set(ko, 'ko');
    for (const name of count?.black_territory ?? []) this.marks.set(name, 'B');
    for (const name of count?.white_territory ?? []) this.marks.set(name, 'W');
    for (const [name, mark] of marks) this.marks.set(name, mark);
    this.geometry.spots.forEach((spot, i) => this.#draw(spot, i));
  }

  /** Only what has changed is drawn again. @param {import('./geometry.js').Spot} spot @param {number} i */
  #draw({ x, y, point, echo }, i) {
    const { name } = this.layout.points[point];
    const [symbol, mark] = [this.stones[point] ?? '.', this.marks.get(name) ?? ''];
    const look = `${symbol}${mark}${this.dead.has(name) ? '!' : ''}`;
    if ((this.#drawn[i]?.look ?? '.') === look) return;
    this.#drawn[i]?.element.remove();
    const element = contents(symbol, mark, this.dead.has(name));
    element.setAttribute('transform', `translate(${x} ${y})`);
    element.classList.toggle('echo', echo);
    if (!echo) element.dataset.point = name;
    this.#layer.append(element);
    this.#drawn[i] = { look, element };
  }
}
