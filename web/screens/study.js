// A study: #/study/ID/KEY/TAB, and /KEY of a move that is being tried again. The review's TAB may
// say whose mistakes it lists: review-black. Any other may name an area: explore-A19-G13. The open
// pane draws the board and gets its picks.
import { Board } from '../board/board.js';
import { holdOpen, keepStudy } from '../collections/passing.js';
import { api, isTransient } from '../shared/api.js';
import { backend } from '../shared/backend.js';
import { ButtonRow } from '../shared/button-row.js';
import { checkLabel } from '../shared/controls.js';
import { showingErrors, workButton } from '../shared/dialog.js';
import { button, div, html, setChildren, setText } from '../shared/dom.js';
import { onFiles } from '../shared/drops.js';
import { filePicker } from '../shared/files.js';
import { StepBar, isPageKey, onStepKeys } from '../shared/step-bar.js';
import { loadOwned, storeOwned } from '../shared/storage.js';
import {
  capitalised,
  colourName,
  joined,
  lostClause,
  moveText,
  sentence,
  termsText,
} from '../shared/wording.js';
import { collectionNote, download, print, rename, repairsNote, share } from '../study/actions.js';
import { Area } from '../study/area.js';
import { AskPane } from '../study/ask-pane.js';
import { EditPane } from '../study/edit-pane.js';
import { ExploreTab } from '../study/explore-tab.js';
import { LiveSync } from '../study/live-sync.js';
import { MovesPane } from '../study/moves-pane.js';
import { copyStudy, studyFile, studyOrCollect, takeNewStudy, titleOf } from '../study/new-study.js';
import { Retry } from '../study/retry.js';
import { ReviewPane } from '../study/review-pane.js';
import { Study } from '../study/study.js';
import { refusedComment, resolveComment, unsavedText } from '../study/unsaved.js';

const SWIPE = 40; // pixels
const WHEEL_NOTCH = 40;
const ADDRESS_PAUSE = 250; // browsers limit how often the address may change

/** @param {StudyNode} node */
function nodeText({ move, number, to_play, prisoners, illegal }) {
  const what = move ? `${number}. ${moveText(move)}` : `${colourName(to_play)} to play.`;
  const taken =
    prisoners[0] + prisoners[1] ? ` Prisoners: Black ${prisoners[0]}, White ${prisoners[1]}.` : '';
  return illegal ? `${what} This is against the rules: ${illegal}.` : what + taken;
}

/** @param {StudyState['info']} info */
const aboutText = (info) => joined(' · ', info.event, info.date, info.result, termsText(info));

