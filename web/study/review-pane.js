// A review: the lead, the ownership of each point, the best moves and the largest mistakes.
import { withVariation } from '../board/variation.js';
import { ButtonRow } from '../shared/button-row.js';
import { button, html, setChildren, setText } from '../shared/dom.js';
import { colourName, sentence } from '../shared/wording.js';
import { LeadGraph } from './lead-graph.js';
import { Review } from './review.js';

const [MOST_MOVES, MOST_MISTAKES] = [3, 5];
const LETTERS = 'ABC';

/** @param {number} lead Black's */
const leadText = (lead) => `${lead < 0 ? 'W' : 'B'}+${Math.abs(lead).toFixed(1)}`;

/** @param {number} points */
const roughly = (points) =>
  `about ${Math.round(points)} point${Math.round(points) === 1 ? '' : 's'}`;

/** @implements {Pane} */
export class ReviewPane {
  title = 'Review';
  #progress = html('progress', { 'aria-label': 'Positions analysed' });
  #verdict = html('p', { class: 'verdict' });
  #mistakes = html('ol', { class: 'mistakes', 'aria-label': 'The largest mistakes' });
  #bestTitle = html('small');
  #source = html('small');
  #ownership = html('input', { type: 'checkbox', checked: true });
  /** The best move whose line is on show. @type {{position: number, index: number} | null} */
  #shownLine = null;
  /** The position that is being tried again, where the answers are hidden. */
  #retried = -1;
  #listed = '';
  #hasBegun = false;
  #study;
  #board;
  #review;
  #graph;
  #best;
  #run;

  /** @param {import('./study.js').Study} study @param {import('../board/board.js').Board} board @param {AbortSignal} signal */
  constructor(study, board, signal) {
    this.#study = study;
    this.#board = board;
    this.#review = new Review(study, signal);
    this.#graph = new LeadGraph((index) => study.go(study.tree.lineThrough(0)[index] ?? 0));
    this.#best = new ButtonRow('best', board.element);
    this.#run = new ButtonRow('side', board.element);
    this.#ownership.onchange = () => study.onChange();
    this.element = html(
      'div',
      { class: 'stack review' },
      this.#verdict,
      this.#bestTitle,
      this.#best.element,
      this.#graph.element,
      html('div', { class: 'progress' }, this.#progress, this.#run.element),
      this.#mistakes,
      html(
        'label',
        { class: 'check' },
        this.#ownership,
        'Show ownership: whose each point will be',
      ),
      this.#source,
    );
  }

  /** @param {boolean} isRunning */
  #setRunning(isRunning) {
    this.#review.isRunning = isRunning;
    this.#study.error = '';
    this.#study.onChange();
  }

  /** @param {{node: number, loss: number}} mistake */
  #mistakeRow({ node, loss }) {
    const study = this.#study;
    const { number, move, parent } = study.tree.nodes[node];
    const what = `${number}. ${colourName(move?.colour ?? 'B')} ${move?.point} · −${Math.round(loss)}`;
    const retry = () => {
      this.#retried = study.tree.positionOf(parent);
      study.go(parent);
      this.#board.element.focus({ preventScroll: true });
    };
    return html(
      'li',
      { class: 'buttons side' },
      button(what, () => study.go(node)),
      button('Try again from here', retry),
    );
  }

  #drawGame() {
    const { tree, node } = this.#study;
    const review = this.#review;
    const line = tree.lineThrough(0);
    const mistakes = review.mistakesOn(line).slice(0, MOST_MISTAKES);
    const open = line.filter(review.isOpen).length;
    this.#graph.draw(
      line.map((each) => review.of(each)?.lead),
      mistakes.map((each) => each.node),
      line.indexOf(node),
    );
    [this.#progress.max, this.#progress.value, this.#progress.hidden] = [
      line.length,
      line.length - open,
      !open,
    ];
    const label = review.isRunning ? 'Stop' : 'Continue';
    this.#run.show([
      open > 0 && { key: 'run', label, run: () => this.#setRunning(!review.isRunning) },
    ]);
    if (this.#listed !== (this.#listed = `${this.#study.state.stamp} ${JSON.stringify(mistakes)}`))
      setChildren(this.#mistakes, ...mistakes.map((mistake) => this.#mistakeRow(mistake)));
  }

  #verdictText() {
    const { node, here } = this.#study;
    const review = this.#review;
    const [analysis, loss] = [review.of(node), review.lossAt(node)];
    if (!analysis) return sentence(review.refusalAt(node) ?? 'thinking');
    const lead = `${colourName(analysis.lead < 0 ? 'W' : 'B')} leads by ${roughly(Math.abs(analysis.lead))}.`;
    const better = review.of(here.parent)?.best[0]?.point;
    const cost = loss
      ? `This move lost ${roughly(loss)}; ${better} was better.`
      : loss === 0
        ? 'This move lost nothing.'
        : '';
    return `${Math.abs(analysis.lead) < 0.5 ? 'The game is even.' : lead} ${cost}`;
  }

  /** @type {Pane['draw']} */
  draw(scene) {
    const study = this.#study;
    const { node, here, tree } = study;
    const position = tree.positionOf(node);
    if (!this.#hasBegun) this.#hasBegun = this.#review.isRunning = true;
    if (!study.error) this.#review.work();
    const analysis = position === this.#retried ? undefined : this.#review.of(node);
    const best = analysis?.best.slice(0, MOST_MOVES) ?? [];
    const shown = this.#shownLine?.position === position ? this.#shownLine.index : -1;
    const toggle = (/** @type {number} */ index) => () => {
      this.#shownLine = index === shown ? null : { position, index };
      study.onChange();
    };
    const giveUp = {
      label: 'Show the answer',
      run: () => ((this.#retried = -1), study.onChange()),
    };
    this.#drawGame();
    setText(
      this.#verdict,
      position === this.#retried
        ? `Find a better move for ${colourName(here.to_play)}.`
        : this.#verdictText(),
    );
    setText(
      this.#bestTitle,
      best.length ? `The best moves for ${colourName(here.to_play)} now:` : '\u00a0',
    );
    this.#best.show(
      position === this.#retried
        ? [giveUp]
        : best.map(({ point, lead }, i) => ({
            key: `${i}`,
            label: `${LETTERS[i]}: ${point} ${leadText(lead)}`,
            kind: i === shown ? 'primary' : '',
            run: toggle(i),
          })),
    );
    if (analysis)
      setText(
        this.#source,
        analysis.by === 'network'
          ? "These are the computer's estimates, and can be some points out."
          : 'These are rough estimates from playouts.',
      );
    if (best[shown])
      return [
        withVariation(this.#board.picture, scene.stones, best[shown].line, here.to_play),
        null,
      ];
    /** @type {(what: (i: number) => string) => [string, string][]} */
    const onBest = (what) => best.map(({ point }, i) => [point, what(i)]);
    const ownership = this.#ownership.checked ? analysis?.ownership : undefined;
    const { stones, last, ko } = scene;
    return [
      {
        stones,
        last,
        ko,
        ownership,
        marks: onBest(() => 'hint'),
        labels: onBest((i) => LETTERS[i]),
      },
      study.pickMode,
    ];
  }

  /** @param {string} point */
  pick(point) {
    const hadLine = this.#shownLine?.position === this.#study.tree.positionOf(this.#study.node);
    this.#shownLine = null;
    if (hadLine) this.#study.onChange();
    else this.#study.play(point);
  }
}
