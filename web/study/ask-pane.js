// Asking the solver about a group or a race, and playing its answer out.
import { ButtonRow } from '../shared/button-row.js';
import { radioGroup } from '../shared/controls.js';
import { html, paragraph, setChildren } from '../shared/dom.js';
import { REPLY_PAUSE, pause } from '../shared/pause.js';
import { soundMove } from '../shared/sound.js';
import { stoppable } from '../shared/stopping.js';
import { capitalised, colourName, moveText, sentence } from '../shared/wording.js';
import { addToSet } from './add-to-set.js';

const BASES = {
  proof: 'proved',
  conditional: 'if the stones with a cross are safe',
  estimate: 'an estimate, not proved',
  guess: 'only a guess',
};

const HEADING_BASES = {
  proof: '',
  conditional: ' (conditional)',
  estimate: ' (an estimate)',
  guess: ' (a guess)',
};

/** @type {Record<string, string | undefined>} */
const STATUSES = { black: 'Black wins', white: 'White wins' };

/** @param {Solution} solution */
function headingText({ status, status_basis, no_race }) {
  if (status === 'unknown') return 'Unknown';
  const name = no_race ? 'No race' : (STATUSES[status] ?? capitalised(status));
  return name + HEADING_BASES[status_basis];
}

/** The stones that conditional findings take to be safe. @param {Finding[]} findings */
const assumedStones = (findings) =>
  new Set(findings.flatMap((one) => (one.basis === 'conditional' ? one.assumed_safe : [])));

/** @param {Finding} finding */
const outcomeText = ({ outcome, words, basis }) =>
  outcome === 'unknown' ? words : `${words} (${BASES[basis]})`;

/** @param {Finding} finding @param {Position} position */
function findingText(finding, position) {
  const { to_play, move, outcome } = finding;
  const name = colourName(to_play);
  const isBanned = move === position.ko && to_play === position.to_play;
  const result = `${outcomeText(finding)}.`;
  if (outcome === 'unknown') return `With ${name} first, ${result}`;
  if (!move) return `No move helps ${name}: ${result}`;
  if (move === 'pass') return `${name} needs no move: ${result}`;
  return `${name} plays ${isBanned ? 'a ko threat and then ' : ''}${move}: ${result}`;
}

/** @implements {Pane} */
export class AskPane {
  title = 'Ask';
  #answer = html('div', { class: 'stack answer', role: 'status' });
  /** The position that the question and its answers are about. */
  #position = -1;
  /** @type {string[]} */
  #stones = [];
  /** @type {Solution | null} */
  #solution = null;
  /** @type {{first: Colour, answers: Solution[]} | null} */
  #trial = null;
  /** The latest request. @type {Stoppable | null} */
  #request = null;
  #shownText = '';
  #study;
  #board;
  #buttons;
  #signal;

  /** @param {Study} study @param {Board} board @param {AbortSignal} signal */
  constructor(study, board, signal) {
    this.#signal = signal;
    this.#study = study;
    this.#board = board;
    this.#buttons = new ButtonRow('main', board.element);
    const topics = radioGroup('Ask about', 'topic', [
      ['group', 'A group'],
      ['race', 'A capture race'],
    ]);
    const onchange = () => (this.#forget(), study.onChange());
    this.element = html(
      'form',
      { class: 'stack', onchange },
      this.#answer,
      this.#buttons.element,
      topics,
    );
  }

  get #isRace() {
    return new FormData(this.element).get('topic') === 'race';
  }