class StudyScreen {
  #status = html('p', { class: 'node-status', role: 'status' });
  #error = html('p', { class: 'error', role: 'alert' });
  #resolveButton = button('Choose what to keep', () => {
    const draft = refusedComment(this.study);
    if (draft) resolveComment(this.study, draft);
  });
  #follows = html('input', {
    type: 'checkbox',
    onchange: () => this.sync.setFollowing(this.#follows.checked),
  });
  #title = html('h1');
  #about = html('p', { class: 'terms' });
  #paneHolder = html('div', {
    onclick: ({ target, detail }) => {
      // A radio button that kept the focus would take the arrow keys.
      if (detail && target.type === 'radio') this.board.element.focus({ preventScroll: true });
      if (target.closest('a')) this.#writeAddress(); // which Back returns to
    },
  });
  #panel = div('panel stack scrolls');
  #addressTimer = 0;

  /** @param {Study} study @param {LiveSync} sync @param {Retry} retry @param {string} tab
   * @param {AbortSignal} signal */
  constructor(study, sync, retry, tab, signal) {
    this.retry = retry;
    retry.onBegin = () => {
      this.#panel.scrollTop = 0;
      this.board.element.focus({ preventScroll: true });
    };
    this.study = study;
    this.sync = sync;
    this.signal = signal;
    this.board = new Board(study.layout, {
      pick: (name) => {
        this.pane.pick(name);
        if (this.pane instanceof AskPane) this.#panel.scrollTop = 0;
      },
      preview: () => this.draw(),
    });
    const [tabName, ...details] = tab.split('-');
    this.review = new ReviewPane(study, this.board, retry, details[0] ?? '', signal);
    this.area = new Area(this.board.picture, details);
    this.explore = new ExploreTab(study, this.board, this.area, signal);
    /** Whether the area is that of a search which led here, and so is shown under Moves too. */
    this.showsHit = tabName === 'moves';
    this.review.knownPlay.onExplore = () => {
      this.area.bounds = null;
      this.#open(this.explore);
      this.board.element.focus({ preventScroll: true });
    };
    /** @type {Pane[]} */
    this.panes = [
      new MovesPane(study),
      new EditPane(study, this.board),
      this.review,
      new AskPane(study, this.board, signal),
      this.explore,
    ];
    this.pane = this.panes.find(({ title }) => title.toLowerCase() === tabName) ?? this.panes[0];
    this.tabs = this.panes.map((pane) => button(pane.title, () => this.#open(pane)));
    this.bar = new StepBar(
      (nodes) => this.#step(nodes),
      (depth) => (this.review.line ? this.review.line.go(depth) : study.go(study.line[depth])),
    );
    this.confirm = new ButtonRow('main', this.board.element);
    this.back = new ButtonRow('back', this.board.element);
  }

  /** @param {Pane} pane */
  #open(pane) {
    if (pane !== this.pane) this.pane.close?.();
    this.pane = pane;
    this.showsHit = false;
    this.study.showError('');
    this.#panel.scrollTop = 0;
  }

  get #showsArea() {
    return this.showsHit || this.pane === this.explore;
  }

  /** Through the line of a mistake's reason while that is on show, and otherwise through the study.
   * @param {number} moves */
  #step(moves) {
    const { line } = this.review;
    if (line) line.go(line.index + moves);
    else this.study.step(moves);
  }

  get #hashTail() {
    const tab = this.pane === this.review ? this.review.hashWord : this.pane.title.toLowerCase();
    const corners = this.#showsArea ? this.area.corners : [];
    return `${this.study.key}/${joined('-', tab, ...corners)}${this.retry.hashTail}`;
  }

  #viewerBar() {
    const copy = showingErrors(() => copyStudy(this.study.state.id, this.#hashTail));
    const follows = !backend.isLocal && checkLabel(this.#follows, 'Follow the owner');
    return div('action-bar', follows, button('Make my own copy', copy));
  }

  /** @param {Child[]} notes @param {HTMLElement} picker */
  layOut(notes, picker) {
    const { study } = this;
    const { yours } = study.state;
    const tools = [
      button('Share', () => share(study)),
      button('Download', () => download(study)),
      button('Print', () => print(study, this.pane instanceof ReviewPane && this.pane)),
      yours && button('Rename', () => rename(study)),
      picker,
    ];
    setChildren(
      this.#panel,
      div('notes stack', !yours && this.#viewerBar(), ...notes),
      this.#status,
      this.#paneHolder,
      this.#title,
      div('extras', div('buttons side', ...tools), this.#about),
    );
    const side = [
      div('move-controls', this.bar.element, this.confirm.element),
      div('tabs', ...this.tabs),
      div('dock stack', this.#error, this.#resolveButton, this.back.element),
      this.#panel,
    ];
    return div('board-screen study', div('above-fold', this.board.stage, div('beside', ...side)));
  }

  #writeAddress() {
    const start = `#/study/${this.study.state.id}`;
    if (!this.signal.aborted && location.hash.startsWith(start))
      history.replaceState(null, '', `${start}/${this.#hashTail}`);
  }

  #drawTitle() {
    const { state, token } = this.study;
    const title = titleOf(state);
    if (this.#title.textContent === title) return;
    setText(this.#title, title);
    document.title = `${title} · tengen`;
    if (token) storeOwned('study', { id: state.id, token, title });
  }

  #errorText() {
    const { study, sync } = this;
    if (sync.isGone) return 'This study has been deleted.';
    if (study.error && !(study.outbox.retryReason && isTransient(study.error)))
      return sentence(study.error);
    const offlineText =
      !sync.isOnline && `${capitalised(lostClause())}, so this may be out of date.`;
    return unsavedText(study) || offlineText || '';
  }

  draw() {
    const { study, board, pane } = this;
    const { tree, node, line, here } = study;
    if (this.#paneHolder.firstChild !== pane.element) setChildren(this.#paneHolder, pane.element);
    this.tabs.forEach((tab, i) => tab.setAttribute('aria-pressed', `${this.panes[i] === pane}`));
    const { marks, stones: pending } = study.preview;
    const [scene, pickMode] = pane.draw({
      ...here,
      marks,
      last: here.move,
      stones: tree.stonesAt(node),
    });
    board.show({ ...scene, pending }, pickMode);
    this.area.draw(this.#showsArea);
    const { id, stamp, title } = study.state;
    if (stamp || title || !study.isSaved || pane === this.review) keepStudy(id);
    const reasonLine = this.review.line;
    if (reasonLine) this.bar.show(reasonLine.index, reasonLine.last);
    else
      this.bar.show(
        tree.depths[node],
        line.length - 1,
        `${here.number} / ${tree.nodes[line[line.length - 1]].number}`,
      );
    this.confirm.show(board.previewActions ?? []);
    this.back.show(this.retry.actions(pane === this.review));
    const saving = pending.length > 0 && `Saving ${pending.map(({ point }) => point).join(', ')}…`;
    setText(this.#status, saving || reasonLine?.text || nodeText(here));
    this.#drawTitle();
    setText(this.#about, aboutText(study.state.info));
    setText(this.#error, this.#errorText());
    this.#resolveButton.hidden = !refusedComment(study) || this.sync.isGone;
    this.#follows.checked = this.sync.isFollowing;
    clearTimeout(this.#addressTimer);
    this.#addressTimer = setTimeout(() => this.#writeAddress(), ADDRESS_PAUSE);
  }

  /** The arrow keys step, unless Shift is held to move the board's cursor. */
  listen() {
    const { study, signal } = this;
    const { stage, viewport } = this.board;
    this.board.element.dataset.arrows = 'off';
    onStepKeys((nodes) => this.#step(nodes), signal);
    const press = (/** @type {KeyboardEvent} */ event) => {
      const isOnComment = event.target instanceof HTMLParagraphElement; // which these keys scroll
      if (!/^Arrow(Up|Down)$/.test(event.key) || !isPageKey(event) || isOnComment) return;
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
      this.#step(Math.sign(turned));
      turned = 0;
    };
    let start = { clientX: 0, clientY: 0 };
    stage.addEventListener('touchstart', ({ touches }) => (start = touches[0]), { passive: true });
    stage.addEventListener('touchend', ({ changedTouches: [end], touches }) => {
      const [dx, dy] = [end.clientX - start.clientX, end.clientY - start.clientY];
      const isZoomed = viewport.hasDragged || (visualViewport?.scale ?? 1) > 1.01;
      if (!touches.length && !isZoomed && Math.abs(dx) > Math.max(SWIPE, 2 * Math.abs(dy)))
        this.#step(-Math.sign(dx));
    });
    const leave = (/** @type {Event} */ event) =>
      study.isSaved || (study.save(), event.preventDefault());
    addEventListener('beforeunload', leave, { signal });
    document.addEventListener('visibilitychange', () => study.save(), { signal });
  }
}

/** @type {ScreenMaker} */
export async function studyScreen([id, key, tab = '', retried], signal) {
  const { study: made, file, isCopy, openOriginal } = takeNewStudy(id) ?? {};
  /** @type {WholeStudy} */
  const state =
    made ??
    (await api(`studies/${encodeURIComponent(id)}`, { token: loadOwned('study', id)?.token }));
  signal.throwIfAborted();
  holdOpen(state.id, signal);
  const study = new Study(state, Number(key ?? 0), signal);
  const sync = new LiveSync(study, signal, key !== undefined);
  const screen = new StudyScreen(study, sync, new Retry(study, Number(retried ?? -1)), tab, signal);
  /** @type {typeof studyOrCollect} */
  const open = (...given) => studyOrCollect(...given).catch(study.showError);
  const notes = [
    isCopy && html('p', { class: 'note' }, 'You are now in a copy of your own.'),
    openOriginal &&
      div(
        'note action-bar',
        'This is your copy, with your edits.',
        workButton('Open the original', openOriginal),
      ),
    repairsNote(state.warnings),
    file && collectionNote(state, file, (number) => studyFile(file, number).catch(study.showError)),
  ];
  const content = screen.layOut(notes, filePicker('Open a file', open));
  study.onChange = () => signal.aborted || (screen.draw(), sync.update());
  study.onChange();
  screen.listen();
  onFiles((files, entries) => open(files, entries, screen.pane === screen.explore), signal);
  return { title: titleOf(state), content, focus: screen.board.element };
}
