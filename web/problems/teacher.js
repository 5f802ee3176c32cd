// A set of problems as its teacher sees it: the problems, the link for pupils, and who solved what.
import { ask, sendNamed } from '../shared/api.js';
import { segments } from '../shared/controls.js';
import { choose, reporting, showDialog } from '../shared/dialog.js';
import { button, html, labelled, put, write } from '../shared/dom.js';
import { checkSize, filePicker, onFiles } from '../shared/files.js';
import { keepFresh } from '../shared/fresh.js';
import { possess, remember } from '../shared/memory.js';
import { ownLink, shareBox } from '../shared/share.js';
import { colourName, counted, other, sentence } from '../shared/words.js';
import { ResultTable } from './results.js';

/** Makes an empty set, and returns its id. @param {string} title @returns {Promise<string>} */
export async function newSet(title) {
  const { id, token } = await ask('sets', { body: { title }, once: true });
  possess('set', { id, token, title: title.trim() || 'Problems' });
  return id;
}

/** @param {Colour} first */
export const playerChoice = (first) =>
  segments(
    'The pupil plays',
    'to_play',
    [first, other(first)].map((colour) => [colour, colourName(colour)]),
  );

/** @param {ProblemSet['problems'][number]} problem */
function problemText({ checked, flaw, goal, to_play, guessed }) {
  if (!checked) return 'Being checked.';
  const aim =
    goal &&
    `${colourName(to_play)} to ${goal.replace(/^live/, 'save').replace(/^race/, 'win the race of')}.`;
  const doubt = guessed && 'The file has no move to go by, so look whether this is what it means.';
  return [aim, flaw ? sentence(flaw) : doubt].filter(Boolean).join(' ');
}

class Classroom {
  results = new ResultTable((pupils) => this.#removePupils(pupils));
  list = html('ol', { class: 'problem-list' });
  news = html('p', { role: 'status' });
  fault = html('p', { class: 'fault', role: 'alert' });
  #listed = '';
  #isChecking = false;
  #refreshes = 0;

  /** @param {ProblemSet} set @param {string} token @param {AbortSignal} signal */
  constructor(set, token, signal) {
    this.signal = signal;
    this.set = set;
    this.token = token;
    this.#draw();
  }

  /** @param {string} path @param {object} [body] */
  ask(path, body) {
    return ask(`sets/${this.set.id}${path}`, { body, token: this.token, once: true });
  }

  async refresh() {
    const number = ++this.#refreshes;
    const set = await this.ask('');
    if (number === this.#refreshes) this.set = set; // or a later one knows better
    this.#draw();
  }

  /** @param {number[]} pupils */
  async #removePupils(pupils) {
    const text = 'Their results go with them. Whoever still has the link can begin again.';
    if ((await choose(`Remove ${counted(pupils.length, 'pupil')}?`, text, 'Remove')) < 0) return;
    await this.ask('/remove-pupils', { pupils });
    await this.refresh();
  }

  /** @param {ProblemSet['problems'][number]} problem @param {number} index */
  #row(problem, index) {
    const { number } = problem;
    const remove = async () => {
      if ((await choose(`Remove problem ${index + 1}?`, 'Its results go with it.', 'Remove')) < 0)
        return;
      await this.ask('/delete', { problem: number });
      await this.refresh();
    };
    return html(
      'li',
      {},
      html('a', { href: `#/set/${this.set.id}/${number}` }, `Problem ${index + 1}`),
      html('small', { class: problem.flaw && 'unsolved' }, problemText(problem)),
      html(
        'div',
        { class: 'buttons side' },
        button('Change', () => this.#change(problem)),
        button('Remove', reporting(remove)),
      ),
    );
  }

  /** @param {ProblemSet['problems'][number]} problem */
  #change({ number, goal, to_play }) {
    const stones = html('input', {
      value: goal?.replace(/^\S+ /, ''),
      required: true,
      autocapitalize: 'off',
    });
    const send = async () => {
      const [stone, rival] = stones.value.trim().split(/[\s,]+/);
      await this.ask('/change', {
        problem: number,
        stone,
        rival,
        to_play: new FormData(form).get('to_play'),
      });
      await this.refresh();
    };
    const form = html(
      'form',
      { method: 'dialog', class: 'stack', onsubmit: reporting(send) },
      playerChoice(to_play),
      labelled(
        'A stone of the group, or for a race one of each side',
        stones,
        'A change clears its results so far',
      ),
      html('button', { class: 'primary' }, 'Save'),
    );
    showDialog('What is the problem about?', form);
  }

