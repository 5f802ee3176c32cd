// The shapes of a board and its stones.
import { svg } from '../shared/dom.js';

/** @param {string} id @param {Attributes} shape @param {Record<number, string>} stops by per cent */
const gradient = (id, shape, stops) =>
  svg(
    'radialGradient',
    { id, ...shape },
    ...Object.entries(stops).map(([at, colour]) =>
      svg('stop', { offset: `${at}%`, 'stop-color': colour }),
    ),
  );

/** @param {string} id @param {string} fill */
const shadedStone = (id, fill) =>
  svg(
    'g',
    { id },
    svg('circle', { cx: 0.045, cy: 0.065, r: 0.55, fill: 'url(#shadow)' }),
    svg('circle', { r: 0.478, fill: `url(#${fill})` }),
  );

const light = { cx: 0.37, cy: 0.3, r: 0.78 };

/** What all drawings in one document or shadow root share, and which it must hold once. Gradients
 * cost far less to repaint than filters. */
export const sharedShapes = () =>
  svg(
    'svg',
    { class: 'visually-hidden', 'aria-hidden': 'true' },
    svg(
      'defs',
      {},
      gradient('slate', light, { 0: '#6c6f76', 35: '#2a2b30', 100: '#060607' }),
      gradient('shell', light, { 0: '#fff', 55: '#f3f0e8', 100: '#b9b4a8' }),
      gradient('shadow', {}, { 72: '#2a160088', 100: '#2a160000' }),
      gradient('turned-wood', light, { 0: '#c98a4b', 70: '#96592a', 100: '#6b3c18' }),
      shadedStone('stone-X', 'slate'),
      shadedStone('stone-O', 'shell'),
    ),
  );

/** @param {string} symbol X or O @param {Attributes} [attributes] */
export const stone = (symbol, attributes) =>
  svg('use', { href: `#stone-${symbol}`, ...attributes });

/** @param {Colour} colour */
export const symbolOf = (colour) => (colour === 'B' ? 'X' : 'O');

/** @param {number[][]} lines from x and y, to x and y @param {string} kind */
export const linesPath = (lines, kind) =>
  svg('path', { class: kind, d: lines.map((ends) => `M${ends.join(' ')}`).join('') });

/** Text is laid out large and scaled down, since browsers round small font sizes.
 * @param {import('./geometry.js').Caption[]} captions @param {string} kind */
function captionsGroup(captions, kind) {
  const words = captions.map(({ x, y, text, size }) =>
    svg('text', { x: x * 50, y: y * 50, 'font-size': size * 50 }, text),
  );
  return svg('g', { class: kind, transform: 'scale(0.02)' }, ...words);
}

/** Strips with the letters and the numbers, for a view that shows neither edge that has them.
 * @param {Geometry} geometry @param {Box} view */
export function rulers({ captions }, view) {
  const thickness = 0.66;
  /** @param {'x' | 'y'} axis @param {number} length @param {string[]} edges */
  const isInSight = (axis, length, ...edges) =>
    captions.some(({ edge = '', [axis]: at }) => {
      const inset = at - view[axis];
      return edges.includes(edge) && inset > 0.2 && inset < length - 0.2;
    });
  /** @param {string} edge @param {object} strip @param {object} place */
  const ruler = (edge, strip, place) => {
    const own = captions
      .filter((each) => each.edge === edge)
      .map((each) => ({ ...each, ...place }));
    return own.length
      ? [svg('rect', { ...view, ...strip, class: 'strip' }), captionsGroup(own, 'ruler')]
      : [];
  };
  const bottom = view.y + view.height - thickness;
  const strips = [];
  if (!isInSight('x', view.width, 'left', 'right'))
    strips.push(...ruler('left', { width: thickness }, { x: view.x + thickness / 2 }));
  if (!isInSight('y', view.height, 'top', 'bottom'))
    strips.push(
      ...ruler('bottom', { y: bottom, height: thickness }, { y: bottom + thickness / 2 }),
    );
  return strips;
}

