// A review: the lead, the ownership of each point, the best moves and the largest mistakes.
import { withVariation } from '../board/variation.js';
import { ButtonRow } from '../shared/button-row.js';
import { checkLabel } from '../shared/controls.js';
import { div, html, setText } from '../shared/dom.js';
import { colourName, plural, sentence } from '../shared/wording.js';
import { LeadGraph } from './lead-graph.js';
import { MistakeList } from './mistake-list.js';
import { Review } from './review.js';

const LETTERS = 'ABC'; // for the best moves

const CAVEATS = {
  network: "These are the computer's estimates, and can be some points out.",
  playouts: 'These are rough estimates from playouts.',
};

/** @param {number} lead Black's */
const leadText = (lead) => `${lead < 0 ? 'W' : 'B'}+${Math.abs(lead).toFixed(1)}`;

/** @param {number} points */
const roughly = (points) => `about ${plural(Math.round(points), 'point')}`;

/** @param {ReviewSoFar} review */
function listTitle({ complete, moves, mistakes }) {
  if (!complete) return 'Suspects so far:';
  if (!moves.length) return 'There are no moves to review.';
  return mistakes.length ? 'The largest mistakes:' : 'No mistake was found.';
}

/** @type {ReviewSoFar} */
const NOT_BEGUN = { progress: '', done: 0, complete: false, start: null, moves: [], mistakes: [] };

/** @implements {Pane} */
export class ReviewPane {
  title = 'Review';
  #progress = html('progress', { 'aria-label': 'Progress of the review' });
  #verdict = html('p', { class: 'verdict' });
  #listTitle = html('small');
  #bestTitle = html('small');
  #source = html('small');
  #ownership = html('input', { type: 'checkbox', checked: true });
  /** The best move whose line is on show. @type {{position: number, index: number} | null} */
  #shownLine = null;
  /** The position that is being tried again, where the answers are hidden. */
  #retried = -1;
  #study;
  #board;
  #review;
  #graph;
  #mistakes;
  #best;
  #run;

  /** @param {Study} study @param {Board} board @param {AbortSignal} signal */
  constructor(study, board, signal) {
    this.#study = study;
    this.#board = board;
    this.#review = new Review(study, signal);
    this.#graph = new LeadGraph((number) => study.go(study.tree.nodeOfMove(number)));
    this.#mistakes = new MistakeList(study, (node) => this.#retry(node), board.element);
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
      checkLabel(this.#ownership, 'Show ownership: whose each point will be'),
      this.#source,
    );
  }

  /** Goes to the position before a move, and hides its answers. @param {number} node */
  #retry(node) {
    const { tree } = this.#study;
    this.#retried = tree.positionOf(tree.nodes[node].parent);
    this.#study.go(tree.nodes[node].parent);
    this.#board.element.focus({ preventScroll: true });
  }

  #drawMainLine() {
    const [study, review] = [this.#study, this.#review];
    const { found = NOT_BEGUN, refusal } = review.ofMainLine;
    const leads = [found.start, ...found.moves.map(([lead]) => lead)];
    const isMarked = study.tree.isOnMainLine(study.node);
    this.#graph.draw(leads, found.mistakes, isMarked ? study.here.number : -1);
    this.#mistakes.show(found);
    setText(this.#listTitle, refusal ? sentence(refusal) : listTitle(found));
    [this.#progress.value, this.#progress.hidden] = [found.done, !review.isUnfinished];
    const label = review.isStopped ? 'Continue' : 'Stop';
    const run = () => ((review.isStopped = !review.isStopped), study.showError(''));
    this.#run.show([review.isUnfinished && { key: 'run', label, run }]);
  }

  #verdictText() {
    const { node } = this.#study;
    const { found, refusal } = this.#review.analysisAt(node) ?? {};
    const lead = this.#review.reviewedAt(node).lead ?? found?.lead; // as in the graph, if it is there
    if (lead === undefined) return sentence(refusal ?? 'thinking');
    const { loss, best_move } = this.#review.lossAt(node);
    const standing = Math.round(Math.abs(lead))
      ? `${colourName(lead < 0 ? 'W' : 'B')} leads by ${roughly(Math.abs(lead))}.`
      : 'The game is even.';
    if (loss) return `${standing} This move lost ${roughly(loss)}; ${best_move} was better.`;
    return loss === 0 ? `${standing} This move lost nothing.` : standing;
  }

  /** @type {Pane['draw']} */
  draw(scene) {
    const study = this.#study;
    const { node, here, tree } = study;
    const position = tree.positionOf(node);
    const [isRetried, mover] = [position === this.#retried, colourName(here.to_play)];
    this.#review.work();
    const analysis = isRetried ? undefined : this.#review.analysisAt(node)?.found;
    const best = analysis?.best.slice(0, LETTERS.length) ?? [];
    const shown = this.#shownLine?.position === position ? this.#shownLine.index : -1;
    const toggle = (/** @type {number} */ index) => () => {
      this.#shownLine = index === shown ? null : { position, index };
      study.onChange();
    };
    const giveUp = {
      label: 'Show the answer',
      run: () => ((this.#retried = -1), study.onChange()),
    };
    this.#drawMainLine();
    setText(this.#verdict, isRetried ? `Find a better move for ${mover}.` : this.#verdictText());
    setText(this.#bestTitle, best.length ? `The best moves for ${mover} now:` : '\u00a0');
    this.#best.show(
      isRetried
        ? [giveUp]
        : best.map(({ point, lead }, i) => ({
            key: `${i}`,
            label: `${LETTERS[i]}: ${point} ${leadText(lead)}`,
            kind: i === shown ? 'primary' : '',
            run: toggle(i),
          })),
    );
    if (analysis) setText(this.#source, CAVEATS[analysis.by]);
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

  /** @param {string} point */
  pick(point) {
    const hadLine = this.#shownLine?.position === this.#study.tree.positionOf(this.#study.node);
    this.#shownLine = null;
    if (hadLine) this.#study.onChange();
    else this.#study.play(point);
  }
}
