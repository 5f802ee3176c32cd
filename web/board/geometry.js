// Where things go on a drawn board. A stone is 1 across.

/** @typedef {{x: number, y: number}} Place */
/** @typedef {Place & {point: number, isWrapped: boolean}} Spot */
/** @typedef {Place & {text: string, size: number, edge?: string}} Caption */
/** @typedef {[x1: number, y1: number, x2: number, y2: number]} Segment */
/** @typedef {Place & {width: number, height: number}} Box */

/**
 * @typedef {object} Geometry
 * @property {Place[]} places by point
 * @property {Spot[]} spots the places, and on a torus or a cylinder their copies beyond the opposite edge
 * @property {number[]} sizes of the stones, by point
 * @property {Segment[]} lines
 * @property {Segment[]} wrappedLines
 * @property {Caption[]} captions
 * @property {Box} box
 */

const MOST_NAMES = 400;
const THINNEST = 1 / 5; // the least ratio of a large board's sides, so that a long, thin one can be zoomed
const STONES_ACROSS = 12; // a graph's stones are enlarged until about this many fit across it

/** @param {number[]} values */
const range = (values) => [
  values.reduce((a, b) => Math.min(a, b)),
  values.reduce((a, b) => Math.max(a, b)),
];

/** The layers of a 3-D grid are tiled into a square, which suits a phone. @param {Layout} layout */
function placesOf({ shape, points, columns, rows }) {
  if (shape !== '3d') return points.map(({ x, y }) => ({ x, y }));
  const [pitchX, pitchY] = [columns.length + 1, rows + 1.2];
  const layers = points.length / columns.length / rows;
  const across = Math.min(layers, Math.ceil(Math.sqrt((layers * pitchY) / pitchX) - 0.2));
  return points.map(({ cell: [column, row, layer] = [0, 0, 0] }) => ({
    x: column + (layer % across) * pitchX,
    y: row + Math.floor(layer / across) * pitchY,
  }));
}

/** How many rows and columns are repeated past each edge. @param {Layout} layout @returns {Place} */
function overlapOf({ shape, columns, rows }) {
  const depth = Math.max(columns.length, rows) > 13 ? 1 : 2;
  return {
    x: shape === 'torus' || shape === 'cylinder' ? Math.min(depth, columns.length) : 0,
    y: shape === 'torus' ? Math.min(depth, rows) : 0,
  };
}

/** @param {Layout} layout @param {Place} overlap */
function wrappedPartOf({ columns: { length: width }, rows: height }, overlap) {
  /** @type {Spot[]} */
  const spots = [];
  /** @type {Segment[]} */
  const lines = [];
  if (!overlap.x) return { spots, lines };
  const [reachX, reachY] = [overlap.x + 0.45, overlap.y && overlap.y + 0.45];
  for (let y = -overlap.y; y < height + overlap.y; y++) {
    lines.push([-reachX, y, width - 1 + reachX, y]);
    for (let x = -overlap.x; x < width + overlap.x; x++) {
      const point = ((y + height) % height) * width + ((x + width) % width);
      if (x < 0 || x >= width || y < 0 || y >= height) spots.push({ x, y, point, isWrapped: true });
    }
  }
  for (let x = -overlap.x; x < width + overlap.x; x++)
    lines.push([x, -reachY, x, height - 1 + reachY]);
  return { spots, lines };
}

/** The letters and numbers round a flat board. @param {Layout} layout @param {Spot[]} spots */
function edgeCaptions({ shape, points, columns, rows }, spots) {
  const [left, right] = range(spots.map(({ x }) => x));
  const [top, bottom] = range(spots.map(({ y }) => y));
  const size = shape === 'triangular' ? 0.3 : Math.min(0.44, 0.22 + columns.length / 80);
  /** @type {Map<string, Caption>} */
  const captions = new Map();
  for (const { x, y, point } of spots) {
    const [column, row] = points[point].cell ?? [0, 0];
    const level = shape === 'hexagonal' ? row * 1.5 + 0.25 : y; // a honeycomb's rows zigzag
    for (const [edge, at] of Object.entries({ top: top - 0.8, bottom: bottom + 0.8 }))
      captions.set(`${x} ${at}`, { x, y: at, text: columns[column], size, edge });
    for (const [edge, at] of Object.entries({ left: left - 0.8, right: right + 0.8 }))
      captions.set(`${at} ${level}`, { x: at, y: level, text: `${rows - row}`, size, edge });
  }
  return [...captions.values()];
}