/** Everything that never changes. @param {Layout} layout @param {Geometry} geometry */
export function backdrop(layout, { places, sizes, lines, wrappedLines, captions }) {
  const { x: right, y: bottom } = places[places.length - 1];
  const isBare = layout.shape === 'graph' || places.length === 1;
  const dots = places.flatMap(({ x, y }, i) =>
    layout.points[i].star || isBare
      ? svg('circle', { class: 'star', cx: x, cy: y, r: 0.095 * sizes[i] })
      : [],
  );
  const mainArea = { x: -0.5, y: -0.5, width: right + 1, height: bottom + 1 };
  const group = svg(
    'g',
    {},
    wrappedLines.length > 0 && svg('rect', { class: 'main-area', ...mainArea, rx: 0.1 }),
    linesPath(wrappedLines, 'lines wrapped'),
    linesPath(lines, 'lines'),
    layout.shape === 'grid' && svg('rect', { class: 'lines rim', width: right, height: bottom }),
    captionsGroup(captions, 'captions'),
  );
  for (const dot of dots) group.append(dot);
  return group;
}

/** @param {number} half @param {string} kind */
const square = (half, kind) =>
  svg('rect', { class: kind, x: -half, y: -half, width: 2 * half, height: 2 * half });

/** @type {Record<string, () => SVGElement>} */
const MARKS = {
  last: () => svg('circle', { class: 'mark last', r: 0.23 }),
  ko: () => square(0.22, 'mark ko'),
  triangle: () => svg('path', { class: 'mark', d: 'M0-.27L.24 .15H-.24z' }),
  square: () => square(0.2, 'mark'),
  circle: () => svg('circle', { class: 'mark', r: 0.27 }),
  cross: () => svg('path', { class: 'mark', d: 'M-.2-.2l.4.4m0-.4l-.4.4' }),
  unsealed: () => svg('circle', { class: 'open-border', r: 0.3 }),
  doubtful: () => svg('circle', { class: 'doubtful', r: 0.42 }),
  hint: () => svg('circle', { class: 'hint', r: 0.36 }),
  chosen: () => svg('circle', { class: 'chosen', r: 0.2 }),
  B: () => square(0.16, 'territory black'),
  W: () => square(0.16, 'territory white'),
};

/**
 * What stands on one point.
 * @typedef {object} PointState
 * @property {string} symbol X, O or a dot
 * @property {string} mark one of MARKS, or ""
 * @property {string} label
 * @property {number} shade its ownership, from 4 (surely Black's) to -4 (surely White's)
 * @property {boolean} isDead
 */

/** @param {PointState} look */
export function contents({ symbol, mark, label, shade, isDead }) {
  const group = svg('g', { class: symbol === 'X' ? 'on-black' : null });
  if (symbol !== '.') group.append(stone(symbol, { class: isDead ? 'stone dead' : 'stone' }));
  if (shade) group.append(square(0.05 * Math.abs(shade), `shade ${shade > 0 ? 'black' : 'white'}`));
  if (label && symbol === '.') group.append(svg('circle', { class: 'label-backing', r: 0.36 }));
  if (mark && (!label || mark === 'hint')) group.append(MARKS[mark]());
  const size = Math.min(26, 10 + 24 / [...label].length, 80 / [...label].length);
  if (label)
    group.append(
      svg('text', { class: 'label', transform: 'scale(0.02)', 'font-size': size }, label),
    );
  return group;
}

/** A line, or an arrow. @param {Place[]} ends @param {boolean} hasHead */
export function pointer([from, { x, y }], hasHead) {
  const angle = Math.atan2(y - from.y, x - from.x);
  const barb = (/** @type {number} */ way) => [
    x,
    y,
    x - 0.35 * Math.cos(way),
    y - 0.35 * Math.sin(way),
  ];
  const barbs = hasHead ? [barb(angle + 0.5), barb(angle - 0.5)] : [];
  return linesPath([[from.x, from.y, x, y], ...barbs], 'pointer');
}
