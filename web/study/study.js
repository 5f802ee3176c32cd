// An open study: its tree, the node on show, and the edits on their way to the server.
import { Refusal, ask } from '../shared/api.js';
import { possession } from '../shared/memory.js';
import { makeStudy } from './opening.js';
import { Tree } from './tree.js';

const [TYPING_PAUSE, RETRY_PAUSE] = [400, 3000];

export class Study {
  node = 0;
  /** The line that stepping follows, which holds the node. @type {number[]} */
  line = [0];
  /** Why the last request came to nothing, or "". @type {unknown} */
  fault = '';
  /** Why a comment is still not on the server, or "". @type {unknown} */
  unsaved = '';
  wasCopied = false;
  onChange = () => {};
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #waiting = 0;
  /** Comments that the server does not have yet, by address. @type {Map<string, string>} */
  #drafts = new Map();
  #timer = 0;
  /** Edits that are made without a step in between: the address that the last one led to.
   * @type {{address: string} | null} */
  #run = null;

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
    const draft = this.#drafts.size ? this.#drafts.get(this.#address) : undefined;
    return draft ?? this.here.comment ?? '';
  }

  get #address() {
    return this.tree.addressOf(this.node);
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
    this.#run = null;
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

  /** Takes a new tree, and stays at the same node if that is still there.
   * @param {StudyState} state @param {number} [otherwise] */
  #adopt(state, otherwise = 0) {
    const address = this.#address;
    this.state = state;
    this.tree = new Tree(state.nodes, this.tree.size);
    const node = this.tree.find(address);
    this.#moveTo(node < 0 ? otherwise : node, true);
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
        this.#adopt(await ask(`studies/${id}`, { token: this.#token }));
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

  /** Whoever edits someone else's study gets a copy to do it in.
   * @param {() => Promise<void>} work @param {(error: unknown) => unknown} [fail] */
  #enqueue(work, fail = (error) => (this.fault = error)) {
    this.#waiting++;
    this.#queue = this.#queue
      .then(async () => {
        if (!this.state.yours) {
          this.#adopt(await makeStudy('studies', { study: this.state.id }));
          this.wasCopied = true;
        }
        await work();
      })
      .catch(fail)
      .then(() => (this.#waiting--, this.onChange()));
  }

  /** @param {string} address @param {object} body @returns {Promise<StudyState & {node: number}>} */
  #send(address, body) {
    const node = this.tree.find(address);
    if (node < 0)
      throw new Refusal({ code: 'invalid', error: 'that move is no longer in the study' });
    return this.#post('edit', node, body);
  }

  /** A comment that the server refuses is given up, and one that did not get there is kept. */
  async #sendDrafts() {
    for (const [address, text] of [...this.#drafts]) {
      try {
        this.#adopt(await this.#send(address, { edit: 'comment', text }));
      } catch (error) {
        if (!(error instanceof Refusal && /^(invalid|too-large)$/.test(error.code))) throw error;
        this.fault = error;
      }
      if (this.#drafts.get(address) === text) this.#drafts.delete(address);
    }
    this.unsaved = '';
  }

  /** An edit is for the node that was on show when it was made. But quick ones follow on from one
   * another, as they would if each had been answered at once. @param {{edit: string} & Record<string, unknown>} body */
  edit(body) {
    const follows = this.#waiting > 0 && body.edit !== 'drop';
    const run = (this.#run = (follows && this.#run) || { address: this.#address });
    this.fault = '';
    this.save();
    this.#enqueue(async () => {
      const state = await this.#send(run.address, body);
      this.#adopt(state, state.node);
      run.address = this.tree.addressOf(state.node);
      if (run === this.#run) this.#moveTo(state.node, true);
    });
  }

  /** Follows a move that is there already, and otherwise adds it. @param {string} point */
  play(point) {
    const known = this.tree.children[this.node].find(
      (child) => this.tree.nodes[child].move?.point === point,
    );
    if (known && !(this.#waiting && this.#run)) this.go(known);
    else this.edit({ edit: 'play', point });
  }

  /** @param {string} text */
  writeComment(text) {
    this.#drafts.set(this.#address, text);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.save(), TYPING_PAUSE);
  }

  save() {
    if (!this.#drafts.size) return;
    this.#enqueue(
      () => this.#sendDrafts(),
      (error) => {
        this.unsaved = error;
        clearTimeout(this.#timer);
        this.#timer = setTimeout(() => this.save(), RETRY_PAUSE);
      },
    );
  }
}
