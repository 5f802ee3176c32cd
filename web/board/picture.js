// A board that shows a position, and takes no input.
import { setChildren, svg } from '../shared/dom.js';
import { geometryOf } from './geometry.js';
import { backdrop, contents, pointer, rulers } from './shapes.js';

/**
 * What to show. Points are given by name.
 * @typedef {object} Scene
 * @property {string} stones X, O or a dot for each point
 * @property {Move | null} [last]
 * @property {string | null} [ko]
 * @property {Count | null} [count]
 * @property {string[]} [dead] in place of the count's
 * @property {[point: string, mark: string][]} [marks] see shapes.js
 * @property {[point: string, text: string][]} [labels]
 * @property {[from: string, to: string, hasHead: boolean][]} [pointers]
 * @property {{point: string, colour: Colour}[]} [pending] moves that are on their way to the server
 * @property {number[]} [ownership] for each point, from 1, Black's, to -1
 */

export class Picture {
  /** @type {Map<string, number>} */
  #indices;
  /** What is drawn on each spot. @type {({signature: string, element: Element} | undefined)[]} */
  #drawn = [];
  #layer = svg('g');
  #pointers = svg('g');
  #rulers = svg('g');
  stones = '';
  /** @type {Set<string>} */
  dead = new Set();
  /** @type {Map<string, string>} */
  marks = new Map();
  /** @type {Map<string, string>} */
  labels = new Map();

  /** @param {Layout} layout @param {boolean} hasCaptions */
  constructor(layout, hasCaptions) {
    this.layout = layout;
    this.geometry = geometryOf(layout, hasCaptions);
    this.#indices = new Map(layout.points.map(({ name }, i) => [name, i]));
    const layers = [backdrop(layout, this.geometry), this.#layer, this.#pointers, this.#rulers];
    this.element = svg('svg', { class: 'board', 'aria-hidden': 'true' }, ...layers);
    this.aspect = this.geometry.box.width / this.geometry.box.height;
    this.setView(this.geometry.box);
  }

  /** Shows this part of the board. @param {Box} view */
  setView(view) {
    this.element.setAttribute('viewBox', `${view.x} ${view.y} ${view.width} ${view.height}`);
    setChildren(this.#rulers, ...rulers(this.geometry, view));
  }

  /** @param {string} name */
  indexOf = (name) => this.#indices.get(name) ?? -1;

  /** X, O or a dot. @param {string} name */
  stoneAt = (name) => this.stones[this.indexOf(name)];

  /** A point's name as the board's own labels have it. @param {string} name */
  labelOf = (name) => this.layout.points[this.indexOf(name)]?.label ?? name;

  /** @param {Scene} scene */
  show({ stones, last, ko, count, dead, marks = [], labels, pointers = [], ownership }) {
    this.stones = stones;
    this.dead = new Set(dead ?? count?.dead);
    this.marks = new Map();
    if (last && !count) this.marks.set(last.point, 'last');
    if (ko) this.marks.set(ko, 'ko');
    for (const name of count?.black_territory ?? []) this.marks.set(name, 'B');
    for (const name of count?.white_territory ?? []) this.marks.set(name, 'W');
    for (const [name, mark] of marks) this.marks.set(name, mark);
    this.labels = new Map(labels);
    this.geometry.spots.forEach((spot, i) => this.#draw(spot, i, ownership?.[spot.point] ?? 0));
    if (!pointers.length && !this.#pointers.firstChild) return;
    const placeOf = (/** @type {string} */ name) => this.geometry.places[this.indexOf(name)];
    setChildren(
      this.#pointers,
      ...pointers.map(([a, b, hasHead]) => pointer([a, b].map(placeOf), hasHead)),
    );
  }

  /** Only what has changed is drawn again.
   * @param {Spot} spot @param {number} i @param {number} owner */
  #draw({ x, y, point, isWrapped }, i, owner) {
    const { name } = this.layout.points[point];
    const symbol = this.stones[point] ?? '.';
    const [mark, label] = [this.marks.get(name) ?? '', this.labels.get(name) ?? ''];
    const isPlain = label || symbol === (owner > 0 ? 'X' : 'O');
    const [shade, isDead] = [isPlain ? 0 : Math.round(owner * 4), this.dead.has(name)];
    const signature = `${symbol}${mark}${shade || ''}${isDead ? '!' : ''}${label && ` ${label}`}`;
    if ((this.#drawn[i]?.signature ?? '.') === signature) return;
    this.#drawn[i]?.element.remove();
    const element = contents({ symbol, mark, label, shade, isDead });
    element.setAttribute('transform', `translate(${x} ${y}) scale(${this.geometry.sizes[point]})`);
    element.classList.toggle('wrapped', isWrapped);
    if (!isWrapped) element.dataset.point = name;
    this.#layer.append(element);
    this.#drawn[i] = { signature, element };
  }
}
