// An open study: its tree, the node on show, and the edits on their way to the server.
import { Refusal, ask } from '../shared/api.js';
import { possession } from '../shared/memory.js';
import { makeStudy } from './opening.js';
import { Tree } from './tree.js';

const TYPING_PAUSE = 400;

export class Study {
  node = 0;
  /** The line that stepping follows, which holds the node. @type {number[]} */
  line = [0];
  /** Why the last request came to nothing, or "". @type {unknown} */
  fault = '';
  wasCopied = false;
  onChange = () => {};
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #waiting = 0;
  /** Comments that the server does not have yet, by node. @type {Map<number, string>} */
  #drafts = new Map();
  #timer = 0;

  /** @param {WholeStudy} state @param {number} node */
  constructor(state, node) {
    this.layout = state.layout;
    /** @type {StudyState} */
    this.state = state;
    this.tree = new Tree(state.nodes, state.layout.points.length);
    this.#moveTo(node, true);
  }

  get here() {
    return this.tree.nodes[this.node];
  }

  get isSaved() {
    return !this.#waiting && !this.#drafts.size;
  }

  get comment() {
    return this.#drafts.get(this.node) ?? this.here.comment ?? '';
  }

  /** @param {number} node @param {boolean} isNewTree */
  #moveTo(node, isNewTree) {
    this.node = this.tree.nodes[node] ? node : 0;
    if (isNewTree || this.line[this.tree.depths[this.node]] !== this.node)
      this.line = this.tree.lineThrough(this.node);
  }

  /** @param {number} node */
  go(node) {
    this.#moveTo(node, false);
    this.fault = '';
    this.onChange();
  }

  /** @param {number} nodes */
  step(nodes) {
    const depth = this.tree.depths[this.node] + nodes;
    this.go(this.line[Math.max(0, Math.min(depth, this.line.length - 1))]);
  }

  /** To the next variation above or below, at the same depth. @param {1 | -1} way */
  shift(way) {
    const { depths } = this.tree;
    let node = this.node + way;
    while (node in depths && depths[node] !== depths[this.node]) node += way;
    if (node in depths) this.go(node);
  }

  /** @param {StudyState} state @param {number} node */
  #adopt(state, node) {
    this.state = state;
    this.tree = new Tree(state.nodes, this.tree.size);
    this.#moveTo(node, true);
  }

  /** Takes a tree that was changed elsewhere, and stays at the same position if that is still there.
   * @param {StudyState} state */
  #catchUp(state) {
    const { tree, node } = this;
    this.#adopt(state, 0);
    const find = (/** @type {number} */ old) =>
      state.nodes.findIndex((_, i) => this.tree.keyOf(i) === tree.keyOf(old));
    this.#moveTo(find(node), true);
    this.#drafts = new Map([...this.#drafts].map(([old, text]) => [find(old), text]));
    this.#drafts.delete(-1);
  }

  get #token() {
    return possession('study', this.state.id)?.token;
  }

  /** @param {string} action @param {number} node @param {object} body */
  async #post(action, node, body) {
    const { id, stamp } = this.state;
    try {
      return await ask(`studies/${id}/${action}`, {
        body: { ...body, node, stamp },
        token: this.#token,
      });
    } catch (error) {
      const isStale = error instanceof Refusal && error.code === 'stale';
      if (isStale && stamp === this.state.stamp && (action === 'edit' || !this.#waiting))
        this.#catchUp(await ask(`studies/${id}`, { token: this.#token }));
      throw error;
    }
  }

  /** A question about a node. If the tree changes meanwhile, it is refused as stale.
   * @param {'analyse' | 'solve'} action @param {number} node @param {object} [body] */
  consult = (action, node, body = {}) => this.#post(action, node, body);

  /** Resolves when the edits so far have been answered. */
  get settled() {
    return this.#queue;
  }

  /** Whoever edits someone else's study gets a copy to do it in. @param {() => Promise<void>} work */
  #enqueue(work) {
    this.#waiting++;
    this.#queue = this.#queue
      .then(async () => {
        if (!this.state.yours) {
          this.#catchUp(await makeStudy('studies', { study: this.state.id }));
          this.wasCopied = true;
        }
        await work();
        this.fault = '';
      })
      .catch((error) => (this.fault = error))
      .then(() => (this.#waiting--, this.onChange()));
  }

  async #sendDrafts() {
    for (const [node, text] of [...this.#drafts]) {
      this.#adopt(await this.#post('edit', node, { edit: 'comment', text }), this.node);
      if (this.#drafts.get(node) === text) this.#drafts.delete(node);
    }
  }

  /** Quick edits follow on from one another, each at the node that the last one led to.
   * @param {object} body */
  edit(body) {
    this.#enqueue(async () => {
      await this.#sendDrafts(); // while the numbers of their nodes hold
      const state = await this.#post('edit', this.node, body);
      this.#adopt(state, state.node);
    });
  }

  /** Follows a move that is there already, and otherwise adds it. @param {string} point */
  play(point) {
    const known = this.tree.children[this.node].find(
      (child) => this.tree.nodes[child].move?.point === point,
    );
    if (known && !this.#waiting) this.go(known);
    else this.edit({ edit: 'play', point });
  }

  /** @param {string} text */
  writeComment(text) {
    this.#drafts.set(this.node, text);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.save(), TYPING_PAUSE);
  }

  save() {
    if (this.#drafts.size) this.#enqueue(() => this.#sendDrafts());
  }
}
