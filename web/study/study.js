// An open study: its tree as the server has it, the node on show, and what is done there.
import { apiUntilAnswered, codeOf, isTransient } from '../shared/api.js';
import { afterReconnect } from '../shared/errors.js';
import { loadOwned } from '../shared/storage.js';
import { opposite } from '../shared/wording.js';
import { outboxOf } from './outbox.js';
import { Tree } from './tree.js';

const TYPING_PAUSE = 400;
const NOT_YOURS = 'this study is someone else’s: make your own copy to change it';
const UNDO_WAITS = 'the undo has not been made yet, so nothing else can be edited';
const DROP_WAITS = 'this move is about to be deleted';

/** @param {Edit['body']} body */
const isUndoOrRedo = ({ edit }) => edit === 'undo' || edit === 'redo';

export class Study {
  node = 0;
  /** The line that stepping follows, which holds the node. @type {number[]} */
  line = [0];
  /** Why the last request failed, or has no answer yet; or "". @type {unknown} */
  error = '';
  /** How often the node on show was left without a step: by a deletion, an undo or a refused edit. */
  forcedJumps = 0;
  onChange = () => {};
  /** Called when the user goes to a node. */
  onStep = () => {};
  /** The ids of the unanswered edits that lead on from the node on show. A further edit applies to
   * the node that the last of them leads to. @type {string[]} */
  #pendingPath = [];
  /** Whether to go where an undo or a redo leads, when its answer comes. */
  #followsUndo = false;
  #timer = 0;
  #signal;

  /** @param {WholeStudy} state @param {number} key @param {AbortSignal} signal */
  constructor(state, key, signal) {
    this.layout = state.layout;
    /** @type {StudyState} */
    this.state = state;
    this.tree = new Tree(state, state.layout.points.length);
    this.#signal = signal;
    this.#moveTo(this.tree.find(key), true);
    if (this.key !== key) this.error = 'the move that this link is to has been deleted';
    this.outbox = outboxOf(state.id);
    const refusal = this.outbox.takeStoredRefusal();
    if (refusal) this.error = `an edit that was waiting could not be made: ${refusal}`;
    this.#restorePendingPath();
    this.outbox.listener = (edit, outcome) => this.#onOutboxChange(edit, outcome);
    signal.addEventListener('abort', () => ((this.outbox.listener = null), this.save()));
    this.save();
  }

  get here() {
    return this.tree.nodes[this.node];
  }

  get key() {
    return this.tree.keys[this.node];
  }

  get token() {
    return loadOwned('study', this.state.id)?.token;
  }

  get isSaved() {
    return !this.outbox.waiting.length;
  }

  get #ahead() {
    return this.#pendingPath.length
      ? this.outbox.waiting.filter((e) => this.#pendingPath.includes(e.request))
      : [];
  }

  /** Finds the waiting edits that lead on from the node on show. */
  #restorePendingPath() {
    this.#pendingPath = [];
    for (const { place, request, leadsOn } of this.outbox.waiting)
      if (leadsOn && place === (this.#pendingPath.at(-1) ?? this.key))
        this.#pendingPath.push(request);
  }

  /** Why nothing can be edited here just now, or "". Only the server knows what an undo leads to. */
  get whyReadOnly() {
    const { waiting } = this.outbox;
    if (!this.state.yours) return NOT_YOURS;
    if (waiting.some(({ body }) => isUndoOrRedo(body))) return UNDO_WAITS;
    const dropped = waiting.filter(({ body }) => body.edit === 'drop').map(({ place }) => place);
    const path = dropped.length ? this.tree.pathTo(this.node) : [];
    return path.some((node) => dropped.includes(this.tree.keys[node])) ? DROP_WAITS : '';
  }

  get #place() {
    return this.#ahead.at(-1)?.request ?? this.key;
  }

  /** Whether the node on show is about to be left for one that an edit leads to. */
  get isLeaving() {
    return this.#ahead.length > 0;
  }

