// What the judge says of a game that is being counted, in the server's words: what is left to play,
// what is in doubt, and why each group is marked as it was.
import { api } from '../shared/api.js';
import { showDialog } from '../shared/dialog.js';
import { html, paragraph } from '../shared/dom.js';
import { joined, sentence } from '../shared/wording.js';

export class VerdictNotes {
  /** @type {Verdict | null} */
  verdict = null;
  #asked = '';
  #onChange;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  /** The count is of use without a verdict, so a failure to get one is not shown. @param {Game} game */
  update({ id, phase, stones }) {
    const wanted = phase === 'count' ? stones : '';
    if (wanted === this.#asked) return;
    [this.#asked, this.verdict] = [wanted, null];
    const take = (/** @type {Verdict} */ verdict) => {
      if (wanted === this.#asked) this.verdict = verdict;
      this.#onChange();
    };
    if (wanted) api(`games/${id}/verdict`).then(take, () => (this.#asked = ''));
  }

  /** @returns {[string, string][]} */
  get marks() {
    const { unsealed = [], doubts = [], groups = [] } = this.verdict ?? {};
    const doubtful = groups.filter((group) => doubts.length && group.doubtful);
    /** @param {string[]} points @param {string} mark @returns {[string, string][]} */
    const marked = (points, mark) => points.map((point) => [point, mark]);
    return [
      ...marked(unsealed, 'unsealed'),
      ...doubtful.flatMap(({ stones }) => marked(stones, 'doubtful')),
    ];
  }

  /** Why the count cannot be taken as it is, or nothing. */
  get warning() {
    if (!this.verdict) return '';
    const { stage, left_to_play, doubts } = this.verdict;
    // A phone has room for two lines, so what can be done comes before the details. The rings say
    // which stones are in doubt, and so do the reasons.
    const [notSure] = doubts;
    if (stage === 'finished')
      return notSure ? `${notSure} The ringed stones are in doubt: you can resume play.` : '';
    const rings = notSure && 'The ringed stones are in doubt.';
    return joined(' ', 'The game is not finished: you can resume play.', ...left_to_play, rings);
  }

  explain() {
    const { groups = [], left_to_play = [], stage } = this.verdict ?? {};
    /** @param {Verdict['groups'][number]} group */
    const rank = ({ doubtful, status }) => (doubtful ? 0 : status === 'alive' ? 2 : 1);
    const rows = [...groups]
      .sort((a, b) => rank(a) - rank(b))
      .map(({ title, basis_text, reason }) =>
        paragraph(html('strong', {}, title), ` (${basis_text}). ${sentence(reason)}`),
      );
    // A finished game may still need a defence, which its warning does not tell of.
    const rest = stage === 'finished' && paragraph(left_to_play.join(' '));
    const list = html('div', { class: 'stack', tabindex: 0 }, ...rows, rest);
    showDialog('Why these marks?', rows.length ? list : paragraph('There are no stones.'));
  }
}
