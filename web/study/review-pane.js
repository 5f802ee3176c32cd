// A review: the lead, the ownership of each point, the best moves and the largest mistakes.
import { withVariation } from '../board/variation.js';
import { ButtonRow } from '../shared/button-row.js';
import { checkLabel } from '../shared/controls.js';
import { isConfirmed } from '../shared/dialog.js';
import { div, html, setText } from '../shared/dom.js';
import { colourName, joined, sentence } from '../shared/wording.js';
import { LeadGraph } from './lead-graph.js';
import { MistakeList } from './mistake-list.js';
import { graphNote, leadSentence, listTitle, lossSentence, sourceNote } from './review-words.js';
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
};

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
  #study;
  #board;
  #retry;
  #review;
  #graph;
  #mistakes;
  #best;
  #run;

  /** @param {Study} study @param {Board} board
   * @param {import('./retry.js').Retry} retry @param {AbortSignal} signal */
  constructor(study, board, retry, signal) {
    this.#retry = retry;
    this.#study = study;
    this.#board = board;
    this.#review = new Review(study, signal);
    this.#graph = new LeadGraph((number) => retry.leaveFor(study.tree.nodeOfMove(number)));
    this.#mistakes = new MistakeList(study, retry, board.element);
    this.#best = new ButtonRow('best', board.element);
    this.#run = new ButtonRow('side', board.element);
    this.#ownership.onchange = () => study.onChange();
    this.element = div(
      'stack review',
      this.#verdict,
      this.#bestTitle,
      this.#best.element,
      this.#graph.element,
      div('progress', this.#listTitle, this.#progress, this.#run.element),
      this.#mistakes.element,
      this.#graphNote,
      this.#source,
      checkLabel(this.#ownership, 'Show ownership: whose each point will be'),
      this.#caveat,
    );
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
    this.#mistakes.show(found);
    setText(this.#listTitle, refusal ? sentence(refusal) : listTitle(found));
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
    const { node } = this.#study;
    const { found, refusal } = this.#review.analysisAt(node) ?? {};
    const reviewed = this.#review.reviewedAt(node);
    const lead = reviewed.lead ?? found?.lead; // as in the graph, if it is there
    if (lead === undefined) return sentence(refusal ?? 'thinking');
    const move = lossSentence(this.#review.lossAt(node));
    return joined(' ', leadSentence(lead, reviewed.uncertainty), move);
  }

  /** @type {Pane['draw']} */
  draw(scene) {
    const study = this.#study;
    const { node, here, tree } = study;
    const position = tree.positionOf(node);
    const [isRetried, mover] = [this.#retry.hidesAnswer, colourName(here.to_play)];
    this.#review.work();
    const analysis = isRetried ? undefined : this.#review.analysisAt(node)?.found;
    const best = analysis?.best.slice(0, LETTERS.length) ?? [];
    const shown = this.#shownLine?.position === position ? this.#shownLine.index : -1;
    const toggle = (/** @type {number} */ index) => () => {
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
    if (best[shown])
      return [
        withVariation(this.#board.picture, scene.stones, best[shown].line, here.to_play),
        null,
      ];
    /** @type {(what: (i: number) => string) => [string, string][]} */
    const onBest = (what) => best.map(({ point }, i) => [point, what(i)]);
    const ownership = this.#ownership.checked ? analysis?.ownership : undefined;
    const [marks, labels] = [onBest(() => 'hint'), onBest((i) => LETTERS[i])];
    const { stones, last, ko } = scene;
    return [{ stones, last, ko, ownership, marks, labels }, study.pickMode];
  }

  close() {
    this.#review.hide();
  }

  /** @param {string} point */
  pick(point) {
    const hadLine = this.#shownLine?.position === this.#study.tree.positionOf(this.#study.node);
    this.#shownLine = null;
    if (hadLine) this.#study.onChange();
    else this.#study.play(point);
  }
}
