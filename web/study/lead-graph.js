// Who is ahead after each move of a line: Black upwards, and White downwards.
import { setChildren, svg } from '../shared/dom.js';

const [WIDTH, HEIGHT] = [320, 100];
const [LEFT, RIGHT, TOP, BOTTOM] = [46, WIDTH - 6, 8, HEIGHT - 14]; // of the plot
const LABEL_ROOM = 13;
const DECIDED_LABEL_WIDTH = 44;

/** The scale is close to linear up to this many points, and logarithmic past it. So a swing of a few
 * points shows even in a game that ends with the whole board taken. */
const LINEAR_POINTS = 10;
const LEAST_REACH = 5; // points that the plot shows each way

/** @param {number} lead */
const compress = (lead) => Math.asinh(lead / LINEAR_POINTS);

/** Leads that get a line, the most wanted first. */
const TICKS = [0, 10, 100, 1000, 10_000, 30, 300, 3000, 5, 20, 50, 200].flatMap((n) => [n, -n]);

/** @param {(lead: number) => number} yOf @param {number} least @param {number} most */
function gridLines(yOf, least, most) {
  /** @type {number[]} */
  const chosen = [];
  for (const lead of TICKS) {
    const hasRoom = chosen.every((other) => Math.abs(yOf(other) - yOf(lead)) >= LABEL_ROOM);
    if (lead >= least && lead <= most && hasRoom) chosen.push(lead);
  }
  return chosen.flatMap((lead) => [
    svg('path', { class: lead ? 'grid' : 'axis', d: `M${LEFT} ${yOf(lead)}H${RIGHT}` }),
    svg(
      'text',
      { class: 'tick', x: LEFT - 4, y: yOf(lead) },
      lead ? `${lead > 0 ? 'B' : 'W'}+${Math.abs(lead)}` : 'even',
    ),
  ]);
}

/** The runs of known values, as their indices. @param {(number | null)[]} values */
function runsOf(values) {
  /** @type {number[][]} */
  const runs = [];
  values.forEach((value, i) => {
    if (value === null) return;
    if (typeof values[i - 1] !== 'number') runs.push([]);
    runs[runs.length - 1].push(i);
  });
  return runs;
}

export class LeadGraph {
  #plot = svg('g');
  #cursor = svg('path', { class: 'now' });
  /** @type {ReviewSoFar | null} */
  #drawn = null;
  #length = 1;

  /** @param {(number: number) => void} go to a move */
  constructor(go) {
    const onclick = (/** @type {MouseEvent} */ { clientX }) => {
      const { x } = new DOMPoint(clientX).matrixTransform(this.element.getScreenCTM()?.inverse());
      const share = (x - LEFT) / (RIGHT - LEFT);
      go(Math.round(Math.min(Math.max(share, 0), 1) * this.#length));
    };
    const box = { class: 'lead-graph', viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: 'img' };
    this.element = svg(
      'svg',
      { ...box, 'aria-label': 'The lead after each move', onclick },
      this.#plot,
      this.#cursor,
    );
  }

  /** @param {number} move */
  #xOf = (move) => LEFT + (move * (RIGHT - LEFT)) / this.#length;

  /** @param {[number, number]} moves */
  #decidedStretch([first, last]) {
    const [x, width] = [this.#xOf(first - 1), this.#xOf(last) - this.#xOf(first - 1)];
    return [
      svg('rect', { class: 'decided', x, width, height: HEIGHT }),
      width >= DECIDED_LABEL_WIDTH && svg('text', { x: x + width / 2, y: HEIGHT - 6 }, 'decided'),
    ];
  }

  /** @param {ReviewSoFar} review */
  #drawPlot({ start, moves, mistakes, uncertainty, unsure, missed, decided }) {
    const xOf = this.#xOf;
    const known = [start, ...moves.map(([lead]) => lead)];
    const leads = known.map((lead) => lead ?? 0);
    const most = leads.reduce((a, b) => Math.max(a, b), LEAST_REACH);
    const least = leads.reduce((a, b) => Math.min(a, b), -LEAST_REACH);
    const unit = (BOTTOM - TOP) / (compress(most) - compress(least));
    const yOf = (/** @type {number} */ lead) => TOP + unit * (compress(most) - compress(lead));
    /** @param {number[]} run @param {number} side of the band, or 0 for the lead itself */
    const along = (run, side) =>
      run.map((i) => `${xOf(i)} ${yOf(leads[i] + side * (uncertainty[i] ?? 0))}`).join('L');
    const runs = runsOf(known);
    const area = runs.map((run) => `M${xOf(run[0])} ${yOf(0)}L${along(run, 0)}V${yOf(0)}`);
    const band = runs.map((run) => `M${along(run, 1)}L${along([...run].reverse(), -1)}Z`);
    setChildren(
      this.#plot,
      ...decided.flatMap((stretch) => this.#decidedStretch(stretch)),
      svg('path', { class: 'area', d: area.join('') }),
      uncertainty.some(Boolean) && svg('path', { class: 'band', d: band.join('') }),
      ...gridLines(yOf, least, most),
      svg('path', { class: 'lead', d: runs.map((run) => `M${along(run, 0)}`).join('') }),
      ...missed.map(({ first, last }) =>
        svg('path', { class: 'missed', d: `M${xOf(first - 1)} ${HEIGHT - 5}H${xOf(last)}` }),
      ),
      ...mistakes.map((i) =>
        svg('circle', {
          class: unsure.includes(i) && 'unsure',
          cx: xOf(i),
          cy: yOf(leads[i]),
          r: 3,
        }),
      ),
    );
  }

  /** @param {ReviewSoFar} review @param {number} now the move on show, or -1 */
  draw(review, now) {
    this.#length = Math.max(1, review.moves.length);
    const isShown = now >= 0 && now <= this.#length;
    this.#cursor.setAttribute('d', isShown ? `M${this.#xOf(now)} 0v${HEIGHT}` : '');
    if (this.#drawn !== (this.#drawn = review)) this.#drawPlot(review);
  }
}
