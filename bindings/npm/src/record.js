// Records, and their trees.
import { copyOf, isGiven, known, refuse, withRuleFields } from './arguments.js';
import { TengenError } from './errors.js';
import { GameLog } from './game-log.js';
import { DIAGRAM_OPTIONS, gameOf } from './game.js';
import { referee } from './libraries.js';
import { SOLVE_OPTIONS, count, solve } from './questions.js';
import { readGames, recordSource } from './reading.js';
import { review } from './review.js';

/** @import { Game } from './game.js' */
/** @import { Source } from './library.js' */
/** @import * as T from './types.js' */

/** Keeps the constructors from users, who have nothing to pass to them. */
const OWN = Symbol();

/** @param {Source} subject a record @param {object} fields */
const replayOf = (subject, fields) =>
  new GameLog((library) => library.call('game_of_record', fields, { subject }));

/** A node of a record's tree. */
export class RecordNode {
  #record;
  #index;

  /** Only a record makes these.
   * @param {symbol} own @param {any} record @param {number} index @param {RecordNode | null} parent @param {any} facts */
  constructor(own, record, index, parent, facts) {
    if (own !== OWN) refuse('nodes come from a GameRecord');
    this.#record = record;
    this.#index = index;
    /** @readonly */
    this.parent = parent;
    /** The first continues the line. @readonly @type {readonly RecordNode[]} */
    this.children = [];
    /** Its point is null if the record's is not on the board.
     * @readonly @type {{readonly colour: T.Colour, readonly point: T.Point | null} | null} */
    this.move = facts.move;
    /** @type {Record<string, string[]>} */
    const properties = {};
    for (const [name, value] of facts.values) (properties[name] ??= []).push(value);
    /** The SGF properties, without escapes. @readonly @type {{readonly [name: string]: readonly string[] | undefined}} */
    this.properties = properties;
    /** @readonly @type {string | null} */
    this.comment = properties.C?.[0] ?? null;
  }

