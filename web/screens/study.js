// A study: #/study/ID/NODE/TAB. The board is lent to whichever pane is open.
import { Board } from '../board/board.js';
import { ask } from '../shared/api.js';
import { ButtonRow } from '../shared/buttons.js';
import { button, html, put, write } from '../shared/dom.js';
import { filePicker, onFiles } from '../shared/files.js';
import { possession } from '../shared/memory.js';
import { StepBar, isFreeKey, onStepKeys } from '../shared/step-bar.js';
import { colourName, moveText, sentence, termsText } from '../shared/words.js';
import { collectionNote, download, repairsNote, share } from '../study/actions.js';
import { AskPane } from '../study/ask-pane.js';
import { EditPane } from '../study/edit-pane.js';
import { MovesPane } from '../study/moves-pane.js';
import { studyFile, takeFresh, titleOf } from '../study/opening.js';
import { ReviewPane } from '../study/review-pane.js';
import { Study } from '../study/study.js';

const SWIPE = 40; // pixels
const WHEEL_NOTCH = 40;
const ADDRESS_PAUSE = 250; // browsers limit how often the address may change

/** @param {StudyNode} node */
function nodeText({ move, number, to_play, prisoners, illegal }) {
  const what = move
    ? `${number}. ${moveText(move, (name) => name)}`
    : `${colourName(to_play)} to play.`;
  const taken =
    prisoners[0] + prisoners[1] ? ` Prisoners: Black ${prisoners[0]}, White ${prisoners[1]}.` : '';
  return illegal ? `${what} This is against the rules: ${illegal}.` : what + taken;
}

/** @param {StudyState['info']} info */
const aboutText = (info) =>
  [info.event, info.date, info.result, termsText(info)].filter(Boolean).join(' · ');

