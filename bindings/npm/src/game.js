// The referee.
import { copyOf, isGiven, isPlainObject, known, refuse, withRuleFields } from './arguments.js';
import { GameLog } from './game-log.js';
import { boardSource, graphSource } from './graphs.js';
import { referee } from './libraries.js';
import { SOLVE_OPTIONS, count, solve } from './questions.js';
import { GameRecord } from './record.js';

/** @import * as T from './types.js' */

export const DIAGRAM_OPTIONS = 'format numberFrom crop coordinates caption';

/** @type {WeakMap<object, GameLog>} */
const logs = new WeakMap();

/** @param {T.GameOptions} options */
function newLog(options) {
  const { board, graph, ...fields } = copyOf(
    withRuleFields(known(options, 'board graph rules komi handicap')),
  );
  if (isGiven(board) && isGiven(graph)) refuse('give only one of board and graph');
  const subject = isGiven(graph)
    ? graphSource(graph)
    : boardSource(board ?? referee().call('usual_board', fields));
  return new GameLog((library) => library.call('new_game', fields, { subject }));
}

/** @param {unknown} game */
export const logOf = (game) => logs.get(Object(game)) ?? refuse('the game must be a Game');

/** @param {GameLog} log */
export const gameOf = (log) => new Game(/** @type {any} */ (log));

/** A game: a position with its rules and history. Points are named as in GTP: 'D4', or 'pass'. */
export class Game {
  #log;
  /** @type {T.Board | undefined} */
  #board;
  /** What the module last said of the game, until that changes. @type {any} */
  #known;

  /** @param {T.GameOptions} [options] */
  constructor(options = {}) {
    this.#log = options instanceof GameLog ? options : newLog(options);
    this.#known = this.#log.ask('game_state');
    logs.set(this, this.#log);
  }

  get #state() {
    return (this.#known ??= this.#log.ask('game_state'));
  }

  /** @param {string} name @param {object} fields */
  #change(name, fields) {
    this.#known = undefined;
    return this.#log.change(name, fields);
  }

  /** The points, where to draw them, and how they are joined. @returns {T.Board} */
  get board() {
    return (this.#board ??= this.#log.ask('board_of_game'));
  }

  /** The rule set, and the options that differ from it: 'chinese ko=simple'. @returns {string} */
  get rules() {
    return this.#state.rules;
  }

  /** @returns {number} */
  get komi() {
    return this.#state.komi;
  }

  /** @returns {number} */
  get handicap() {
    return this.#state.handicap;
  }

  /** @returns {T.Phase} */
  get phase() {
    return this.#state.phase;
  }

  /** @returns {T.Colour} */
  get toPlay() {
    return this.#state.to_play;
  }

  /** X for Black, O for White or a dot, for each of `board.points`. @returns {string} */
  get stones() {
    return this.#state.stones;
  }

  /** Where the player to move may not retake a ko. @returns {T.Point | null} */
  get ko() {
    return this.#state.ko;
  }

  /** The stones that each player has taken. @returns {{B: number, W: number}} */
  get prisoners() {
    return { ...this.#state.prisoners };
  }

  /** Once the phase is 'over', the result as SGF has it: 'B+3.5' or 'W+R'. @returns {string | null} */
  get result() {
    return this.#state.result;
  }

  /** The moves so far, passes included. @returns {T.Move[]} */
  get moves() {
    return this.#log.ask('game_moves');
  }

  /** The colour of the stone on a point. @param {T.Point} point @returns {T.Colour | null} */
  at(point) {
    return this.#log.ask('stone_at', { point });
  }

  /** The points where the player to move may play. @returns {T.Point[]} */
  legalPlays() {
    return this.#log.ask('legal_plays');
  }

  /** Rules on a move, and plays it if it is legal.
   * @param {T.Point} point @param {T.Colour} [colour] the player to move, unless it is given
   * @returns {T.Ruling} */
  play(point, colour) {
    return this.#change('play_move', copyOf({ point, colour }));
  }

  /** The ruling that `play` would give. @param {T.Point} point @param {T.Colour} [colour] @returns {T.Ruling} */
  check(point, colour) {
    return this.#log.ask('try_move', { point, colour });
  }

  /** Puts stones on or takes them off without play. @param {T.Setup} setup */
  setUp(setup) {
    this.#change('set_up', copyOf(known(setup, 'black white empty toPlay')));
  }

  /** Goes on after passes have stopped play. The rules say who then moves.
   * @param {T.Colour} [colour] who asks; the player to move, unless it is given */
  resume(colour) {
    this.#change('resume_play', copyOf({ colour }));
  }

  /** @param {T.Colour} [colour] the loser; the player to move, unless it is given */
  resign(colour) {
    this.#change('resign', copyOf({ colour }));
  }

  /** Ends the game. @param {string} result as SGF has it, such as a count's */
  finish(result) {
    this.#change('finish_game', copyOf({ result }));
  }

  /** Takes back the last move or other change. It returns false if there is none. */
  undo() {
    this.#known = undefined;
    return this.#log.undo();
  }

  /** Makes again what `undo` took back. It returns false if there is none. */
  redo() {
    this.#known = undefined;
    return this.#log.redo();
  }

  /** @returns {Game} */
  copy() {
    return gameOf(this.#log.copy());
  }

  /** Counts the game as it stands, and by default finds the dead stones. The game does not end.
   * @param {T.CountOptions} [options] @returns {Promise<T.Count>} */
  async count(options = {}) {
    return count(this.#log.copy(), known(options, 'dead network'));
  }

  /** Solves the life of a group, a capture race or the capture of a chain.
   * @template {T.SolveOptions} [Question={}]
   * @param {Question & T.SolveOptions} [question] @returns {Promise<T.SolutionOf<Question>>} */
  async solve(question) {
    return solve(this.#log.copy(), known(question ?? {}, SOLVE_OPTIONS));
  }

  /** @param {T.DiagramOptions} [options] @returns {string} */
  diagram(options = {}) {
    return this.#log.ask('draw_game', known(options, DIAGRAM_OPTIONS));
  }

  /** The game with its board, rules and result.
   * @param {Record<string, string>} [info] SGF properties for the root, such as {PB: 'Ann'}
   * @returns {GameRecord} */
  toRecord(info = {}) {
    if (!isPlainObject(info)) refuse("the properties must be an object, such as {PB: 'Ann'}");
    return GameRecord.read(this.#log.ask('write_game', { info }));
  }

  toString() {
    return this.diagram();
  }
}
