// Changing a study: stones, marks, the comment and the order of lines.
import { ButtonRow } from '../shared/button-row.js';
import { radioGroup } from '../shared/controls.js';
import { isConfirmed } from '../shared/dialog.js';
import { html, labelled } from '../shared/dom.js';
import { colourName, opposite } from '../shared/wording.js';

const STONES = [
  ['play', 'Move'],
  ['B', 'Black'],
  ['W', 'White'],
  ['erase', 'Erase'],
];

const MARKS = [
  ['triangle', '△'],
  ['square', '□'],
  ['circle', '○'],
  ['cross', '✕'],
  ['letter', 'A'],
];

/** @implements {Pane} */
export class EditPane {
  title = 'Edit';
  #comment = html('textarea', { rows: 3, maxlength: 100_000 });
  #study;
  #board;
  #buttons;
  /** The comment that the box held before the latest key. */
  #shown = '';
  #forcedJumps = 0;

  /** @param {Study} study @param {Board} board */
  constructor(study, board) {
    this.#study = study;
    this.#board = board;
    this.#buttons = new ButtonRow('side', board.element);
    this.#comment.oninput = () => {
      study.writeComment(this.#comment.value, this.#shown);
      this.#shown = this.#comment.value;
    };
    this.#comment.onblur = () => study.save();
    const tools = [radioGroup('Stones', 'tool', STONES), radioGroup('Marks', 'tool', MARKS)];
    for (const input of tools[1].querySelectorAll('input'))
      input.setAttribute('aria-label', input.value);
    this.element = html(
      'form',
      { class: 'stack', onchange: () => study.onChange() },
      ...tools,
      labelled('Comment', this.#comment),
      this.#buttons.element,
    );
    this.#tools.value = 'play';
  }

  get #tools() {
    return /** @type {RadioNodeList} */ (this.element.elements.namedItem('tool'));
  }

  async #drop() {
    const study = this.#study;
    const { tree, node, key, comment } = study;
    const text = tree.children[node].length
      ? 'Everything that follows from it is deleted too.'
      : comment && 'Its comment is deleted too.';
    const isSure =
      !text || (await isConfirmed('Delete this move?', `${text} Undo brings it back.`, 'Delete'));
    if (isSure && study.key === key) study.edit({ edit: 'drop' });
  }

  /** @type {Pane['draw']} */
  draw(scene) {
    const study = this.#study;
    const { node, tree, comment, state, isSaved, isLeaving } = study;
    const colour = opposite(study.pending.next);
    // What is being typed must not run on into the comment of another move.
    if (this.#forcedJumps !== (this.#forcedJumps = study.forcedJumps)) this.#comment.blur();
    if (this.#comment.value !== comment) this.#comment.value = comment;
    this.#shown = comment;
    this.#comment.readOnly = !!study.whyReadOnly;
    /** @param {Edit['body']} body */
    const editing = (body) => () => study.edit(body);
    const mayUndo = state.yours && (state.may_undo || !isSaved);
    const isMain = tree.isOnMainLine(node);
    this.#buttons.show([
      { label: 'Undo', disabled: !mayUndo, run: editing({ edit: 'undo' }) },
      { label: 'Redo', disabled: !state.yours || !state.may_redo, run: editing({ edit: 'redo' }) },
      { label: 'Pass', run: () => study.play('pass') },
      {
        key: 'turn',
        label: `${colourName(colour)} to play`,
        run: editing({ edit: 'turn', colour }),
      },
      { label: 'Make main line', disabled: isMain, run: editing({ edit: 'promote' }) },
      { label: 'Delete', disabled: !node || isLeaving, run: () => this.#drop() },
    ]);
    return [scene, this.#tools.value === 'play' ? study.pickMode : 'choose'];
  }

  /** A stone's own tool takes it off again. @param {string} point */
  pick(point) {
    const tool = this.#tools.value;
    const symbol = this.#board.picture.stoneAt(point);
    const erases = tool === 'erase' || symbol === (tool === 'B' ? 'X' : 'O');
    if (tool === 'play') this.#study.play(point);
    else if (MARKS.some(([mark]) => mark === tool))
      this.#study.edit({ edit: 'mark', point, mark: tool });
    else if (tool !== 'erase' || symbol !== '.')
      this.#study.edit({ edit: 'stone', point, colour: erases ? null : tool });
  }
}
