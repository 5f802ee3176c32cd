// Choosing the area: by a button for the board or a corner, by a drag, or by picking two points.
// A mouse can drag at any time. A finger swipes and pans, so it drags only after Select.
import { button, html, svg } from '../shared/dom.js';

// In pixels.
const LEAST_DRAG = 10;
const SMALL_STONE = 20;

/** @type {[name: string, isRight: number, isLower: number][]} */
const CORNERS = [
  ['Upper left', 0, 0],
  ['Upper right', 1, 0],
  ['Lower left', 0, 1],
  ['Lower right', 1, 1],
];

export class AreaPicker {
  isOpen = false;
  isSelecting = false;
  /** The corner that has been picked, while the other has not. @type {Place | null} */
  #first = null;
  /** @type {{start: PointerEvent, bounds: Area['bounds'], hasMoved: boolean} | null} */
  #drag = null;
  /** The bounds from before Select. @type {Area['bounds']} */
  #before = null;
  #board;
  #area;
  #onChange;

  /** @param {Board} board @param {Area} area @param {() => void} onChange */
  constructor(board, area, onChange) {
    this.#board = board;
    this.#area = area;
    this.#onChange = onChange;
    this.buttons = [
      button('Whole', () => this.#finish(() => (area.bounds = null))),
      ...CORNERS.map(([name, x, y]) => {
        const label = `${name} corner`;
        const onclick = () => this.#finish(() => area.set(...this.#cornerAt(x, y)));
        const icon = svg(
          'svg',
          { class: 'icon', viewBox: '0 0 24 24', 'aria-hidden': 'true' },
          svg('path', { d: 'M3 3h18v18H3z' }),
          svg('path', { d: `M${3 + 9 * x} ${3 + 9 * y}h9v9h-9z`, fill: 'currentColor' }),
        );
        return html('button', { type: 'button', 'aria-label': label, title: label, onclick }, icon);
      }),
      button('Select', () => (this.isSelecting ? this.cancel() : this.#begin(), onChange())),
    ];
    // On the way down to the board, which then neither pans nor follows the pointer.
    const { stage } = board;
    stage.addEventListener('pointerdown', (event) => this.#press(event), true);
    stage.addEventListener('pointermove', (event) => this.#move(event), true);
    stage.addEventListener('pointerup', () => this.#release(true), true);
    stage.addEventListener('pointercancel', () => this.#release(false), true);
    stage.addEventListener('keydown', ({ key }) => key === 'Escape' && (this.cancel(), onChange()));
  }

  /** What to do next, or "" once the area is settled. */
  get prompt() {
    if (this.#drag?.hasMoved) return 'Let go to search this area.';
    if (this.#first) return 'Now pick the opposite corner.';
    return this.isSelecting ? 'Drag a rectangle, or pick two corners.' : '';
  }

  /** It stops short of the middle lines. @param {number} isRight @param {number} isLower
   * @returns {[Place, Place]} */
  #cornerAt(isRight, isLower) {
    const { width, height } = this.#area;
    /** @param {number} length @param {number} isFar */
    const ends = (length, isFar) => {
      const reach = Math.min(length, Math.max(5, Math.min(9, length >> 1)));
      return isFar ? [length - reach, length - 1] : [0, reach - 1];
    };
    const [[left, right], [top, bottom]] = [ends(width, isRight), ends(height, isLower)];
    return [
      { x: left, y: top },
      { x: right, y: bottom },
    ];
  }

  /** Where the letters would be too small for a finger, the view closes in on the area. */
  fitView() {
    const { viewport, picture } = this.#board;
    viewport.zoomBy(0);
    if (this.isOpen && !this.isSelecting && viewport.scale < SMALL_STONE)
      viewport.crop(
        this.#area.corners.map((name) => picture.geometry.places[picture.indexOf(name)]),
      );
  }

  #begin() {
    this.isSelecting = true;
    this.#before = this.#area.bounds;
    this.fitView();
    this.#board.element.focus({ preventScroll: true });
  }

  cancel() {
    if (this.#first) this.#area.bounds = this.#before;
    [this.isSelecting, this.#first] = [false, null];
  }

  /** @param {() => unknown} set */
  #finish(set) {
    [this.isSelecting, this.#first] = [false, null];
    set();
    this.fitView();
    this.#onChange();
  }

  /** @param {string} point */
  pick(point) {
    const { picture } = this.#board;
    const [first, place] = [this.#first, picture.geometry.places[picture.indexOf(point)]];
    if (first) return this.#finish(() => this.#area.set(first, place));
    this.#area.set((this.#first = place), place);
    this.#onChange();
  }

  /** The nearest point, also from beyond the board. @param {PointerEvent} event */
  #placeOf(event) {
    const { x, y } = this.#board.viewport.placeOf(event);
    /** @param {number} at @param {number} length */
    const within = (at, length) => Math.max(0, Math.min(Math.round(at), length - 1));
    return { x: within(x, this.#area.width), y: within(y, this.#area.height) };
  }

  /** @param {PointerEvent} event */
  #press(event) {
    this.#release(false); // a second finger zooms
    const { element, viewport } = this.#board;
    const isFree = this.isSelecting || (event.pointerType === 'mouse' && !viewport.isZoomed);
    const isOnBoard = event.composedPath().includes(element);
    if (this.isOpen && isFree && isOnBoard && event.isPrimary && !event.button)
      this.#drag = { start: event, bounds: this.#area.bounds, hasMoved: false };
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const drag = this.#drag;
    if (!drag) return;
    if (!event.buttons) return this.#release(false); // it was let go elsewhere
    event.stopPropagation();
    const [from, to] = [this.#placeOf(drag.start), this.#placeOf(event)];
    const length = Math.hypot(event.x - drag.start.x, event.y - drag.start.y);
    // A click may slip a little on its point.
    const slip = from.x === to.x && from.y === to.y ? this.#board.viewport.scale : 0;
    if (!drag.hasMoved && length <= Math.max(LEAST_DRAG, slip)) return;
    drag.hasMoved = this.#board.viewport.hasDragged = true; // so it is neither a click nor a swipe
    this.#board.element.setPointerCapture(event.pointerId);
    this.#area.set(from, to);
    this.#onChange();
  }

  /** @param {boolean} isKept */
  #release(isKept) {
    const drag = this.#drag;
    this.#drag = null;
    if (drag?.hasMoved) this.#finish(() => isKept || (this.#area.bounds = drag.bounds));
  }

  draw() {
    const { bounds } = this.#area;
    const corners = CORNERS.map(([, x, y]) => {
      const [a, b] = this.#cornerAt(x, y);
      return `${[a.x, a.y, b.x, b.y]}` === `${Object.values(bounds ?? {})}`;
    });
    const isChosen = [!bounds, ...corners].map((is) => is && !this.isSelecting);
    this.buttons.forEach((each, i) =>
      each.setAttribute('aria-pressed', `${isChosen[i] ?? this.isSelecting}`),
    );
    this.#board.element.classList.toggle('selecting', this.isSelecting);
  }
}
