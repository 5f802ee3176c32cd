// A player's bowl, seen from above, and its upturned lid with the prisoners.
import { stone, symbolOf } from '../board/shapes.js';
import { setChildren, svg } from '../shared/dom.js';
import { opposite } from '../shared/wording.js';

const GOLDEN_ANGLE = 2.39996;
const MOST_SHOWN = 30;

/** Stones in a sunflower's spiral, which lies as a heap does. @param {Colour} colour @param {number} count @param {number} radius */
function heap(colour, count, radius) {
  const spacing = Math.min(0.6, radius / Math.sqrt(count));
  return Array.from({ length: count }, (_, i) => {
    const [reach, angle] = [spacing * Math.sqrt(i + (count > 1 ? 0.5 : 0)), i * GOLDEN_ANGLE];
    return stone(symbolOf(colour), { x: reach * Math.cos(angle), y: reach * Math.sin(angle) });
  }).reverse();
}

export class Bowl {
  #lid = svg('g');
  #shown = 0;
  #colour;

  /** @param {Colour} colour */
  constructor(colour) {
    this.#colour = colour;
    this.element = svg(
      'svg',
      { class: 'bowl', viewBox: '-2.8 -2.8 10.2 5.6', 'aria-hidden': 'true' },
      svg('circle', { r: 2.65, fill: 'url(#turned-wood)' }),
      svg('circle', { r: 2.05, class: 'hollow' }),
      ...heap(colour, 22, 1.62),
      svg(
        'g',
        { transform: 'translate(5.1 0.45)' },
        svg('circle', { r: 2.15, fill: 'url(#turned-wood)' }),
        svg('circle', { r: 1.8, class: 'lid' }),
        this.#lid,
      ),
    );
  }

  /** @param {number} prisoners */
  show(prisoners) {
    const count = Math.min(prisoners, MOST_SHOWN);
    if (count !== this.#shown) setChildren(this.#lid, ...heap(opposite(this.#colour), count, 1.35));
    this.#shown = count;
  }
}
