// A record to step through, with its comments and variations.
import { Picture } from '../../../web/board/picture.js';
import { ButtonRow } from '../../../web/shared/button-row.js';
import { announce, div, fold, html, paragraph, setText } from '../../../web/shared/dom.js';
import { StepBar, onStepKeys } from '../../../web/shared/step-bar.js';
import { colourName, joined, moveText, sentence, termsText } from '../../../web/shared/wording.js';
import { Tree } from '../../../web/study/tree.js';

/** @typedef {Pick<StudyState, 'nodes' | 'info'> & {layout: Layout, warnings: string[]}} ShownRecord */

/** @param {StudyState['info']} info */
function titleOf({ black_name, black_rank, white_name, white_rank, name }) {
  const black = black_name && `${joined(' ', black_name, black_rank)} (Black)`;
  const white = white_name && `${joined(' ', white_name, white_rank)} (White)`;
  return joined(' against ', black, white) || name;
}

export class RecordView {
  #node = 0;
  /** The line that is stepped through, which stays the same on the way back. @type {number[]} */
  #line;
  #bar = new StepBar(
    (moves) => this.#go(this.#tree.depths[this.#node] + moves),
    (index) => this.#go(index),
  );
  #status = html('p', { class: 'muted', part: 'status' });
  #comment = html('p', { class: 'comment', part: 'comment' });
  #tree;
  #picture;
  #variations;
  #result;
  #onMove;

  /** @param {ShownRecord} record @param {(move: number) => void} onMove @param {AbortSignal} signal */
  constructor({ nodes, info, layout, warnings }, onMove, signal) {
    this.#tree = new Tree(/** @type {StudyState} */ ({ nodes, info }), layout.points.length);
    this.#line = this.#tree.lineThrough(0);
    this.#picture = new Picture(layout, true);
    this.#result = info.result;
    this.#onMove = onMove;
    const board = html(
      'div',
      {
        class: 'shown',
        part: 'board',
        tabindex: 0,
        role: 'application',
        'aria-roledescription': 'Go board',
        'aria-label': 'Game record. Step through it with the left and right arrow keys.',
      },
      this.#picture.element,
    );
    board.style.setProperty('--aspect', `${this.#picture.aspect}`);
    this.#variations = new ButtonRow('variations', board);
    const title = titleOf(info);
    this.element = div(
      'stack',
      title &&
        html(
          'p',
          { part: 'title' },
          html('strong', {}, title),
          ' ',
          html('span', { class: 'muted' }, termsText(info)),
        ),
      board,
      this.#bar.element,
      this.#status,
      this.#variations.element,
      this.#comment,
      warnings.length > 0 &&
        fold('The record was repaired', ...warnings.map((line) => paragraph(sentence(line)))),
    );
    onStepKeys((moves) => this.#go(this.#tree.depths[this.#node] + moves), signal, this.element);
    this.#draw();
  }

  /** Shows a move of the main line, or its end if it is shorter. @param {number} number */
  showMove(number) {
    this.#line = this.#tree.lineThrough(0);
    const end = this.#line.length - 1;
    // A node with no move may set up stones, so it is the last before the next move.
    const next = this.#line.findIndex((node) => this.#tree.nodes[node].number > number);
    const first = this.#line.findIndex((node) => this.#tree.nodes[node].number === number);
    this.#node = number > 0 && first >= 0 ? first : next > 0 ? next - 1 : end;
    this.#draw();
  }

  /** @param {number} index in the line */
  #go(index) {
    const node = this.#line[Math.max(0, Math.min(index, this.#line.length - 1))];
    if (node === this.#node) return;
    this.#node = node;
    this.#draw();
    announce(joined(' ', this.#status.textContent, this.#comment.textContent), this.element);
    this.#onMove(this.#tree.nodes[node].number);
  }

  /** @param {number} child @param {number} i */
  #variation(child, i) {
    const { move } = this.#tree.nodes[child];
    const run = () => {
      this.#line = this.#tree.lineThrough(child);
      this.#go(this.#tree.depths[child]);
    };
    const what = move && `${colourName(move.colour)} ${move.point}`;
    return { label: joined(': ', `Line ${i + 1}`, what), run };
  }

  #draw() {
    const { nodes, depths, children, isOnMainLine } = this.#tree;
    const { move, number, illegal, comment = '', prisoners, ...markup } = nodes[this.#node];
    const choices = children[this.#node];
    const isEnd = !choices.length && isOnMainLine(this.#node);
    this.#picture.show({ ...markup, stones: this.#tree.stonesAt(this.#node), last: move });
    this.#bar.show(
      depths[this.#node],
      this.#line.length - 1,
      `${number} / ${nodes[this.#line[this.#line.length - 1]].number}`,
    );
    this.#variations.show(
      choices.length > 1 ? choices.map((child, i) => this.#variation(child, i)) : [],
    );
    setText(this.#comment, comment);
    setText(
      this.#status,
      joined(
        ' ',
        move ? moveText(move) : `${colourName(markup.to_play)} to play.`,
        illegal && `Illegal: ${illegal}.`,
        prisoners.some(Boolean) && `Prisoners: Black ${prisoners[0]}, White ${prisoners[1]}.`,
        isEnd && this.#result && `Result: ${this.#result}.`,
      ),
    );
  }
}
