// A review: the lead, the ownership of each point, the best moves and the largest mistakes.
import { withVariation } from '../board/variation.js';
import { KnownPlay } from '../collections/known-play.js';
import { dropSummary, keepSummary } from '../mistakes/summaries.js';
import { ButtonRow } from '../shared/button-row.js';
import { checkLabel } from '../shared/controls.js';
import { isConfirmed } from '../shared/dialog.js';
import { div, html, setChildren, setText } from '../shared/dom.js';
import { colourName, joined, sentence } from '../shared/wording.js';
import { LeadGraph } from './lead-graph.js';
import { MistakeList } from './mistake-list.js';
import { phaseTable } from './phase-table.js';
import { PlayerChoice } from './player-choice.js';
import { COLOURS, Players } from './players.js';
import { ReasonLine, reasonMarks } from './reason.js';
import {
  graphNote,
  leadSentence,
  listTitle,
  lossSentence,
  possessive,
  sourceNote,
} from './review-words.js';
import { Review } from './review.js';

const LETTERS = 'ABC'; // for the best moves

const CAVEATS = {
  network: "These are the computer's estimates, and can be some points out.",
  playouts: 'These are rough estimates from playouts.',
};

/** @param {number} lead Black's */
const leadText = (lead) => `${lead < 0 ? 'W' : 'B'}+${Math.abs(lead).toFixed(1)}`;

/** @type {ReviewSoFar} */
const NOT_BEGUN = {
  ...{ progress: '', done: 0, complete: false, stopped: false },
  ...{ source: 'engine', kept: true, warning: null },
  ...{ start: null, moves: [], mistakes: [], uncertainty: [], unsure: [], missed: [], decided: [] },
  ...{ colour: null, reasons: [], phases: { B: [], W: [] } },
};

/** What follows "review-" in the page's address. @type {Map<string, Colour | null>} */
const CHOICES = new Map([
  ['black', 'B'],
  ['white', 'W'],
  ['both', null],
]);

/** @implements {Pane} */
export class ReviewPane {
  title = 'Review';
  #progress = html('progress', { 'aria-label': 'Progress of the review' });
  #verdict = html('p', { class: 'verdict' });
  #listTitle = html('small');
  #bestTitle = html('small');
  #graphNote = html('small', { class: 'graph-note' });
  #source = html('small', { class: 'source' });
  #caveat = html('small');
  #ownership = html('input', { type: 'checkbox', checked: true });
  /** The best move whose line is on show. @type {{position: number, index: number} | null} */
  #shownLine = null;
  /** @type {ReasonLine | null} */
  #reasonLine = null;
  #phases = div('');
  #players;
  #choice;
  #study;
  #board;
  #retry;
  #review;
  #graph;
  #mistakes;
  #tour;
  #best;
  #run;

