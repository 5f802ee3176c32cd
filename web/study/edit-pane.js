// Changing a study: stones, marks, the comment and the order of lines.
import { ButtonRow } from '../shared/buttons.js';
import { segments } from '../shared/controls.js';
import { choose } from '../shared/dialog.js';
import { html, labelled } from '../shared/dom.js';
import { colourName, other } from '../shared/words.js';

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
  #stones = '';

  /** @param {import('./study.js').Study} study @param {import('../board/board.js').Board} board */
  constructor(study, board) {
    this.#study = study;
    this.#board = board;
    this.#buttons = new ButtonRow('side', board.element);
    this.#comment.oninput = () => study.writeComment(this.#comment.value);
    this.#comment.onblur = () => study.save();
    const tools = [segments('Stones', 'tool', STONES), segments('Marks', 'tool', MARKS)];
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
    const { tree, node } = this.#study;
    const text = 'Everything that follows from it is deleted too.';
    if (!tree.children[node].length || (await choose('Delete this move?', text, 'Delete')) === 0)
      this.#study.edit({ edit: 'drop' });
  }

  /** @type {Pane['draw']} */
  draw(scene) {
    const study = this.#study;
    const { node, tree, here, comment } = study;
    const next = other(here.to_play);
    this.#stones = scene.stones;
    if (this.#comment.value !== comment) this.#comment.value = comment;
    this.#buttons.show([
      { label: 'Pass', run: () => study.play('pass') },
      {
        key: 'turn',
        label: `${colourName(next)} to play`,
        run: () => study.edit({ edit: 'turn', colour: next }),
      },
      {
        label: 'Make main line',
        off: node === tree.depths[node],
        run: () => study.edit({ edit: 'promote' }),
      },
      { label: 'Delete', off: !node, run: () => this.#drop() },
    ]);
    return [scene, this.#tools.value === 'play' ? here.to_play : 'choose'];
  }

  /** A stone's own tool takes it off again. @param {string} point */
  pick(point) {
    const tool = this.#tools.value;
    const symbol = this.#stones[this.#board.picture.indexOf(point)];
    const erases = tool === 'erase' || symbol === (tool === 'B' ? 'X' : 'O');
    if (tool === 'play') this.#study.play(point);
    else if (MARKS.some(([mark]) => mark === tool))
      this.#study.edit({ edit: 'mark', point, mark: tool });
    else if (tool !== 'erase' || symbol !== '.')
      this.#study.edit({ edit: 'stone', point, colour: erases ? null : tool });
  }
}
