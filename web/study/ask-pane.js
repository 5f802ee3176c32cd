// Asking the solver about a group or a race, and playing its answer out.
import { ButtonRow } from '../shared/buttons.js';
import { segments } from '../shared/controls.js';
import { html, put } from '../shared/dom.js';
import { REPLY_PAUSE, pause } from '../shared/pause.js';
import { soundMove } from '../shared/sound.js';
import { colourName, moveText, sentence } from '../shared/words.js';
import { offerAsProblem } from './as-problem.js';

const BASES = { proof: 'proved', estimate: 'an estimate, not proved', guess: 'only a guess' };

/** @type {Record<string, string | undefined>} */
const STATUSES = { black: 'Black wins', white: 'White wins', unknown: 'Unknown' };

/** @param {Finding} finding */
const outcomeText = ({ outcome, words, basis }) =>
  outcome === 'unknown' ? words : `${words} (${BASES[basis]})`;

/** @param {Finding} finding @param {Position} position */
function findingText(finding, position) {
  const { to_play, move, outcome } = finding;
  const name = colourName(to_play);
  const isBanned = move === position.ko && to_play === position.to_play;
  const opening =
    outcome === 'unknown'
      ? `With ${name} first,`
      : !move
        ? `No move helps ${name}:`
        : move === 'pass'
          ? `${name} needs no move:`
          : `${name} plays ${isBanned ? 'a ko threat and then ' : ''}${move}:`;
  return `${opening} ${outcomeText(finding)}.`;
}

/** @implements {Pane} */
export class AskPane {
  title = 'Ask';
  #words = html('div', { class: 'stack answer', role: 'status' });
  /** The position that all below is about. */
  #position = -1;
  /** @type {string[]} */
  #stones = [];
  /** @type {Solution | null} */
  #solution = null;
  /** @type {{first: Colour, answers: Solution[]} | null} */
  #game = null;
  /** The request that is awaited. @type {object | null} */
  #pending = null;
  #said = '';
  #study;
  #board;
  #buttons;

  /** @param {import('./study.js').Study} study @param {import('../board/board.js').Board} board */
  constructor(study, board) {
    this.#study = study;
    this.#board = board;
    this.#buttons = new ButtonRow('main', board.element);
    const topics = segments('Ask about', 'topic', [
      ['group', 'A group'],
      ['race', 'A race'],
    ]);
    const onchange = () => (this.#forget(), study.onChange());
    this.element = html(
      'form',
      { class: 'stack', onchange },
      this.#words,
      this.#buttons.element,
      topics,
    );
  }

  get #isRace() {
    return new FormData(this.element).get('topic') === 'race';
  }