class StudyScreen {
  #status = html('p', { class: 'at', role: 'status' });
  #fault = html('p', { class: 'fault', role: 'alert' });
  #copied = html('p', { class: 'note', hidden: true }, 'You are now in a copy of your own.');
  #title = html('h1');
  #about = html('p', { class: 'terms' });
  #holder = html('div', {
    // A radio button that kept the focus would take the arrow keys.
    onclick: ({ target, detail }) =>
      detail && target.type === 'radio' && this.board.element.focus({ preventScroll: true }),
  });
  #addressTimer = 0;

  /** @param {Study} study @param {string} tab @param {AbortSignal} signal */
  constructor(study, tab, signal) {
    this.study = study;
    this.signal = signal;
    this.board = new Board(study.layout, {
      pick: (name) => this.pane.pick(name),
      preview: () => this.draw(),
    });
    /** @type {Pane[]} */
    this.panes = [
      new MovesPane(study),
      new EditPane(study, this.board),
      new ReviewPane(study, this.board, signal),
      new AskPane(study, this.board),
    ];
    this.pane = this.panes.find(({ title }) => title.toLowerCase() === tab) ?? this.panes[0];
    this.tabs = this.panes.map((pane) =>
      button(pane.title, () => ((this.pane = pane), study.go(study.node))),
    );
    this.bar = new StepBar(
      (nodes) => study.step(nodes),
      (depth) => study.go(study.line[depth]),
    );
    this.confirm = new ButtonRow('main', this.board.element);
    this.stage = html('div', { class: 'stage' }, this.board.element);
  }

  /** @param {import('../shared/dom.js').Child[]} notes @param {HTMLElement} picker */
  layOut(notes, picker) {
    const { study } = this;
    const side = [
      button('Share', () => share(study)),
      button('Download', () => download(study)),
      picker,
    ];
    return html(
      'div',
      { class: 'table study' },
      html('div', { class: 'title stack' }, this.#title, ...notes, this.#copied),
      this.stage,
      html(
        'div',
        { class: 'panel stack' },
        this.bar.element,
        this.#status,
        html('div', { class: 'tabs' }, ...this.tabs),
        this.#holder,
      ),
      html('div', { class: 'dock stack' }, this.#fault, this.confirm.element),
      html(
        'div',
        { class: 'extras' },
        html('div', { class: 'buttons side' }, ...side),
        this.#about,
      ),
    );
  }

  #writeAddress() {
    const { state, node } = this.study;
    const place = `#/study/${state.id}/${node}/${this.pane.title.toLowerCase()}`;
    if (!this.signal.aborted && location.hash.startsWith('#/study/'))
      history.replaceState(null, '', place);
  }

  draw() {
    const { study, board, pane } = this;
    const { tree, node, line, here } = study;
    if (this.#holder.firstChild !== pane.element) put(this.#holder, pane.element);
    this.tabs.forEach((tab, i) => tab.setAttribute('aria-pressed', `${this.panes[i] === pane}`));
    board.show(...pane.draw({ ...here, last: here.move, stones: tree.stonesAt(node) }));
    this.bar.show(
      tree.depths[node],
      line.length - 1,
      `${here.number} / ${tree.nodes[line[line.length - 1]].number}`,
    );
    this.confirm.show(board.previewActions ?? []);
    write(this.#status, nodeText(here));
    write(this.#title, titleOf(study.state.info));
    write(this.#about, aboutText(study.state.info));
    const unsaved = study.unsaved && `A comment is not saved yet. ${sentence(study.unsaved)}`;
    write(this.#fault, study.fault ? sentence(study.fault) : `${unsaved}`);
    if (this.#copied.hidden && study.wasCopied) this.#writeAddress();
    this.#copied.hidden = !study.wasCopied;
    clearTimeout(this.#addressTimer);
    this.#addressTimer = setTimeout(() => this.#writeAddress(), ADDRESS_PAUSE);
  }

  /** The arrow keys step, unless Shift is held to move the board's cursor. */
  listen() {
    const { study, stage, signal } = this;
    this.board.element.dataset.arrows = 'off';
    onStepKeys((nodes) => study.step(nodes), signal);
    const press = (/** @type {KeyboardEvent} */ event) => {
      if (
        !/^Arrow(Up|Down)$/.test(event.key) ||
        !isFreeKey(event) ||
        event.target instanceof HTMLParagraphElement
      )
        return;
      event.preventDefault();
      study.shift(event.key === 'ArrowUp' ? -1 : 1);
    };
    addEventListener('keydown', press, { signal });
    let turned = 0;
    stage.onwheel = (event) => {
      if (event.ctrlKey) return;
      event.preventDefault();
      turned += event.deltaMode ? WHEEL_NOTCH * event.deltaY : event.deltaY;
      if (Math.abs(turned) < WHEEL_NOTCH) return;
      study.step(Math.sign(turned));
      turned = 0;
    };
    let start = { clientX: 0, clientY: 0 };
    stage.addEventListener('touchstart', ({ touches }) => (start = touches[0]), { passive: true });
    stage.addEventListener('touchend', ({ changedTouches: [end], touches }) => {
      const [dx, dy] = [end.clientX - start.clientX, end.clientY - start.clientY];
      const isZoomed = (visualViewport?.scale ?? 1) > 1.01;
      if (!touches.length && !isZoomed && Math.abs(dx) > Math.max(SWIPE, 2 * Math.abs(dy)))
        study.step(-Math.sign(dx));
    });
    const leave = (/** @type {Event} */ event) =>
      study.isSaved || (study.save(), event.preventDefault());
    addEventListener('beforeunload', leave, { signal });
    signal.addEventListener('abort', () => study.save());
  }
}

/** @type {ScreenMaker} */
export async function studyScreen([id, node = '0', tab = ''], signal) {
  const { study: made, file, game = 1 } = takeFresh(id) ?? {};
  /** @type {WholeStudy} */
  const state =
    made ??
    (await ask(`studies/${encodeURIComponent(id)}`, { token: possession('study', id)?.token }));
  signal.throwIfAborted();
  const study = new Study(state, Number(node));
  const screen = new StudyScreen(study, tab, signal);
  /** @param {Blob} blob @param {number} [number] */
  const open = (blob, number) =>
    studyFile(blob, number).catch((error) => ((study.fault = error), screen.draw()));
  const games = state.games ?? 1;
  const notes = [
    repairsNote(state.warnings),
    file && games > 1 && collectionNote(games, game, (n) => open(file, n)),
  ];
  const content = screen.layOut(
    notes,
    filePicker('Open a file', ([first]) => open(first)),
  );
  study.onChange = () => signal.aborted || screen.draw();
  screen.draw();
  screen.listen();
  onFiles(([first]) => open(first), signal);
  return { title: titleOf(state.info), content, focus: screen.board.element };
}
