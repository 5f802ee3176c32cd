// The nodes of a study, by their numbers. The server has worked out what each one changes.

/** A number for each line of play that has been seen. @type {Map<string, number>} */
const lineKeys = new Map();

export class Tree {
  /** @type {number[][]} */
  children;
  /** @type {number[]} */
  depths = [];
  /** @type {number[]} */
  #keys = [];
  /** @type {number[] | undefined} */
  #rows;

  /** @param {StudyNode[]} nodes each after its parent @param {number} size of the board */
  constructor(nodes, size) {
    this.nodes = nodes;
    this.size = size;
    this.children = nodes.map(() => []);
    nodes.forEach(({ parent }, i) => {
      this.children[parent]?.push(i);
      this.depths.push((this.depths[parent] ?? -1) + 1);
    });
  }

  /** From the root to a node. @param {number} node */
  pathTo(node) {
    const path = [];
    for (let at = node; at >= 0; at = this.nodes[at].parent) path.push(at);
    return path.reverse();
  }

  /** The same, and on by first children to the end. @param {number} node */
  lineThrough(node) {
    const line = this.pathTo(node);
    for (let [next] = this.children[node]; next; [next] = this.children[next]) line.push(next);
    return line;
  }

  /** @param {number} node */
  stonesAt(node) {
    const stones = Array(this.size).fill('.');
    for (const step of this.pathTo(node))
      for (const [point, symbol] of this.nodes[step].changes) stones[point] = symbol;
    return stones.join('');
  }

  /** @param {number} node */
  #labelOf = (node) => this.nodes[node].move?.point ?? '';

  /** What names a node through edits that change the numbers: each move on the way to it, and
   * which it is of the children with that move. @param {number} node */
  addressOf(node) {
    const turns = this.pathTo(node)
      .slice(1)
      .map((step) => {
        const twins = this.children[this.nodes[step].parent].filter(
          (child) => this.#labelOf(child) === this.#labelOf(step),
        );
        return [this.#labelOf(step), twins.indexOf(step)];
      });
    return JSON.stringify(turns);
  }

  /** The node at an address, or -1 if it is gone. @param {string} address */
  find(address) {
    let node = 0;
    for (const [label, index] of JSON.parse(address))
      node = this.children[node]?.filter((child) => this.#labelOf(child) === label)[index] ?? -1;
    return node;
  }

  /** What names a node's position and its history, through edits that change the numbers.
   * @param {number} node */
  keyOf(node) {
    for (let i = this.#keys.length; i <= node; i++) {
      const { parent, changes, to_play } = this.nodes[i];
      const step = `${this.#keys[parent]} ${changes} ${to_play}`;
      lineKeys.set(step, lineKeys.get(step) ?? lineKeys.size);
      this.#keys.push(lineKeys.get(step) ?? 0);
    }
    return this.#keys[node];
  }

  /** For each node, its row in a drawing where a column is a depth. A variation takes the first
   * row that is free all along it. */
  get rows() {
    if (this.#rows) return this.#rows;
    /** @type {number[][]} */
    const [rows, firstFree] = [(this.#rows = []), []];
    for (let first = 0, last = 0; first < this.nodes.length; first = ++last) {
      while (this.children[last].length) last++; // a first child comes straight after its parent
      const [from, to] = [Math.max(0, this.depths[first] - 1), this.depths[last]];
      let row = 0;
      for (let depth = from; depth <= to; depth++) row = Math.max(row, firstFree[depth] ?? 0);
      for (let depth = from; depth <= to; depth++) firstFree[depth] = row + 1;
      for (let node = first; node <= last; node++) rows.push(row);
    }
    return rows;
  }
}
