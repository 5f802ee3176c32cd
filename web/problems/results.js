// The table of who solved what. The names and the numbers stay in sight as it scrolls.
import { div, html, intro, setChildren } from '../shared/dom.js';
import { KeyedList } from '../shared/keyed-list.js';
import { Selection } from '../shared/selection.js';
import { plural } from '../shared/wording.js';

/** @typedef {NonNullable<ProblemSet['pupils']>[number]} Pupil */

/** @param {Pupil['attempts'][number] | undefined} attempt */
function resultCell(attempt) {
  if (!attempt) return html('td');
  const [, solved, mistakes] = attempt;
  const [sign, state, kind] = solved
    ? ['✓', 'Solved', 'solved']
    : mistakes
      ? ['✗', 'Not solved', 'unsolved']
      : ['…', 'Begun', null];
  const words = `${state}, ${plural(mistakes, 'mistake')}`;
  const about = { role: 'img', 'aria-label': words, title: words };
  return html(
    'td',
    { class: kind },
    html('span', about, sign, mistakes > 0 && html('sub', {}, mistakes)),
  );
}

export class ResultTable {
  #head = html('tr');
  #rows = new KeyedList(html('tbody'));
  #nobody = intro('Nobody has tried a problem yet.');
  #table = html(
    'div',
    { class: 'results', tabindex: 0, role: 'region', 'aria-label': 'Results' },
    html('table', {}, html('thead', {}, this.#head), this.#rows.element),
  );
  #selection;

  /** @param {(pupils: number[]) => Promise<unknown>} remove */
  constructor(remove) {
    this.#selection = new Selection('Remove', remove);
    this.element = div('stack', this.#nobody, this.#table, this.#selection.element);
  }

  /** @param {Pupil} pupil @param {number[]} problems */
  #row({ number, name, attempts }, problems) {
    const byProblem = new Map(attempts.map((attempt) => [attempt[0], attempt]));
    const box = this.#selection.box(number, name || 'the pupil with no name');
    box.append(html('bdi', { title: name }, name || 'No name'));
    return html(
      'tr',
      {},
      html('th', { scope: 'row' }, box),
      html('td', {}, attempts.filter(([, solved]) => solved).length),
      ...problems.map((problem) => resultCell(byProblem.get(problem))),
    );
  }

  /** @param {ProblemSet} set */
  show({ problems, pupils = [] }) {
    const numbers = problems.map(({ number }) => number);
    const heads = ['Pupil', 'Solved', ...numbers.map((_, i) => i + 1)];
    if (heads.length !== this.#head.children.length)
      setChildren(this.#head, ...heads.map((text) => html('th', { scope: 'col' }, text)));
    this.#rows.show(
      [...pupils].sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true })),
      (pupil) => `${numbers} ${JSON.stringify(pupil)}`,
      (pupil) => this.#row(pupil, numbers),
    );
    this.#selection.keep(pupils.map(({ number }) => number));
    this.#nobody.hidden = pupils.length > 0;
    this.#table.hidden = !pupils.length;
  }
}
