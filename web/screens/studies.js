// Where studies and sets of problems begin, and those that this browser has made.
import { MOST_PASSING, passingStudies } from '../collections/passing.js';
import { newSet } from '../problems/teacher.js';
import { api, codeOf } from '../shared/api.js';
import { backend } from '../shared/backend.js';
import { isConfirmed, prompt, workButton } from '../shared/dialog.js';
import { button, div, fold, html, intro, link, paragraph, titledPage } from '../shared/dom.js';
import { onFiles, pasted } from '../shared/drops.js';
import { ErrorLine } from '../shared/errors.js';
import { filePicker } from '../shared/files.js';
import { dateText, listRow } from '../shared/list-row.js';
import { allOwned, loadAll, store } from '../shared/storage.js';
import { studyBoard, studyOrCollect } from '../study/new-study.js';
import { outboxOf } from '../study/outbox.js';

/** @param {'study' | 'set'} kind @param {import('../shared/storage.js').Owned} owned
 * @param {Set<string>} unsaved the ids of the studies that have edits in this browser */
function ownedRow(kind, { id, token, title, since }, unsaved) {
  async function remove() {
    const text = backend.isLocal ? 'It cannot be brought back.' : 'Links to it will stop working.';
    if (!(await isConfirmed('Delete this study?', text, 'Delete'))) return;
    await api(`studies/${id}/delete`, { body: {}, token }).catch((error) => {
      if (codeOf(error) !== 'no-study') throw error;
    });
    store(`study.${id}`, null);
    for (const edit of outboxOf(id).edits) outboxOf(id).forget(edit);
    row.remove();
  }
  const about = [
    html('strong', {}, title),
    html('small', {}, dateText(since)),
    unsaved.has(id) && html('small', { class: 'unsolved' }, 'It has edits that are not saved yet.'),
  ];
  const tools = kind === 'study' ? [workButton('Delete', remove)] : [];
  const row = listRow({ href: `#/${kind}/${id}`, about, tools });
  return row;
}

/** @param {'study' | 'set'} kind */
function ownedList(kind, owned = allOwned(kind).filter(({ isPassing }) => !isPassing)) {
  const unsaved = new Set(loadAll('edit').map(({ study }) => study));
  const rows = owned.map((each) => ownedRow(kind, each, unsaved));
  return html('ul', { class: 'games kept' }, ...rows);
}

/** @type {ScreenMaker} */
export async function studiesScreen(_, signal) {
  const errorLine = new ErrorLine();
  const report = (/** @type {Promise<unknown>} */ work) => work.catch(errorLine.show);
  /** @param {Blob[]} files @param {FileSystemEntry[]} [entries] */
  const open = (files, entries) => report(studyOrCollect(files, entries));
  const text = html('textarea', { rows: 8, required: true });
  const paste = () =>
    prompt(
      'Paste a record',
      'SGF, a text diagram, or a link that holds a study',
      text,
      'Open',
      (record) => open([pasted(record)]),
    );
  const size = html('input', { value: '19', required: true, autocapitalize: 'off' });
  const setUp = () =>
    prompt('Set up a position', 'Board, like 9, 19 or torus:9', size, 'Begin', (board) =>
      report(studyBoard(board)),
    );
  const title = html('input', { maxlength: 40, required: true });
  const makeSet = () =>
    prompt('A new set', 'Its title', title, 'Make it', (name) =>
      report(newSet(name).then((id) => location.assign(`#/set/${id}`))),
    );
  onFiles(open, signal);
  const formats =
    'SGF, GIB, NGF, UGF or a text diagram, packed or not. Several files, or one over 2 MB, become a collection.';
  const passing = passingStudies();
  return titledPage(
    'Study',
    'narrow',
    intro('Step through a game, have it reviewed, and ask about any group.'),
    div(
      'drop stack',
      paragraph(html('strong', {}, 'Drop a record here'), html('br'), html('small', {}, formats)),
      div(
        'buttons',
        filePicker('Choose a file', open),
        button('Paste a record', paste),
        button('Set up a position', setUp),
        link('#/collections', 'Collections', 'button'),
      ),
    ),
    errorLine.element,
    ownedList('study'),
    passing.length > 0 &&
      fold(
        'Lately opened from collections',
        intro(`The latest ${MOST_PASSING} are here. One that you edit, rename or review is kept.`),
        ownedList('study', passing),
      ),
    html('h2', {}, backend.isLocal ? 'Your own problems' : 'Problems for a class'),
    intro(
      backend.isLocal
        ? 'Add a file of problems, and play each problem out against the solver.'
        : 'Pupils open a link and play against the solver. You see who solved what.',
    ),
    paragraph(button('New set of problems', makeSet)),
    ownedList('set'),
  );
}
