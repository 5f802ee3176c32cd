// A problem to answer. The page's own exercise does the work, with a worker in place of the server.
import { Exercise } from '../../../web/learn/exercise.js';
import { taskText } from '../../../web/problems/goal-text.js';
import { button, div, html, setChildren } from '../../../web/shared/dom.js';
import { joined, sentence } from '../../../web/shared/wording.js';
import { solver } from './threads.js';

/** What worker.js gives for a problem.
 * @typedef {Pick<StudyNode, 'marks' | 'labels'> & {problem: object, goal: string, best: string,
 *   flaw: string | null, comment: string | null, layout: Layout, question: Question}} SetProblem */

export class ProblemView {
  element = div('stack');
  #set;
  #onGrade;
  #signal;

  /** @param {SetProblem} set @param {(answer: string, grade: Grade) => void} onGrade @param {AbortSignal} signal */
  constructor(set, onGrade, signal) {
    this.#set = set;
    this.#onGrade = onGrade;
    this.#signal = signal;
    this.#start();
  }

  /** @param {string[]} moves @param {unknown} answer @param {boolean} why
   * @param {AbortSignal} signal @returns {Promise<Grade>} */
  #ask(moves, answer, why, signal) {
    return solver.run(
      'answer',
      { problem: this.#set.problem, moves: moves.join(' '), answer, why },
      signal,
    );
  }

  /** @param {string[]} moves @param {unknown} answer @param {AbortSignal} signal */
  async #grade(moves, answer, signal) {
    const grade = await this.#ask(moves, answer, false, signal);
    this.#onGrade(`${answer}`, grade);
    return grade;
  }

  #start() {
    const { goal, best, flaw, comment, layout, question, marks, labels } = this.#set;
    const again = button('Start again', () => this.#start().focus());
    again.hidden = true;
    const { board, controls } = new Exercise({
      question,
      layout,
      markup: { marks, labels },
      nextLinks: [],
      mayPass: /no move is needed/.test(flaw ?? ''),
      grade: (moves, answer, _onDelay, signal) => this.#grade(moves, answer, signal),
      askWhy: (moves, answer, signal) => this.#ask(moves, answer, true, signal),
      signal: this.#signal,
      onSolved: () => (again.hidden = false),
    });
    const { stones, ko, to_play: colour } = question.position;
    board.element.setAttribute('part', 'board');
    setChildren(
      this.element,
      html(
        'p',
        { part: 'title' },
        html(
          'strong',
          {},
          joined(
            ' ',
            taskText(goal, colour),
            /^(ko|seki)$/.test(best) && `A ${best} is the best there is.`,
            ko && `The ko at ${ko} cannot be retaken at once.`,
          ),
        ),
      ),
      comment && html('p', { class: 'comment', part: 'comment' }, comment),
      flaw && html('p', { class: 'muted' }, `This problem is in doubt. ${sentence(flaw)}`),
      board.stage,
      controls,
      again,
    );
    board.viewport.crop(board.picture.geometry.places.filter((_, point) => stones[point] !== '.'));
    return board.element;
  }
}