  #forget() {
    this.#stones = [];
    this.#solution = this.#game = this.#pending = null;
  }

  /** @param {object} body @param {(solution: Solution) => unknown} take */
  async #ask(body, take) {
    const study = this.#study;
    const [stone, rival] = this.#stones;
    const request = (this.#pending = { stone, rival, ...body });
    study.fault = '';
    study.onChange();
    try {
      await study.settled;
      const solution = await study.consult('solve', study.node, request);
      if (request === this.#pending) await take(solution);
    } catch (error) {
      if (request === this.#pending) study.fault = error;
      if (request === this.#pending && !this.#solution) this.#forget();
    }
    if (request === this.#pending) this.#pending = null;
    study.onChange();
  }

  /** @param {string} point */
  #try(point) {
    const game = this.#game;
    if (!game || this.#pending) return;
    const played = game.answers.flatMap(({ position, reply }) => [
      position.last?.point,
      reply?.last?.point ?? 'pass',
    ]);
    this.#ask({ to_play: game.first, moves: [...played, point].join(' ') }, async (answer) => {
      const { reply } = answer;
      game.answers.push(Object.assign(answer, { reply: null }));
      if (answer.position.last) soundMove(answer.position.last);
      this.#study.onChange();
      await pause(REPLY_PAUSE);
      answer.reply = reply;
      if (reply?.last) soundMove(reply.last);
    });
  }

  /** @param {string} point */
  pick(point) {
    if (this.#game) return this.#try(point);
    const { picture } = this.#board;
    const symbolAt = (/** @type {string} */ name) => picture.stones[picture.indexOf(name)];
    const [first, second] = this.#stones;
    const completes = this.#isRace && first && !second && symbolAt(first) !== symbolAt(point);
    this.#study.fault = symbolAt(point) === '.' ? `there is no stone at ${point}` : '';
    if (this.#study.fault) return this.#study.onChange();
    this.#forget();
    this.#stones = completes ? [first, point] : [point];
    if (completes || !this.#isRace) this.#ask({}, (solution) => (this.#solution = solution));
    else this.#study.onChange();
  }

  /** A heading, and paragraphs. @returns {string[]} */
  #paragraphs() {
    const latest = this.#game?.answers.at(-1);
    if (this.#pending) return ['', 'The solver is thinking.'];
    if (latest) {
      const [finding] = latest.findings;
      const waits =
        finding.move && `${colourName(finding.to_play)} would need a ko threat first, and passes.`;
      const reply = latest.reply?.last ? moveText(latest.reply.last, (name) => name) : waits;
      return ['', reply || '', sentence(outcomeText(finding))];
    }
    if (this.#game)
      return ['', `You play ${colourName(this.#game.first)}, and the solver answers every try.`];
    if (!this.#solution)
      return [
        '',
        !this.#isRace
          ? 'Point at a stone of the group.'
          : this.#stones.length
            ? 'Now point at a stone of the other colour.'
            : 'Point at one stone of each side.',
      ];
    const { status, findings, position } = this.#solution;
    const assumes = findings.some(
      ({ assumed_safe, basis }) => assumed_safe.length && basis === 'proof',
    );
    return [
      STATUSES[status] ?? status[0].toUpperCase() + status.slice(1),
      ...findings.map((finding) => findingText(finding, position)),
      assumes ? 'The proof takes the stones marked with a cross to be safe.' : '',
    ];
  }

  /** @returns {import('../shared/buttons.js').Action[]} */
  #actions() {
    const study = this.#study;
    const game = this.#game;
    const change = (/** @type {() => unknown} */ work) => () => {
      this.#pending = null;
      work();
      study.go(study.node);
    };
    if (game)
      return [
        { label: 'Pass', run: () => this.#try('pass') },
        { label: 'Take back', off: !game.answers.length, run: change(() => game.answers.pop()) },
        { label: 'Done', run: change(() => (this.#game = null)) },
      ];
    if (!this.#solution) return [];
    return [
      ...this.#solution.findings.map(({ to_play: first }) => ({
        label: `Try as ${colourName(first)}`,
        run: change(() => (this.#game = { first, answers: [] })),
      })),
      { label: 'Set as a problem', run: () => offerAsProblem(study, this.#stones) },
    ];
  }

  /** @type {Pane['draw']} */
  draw(scene) {
    const { tree, node } = this.#study;
    if (this.#position !== (this.#position = tree.positionOf(node))) this.#forget();
    const [heading, ...paragraphs] = this.#paragraphs();
    if (this.#said !== (this.#said = `${heading} ${paragraphs}`))
      put(
        this.#words,
        heading && html('h2', {}, heading),
        ...paragraphs.map((text) => text && html('p', {}, text)),
      );
    this.#buttons.show(this.#actions());
    const latest = this.#game?.answers.at(-1);
    const { stones, last, ko } = latest?.reply ??
      latest?.position ?? { stones: scene.stones, ko: scene.ko };
    const standing = this.#stones.filter(
      (name) => stones[this.#board.picture.indexOf(name)] !== '.',
    );
    const findings = this.#game ? [] : (this.#solution?.findings ?? []);
    /** @type {[string, string][]} */
    const marks = [];
    /** @type {Map<string, string>} */
    const vital = new Map();
    for (const { move, to_play, assumed_safe, basis } of findings) {
      if (move) vital.set(move, (vital.get(move) ?? '') + to_play);
      for (const name of basis === 'proof' ? assumed_safe : []) marks.push([name, 'cross']);
    }
    for (const name of standing) marks.push([name, 'triangle']);
    for (const name of vital.keys()) marks.push([name, 'hint']);
    return [{ stones, last, ko, marks, labels: [...vital] }, this.#game?.first ?? 'choose'];
  }
}