  /** The moves on their way to the server, and who plays after them. */
  get pending() {
    let next = this.here.to_play;
    const moves = this.#ahead.flatMap(({ body: { edit, point = '' } }) =>
      edit === 'play' ? { point, colour: opposite((next = opposite(next))) } : [],
    );
    return { moves, next };
  }

  /** The marks here and the stones on their way, as they will be when the edits have been made. */
  get preview() {
    const marks = new Map(this.isLeaving ? [] : this.here.marks);
    const stones = this.pending.moves;
    const [ahead, present] = [this.#ahead, this.#place];
    for (const edit of this.outbox.waiting) {
      const { edit: kind, point = '', mark, colour } = edit.body;
      const isHere = edit.place === present;
      const shape = mark === 'letter' ? 'chosen' : `${mark}`;
      if (kind === 'mark' && isHere && marks.get(point) === shape) marks.delete(point);
      else if (kind === 'mark' && isHere) marks.set(point, shape);
      if (kind !== 'stone' || !(isHere || ahead.includes(edit))) continue;
      if (colour === 'B' || colour === 'W') stones.push({ point, colour });
      else marks.set(point, 'cross');
    }
    return { marks: [...marks], stones };
  }

  /** What a pick does where moves can be played. A viewer can only choose among those there are. */
  get pickMode() {
    return this.state.yours ? this.pending.next : 'choose';
  }

  get comment() {
    const draft = this.outbox.commentsAt(this.#place).at(-1);
    return draft?.body.text ?? (this.isLeaving ? '' : (this.here.comment ?? ''));
  }

  /** @param {number} node @param {boolean} isNewTree */
  #moveTo(node, isNewTree) {
    this.node = this.tree.nodes[node] ? node : 0;
    if (isNewTree || this.line[this.tree.depths[this.node]] !== this.node)
      this.line = this.tree.lineThrough(this.node);
  }

  /** Goes to a node that someone else has chosen. @param {number} node */
  jumpTo(node) {
    this.#moveTo(node, false);
    this.#restorePendingPath();
    this.#followsUndo = false;
    this.error = '';
    this.onChange();
  }

  /** @param {number} node */
  go(node) {
    if (node !== this.node) this.onStep();
    this.jumpTo(node);
  }

  /** @param {number} nodes */
  step(nodes) {
    const depth = this.tree.depths[this.node] + nodes;
    this.go(this.line[Math.max(0, Math.min(depth, this.line.length - 1))]);
  }

  /** To the next variation above or below, at the same depth. @param {1 | -1} direction */
  shift(direction) {
    const { depths } = this.tree;
    let node = this.node + direction;
    while (node in depths && depths[node] !== depths[this.node]) node += direction;
    if (node in depths) this.go(node);
  }

  /** Takes a newer tree, and stays at the same node, or the nearest above it that is still there.
   * @param {StudyState} state */
  #update(state) {
    if (state.stamp <= this.state.stamp) return;
    const path = this.tree.pathTo(this.node).map((node) => this.tree.keys[node]);
    this.state = state;
    this.tree = new Tree(state, this.tree.size);
    const nodes = path.map((key) => this.tree.find(key)).filter((node) => node >= 0);
    if (nodes.length < path.length) this.forcedJumps++;
    this.#moveTo(nodes.at(-1) ?? 0, true);
  }

  /** @param {Edit} [edit] @param {EditedStudy | Error} [outcome] */
  #onOutboxChange(edit, outcome) {
    const wasAhead = !!edit && this.#pendingPath.includes(edit.request);
    const isUndone = !!edit && isUndoOrRedo(edit.body) && this.#followsUndo;
    if (this.error === UNDO_WAITS && !this.whyReadOnly) this.error = '';
    if (outcome instanceof Error) {
      if (wasAhead) this.forcedJumps++;
      // Edits that followed a refused one fail too, and need no message of their own.
      if (edit?.body.edit !== 'comment' && typeof edit?.place === 'number') this.error = outcome;
    } else if (outcome) {
      this.#update(outcome);
      if (isUndone) this.forcedJumps++;
      if ((wasAhead || isUndone) && this.tree.find(outcome.key) >= 0)
        this.#moveTo(this.tree.find(outcome.key), true);
    }
    this.onChange();
  }

  /** @param {unknown} error */
  showError = (error) => {
    this.error = error;
    afterReconnect(error, () => this.error === error && this.showError(''));
    this.onChange();
  };

  /** A request that is retried for as long as the study is open.
   * @param {string} path @param {object} [body] @param {AbortSignal} [signal] */
  async #api(path, body, signal) {
    const [options, isWanted] = [{ body, token: this.token, signal }, () => !this.#signal.aborted];
    const url = `studies/${this.state.id}${path}`;
    try {
      return await apiUntilAnswered(url, options, this.showError, isWanted);
    } finally {
      if (isTransient(this.error)) this.error = '';
    }
  }

  async refresh() {
    this.#update(await this.#api('?layout=no'));
    this.onChange();
  }

  /** A question for the engine or the solver. After an edit it is asked again, unless that has
   * changed its subject: then it is refused as stale.
   * @param {string} action @param {object} body @param {(tree: Tree) => number} subjectIn
   * @param {AbortSignal} signal stops the search */
  async query(action, body, subjectIn, signal) {
    const subject = subjectIn(this.tree);
    for (;;) {
      try {
        return await this.#api(`/${action}`, { ...body, stamp: this.state.stamp }, signal);
      } catch (error) {
        if (codeOf(error) !== 'stale') throw error;
        await this.whenSent;
        await this.refresh();
        if (subjectIn(this.tree) !== subject) throw error;
      }
    }
  }

  /** @param {'analyse' | 'solve'} action @param {number} node @param {object} body
   * @param {AbortSignal} signal */
  queryNode(action, node, body, signal) {
    const key = this.tree.keys[node];
    return this.query(action, { ...body, key }, (tree) => tree.positionOf(tree.find(key)), signal);
  }

  /** Resolves when the edits so far have been answered. */
  get whenSent() {
    return this.outbox.whenSent;
  }

  /** Whether an edit here leads to another node, as the server has it. @param {string} edit */
  #leadsOn(edit) {
    if (edit !== 'stone' && edit !== 'turn') return edit === 'play';
    const latest = this.#ahead.at(-1)?.body.edit;
    if (latest) return latest !== 'stone' && latest !== 'turn';
    return !!this.here.move || this.tree.children[this.node].length > 0;
  }

  /** @param {Edit['body']} body */
  edit(body) {
    const [{ edit }, isUndo] = [body, isUndoOrRedo(body)];
    if (this.whyReadOnly && !(isUndo && this.state.yours)) return this.showError(this.whyReadOnly);
    // These remove what is there, so the stamp has them refused if someone else has edited since.
    const guard = (isUndo || edit === 'drop') && {
      stamp: this.outbox.stampAfter(this.state.stamp),
    };
    const place = isUndo ? this.tree.keys[0] : this.#place;
    const leadsOn = this.#leadsOn(edit);
    const request = this.outbox.add(place, { ...body, ...guard }, this.state.stamp, leadsOn);
    this.#followsUndo = isUndo;
    if (leadsOn) this.#pendingPath.push(request);
    if (edit === 'drop') this.go(this.here.parent);
    this.save();
    this.showError('');
  }

  /** Follows a move that is there already, and otherwise adds it. @param {string} point */
  play(point) {
    const known = this.tree.children[this.node].find(
      (child) => this.tree.nodes[child].move?.point === point,
    );
    if (known && !this.isLeaving) this.go(known);
    else if (point === 'pass' || this.pending.moves.at(-1)?.point !== point)
      this.edit({ edit: 'play', point });
  }

  /** @param {string} text @param {string} was the comment that it was typed over */
  writeComment(text, was) {
    this.outbox.writeComment(this.#place, text, was, this.state.stamp);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.save(), TYPING_PAUSE);
  }

  save() {
    if (!this.isSaved) this.outbox.send();
  }
}
