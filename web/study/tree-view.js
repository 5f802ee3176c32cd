// The part of a study's tree that lies round the node on show. Only that much is ever drawn.
import { put, svg } from '../shared/dom.js';

const [COLUMNS, ROWS] = [13, 4];

export class TreeView {
  #study;
  /** The nodes at each depth. @type {{tree: unknown, columns: number[][]} | undefined} */
  #index;
  #corner = { x: 0, y: 0 };

  /** @param {import('./study.js').Study} study */
  constructor(study) {
    this.#study = study;
    this.element = svg('svg', {
      class: 'tree',
      role: 'img',
      'aria-label': 'The tree of moves. The up and down arrow keys change the variation.',
      onclick: ({ target }) => {
        const node = target.closest('[data-node]')?.dataset.node;
        if (node) study.go(Number(node));
      },
    });
  }

  get #columns() {
    const { tree } = this.#study;
    if (this.#index?.tree !== tree) {
      /** @type {number[][]} */
      const columns = [];
      tree.depths.forEach((depth, node) => (columns[depth] ??= []).push(node));
      this.#index = { tree, columns };
    }
    return this.#index.columns;
  }

  /** @param {number} node */
  #bead(node) {
    const { tree, node: shown } = this.#study;
    const { move, number, comment, illegal } = tree.nodes[node];
    const [x, y] = [tree.depths[node], tree.rows[node]];
    return svg(
      'g',
      { 'data-node': node, class: move?.colour ?? 'setup', transform: `translate(${x} ${y})` },
      svg('rect', {
        class: node === shown ? 'shown' : 'reach',
        x: -0.5,
        y: -0.5,
        width: 1,
        height: 1,
        rx: 0.2,
      }),
      svg('circle', { r: move ? 0.38 : 0.22 }),
      move &&
        svg('text', { transform: 'scale(0.02)', 'font-size': number > 999 ? 13 : 18 }, number),
      (comment || illegal) &&
        svg('circle', { class: illegal ? 'flag bad' : 'flag', cx: 0.33, cy: -0.33, r: 0.11 }),
    );
  }

  draw() {
    const { tree, node } = this.#study;
    const { depths, rows, nodes } = tree;
    const follow = (/** @type {number[]} */ [corner, at, size, margin]) =>
      Math.max(0, Math.min(Math.max(corner, at + margin + 1 - size), at - margin));
    const x = follow([this.#corner.x, depths[node], COLUMNS, 3]);
    const y = follow([this.#corner.y, rows[node], ROWS, 1]);
    this.#corner = { x, y };
    const near = this.#columns.slice(x, x + COLUMNS + 1).flat();
    const linked = near.filter((n) => n && rows[n] >= y && rows[nodes[n].parent] < y + ROWS);
    const links = linked.map((n) => `M${depths[n] - 1} ${rows[nodes[n].parent]}V${rows[n]}h1`);
    const beads = near.filter((n) => rows[n] >= y && rows[n] < y + ROWS).map((n) => this.#bead(n));
    const height = Math.min(ROWS, 1 + rows.reduce((a, b) => Math.max(a, b)));
    this.element.setAttribute('viewBox', `${x - 0.5} ${y - 0.5} ${COLUMNS} ${height}`);
    put(this.element, svg('path', { d: [...new Set(links)].join('') }), ...beads);
  }
}
