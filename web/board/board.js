// A board to play on, by mouse, finger or keyboard. It only reports which point was picked.
import { announce, div, hasFocus, html, setChildren, svg } from '../shared/dom.js';
import { joined } from '../shared/wording.js';
import { pointToward, spotNear } from './geometry.js';
import { Picture } from './picture.js';
import { linesPath, stone, symbolOf } from './shapes.js';
import { Viewport } from './viewport.js';

/** @type {Record<string, Place | undefined>} */
const DIRECTIONS = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** @type {Record<string, string>} */
const SPOKEN = {
  '.': 'empty',
  X: 'black stone',
  O: 'white stone',
  last: 'last move',
  ko: 'ko',
  hint: 'hint',
  unsealed: 'open border',
  doubtful: 'in doubt',
  triangle: 'triangle',
  square: 'square',
  circle: 'circle',
  cross: 'cross',
  chosen: 'chosen',
  B: "Black's territory",
  W: "White's territory",
};

const TYPING_PAUSE = 1500;
const REACH = 24; // pixels from a point, within which a pick is for it

/** What a pick does: places a stone of this colour, chooses a point, or nothing.
 * @typedef {Colour | 'choose' | null} PickMode */

export class Board {
  #overlay = svg('g', { class: 'overlay' });
  #pending = svg('g');
  #lastMove = '';
  /** @type {PickMode} */
  #pickMode = null;
  /** The point under the mouse, the finger's last tap or the keyboard's cursor. */
  #cursor = -1;
  /** @type {'mouse' | 'touch' | 'keys'} */
  #device = 'mouse';
  #typed = { text: '', at: 0 };
  #events;
  /** Moves that the screen holds out, with their colours. One tap picks them. @type {Map<string, Colour>} */
  offers = new Map();

