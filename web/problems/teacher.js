// A set of problems as its teacher sees it: the problems, the link for pupils, and who solved what.
// With no server there are no pupils, and the page shows what its owner has solved.
import { api, withRequestId } from '../shared/api.js';
import { autoRefresh } from '../shared/auto-refresh.js';
import { backend } from '../shared/backend.js';
import { radioGroup } from '../shared/controls.js';
import { isConfirmed, showDialog, showForm, showingErrors, workButton } from '../shared/dialog.js';
import {
  button,
  div,
  html,
  intro,
  labelled,
  link,
  setChildren,
  setText,
  titledPage,
} from '../shared/dom.js';
import { onFiles } from '../shared/drops.js';
import { checkSize, filePicker } from '../shared/files.js';
import { serverNote } from '../shared/needs-server.js';
import { secretLink, shareBox } from '../shared/share.js';
import { stoppable } from '../shared/stopping.js';
import { store, storeOwned } from '../shared/storage.js';
import { colourName, joined, opposite, plural, sentence } from '../shared/wording.js';
import { goalText } from './goal-text.js';
import { ownSecret } from './pupil.js';
import { ResultTable } from './results.js';

const MOST_NAMED = 20;

/** Makes an empty set, and returns its id. @param {string} title @returns {Promise<string>} */
export async function newSet(title) {
  const { id, token } = await api('sets', { body: { title }, once: true });
  storeOwned('set', { id, token, title: title.trim() || 'Problems' });
  return id;
}

/** @param {Colour} first */
export const playerChoice = (first) =>
  radioGroup(
    backend.isLocal ? 'You play' : 'The pupil plays',
    'to_play',
    [first, opposite(first)].map((colour) => [colour, colourName(colour)]),
  );

/** @param {ProblemSet['problems'][number]} problem */
function problemText({ checked, flaw, goal, to_play, guessed }) {
  if (!checked) return 'Not checked yet.';
  const doubt = guessed && 'The file has no move to go by, so look whether this is what it means.';
  return joined(' ', goal && goalText(goal, to_play), flaw && sentence(flaw), doubt);
}

/** @param {ProblemSet['problems']} problems */
function warningText(problems) {
  const numbers = problems.flatMap(({ flaw }, i) => (flaw ? i + 1 : []));
  const shown = numbers.slice(0, MOST_NAMED).join(', ');
  const more = numbers.length > MOST_NAMED ? ` and ${numbers.length - MOST_NAMED} more` : '';
  const noun = numbers.length > 1 ? 'problems' : 'problem';
  return shown && `See the warning below for ${noun} ${shown}${more}. No mistake is counted there.`;
}

class TeacherView {
  results = new ResultTable((pupils) => this.#removePupils(pupils));
  list = html('ol', { class: 'problem-list' });
  message = html('p', { role: 'status' });
  error = html('p', { class: 'error', role: 'alert' });
  warning = html('p', { class: 'unsolved' });
  progress = intro();
  solveLink = link('', '', 'button primary');
  #checkText = html('small');
  #checkButton = button('', () => this.#toggleChecks());
  checkBar = div('action-bar', this.#checkText, this.#checkButton);
  #listed = '';
  /** The check that is under way. @type {Stoppable | null} */
  #check = null;
  #areChecksStopped = false;
  #refreshes = 0;

  /** @param {ProblemSet} set @param {string} token @param {AbortSignal} signal */
  constructor(set, token, signal) {
    this.signal = signal;
    this.set = set;
    this.token = token;
    this.#draw();
  }

  /** @param {string} path @param {object} [body] @param {AbortSignal} [signal] */
  api(path, body, signal) {
    return api(`sets/${this.set.id}${path}`, { body, token: this.token, once: true, signal });
  }

  async refresh() {
    const number = ++this.#refreshes;
    const set = await this.api(
      backend.isLocal ? `?${new URLSearchParams({ pupil: ownSecret() })}` : '',
    );
    if (number === this.#refreshes) this.set = set; // unless a later refresh has begun
    this.#draw();
  }

  /** @param {string} path @param {object} body */
  #changeSet = (path, body) => this.api(path, body).then(() => this.refresh());

  /** @param {number[]} pupils */
  async #removePupils(pupils) {
    const text = 'Their results go with them. Whoever still has the link can begin again.';
    if (await isConfirmed(`Remove ${plural(pupils.length, 'pupil')}?`, text, 'Remove'))
      await this.#changeSet('/remove-pupils', { pupils });
  }

  /** @param {ProblemSet['problems'][number]} problem @param {number} index */
  #row(problem, index) {
    const { number } = problem;
    const remove = async () => {
      if (await isConfirmed(`Remove problem ${index + 1}?`, 'Its results go with it.', 'Remove'))
        await this.#changeSet('/delete', { problem: number });
    };
    return html(
      'li',
      {},
      link(
        `#/set/${this.set.id}/${number}`,
        `Problem ${index + 1}${backend.isLocal && problem.solved ? ' ✓' : ''}`,
      ),
      html('small', { class: problem.flaw && 'unsolved' }, problemText(problem)),
      div(
        'buttons side',
        button('Change', () => this.#editGoal(problem)),
        workButton('Remove', remove),
      ),
    );
  }

  /** @param {ProblemSet['problems'][number]} problem */
  #editGoal({ number, goal, to_play }) {
    const value = goal?.replace(/^\S+ /, '');
    const stones = html('input', { value, required: true, autocapitalize: 'off' });
    const send = showingErrors(async () => {
      const [stone, rival] = stones.value.trim().split(/[\s,]+/);
      const to_play = new FormData(form).get('to_play');
      await this.#changeSet('/change', { problem: number, stone, rival, to_play });
    });
    const label = 'A stone of the group, or for a race one of each side';
    const field = labelled(label, stones, 'A change clears its results so far');
    const form = showForm('What is the problem about?', 'Save', send, playerChoice(to_play), field);
  }

  #drawProgress() {
    const { id, problems } = this.set;
    const next = problems.find(({ solved }) => !solved);
    const solved = problems.filter(({ solved }) => solved).length;
    setText(
      this.progress,
      problems.length ? `You have solved ${solved} of ${problems.length}.` : '',
    );
    setText(this.solveLink, solved ? 'Continue' : 'Begin');
    this.solveLink.hidden = !next;
    if (next) this.solveLink.href = `#/set/${id}/${next.number}`;
  }

