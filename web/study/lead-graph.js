// Who is ahead after each move of a line: Black upwards, and White downwards.
import { setChildren, svg } from '../shared/dom.js';

const [WIDTH, HEIGHT] = [320, 90];

export class LeadGraph {
  #curve = svg('g');
  #cursor = svg('path', { class: 'now' });
  #drawn = '';
  #length = 1;

  /** @param {(number: number) => void} go to a move */
  constructor(go) {
    const onclick = (/** @type {MouseEvent} */ { clientX }) => {
      const { left, width } = this.element.getBoundingClientRect();
      go(Math.round(((clientX - left) / width) * this.#length));
    };
    const box = {
      class: 'lead-graph',
      viewBox: `0 ${-HEIGHT / 2} ${WIDTH} ${HEIGHT}`,
      role: 'img',
    };
    this.element = svg(
      'svg',
      { ...box, 'aria-label': 'The lead after each move', onclick },
      this.#curve,
      this.#cursor,
    );
  }

  /** @param {(number | null)[]} leads @param {number[]} marked @param {number} now or -1 */
  draw(leads, marked, now) {
    this.#length = Math.max(1, leads.length - 1);
    const xOf = (/** @type {number} */ i) => (i * WIDTH) / this.#length;
    this.#cursor.setAttribute('d', now < 0 ? '' : `M${xOf(now)} ${-HEIGHT / 2}v${HEIGHT}`);
    if (this.#drawn === (this.#drawn = `${leads} ${marked}`)) return;
    const most = leads.reduce((/** @type {number} */ a, b) => Math.max(a, Math.abs(b ?? 0)), 5);
    const scale = 5 * Math.ceil(most / 5);
    const yOf = (/** @type {number} */ lead) => (-lead / scale) * (HEIGHT / 2 - 4);
    let d = '';
    leads.forEach((lead, i) => {
      if (lead === null) return;
      if (typeof leads[i - 1] !== 'number') d += `M${xOf(i)} 0`;
      d += `L${xOf(i)} ${yOf(lead)}${typeof leads[i + 1] === 'number' ? '' : 'V0'}`;
    });
    setChildren(
      this.#curve,
      svg('path', { class: 'area', d }),
      svg('path', { class: 'axis', d: `M0 0H${WIDTH}` }),
      ...marked.map((i) => svg('circle', { cx: xOf(i), cy: yOf(leads[i] ?? 0), r: 3 })),
      svg('text', { x: 4, y: 12 - HEIGHT / 2 }, `B+${scale}`),
      svg('text', { x: 4, y: HEIGHT / 2 - 4 }, `W+${scale}`),
    );
  }
}