  /**
   * @param {Layout} layout
   * @param {{pick(name: string, alone: boolean, isTap?: boolean): void, preview(): void}} events `alone`: Shift was held
   */
  constructor(layout, events) {
    this.#events = events;
    this.picture = new Picture(layout, true);
    this.picture.element.append(this.#pending, this.#overlay);
    this.element = html(
      'div',
      {
        class: 'playable',
        tabindex: 0,
        role: 'application',
        'aria-roledescription': 'Go board',
        'aria-label':
          'Board. Move with the arrow keys or type a point, such as D4; Enter picks it.',
        onpointerdown: (e) => this.#use(e.pointerType === 'touch' ? 'touch' : 'mouse'),
        onpointermove: (e) =>
          e.pointerType !== 'touch' && this.#hover(this.#spotAt(e)?.point ?? -1),
        onpointerleave: (e) => e.pointerType !== 'touch' && this.#hover(-1),
        onclick: (e) => this.#click(e),
        onkeydown: (e) => this.#press(e),
        onblur: () => this.#drawCursor(),
        onfocus: () => this.#drawCursor(),
      },
      this.picture.element,
    );
    this.element.style.setProperty('--aspect', `${this.picture.aspect}`);
    /** @type {Viewport} */
    this.viewport = new Viewport(this.picture, this.element);
    this.stage = div('stage', this.viewport.buttons, this.element);
  }

  /** @param {Scene} scene @param {PickMode} pickMode */
  show(scene, pickMode) {
    const hasChanged = scene.stones !== this.picture.stones || pickMode !== this.#pickMode;
    if (hasChanged && this.#device === 'touch') this.#cursor = -1;
    this.picture.show(scene);
    this.#drawPending(scene.pending ?? []);
    const last = this.picture.indexOf(scene.last?.point ?? '');
    if (this.#lastMove !== (this.#lastMove = scene.last?.point ?? '') && last >= 0)
      this.viewport.reveal(last);
    this.#pickMode = pickMode;
    this.element.classList.toggle('accepts-input', pickMode !== null);
    this.#drawCursor();
  }

  /** The point that a first tap has previewed, and a second would play. */
  get previewed() {
    return this.#device === 'touch' ? this.picture.layout.points[this.#cursor]?.name : undefined;
  }

  /** The buttons that go with a preview, if there is one.
   * @returns {Action[] | null} */
  get previewActions() {
    const name = this.previewed;
    if (!name) return null;
    const run = () => (this.#setCursor(-1), this.#events.pick(name, false));
    return [
      { key: 'confirm', label: `Play ${this.picture.labelOf(name)}`, kind: 'primary wide', run },
      { label: 'Cancel', run: () => this.#setCursor(-1) },
    ];
  }

  /** @param {'mouse' | 'touch' | 'keys'} device */
  #use(device) {
    if (device === this.#device) return;
    if (device === 'touch' || this.previewed) this.#setCursor(-1);
    this.#device = device;
  }

  /** On a graph any tap takes the nearest point, which is safe as a tap only previews. @param {MouseEvent} event */
  #spotAt(event) {
    const { viewport, picture } = this;
    const isOpen = this.#device === 'touch' && picture.layout.shape === 'graph';
    const isSmall = viewport.scale < REACH / 2;
    const reach = isOpen ? Infinity : isSmall ? REACH / viewport.scale : 0;
    return spotNear(picture.geometry, viewport.placeOf(event), reach);
  }

  /** @param {number} point */
  #hover(point) {
    if (point < 0 && this.#device !== 'mouse') return;
    this.#use('mouse');
    if (point !== this.#cursor) this.#setCursor(point);
  }

  /** @param {number} point */
  #setCursor(point) {
    this.#cursor = point;
    this.#drawCursor();
    if (this.#device === 'touch') this.#events.preview();
  }

  /** @param {MouseEvent} event */
  #click(event) {
    if (this.viewport.hasDragged) return;
    const spot = this.#spotAt(event);
    const point = spot?.point ?? -1;
    const name = this.picture.layout.points[point]?.name;
    const isPlacing = this.#placing(point) !== null;
    if (this.#device === 'touch' && spot && this.viewport.enlarge(spot))
      return this.#setCursor(isPlacing ? point : -1);
    if (this.#device === 'touch' && isPlacing && point !== this.#cursor && !this.offers.has(name))
      return this.#setCursor(point);
    if (this.#device === 'touch') this.#setCursor(-1);
    if (point >= 0) this.#events.pick(name, event.shiftKey, this.#device === 'touch');
  }

  /** The colour of the stone that a pick would place here, if any. @param {number} point */
  #placing(point) {
    return this.#pickMode !== 'choose' && this.picture.stones[point] === '.'
      ? (this.offers.get(this.picture.layout.points[point].name) ?? this.#pickMode)
      : null;
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const { key } = event;
    const direction = DIRECTIONS[key];
    const isPick = key === 'Enter' || key === ' ';
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
    if (isShortcut || !(direction || isPick || key.length === 1)) return;
    if (direction && this.element.dataset.arrows === 'off' && !event.shiftKey) return;
    event.preventDefault();
    this.#use('keys');
    const { geometry, layout } = this.picture;
    const middle = Math.floor(layout.points.length / 2);
    if (!direction && !isPick) return this.#type(key);
    const hasMissed = this.#typed.text !== '' && this.#cursor < 0;
    if (isPick && hasMissed) announce(`There is no point ${this.#typed.text}.`, this.element);
    else if (this.#cursor < 0) this.#moveTo(middle);
    else if (direction) this.#moveTo(pointToward(geometry, this.#cursor, direction));
    else this.#events.pick(layout.points[this.#cursor].name, event.shiftKey);
    this.#typed.text = '';
  }

  /** Until the letters spell a point there is no cursor, so that Enter cannot play a wrong one.
   * @param {string} key */
  #type(key) {
    const before =
      Date.now() - this.#typed.at < TYPING_PAUSE || this.#cursor < 0 ? this.#typed.text : '';
    const labels = this.picture.layout.points.map(({ label }) => label);
    const begins = (/** @type {string} */ text) =>
      labels.some((label) => label.toLowerCase().startsWith(text.toLowerCase()));
    const text = begins(before + key) || /\d/.test(key) ? before + key : key;
    this.#typed = { text, at: Date.now() };
    const exact = labels.indexOf(text);
    this.#moveTo(
      exact >= 0 ? exact : labels.findIndex((l) => l.toLowerCase() === text.toLowerCase()),
    );
  }

  /** @param {number} point */
  #moveTo(point) {
    this.#setCursor(point);
    if (point < 0) return;
    this.viewport.reveal(point);
    const { layout, stones, dead, marks, labels } = this.picture;
    const { name, label } = layout.points[point];
    const words = joined(
      ', ',
      label,
      SPOKEN[stones[point]],
      dead.has(name) && 'dead',
      SPOKEN[marks.get(name) ?? ''],
      labels.get(name),
    );
    announce(words, this.element);
  }

  /** @param {Colour} colour @param {Spot} spot @param {string} kind */
  #ghost(colour, { x, y, point }, kind) {
    const transform = `translate(${x} ${y}) scale(${this.picture.geometry.sizes[point]})`;
    const ring = kind === 'pending' && svg('circle', { r: 0.46 });
    return svg('g', { class: kind, transform }, stone(symbolOf(colour)), ring);
  }

  /** @param {NonNullable<Scene['pending']>} moves */
  #drawPending(moves) {
    const { geometry, stoneAt, indexOf } = this.picture;
    const ghosts = moves.map(
      ({ point, colour }) =>
        stoneAt(point) === '.' && this.#ghost(colour, geometry.spots[indexOf(point)], 'pending'),
    );
    if (ghosts.length || this.#pending.firstChild) setChildren(this.#pending, ...ghosts);
  }

  #drawCursor() {
    const { geometry, layout } = this.picture;
    const hasCursor = this.#device === 'keys' && hasFocus(this.element);
    if (this.#cursor < 0 || (this.#device === 'keys' && !hasCursor))
      return setChildren(this.#overlay);
    const { x, y } = geometry.places[this.#cursor];
    const { box, sizes } = geometry;
    const size = sizes[this.#cursor];
    const colour = this.#placing(this.#cursor);
    const spots = geometry.spots.filter(({ point }) => point === this.#cursor);
    const hidesLines = layout.shape === '3d' || layout.shape === 'graph';
    const neighbours = (hidesLines ? layout.lines : [])
      .filter((line) => line.includes(this.#cursor))
      .map(([a, b]) => geometry.spots[a + b - this.#cursor]);
    const across = [box.x, y, box.x + box.width, y];
    const down = [x, box.y, x, box.y + box.height];
    const frame = { x: x - size / 2, y: y - size / 2, width: size, height: size, rx: 0.15 };
    setChildren(
      this.#overlay,
      this.#device === 'touch' && linesPath([across, down], 'crosshair'), // the finger hides the point itself
      ...neighbours.map((at) =>
        svg('circle', { class: 'neighbour', cx: at.x, cy: at.y, r: 0.52 * sizes[at.point] }),
      ),
      ...spots.map((at) => colour && this.#ghost(colour, at, 'ghost')),
      hasCursor && svg('rect', { class: 'cursor', ...frame }),
    );
  }
}
