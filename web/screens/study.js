// A study: #/study/ID/KEY/TAB. The board is lent to whichever pane is open.
import { Board } from '../board/board.js';
import { ask, isPassing } from '../shared/api.js';
import { ButtonRow } from '../shared/buttons.js';
import { reporting } from '../shared/dialog.js';
import { button, html, put, write } from '../shared/dom.js';
import { filePicker, onFiles } from '../shared/files.js';
import { possess, possession } from '../shared/memory.js';
import { StepBar, isFreeKey, onStepKeys } from '../shared/step-bar.js';
import { colourName, moveText, sentence, termsText } from '../shared/words.js';
import { collectionNote, download, rename, repairsNote, share } from '../study/actions.js';
import { AskPane } from '../study/ask-pane.js';
import { EditPane } from '../study/edit-pane.js';
import { MovesPane } from '../study/moves-pane.js';
import { copyStudy, studyFile, takeFresh, titleOf } from '../study/opening.js';
import { ReviewPane } from '../study/review-pane.js';
import { Sharing } from '../study/sharing.js';
import { Study } from '../study/study.js';
import { refusedComment, settleComment, unsavedText } from '../study/unsaved.js';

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
  #settle = button('Choose what to keep', () => {
    const draft = refusedComment(this.study);
    if (draft) settleComment(this.study, draft);
  });
  #follows = html('input', {
    type: 'checkbox',
    onchange: () => this.sharing.setFollowing(this.#follows.checked),
  });
  #title = html('h1');
  #about = html('p', { class: 'terms' });
  #holder = html('div', {
    // A radio button that kept the focus would take the arrow keys.
    onclick: ({ target, detail }) =>
      detail && target.type === 'radio' && this.board.element.focus({ preventScroll: true }),
  });
  #panel = html('div', { class: 'panel stack scrolls' });
  #addressTimer = 0;

  /** @param {Study} study @param {Sharing} sharing @param {string} tab @param {AbortSignal} signal */
  constructor(study, sharing, tab, signal) {
    this.study = study;
    this.sharing = sharing;
    this.signal = signal;
    this.board = new Board(study.layout, {
      pick: (name) => {
        this.pane.pick(name);
        if (this.pane instanceof AskPane) this.#panel.scrollTop = 0;
      },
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
      button(pane.title, () => {
        this.pane = pane;
        study.complain('');
        this.#panel.scrollTop = 0;
      }),
    );
    this.bar = new StepBar(
      (nodes) => study.step(nodes),
      (depth) => study.go(study.line[depth]),
    );
    this.confirm = new ButtonRow('main', this.board.element);
  }

  get #place() {
    return `${this.study.key}/${this.pane.title.toLowerCase()}`;
  }

  #viewerBar() {
    const copy = reporting(() => copyStudy(this.study.state.id, this.#place));
    const follows = html('label', { class: 'check' }, this.#follows, 'Follow the owner');
    return html('div', { class: 'offer' }, follows, button('Make my own copy', copy));
  }

  /** @param {import('../shared/dom.js').Child[]} notes @param {HTMLElement} picker */
  layOut(notes, picker) {
    const { study } = this;
    const { yours } = study.state;
    const tools = [
      button('Share', () => share(study)),
      button('Download', () => download(study)),
      yours && button('Name', () => rename(study)),
      picker,
    ];
    put(
      this.#panel,
      html('div', { class: 'notes stack' }, !yours && this.#viewerBar(), ...notes),
      this.#status,
      this.#holder,
      this.#title,
      html(
        'div',
        { class: 'extras' },
        html('div', { class: 'buttons side' }, ...tools),
        this.#about,
      ),
    );
    const side = [
      html('div', { class: 'moving' }, this.bar.element, this.confirm.element),
      html('div', { class: 'tabs' }, ...this.tabs),
      html('div', { class: 'dock stack' }, this.#fault, this.#settle),
      this.#panel,
    ];
    return html(
      'div',
      { class: 'table study' },
      html(
        'div',
        { class: 'in-sight' },
        this.board.stage,
        html('div', { class: 'beside' }, ...side),
      ),
    );
  }

  #writeAddress() {
    const start = `#/study/${this.study.state.id}`;
    if (!this.signal.aborted && location.hash.startsWith(start))
      history.replaceState(null, '', `${start}/${this.#place}`);
  }

  #drawTitle() {
    const { state, token } = this.study;
    const title = titleOf(state);
    if (this.#title.textContent === title) return;
    write(this.#title, title);
    document.title = `${title} · tengen`;
    if (token) possess('study', { id: state.id, token, title });
  }

  #faultText() {
    const { study, sharing } = this;
    if (sharing.isGone) return 'This study has been deleted.';
    if (study.fault && !(study.outbox.trouble && isPassing(study.fault)))
      return sentence(study.fault);
    const isCut = !sharing.isOnline && 'The connection is lost, so this may be out of date.';
    return unsavedText(study) || isCut || '';
  }

  draw() {
    const { study, board, pane } = this;
    const { tree, node, line, here } = study;
    if (this.#holder.firstChild !== pane.element) put(this.#holder, pane.element);
    this.tabs.forEach((tab, i) => tab.setAttribute('aria-pressed', `${this.panes[i] === pane}`));
    const { marks, stones: pending } = study.preview;
    const [scene, hand] = pane.draw({
      ...here,
      marks,
      last: here.move,
      stones: tree.stonesAt(node),
    });
    board.show({ ...scene, pending }, hand);
    this.bar.show(
      tree.depths[node],
      line.length - 1,
      `${here.number} / ${tree.nodes[line[line.length - 1]].number}`,
    );
    this.confirm.show(board.previewActions ?? []);
    write(
      this.#status,
      pending.length ? `Sending ${pending.map(({ point }) => point).join(', ')}…` : nodeText(here),
    );
    this.#drawTitle();
    write(this.#about, aboutText(study.state.info));
    write(this.#fault, this.#faultText());
    this.#settle.hidden = !refusedComment(study) || this.sharing.isGone;
    this.#follows.checked = this.sharing.isFollowing;
    clearTimeout(this.#addressTimer);
    this.#addressTimer = setTimeout(() => this.#writeAddress(), ADDRESS_PAUSE);
  }

  /** The arrow keys step, unless Shift is held to move the board's cursor. */
  listen() {
    const { study, signal } = this;
    const { stage, viewport } = this.board;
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
    const undo = (/** @type {KeyboardEvent} */ { key, ctrlKey, metaKey, shiftKey, target }) => {
      const isTyping = target instanceof Element && target.closest('textarea, dialog');
      if (key.toLowerCase() === 'z' && (ctrlKey || metaKey) && !isTyping)
        study.edit({ edit: shiftKey ? 'redo' : 'undo' });
    };
    addEventListener('keydown', undo, { signal });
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
      const isZoomed = viewport.hasDragged || (visualViewport?.scale ?? 1) > 1.01;
      if (!touches.length && !isZoomed && Math.abs(dx) > Math.max(SWIPE, 2 * Math.abs(dy)))
        study.step(-Math.sign(dx));
    });
    const leave = (/** @type {Event} */ event) =>
      study.isSaved || (study.save(), event.preventDefault());
    addEventListener('beforeunload', leave, { signal });
    document.addEventListener('visibilitychange', () => study.save(), { signal });
  }
}

/** @type {ScreenMaker} */
export async function studyScreen([id, key, tab = ''], signal) {
  const { study: made, file, isCopy } = takeFresh(id) ?? {};
  /** @type {WholeStudy} */
  const state =
    made ??
    (await ask(`studies/${encodeURIComponent(id)}`, { token: possession('study', id)?.token }));
  signal.throwIfAborted();
  const study = new Study(state, Number(key ?? 0), signal);
  const sharing = new Sharing(study, signal, key !== undefined);
  const screen = new StudyScreen(study, sharing, tab, signal);
  /** @param {Blob} blob @param {number} [number] */
  const open = (blob, number) => studyFile(blob, number).catch(study.complain);
  const notes = [
    isCopy && html('p', { class: 'note' }, 'You are now in a copy of your own.'),
    repairsNote(state.warnings),
    file && collectionNote(state, (number) => open(file, number)),
  ];
  const content = screen.layOut(
    notes,
    filePicker('Open a file', ([first]) => open(first)),
  );
  study.onChange = () => signal.aborted || (screen.draw(), sharing.update());
  study.onChange();
  screen.listen();
  onFiles(([first]) => open(first), signal);
  return { title: titleOf(state), content, focus: screen.board.element };
}
