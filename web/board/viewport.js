// Zoom and pan: by two fingers, by dragging, by Ctrl with the wheel, and by two buttons that appear
// when the stones are too small for a finger.
import { html } from '../shared/dom.js';
import { iconButton } from '../shared/icons.js';

// In pixels.
const [SMALLEST_TARGET, EASY_TARGET, LARGEST_STONE] = [11, 28, 64];
const DRAG = 8;

const ZOOM_STEP = 1.6;
const CROP_MARGIN = 2.5; // stones

export class Viewport {
  #zoom = 1;
  #centre;
  /** The size of the stone that `enlarge` has zoomed in on, and the zoom before it did.
   * @type {{size: number, zoom: number} | null} */
  #enlarged = null;
  /** Where each finger or button that is down was last. @type {Map<number, Place>} */
  #pointers = new Map();
  /** Whether the latest touch or press has moved the view, and so picks nothing. */
  hasDragged = false;
  #picture;
  #surface;

  /** @param {Picture} picture @param {HTMLElement} surface */
  constructor(picture, surface) {
    this.#picture = picture;
    this.#surface = surface;
    const { x, y, width, height } = picture.geometry.box;
    this.#centre = { x: x + width / 2, y: y + height / 2 };
    this.buttons = html(
      'div',
      { class: 'zoom', hidden: true },
      iconButton('minus', 'Zoom out', () => this.zoomBy(1 / ZOOM_STEP)),
      iconButton('plus', 'Zoom in', () => this.zoomBy(ZOOM_STEP)),
    );
    surface.addEventListener('pointerdown', (event) => this.#press(event));
    surface.addEventListener('pointermove', (event) => this.#drag(event));
    for (const type of /** @type {const} */ (['pointerup', 'pointercancel', 'pointerleave']))
      surface.addEventListener(type, ({ pointerId }) => this.#pointers.delete(pointerId));
    // Otherwise Chromium takes a quick drag for a fling, and the next tap for its end, with no click.
    surface.addEventListener(
      'touchmove',
      (event) => this.hasDragged && event.cancelable && event.preventDefault(),
      { passive: false },
    );
    surface.addEventListener('wheel', (event) => this.#onWheel(event), { passive: false });
    // A frame later, since the buttons take room from the board that is being measured.
    new ResizeObserver(() =>
      requestAnimationFrame(() => (this.buttons.hidden = !this.#isCrowded)),
    ).observe(surface);
  }

  get isZoomed() {
    return this.#zoom > 1;
  }

  /** The pixels across a stone of the usual size. */
  get scale() {
    return (this.#surface.clientWidth / this.#picture.geometry.box.width) * this.#zoom;
  }

  get #isCrowded() {
    return this.scale > 0 && this.scale / this.#zoom < SMALLEST_TARGET;
  }

  /** The place on the board under a pointer. @param {{clientX: number, clientY: number}} event */
  placeOf({ clientX, clientY }) {
    const toBoard = this.#picture.element.getScreenCTM()?.inverse();
    return new DOMPoint(clientX, clientY).matrixTransform(toBoard);
  }

  /** @param {number} zoom @param {Place} centre */
  #setView(zoom, centre) {
    const { box } = this.#picture.geometry;
    const [width, height] = [box.width / zoom, box.height / zoom];
    const x = Math.max(box.x, Math.min(centre.x - width / 2, box.x + box.width - width));
    const y = Math.max(box.y, Math.min(centre.y - height / 2, box.y + box.height - height));
    [this.#zoom, this.#centre] = [zoom, { x: x + width / 2, y: y + height / 2 }];
    this.#picture.setView({ x, y, width, height });
    this.#surface.classList.toggle('zoomed', this.isZoomed);
  }

  /** @param {number} factor @param {Place} [fixed] the place that stays where it is on the screen */
  zoomBy(factor, fixed = this.#centre) {
    const most = Math.max(this.#zoom, (this.#zoom * LARGEST_STONE) / this.scale);
    const zoom = Math.max(1, Math.min(this.#zoom * factor, most));
    const kept = this.#zoom / zoom;
    this.#setView(zoom, {
      x: fixed.x + (this.#centre.x - fixed.x) * kept,
      y: fixed.y + (this.#centre.y - fixed.y) * kept,
    });
  }

  /** Zooms in on a spot that a finger could not tell from the next, and says whether it did.
   * @param {Spot} spot */
  enlarge(spot) {
    const size = this.#picture.geometry.sizes[spot.point];
    if (this.scale * size >= SMALLEST_TARGET) return false;
    this.#enlarged ??= { size, zoom: this.#zoom };
    this.zoomBy(EASY_TARGET / (this.scale * size), spot);
    return true;
  }

  /** Pans no further than it takes to have a point well in sight. A zoom that `enlarge` made for
   * much smaller stones is undone. @param {number} point */
  reveal(point) {
    const { places, sizes } = this.#picture.geometry;
    const place = places[point];
    if (this.#enlarged && sizes[point] > 2 * this.#enlarged.size) {
      this.#setView(Math.min(this.#zoom, this.#enlarged.zoom), place);
      this.#enlarged = null;
    }
    if (!this.isZoomed) return;
    const { width, height } = this.#picture.geometry.box;
    /** @param {'x' | 'y'} axis @param {number} length */
    const near = (axis, length) => {
      const reach = Math.max(0, length / this.#zoom / 2 - 1.2);
      return Math.max(place[axis] - reach, Math.min(this.#centre[axis], place[axis] + reach));
    };
    this.#setView(this.#zoom, { x: near('x', width), y: near('y', height) });
  }

  /** Shows only the part of a grid that holds these places, with room round them.
   * @param {Place[]} places */
  crop(places) {
    const { box } = this.#picture.geometry;
    if (this.#picture.layout.shape !== 'grid' || !places.length) return;
    /** Close to an edge, it goes on to the edge. @param {'x' | 'y'} axis @param {number} length */
    const reach = (axis, length) => {
      const values = places.map((place) => place[axis]);
      const [low, high] = [Math.min(...values) - CROP_MARGIN, Math.max(...values) + CROP_MARGIN];
      const [start, end] = [box[axis], box[axis] + length];
      return [low < start + 2.2 ? start : low, high > end - 2.2 ? end : high];
    };
    const [[left, right], [top, bottom]] = [reach('x', box.width), reach('y', box.height)];
    const zoom = Math.min(box.width / (right - left), box.height / (bottom - top));
    if (box.width / zoom <= box.width - 2)
      this.#setView(zoom, { x: (left + right) / 2, y: (top + bottom) / 2 });
  }

  /** @param {PointerEvent} event */
  #press({ pointerId, clientX: x, clientY: y }) {
    this.hasDragged = this.#pointers.size > 0;
    this.#pointers.set(pointerId, { x, y });
  }

  /** @param {PointerEvent} event */
  #drag(event) {
    const from = this.#pointers.get(event.pointerId);
    const to = { x: event.clientX, y: event.clientY };
    const apart = (/** @type {Place} */ a, /** @type {Place} */ b) =>
      Math.hypot(a.x - b.x, a.y - b.y);
    if (!from || !(this.hasDragged || (this.isZoomed && apart(from, to) > DRAG))) return;
    const other = [...this.#pointers.values()].find((each) => each !== from);
    this.hasDragged = true;
    this.#pointers.set(event.pointerId, to);
    if (other) {
      const fixed = this.placeOf({ clientX: other.x, clientY: other.y });
      this.zoomBy(apart(to, other) / Math.max(1, apart(from, other)), fixed);
    } else {
      const [{ x, y }, { scale }] = [this.#centre, this];
      this.#setView(this.#zoom, { x: x - (to.x - from.x) / scale, y: y - (to.y - from.y) / scale });
    }
  }

  /** A pinch on a touchpad comes as this too. @param {WheelEvent} event */
  #onWheel(event) {
    if (!event.ctrlKey) return;
    event.preventDefault();
    this.zoomBy(ZOOM_STEP ** Math.max(-1, Math.min(-event.deltaY / 50, 1)), this.placeOf(event));
  }
}