  #drawChecks() {
    const left = this.set.problems.filter(({ checked }) => !checked).length;
    const state = this.#areChecksStopped ? 'Not checked yet' : 'The solver is checking';
    setText(this.#checkText, `${state}: ${plural(left, 'problem')}.`);
    setText(this.#checkButton, this.#areChecksStopped ? 'Check' : 'Stop');
    this.checkBar.hidden = !left;
  }

  #toggleChecks() {
    this.#areChecksStopped = !this.#areChecksStopped;
    this.#check?.stop();
    this.#draw();
  }

  /** Only what has changed is drawn again, so that the focus stays where it is. */
  #draw() {
    if (backend.isLocal) this.#drawProgress();
    else this.results.show(this.set);
    this.#drawChecks();
    setText(this.warning, warningText(this.set.problems));
    if (this.#listed !== (this.#listed = JSON.stringify(this.set.problems)))
      setChildren(this.list, ...this.set.problems.map((problem, i) => this.#row(problem, i)));
    this.#checkNext();
  }

  /** @param {Blob} body */
  #upload(body) {
    const { id } = this.set;
    const what = body instanceof File ? [body.name, body.lastModified] : [];
    return withRequestId([id, body.size, what], (request) =>
      api(`sets/${id}/upload?${new URLSearchParams({ request })}`, { body, token: this.token }),
    );
  }

  /** @param {Blob[]} files */
  async add(files) {
    let total = 0;
    const errors = [];
    for (const file of files) {
      const name = file instanceof File ? file.name : 'What was pasted';
      try {
        const { added, skipped } = await this.#upload(checkSize(file));
        total += added;
        for (const { game, why } of skipped) errors.push(`${name}, game ${game}: ${why}.`);
      } catch (error) {
        errors.push(`${name}: ${error instanceof Error ? error.message : error}.`);
      }
    }
    setText(this.message, `${plural(total, 'problem')} added.`);
    setText(this.error, errors.join('\n'));
    await this.refresh();
  }

  /** Has the solver check a new problem. After a failure, the next refresh tries again. */
  async #checkNext() {
    const unchecked = this.set.problems.find(({ checked }) => !checked);
    if (!unchecked || this.#check || this.#areChecksStopped || this.signal.aborted) return;
    const { signal, stop } = (this.#check = stoppable(this.signal));
    const asking = this.api('/check', { problem: unchecked.number }, signal);
    const isChecked = await asking.catch(() => false);
    stop();
    this.#check = null;
    if (isChecked) this.refresh().catch(() => {});
  }
}

/** @param {ProblemSet} set @param {string} token @param {AbortSignal} signal @returns {Page} */
export function teacherPage(set, token, signal) {
  const view = new TeacherView(set, token, signal);
  const add = (/** @type {Blob[]} */ files) => showingErrors(() => view.add(files))();
  const share = () =>
    showDialog(
      'Share with pupils',
      shareBox('Link for pupils', `/set/${set.id}`),
      secretLink(
        'Open this page on another device',
        'Whoever opens this link can change the set and see the results.',
        'Link for the teacher',
        `/set/${set.id}/key/${token}`,
      ),
    );
  const remove = async () => {
    if (!(await isConfirmed('Delete this set?', 'Its problems and results go with it.', 'Delete')))
      return;
    await view.api('/delete', {});
    store(`set.${set.id}`, null);
    location.assign('#/studies');
  };
  onFiles(add, signal);
  const how =
    'Drop in records of problems. Or set one up in a study, pick its group under Ask, and add it from there.';
  return titledPage(
    set.title || 'Problems',
    'narrow classroom',
    intro(how),
    div(
      'buttons',
      backend.isLocal ? view.solveLink : button('Share with pupils', share, 'primary'),
      filePicker('Add files', add, true),
      workButton('Delete the set', remove),
    ),
    view.message,
    view.error,
    view.warning,
    !backend.isLocal && html('h2', {}, 'Results'),
    autoRefresh(() => view.refresh(), signal),
    !backend.isLocal && view.results.element,
    html('h2', {}, 'Problems'),
    view.progress,
    view.checkBar,
    view.list,
    backend.isLocal && serverNote('A link for pupils, with a table of who solved what,'),
  );
}
