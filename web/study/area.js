// A rectangle of a grid that Explore searches for, and its frame on the board.
import { svg } from '../shared/dom.js';

export class Area {
  /** Null stands for the whole board.
   * @type {{left: number, top: number, right: number, bottom: number} | null} */
  bounds = null;
  #frame = svg('path', {
    class: 'area-frame',
    fill: '#2a160040',
    stroke: '#0b4fb3',
    'stroke-width': 0.06,
  });
  #picture;

  /** @param {Picture} picture @param {string[]} corners the names of two points, or none */
  constructor(picture, corners) {
    this.#picture = picture;
    this.width = picture.layout.columns.length;
    this.height = picture.layout.rows;
    const [a, b] = corners.map((name) => picture.geometry.places[picture.indexOf(name)]);
    if (a && b && picture.layout.shape === 'grid') this.set(a, b);
  }

  /** @param {Place} a @param {Place} b opposite corners */
  set(a, b) {
    const [left, right] = [Math.min(a.x, b.x), Math.max(a.x, b.x)];
    const [top, bottom] = [Math.min(a.y, b.y), Math.max(a.y, b.y)];
    const isWhole = right - left === this.width - 1 && bottom - top === this.height - 1;
    this.bounds = isWhole ? null : { left, top, right, bottom };
  }

  /** The names of its upper left and lower right points, or none. */
  get corners() {
    if (!this.bounds) return [];
    const { left, top, right, bottom } = this.bounds;
    const points = [top * this.width + left, bottom * this.width + right];
    return points.map((point) => this.#picture.layout.points[point].name);
  }

  /** @param {number} point */
  holds(point) {
    const [x, y, { bounds }] = [point % this.width, Math.floor(point / this.width), this];
    return (
      !bounds || (x >= bounds.left && x <= bounds.right && y >= bounds.top && y <= bounds.bottom)
    );
  }

  /** @param {boolean} isShown */
  draw(isShown) {
    if (!isShown || !this.bounds) return this.#frame.remove();
    const { left, top, right, bottom } = this.bounds;
    // A shade that reaches past any board, with a hole in it.
    const hole = `M${left - 0.5} ${top - 0.5}V${bottom + 0.5}H${right + 0.5}V${top - 0.5}z`;
    this.#frame.setAttribute('d', `M-99-99H999V999H-99z${hole}`);
    this.#picture.element.firstChild?.after(this.#frame); // under the stones
  }
}
