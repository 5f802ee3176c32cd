// Trying a move of the game again, and the way back to it from wherever that leads.

export class Retry {
  /** The key of the move, or -1. It is part of the page's address, so it outlasts a reload. */
  #key;
  #showsAnswer = false;
  onBegin = () => {};
  #study;

  /** @param {Study} study @param {number} key */
  constructor(study, key) {
    this.#study = study;
    this.#key = key;
  }

  /** The move's node; or -1, also once an edit has taken it out of the main line. */
  get #node() {
    const { tree } = this.#study;
    const node = tree.find(this.#key);
    return node > 0 && tree.isOnMainLine(node) ? node : -1;
  }

  /** The end of the page's address. */
  get hashTail() {
    return this.#node < 0 ? '' : `/${this.#key}`;
  }

  get hidesAnswer() {
    const { tree, node } = this.#study;
    return !this.#showsAnswer && tree.nodes[this.#node]?.parent === node;
  }

  /** Goes to the position before a move. @param {number} node */
  begin(node) {
    const { tree } = this.#study;
    [this.#key, this.#showsAnswer] = [tree.keys[node], false];
    this.#study.go(Math.max(0, tree.nodes[node].parent));
    this.onBegin();
  }

  /** Ends the try, if there is one, at a node of the game. @param {number} node */
  leaveFor(node) {
    this.#key = -1;
    this.#study.go(node);
  }

  /** The main line's node in whose place the variation on show begins, or -1. */
  get #replacedNode() {
    const { tree, node } = this.#study;
    return tree.pathTo(node).findIndex((step) => !tree.isOnMainLine(step));
  }

  /** The buttons. In a review any variation has a way back, and elsewhere only a try.
   * @param {boolean} isInReview */
  actions(isInReview) {
    const study = this.#study;
    const node = this.#node < 0 && isInReview ? this.#replacedNode : this.#node;
    if (node < 0 || node === study.node) return [];
    const label = `Back to the game, move ${study.tree.nodes[node].number}`;
    const showAnswer = () => ((this.#showsAnswer = true), study.onChange());
    return [
      { key: 'back', label, run: () => this.leaveFor(node) },
      isInReview && this.hidesAnswer && { label: 'Show the answer', run: showAnswer },
    ];
  }
}