  /** @param {Study} study @param {Board} board
   * @param {import('./retry.js').Retry} retry @param {string} whose one of CHOICES, or ""
   * @param {AbortSignal} signal */
  constructor(study, board, retry, whose, signal) {
    this.#retry = retry;
    this.#study = study;
    this.#board = board;
    this.#players = new Players(study.state);
    const colour = CHOICES.get(whose);
    this.#review = new Review(study, colour === undefined ? this.#players.usual : colour, signal);
    this.#review.onComplete = () => this.#keepSummary();
    this.#choice = new PlayerChoice(this.#players, {
      choose: (chosen) => this.#choose(chosen),
      setMine: (isMine) => this.#setMine(isMine),
    });
    this.knownPlay = new KnownPlay(study, signal);
    this.#graph = new LeadGraph((number) => retry.leaveFor(study.tree.nodeOfMove(number)));
    this.#mistakes = new MistakeList(study, retry, board.element);
    this.#tour = new ButtonRow('tour', board.element);
    this.#best = new ButtonRow('best', board.element);
    this.#run = new ButtonRow('side', board.element);
    this.#ownership.onchange = () => study.onChange();
    this.element = div(
      'stack review',
      this.#verdict,
      this.#tour.element,
      this.#bestTitle,
      this.#best.element,
      this.#graph.element,
      this.#choice.element,
      div('progress', this.#listTitle, this.#progress, this.#run.element),
      this.#mistakes.element,
      this.#phases,
      this.knownPlay.element,
      this.#graphNote,
      this.#source,
      checkLabel(this.#ownership, 'Show ownership: whose each point will be'),
      this.#caveat,
    );
  }

  /** Whose mistakes are listed; null for both. */
  get colour() {
    return this.#review.colour;
  }

  /** A choice that a reload would not make by itself is part of the address. */
  get hashWord() {
    const { colour } = this.#review;
    const [whose] = [...CHOICES].find(([, each]) => each === colour) ?? [];
    return colour === this.#players.usual ? 'review' : `review-${whose}`;
  }

  /** @param {Colour | null} colour */
  #choose(colour) {
    this.#review.colour = colour;
    this.#reasonLine = null;
    if (colour) this.#players.noteChoice(colour);
    this.#study.onChange();
  }

  /** @param {boolean} isMine */
  #setMine(isMine) {
    const { colour } = this.#review;
    if (colour) this.#players.setMine(colour, isMine);
    dropSummary(this.#study.state.id);
    this.#keepSummary();
    this.#study.onChange();
  }

  #keepSummary() {
    const { found } = this.#review.ofMainLine;
    if (found) keepSummary(this.#study.state, this.#study.tree, this.#players, found);
  }

  /** The reason's line that is being stepped through, until its mistake is left. */
  get line() {
    const { tree, node } = this.#study;
    if (this.#reasonLine?.position !== tree.positionOf(node)) this.#reasonLine = null;
    return this.#reasonLine;
  }

  /** @param {ReasonLine | null} line */
  #showLine(line) {
    [this.#reasonLine, this.#shownLine] = [line, null];
    this.#study.onChange();
  }

  /** The buttons that lead from one mistake to the next, so that a phone need not scroll to the list.
   * @returns {(Action | false)[]} */
  get #actions() {
    const { line } = this;
    if (line)
      return [
        { label: 'Back to the mistake', run: () => this.#showLine(null) },
        {
          label: 'Next move',
          disabled: line.index === line.last,
          run: () => line.go(line.index + 1),
        },
      ];
    const [study, { found }] = [this.#study, this.#review.ofMainLine];
    const { reason, place = -1 } = this.#retry.hidesAnswer
      ? {}
      : this.#review.reviewedAt(study.node);
    const next = found?.mistakes[place + 1] ?? 0;
    // The row is there from the start, so that what is under it does not move.
    if (!found?.mistakes.length && !this.#review.isUnfinished) return [];
    const goOn = () => this.#retry.leaveFor(study.tree.nodeOfMove(next));
    // On a phone the bar of progress is out of sight.
    const done = `${Math.floor(100 * (found?.done ?? 0))}% reviewed`;
    const soFar = next ? `Largest mistake so far (${done})` : done;
    const label = this.#review.isUnfinished ? soFar : 'Go to the largest mistake';
    if (place < 0) return [{ key: 'largest', label, disabled: !next, run: goOn }];
    const showLine = () => reason && this.#showLine(new ReasonLine(study, reason));
    return [
      !!reason?.line.length && { label: 'Show the line', run: showLine },
      { label: 'Try again', run: () => this.#retry.begin(study.node) },
      !!next && { label: 'Next mistake', run: goOn },
    ];
  }

  /** @param {ReviewSoFar} review */
  #drawPhases({ phases }) {
    const { colour } = this.#review;
    /** @type {[string, PhaseLoss[]][]} */
    const rows = (colour ? [colour] : COLOURS).map((each) => [colourName(each), phases[each]]);
    const table = phaseTable(`${possessive(colour, this.#players.mine)} mean loss`, rows);
    const isKnown = COLOURS.some((each) => phases[each].some(({ moves }) => moves));
    if (!isKnown || !table.isEqualNode(this.#phases.firstChild))
      setChildren(this.#phases, isKnown && table);
  }

  /** @param {ReviewSoFar} review */
  async #reviewAgain({ source }) {
    const study = this.#study;
    const words =
      source === 'engine'
        ? 'This review is dropped. Unless another network is in use, the next is the same.'
        : 'The file’s review is taken out, with its comments. Undo brings it back.';
    if (study.whyReadOnly) study.showError(study.whyReadOnly);
    else if (await isConfirmed('Review this game again?', words, 'Review again'))
      study.edit({ edit: 'erase-review' });
  }

  #drawMainLine() {
    const [study, review] = [this.#study, this.#review];
    const { found = NOT_BEGUN, refusal } = review.ofMainLine;
    const isMarked = study.tree.isOnMainLine(study.node);
    this.#graph.draw(found, isMarked ? study.here.number : -1);
    this.#tour.show(this.#actions);
    this.#choice.show(review.colour);
    this.#drawPhases(found);
    this.#mistakes.show(found);
    this.knownPlay.update(found !== NOT_BEGUN); // so that the review is first in any queue
    setText(this.#listTitle, refusal ? sentence(refusal) : listTitle(found, this.#players.mine));
    [this.#progress.value, this.#progress.hidden] = [found.done, !review.isUnfinished];
    const label = review.isStopped ? 'Continue' : 'Stop';
    const run = () => ((review.isStopped = !review.isStopped), study.showError(''));
    const mayRepeat = found.complete && (study.state.yours || found.source !== 'engine');
    this.#run.show([
      review.isUnfinished && { key: 'run', label, run },
      mayRepeat && { label: 'Review again', run: () => this.#reviewAgain(found) },
    ]);
    setText(this.#graphNote, graphNote(found));
    setText(this.#source, sourceNote(found, study.state.yours));
  }

  #verdictText() {
    const { node, here, tree } = this.#study;
    const { found, refusal } = this.#review.analysisAt(node) ?? {};
    const reviewed = this.#review.reviewedAt(node);
    const lead = reviewed.lead ?? found?.lead; // as in the graph, if it is there
    if (lead === undefined) return sentence(refusal ?? 'thinking');
    const isMine = here.move?.colour === this.#players.mine && tree.isOnMainLine(node);
    const move = lossSentence(this.#review.lossAt(node), isMine, reviewed.reason);
    // A phone has room for the reason or for the lead, which the graph shows too.
    return joined(' ', !reviewed.reason && leadSentence(lead, reviewed.uncertainty), move);
  }

  /** @type {Pane['draw']} */
  draw(scene) {
    const study = this.#study;
    const { node, here, tree } = study;
    const position = tree.positionOf(node);
    const [isRetried, mover] = [this.#retry.hidesAnswer, colourName(here.to_play)];
    this.#review.work();
    const { reason, best_move } = this.#review.reviewedAt(node);
    const analysis = isRetried ? undefined : this.#review.analysisAt(node)?.found;
    const best = analysis?.best.slice(0, LETTERS.length) ?? [];
    const shown = this.#shownLine?.position === position ? this.#shownLine.index : -1;
    const toggle = (/** @type {number} */ index) => () => {
      this.#reasonLine = null;
      this.#shownLine = index === shown ? null : { position, index };
      study.onChange();
    };
    this.#drawMainLine();
    setText(this.#verdict, isRetried ? `Find a better move for ${mover}.` : this.#verdictText());
    setText(this.#bestTitle, best.length ? `The best moves for ${mover} now:` : '\u00a0');
    this.#best.show(
      best.map(({ point, lead }, i) => ({
        key: `${i}`,
        label: `${LETTERS[i]}: ${point} ${leadText(lead)}`,
        kind: i === shown ? 'primary' : '',
        run: toggle(i),
      })),
    );
    if (analysis) setText(this.#caveat, CAVEATS[analysis.by]);
    if (this.line) return [this.line.sceneOn(this.#board.picture), null];
    const { stones, last, ko } = scene;
    if (reason && !isRetried && !best[shown])
      return [{ stones, last, ko, marks: reasonMarks(reason.points, best_move) }, study.pickMode];
    if (best[shown])
      return [
        withVariation(this.#board.picture, scene.stones, best[shown].line, here.to_play),
        null,
      ];
    /** @type {(what: (i: number) => string) => [string, string][]} */
    const onBest = (what) => best.map(({ point }, i) => [point, what(i)]);
    const ownership = this.#ownership.checked ? analysis?.ownership : undefined;
    const [marks, labels] = [onBest(() => 'hint'), onBest((i) => LETTERS[i])];
    return [{ stones, last, ko, ownership, marks, labels }, study.pickMode];
  }

  close() {
    this.#reasonLine = null;
    this.#review.hide();
    this.knownPlay.forget();
  }

  /** @param {string} point */
  pick(point) {
    if (this.line) return this.#showLine(null);
    const hadLine = this.#shownLine?.position === this.#study.tree.positionOf(this.#study.node);
    this.#shownLine = null;
    if (hadLine) this.#study.onChange();
    else this.#study.play(point);
  }
}