  /** A new game at this node. @param {T.RuleOptions} [options] @returns {Game} */
  game(options = {}) {
    return gameOf(
      replayOf(this.#record, {
        ...withRuleFields(known(options, 'rules komi')),
        node: this.#index,
      }),
    );
  }

  /** The position with the node's marks and labels. @param {T.DiagramOptions} [options] @returns {string} */
  diagram(options = {}) {
    const node = this.#index;
    const operands = { subject: replayOf(this.#record, { node }), helper: this.#record };
    return referee().call('draw_game', { ...known(options, DIAGRAM_OPTIONS), node }, operands);
  }
}

/** One game or problem of a file, with its variations. It never changes. */
export class GameRecord {
  #sgf;
  #source;
  /** @type {readonly RecordNode[] | undefined} */
  #nodes;

  /** @private @param {symbol} own @param {{sgf: string, warnings: string[]}} read @param {number} number */
  constructor(own, read, number) {
    if (own !== OWN) refuse('a GameRecord is made by GameRecord.read(file)');
    this.#sgf = read.sgf;
    this.#source = recordSource(read.sgf);
    /** Its place in its file, from 1. @readonly */
    this.number = number;
    /** What was repaired or guessed in reading it. @readonly @type {readonly string[]} */
    this.warnings = Object.freeze(read.warnings);
  }

  /** Reads the first game of a file: SGF, GIB, NGF, UGF or a text diagram.
   * @param {T.FileContent} file @param {T.ReadOptions} [options] */
  static read(file, options = {}) {
    const [first] = readGames(referee(), file, {
      ...known(options, 'encoding strict'),
      only_first: true,
    });
    if (first instanceof TengenError) throw first;
    return new GameRecord(OWN, first, 1);
  }

  /** Reads every game of a collection. A game that cannot be read throws, unless there is an `onError`.
   * @param {T.FileContent} file
   * @param {T.ReadOptions & {onError?: (error: TengenError, number: number) => void}} [options] */
  static readAll(file, options = {}) {
    const { onError, ...fields } = known(options, 'encoding strict onError');
    if (isGiven(onError) && typeof onError !== 'function') refuse('onError must be a function');
    return readGames(referee(), file, fields).flatMap((read, i) => {
      if (!(read instanceof TengenError)) return [new GameRecord(OWN, read, i + 1)];
      if (!onError) throw i ? new TengenError(read.code, `game ${i + 1}: ${read.message}`) : read;
      onError(read, i + 1);
      return [];
    });
  }

  /** The players, the terms and the result. @returns {T.RecordInfo} */
  get info() {
    return referee().call('record_info', {}, { subject: this.#source });
  }

  /** Every node, in the order of the file. @returns {readonly RecordNode[]} */
  get nodes() {
    if (this.#nodes) return this.#nodes;
    /** From the root to the latest node. @type {RecordNode[]} */
    const line = [];
    /** @type {{nodes: {depth: number}[]}} */
    const tree = referee().call('record_nodes', {}, { subject: this.#source });
    const nodes = tree.nodes.map((facts, index) => {
      const parent = line[facts.depth - 1] ?? null;
      const node = (line[facts.depth] = new RecordNode(OWN, this.#source, index, parent, facts));
      /** @type {RecordNode[] | undefined} */ (parent?.children)?.push(node);
      return node;
    });
    // A change would not reach the SGF, so it throws.
    for (const node of nodes)
      for (const part of [
        node,
        node.children,
        node.move,
        node.properties,
        ...Object.values(node.properties),
      ])
        Object.freeze(part);
    return (this.#nodes = Object.freeze(nodes));
  }

  get root() {
    return this.nodes[0];
  }

  /** From the root, by first children. */
  get mainLine() {
    return this.nodes.slice(0, this.nodes.findIndex(({ children }) => !children.length) + 1);
  }

  /** A new game at the end of the main line, or after a move of it. Illegal moves are played all
   * the same, and the record's result is not applied.
   * @param {T.RuleOptions & {move?: number}} [options] @returns {Game} */
  game(options = {}) {
    return gameOf(
      replayOf(this.#source, copyOf(withRuleFields(known(options, 'rules komi move')))),
    );
  }

  /** Rules on every move of the main line, as `tengen check --json` does.
   * @param {T.RuleOptions} [options] @returns {T.Check} */
  check(options = {}) {
    const fields = withRuleFields(known(options, 'rules komi'));
    return this.#withWarnings(referee().call('check_record', fields, { subject: this.#source }));
  }

  /** Counts at the end of the main line, as `tengen score --json` does. By default the dead stones
   * are those that the record marks, and if it has no marks they are found.
   * @param {T.CountOptions & T.RuleOptions} [options] @returns {Promise<T.RecordCount>} */
  async count(options = {}) {
    const fields = withRuleFields(known(options, 'dead network rules komi'));
    return this.#withWarnings(await count(this.#source, fields));
  }

  /** Solves a problem's start, a game's end or the position after a move, as `tengen solve --json` does.
   * @template {T.SolveOptions} [Question={}]
   * @param {Question & T.SolveOptions & {move?: number}} [question]
   * @returns {Promise<T.SolutionOf<Question> & T.Warned>} */
  async solve(question) {
    return this.#withWarnings(
      await solve(this.#source, known(question ?? {}, `${SOLVE_OPTIONS} move`)),
    );
  }

  /** Finds the lead after each move and the largest mistakes, as `tengen review --json` does.
   * @param {T.ReviewOptions} [options] @returns {Promise<T.Review>} */
  async review(options = {}) {
    return this.#withWarnings(await review(this.#source, this.#sgf, options));
  }

  /** FF[4] SGF, which says that it is UTF-8. Several such texts, joined, are a collection. */
  toSgf() {
    return this.#sgf;
  }

  toString() {
    return this.#sgf;
  }

  /** @param {object} answer @returns {any} */
  #withWarnings(answer) {
    return { ...answer, warnings: [...this.warnings] };
  }
}