/** @param {Layout} layout @param {Place[]} places @returns {Caption[]} */
function layerCaptions({ points, columns, rows }, places) {
  return points.flatMap(({ cell: [column, row, layer] = [0, 0, 0] }, i) => {
    const [{ x, y }, size] = [places[i], 0.3];
    const title = { x: x + (columns.length - 1) / 2, y: y - 0.8, text: `layer ${layer + 1}`, size };
    return [
      ...(column === 0 ? [{ x: x - 0.75, y, text: `${rows - row}`, size }] : []),
      ...(row === rows - 1 ? [{ x, y: y + 0.75, text: columns[column], size }] : []),
      ...(column === 0 && row === 0 ? [title] : []),
    ];
  });
}

/** A graph is laid out with its closest two points a stone apart. Where the others are far further,
 * their stones are drawn larger, or all would be specks.
 * @param {Layout} layout @param {Place[]} places @param {number} extent */
function sizesOf({ shape }, places, extent) {
  const most = extent / STONES_ACROSS;
  if (shape !== 'graph' || places.length > MOST_NAMES || most <= 1) return places.map(() => 1);
  return places.map((a) => {
    const gaps = places.map((b) => (a === b ? most : 0.9 * Math.hypot(a.x - b.x, a.y - b.y)));
    return Math.max(1, Math.min(...gaps));
  });
}

/** @param {Layout} layout @param {Place[]} places @param {Spot[]} spots @param {number[]} sizes
 * @returns {Caption[]} */
function captionsOf(layout, places, spots, sizes) {
  if (layout.shape === '3d') return layerCaptions(layout, places);
  if (layout.shape !== 'graph') return edgeCaptions(layout, spots);
  if (places.length > MOST_NAMES) return [];
  return places.map(({ x, y }, i) => ({
    x,
    y: y + 0.72 * sizes[i],
    text: layout.points[i].label,
    size: 0.3 * sizes[i],
  }));
}

/** @param {Layout} layout @param {boolean} hasCaptions @returns {Geometry} */
export function geometryOf(layout, hasCaptions) {
  const places = placesOf(layout);
  const wrapped = wrappedPartOf(layout, overlapOf(layout));
  const spots = [
    ...places.map((place, point) => ({ ...place, point, isWrapped: false })),
    ...wrapped.spots,
  ];
  // A line that wraps round or joins layers is not drawn. On a 3-D board the cursor shows neighbours.
  const isDrawn = (/** @type {Segment} */ [x1, y1, x2, y2]) =>
    layout.shape === 'graph' || Math.hypot(x1 - x2, y1 - y2) < 1.01;
  /** @type {Segment[]} */
  const lines = layout.lines.map(([a, b]) => [places[a].x, places[a].y, places[b].x, places[b].y]);
  const [left, right] = range(spots.map(({ x }) => x));
  const [top, bottom] = range(spots.map(({ y }) => y));
  const extent = Math.max(right - left, bottom - top);
  const sizes = sizesOf(layout, places, extent);
  const margin = (hasCaptions ? 1.2 : 0.75) * range(sizes)[1];
  const least = hasCaptions && extent > 19 ? THINNEST * extent : 0;
  const [width, height] = [right - left, bottom - top].map((n) => Math.max(n, least) + 2 * margin);
  return {
    places,
    spots,
    sizes,
    lines: lines.filter(isDrawn),
    wrappedLines: wrapped.lines,
    captions: hasCaptions ? captionsOf(layout, places, spots, sizes) : [],
    box: { x: (left + right - width) / 2, y: (top + bottom - height) / 2, width, height },
  };
}

/** The spot nearest to a place, if one is within reach.
 * @param {Geometry} geometry @param {Place} at @param {number} reach */
export function spotNear({ spots, sizes }, at, reach) {
  let [best, least] = [spots[0], Infinity];
  for (const spot of spots) {
    const distance = Math.hypot(spot.x - at.x, spot.y - at.y);
    if (distance < least) [best, least] = [spot, distance];
  }
  return least < Math.max(reach, 0.75 * sizes[best.point]) ? best : undefined;
}

/** Where an arrow key leads: to the nearest spot ahead, preferring one in a straight line.
 * @param {Geometry} geometry @param {number} from @param {Place} direction */
export function pointToward({ places, spots }, from, direction) {
  let [best, least] = [from, Infinity];
  for (const { x, y, point } of spots) {
    const [dx, dy] = [x - places[from].x, y - places[from].y];
    const ahead = dx * direction.x + dy * direction.y;
    const aside = Math.abs(dx * direction.y - dy * direction.x);
    if (ahead > 0.01 && ahead + 2 * aside < least) [best, least] = [point, ahead + 2 * aside];
  }
  return best;
}