  get #isThinking() {
    return this.#request?.signal.aborted === false;
  }

  #forget() {
    this.#request?.stop();
    this.#stones = [];
    this.#solution = this.#trial = null;
  }

  /** A question that has no answer yet is dropped. */
  close() {
    if (this.#isThinking && !this.#solution) this.#forget();
    this.#request?.stop();
  }

  /** @param {object} body @param {(solution: Solution) => unknown} take */
  async #solve(body, take) {
    const study = this.#study;
    const [stone, rival] = this.#stones;
    const { signal, stop } = (this.#request = stoppable(this.#signal));
    study.error = '';
    study.onChange();
    try {
      await study.whenSent;
      const solution = await study.queryNode(
        'solve',
        study.node,
        { stone, rival, ...body },
        signal,
      );
      if (!signal.aborted) await take(solution);
    } catch (error) {
      if (!signal.aborted) study.error = error;
      if (!signal.aborted && !this.#solution) this.#forget();
    }
    stop();
    study.onChange();
  }

  /** @param {string} point */
  #try(point) {
    const trial = this.#trial;
    if (!trial || this.#isThinking) return;
    const played = trial.answers.flatMap(({ position, reply }) => [
      position.last?.point,
      reply?.last?.point ?? 'pass',
    ]);
    this.#solve({ to_play: trial.first, moves: [...played, point].join(' ') }, async (answer) => {
      const { reply } = answer;
      trial.answers.push(Object.assign(answer, { reply: null }));
      if (answer.position.last) soundMove(answer.position.last);
      this.#study.onChange();
      await pause(REPLY_PAUSE);
      answer.reply = reply;
      if (reply?.last) soundMove(reply.last);
    });
  }

  /** @param {string} point */
  pick(point) {
    if (this.#trial) return this.#try(point);
    const { stoneAt } = this.#board.picture;
    const [first, second] = this.#stones;
    const completes = this.#isRace && first && !second && stoneAt(first) !== stoneAt(point);
    this.#study.error = stoneAt(point) === '.' ? `there is no stone at ${point}` : '';
    if (this.#study.error) return this.#study.onChange();
    this.#forget();
    this.#stones = completes ? [first, point] : [point];
    if (completes || !this.#isRace) this.#solve({}, (solution) => (this.#solution = solution));
    else this.#study.onChange();
  }

  /** A heading, and paragraphs. @returns {string[]} */
  #paragraphs() {
    const latest = this.#trial?.answers.at(-1);
    if (this.#isThinking) return ['', 'The solver is thinking.'];
    if (latest) {
      const [finding] = latest.findings;
      const waits =
        finding.move && `${colourName(finding.to_play)} would need a ko threat first, and passes.`;
      const reply = latest.reply?.last ? moveText(latest.reply.last) : waits;
      return ['', reply || '', sentence(outcomeText(finding))];
    }
    if (this.#trial)
      return ['', `You play ${colourName(this.#trial.first)}, and the solver answers every try.`];
    if (!this.#solution) {
      if (!this.#isRace) return ['', 'Pick a stone of the group.'];
      if (this.#stones.length) return ['', 'Now pick a stone of the other colour.'];
      return ['', 'Pick one stone of each side of the capture race (semeai).'];
    }
    const { findings, position } = this.#solution;
    return [headingText(this.#solution), ...findings.map((one) => findingText(one, position))];
  }

  /** @returns {Action[]} */
  #actions() {
    const study = this.#study;
    const trial = this.#trial;
    const change = (/** @type {() => unknown} */ work) => () => {
      this.close();
      work();
      study.go(study.node);
    };
    const stop = { label: 'Stop', run: change(() => {}) };
    if (trial)
      return [
        {
          key: 'first',
          ...(this.#isThinking ? stop : { label: 'Pass', run: () => this.#try('pass') }),
        },
        { label: 'Undo', disabled: !trial.answers.length, run: change(() => trial.answers.pop()) },
        { label: 'Done', run: change(() => (this.#trial = null)) },
      ];
    if (!this.#solution) return this.#isThinking ? [stop] : [];
    return [
      ...this.#solution.findings.map(({ to_play: first }) => ({
        label: `Try as ${colourName(first)}`,
        run: change(() => (this.#trial = { first, answers: [] })),
      })),
      { label: 'Set as a problem', run: () => addToSet(study, this.#stones) },
    ];
  }

  /** @type {Pane['draw']} */
  draw(scene) {
    const { tree, node } = this.#study;
    if (this.#position !== (this.#position = tree.positionOf(node))) this.#forget();
    const [heading, ...paragraphs] = this.#paragraphs();
    if (this.#shownText !== (this.#shownText = `${heading} ${paragraphs}`))
      setChildren(
        this.#answer,
        heading && html('h2', {}, heading),
        ...paragraphs.map((text) => text && paragraph(text)),
      );
    this.#buttons.show(this.#actions());
    const latest = this.#trial?.answers.at(-1);
    const { stones, last, ko } = latest?.reply ??
      latest?.position ?? { stones: scene.stones, ko: scene.ko };
    const isStone = (/** @type {string} */ name) =>
      stones[this.#board.picture.indexOf(name)] !== '.';
    const findings = this.#trial ? [] : (this.#solution?.findings ?? []);
    /** @type {[string, string][]} */
    const marks = [];
    /** @type {Map<string, string>} */
    const vital = new Map();
    for (const { move, to_play } of findings)
      if (move) vital.set(move, (vital.get(move) ?? '') + to_play);
    for (const name of assumedStones(latest?.findings ?? findings))
      if (isStone(name)) marks.push([name, 'cross']);
    for (const name of this.#stones.filter(isStone)) marks.push([name, 'triangle']);
    for (const name of vital.keys()) marks.push([name, 'hint']);
    return [{ stones, last, ko, marks, labels: [...vital] }, this.#trial?.first ?? 'choose'];
  }
}
