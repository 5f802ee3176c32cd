// The part of a study's tree that lies round the node on show. Only that much is ever drawn, and a
// step draws only what comes into sight.
import { svg } from '../shared/dom.js';

const [COLUMNS, ROWS] = [13, 4];

/** The start of a window, moved no more than it takes to keep a margin round a column or row.
 * @param {number} start @param {number} at @param {number} size @param {number} margin */
const windowStart = (start, at, size, margin) =>
  Math.max(0, Math.min(Math.max(start, at + margin + 1 - size), at - margin));

export class TreeView {
  #links = svg('path');
  #cursor = svg('rect', { class: 'shown', width: 1, height: 1, rx: 0.2 });
  #sheet = svg('g', {}, this.#links, this.#cursor);
  /** @type {Map<number, Element>} */
  #shapes = new Map();
  /** The nodes at each depth. @type {number[][]} */
  #columns = [];
  #corner = { x: 0, y: 0 };
  #study;
  #tree;

  /** @param {Study} study */
  constructor(study) {
    this.#study = study;
    this.#tree = study.tree;
    const onclick = (/** @type {{target: Element}} */ { target }) => {
      const node = target.closest('[data-node]')?.getAttribute('data-node');
      if (node) study.go(Number(node));
    };
    const label = 'The tree of moves. The up and down arrow keys change the variation.';
    this.element = svg(
      'svg',
      { class: 'tree', role: 'img', 'aria-label': label, onclick },
      this.#sheet,
    );
    this.#takeTree();
  }

  #takeTree() {
    const { depths, rows } = (this.#tree = this.#study.tree);
    this.#columns = [];
    depths.forEach((depth, node) => (this.#columns[depth] ??= []).push(node));
    this.#showNodes([]);
    const height = Math.min(ROWS, 1 + rows.reduce((a, b) => Math.max(a, b)));
    this.element.setAttribute('viewBox', `-0.5 -0.5 ${COLUMNS} ${height}`);
  }

  /** @param {number} node */
  #shape(node) {
    const { nodes, depths, rows } = this.#tree;
    const { move, number, comment, illegal } = nodes[node];
    const transform = `translate(${depths[node]} ${rows[node]})`;
    const flag = { class: illegal ? 'flag bad' : 'flag', cx: 0.33, cy: -0.33, r: 0.11 };
    return svg(
      'g',
      { 'data-node': node, class: move?.colour ?? 'setup', transform },
      svg('rect', { class: 'hit-area', x: -0.5, y: -0.5, width: 1, height: 1 }),
      svg('circle', { r: move ? 0.38 : 0.22 }),
      move &&
        svg('text', { transform: 'scale(0.02)', 'font-size': number > 999 ? 13 : 18 }, number),
      (comment || illegal) && svg('circle', flag),
    );
  }

  /** @param {number[]} nodes */
  #showNodes(nodes) {
    for (const [node, shape] of this.#shapes) {
      if (nodes.includes(node)) continue;
      shape.remove();
      this.#shapes.delete(node);
    }
    for (const node of nodes)
      if (!this.#shapes.has(node))
        this.#shapes.set(node, this.#sheet.appendChild(this.#shape(node)));
  }

  draw() {
    if (this.#tree !== this.#study.tree) this.#takeTree();
    const { depths, rows, nodes } = this.#tree;
    const { node } = this.#study;
    const x = windowStart(this.#corner.x, depths[node], COLUMNS, 3);
    const y = windowStart(this.#corner.y, rows[node], ROWS, 1);
    this.#corner = { x, y };
    const near = this.#columns.slice(x, x + COLUMNS + 1).flat();
    const linked = near.filter((n) => n && rows[n] >= y && rows[nodes[n].parent] < y + ROWS);
    const links = linked.map((n) => `M${depths[n] - 1} ${rows[nodes[n].parent]}V${rows[n]}h1`);
    this.#links.setAttribute('d', links.join(''));
    this.#showNodes(near.filter((n) => rows[n] >= y && rows[n] < y + ROWS));
    this.#cursor.setAttribute('transform', `translate(${depths[node] - 0.5} ${rows[node] - 0.5})`);
    this.#sheet.setAttribute('transform', `translate(${-x} ${-y})`);
  }
}
