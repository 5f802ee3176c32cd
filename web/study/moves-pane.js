// Reading a study: the comment, the tree, and trying moves.
import { div, html, setText } from '../shared/dom.js';
import { TreeView } from './tree-view.js';

/** @implements {Pane} */
export class MovesPane {
  title = 'Moves';
  #comment = html('p', { class: 'comment', tabindex: 0, role: 'note', 'aria-label': 'Comment' });
  #study;
  #view;

  /** @param {Study} study */
  constructor(study) {
    this.#study = study;
    this.#view = new TreeView(study);
    // A phone has room for one of them: the owner picks nodes, and a viewer reads.
    const parts = [this.#view.element, this.#comment];
    this.element = div('stack', ...(study.state.yours ? parts : parts.reverse()));
  }

  /** @type {Pane['draw']} */
  draw(scene) {
    const { tree, node, pickMode, comment } = this.#study;
    setText(this.#comment, comment);
    this.#comment.hidden = !comment;
    this.#view.draw();
    const choices = tree.children[node].length > 1 ? tree.children[node] : [];
    /** @type {[string, string][]} */
    const marks = choices.map((child) => [tree.nodes[child].move?.point ?? '', 'chosen']);
    return [{ ...scene, marks: [...marks, ...(scene.marks ?? [])] }, pickMode];
  }

  /** @param {string} point */
  pick(point) {
    this.#study.play(point);
  }
}