  /** Only what has changed is drawn again, so that the focus stays where it is. */
  #draw() {
    this.results.show(this.set);
    if (this.#listed !== (this.#listed = JSON.stringify(this.set.problems)))
      put(this.list, ...this.set.problems.map((problem, i) => this.#row(problem, i)));
    this.#checkNext();
  }

  /** @param {Blob} body */
  #upload(body) {
    const { id } = this.set;
    const what = body instanceof File ? [body.name, body.lastModified] : [];
    return sendNamed([id, body.size, what], (request) =>
      ask(`sets/${id}/upload?${new URLSearchParams({ request })}`, { body, token: this.token }),
    );
  }

  /** @param {Blob[]} files */
  async add(files) {
    let total = 0;
    const faults = [];
    for (const file of files) {
      const name = file instanceof File ? file.name : 'What was pasted';
      try {
        const { added, skipped } = await this.#upload(checkSize(file));
        total += added;
        for (const { game, why } of skipped) faults.push(`${name}, game ${game}: ${why}.`);
      } catch (error) {
        faults.push(`${name}: ${error instanceof Error ? error.message : error}.`);
      }
    }
    write(this.news, `${counted(total, 'problem')} added.`);
    write(this.fault, faults.join('\n'));
    await this.refresh();
  }

  /** Has the solver check a new problem. After a failure, the next refresh tries again. */
  async #checkNext() {
    const unchecked = this.set.problems.find(({ checked }) => !checked);
    if (!unchecked || this.#isChecking || this.signal.aborted) return;
    this.#isChecking = true;
    const isChecked = await this.ask('/check', { problem: unchecked.number }).catch(() => false);
    this.#isChecking = false;
    if (isChecked) this.refresh().catch(() => {});
  }
}

/** @param {ProblemSet} set @param {string} token @param {AbortSignal} signal @returns {Page} */
export function teacherPage(set, token, signal) {
  const room = new Classroom(set, token, signal);
  const add = (/** @type {Blob[]} */ files) => reporting(() => room.add(files))();
  const share = () =>
    showDialog(
      'Share with pupils',
      shareBox('Link for pupils', `/set/${set.id}`),
      ownLink(
        'Open this page on another device',
        'Whoever opens this link can change the set and see the results.',
        'Link for the teacher',
        `/set/${set.id}/key/${token}`,
      ),
    );
  const remove = async () => {
    if ((await choose('Delete this set?', 'Its problems and results go with it.', 'Delete')) < 0)
      return;
    await room.ask('/delete', {});
    remember(`set.${set.id}`, null);
    location.assign('#/studies');
  };
  onFiles(add, signal);
  const how =
    'Drop in records of problems. Or set one up in a study, point at its group under Ask, and add it from there.';
  const content = html(
    'div',
    { class: 'page narrow stack classroom' },
    html('h1', {}, set.title || 'Problems'),
    html('p', { class: 'lead' }, how),
    html(
      'div',
      { class: 'buttons' },
      button('Share with pupils', share, 'primary'),
      filePicker('Add files', add, true),
      button('Delete the set', reporting(remove)),
    ),
    room.news,
    room.fault,
    html('h2', {}, 'Results'),
    keepFresh(() => room.refresh(), signal),
    room.results.element,
    html('h2', {}, 'Problems'),
    room.list,
  );
  return { title: set.title || 'Problems', content };
}
